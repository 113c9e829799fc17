import { excerpt, type Wording } from '../../toolkit.js';
import { type Expression, type FormulaInput, type FunctionName, isInput, type Operator, shown } from '../hint.js';
import { extractor, searcher } from '../patterns.js';
import { say } from '../text.js';
import { dateFromParts, ISO_DATE } from '../values/dates.js';
import { type DecimalMark, digitsOf, numberIn, readsEitherWay, shifted } from '../values/numbers.js';
import { isMissing, truthIn, type Value } from '../values/types.js';

// Turns expressions into functions of a row's values.

export type Formula<Result extends Value = Value> = (values: readonly Value[]) => Result;
/** Reports why a value cannot be worked out, and gives no value. */
export type Fail = (why: Wording) => null;

/** Where an input is among a row's values, and the decimal mark of any number that it holds as text. */
export interface InputSlot {
  slot: number;
  decimalMark: DecimalMark | undefined;
}

/** An expression, ready to be worked out as whichever kind of value is needed. */
interface Operand {
  expression: Expression;
  decimalMark: DecimalMark | undefined;
  value: Formula;
  text: Formula<string | null>;
  number: Formula<number | null>;
  /** No value counts as false. */
  truth: Formula<boolean>;
}

/** It is given both operands multiplied by `scale`, and gives the true result. */
type Operation = (left: number, right: number, scale: number) => number;

const ARITHMETIC: Partial<Record<Operator, Operation>> = {
  '+': (left, right, scale) => (left + right) / scale,
  '-': (left, right, scale) => (left - right) / scale,
  '*': (left, right, scale) => (left * right) / (scale * scale),
  '/': (left, right) => left / right,
  '%': (left, right, scale) => (left % right) / scale,
};
const ZERO: Expression = { kind: 'number', digits: '0' };
const LARGEST_SCALE = 1e8;

/** Decimals are worked on as whole numbers where they can be, so that 1.5 - 1.2 is 0.3 and not 0.30000000000000004. */
function inDecimals(operate: Operation, one: number, other: number): number {
  for (let scale = 1; scale <= LARGEST_SCALE; scale *= 10) {
    const left = Math.round(one * scale);
    const right = Math.round(other * scale);
    if (!Number.isSafeInteger(left) || !Number.isSafeInteger(right)) break;
    if (left / scale === one && right / scale === other) return operate(left, right, scale);
  }
  return operate(one, other, 1);
}

/** Whether each comparison holds, given a number below, at or above zero for less, equal or greater. */
const COMPARISONS: Partial<Record<Operator, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

/** Prepares an expression. No value in gives no value out, and so does a step that cannot be done. */
export function operandOf(expression: Expression, find: (input: FormulaInput) => InputSlot, fail: Fail): Operand {
  const value = formulaOf(expression, find, fail);
  // Text that has passed through a formula may have had its marks changed, so only a plain input has a known one.
  const decimalMark = isInput(expression) ? find(expression).decimalMark : expression.kind === 'text' ? '.' : undefined;
  return {
    expression,
    decimalMark,
    value,
    text(values) {
      const one = value(values);
      return one === null ? null : String(one);
    },
    number(values) {
      const one = value(values);
      if (typeof one === 'number') return one;
      if (isMissing(one)) return null;
      const why = readsEitherWay(String(one)) ? 'phrase.two_numbers' : 'phrase.not_a_number';
      return numberOf(one, decimalMark) ?? fail(say(why, { value: shown(one) }));
    },
    truth(values) {
      const one = value(values);
      if (typeof one === 'boolean') return one;
      return !isMissing(one) && Boolean(truthIn(String(one)) ?? fail(say('phrase.not_a_truth', { value: shown(one) })));
    },
  };
}

function formulaOf(expression: Expression, find: (input: FormulaInput) => InputSlot, fail: Fail): Formula {
  const prepare = (inner: Expression) => operandOf(inner, find, fail);
  switch (expression.kind) {
    case 'number': {
      const number = numberIn(expression.digits, '.');
      return () => number ?? fail(say('phrase.too_large'));
    }
    case 'text':
      return () => expression.text;
    case 'bracketed':
      return prepare(expression.operand).value;
    case 'negative':
      return prepare({ kind: 'operation', operator: '-', left: ZERO, right: expression.operand }).value;
    case 'is_missing':
    case 'is_not_missing': {
      const { value } = prepare(expression.operand);
      return (values) => isMissing(value(values)) === (expression.kind === 'is_missing');
    }
    case 'call':
      return functionOf(expression.name, expression.operands.map(prepare), fail);
    case 'operation': {
      const { operator } = expression;
      const [left, right] = [prepare(expression.left), prepare(expression.right)];
      if (operator === 'and') return (values) => left.truth(values) && right.truth(values);
      if (operator === 'or') return (values) => left.truth(values) || right.truth(values);
      const [operate, holds] = [ARITHMETIC[operator], COMPARISONS[operator]];
      if (operate) return calculation(operate, left, right, fail);
      return holds ? comparison(holds, left, right, fail) : concatenation(left, right);
    }
    default: {
      const { slot } = find(expression);
      return (values) => values[slot] ?? null;
    }
  }
}

function concatenation(left: Operand, right: Operand): Formula {
  return (values) => {
    const one = left.text(values);
    const other = right.text(values);
    return one === null || other === null ? null : one + other;
  };
}

