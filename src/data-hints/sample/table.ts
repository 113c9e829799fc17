import { excerpt, type Wording } from '../../toolkit.js';
import { DataError, type Issue, note, type Problem, problemsOf, warning } from '../problem.js';
import { say } from '../text.js';
import type { DecimalMark } from '../values/numbers.js';
import { type Column, columnsOf, type Heading } from './columns.js';
import { batchesOf, commonest, type Dialect, dialectOf, type ReadOptions, type Row, usedWidth } from './csv.js';
import { type FirstRow, firstRowAtSpaces, firstRowOf, tableStart } from './header.js';

export interface TableSample {
  kind: 'table';
  text: string;
  columns: Column[];
  headings: Heading[];
  /** The first rows of data. */
  rows: Row[];
  dialect: Dialect;
  /** The last line before the data: the header, or without one the line above the table, which may be 0. */
  headerLine: number;
  /** The table's first row, whether it looks like a header or data, and whether spaces seem to separate its values. */
  first: Row & { looksLike: FirstRow; isSpaced: boolean };
  options: CsvOptions;
  /** Notes on the lines that were left out and the columns that were renamed. */
  problems: Problem[];
}

export interface CsvOptions extends ReadOptions {
  /** Whether the first row names the columns. By default it must, and one that looks like data is an error. */
  header?: boolean | undefined;
  /** A first row that looks like data does not throw. `interpret` reports it, unless a hint says what it is. */
  awaitsHints?: boolean | undefined;
  /** Default: the one that the numbers show. */
  decimalMark?: DecimalMark | undefined;
}

/** What hints say of where the table is in its file. */
export interface Layout {
  headerLine?: number | undefined;
  delimiter?: string | undefined;
  names?: readonly string[] | undefined;
  /** Whether a line is ignored in finding the delimiter, the header and the number of columns. */
  isSkipped?: (line: string) => boolean;
  /** Picks the data out of the rows under the header. It needs `spare` rows more than a full sample. */
  range?: { pick(rows: Row[], dialect: Dialect): Row[]; spare: number };
}

export const SAMPLE_ROWS = 500;

/** Reads the first rows of CSV text, and detects its layout and types. Throws a `DataError` if it cannot be read. */
export function sampleFromCsv(text: string, options: CsvOptions = {}): TableSample {
  if (/^\0?(?:[^\0]\0){2}/.test(text)) throw new DataError(say('message.data.bad_csv.nul'), options.strings);
  const sample = readTable(text, options, {});
  const mistake = !options.awaitsHints && headerMistake(sample);
  if (mistake) throw new DataError(mistake, options.strings);
  return sample;
}

/** The error for a first row that looks like data, unless an option or a hint says what it is. */
export function headerMistake({ first, options, dialect }: TableSample): Wording | undefined {
  if (options.header !== undefined || first.looksLike !== 'data') return undefined;
  const about = { line: first.line, row: excerpt(first.cells.join(dialect.delimiter)) };
  return say(first.isSpaced ? 'message.data.no_header.spaces' : 'message.data.no_header', about);
}

export function readTable(text: string, options: CsvOptions, layout: Layout): TableSample {
  const { headerLine, range, isSkipped } = layout;
  const dialect = dialectOf(text, (headerLine ?? 1) - 1, layout.delimiter, isSkipped);
  const all: Row[] = [];
  for (const batch of batchesOf(text, dialect, options)) {
    for (const row of batch) all.push(row);
    if (all.length > SAMPLE_ROWS + (range?.spare ?? 0)) break;
  }
  const unskipped = (some: Row[]) =>
    isSkipped ? some.filter(({ cells }) => !isSkipped(cells.join(dialect.delimiter))) : some;

  const top = headerLine ? all : unskipped(all.slice(0, SAMPLE_ROWS));
  const titleCount = headerLine ? 0 : tableStart(top, options.header !== false);
  const first = top[titleCount];
  if (!first) throw new DataError(say('message.data.empty.file'), options.strings);
  const start = all.indexOf(first);
  const dataOf = (rest: Row[]) => range?.pick(rest, dialect) ?? rest;
  const table = [first, ...unskipped(dataOf(all.slice(start + 1)).slice(0, SAMPLE_ROWS))];
  const asSplit = firstRowOf(table);
  const maySplit = asSplit === 'unknown' && first.cells.length === 1 && !layout.delimiter;
  const atSpaces = maySplit ? firstRowAtSpaces(table) : 'unknown';
  const looksLike = atSpaces === 'data' ? atSpaces : asSplit;
  const hasHeader = options.header ?? looksLike !== 'data';
  const rows = dataOf(all.slice(start + Number(hasHeader))).slice(0, SAMPLE_ROWS);

  // Cells that most rows have are columns, whether or not the header names them.
  const kept = unskipped(rows);
  const cellCount = Math.max(first.cells.length, commonest(kept.map(({ cells }) => cells.length)));
  const width = Math.max(usedWidth(first), ...kept.map((row) => Math.min(usedWidth(row), cellCount)));
  const titles =
    layout.names ?? Array.from({ length: width }, (_, index) => (hasHeader && first.cells[index]?.trim()) || '');
  const names = uniqueNames(titles);
  const headings = names.map((name) => ({ name, decimalMark: options.decimalMark }));

  const issues: Issue[] = [];
  for (const { line, cells } of top.slice(0, titleCount))
    issues.push(note(say('message.data.title', { line, text: excerpt(cells.join(' ')) })));
  for (const [at, name] of names.entries())
    if (titles[at] && titles[at] !== name) issues.push(note(say('message.data.renamed', { index: at + 1, name })));
  if (hasHeader && !layout.names && first.cells.length < width)
    issues.push(warning(say('message.data.short_header', { count: first.cells.length, width })));
  const isSpaced = atSpaces !== 'unknown';
  if (isSpaced && !(atSpaces === 'data' && options.header === undefined))
    issues.push(warning(say('message.data.one_column')));
  return {
    kind: 'table',
    text,
    columns: columnsOf(headings, rows, dialect.delimiter),
    headings,
    rows,
    dialect,
    headerLine: hasHeader ? first.line : first.line - 1,
    first: { ...first, looksLike, isSpaced },
    options,
    problems: problemsOf(issues, options.strings),
  };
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
