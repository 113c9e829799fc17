import { distinct, evidentMark, profileOf } from '../values/profile.js';
import { isDateType } from '../values/types.js';
import { commonest, pastComments, type Row, startsComment, usedWidth } from './csv.js';

// Where a table starts, and whether its first row names the columns.

const ROWS_TO_JUDGE_BY = 60;

/** What the first row looks like. It is `unknown` if it is text above columns of text. */
export type FirstRow = 'header' | 'data' | 'unknown';

/** The index of the first row that is not a title, a note or a comment above the table. */
export function tableStart(rows: readonly Row[], hasHeader: boolean): number {
  const body = pastComments(rows, ({ cells }) => cells[0] ?? '');
  const width = commonest(body.map(usedWidth));
  const cellCount = commonest(body.map(({ cells }) => cells.length));
  const isComment = ({ cells }: Row) => startsComment(cells[0] ?? '') && cells.length !== cellCount;
  // Without a header, a row that is mostly empty may well be data.
  const mayBeData = (row: Row) => !isComment(row) && (row.cells.length > 1 || cellCount === 1);
  if (!hasHeader) return Math.max(rows.findIndex(mayBeData), 0);

  const start =
    wideTableStart(rows, width) ??
    rows.findIndex((row) => !isComment(row) && usedWidth(row) * 2 > width && row.cells.length >= width);
  if (start <= 0) return 0;
  const below = firstRowOf(rows.slice(start));
  if (below === 'header') return start;

  // Rows that are shorter than the rest, with a header on top, are still part of the table.
  let top = start;
  for (let above = rows[top - 1]; above; above = rows[top - 1]) {
    const isJoined = (top === start && below === 'data') || rows[top]?.line === above.line + 1;
    if (!isJoined || isComment(above) || usedWidth(above) < 2 || above.cells.length >= width) break;
    top--;
  }
  return rows[top]?.cells.some((cell) => /^[+-]?\d[\d.,/:-]*$/.test(cell.trim())) ? start : top;
}

/** An instrument may list more settings, as names and values, than the table under them has rows. */
function wideTableStart(rows: readonly Row[], usualWidth: number): number | undefined {
  const isWide = (row: Row) => usualWidth <= 2 && usedWidth(row) > 2 * usualWidth;
  const start = rows.findIndex(isWide);
  const end = rows.findLastIndex(isWide) + 1;
  const table = rows.slice(start, end);
  return start > 0 && table.length > 1 && table.every(isWide) && firstRowOf(table) === 'header' ? start : undefined;
}

/** The first row is data if it has the type of every typed column below it, or of any column of dates. */
export function firstRowOf([first, ...rest]: readonly Row[]): FirstRow {
  const typeOf = (values: readonly string[]) => profileOf(values, { decimalMark: evidentMark(values) ?? '.' }).type;
  const rows = rest.slice(0, ROWS_TO_JUDGE_BY).filter(({ cells }) => cells.length >= (first?.cells.length ?? 0));
  const typed = (first?.cells ?? []).flatMap((cell, index) => {
    const title = cell.trim();
    const values = distinct(rows.map(({ cells }) => cells[index] ?? ''));
    if (!title || typeOf(values.length > 0 ? values : [title]) === 'string') return [];
    return { title, values, type: typeOf([title, ...values]) };
  });
  if (typed.length === 0) return 'unknown';
  if (typed.some(({ type, values }) => isDateType(type) && values.length > 0)) return 'data';
  // A code such as 00601 makes its column text, but is not a column's name.
  if (typed.some(({ type, title }) => type === 'string' && !/^\d+$/.test(title))) return 'header';
  if (typed.every(({ title, values }) => isYear(title) && values.length > 0 && !values.some(isOfYearSize)))
    return 'header';
  const isOverYears = typed.every(({ values }) => values.some(isYear));
  return isRunOfYears(typed.map(({ title }) => title)) && !isOverYears ? 'header' : 'data';
}

function isYear(text: string): boolean {
  return /^(?:19|20)\d\d$/.test(text);
}

/** Above values of three or four digits, a first row of 2000 is as likely to be data as a year. */
function isOfYearSize(text: string): boolean {
  return /^[+-]?(?:\d{3,4}|\d[.,]\d{3})(?:[.,]\d+)?$/.test(text);
}

/** Whether titles are two consecutive years, or three or more in order. Other years could be amounts. */
function isRunOfYears(titles: readonly string[]): boolean {
  const steps = titles.slice(1).map((title, index) => Number(title) - Number(titles[index]));
  const isInOrder = steps.length > 1 && (steps.every((step) => step > 0) || steps.every((step) => step < 0));
  return titles.every(isYear) && (isInOrder || (steps.length === 1 && Math.abs(steps[0] ?? 0) === 1));
}

/** What the first row looks like if rows of one cell are split at their spaces, and most then have its width. */
export function firstRowAtSpaces(rows: readonly Row[]): FirstRow {
  const split = rows.map(({ line, cells }) => ({ line, cells: cells.join().trim().split(/\s+/) }));
  const width = commonest(split.map(({ cells }) => cells.length));
  return split.length > 1 && width > 1 && split[0]?.cells.length === width ? firstRowOf(split) : 'unknown';
}
