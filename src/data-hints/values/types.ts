import { anyDate, type DateOrder, dateAndTime, hasShortYear, orderedDate, yearFirstDate } from './dates.js';
import { amountIn, type DecimalMark, numberIn, readsEitherWay, shifted } from './numbers.js';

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

/** Each type, and how to make the reader of its values. */
const READERS = {
  string: () => (text) => text,
  integer: ({ decimalMark }) => amountReader((digits) => integerIn(digits, decimalMark)),
  float: ({ decimalMark }) => amountReader((digits) => numberIn(digits, decimalMark)),
  money: ({ decimalMark }) => amountReader((digits) => numberIn(digits, decimalMark)),
  percent: (notation) => (text) => percentIn(text, notation.decimalMark),
  boolean: () => truthIn,
  date: (notation) => dateReader(notation, (text) => anyDate(text, notation.dateOrder, notation.firstYear)),
  date_iso: (notation) => dateReader(notation, yearFirstDate),
  date_dmy: (notation) => dateReader(notation, (text) => orderedDate(text, 'dmy', notation.firstYear)),
  date_mdy: (notation) => dateReader(notation, (text) => orderedDate(text, 'mdy', notation.firstYear)),
  datetime: (notation): Reader => readerOf('date', { ...notation, hasTime: true }),
  year: () => (text) => (/^[1-9]\d{3}$/.test(text) ? Number(text) : undefined),
  quarter: () => (text) => (/^q?[1-4]$/i.test(text) ? `Q${text.at(-1)}` : undefined),
} satisfies Record<string, (notation: Notation) => Reader>;

export type ValueType = keyof typeof READERS;
export const VALUE_TYPES = Object.keys(READERS) as readonly ValueType[];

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
  return READERS[type](notation);
}

/** For telling whether values have a type at all: it takes dates whose order of day and month is still open. */
export function anyOrderReader(type: ValueType, notation: Notation): Reader {
  return readerOf(type, { ...notation, dateOrder: notation.dateOrder ?? 'dmy' });
}

function dateReader({ hasTime, latestDate }: Notation, readDate: (text: string) => string | undefined): Reader {
  const readPast = (text: string) => {
    const date = readDate(text);
    return date && date > (latestDate as string) && hasShortYear(text) ? undefined : date;
  };
  const read = latestDate ? readPast : readDate;
  if (!hasTime) return read;
  const readDay = memoized(read);
  return (text) => dateAndTime(text, readDay);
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

function integerIn(digits: string, mark: DecimalMark | undefined): number | undefined {
  let value = numberIn(digits, mark);
  // In a whole number, a mark can only group thousands.
  if (value === undefined && !mark && readsEitherWay(digits))
    value = numberIn(digits, digits.includes('.') ? ',' : '.');
  return Number.isSafeInteger(value) ? value : undefined;
}

function percentIn(text: string, mark: DecimalMark | undefined): number | undefined {
  const amount = amountIn(text);
  const value = amount?.unit === '%' ? numberIn(amount.digits, mark) : undefined;
  return value === undefined ? undefined : shifted(value, -2);
}
