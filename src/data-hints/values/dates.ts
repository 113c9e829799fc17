export type DateOrder = 'dmy' | 'mdy';

const YEAR_FIRST = /^(\d{4})([-/._])(\d\d?)\2(\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/._])(\d\d?)\2(\d{4}|\d\d)$|^(\d\d)(\d\d)(\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)(?:(?:st|nd|rd|th)?[ /-]|(?=[a-z]{3}\d{4}$))([a-z]{3,9})(?:\.?[ ,/-] ?)?(\d{4}|\d\d)$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[ -](\d\d?)(?:st|nd|rd|th)?[ ,-] ?(\d{4})$/i;
const WITH_TIME =
  /^(.{6,20}?)(?:T|,? +)(\d\d?):([0-5]\d)(:[0-5]\d(?:\.\d+)?)? ?([ap]m)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
const COMPACT_TIME = /^((?:19|20)\d{6})[T:](\d\d)([0-5]\d)([0-5]\d)?(Z?)$/;
const ORDINALS = /^(\d+)\. ?(\d+)\. ?(\d+)\.?$/;
const PLAIN_TIME = /^.{10}[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$/;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DAYS_IN_MONTH = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const ZERO = 0x30;
/** The codes of `-`, `.` and `/` are consecutive. */
const DASH = 0x2d;
const SLASH = 0x2f;
/** A month, a day or a time in ISO form. */
export const ISO_DATE = /^\d{4}-\d\d(?:-\d\d(?:T|$)|$)/;
/** The first year that two digits can stand for. As in POSIX, 69 is 1969 and 68 is 2068. */
export const FIRST_YEAR = 1969;

// Each reader gives ISO 8601 text, or `undefined` if there is no such day. The commonest forms are read by character
// code before any pattern is tried, as this runs for every cell.

export function yearFirstDate(text: string): string | undefined {
  if (text.length === 10 && text.charCodeAt(4) === DASH && text.charCodeAt(7) === DASH)
    return isDay(digitPair(text, 0) * 100 + digitPair(text, 2), digitPair(text, 5), digitPair(text, 8))
      ? text
      : undefined;
  const found = YEAR_FIRST.exec(withBarePoints(text));
  if (!found) return undefined;
  return iso(Number(found[1] ?? found[5]), Number(found[3] ?? found[6]), Number(found[4] ?? found[7]));
}

export function orderedDate(text: string, order: DateOrder, firstYear = FIRST_YEAR): string | undefined {
  const dayFirst = order === 'dmy';
  const mark = text.length === 10 ? text.charCodeAt(2) : 0;
  if (mark >= DASH && mark <= SLASH && text.charCodeAt(5) === mark) {
    const first = digitPair(text, 0);
    const second = digitPair(text, 3);
    return iso(digitPair(text, 6) * 100 + digitPair(text, 8), dayFirst ? second : first, dayFirst ? first : second);
  }
  const found = YEAR_LAST.exec(withBarePoints(text));
  if (found) {
    const [first, second] = [Number(found[1] ?? found[5]), Number(found[3] ?? found[6])];
    return iso(yearOf(found[4] ?? found[7], firstYear), dayFirst ? second : first, dayFirst ? first : second);
  }
  const named = (dayFirst ? DAY_THEN_NAME : NAME_THEN_DAY).exec(text);
  const name = named?.[dayFirst ? 2 : 1];
  if (!named || !name) return undefined;
  return iso(yearOf(named[3], firstYear), monthNamed(name), Number(named[dayFirst ? 1 : 2]));
}

/** A date in any form. Without an `order`, one that reads two ways is not taken. */
export function anyDate(text: string, order?: DateOrder, firstYear = FIRST_YEAR): string | undefined {
  const certain = yearFirstDate(text) ?? (order && orderedDate(text, order, firstYear));
  if (certain || (order && !/[a-z]/i.test(text))) return certain;
  const [dayFirst, monthFirst] = [orderedDate(text, 'dmy', firstYear), orderedDate(text, 'mdy', firstYear)];
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

/** Some languages write the parts of a date as ordinals: `2019.04.19.` or `19. 4. 2019`. */
export function withBarePoints(text: string): string {
  return text.replace(ORDINALS, '$1.$2.$3');
}

/** The year must be written in full. The month may be a name. */
export function dateFromParts(year: number, month: string, day: number): string | undefined {
  const number = /^\d\d?$/.test(month) ? Number(month) : monthNamed(month);
  const isWhole = year >= 1000 && year <= 9999 && Number.isInteger(year) && Number.isInteger(day);
  return isWhole ? iso(year, number, day) : undefined;
}

/** The number of a month from 1, or 0 if there is no such month. */
function monthNamed(name: string): number {
  const start = name.toLowerCase();
  return start.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(start)) + 1;
}

/** What a spreadsheet would show for a day number of recent decades. Some count from 1904, so it is only a guess. */
export function spreadsheetDate(text: string): string | undefined {
  const [, days] = /^([2-5]\d{4})(?:[.,]\d+)?$/.exec(text) ?? [];
  return days && new Date(Date.UTC(1899, 11, 30 + Number(days))).toISOString().slice(0, 10);
}

export function hasShortYear(text: string): boolean {
  return !/\d{4}/.test(datePart(text));
}

/** The date in a text that may have a time after it. */
export function datePart(text: string): string {
  return (text.includes(':') && WITH_TIME.exec(text)?.[1]) || COMPACT_TIME.exec(text)?.[1] || text;
}

/** A date alone stays a date: no time is made up for it. */
export function dateAndTime(text: string, readDate: (date: string) => string | undefined): string | undefined {
  if (text.length === 19 && PLAIN_TIME.test(text)) {
    const date = readDate(text.slice(0, 10));
    if (date) return `${date}T${text.slice(11)}`;
  }
  const found = WITH_TIME.exec(text) ?? WITH_TIME.exec(text.replace(COMPACT_TIME, withColons));
  const date = readDate(found?.[1] ?? text);
  if (!date || !found) return date;
  const { 2: hours, 3: minutes, 4: seconds = ':00', 5: half, 6: zone = '' } = found;
  if (Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half[0] === 'p' || half[0] === 'P' ? 12 : 0) : Number(hours);
  const offset =
    zone && /\d/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : zone && 'Z';
  return `${date}T${hour < 10 ? '0' : ''}${hour}:${minutes}${seconds}${offset}`;
}

function withColons(_: string, date: string, hours: string, minutes: string, seconds = '00', zone = ''): string {
  return `${date}T${hours}:${minutes}:${seconds}${zone}`;
}

function yearOf(written: string | undefined, firstYear: number): number {
  const year = Number(written);
  return written?.length === 2 ? firstYear + ((year - (firstYear % 100) + 100) % 100) : year;
}

function iso(year: number, month: number, day: number): string | undefined {
  if (!isDay(year, month, day)) return undefined;
  const digit = (number: number, place: number) => ZERO + (((number / place) | 0) % 10);
  // biome-ignore format: it has the shape of the date
  return String.fromCharCode(
    digit(year, 1000), digit(year, 100), digit(year, 10), digit(year, 1), DASH,
    digit(month, 10), digit(month, 1), DASH,
    digit(day, 10), digit(day, 1),
  );
}

function isDay(year: number, month: number, day: number): boolean {
  const isLeapDay = month === 2 && day === 29 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return year > 0 && day > 0 && (day <= (DAYS_IN_MONTH[month] ?? 0) || isLeapDay);
}

/** The number that the two digits at `at` make. Other characters give one so far below zero that no date has it. */
function digitPair(text: string, at: number): number {
  const tens = text.charCodeAt(at) - ZERO;
  const ones = text.charCodeAt(at + 1) - ZERO;
  return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? tens * 10 + ones : -100_000;
}

/** The first of the hundred years that end with the current year. */
export function pastCentury(): number {
  return new Date().getFullYear() - 99;
}
