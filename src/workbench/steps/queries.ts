// The steps of a whole query: its CTEs and subqueries, its parts, and then `order by` and `limit`.

import * as Kind from '../../generated/core-sql-kinds.js';
import { asCore, descendants, type Node, type Syntax, wordsOf } from '../../sql/model/syntax.js';
import type { Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { type Place, type StepBuilder, standalone } from './builder.js';
import { addCore, addDistinctOn, keyInWords, positionOf } from './core.js';
import { repeatsIn } from './marks.js';
import { addRecursion, ctesRead } from './recursion.js';
import type { AddSubqueries } from './sources.js';
import type { Contrast, QueryStep } from './step.js';
import { code, say, some } from './words.js';

/** Adds the steps of a query, and gives the last. */
export function addSelect(builder: StepBuilder, select: Syntax.Select, around: Place): QueryStep {
  const place = addCtes(builder, select.with, around);
  const { parts, orderBy, limit } = select;
  let last = addParts(builder, select, [0, parts.length], place);
  const upTo = ({ to }: Node) => standalone(builder.text({ from: (parts[0] as Node).from, to }), place);
  const core = parts.length === 1 ? asCore(parts[0]) : undefined;
  if (orderBy) {
    subqueriesAt(builder, place)(orderBy);
    const withRepeats = core?.distinctOn && `select ${builder.text({ from: core.distinctOn.to, to: orderBy.to })}`;
    last = addOrder(builder, select, withRepeats ? standalone(withRepeats, place) : upTo(orderBy), last, place);
  }
  if (core?.distinctOn) last = addDistinctOn(builder, core.distinctOn, upTo(orderBy ?? core), last, place);
  if (limit) last = addLimit(builder, select, upTo(limit), last, place);
  builder.results.set(select, last);
  return last;
}

/** Adds the steps of each CTE, and gives the place from which they can all be read. */
export function addCtes(builder: StepBuilder, declared: Syntax.With | undefined, around: Place): Place {
  if (!declared) return around;
  const { ctes } = declared;
  const upTo = (cte: Node | undefined) =>
    cte ? [...around.withs, builder.text({ from: declared.from, to: cte.to })] : around.withs;
  let lastRead = -1;
  for (const [index, cte] of ctes.entries()) {
    const select = cte.query?.select as Syntax.Select;
    const read = ctesRead(builder, cte);
    lastRead = Math.max(lastRead, ...read.map((own) => ctes.indexOf(own)));
    // A CTE is in view of its own query only if it is read there, since in some dialects it would hide a table.
    const withs = upTo(lastRead >= index ? ctes.at(-1) : ctes[index - 1]);
    const place = { withs, part: say('cli.steps.part.cte', { name: code(cte.cteName?.text ?? '') }) };
    if (!read.includes(cte)) {
      addSelect(builder, select, place);
      continue;
    }
    builder.mayBeEndless = true;
    const inner = addCtes(builder, select.with, place);
    const starts = select.parts.findIndex((part) => ctesRead(builder, part).includes(cte));
    const start = starts > 0 ? addParts(builder, select, [0, starts], inner) : undefined;
    builder.results.set(select, addRecursion(builder, cte, start && { step: start, parts: starts }, place));
  }
  return { withs: upTo(ctes.at(-1)), part: around.part };
}

export function subqueriesAt(builder: StepBuilder, { withs, part: around }: Place): AddSubqueries {
  return (node) => {
    for (const select of descendants(node, Kind.Select)) {
      const name = builder.outerName(select);
      if (name === undefined) {
        addSelect(builder, select, { withs, part: say('cli.steps.part.subquery', { query: code(select.text) }) });
        continue;
      }
      const obstacle = say('cli.steps.obstacle.correlated', { name });
      const step = { kind: 'subquery', label: '(select)', sql: '', obstacle, describe: async () => [] } as const;
      builder.add(select, { withs, part: around }, { ...step, inputs: [] });
    }
  };
}

/** Adds the steps of the parts of a query from `start` up to `end`, and of the operators between them. */
function addParts(
  builder: StepBuilder,
  select: Syntax.Select,
  [start, end]: [number, number],
  place: Place,
): QueryStep {
  const { parts, setOperators } = select;
  const textOf = (first: number, last: number) =>
    builder.text({ from: (parts[first] as Node).from, to: (parts[last] as Node).to });
  const isIntersect = (index: number) => wordsOf(setOperators[index] as Node).startsWith('intersect');
  let left = addPart(builder, parts[start] as Syntax.Part, parts.length > 1, place);
  for (let index = start, last = start + 1; last < end; index = last++) {
    if (builder.dialect.hasStandardPrecedence && !isIntersect(index))
      while (last + 1 < end && isIntersect(last)) last++;
    const right = addParts(builder, select, [index + 1, last + 1], place);
    const [before, after] = [textOf(start, index), textOf(index + 1, last)];
    const joined = (words: string) => standalone(`${before} ${words} ${after}`, place);
    left = addOperator(builder, setOperators[index] as Node, { left, right, joined }, place);
  }
  return left;
}

function addPart(builder: StepBuilder, part: Syntax.Part, isOneOfSeveral: boolean, place: Place): QueryStep {
  const addSubqueries = subqueriesAt(builder, place);
  const sql = () => standalone(builder.text(part), place);
  if (part.rule === Kind.SelectCore) {
    const last = addCore(builder, part, place, addSubqueries);
    return part.distinctOn && isOneOfSeveral ? addDistinctOn(builder, part.distinctOn, sql(), last, place) : last;
  }
  if ('select' in part && part.select) return addSelect(builder, part.select, place);
  addSubqueries(part);
  const table = part.rule === Kind.ValuesClause ? undefined : descendants(part, Kind.Table)[0];
  const name = table && code(table.text);
  return builder.add(part, place, {
    kind: 'source',
    label: name ?? 'values',
    sql: sql(),
    inputs: [],
    describe: async ({ count }) => [
      name
        ? say('cli.steps.source.other', { name, rows: some(count) })
        : say('cli.steps.source.values', { rows: some(count) }),
    ],
  });
}

interface Operands {
  left: QueryStep;
  right: QueryStep;
  /** The query that puts an operator between them. */
  joined(operator: string): string;
}

function addOperator(builder: StepBuilder, operator: Node, { left, right, joined }: Operands, place: Place): QueryStep {
  const label = wordsOf(operator).replace(/ distinct$/, '');
  const sql = joined(label);
  const isUnion = label.startsWith('union');
  const all = isUnion ? joined('union all') : left.sql;
  const contrast: Contrast =
    label === 'union all'
      ? { all: sql, part: left.sql, rest: () => right.sql, notInPart: 'added' }
      : { all, part: sql, rest: isUnion ? repeatsIn(all) : undefined, notInPart: 'dropped' };
  return builder.add(operator, place, {
    kind: 'compound',
    label,
    sql,
    inputs: label.startsWith('except') ? [left] : [left, right],
    contrast,
    async describe({ count }, probe) {
      const [first, second] = [await probe.count(left.sql), await probe.count(right.sql)];
      const repeats = first + second - count;
      const values = { first: some(first), second: some(second), kept: numeral(count) };
      if (label === 'union all') return repeats === 0 ? [say('cli.steps.union_all', values)] : [];
      if (isUnion) return repeats < 0 ? [] : [say('cli.steps.union', { ...values, repeats: some(repeats, 'repeats') })];
      const kind = label.startsWith('except') ? 'except' : 'intersect';
      return count > first ? [] : [say(`cli.steps.${kind}${label.endsWith(' all') ? '_all' : ''}`, values)];
    },
  });
}

function addOrder(builder: StepBuilder, select: Syntax.Select, sql: string, input: QueryStep, place: Place): QueryStep {
  const orderBy = select.orderBy as Syntax.OrderBy;
  // In a compound query, a key that looks constant names a column of the result.
  const isConstant = ({ expr }: Syntax.SortKey) =>
    select.parts.length === 1 && !!expr && positionOf(expr) === undefined && builder.isConstant(expr);
  const keys = orderBy.sortKeys
    .filter((key) => !isConstant(key))
    .map(({ expr, desc }) => {
      const key = keyInWords(expr as Node);
      return desc ? say('cli.steps.key.descending', { key }) : key;
    });
  return builder.add(orderBy, place, {
    kind: 'order',
    label: 'order by',
    sql,
    inputs: [input],
    notes: orderBy.sortKeys
      .filter(isConstant)
      .map(({ expr }) => say('cli.steps.order.constant', { key: code(expr?.text ?? '') })),
    async describe({ count }) {
      if (keys.length === 0) return [];
      const inTurn = keys.reduce((start: Wording, key) => say('cli.steps.order.then', { start, key }));
      return [say('cli.steps.order', { rows: some(count), keys: inTurn })];
    },
  });
}

function addLimit(builder: StepBuilder, select: Syntax.Select, sql: string, input: QueryStep, place: Place): QueryStep {
  const limit = select.limit as Syntax.Limit;
  const [offset, clause] = [limit.skipped, wordsOf(limit.children[0] as Node)];
  const skipped = offset && standalone(`select ${builder.text(offset)}`, place);
  return builder.add(limit, place, {
    kind: 'limit',
    label: clause,
    sql,
    inputs: [input],
    contrast: { all: input.sql, part: sql, notInPart: 'dropped', skipped },
    async describe({ count }, probe) {
      const total = await probe.count(input.sql);
      const passed = skipped ? Math.min(Math.max(Number((await probe.rows(skipped)).rows[0]?.[0]), 0), total) : 0;
      if (!(passed + count <= total)) return [];
      const values = { clause, kept: numeral(count), all: some(total) };
      const said =
        passed > 0
          ? say('cli.steps.limit.offset', { ...values, skipped: numeral(passed) })
          : say('cli.steps.limit', values);
      return !select.orderBy && count > 0 && count < total ? [said, say('cli.steps.limit.unordered')] : [said];
    },
  });
}
