// The steps of one `select … from … where …`, up to `distinct`.

import * as Kind from '../../generated/core-sql-kinds.js';
import { literalOf, unwrapped, withoutCollation } from '../../sql/model/expressions.js';
import type { Scope } from '../../sql/model/scope.js';
import { contains, type Node, type Syntax } from '../../sql/model/syntax.js';
import { listed } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { type Place, type StepBuilder, standalone } from './builder.js';
import { addFilter } from './filters.js';
import { repeatsIn } from './marks.js';
import { type AddSubqueries, addSources, sourceColumns } from './sources.js';
import type { ColumnChoice, QueryStep } from './step.js';
import { code, say, some } from './words.js';

const ROW_COUNT = 'count(*)';
/** A query with no `from` starts from one row that has no columns. */
const NO_COLUMNS = { list: '1', shown: { columns: () => [] } };

/** The place in the select list, from 1, that a key of `group by` or `order by` stands for if it is a number. */
export function positionOf(key: Node): number | undefined {
  const value = literalOf(unwrapped(withoutCollation(unwrapped(key))));
  return typeof value === 'number' && Number.isInteger(value) && !/\./.test(key.text) ? value : undefined;
}

export function addCore(
  builder: StepBuilder,
  core: Syntax.SelectCore,
  place: Place,
  addSubqueries: AddSubqueries,
): QueryStep {
  const { fromClause, where, having, quantifier } = core;
  const scope = builder.model.scopeOf(core) as Scope;
  const results = core.results as Syntax.Results;
  let last = fromClause && addSources(builder, fromClause, scope, place, addSubqueries);

  if (where) {
    addSubqueries(where);
    const { list, shown } = fromClause ? sourceColumns(builder, scope, core.to) : NO_COLUMNS;
    const before = (extra?: string) => `select ${extra ?? list} ${fromClause ? builder.sql(fromClause) : ''}`;
    last = addFilter(builder, where, { input: last, before, ...shown }, place);
  }

  const groups = addGroups(builder, core, last, place, addSubqueries);
  last = groups?.step ?? last;
  if (groups && having) {
    addSubqueries(having);
    last = addFilter(builder, having, { input: last, before: groups.before, columns: groups.step.columns }, place);
  }

  addSubqueries(results);
  const input = last;
  const windows = scope.calls.filter(({ role, node }) => role === 'window' && contains(results, node));
  const expands = scope.calls.find(({ definition, node }) => definition?.kind === 'table' && contains(results, node));
  const all = standalone(`select ${builder.text({ from: results.from, to: core.to })}`, place);
  last = builder.add({ from: core.from, to: results.to }, place, {
    kind: 'select',
    label: 'select',
    sql: all,
    inputs: input ? [input] : [],
    async describe({ count, width }, probe) {
      const columns = some(width, 'columns');
      const before = input ? await probe.count(input.sql) : 1;
      if (count !== before)
        return expands
          ? [say('cli.steps.select.sets', { call: code(expands.node.text), before: some(before), rows: some(count) })]
          : [];
      if (!input) return [say('cli.steps.select.no_from', { columns })];
      const isStar = results.items.length === 1 && results.items[0]?.rule === Kind.Star && !groups;
      const said = say(`cli.steps.select.${isStar ? 'star' : groups ? 'groups' : 'rows'}`, { columns });
      return [said, ...windows.map(({ node }) => say('cli.steps.select.window', { call: code(node.text) }))];
    },
  });
  if (!quantifier || !isDistinct(quantifier)) return last;

  const sql = standalone(builder.text(core), place);
  return builder.add(quantifier, place, {
    kind: 'distinct',
    label: 'distinct',
    sql,
    inputs: [last],
    contrast: { all, part: sql, rest: repeatsIn(all), notInPart: 'dropped' },
    async describe({ count }, probe) {
      const total = await probe.count(all);
      const values = { kept: numeral(count), all: some(total), repeats: some(total - count, 'repeats') };
      return count > total ? [] : [say('cli.steps.distinct', values)];
    },
  });
}

