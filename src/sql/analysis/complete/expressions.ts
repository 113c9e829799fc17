import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Candidate } from '../../../toolkit.js';
import { declaredTable } from '../../model/catalog.js';
import { isTested } from '../../model/expressions.js';
import { inQuotes } from '../../model/names.js';
import { columnsByName, type Field, visibleColumns } from '../../model/relation.js';
import {
  aliasesInView,
  type Context,
  meaningOf,
  type ResultAlias,
  type Source,
  sourceNamed,
} from '../../model/scope.js';
import { asCore, fromOf } from '../../model/syntax.js';
import { describeColumn, describeRelation } from '../describe.js';
import { joinConditions, namesakeConditions } from '../join-conditions.js';
import { say } from '../say.js';
import { columnClues, KEY_NAME } from './clues.js';
import type { Focus } from './focus.js';
import { Rank } from './rank.js';

/** Where a dialect differs in the names that it lets an expression use. */
interface NameRules {
  aliases(context: Context): readonly ResultAlias[];
  sees(source: Source): boolean;
  points(source: Source, field: Field): number;
  /** Each column needs the name of its source in front. */
  qualifiesAll: boolean;
}

const USUAL: NameRules = { aliases: aliasesInView, sees: () => true, points: () => 0, qualifiesAll: false };

/** The columns, aliases and sources that an expression can name at the gap. */
export function* expressionNames(focus: Focus, rules = USUAL): Generator<Candidate> {
  const { context, column: reference, gap, isQualifier, compoundParts } = focus;
  const { names } = focus.model;
  const qualifier = isQualifier ? undefined : reference?.qualifier;
  if (!context) return;
  if (compoundParts) {
    for (const { name } of compoundParts.flatMap(({ columns }) => columns))
      yield {
        label: name,
        insert: focus.written(name),
        kind: 'column',
        rank: Rank.name,
        detail: say('detail.result_column'),
      };
    return;
  }
  let clues: ReturnType<typeof columnClues> | undefined;
  const column = (source: Source, field: Field, rank: number, prefix = ''): Candidate => {
    clues ??= columnClues(focus);
    const detail = describeColumn(field, source.relation.name || source.name);
    return {
      label: field.name,
      insert: prefix + focus.written(field.name),
      kind: 'column',
      rank: rank + clues(source, field) + rules.points(source, field),
      detail,
    };
  };
  const matching = ({ relation }: Source) => visibleColumns(relation).filter(({ name }) => focus.matches(name));

  if (qualifier) {
    const relation = declaredTable(gap.world, qualifier.name);
    const source =
      sourceNamed(context, qualifier.name) ?? (relation && { name: relation.name, relation, node: qualifier.node });
    if (!source) return;
    for (const field of matching(source)) yield column(source, field, Rank.name);
  }
  const takesStar = gap.hintModes.includes('result') || (qualifier && focus.parent?.rule === Kind.ResultColumn);
  if (takesStar && !gap.quote && !isQualifier)
    yield { label: '*', kind: 'column', rank: Rank.name - 1, detail: say('detail.star') };
  if (qualifier) return;

  for (let around: Context | undefined = context; around; around = around.scope.outer) {
    const rank = around === context ? Rank.name : Rank.outerColumn;
    for (const source of around === context ? sourcesSoFar(focus, context) : around.scope.sources) {
      if (!rules.sees(source)) continue;
      for (const field of isQualifier ? [] : matching(source)) {
        if (names.includes(source.merged, field.name)) continue;
        const meaning = meaningOf(context, field.name);
        const isReachable = !rules.qualifiesAll && meaning.is === 'column' && meaning.source === source;
        if (isReachable || source.name)
          yield column(source, field, rank, isReachable ? '' : `${names.quote(source.name)}.`);
      }
      if (source.name && focus.matches(source.name))
        yield sourceName(focus, source, isQualifier ? rank + Rank.certain : Rank.sourceName);
    }
  }
  const { clause, scope } = context;
  for (const { column: alias } of rules.aliases(context)) {
    const rank = Rank.name + (clause === 'order' ? 16 : clause === 'where' || clause === 'on' ? -6 : 8);
    yield { label: alias.name, insert: focus.written(alias.name), kind: 'alias', rank, detail: say('detail.alias') };
  }
  yield* joins(focus, context);
  if (asCore(scope.node) && !fromOf(scope.node)) yield* anyColumns(focus, context);
}

