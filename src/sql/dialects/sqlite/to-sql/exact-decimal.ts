import { excerpt, replacing, type TreeNode } from '../../../../toolkit.js';
import { unwrapped } from '../../../tree.js';
import type { ColumnType } from './column-types.js';
import type { Expressions, WrittenOperand } from './expressions.js';
import {
  areEqual,
  type Fraction,
  fractionOf,
  hasAtMostPlaces,
  MOST_DIGITS,
  rounded,
  wholeDigitsOf,
} from './fraction.js';
import type { ValueTrial } from './plan.js';
import { type Refusal, say } from './refusal.js';
import { exactSql, exactValue, type Operand, operandsOf, roundedSql, type Term, withOperands } from './terms.js';

const USUAL_PLACES = 2;
const INTEGER_BOUND = 2n ** 63n;

/** Holds what SQLite works out for a decimal column to the exact result, which is worked out in fractions. */
export class ExactDecimal {
  constructor(
    private readonly expressions: Expressions,
    private readonly value: TreeNode,
    private readonly column: ColumnType,
    private readonly source: (tests: readonly string[]) => string,
  ) {}

  /** A number that is written out needs none, and is refused at once. */
  trials(): ValueTrial[] {
    const { expressions } = this;
    const inner = unwrapped(this.value);
    const written = inner.rule === 'string' ? expressions.request.nameOf(inner) : expressions.numeralOf(inner);
    if (written === undefined) return inner.rule === 'null' ? [] : this.trialsOf(inner, []);
    const number = fractionOf(written.trim().replaceAll('_', ''));
    const refusal = number && this.misfit(number, this.column.digits);
    if (refusal) throw refusal;
    return [];
  }

  /** `part` is all of the value, or a calculation within it that counts where `tests` pass. */
  private trialsOf(part: TreeNode, tests: readonly string[]): ValueTrial[] {
    const { expressions } = this;
    const digits = part === unwrapped(this.value) ? this.column.digits : undefined;
    const term = expressions.isExact(part)
      ? expressions.termOf(part)
      : { sql: expressions.sql(part, 'decimal'), scale: undefined };
    const own = this.trial(
      term,
      exactSql,
      tests,
      (exact, stored) =>
        this.misfit(exact, digits) ?? (areEqual(exact, stored) ? undefined : this.inexact(USUAL_PLACES)),
    );
    const operands: (Operand | WrittenOperand)[] = operandsOf(term);
    return [
      own,
      ...operands.flatMap((operand) => ('node' in operand ? this.trialsWithin(operand, operand.node, tests) : [])),
    ];
  }

  /** An operand such as a `case` may take its value from a calculation, which it has done if the two are the same. */
  private trialsWithin(operand: WrittenOperand, node: TreeNode, tests: readonly string[]): ValueTrial[] {
    const { expressions } = this;
    const ifTaken = () =>
      node === operand.node ? tests : [...tests, `abs(${operand.sql}) = abs(${expressions.sql(node, 'decimal')})`];
    const places = expressions.placesOf(node);
    if (places === undefined) {
      if (node !== operand.node && expressions.partsOf(node)) return this.trialsOf(node, ifTaken());
      return expressions.resultsOf(node).flatMap((result) => this.trialsWithin(operand, unwrapped(result), tests));
    }
    const [value = node.children[2] ?? node] = expressions.resultsOf(node);
    if (!expressions.isExact(value)) return [];
    const tooLong = () => expressions.request.refusal(say('message.database.inexact.too_complex'), node);
    return [
      this.trial(
        expressions.termOf(value),
        (term) => roundedSql(term, places),
        ifTaken(),
        (exact, stored) => (areEqual(rounded(exact, places), stored) ? undefined : tooLong()),
      ),
    ];
  }

  private trial(
    term: Term,
    sqlOf: (term: Term) => string,
    tests: readonly string[],
    judge: (exact: Fraction, stored: Fraction) => Refusal | undefined,
  ): ValueTrial {
    let count = 0;
    const named = withOperands(term, ({ scale }) => ({ sql: `operand_${count++}`, scale }));
    const list = operandsOf(term).map(({ sql }, index) => `${sql} as operand_${index}`);
    const isStored = operandsOf(term).map(
      (own: Operand | WrittenOperand) => 'node' in own && own.node.rule === 'Column',
    );
    return {
      // The offset keeps SQLite from merging the two queries, which would call `random()` twice.
      query: `select ${sqlOf(named)}, * from (select ${list.join(', ')}${this.source(tests)} limit -1 offset 0)`,
      judge(row) {
        const numbers = row.flatMap((own, index) => numberIn(own, isStored[index - 1]) ?? []);
        const [stored, ...operands] = numbers;
        // A null gives a null, and the column's own check refuses what is no number.
        const exact = numbers.length === row.length && exactValue(term, operands);
        return exact && stored ? judge(exact, stored) : undefined;
      },
    };
  }

  private misfit(number: Fraction, digits: ColumnType['digits']): Refusal | undefined {
    const { expressions, value, column } = this;
    const { precision = Infinity, scale } = digits ?? {};
    const whole = wholeDigitsOf(number);
    const bound = INTEGER_BOUND * number.denominator;
    const isInteger = hasAtMostPlaces(number, 0) && -bound <= number.numerator && number.numerator < bound;
    // Only a number that is written with no point is read as an integer.
    const isLong = whole > MOST_DIGITS && (!isInteger || /[.e]/i.test(expressions.numeralOf(value) ?? ''));
    const most = Math.min(precision - (scale ?? 0), isLong ? MOST_DIGITS : Infinity);
    if (whole > most)
      return expressions.request.refusal(say('message.database.inexact.large', { column: column.name, most }), value);
    const places = Math.max(Math.min(scale ?? Infinity, MOST_DIGITS - whole), 0);
    return hasAtMostPlaces(number, places)
      ? undefined
      : this.inexact(Math.min(column.digits?.scale ?? USUAL_PLACES, places));
  }

  private inexact(places: number): Refusal {
    const { request } = this.expressions;
    const { name: column, digits } = this.column;
    const written = request.textOf(this.value);
    const value = excerpt(written);
    const text = `round(${written}, ${places})`;
    const message =
      digits?.scale === places
        ? say('message.database.inexact.places', { column, value, places })
        : say('message.database.inexact', { column, value, most: MOST_DIGITS });
    // A default takes a call only in brackets.
    const edits = [replacing(this.value, request.statement.form?.match(/^(insert|update)$/) ? text : `(${text})`)];
    return request.refusal(message, this.value, { title: say('fix.round', { text: excerpt(text) }), edits });
  }
}

/** A stored decimal may carry the error of binary arithmetic that was done elsewhere, which is no part of its value. */
function numberIn(value: unknown, isStored = false): Fraction | undefined {
  if (typeof value === 'number') return fractionOf(isStored ? value.toPrecision(MOST_DIGITS) : value);
  return typeof value === 'bigint' ? fractionOf(value) : undefined;
}
