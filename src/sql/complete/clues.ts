import type { TreeNode } from '../../toolkit.js';
import { type Field, includesName, isNumeric, kindOf, linksBetween, type Relation } from '../catalog/relation.js';
import { sameName } from '../names.js';
import type { Source } from '../scope/scope.js';
import { child, literalOf } from '../tree.js';
import type { Focus } from './focus.js';

/** Points for or against a column, from one thing that the statement shows. */
type Clue = (source: Source, field: Field) => number;

/** Scores how well a column suits the gap. */
export function columnClues(focus: Focus): Clue {
  const clues = [partnerClue(focus), operationClue(focus), ...clauseClues(focus)].filter((clue) => clue !== undefined);
  return (source, field) => clues.reduce((points, clue) => points + clue(source, field), 0);
}

function isLink({ primaryKey, foreignKeys = [] }: Relation, { name }: Field): boolean {
  return (
    includesName(primaryKey, name) ||
    foreignKeys.some(({ columns }) => includesName(columns, name)) ||
    /(^|_)id$|[a-z]I[dD]$/.test(name)
  );
}

/** The other side of a comparison says what kind of column this is, and often which. */
function partnerClue({ partner, resolution, gap }: Focus): Clue | undefined {
  const other = resolution.columnAt(partner);
  if (other) {
    const links = (child: Relation, parent: Relation, own: string, key: string) =>
      linksBetween(child, parent).some((pairs) =>
        pairs.some((pair) => sameName(pair[0], own) && sameName(pair[1], key)),
      );
    const [theirs, name] = [other.source.relation, other.column.name];
    return (source, field) => {
      if (source === other.source) return field === other.column ? -30 : -4;
      if (links(source.relation, theirs, field.name, name) || links(theirs, source.relation, name, field.name))
        return 40;
      const bothLink = isLink(theirs, other.column) && isLink(source.relation, field);
      return (
        (sameName(field.name, name) ? 20 : 0) + (bothLink ? 10 : 0) + (kindOf(field) === kindOf(other.column) ? 4 : 0)
      );
    };
  }
  const value =
    literalOf(gap.statement, partner) ?? (partner && gap.statement.text[partner.from] === '"' ? '' : undefined);
  if (value === undefined) return undefined;
  const isDate = /^\d{4}-\d\d/.test(String(value));
  return ({ relation }, field) => {
    if (field.values?.includes(value)) return 40;
    const kind = kindOf(field);
    const suits = typeof value === 'number' ? isNumeric(field) : isDate ? kind?.startsWith('date') : kind === 'text';
    return (suits ? 10 : 0) - (isLink(relation, field) ? 2 : 0);
  };
}

/** Sums and arithmetic are done on numbers that are no keys, and text functions on text. */
function operationClue({ argument, around, gap }: Focus): Clue | undefined {
  const parent = around[0];
  const operator =
    parent?.rule === 'Calculation' ? parent.children[1] : parent?.rule === 'Arithmetic' ? parent : undefined;
  const parameter = argument?.call.definition?.parameters?.[argument.index] ?? '';
  if (operator ? gap.statement.text.startsWith('||', operator.from) : parameter.startsWith('text')) {
    return (_, field) => (kindOf(field) === 'text' ? 8 : 0);
  }
  if (parameter.startsWith('time')) return (_, field) => (kindOf(field)?.startsWith('date') ? 12 : 0);
  const isMeasure =
    operator || parameter.startsWith('number') || /^(sum|avg|total|min|max)$/i.test(argument?.call.name ?? '');
  return isMeasure ? ({ relation }, field) => (isNumeric(field) && !isLink(relation, field) ? 12 : 0) : undefined;
}

/** What is grouped is selected, what is selected is sorted, and a list does not repeat itself. */
function clauseClues({ context, resolution, around, use }: Focus): (Clue | undefined)[] {
  if (!context) return [];
  const usedIn = (node: TreeNode | undefined, points: number): Clue | undefined => {
    const uses = resolution.usesIn(node).filter((other) => other !== use && !other.context.aggregate);
    const meanings = uses.map(({ meaning }) => meaning).filter((meaning) => meaning.is === 'column');
    if (meanings.length === 0) return undefined;
    return (source, field) =>
      meanings.some((other) => other.column === field && other.source === source) ? points : 0;
  };
  const [results, groups] = ['Results', 'GroupByClause'].map((rule) => child(context.scope.node, rule));
  const isItem = /^(Result_value|GroupByClause|SortKey)$/.test(around[0]?.rule ?? '');
  const list = around[0]?.rule === 'GroupByClause' ? around[0] : around[1];
  const repeated = isItem ? usedIn(list, -30) : undefined;
  const label: Clue = (_, { name }) => (/name$|title$/i.test(name) ? 3 : 0);
  const link =
    (points: number): Clue =>
    ({ relation }, field) =>
      isLink(relation, field) ? points : 0;

  switch (context.aggregate ? 'aggregate' : context.clause) {
    case 'result':
      return [repeated, usedIn(groups, 20), usedIn(child(around[3], 'OrderByClause'), 4), label];
    case 'group':
      return [repeated, usedIn(results, 20), link(5), label];
    case 'order':
      return [repeated, usedIn(results, 8), usedIn(groups, 8), link(-3)];
    case 'on':
      return [link(8)];
    default:
      return [usedIn(context.scope.node, 2)];
  }
}
