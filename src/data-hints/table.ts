import { excerpt } from '../toolkit.js';
import { CsvRows, commonest, DataError, type Dialect, dialectOf, type Row } from './csv.js';
import { distinct, evidentMark, type Profile, profileOf } from './detect.js';
import type { DecimalMark } from './numbers.js';
import { type Problem, problemOf } from './problem.js';
import { say } from './text.js';

export interface Column extends Profile {
  name: string;
}

export interface TableSample {
  kind: 'table';
  text: string;
  columns: Column[];
  /** The first rows of data. */
  rows: Row[];
  dialect: Dialect;
  /** The line on which the header ends the preamble, or 0. Data is what comes after it. */
  headerLine: number;
  options: CsvOptions;
  /** What was passed over or renamed. */
  problems: Problem[];
}

export interface CsvOptions {
  /** Whether the first row names the columns. By default it must, and one that looks like data is an error. */
  header?: boolean | undefined;
  /** Default: the one that the numbers show. */
  decimalMark?: DecimalMark | undefined;
  /** The text is only the start of the file, so its last line may be cut off. */
  partial?: boolean | undefined;
}

export const SAMPLE_ROWS = 500;
const PIECE = 64 * 1024;

/** Reads the first rows of CSV text, and detects its layout and types. Throws a `DataError` if it cannot be read. */
export function sampleFromCsv(text: string, options: CsvOptions = {}): TableSample {
  const dialect = dialectOf(text.slice(0, PIECE));
  const reader = new CsvRows(dialect);
  let all: Row[] = [];
  for (let at = 0; at < text.length && all.length <= SAMPLE_ROWS; at += PIECE)
    all = all.concat(reader.read(text.slice(at, at + PIECE), at + PIECE >= text.length && !options.partial));

  const start = tableStart(all, options.header !== false);
  const first = all[start];
  if (!first) throw new DataError(problemOf({ message: say('message.data.empty.file') }));
  const header = options.header === false ? undefined : first;
  const rows = all.slice(header ? start + 1 : start).slice(0, SAMPLE_ROWS);
  const width = Math.max(usedWidth(first), ...rows.map((row) => Math.min(usedWidth(row), first.cells.length)));
  const titles = Array.from({ length: width }, (_, index) => header?.cells[index]?.trim() ?? '');
  const names = uniqueNames(titles);
  const columns = columnsOf(names, rows, options);
  if (header && !options.header && looksLikeData(titles, columns)) {
    const row = excerpt(titles.join(dialect.delimiter));
    throw new DataError(problemOf({ message: say('message.data.no_header', { line: header.line, row }) }));
  }

  const notes = [
    ...all
      .slice(0, start)
      .map(({ line, cells }) => say('message.data.title', { line, text: excerpt(cells.join(' ')) })),
    ...names.flatMap((name, index) =>
      titles[index] && titles[index] !== name ? say('message.data.renamed', { index: index + 1, name }) : [],
    ),
  ];
  const problems = notes.map((message) => problemOf({ message, severity: 'info' }));
  return { kind: 'table', text, columns, rows, dialect, headerLine: header?.line ?? first.line - 1, options, problems };
}

/** Detects the type of each column, from the rows that have a cell for each. */
export function columnsOf(names: readonly string[], rows: readonly Row[], { decimalMark }: CsvOptions): Column[] {
  const whole = rows.filter((row) => row.cells.length >= names.length && usedWidth(row) <= names.length);
  const values = names.map((_, index) => distinct(whole.map(({ cells }) => cells[index] ?? '')));
  const marks = values.map(evidentMark);
  const inFile = new Set(marks.filter(Boolean));
  const [usual] = inFile.size === 1 ? inFile : [];
  return names.map((name, index) => ({
    name,
    ...profileOf(values[index] ?? [], decimalMark ?? marks[index] ?? usual),
  }));
}

/** Empty cells at the end do not count. */
export function usedWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

/** The index of the first row that is not a title, a note or a comment above the table. */
function tableStart(rows: readonly Row[], hasHeader: boolean): number {
  const width = commonest(rows.map(usedWidth));
  const cellCount = commonest(rows.map(({ cells }) => cells.length));
  const start = rows.findIndex((row, index) => {
    const { cells } = row;
    if (cells[0]?.startsWith('#') && cells.length !== cellCount) return false;
    // Without a header, a row that is mostly empty may well be data.
    if (!hasHeader) return cells.length > 1 || cellCount === 1;
    // A header that is too short is still the header, if what follows it is data.
    const isOverData = rows[index + 1]?.cells.some((cell) => /^-?\d[\d.,/-]*$/.test(cell));
    return usedWidth(row) * 2 > width && (cells.length >= width || isOverData);
  });
  return Math.max(start, 0);
}

function uniqueNames(titles: readonly string[]): string[] {
  const given = new Set(titles);
  const taken = new Set<string>();
  return titles.map((title, index) => {
    let name = title || `column_${index + 1}`;
    while (taken.has(name) || (name !== title && given.has(name))) name += `_${index + 1}`;
    taken.add(name);
    return name;
  });
}

/** Every column that has a type has a title of that type too. Years over other numbers are titles. */
function looksLikeData(titles: readonly string[], columns: readonly Column[]): boolean {
  const isYear = (value: string) => /^(?:19|20)\d\d$/.test(value);
  const verdicts = columns.flatMap(({ type, values, decimalMark }, index) => {
    const title = titles[index] ?? '';
    if (!title || (type === 'string' && values.length > 0)) return [];
    const isTyped = profileOf([title, ...values], decimalMark ?? evidentMark([title])).type !== 'string';
    if (!isTyped && values.length === 0) return [];
    return isTyped && (!isYear(title) || values.some(isYear));
  });
  return verdicts.length > 0 && verdicts.every(Boolean);
}
