import { calculate, type Fraction, MOST_DIGITS } from './fraction.js';
import type { Node } from './syntax.js';

// Decimal arithmetic in SQLite's own functions. SQLite calculates in binary, with an error in about the 16th digit.
// Rounding that away gives the binary number that stands for the exact result.

export interface Operand {
  sql: string;
  /** The most digits that it has after the point, if that is known. */
  scale?: number | undefined;
  /** The part of the statement that it stands for, if any. */
  node?: Node;
}

export type Term = Operand | { left: Term; operator: string; right: Term };

/** The errors of more operands than this can add up to one more digit. */
const FEW_OPERANDS = 4;
const UNSIGNED_NUMERAL = /^[\d.]+$/;

const isSum = (term: Term) => 'operator' in term && '+-'.includes(term.operator);
const hasSum = (term: Term): boolean => 'operator' in term && (isSum(term) || hasSum(term.left) || hasSum(term.right));

export function operation(left: Term, operator: string, right: Term): Term {
  // A divisor with a sum in it is rounded first, since the error of a difference can be large beside its value.
  const divisor = () => (hasSum(right) ? { sql: exactSql(right), scale: scaleOf(right) } : right);
  if (operator === '/') return { left, operator, right: divisor() };
  if (operator !== '%') return { left, operator, right };
  if (scaleOf(left) === 0 && scaleOf(right) === 0) return { sql: `(${exactSql(left)} % ${exactSql(right)})`, scale: 0 };
  // SQLite's `%` drops the fractions of both sides.
  const times = { sql: `cast(${exactSql(operation(left, '/', right))} as int)`, scale: 0 };
  return operation(left, '-', operation(right, '*', times));
}

export function operandsOf(term: Term): Operand[] {
  return 'operator' in term ? [...operandsOf(term.left), ...operandsOf(term.right)] : [term];
}

export function withOperands(term: Term, replace: (operand: Operand) => Operand): Term {
  if (!('operator' in term)) return replace(term);
  return { ...term, left: withOperands(term.left, replace), right: withOperands(term.right, replace) };
}

export function scaleOf(term: Term): number | undefined {
  if (!('operator' in term)) return term.scale;
  const [left, right] = [scaleOf(term.left), scaleOf(term.right)];
  if (left === undefined || right === undefined || term.operator === '/') return undefined;
  return term.operator === '*' ? Math.max(left + right, 0) : Math.max(left, right);
}

/** SQL for the calculation in binary, in which no division drops its fraction. */
export function binarySql(term: Term): string {
  if (!('operator' in term)) return term.sql;
  const { left, operator, right } = term;
  const one = isSum(left) && !isSum(term) ? `(${binarySql(left)})` : binarySql(left);
  const other = 'operator' in right && (isSum(right) || !isSum(term)) ? `(${binarySql(right)})` : binarySql(right);
  if (operator !== '/') return `${one} ${operator} ${other}`;
  if (UNSIGNED_NUMERAL.test(other)) return `${one} / ${other.includes('.') ? other : `${other}.0`}`;
  return `${one} * 1.0 / ${other}`;
}

/** The calculation, rounded to the digits that it has or, if those are not known, to all that can be trusted. */
export function exactSql(term: Term): string {
  if (!('operator' in term)) return term.sql;
  const scale = scaleOf(term);
  if (scale === 0) return `(${binarySql(term)})`;
  if (scale !== undefined && scale < MOST_DIGITS) return `round(${binarySql(term)}, ${scale})`;
  const digits = operandsOf(term).length > FEW_OPERANDS ? MOST_DIGITS - 1 : MOST_DIGITS;
  return `round(${binarySql(term)}, ${digits} - length(cast(${binarySql(magnitudeOf(term))} as int)))`;
}

/** In binary, 2.675 is a little less than that and would round down. So it is scaled up first: 267.5 is exact. */
export function roundedSql(term: Term, places: number): string {
  if (places === 0) return `round(${exactSql(term)})`;
  const unit = `1${'0'.repeat(places)}`;
  return `(round(${exactSql(operation(term, '*', { sql: unit, scale: -places }))}) / ${unit})`;
}

/** How large the numbers in a calculation get, which is what its error is in proportion to. */
function magnitudeOf(term: Term): Term {
  if ('operator' in term && hasSum(term)) {
    const operator = isSum(term) ? '+' : term.operator;
    return { left: magnitudeOf(term.left), operator, right: magnitudeOf(term.right) };
  }
  const sql = binarySql(term);
  return { sql: UNSIGNED_NUMERAL.test(sql) ? sql : `abs(${sql})` };
}

/** The exact value, or nothing after a division by zero. It takes the operands' values from `values`, in order. */
export function exactValue(term: Term, values: Fraction[]): Fraction | undefined {
  if (!('operator' in term)) return values.shift();
  const [left, right] = [exactValue(term.left, values), exactValue(term.right, values)];
  return left && right && calculate(left, term.operator, right);
}
