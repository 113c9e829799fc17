import Papa from 'papaparse';
import type { Strings } from '../../index.js';
import { escaped } from '../patterns.js';
import { DataError } from '../problem.js';
import { say, type TextOptions } from '../text.js';

/** A record of a CSV file, or a path with its segments as cells. */
export interface Row {
  /** The line that it starts on, from 1. */
  line: number;
  cells: string[];
}

export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
  /** How many lines at the start of the file are skipped unread. */
  preamble?: number;
  /** The text is a code block of Markdown, whose fences are no rows. */
  isFenced?: boolean;
}

export interface ReadOptions extends TextOptions {
  /** The text is only the start of the file, so its last line may be cut off. */
  partial?: boolean | undefined;
}

const DELIMITERS = [',', ';', '\t', '|'];
const FENCE = /^\s*```\w*\s*$/;
const CHUNK = 65_536;
const ROWS_TO_GUESS_BY = 60;
const LONGEST_ROW_IN_MB = 16;

/**
 * Picks the delimiter that gives the most rows of one width. Papa Parse's own guess is misled by a title and by decimal
 * commas. Where two do equally well, a comma is the likelier to be part of the values. A space that always follows
 * the delimiter is part of it, as `skip` patterns see a row. Comments at the top and skipped lines are ignored.
 */
export function dialectOf(text: string, preamble = 0, given?: string, isSkipped?: (line: string) => boolean): Dialect {
  const newline = /^[^\n]*\r[^\r\n]/.test(text.slice(0, CHUNK).replace(/"[^"]*"/g, '')) ? '\r' : '\n';
  const isFenced = FENCE.test(text.slice(0, text.indexOf(newline)));
  const common = { newline, ...(preamble > 0 && { preamble }), ...(isFenced && { isFenced }) } as const;
  if (given) return { delimiter: given, ...common };
  const lines = afterLines(text, preamble, newline).rest.slice(0, CHUNK).split(newline);
  const kept = lines.filter((line) => line.trim() !== '' && !isSkipped?.(line.trimEnd()));
  const head = pastComments(kept.length > 0 ? kept : lines, (line) => line).join(newline);
  let best = { delimiter: ',', score: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(head, { delimiter, newline, preview: ROWS_TO_GUESS_BY });
    const rows = data.filter((cells) => !isBlank(cells));
    const width = commonest(rows.map((cells) => cells.length));
    const fitting = width > 1 ? rows.filter((cells) => cells.length === width).length : 0;
    const score = fitting * 2 + (fitting > 0 && (delimiter === ';' || delimiter === '\t') ? 1 : 0);
    const isPadded = rows.every((cells) => cells.slice(1).every((cell) => cell.startsWith(' ')));
    if (score > best.score) best = { delimiter: isPadded ? `${delimiter} ` : delimiter, score };
  }
  return { delimiter: best.delimiter, ...common };
}

export function startsComment(text: string): boolean {
  return /^\uFEFF?(?:#|%|\/\/)/.test(text);
}

/** Leaves out the comments at the top, unless there is nothing else. */
export function pastComments<Line>(lines: readonly Line[], textOf: (line: Line) => string): Line[] {
  const start = lines.findIndex((line) => !startsComment(textOf(line)));
  return lines.slice(Math.max(start, 0));
}

/** Drops up to `most` whole lines from the start of a text, and says how many it dropped. */
function afterLines(text: string, most: number, newline: string): { rest: string; count: number } {
  let [at, count] = [0, 0];
  for (; count < most && text.includes(newline, at); count++) at = text.indexOf(newline, at) + 1;
  return { rest: text.slice(at), count };
}

/** The number that occurs most often. In a tie, the largest wins. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0])[0]?.[0] ?? 0;
}

/** Turns text that arrives in pieces into rows. Blank rows, and spaces after a delimiter, are left out. */
export class CsvRows {
  private readonly parser: Papa.Parser;
  /** Finds the spaces after a delimiter, and passes over quoted values. */
  private readonly padding: RegExp;
  private isPadded: boolean;
  private pending = '';
  private line = 1;

  constructor(
    private readonly dialect: Dialect,
    private readonly strings?: Strings,
  ) {
    const delimiter = dialect.delimiter.charAt(0);
    // Papa Parse's "fast mode", for text without quotes, is about 50% slower.
    this.parser = new Papa.Parser({ delimiter, newline: dialect.newline, fastMode: false });
    const [start, quoted] = [`^|\\r|\\n|${escaped(delimiter)}`, '("[^"]*(?:""[^"]*)*(?:"|$))'];
    const beforeSpaces = delimiter === ' ' ? start : escaped(delimiter);
    this.padding = new RegExp(`(?<=${start})${quoted}|(?<=${beforeSpaces}) +${quoted}?`, 'g');
    this.isPadded = dialect.delimiter.endsWith(' ');
  }

  /** The rows that `piece` finishes. Throws a `DataError` where quotes leave the ends of rows in doubt. */
  read(piece: string, isLast: boolean): Row[] {
    const { dialect, strings } = this;
    const { newline, preamble = 0, isFenced } = dialect;
    let text = this.pending + (this.line === 1 && !this.pending ? piece.replace(/^\uFEFF/, '') : piece);
    if (this.line <= preamble) {
      const { rest, count } = afterLines(text, preamble + 1 - this.line, newline);
      this.line += count;
      text = this.line <= preamble ? '' : rest;
    }
    const { input, data, errors, meta } = this.parse(isLast ? text + newline : text, isLast);
    this.pending = input.slice(meta.cursor);
    const broken = errors.find(({ row = 0 }) => row < data.length)?.row;
    const spansLines = input.includes('"') && (isLast || linesIn(input.slice(0, meta.cursor), newline) !== data.length);
    const hasReturns = newline === '\n' && input.includes('\r');
    const beforeQuotedReturns = hasReturns ? input.split('\r"').slice(0, -1) : [];

    const rows: Row[] = [];
    for (let index = 0; index < data.length; index++) {
      const cells = data[index] as string[];
      const { line } = this;
      if (index === broken) throw new DataError(say('message.data.bad_csv.quote', { line }), strings);
      this.line += spansLines ? 1 + linesIn(cells.join(), newline) : 1;
      // Rows are split at line feeds alone, so that a file may mix its line ends.
      if (hasReturns) dropReturn(cells, beforeQuotedReturns);
      if (!isBlank(cells) && !(isFenced && FENCE.test(cells.join()))) rows.push({ line, cells });
    }
    if (this.pending.length > LONGEST_ROW_IN_MB * 2 ** 20)
      throw new DataError(say('message.data.bad_csv.long', { line: this.line, limit: LONGEST_ROW_IN_MB }), strings);
    return rows;
  }

  /** Spaces are taken out before parsing, since a quote that follows one would not open a value. */
  private parse(text: string, isLast: boolean): Papa.ParseResult<string[]> & { input: string } {
    const input = this.isPadded ? text.replace(this.padding, '$1$2') : text;
    const result: Papa.ParseResult<string[]> = this.parser.parse(input, 0, !isLast);
    if (this.isPadded || !result.data.some(hasPadding)) return { ...result, input };
    this.isPadded = true;
    return this.parse(text, isLast);
  }
}

export function* batchesOf(text: string, dialect: Dialect, { partial, strings }: ReadOptions): Generator<Row[]> {
  const reader = new CsvRows(dialect, strings);
  for (let at = 0; at < text.length; at += CHUNK)
    yield reader.read(text.slice(at, at + CHUNK), !partial && at + CHUNK >= text.length);
}

/** A carriage return at the end of a row is part of its line end, unless it was inside quotes. */
function dropReturn(cells: string[], beforeQuotedReturns: readonly string[]): void {
  const last = cells[cells.length - 1] ?? '';
  if (!last.endsWith('\r')) return;
  const value = last.slice(0, -1);
  const wasQuoted = beforeQuotedReturns.some((text) => text.endsWith(`"${value.replaceAll('"', '""')}`));
  if (!wasQuoted) cells[cells.length - 1] = value;
}

function hasPadding(cells: readonly string[]): boolean {
  for (let index = 1; index < cells.length; index++) if (cells[index]?.startsWith(' ')) return true;
  return false;
}

/** The number of cells in a row, without the empty ones at its end. */
export function usedWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function isBlank(cells: readonly string[]): boolean {
  for (const cell of cells) if (cell.charCodeAt(0) > 0x20 || cell.trim() !== '') return false;
  return true;
}

function linesIn(text: string, newline: string): number {
  let count = 0;
  for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) count++;
  return count;
}
