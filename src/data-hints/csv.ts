import Papa from 'papaparse';
import { type Problem, problemOf } from './problem.js';
import { say } from './text.js';

/** A record of a CSV file, or a path with its segments as cells. */
export interface Row {
  /** Where it starts, from 1. */
  line: number;
  cells: string[];
}

export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
}

/** Input that cannot be read at all. */
export class DataError extends Error {
  override readonly name = 'DataError';

  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_TO_GUESS_BY = 60;
const LONGEST_ROW_IN_MB = 16;

/**
 * Picks the delimiter that gives the most rows of one width. Papa Parse's own guess is misled by a title and by decimal
 * commas. Where two do equally well, a comma is the likelier to be part of the values. A space that always follows
 * the delimiter is part of it.
 */
export function dialectOf(head: string): Dialect {
  const newline = /^[^\n]*\r[^\r\n]/.test(head.slice(0, 65_536).replace(/"[^"]*"/g, '')) ? '\r' : '\n';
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
  return { delimiter: best.delimiter, newline };
}

/** Of equals, the largest. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0])[0]?.[0] ?? 0;
}

/** Turns text that arrives in pieces into rows. Blank rows are left out. */
export class CsvRows {
  private readonly parser: Papa.Parser;
  private pending = '';
  private line = 1;

  constructor(private readonly dialect: Dialect) {
    // Despite its name, the fast mode for text without quotes takes half as long again.
    this.parser = new Papa.Parser({ ...dialect, fastMode: false });
  }

  /** The rows that `piece` finishes. Throws a `DataError` where quotes leave the ends of rows in doubt. */
  read(piece: string, isLast: boolean): Row[] {
    const { newline } = this.dialect;
    const text = this.pending + (this.line === 1 && !this.pending ? piece.replace(/^\uFEFF/, '') : piece);
    const input = isLast ? text + newline : text;
    const { data, errors, meta }: Papa.ParseResult<string[]> = this.parser.parse(input, 0, !isLast);
    this.pending = input.slice(meta.cursor);
    const broken = errors.find(({ row = 0 }) => row < data.length)?.row;
    const spansLines = input.includes('"') && (isLast || linesIn(input.slice(0, meta.cursor), newline) !== data.length);
    const hasReturns = newline === '\n' && input.includes('\r');

    const rows: Row[] = [];
    for (let index = 0; index < data.length; index++) {
      const cells = data[index] as string[];
      const { line } = this;
      if (index === broken) throw new DataError(problemOf({ message: say('message.data.bad_csv.quote', { line }) }));
      this.line += spansLines ? 1 + linesIn(cells.join(), newline) : 1;
      // Rows are split at line feeds alone, so that a file may mix its line ends.
      if (hasReturns && cells.at(-1)?.endsWith('\r')) cells.push(cells.pop()?.slice(0, -1) ?? '');
      if (!isBlank(cells)) rows.push({ line, cells });
    }
    if (this.pending.length > LONGEST_ROW_IN_MB * 2 ** 20)
      throw new DataError(
        problemOf({ message: say('message.data.bad_csv.long', { line: this.line, limit: LONGEST_ROW_IN_MB }) }),
      );
    return rows;
  }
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
