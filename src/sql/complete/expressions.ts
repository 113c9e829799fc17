import type { Candidate } from '../../toolkit.js';
import { declaredTable } from '../catalog/catalog.js';
import { columnsByName, type Field, includesName, visibleColumns } from '../catalog/relation.js';
import { describeColumn, describeRelation } from '../describe.js';
import { inQuotes, quoteName } from '../names.js';
import { say } from '../say.js';
import { joinConditions } from '../scope/links.js';
import { type Context, meaningOf, outwards, type Source, seesAliases, sourceNamed } from '../scope/scope.js';
import { cased, child } from '../tree.js';
import { columnClues } from './clues.js';
import type { Focus } from './focus.js';
import { Rank } from './rank.js';

/** The columns, aliases and sources that an expression can name at the gap. */
export function* expressionNames(focus: Focus): Generator<Candidate> {
  const { context, use, gap, around, isQualifier } = focus;
  const qualifier = isQualifier ? undefined : use?.qualifier;
  if (!context) return;
  if (focus.compoundParts) {
    for (const { name } of focus.compoundParts.flatMap(({ columns }) => columns)) {
      yield {
        label: name,
        insert: focus.written(name),
        kind: 'column',
        rank: Rank.name,
        detail: say('detail.result_column'),
      };
    }
    return;
  }
  let clues: ReturnType<typeof columnClues> | undefined;
  const points = (source: Source, field: Field) => {
    clues ??= columnClues(focus);
    return clues(source, field);
  };
  const column = (source: Source, field: Field, rank: number, prefix = ''): Candidate => ({
    label: field.name,
    insert: prefix + focus.written(field.name),
    kind: 'column',
    rank: rank + points(source, field),
    detail: describeColumn(field, source.relation.name || source.name),
  });
  const matching = ({ relation }: Source) => visibleColumns(relation).filter(({ name }) => focus.matches(name));

  if (use && qualifier) {
    const relation = declaredTable(gap.world, qualifier.name);
    const source =
      sourceNamed(context, qualifier.name) ?? (relation && { name: relation.name, relation, node: use.node });
    if (!source) return;
    for (const field of matching(source)) yield column(source, field, Rank.name);
  }
  if (gap.hintModes.includes('result') || (qualifier && around[0]?.rule === 'Result_value')) {
    if (!gap.quote && !isQualifier)
      yield { label: '*', kind: 'column', rank: Rank.name - 1, detail: say('detail.star') };
  }
  if (qualifier) return;

  for (const { scope } of outwards(context)) {
    const rank = scope === context.scope ? Rank.name : Rank.outerColumn;
    for (const source of scope === context.scope ? sourcesSoFar(focus, context) : scope.sources) {
      for (const field of isQualifier ? [] : matching(source)) {
        if (includesName(source.merged, field.name)) continue;
        const meaning = meaningOf(context, field.name);
        const isReachable = meaning.is === 'column' && meaning.source === source;
        if (isReachable || source.name)
          yield column(source, field, rank, isReachable ? '' : `${quoteName(source.name)}.`);
      }
      if (source.name && focus.matches(source.name))
        yield sourceName(focus, source, isQualifier ? rank + Rank.certain : Rank.sourceName);
    }
  }
  for (const { column: alias } of seesAliases(context) ? context.scope.aliases : []) {
    const rank =
      Rank.name + (context.clause === 'order' ? 16 : context.clause === 'where' || context.clause === 'on' ? -6 : 8);
    yield { label: alias.name, insert: focus.written(alias.name), kind: 'alias', rank, detail: say('detail.alias') };
  }
  yield* joins(focus, context);
  if (context.scope.node.rule === 'SelectCore' && !child(context.scope.node, 'From')) yield* anyColumns(focus, context);
}

/** In `on`, only the sources up to that join are worth offering. */
function sourcesSoFar({ gap }: Focus, { scope, clause }: Context): Source[] {
  return clause === 'on' ? scope.sources.filter(({ node }) => node.to <= gap.at) : scope.sources;
}

function sourceName(focus: Focus, { name, relation, alias }: Source, rank: number): Candidate {
  const wanted =
    focus.use &&
    focus.isQualifier &&
    relation.columns.some((column) => includesName([focus.use?.name ?? ''], column.name));
  const detail =
    alias && relation.name ? say('detail.source_alias', { table: relation.name }) : describeRelation(relation);
  return {
    label: name,
    insert: focus.written(name),
    kind: alias ? 'alias' : 'table',
    rank: rank + (wanted ? 10 : 0),
    detail,
  };
}

/** Whole conditions from foreign keys, where the gap is a whole condition. */
function* joins(focus: Focus, context: Context): Generator<Candidate> {
  const { around, gap } = focus;
  const holder = around[0]?.rule === 'Conjunction' ? around[1] : around[0];
  if (gap.quote || (holder?.rule !== 'On' && holder?.rule !== 'WhereClause')) return;
  const sources = sourcesSoFar(focus, context);
  const outer = context.scope.outer?.scope.sources.filter(({ name, qualifiedOnly }) => name && !qualifiedOnly) ?? [];
  const isOpen = (source: Source) =>
    holder.rule === 'On' ? source === sources.at(-1) : !source.join || source.join.rule === 'CommaJoin';
  for (const [index, source] of sources.entries()) {
    const others = [...(holder.rule === 'On' ? [] : outer), ...sources.slice(0, index)];
    for (const condition of isOpen(source) ? joinConditions(source, others, cased(gap.statement, 'and')) : []) {
      if (gap.statement.text.includes(condition)) continue;
      yield {
        label: condition,
        kind: 'condition',
        rank: holder.rule === 'On' ? Rank.joinCondition : Rank.name + 20,
        detail: say('detail.join'),
      };
    }
  }
}

const MOST_WITHOUT_FROM = 200;

/** Before `from` is written, any table's column may be meant. */
function anyColumns(focus: Focus, { ctes }: Context): Candidate[] {
  const own = [...ctes.values()].map(({ relation }) => relation).filter((relation) => relation !== undefined);
  const found: Candidate[] = [];
  for (const tables of [own, focus.gap.world.tables.values()]) {
    for (const { column, owners } of columnsByName(tables).values()) {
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
export function* allowedValues(focus: Focus): Generator<Candidate> {
  const column = focus.assigned ?? focus.resolution.columnAt(focus.partner)?.column;
  const isSubject = focus.around[0]?.rule === 'Predicate';
  for (const value of isSubject ? [] : (column?.values ?? [])) {
    const insert = typeof value === 'string' ? inQuotes(value, "'") : String(value);
    yield {
      label: String(value),
      insert,
      kind: 'value',
      rank: Rank.allowedValue,
      detail: say('detail.allowed', { column: column?.name ?? '' }),
    };
  }
}
