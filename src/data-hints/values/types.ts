import { amountIn } from './amounts.js';
import { anyDate, type DateOrder, dateAndTime, hasShortYear, orderedDate, yearFirstDate } from './dates.js';
import { type DecimalMark, numberIn, readsEitherWay, shifted } from './numbers.js';

export const VALUE_TYPES = [
  'string',
  'integer',
  'float',
  'money',
  'percent',
  'boolean',
  'date',
  'date_iso',
  'date_dmy',
  'date_mdy',
  'datetime',
  'year',
  'quarter',
] as const;

export type ValueType = (typeof VALUE_TYPES)[number];

/** Dates are ISO text, quarters are `Q1` to `Q4`, and `null` is no value. */
export type Value = string | number | boolean | null;

/** How the values of one column or segment are written. */
export interface Notation {
  /** `undefined` where nothing tells whether `1,234` is a thousand or one. */
  decimalMark: DecimalMark | undefined;
  dateOrder: DateOrder | undefined;
  /** Some of its dates have a time, which every date type then keeps. */
  hasTime: boolean;
  /** The first of the hundred years that a year of two digits lies in, if a hint says. */
  firstYear?: number | undefined;
  /** A date whose year of two digits would put it after this day is not read. */
  latestDate?: string | undefined;
}

/** Gives `undefined` for a text that does not fit. */
export type Reader = (text: string) => Value | undefined;

const TRUTHS = new Map([
  ...['true', 'yes', 't', 'y', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'f', 'n', '0'].map((word) => [word, false] as const),
]);

export function truthIn(text: string): boolean | undefined {
  return TRUTHS.get(text) ?? TRUTHS.get(text.toLowerCase());
}

/** In a field of text, a blank is kept as it is, but counts as no value. */
export function isMissing(value: Value): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

export function isDateType(type: ValueType): boolean {
  return type.startsWith('date');
}

export function isNumberType(type: ValueType): boolean {
  return type === 'integer' || type === 'float' || type === 'money' || type === 'percent';
}

export function readerOf(type: ValueType, notation: Notation): Reader {
  const { decimalMark, dateOrder, hasTime, firstYear, latestDate } = notation;
  const dated = (readDate: (text: string) => string | undefined): Reader => {
    const readPast = (text: string) => {
      const date = readDate(text);
      return date && date > (latestDate as string) && hasShortYear(text) ? undefined : date;
    };
    const read = latestDate ? readPast : readDate;
    if (!hasTime && type !== 'datetime') return read;
    const readDay = memoized(read);
    return (text) => dateAndTime(text, readDay);
  };
  switch (type) {
    case 'string':
      return (text) => text;
    case 'float':
    case 'money':
      return amountReader((digits) => numberIn(digits, decimalMark));
    case 'integer':
      return amountReader((digits) => {
        const value = numberIn(digits, decimalMark) ?? (decimalMark ? undefined : grouped(digits));
        return Number.isSafeInteger(value) ? value : undefined;
      });
    case 'percent':
      return (text) => {
        const amount = amountIn(text);
        const value = amount?.unit === '%' ? numberIn(amount.digits, decimalMark) : undefined;
        return value === undefined ? undefined : shifted(value, -2);
      };
    case 'boolean':
      return truthIn;
    case 'date':
    case 'datetime':
      return dated((text) => anyDate(text, dateOrder, firstYear));
    case 'date_iso':
      return dated(yearFirstDate);
    case 'date_dmy':
      return dated((text) => orderedDate(text, 'dmy', firstYear));
    case 'date_mdy':
      return dated((text) => orderedDate(text, 'mdy', firstYear));
    case 'year':
      return (text) => (/^[1-9]\d{3}$/.test(text) ? Number(text) : undefined);
    case 'quarter':
      return (text) => (/^q?[1-4]$/i.test(text) ? `Q${text.at(-1)}` : undefined);
  }
}

/** For telling whether values have a type at all: it takes dates whose order of day and month is still open. */
export function anyOrderReader(type: ValueType, notation: Notation): Reader {
  return readerOf(type, { ...notation, dateOrder: notation.dateOrder ?? 'dmy' });
}

const MOST_CACHED = 4096;
/** V8 keeps a longer substring as a view, which would hold the whole piece of the file in memory. */
const LONGEST_CACHED = 12;

/** Caches the dates that were read, since many rows with a time share one day. */
function memoized(read: (text: string) => string | undefined): typeof read {
  const known = new Map<string, string>();
  return (text) => {
    let date = known.get(text);
    if (date !== undefined) return date;
    date = read(text);
    if (known.size === MOST_CACHED) known.clear();
    if (date !== undefined && text.length <= LONGEST_CACHED) known.set(text, date);
    return date;
  };
}

function amountReader(read: (digits: string) => number | undefined): Reader {
  return (text) => {
    const plain = read(text);
    const amount = plain === undefined ? amountIn(text) : undefined;
    return amount && amount.unit !== '%' ? read(amount.digits) : plain;
  };
}

/** In a whole number, a mark can only group thousands. */
function grouped(digits: string): number | undefined {
  return readsEitherWay(digits) ? numberIn(digits, digits.includes('.') ? ',' : '.') : undefined;
}
