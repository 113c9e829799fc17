/** An exact number. Its denominator is positive. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** A decimal of this many digits always comes back unchanged from the binary number that SQLite stores. */
export const MOST_DIGITS = 15;

const NUMERAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;

/** A `number` counts as the shortest decimal that reads back as it. */
export function fractionOf(value: string | number | bigint): Fraction | undefined {
  const [found, sign = '', whole = '', part = '', exponent = '0'] = NUMERAL.exec(String(value)) ?? [];
  if (found === undefined) return undefined;
  const [digits, places] = [BigInt(sign + whole + part), part.length - Number(exponent)];
  return places < 0
    ? { numerator: digits * 10n ** BigInt(-places), denominator: 1n }
    : { numerator: digits, denominator: 10n ** BigInt(places) };
}

/** Gives nothing for a division by zero. */
export function calculate(left: Fraction, operator: string, right: Fraction): Fraction | undefined {
  const [one, other] = [left.numerator * right.denominator, right.numerator * left.denominator];
  const denominator = left.denominator * right.denominator;
  if (operator === '+') return { numerator: one + other, denominator };
  if (operator === '-') return { numerator: one - other, denominator };
  if (operator === '*') return { numerator: left.numerator * right.numerator, denominator };
  if (other === 0n) return undefined;
  return other < 0n ? { numerator: -one, denominator: -other } : { numerator: one, denominator: other };
}

export function areEqual(one: Fraction, other: Fraction): boolean {
  return one.numerator * other.denominator === other.numerator * one.denominator;
}

/** The digits that a number has before its point. */
export function wholeDigitsOf({ numerator, denominator }: Fraction): number {
  const whole = (numerator < 0n ? -numerator : numerator) / denominator;
  return whole === 0n ? 0 : String(whole).length;
}

export function fitsPlaces({ numerator, denominator }: Fraction, places: number): boolean {
  return (numerator * 10n ** BigInt(places)) % denominator === 0n;
}

/** A half goes away from zero. */
export function rounded({ numerator, denominator }: Fraction, places: number): Fraction {
  const unit = 10n ** BigInt(places);
  const half = numerator < 0n ? -denominator : denominator;
  return { numerator: (2n * numerator * unit + half) / (2n * denominator), denominator: unit };
}
