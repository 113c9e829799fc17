// The step of `where` or `having`, and why it leaves rows out.

import * as Kind from '../../generated/core-sql-kinds.js';
import { argumentsOf, isCalculation, isComparing, isNull } from '../../sql/model/expressions.js';
import type { Node, Syntax } from '../../sql/model/syntax.js';
import type { Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { type Place, type StepBuilder, standalone } from './builder.js';
import type { QueryStep } from './step.js';
import { code, say, some } from './words.js';

/** Each possible cause of a null adds a test to the query that counts them. */
const MOST_CAUSES = 12;
/** What becomes of a row. A number after these stands for a cause. */
const [KEPT, FALSE, UNKNOWN, FIRST_CAUSE] = [0, 1, 2, 3];

interface Filtered extends Pick<QueryStep, 'columns' | 'hidesUnused' | 'notes'> {
  input: QueryStep | undefined;
  /** It picks the rows to change. To show the others as dropped would suggest that those are deleted. */
  picks?: boolean;
  /** The query before the filter. With `extra`, it gives that result column too. */
  before(extra?: string): string;
}

/** A condition that holds wherever `test` is false or null. */
export const fails = (test: string) => `case when ${test} then 0 else 1 end = 1`;

export function addFilter(
  builder: StepBuilder,
  clause: Syntax.WhereClause | Syntax.HavingClause,
  { input, before, picks, ...shown }: Filtered,
  place: Place,
): QueryStep {
  const kind = clause.rule === Kind.WhereClause ? 'where' : 'having';
  const condition = clause.condition as Node;
  const test = builder.sql(condition);
  const causes = causesOfNull(condition, builder).slice(0, MOST_CAUSES);
  const names = [...new Set(causes.map(({ name }) => name))];
  const blamed = causes.map(({ name, path }) => {
    const isBlamed = path.map((node) => `(${builder.sql(node)}) is null`).join(' and ');
    return `when ${isBlamed} then ${FIRST_CAUSE + names.indexOf(name)}`;
  });
  const fate = `case when ${test} then ${KEPT} when (${test}) is not null then ${FALSE} ${blamed.join(' ')} else ${UNKNOWN} end`;
  const fates = before(`${fate} as clausewise_fate`);
  const tally = standalone(`select clausewise_fate, count(*) from (${fates}) as fates group by 1 order by 1`, place);
  const [all, sql] = [standalone(before(), place), standalone(`${before()} ${kind} ${test}`, place)];
  const rest = () => standalone(`${before()} ${kind} ${fails(test)}`, place);

  return builder.add(clause, place, {
    ...shown,
    kind,
    label: kind,
    sql,
    inputs: input ? [input] : [],
    contrast: { all, part: sql, rest, ...(picks ? { inPart: 'picked' } : { notInPart: 'dropped' }) },
    async describe({ count }, probe) {
      const total = await probe.count(all);
      if (count > total) return [];
      const unit = kind === 'where' ? 'rows' : 'groups';
      const kept = say(picks ? 'cli.steps.filter.picks' : 'cli.steps.filter', {
        clause: kind,
        kept: numeral(count),
        all: some(total, unit),
      });
      const rows = count < total ? (await probe.rows(tally).catch(() => undefined))?.rows : undefined;
      const counts = new Map(rows?.map(([own, times]) => [Number(own), Number(times)]));
      if (rows && (counts.get(KEPT) ?? 0) !== count) return [];
      const reasons = [...counts]
        .filter(([own]) => own >= UNKNOWN)
        .sort(([one], [other]) => +(one === UNKNOWN) - +(other === UNKNOWN));
      const parts = reasons.map(([own, times]) => reason(times, names[own - FIRST_CAUSE]));
      const refused = counts.get(FALSE);
      // Named alone, the nulls would look like the reason that no row is left.
      if (count === 0 && refused && parts.length > 0)
        parts.unshift(say('cli.steps.filter.false', { count: numeral(refused) }));
      const said = parts.reduce((start, more) => say('cli.steps.filter.and', { start, more }), kept);
      return [say('cli.steps.filter.end', { said })];
    },
  });
}

function reason(times: number, name: string | undefined): Wording {
  const count = numeral(times);
  if (name === undefined) return say('cli.steps.filter.unknown', { count });
  return times === 1 ? say('cli.steps.filter.null.one', { name }) : say('cli.steps.filter.null.many', { count, name });
}

/**
 * The columns and aggregates whose null can make `node` null, each with the expressions from there up to the top. It is
 * the cause in a row only if all of those are null.
 */
function causesOfNull(node: Node, builder: StepBuilder, above: Node[] = []): { name: string; path: Node[] }[] {
  const path = [...above, node];
  const call = builder.model.calls.get(node);
  if (node.rule === Kind.Column || call?.role === 'aggregate') return [{ name: code(node.text), path }];
  const operands = operandsOf(node);
  // Beside a `null`, the result is null whatever the columns hold.
  if (node.rule !== Kind.And && node.rule !== Kind.Or && operands.some(isNull)) return [];
  const inner = node.rule === Kind.Parenthesised ? above : path;
  return operands.flatMap((operand) => causesOfNull(operand, builder, inner));
}

/** The operands that pass a null on to an expression. */
function operandsOf(node: Node): readonly Node[] {
  const present = (...nodes: (Node | undefined)[]) => nodes.filter((own) => own !== undefined);
  if (isCalculation(node) || node.rule === Kind.And || node.rule === Kind.Or) return node.operands;
  switch (node.rule) {
    case Kind.Parenthesised:
      return node.exprs.length === 1 ? node.exprs : [];
    case Kind.Not:
    case Kind.Unary:
    case Kind.Collated:
      return present(node.operand);
    case Kind.Cast:
      return present(node.expr);
    case Kind.Call:
      return argumentsOf(node).length === 1 ? argumentsOf(node) : [];
    case Kind.Predicate:
    case Kind.Inequality: {
      const [test, more] = node.tests;
      if (!test || more) return [];
      if (test.rule === Kind.Between) return present(node.subject, test.low, test.high);
      return present(
        node.subject,
        isComparing(test) ? test.operand : test.rule === Kind.Like ? test.pattern : undefined,
      );
    }
    default:
      return [];
  }
}
