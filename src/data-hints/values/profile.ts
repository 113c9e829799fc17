import { anyDate, type DateOrder, datePart, hasShortYear, orderedDate, withBarePoints } from './dates.js';
import { type DecimalMark, digitsOf, isCode, numberIn, readsEitherWay } from './numbers.js';
import { isDateType, type Notation, type Reader, readerOf, type ValueType } from './types.js';

/** What the sample shows of one column or segment. */
export interface Profile extends Notation {
  type: ValueType;
  /** Its dates could have the day first or the month first. */
  eitherWay: boolean;
  /** Its distinct values, trimmed, without blanks and `missing`. */
  values: string[];
  /** Texts such as `NA` among values that all have one type. They are taken to mean no value. */
  missing: string[];
  /** For a text column, the type that most of its values have, and one value that does not. */
  nearly?: { type: ValueType; but: string };
  /** A date whose year of two digits would put it too far ahead to be taken on trust. */
  futureDate?: string;
}

/** What hints, options and a column's name say of its values, before any is looked at. */
export type Known = Pick<Notation, 'decimalMark' | 'firstYear' | 'latestDate'>;

const MISSING = /^(?:#?n\/?a|nan|null|none|nil|\\n|-{1,2}|[?.–—])$/i;
const NINE = 0x39;
const YEARS_AHEAD = 10;

/** The first of these that fits every value is the type. Each has a test that is stricter than its reader. */
const DETECTABLE: [ValueType, (text: string, all: { hasFraction: boolean }) => boolean][] = [
  ['boolean', (text) => text.length > 1],
  ['quarter', (text) => text.length > 1],
  ['integer', (text) => !isCode(text) && !hasBareExponent(text) && !/[.,]0{1,2}$|[.,]0{4,}$/.test(text)],
  ['float', (text, { hasFraction }) => !isCode(text) && (hasFraction || !hasBareExponent(text))],
  ['date_iso', isPlainlyDate],
  ['date', isPlainlyDate],
];

/** Digits alone may be any number, and `1.2.10` may be a version. */
function isPlainlyDate(text: string): boolean {
  return /\D/.test(text) && (/\d{4}|\//.test(text) || /[a-z]{3}/i.test(text));
}

/** Values such as 22.02.18 are not detected as dates, as they may be versions or sort codes. A hint on dates means them. */
export function mayBeDates({ type, values, dateOrder = 'dmy' }: Profile): boolean {
  const isDate = (value: string) => /^\d\d([.-])\d\d\1\d\d\b/.test(value) && anyDate(datePart(value), dateOrder);
  return type === 'string' && values.some(isDate) && values.every((value) => isDate(value) || isMissingMarker(value));
}

/** Whether a text is one of the usual ways to write no value, such as `NA`. */
export function isMissingMarker(text: string): boolean {
  return MISSING.test(text);
}

export function distinct(texts: Iterable<string>): string[] {
  const values = new Set<string>();
  for (const text of texts) values.add(text.trim());
  values.delete('');
  return [...values];
}

/** The decimal mark, if some of `values` can be read with only one. */
export function evidentMark(values: readonly string[]): DecimalMark | undefined {
  let pointsAhead = 0;
  for (const value of values) {
    if (!/[.,]/.test(value) || isCode(value)) continue;
    const digits = numberIn(value, undefined) === undefined ? digitsOf(value) : value;
    pointsAhead += Number(numberIn(digits, '.') !== undefined) - Number(numberIn(digits, ',') !== undefined);
  }
  return pointsAhead === 0 ? undefined : pointsAhead > 0 ? '.' : ',';
}

/** A value such as 1.250, where nothing tells the decimal mark. */
export function ambiguousNumber({ decimalMark, values }: Profile): string | undefined {
  return decimalMark ? undefined : values.find((value) => /[.,]/.test(value) && readsEitherWay(digitsOf(value)));
}

/** Without a hint, a number is only ever a plain one: no currency is dropped. */
function plainReader(type: ValueType, notation: Notation): Reader {
  if (type !== 'integer' && type !== 'float') return readerOf(type, notation);
  return (text) => {
    const number = numberIn(text, notation.decimalMark);
    return type === 'float' || Number.isSafeInteger(number) ? number : undefined;
  };
}

/** Reads the values past the sample that detection would have taken for the type of `profile`, and no others. */
export function detectedReader(profile: Profile): Reader {
  const { type } = profile;
  const read = plainReader(type, { ...profile, latestDate: latestDateOf(profile) });
  if (type === 'integer') return (text) => (isCode(text) || hasBareExponent(text) ? undefined : read(text));
  if (type === 'float') return (text) => (isCode(text) ? undefined : read(text));
  if (type === 'boolean' || type === 'quarter') return (text) => (text.length > 1 ? read(text) : undefined);
  // Any date longer than 01.02.24 passes `isPlainlyDate`, so that test can be skipped.
  return isDateType(type) ? (text) => (text.length > 8 || isPlainlyDate(text) ? read(text) : undefined) : read;
}

/** `2E10` may be a code, such as a position on a laboratory plate. The cheap tests rule out nearly all numbers. */
function hasBareExponent(text: string): boolean {
  return text.length > 2 && text.charCodeAt(1) > NINE && /^\de\d+$/i.test(text);
}

function latestDateOf({ firstYear, latestDate }: Known): string | undefined {
  return firstYear ? undefined : (latestDate ?? `${new Date().getFullYear() + YEARS_AHEAD}-12-31`);
}

export function profileOf(all: readonly string[], known: Known): Profile {
  const values = all.filter((value) => !MISSING.test(value));
  const dates = values.map(datePart);
  const notation = { ...known, ...orderOf(dates), hasTime: dates.some((date, index) => date !== values[index]) };
  // To tell whether the values are dates at all, any order of day and month and any century will do.
  const lenient = { ...notation, dateOrder: notation.dateOrder ?? 'dmy', latestDate: undefined };
  const exactly = (type: ValueType): ValueType => {
    if (notation.hasTime && isDateType(type)) return 'datetime';
    const ordered = type === 'date' && notation.dateOrder ? (`date_${notation.dateOrder}` as const) : type;
    const read = readerOf(ordered, lenient);
    return ordered === type || values.every((value) => read(value) !== undefined) ? ordered : type;
  };
  const latest = latestDateOf(known);
  const futureDate =
    latest && dates.find((date) => hasShortYear(date) && (anyDate(date, lenient.dateOrder) ?? '') > latest);
  const common = { ...notation, ...(futureDate && { futureDate }) };
  const facts = { hasFraction: values.some((value) => /[.,]|e[+-]/i.test(value)) };

  let nearly: Profile['nearly'];
  let fewest = values.length / 3;
  for (const [type, isPlain] of values.length > 0 ? DETECTABLE : []) {
    const read = plainReader(type, lenient);
    const misfits = [];
    for (const value of values)
      if (!(read(value) !== undefined && isPlain(value, facts)) && misfits.push(value) > fewest) break;
    if (misfits.length === 0) return { ...common, type: exactly(type), values, missing: all.filter(isMissingMarker) };
    // A code such as 007 makes a column text without a warning, so only an unreadable value counts here.
    const but = misfits.find((value) => read(value) === undefined);
    if (but === undefined || misfits.length > fewest) continue;
    nearly = { type, but };
    fewest = misfits.length - 1;
  }
  return { ...common, type: 'string', values: [...all], missing: [], ...(nearly && { nearly }) };
}

/** The type without a hint: dates that read two ways, or whose century is in doubt, stay text. */
export function safeType({ type, eitherWay, futureDate }: Profile): ValueType {
  return eitherWay || futureDate ? 'string' : type;
}

/**
 * What detection would have given if the sample had held `late` too. All values that fitted before still fit, and mean
 * the same, unless the result is text.
 */
export function widened(profile: Profile, late: string): Profile {
  const { values, missing, firstYear, latestDate, dateOrder } = profile;
  const decimalMark = profile.decimalMark ?? evidentMark([late]);
  const wider = profileOf(distinct([...values, ...missing, late]), { decimalMark, firstYear, latestDate });
  const isSound = safeType(wider) !== 'string' && (!dateOrder || dateOrder === wider.dateOrder);
  return isSound && detectedReader(wider)(late) !== undefined ? wider : { ...wider, type: 'string' };
}

function orderOf(dates: readonly string[]): { dateOrder: DateOrder | undefined; eitherWay: boolean } {
  const seen = { dmy: false, mdy: false, both: false };
  for (const date of dates) {
    // The name of a month says nothing about the order in a date without one.
    if (!/^\d+([-/._])\d+\1\d+$/.test(withBarePoints(date))) continue;
    const [dayFirst, monthFirst] = [orderedDate(date, 'dmy'), orderedDate(date, 'mdy')];
    if (dayFirst !== monthFirst) seen[dayFirst && monthFirst ? 'both' : dayFirst ? 'dmy' : 'mdy'] = true;
  }
  const dateOrder = seen.dmy === seen.mdy ? undefined : seen.dmy ? 'dmy' : 'mdy';
  return { dateOrder, eitherWay: seen.both && !dateOrder };
}
