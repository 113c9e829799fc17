import { excerpt, type Range, replacing, type Wording } from '../../../../toolkit.js';
import { areEqual, type Fraction, fitsPlaces, fractionOf, MOST_DIGITS, rounded, wholeDigitsOf } from './fraction.js';
import { Refusal, say } from './refusal.js';
import { exactValue, type Term } from './terms.js';
import type { Digits } from './types.js';

/** A query that is run first, to see that what a statement is about to store is what was meant. */
export type ValueCheck = NullCheck | DecimalCheck;

/** Any row of its query is a null that SQLite has made up. */
type NullCheck = { query: string; message: Wording; range: Range };

/** Each row of its query is SQLite's result for `term`, and then the operands, from which the exact one is worked out. */
interface DecimalCheck {
  query: string;
  term: Term;
  /** For each operand, whether it is read from a column. */
  isStored: boolean[];
  value: DecimalValue;
  /** The digits that the result must fit in, if `term` is the whole value. */
  digits?: Digits | undefined;
  /** The places that the result is rounded to, and where the statement says so. */
  rounding?: { places: number; range: Range };
}

/** An expression that a statement stores in a decimal column. */
export interface DecimalValue {
  column: { name: string; digits: Digits | undefined };
  text: string;
  range: Range;
  /** It is a number with a point or an exponent, which SQLite never reads as an integer. */
  hasPoint: boolean;
  isDefault: boolean;
}

/** The places that a fix rounds to, if the column declares none. */
const USUAL_PLACES = 2;
const INTEGER_BOUND = 2n ** 63n;

/** Refuses a row whose value is made up, or is not the exact result, which is worked out here in fractions. */
export function refuseWrongValue(check: ValueCheck, row: readonly unknown[]): void {
  if ('message' in check) throw new Refusal(check.message, check.range);
  const { term, isStored, value, digits, rounding } = check;
  const numbers = row.flatMap((own, index) => numberIn(own, isStored[index - 1]) ?? []);
  const [result, ...operands] = numbers;
  // A null gives a null, and the column's own check refuses what is no number.
  const exact = numbers.length === row.length && exactValue(term, operands);
  if (!exact || !result) return;
  if (!rounding) {
    refuseExtraDigits(value, exact, digits);
    if (!areEqual(exact, result)) throw inexact(value, USUAL_PLACES);
  } else if (!areEqual(rounded(exact, rounding.places), result))
    throw new Refusal(say('message.database.inexact.too_complex'), rounding.range);
}

/** Refuses a number that has more digits than `digits` allows, or than can be stored exactly. */
export function refuseExtraDigits(value: DecimalValue, number: Fraction, digits: Digits | undefined): void {
  const { column, range, hasPoint } = value;
  const { precision = Infinity, scale } = digits ?? {};
  const whole = wholeDigitsOf(number);
  const bound = INTEGER_BOUND * number.denominator;
  const isInteger = !hasPoint && fitsPlaces(number, 0) && -bound <= number.numerator && number.numerator < bound;
  const most = Math.min(precision - (scale ?? 0), whole > MOST_DIGITS && !isInteger ? MOST_DIGITS : Infinity);
  if (whole > most) throw new Refusal(say('message.database.inexact.large', { column: column.name, most }), range);
  const places = Math.max(Math.min(scale ?? Infinity, MOST_DIGITS - whole), 0);
  if (!fitsPlaces(number, places)) throw inexact(value, Math.min(column.digits?.scale ?? USUAL_PLACES, places));
}

function inexact({ column, text: written, range, isDefault }: DecimalValue, places: number): Refusal {
  const named = { column: column.name, value: excerpt(written) };
  const text = `round(${written}, ${places})`;
  const message =
    column.digits?.scale === places
      ? say('message.database.inexact.places', { ...named, places })
      : say('message.database.inexact', { ...named, most: MOST_DIGITS });
  // A default takes a call only in brackets.
  const edits = [replacing(range, isDefault ? `(${text})` : text)];
  return new Refusal(message, range, { title: say('fix.round', { text: excerpt(text) }), edits });
}

/** A stored decimal may carry the error of binary arithmetic that was done elsewhere, which is no part of its value. */
function numberIn(value: unknown, isStored = false): Fraction | undefined {
  if (typeof value === 'number') return fractionOf(isStored ? value.toPrecision(MOST_DIGITS) : value);
  return typeof value === 'bigint' ? fractionOf(value) : undefined;
}