/** The step of `distinct on`, which comes after any sorting. `sql` is the query up to there. */
export function addDistinctOn(
  builder: StepBuilder,
  clause: Syntax.DistinctOnClause,
  sql: string,
  input: QueryStep,
  place: Place,
): QueryStep {
  const keys = listed(clause.keys.map(keyInWords), 'and');
  return builder.add(clause, place, {
    kind: 'distinct',
    label: 'distinct on',
    sql,
    inputs: [input],
    contrast: { all: input.sql, part: sql, notInPart: 'dropped' },
    async describe({ count }, probe) {
      const total = await probe.count(input.sql);
      if (count > total) return [];
      const said = say('cli.steps.distinct_on', { keys, kept: numeral(count), all: some(total) });
      return input.kind === 'order' || count === total ? [said] : [said, say('cli.steps.limit.unordered')];
    },
  });
}

const isDistinct = (node: Node): boolean => node.rule === Kind.distinct || node.children.some(isDistinct);

/**
 * Adds the step that makes groups, if the query has any. Its query keeps the select list, so that positions and aliases
 * mean what they did, and shows only the columns that it puts after that.
 */
function addGroups(
  builder: StepBuilder,
  core: Syntax.SelectCore,
  input: QueryStep | undefined,
  place: Place,
  addSubqueries: AddSubqueries,
) {
  const { model } = builder;
  const { results, fromClause, where, groupBy, having } = core;
  const isUnused = (node: Node) => model.unused.some((own) => contains(core, own) && contains(own, node));
  const calls = (model.scopeOf(core)?.calls ?? []).filter(({ role, node }) => role === 'aggregate' && !isUnused(node));
  const clause = groupBy ?? calls[0]?.node ?? having;
  if (!clause || !results) return undefined;
  addSubqueries(groupBy);

  const sets = groupBy?.keys.map((key) => builder.dialect.groupingKeysIn?.(key)) ?? [];
  const listedKeys = groupBy?.keys.flatMap((key, index) => sets[index] ?? key) ?? [];
  const hasSets = sets.some((own) => own !== undefined);
  const keys = hasSets ? [...new Map(listedKeys.map((key) => [key.text, key])).values()] : listedKeys;
  const aggregates = new Map([[ROW_COUNT, ROW_COUNT]]);
  for (const { node } of calls) {
    const sql = builder.sql(node);
    if (sql.toLowerCase() !== ROW_COUNT) aggregates.set(sql, node.text);
  }
  const written = keys.filter((key) => positionOf(key) === undefined);
  const extras = [...written.map((key) => builder.sql(key)), ...aggregates.keys()];
  const rest = [fromClause, where, groupBy].flatMap((own) => (own ? builder.text(own) : [])).join(' ');
  // The select list may need the `window` clause, which has to come after `having`.
  const list = core.windows ? withoutWindows(builder, core) : builder.text(results);
  const before = (extra?: string) => `select ${[list, ...extras, ...(extra ? [extra] : [])].join(', ')} ${rest}`;
  const columns: ColumnChoice = (names) => {
    const first = names.length - extras.length;
    const ofKeys = keys.map((key) => {
      const position = positionOf(key);
      return position === undefined
        ? { index: first + written.indexOf(key), name: key.text }
        : { index: position - 1, name: names[position - 1] ?? '' };
    });
    return [...ofKeys, ...[...aggregates.values()].map((name, at) => ({ index: first + written.length + at, name }))];
  };

  const step = builder.add(clause, place, {
    kind: 'group',
    label: groupBy ? 'group by' : code(clause.text),
    sql: standalone(before(), place),
    inputs: input && groupBy && !hasSets ? [input] : [],
    columns,
    async describe({ count }, probe) {
      const rows = some(input ? await probe.count(input.sql) : 1);
      if (!groupBy) return [say('cli.steps.group.whole', { rows })];
      if (hasSets) return [say('cli.steps.group.sets', { rows, groups: some(count, 'groups') })];
      const values = { rows, groups: some(count, 'groups'), keys: listed(keys.map(keyInWords), 'and') };
      return [say(`cli.steps.group.${keys.length > 1 ? 'keys' : 'key'}`, values)];
    },
  });
  return { step, before };
}

/** The select list, with null in place of each item that has a window function. No group depends on those. */
function withoutWindows(builder: StepBuilder, core: Syntax.SelectCore): string {
  const windows = builder.model.scopeOf(core)?.calls.filter(({ role }) => role === 'window') ?? [];
  const hasWindow = (item: Node) => windows.some(({ node }) => contains(item, node));
  return (core.results?.items ?? []).map((item) => (hasWindow(item) ? 'null' : builder.text(item))).join(', ');
}

export function keyInWords(key: Node) {
  const position = positionOf(key);
  return position === undefined
    ? say('cli.steps.key', { key: code(key.text) })
    : say('cli.steps.key.position', { position });
}
