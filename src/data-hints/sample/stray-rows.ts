import { excerpt, type Wording } from '../../toolkit.js';
import { quoted } from '../hint.js';
import { escaped } from '../patterns.js';
import { type Issue, warning } from '../problem.js';
import { say } from '../text.js';
import { isMissingMarker } from '../values/profile.js';
import { anyOrderReader } from '../values/types.js';
import { columnsOf } from './columns.js';
import { type Row, usedWidth } from './csv.js';
import { SAMPLE_ROWS, type TableSample } from './table.js';

// Rows that spreadsheets put among the data. Only the user can be sure of them, so they are named and not left out.

const TOTAL = '(grand |sub-?)?totals?:?';
const TOTAL_CELL = new RegExp(`^${TOTAL}$`, 'i');
/** For `skip`: the first cell that has any text says "Total". */
export const TOTAL_ROW = `(?i)^[,;|\\s]*${TOTAL} *([,;|\\t]|$)`;

export const isTotalRow = ({ cells }: Row) => TOTAL_CELL.test(cells.find((cell) => cell.trim())?.trim() ?? '');

const MOST_HEADER_ROWS = 3;

interface StrayRows {
  rows: Row[];
  /** A hint that leaves them out. */
  hint: string;
  message: Wording;
}

/** The first rows that make columns text and have no value of any column's type: units, a note or a footer. */
export function strayRows({ columns, headings, rows, dialect, options }: TableSample): StrayRows | undefined {
  if (rows.length < 3 || columns.every(({ type }) => type !== 'string')) return undefined;
  const isShort = (row: Row) => isNote(row, columns.length);
  const full = rows.filter((row) => !isShort(row));
  const body = full.slice(Math.min(MOST_HEADER_ROWS, full.length - 2));
  const typed = columnsOf(headings, body, dialect.delimiter).flatMap((column, index) => {
    const type = column.nearly?.type ?? column.type;
    return type === 'string' ? [] : { index, read: anyOrderReader(type, column) };
  });
  const textAt = (row: Row, index: number) => row.cells[index]?.trim() ?? '';
  const isUntyped = (row: Row) => typed.every(({ index, read }) => read(textAt(row, index)) === undefined);
  const wordsIn = (row: Row) =>
    typed.flatMap(({ index }) => {
      const text = textAt(row, index);
      return text && !isMissingMarker(text) && columns[index]?.type === 'string' ? text : [];
    });
  const about = (row: Row) => ({ line: row.line, text: excerpt(row.cells.join(dialect.delimiter)) });

  const count = options.header === false ? 0 : rows.findIndex((row) => !isUntyped(row) || wordsIn(row).length < 2);
  if (count > 0) {
    const header = rows.slice(0, count);
    // The pattern runs to the row's first word in a typed column, so that it can match no row of data.
    const end = (row: Row) => row.cells.findIndex((cell) => cell.trim() === wordsIn(row)[0]) + 1;
    const hint = header.map((row) => `skip ${patternFor(row, dialect.delimiter, end(row))}`).join('; ');
    return { rows: header, hint, message: say('message.data.second_header', { ...about(rows[0] as Row), hint }) };
  }

  // One word in several columns, such as "absent", more likely stands for no value.
  const isStray = (row: Row) => isUntyped(row) && (isShort(row) || new Set(wordsIn(row)).size > 1);
  const stray = rows.find((row) => isStray(row) && wordsIn(row).length > 0);
  if (!stray) return undefined;
  const footer =
    rows.length < SAMPLE_ROWS && !options.partial ? rows.slice(rows.findLastIndex((row) => !isStray(row)) + 1) : [];
  if (footer[0] && footer.includes(stray)) return { rows: footer, ...footerAt(footer[0], dialect.delimiter) };
  const hint = `skip ${patternFor(stray, dialect.delimiter)}`;
  return { rows: [stray], hint, message: say('message.data.stray_row', { ...about(stray), hint }) };
}

/** Whether a row looks like a note: it is short, and fills no more than half of the columns. */
export function isNote(row: Row, width: number): boolean {
  return row.cells.length < width && usedWidth(row) * 2 <= width;
}

export function footerAt(row: Row, delimiter: string): Omit<StrayRows, 'rows'> {
  const hint = `skip from ${patternFor(row, delimiter)}`;
  const text = excerpt(row.cells.join(delimiter));
  return { hint, message: say('message.data.stray_row.footer', { line: row.line, text, hint }) };
}

/** Finds the rows that start with the first `count` cells of this one. A hint cannot hold a line end as it is. */
function patternFor({ cells }: Row, delimiter: string, count = cells.length): string {
  const start = escaped(cells.slice(0, count).join(delimiter)).replaceAll('\r', '\\r').replaceAll('\n', '\\n');
  return quoted(`^${start}${count < cells.length ? escaped(delimiter) : '$'}`);
}

/** Suggests a `missing` hint for a value, unless it has a line end, which a hint cannot hold. */
export function missingRepair(value: string): Wording {
  return /[\r\n]/.test(value) ? say('phrase.repair.correct') : say('phrase.repair.missing', { value: quoted(value) });
}

/** Files that were joined, and reports in pages, have their header more than once. */
export function repeatedHeaderIssue({ first, rows, dialect, headerLine }: TableSample): Issue | undefined {
  const text = first.cells.join(dialect.delimiter);
  if (first.line !== headerLine || first.cells.length < 2) return undefined;
  const again = rows.find(({ cells }) => cells[0] === first.cells[0] && cells.join(dialect.delimiter) === text);
  if (!again) return undefined;
  const pattern = patternFor(first, dialect.delimiter, 3);
  return warning(say('message.data.second_header.again', { line: again.line, pattern }));
}
