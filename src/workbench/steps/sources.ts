// The steps of a `from` clause: each source, and each join.

import * as Kind from '../../generated/core-sql-kinds.js';
import { visibleColumns } from '../../sql/model/relation.js';
import type { Scope, Source } from '../../sql/model/scope.js';
import { contains, type Node, onOf, type Syntax, usingOf, wordsOf } from '../../sql/model/syntax.js';
import type { Range, Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { type Place, type StepBuilder, standalone } from './builder.js';
import type { ColumnChoice, Probe, QueryStep } from './step.js';
import { code, say, some } from './words.js';

/** Joined rows with more columns than this show only those that the statement uses. */
const FEW_COLUMNS = 6;
/** Rows with no partner are looked for among so many that have nulls on one side. */
const MOST_CANDIDATES = 1000;

/** Adds the steps of the subqueries in a node. */
export type AddSubqueries = (node: Node | undefined) => void;

/** `from` is where its clause starts, if a keyword before the source belongs to it. */
export function addSource(
  builder: StepBuilder,
  node: Node,
  source: Source | undefined,
  place: Place,
  from = node.from,
): QueryStep {
  const name = nameOf(source);
  const kind = source?.relation.kind ?? 'table';
  const cte = kind === 'cte' ? cteOf(builder, node) : undefined;
  const select = node.rule === Kind.DerivedTable ? node.subquery?.select : cte;
  const origin = select && builder.results.get(select);
  return builder.add({ from, to: node.to }, place, {
    kind: 'source',
    label: name || 'from',
    sql: standalone(`select * from ${builder.sql(node)}`, place),
    inputs: origin ? [origin] : [],
    async describe({ count }) {
      const rows = some(count);
      if (!name) return [say('cli.steps.source.unnamed', { rows })];
      return [say(`cli.steps.source.${kind === 'table' || kind === 'view' ? kind : 'other'}`, { name, rows })];
    },
  });
}

/** The query of the CTE that a source names. */
function cteOf({ model }: StepBuilder, node: Node): Node | undefined {
  const reference = model.tables.find((own) => contains(node, own.node));
  return reference?.context.ctes.get(model.names.fold(reference.name))?.node.query?.select;
}

const nameOf = (source: Source | undefined) => code(source?.relation.name || source?.name || '');

/** Adds the steps of the sources and joins in order, and gives the last. */
export function addSources(
  builder: StepBuilder,
  { from, sources }: Syntax.FromClause,
  scope: Scope,
  place: Place,
  addSubqueries: AddSubqueries,
): QueryStep {
  const sourceAt = (node: Node) => scope.sources.find((source) => source.node === node);
  const { source: first, joins } = sources as Syntax.Sources;
  const start = first as Node;
  addSubqueries(start);
  let left = addSource(builder, start, sourceAt(start), place, from);
  let [end, isAfterComma] = [start.to, false];
  for (const join of joins) {
    const node = join.source as Node;
    addSubqueries(node);
    // A source that reads the rows to its left, as a table function can, has none of its own.
    const right = builder.outerName(node) ? undefined : addSource(builder, node, sourceAt(node), place);
    addSubqueries(onOf(join));
    const name = nameOf(sourceAt(node)) || code(node.text);
    left = addJoin(
      builder,
      join,
      { left, right, name, before: { from: start.from, to: end }, scope, isAfterComma },
      place,
    );
    isAfterComma ||= join.rule === Kind.CommaJoin && !!builder.dialect.hasStandardPrecedence;
    end = join.to;
  }
  return left;
}

interface Sides {
  left: QueryStep;
  right: QueryStep | undefined;
  /** The name of the right side. */
  name: string;
  /** The sources and joins that make the left side. */
  before: Range;
  scope: Scope;
  /** Its left side is only what follows a comma, and each row before that comma gets all of its rows. */
  isAfterComma: boolean;
}

function addJoin(builder: StepBuilder, join: Syntax.Join, sides: Sides, place: Place): QueryStep {
  const { left, right, name, before, scope } = sides;
  const source = join.source as Node;
  const words = join.children.flatMap((own) => (own.to <= source.from ? wordsOf(own).split(/\s+/) : []));
  const keepsAll = (side: string) => words.includes(side) || words.includes('full');
  const [keepsLeft, keepsRight, isNatural] = [keepsAll('left'), keepsAll('right'), words.includes('natural')];
  const hasCondition = isNatural || !!onOf(join) || !!usingOf(join);
  const whole = { from: before.from, to: join.to };
  const { list, shown } = sourceColumns(builder, scope, join.to);
  const joined = (how: string, where = '') => {
    const rest = builder.sql({ from: source.from, to: join.to }) + (hasCondition ? '' : ' on 1 = 1');
    return standalone(
      `select ${list} from ${builder.sql(before)} ${isNatural ? 'natural ' : ''}${how} join ${rest}${where}`,
      place,
    );
  };
  const sql = standalone(`select ${list} from ${builder.sql(whole)}`, place);
  const isOuter = keepsLeft || keepsRight;
  const [pairs, withLeft] = [isOuter ? joined('inner') : sql, keepsLeft && !keepsRight ? sql : joined('left')];
  const unpaired = () => {
    const nulls = [
      ...(keepsLeft || !isOuter ? [nullsIn(builder, scope, source)] : []),
      ...(keepsRight ? [nullsIn(builder, scope, before)] : []),
    ];
    const where = nulls.every(Boolean) ? ` where ${nulls.join(' or ')}` : '';
    const outer = joined(keepsRight ? (keepsLeft ? 'full' : 'right') : 'left', where);
    const candidates = where ? `select * from (${outer}) as lone limit ${MOST_CANDIDATES}` : outer;
    // A partner may have those nulls too, so the pairs are taken away.
    return `select * from (${candidates}) as lone except select * from (${joined('inner', where)}) as paired`;
  };
  const isProduct = !!right && !isOuter && !hasCondition;
  const product = async (probe: Probe) => (await probe.count(left.sql)) * (await probe.count(right?.sql ?? ''));
  const label = words[0] === ',' ? 'join' : words.join(' ');
  const inputs = [keepsRight && !keepsLeft ? undefined : left, keepsLeft && !keepsRight ? undefined : right];

  return builder.add(join, place, {
    kind: 'join',
    label,
    sql,
    inputs: inputs.filter((input) => input !== undefined),
    ...shown,
    obstacle: readsLater(builder, whole, scope),
    count: isProduct && !builder.mayBeEndless ? product : undefined,
    contrast: isProduct
      ? undefined
      : { all: isOuter ? sql : withLeft, part: pairs, rest: unpaired, notInPart: isOuter ? 'added' : 'dropped' },
    async describe({ count }, probe) {
      const [onLeft, onRight] = [await probe.count(left.sql), right && (await probe.count(right.sql))];
      if (isProduct && onRight !== undefined) {
        const values = { left: numeral(onLeft), right: numeral(onRight), name, rows: some(count) };
        return onLeft * onRight === count ? [say('cli.steps.join.product', values)] : [];
      }
      if (keepsRight && sides.isAfterComma) return [];
      const found = await probe.count(pairs);
      const loneLeft = (await probe.count(withLeft)) - found;
      const loneRight = count - found - (keepsLeft ? loneLeft : 0);
      if (loneLeft < 0 || loneLeft > onLeft || loneRight < 0 || (loneRight > 0 && !keepsRight)) return [];
      const values = { join: label, left: some(onLeft), name, pairs: some(found, 'pairs') };
      return [
        onRight === undefined
          ? say('cli.steps.join.for_each', values)
          : say('cli.steps.join', { ...values, right: some(onRight) }),
        loneLeft > 0 && say(`cli.steps.join.${keepsLeft ? 'kept_left' : 'left_out'}`, { rows: some(loneLeft) }),
        loneRight > 0 && say('cli.steps.join.kept_right', { rows: some(loneRight) }),
      ].filter((sentence) => sentence !== false);
    },
  });
}

/** A condition that the sources in `side` have nulls in their first columns. It is empty if none of their columns can be named. */
function nullsIn({ model: { names } }: StepBuilder, scope: Scope, side: Range): string {
  const sources = scope.sources.filter(
    ({ name, node, qualifiedOnly }) => name && !qualifiedOnly && contains(side, node),
  );
  const columns = sources.flatMap(({ name, relation }) =>
    visibleColumns(relation).map((column) => `${names.quote(name)}.${names.quote(column.name)}`),
  );
  return columns
    .slice(0, FEW_COLUMNS)
    .map((column) => `${column} is null`)
    .join(' and ');
}

/** SQLite lets the `on` of an inner join name a table that is joined only later. */
function readsLater(builder: StepBuilder, joined: Range, scope: Scope): Wording | undefined {
  const found = builder
    .columnsIn(joined)
    .find(({ meaning }) => meaning.is === 'column' && meaning.scope === scope && meaning.source.node.from >= joined.to);
  return found && say('cli.steps.obstacle.later_table', { name: code(found.node.text) });
}

/** The select list for the rows of a scope's sources up to `end`, and how to show each column under its source's name. */
export function sourceColumns(
  { model }: StepBuilder,
  scope: Scope,
  end: number,
): { list: string; shown: Pick<QueryStep, 'columns' | 'hidesUnused'> } {
  const { names } = model;
  const sources = scope.sources.filter((own) => !own.qualifiedOnly && (own === scope.target || own.node.to <= end));
  if (sources.length < 2) return { list: '*', shown: {} };
  const merged = sources.flatMap((source) => source.merged ?? []);
  const ownersOf = (name: string) =>
    sources.filter((source) => names.columnOf(source.relation, name) && !names.includes(source.merged, name));
  // After a `full join … using (id)`, SQLite refuses `*` if a further table has an `id` too.
  const spellsOut =
    merged.some((name) => ownersOf(name).length > 1) && sources.every(({ name, relation }) => name && !relation.open);

  const items = scope.node.rule === Kind.SelectCore ? (scope.node.results?.items ?? []) : [];
  const isStarred = ({ name }: Source) =>
    items.some(({ rule }) => rule === Kind.Star) ||
    model.stars.some((star) => star.context.scope === scope && names.same(star.name, name));
  const meanings = model.columns.values().flatMap(({ meaning }) => (meaning.is === 'column' ? meaning : []));
  const all = sources.flatMap((source) => {
    const own = visibleColumns(source.relation).filter(({ name }) => spellsOut || !names.includes(source.merged, name));
    const used = meanings.filter((meaning) => meaning.source === source).map(({ column }) => column.name);
    return own.map(({ name }, index) => ({
      own: name,
      sql: `${names.quote(source.name)}.${names.quote(name)}`,
      name: source.name && (spellsOut || !names.includes(merged, name)) ? `${source.name}.${name}` : name,
      isUsed: isStarred(source) || names.includes([...used, ...merged], name) || (index === 0 && used.length === 0),
    }));
  });
  const columns: ColumnChoice = (given) => {
    // A database may add to a name that occurs twice.
    const isForeseen =
      given.length === all.length &&
      all.every(({ own }, index) => names.same(own, given[index]?.slice(0, own.length) ?? ''));
    if (!isForeseen) return given.map((name, index) => ({ index, name }));
    return all.flatMap(({ name, isUsed }, index) => (isUsed || all.length <= FEW_COLUMNS ? { index, name } : []));
  };
  return { list: spellsOut ? all.map(({ sql }) => sql).join(', ') : '*', shown: { columns, hidesUnused: true } };
}