function calculation(operate: Operation, left: Operand, right: Operand, fail: Fail): Formula {
  return (values) => {
    const one = left.number(values);
    const other = right.number(values);
    if (one === null || other === null) return null;
    const result = inDecimals(operate, one, other);
    if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) return result;
    return fail(say(other === 0 ? 'phrase.by_zero' : 'phrase.too_large'));
  };
}

function comparison(holds: (order: number) => boolean, left: Operand, right: Operand, fail: Fail): Formula {
  // `=` and `!=` do not tell less from greater.
  const needsOrder = holds(-1) !== holds(1);
  return (values) => {
    const one = left.value(values);
    const other = right.value(values);
    if (isMissing(one) || isMissing(other)) return !needsOrder && holds(isMissing(one) && isMissing(other) ? 0 : 1);
    const order = orderOf(one, other, needsOrder, left, right);
    if (order !== undefined) return holds(order);
    if (!needsOrder && !mayBeEqual(one, other) && !mayBeEqual(other, one)) return holds(1);
    return fail(say('phrase.no_order', { one: shown(one), other: shown(other) }));
  };
}

/** A text such as `$0.00`, `(4.50)` or `1,234` may stand for a number, though it is not read as one without a hint. */
function mayBeEqual(number: Value, text: Value): boolean {
  if (typeof number !== 'number' || typeof text !== 'string') return false;
  const digits = digitsOf(text.trim());
  return (numberIn(digits, '.') ?? numberIn(digits, ',')) !== undefined;
}

/** Numbers and dates have an order. Other texts are only equal or not, as their order would depend on the language. */
function orderOf(one: Value, other: Value, needsOrder: boolean, left: Operand, right: Operand): number | undefined {
  if (one === other) return 0;
  if (typeof one === 'boolean' || typeof other === 'boolean')
    return truthIn(String(one)) === truthIn(String(other)) ? 0 : undefined;
  if (typeof one === 'string' && typeof other === 'string') {
    if (ISO_DATE.test(one) && ISO_DATE.test(other)) {
      // A day stands for all of its times.
      const [first, second] = [one.slice(0, other.length), other.slice(0, one.length)];
      return first === second ? 0 : first < second ? -1 : 1;
    }
    if (!needsOrder) return one.trim() === other.trim() ? 0 : undefined;
  }
  const [first, second] = [numberOf(one, left.decimalMark), numberOf(other, right.decimalMark)];
  return first === undefined || second === undefined ? undefined : first - second;
}

function numberOf(value: Value, mark: DecimalMark | undefined): number | undefined {
  if (typeof value === 'number') return value;
  const text = `${value}`.trim().replace(/^q(?=[1-4]$)/i, '');
  return numberIn(text, mark) ?? numberIn(text, undefined);
}

const MOST_PLACES = 15;

/** Prepares a call that has passed the checks: it has the right number of operands, and a pattern is a text in quotes. */
function functionOf(name: FunctionName, operands: readonly Operand[], fail: Fail): Formula {
  const [first, second, third] = operands as [Operand, Operand?, Operand?];
  const pattern = second?.expression.kind === 'text' ? second.expression.text : '';
  const otherText = (values: readonly Value[]) => second?.text(values) ?? '';
  switch (name) {
    case 'abs':
      return ifPresent(first.number, Math.abs);
    case 'round':
      return ifPresent(first.number, (number, values) => rounded(number, second?.number(values) ?? 0));
    case 'lower':
      return ifPresent(first.text, (text) => text.toLowerCase());
    case 'upper':
      return ifPresent(first.text, (text) => text.toUpperCase());
    case 'trim':
      return ifPresent(first.text, (text) => text.trim());
    case 'replace':
      return ifPresent(first.text, (text, values) => {
        const old = otherText(values);
        return old ? text.split(old).join(third?.text(values) ?? '') : text;
      });
    case 'contains':
      return (values) => {
        const part = otherText(values).toLowerCase();
        return part !== '' && (first.text(values) ?? '').toLowerCase().includes(part);
      };
    case 'matches': {
      const search = searcher(pattern);
      return (values) => search(first.text(values) ?? '');
    }
    case 'extract':
      return ifPresent(first.text, extractor(pattern));
    case 'not':
      return (values) => !first.truth(values);
    case 'if':
      return (values) => (first.truth(values) ? second : third)?.value(values) ?? null;
    case 'coalesce':
      return (values) => {
        for (const operand of operands) {
          const value = operand.value(values);
          if (!isMissing(value)) return value;
        }
        return null;
      };
    case 'date':
      return ifPresent(first.number, (year, values) => {
        const month = otherText(values).trim();
        const day = third ? third.number(values) : 1;
        if (month === '' || day === null) return null;
        const parts = excerpt([year, month, day].join(', '));
        return dateFromParts(year, month, day) ?? fail(say('phrase.no_such_day', { parts }));
      });
  }
}

/** A formula that has no value where its input has none. */
function ifPresent<Known extends string | number>(
  input: Formula<Known | null>,
  work: (known: Known, values: readonly Value[]) => Value,
): Formula {
  return (values) => {
    const known = input(values);
    return known === null ? null : work(known, values);
  };
}

/** A half goes away from zero. The decimal point is moved in the text, since 1.005 * 100 is below 100.5. */
function rounded(number: number, places: number): number {
  const shift = Math.max(-MOST_PLACES, Math.min(Math.trunc(places), MOST_PLACES));
  const size = shifted(Math.round(shifted(Math.abs(number), shift)), -shift);
  return number < 0 && size !== 0 ? -size : size;
}
