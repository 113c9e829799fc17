import { excerpt, type Wording } from '../toolkit.js';
import { type Expression, type inputsOf, type Operator, quoted } from './hint.js';
import { numberIn } from './numbers.js';
import { say } from './text.js';
import type { Value } from './values.js';

export type Input = ReturnType<typeof inputsOf>[number];
export type Formula = (values: readonly Value[]) => Value;

/** Both sides come multiplied by `scale`. */
type Operation = (left: number, right: number, scale: number) => number;

const ARITHMETIC: Record<Exclude<Operator, '||'>, Operation> = {
  '+': (left, right, scale) => (left + right) / scale,
  '-': (left, right, scale) => (left - right) / scale,
  '*': (left, right, scale) => (left * right) / (scale * scale),
  '/': (left, right) => left / right,
  '%': (left, right, scale) => (left % right) / scale,
};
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

/**
 * Builds the function for an expression. `slotOf` says where each input is among a row's values. No value in gives no
 * value out, and so does a step that cannot be done, which is reported to `fail`.
 */
export function formulaOf(whole: Expression, slotOf: (input: Input) => number, fail: (why: Wording) => null): Formula {
  const numeric = (expression: Expression): ((values: readonly Value[]) => number | null) => {
    const formula = build(expression);
    return (values) => {
      const value = formula(values);
      if (value === null || typeof value === 'number') return value;
      const text = String(value);
      return (
        numberIn(text.replace(/^q(?=[1-4]$)/i, ''), '.') ??
        fail(say('phrase.not_a_number', { value: quoted(excerpt(text)) }))
      );
    };
  };

  const build = (expression: Expression): Formula => {
    switch (expression.kind) {
      case 'number': {
        const number = numberIn(expression.digits, '.');
        return () => number ?? fail(say('phrase.too_large'));
      }
      case 'text':
        return () => expression.text;
      case 'bracketed':
        return build(expression.operand);
      case 'negative':
        return build({
          kind: 'operation',
          operator: '-',
          left: { kind: 'number', digits: '0' },
          right: expression.operand,
        });
      case 'operation':
        return expression.operator === '||'
          ? joined(expression)
          : calculated(expression, ARITHMETIC[expression.operator]);
      default: {
        const slot = slotOf(expression);
        return (values) => values[slot] ?? null;
      }
    }
  };

  type Sides = Record<'left' | 'right', Expression>;
  const joined = (sides: Sides): Formula => {
    const [left, right] = [build(sides.left), build(sides.right)];
    return (values) => {
      const [one, other] = [left(values), right(values)];
      return one === null || other === null ? null : `${one}${other}`;
    };
  };
  const calculated = (sides: Sides, operate: Operation): Formula => {
    const [left, right] = [numeric(sides.left), numeric(sides.right)];
    return (values) => {
      const one = left(values);
      const other = right(values);
      if (one === null || other === null) return null;
      const result = inDecimals(operate, one, other);
      if (Math.abs(result) <= Number.MAX_SAFE_INTEGER) return result;
      return fail(say(other === 0 ? 'phrase.by_zero' : 'phrase.too_large'));
    };
  };
  return build(whole);
}
