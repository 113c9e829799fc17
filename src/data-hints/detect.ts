import { type DateOrder, datePart, orderedDate } from './dates.js';
import { type DecimalMark, isCode, numberIn } from './numbers.js';
import { type Notation, readerOf, type ValueType } from './values.js';

/** What the sample shows of one column or segment. */
export interface Profile extends Notation {
  type: ValueType;
  /** Its dates could have the day first or the month first. */
  eitherWay: boolean;
  /** Its distinct values, trimmed, without blanks and `missing`. */
  values: string[];
  /** Texts such as `NA` among values that all have one type. They are taken to mean no value. */
  missing: string[];
  /** It is text, though most of its values have this type. */
  nearly?: { type: ValueType; but: string };
}

const MISSING = /^(?:#?n\/?a|nan|null|none|nil|\\n|-{1,2}|[?.–—])$/i;

/** The first of these that fits every value is the type. Each has a test that is stricter than its reader. */
const DETECTABLE: [ValueType, (text: string) => boolean][] = [
  ['boolean', (text) => text.length > 1],
  ['quarter', (text) => text.length > 1],
  ['integer', (text) => !isCode(text) && !/[.,]0{1,2}$|[.,]0{4,}$/.test(text)],
  ['float', (text) => !isCode(text)],
  ['date_iso', isPlainlyDate],
  ['date', isPlainlyDate],
];

/** Digits alone may be any number, and `1.2.10` may be a version. */
function isPlainlyDate(text: string): boolean {
  return /\D/.test(text) && (/\d{4}|\//.test(text) || /[a-z]{3}/i.test(text));
}

export function distinct(texts: Iterable<string>): string[] {
  const values = new Set<string>();
  for (const text of texts) values.add(text.trim());
  values.delete('');
  return [...values];
}

/** The decimal mark, if some of `values` can be read with only one. */
export function evidentMark(values: readonly string[]): DecimalMark | undefined {
  const marked = values.filter((value) => /[.,]/.test(value));
  const count = (mark: DecimalMark) => marked.filter((value) => numberIn(value, mark) !== undefined).length;
  const lead = count('.') - count(',');
  return lead === 0 ? undefined : lead > 0 ? '.' : ',';
}

export function profileOf(all: readonly string[], decimalMark: DecimalMark | undefined): Profile {
  const values = all.filter((value) => !MISSING.test(value));
  const dates = values.map(datePart);
  const notation = { decimalMark, ...orderOf(dates), hasTime: dates.some((date, index) => date !== values[index]) };
  // Either order shows whether they are dates.
  const readAs = (type: ValueType) => readerOf(type, { ...notation, dateOrder: notation.dateOrder ?? 'dmy' });
  const exactly = (type: ValueType, some: readonly string[]): ValueType => {
    if (notation.hasTime && type.startsWith('date')) return 'datetime';
    const ordered = type === 'date' && notation.dateOrder ? (`date_${notation.dateOrder}` as const) : type;
    const read = readAs(ordered);
    return ordered === type || some.every((value) => read(value) !== undefined) ? ordered : type;
  };

  let nearly: Profile['nearly'];
  let fewest = values.length / 3;
  for (const [type, isPlain] of values.length > 0 ? DETECTABLE : []) {
    const read = readAs(type);
    const misfits = [];
    for (const value of values)
      if (!(read(value) !== undefined && isPlain(value)) && misfits.push(value) > fewest) break;
    if (misfits.length === 0)
      return { ...notation, type: exactly(type, values), values, missing: all.filter((value) => MISSING.test(value)) };
    // A code such as 007 is a reason to be text, not a blemish.
    const but = misfits.find((value) => read(value) === undefined);
    if (but === undefined || misfits.length > fewest) continue;
    nearly = { type, but };
    fewest = misfits.length - 1;
  }
  return { ...notation, type: 'string', values: [...all], missing: [], ...(nearly && { nearly }) };
}

function orderOf(dates: readonly string[]): { dateOrder: DateOrder | undefined; eitherWay: boolean } {
  const seen = { dmy: false, mdy: false, both: false };
  for (const date of dates) {
    // The name of a month says nothing about the order in a date without one.
    if (!/^\d+([-/._])\d+\1\d+$/.test(date)) continue;
    const [dayFirst, monthFirst] = [orderedDate(date, 'dmy'), orderedDate(date, 'mdy')];
    if (dayFirst !== monthFirst) seen[dayFirst && monthFirst ? 'both' : dayFirst ? 'dmy' : 'mdy'] = true;
  }
  const dateOrder = seen.dmy === seen.mdy ? undefined : seen.dmy ? 'dmy' : 'mdy';
  return { dateOrder, eitherWay: seen.both && !dateOrder };
}
