// Judges the rows that the query of a `ValueCheck` gives.
import { excerpt, replacing } from '../../../../toolkit.js';
import {
  areEqual,
  type Fraction,
  fractionOf,
  hasAtMostPlaces,
  MOST_DIGITS,
  rounded,
  wholeDigitsOf,
} from './fraction.js';
import type { DecimalValue, ValueCheck } from './plan.js';
import { Refusal, say } from './refusal.js';
import { exactValue } from './terms.js';
import type { Digits } from './types.js';

/** The places that a fix rounds to, if the column declares none. */
const USUAL_PLACES = 2;
const INTEGER_BOUND = 2n ** 63n;

/** Refuses a row whose value is made up, or is not the exact result, which is worked out here in fractions. */
export function refusalFor(check: ValueCheck, row: readonly unknown[]): Refusal | undefined {
  if ('message' in check) return new Refusal(check.message, check.range);
  const { term, isStored, value, digits, rounding } = check;
  const numbers = row.flatMap((own, index) => numberIn(own, isStored[index - 1]) ?? []);
  const [result, ...operands] = numbers;
  // A null gives a null, and the column's own check refuses what is no number.
  const exact = numbers.length === row.length && exactValue(term, operands);
  if (!exact || !result) return undefined;
  if (!rounding)
    return digitsRefusal(value, exact, digits) ?? (areEqual(exact, result) ? undefined : inexact(value, USUAL_PLACES));
  const isExact = areEqual(rounded(exact, rounding.places), result);
  return isExact ? undefined : new Refusal(say('message.database.inexact.too_complex'), rounding.range);
}

/** Refuses a number that has more digits than `digits` allows, or than can be stored exactly. */
export function digitsRefusal(value: DecimalValue, number: Fraction, digits: Digits | undefined): Refusal | undefined {
  const { column, range, hasPoint } = value;
  const { precision = Infinity, scale } = digits ?? {};
  const whole = wholeDigitsOf(number);
  const bound = INTEGER_BOUND * number.denominator;
  const isInteger = !hasPoint && hasAtMostPlaces(number, 0) && -bound <= number.numerator && number.numerator < bound;
  const most = Math.min(precision - (scale ?? 0), whole > MOST_DIGITS && !isInteger ? MOST_DIGITS : Infinity);
  if (whole > most) return new Refusal(say('message.database.inexact.large', { column: column.name, most }), range);
  const places = Math.max(Math.min(scale ?? Infinity, MOST_DIGITS - whole), 0);
  if (hasAtMostPlaces(number, places)) return undefined;
  return inexact(value, Math.min(column.digits?.scale ?? USUAL_PLACES, places));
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