/** In `on`, only the sources up to that join are worth offering. */
function sourcesSoFar({ gap }: Focus, { scope, clause }: Context): Source[] {
  return clause === 'on' ? scope.sources.filter(({ node }) => node.to <= gap.at) : scope.sources;
}

function sourceName(focus: Focus, { name, relation, alias }: Source, rank: number): Candidate {
  const hasColumn = focus.isQualifier && focus.column && focus.model.names.columnOf(relation, focus.column.name);
  const detail =
    alias && relation.name ? say('detail.source_alias', { table: relation.name }) : describeRelation(relation);
  return {
    label: name,
    insert: focus.written(name),
    kind: alias ? 'alias' : 'table',
    rank: rank + (hasColumn ? 10 : 0),
    detail,
  };
}

/** Whole conditions from foreign keys, or else from columns of one name, where the gap is a whole condition. */
function* joins(focus: Focus, context: Context): Generator<Candidate> {
  const { around, gap, model } = focus;
  const holder = around.find(({ rule }) => rule !== Kind.And);
  const isOn = holder?.rule === Kind.On;
  if (gap.quote || (!isOn && holder?.rule !== Kind.WhereClause)) return;
  const sources = sourcesSoFar(focus, context);
  const outer = isOn
    ? []
    : (context.scope.outer?.scope.sources.filter(({ name, qualifiedOnly }) => name && !qualifiedOnly) ?? []);
  const rank = isOn ? Rank.joinCondition : Rank.name + 20;
  for (const [index, source] of sources.entries()) {
    if (isOn ? source !== sources.at(-1) : source.join && source.join.rule !== Kind.CommaJoin) continue;
    const others = [...outer, ...sources.slice(0, index)];
    const byKey = joinConditions(source, others, model);
    for (const label of byKey)
      if (!gap.statement.text.includes(label)) yield { label, kind: 'condition', rank, detail: say('detail.join') };
    for (const { name, condition: label } of isOn && !byKey[0] ? namesakeConditions(source, others, model) : [])
      if (!gap.statement.text.includes(label))
        yield { label, kind: 'condition', rank: rank - (KEY_NAME.test(name) ? 0 : 10), detail: say('detail.namesake') };
  }
}

const MOST_WITHOUT_FROM = 200;

/** Before `from` is written, any table's column may be meant. */
function anyColumns(focus: Focus, { ctes }: Context): Candidate[] {
  const own = [...ctes.values()].map(({ relation }) => relation).filter((relation) => relation !== undefined);
  const found: Candidate[] = [];
  for (const tables of [own, focus.gap.world.tables.values()]) {
    for (const { column, owners } of columnsByName(tables, focus.model.names).values()) {
      if (!focus.matches(column.name)) continue;
      const detail = describeColumn(column, owners[0]?.name ?? '');
      found.push({
        label: column.name,
        insert: focus.written(column.name),
        kind: 'column',
        rank: Rank.anyColumn,
        detail,
      });
      if (found.length === MOST_WITHOUT_FROM) return found;
    }
  }
  return found;
}

/** The values that a `check` allows for the column that the gap is compared with or assigned to. */
export function allowedValues(focus: Focus): Candidate[] {
  const column = focus.assigned ?? focus.model.columnAt(focus.partner)?.column;
  if (!column?.values || isTested(focus.parent)) return [];
  const detail = say('detail.allowed', { column: column.name });
  return column.values.map((value) => {
    const insert = typeof value === 'string' ? inQuotes(value, "'") : String(value);
    return { label: String(value), insert, kind: 'value', rank: Rank.allowedValue, detail };
  });
}
