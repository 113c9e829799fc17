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
  const fitsAll = ([type, isPlain]: (typeof DETECTABLE)[number]) => {
    // Either order shows whether they are dates.
    const read = readerOf(type, { ...notation, dateOrder: notation.dateOrder ?? 'dmy' });
    return values.every((value) => read(value) !== undefined && isPlain(value));
  };
  const [found] = (values.length > 0 && DETECTABLE.find(fitsAll)) || [];
  if (!found) return { ...notation, type: 'string', values: [...all], missing: [] };

  const dateType = found === 'date' && notation.dateOrder ? (`date_${notation.dateOrder}` as const) : found;
  const type = notation.hasTime ? 'datetime' : fitsAll([dateType, () => true]) ? dateType : found;
  return { ...notation, type, values, missing: all.filter((value) => MISSING.test(value)) };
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
