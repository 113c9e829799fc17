import {
  type Range as LspRange,
  type SemanticTokens,
  type SemanticTokensDelta,
  SemanticTokenTypes,
} from 'vscode-languageserver/node';
import type { Document, Range } from '../../index.js';
import { type Lines, windowsOf } from '../../workbench/index.js';
import { packed } from './encoder.js';
import type { Work } from './work.js';

/** The protocol's token type for each kind of highlight. Punctuation has none, and keeps the editor's own colour. */
const TYPES = new Map<string, string>([
  ...Object.values(SemanticTokenTypes).map((type) => [type, type] as const),
  ['table', SemanticTokenTypes.class],
  ['column', SemanticTokenTypes.property],
  ['name', SemanticTokenTypes.variable],
]);

/** The types that both sides know. A client that names none, and asks all the same, gets the protocol's. */
export function legendOf(known: readonly string[] = []): string[] {
  return [...new Set(TYPES.values())].filter((type) => known.length === 0 || known.includes(type));
}

/** One line's tokens, five numbers each as in the protocol, but with a `deltaLine` of 0. A changed line gets a new row. */
type Row = Uint32Array;

const NO_TOKENS: Row = new Uint32Array();
const TOKEN_SIZE = 5;
/** Rows share buffers of up to this many numbers, unless one row needs more. */
const BUFFER_SIZE = 2 ** 16;

/** One file's semantic tokens, line by line. After an edit, only the lines that it touched are read and sent again. */
export class Tokens {
  private rows: (Row | undefined)[] = [];
  private sent: { resultId: string; rows: readonly Row[] } | undefined;

  constructor(
    private readonly document: Document,
    private readonly lines: Lines,
    private readonly legend: readonly string[],
  ) {
    this.forget({ from: 0, to: lines.length });
  }

  /** Drops the tokens of the lines in `changed`, a range of the new text. The other lines have only moved. */
  forget(changed: Range): void {
    const { lines, rows } = this;
    const { start, end } = lines.range(changed);
    // The line before counts too, since a line feed may have joined its carriage return.
    const first = Math.max(start.line - 1, 0);
    const kept = lines.count - 1 - end.line;
    if (rows.length === lines.count) rows.fill(undefined, first, end.line + 1);
    else
      this.rows = rows
        .slice(0, first)
        .concat(Array(end.line + 1 - first).fill(undefined), rows.slice(rows.length - kept));
  }

  *within({ start, end }: LspRange): Work<SemanticTokens> {
    const first = Math.max(start.line, 0);
    return { data: encoded(yield* this.read(first, end.character > 0 ? end.line + 1 : end.line), first) };
  }

  *all(): Work<SemanticTokens> {
    const { resultId, rows } = yield* this.send();
    return { resultId, data: encoded(rows, 0) };
  }

  *since(previousResultId: string): Work<SemanticTokens | SemanticTokensDelta> {
    if (this.sent?.resultId !== previousResultId) return yield* this.all();
    const old = this.sent.rows;
    const { resultId, rows } = yield* this.send();
    const shorter = Math.min(old.length, rows.length);
    let [first, kept] = [0, 0];
    while (first < shorter && old[first] === rows[first]) first++;
    while (kept < shorter - first && old.at(-1 - kept) === rows.at(-1 - kept)) kept++;
    // The next token after the change is sent too, since its `deltaLine` may have changed.
    while (kept > 0 && rows.at(-kept)?.length === 0) kept--;
    if (kept > 0) kept--;

    const before = rows.slice(0, first);
    const previous = before.findLastIndex(({ length }) => length > 0);
    const data = encoded(rows.slice(first, rows.length - kept), first - Math.max(previous, 0));
    // Only the data of a whole result is written without a copy in the heap.
    if (!Array.isArray(data)) return { resultId, data: encoded(rows, 0) };
    const deleteCount = sizeOf(old.slice(first, old.length - kept));
    return { resultId, edits: deleteCount + data.length > 0 ? [{ start: sizeOf(before), deleteCount, data }] : [] };
  }

  private *send(): Work<{ resultId: string; rows: readonly Row[] }> {
    const rows = yield* this.read(0, this.rows.length);
    this.sent = { resultId: crypto.randomUUID(), rows };
    return this.sent;
  }

  private *read(first: number, after: number): Work<Row[]> {
    const { rows } = this;
    for (let from = rows.indexOf(undefined, first); from >= 0 && from < after; from = rows.indexOf(undefined, from)) {
      let to = from;
      while (to < Math.min(after, rows.length) && !rows[to]) to++;
      yield* this.fill(from, to);
    }
    return rows.slice(first, after) as Row[];
  }

  private *fill(first: number, after: number): Work {
    const { document, lines } = this;
    const range = lines.offsets({ start: { line: first, character: 0 }, end: { line: after, character: 0 } });
    const writer = new RowWriter(this.rows, first, Math.min(range.to - range.from, BUFFER_SIZE));
    for (const window of windowsOf(document, range)) {
      const isFirst = window.from === range.from;
      if (!isFirst) yield;
      for (const highlight of document.highlights(window)) {
        const { kind } = highlight;
        const type = kind === 'punctuation' ? -1 : this.legend.indexOf(TYPES.get(kind) ?? SemanticTokenTypes.variable);
        if (type < 0 || (!isFirst && highlight.from < window.from)) continue;
        // Few clients take a token that spans lines, and all take one for each line.
        lines.forEachPart(highlight, first, after, (line, from, to) => writer.add(line, from, to, type));
      }
    }
    writer.moveTo(after);
  }
}

/** Makes the rows of one line after another from their tokens, in order. */
class RowWriter {
  private buffer: Uint32Array;
  /** Where the current line's row starts and ends in the buffer. */
  private start = 0;
  private end = 0;
  private column = 0;

  constructor(
    private readonly rows: (Row | undefined)[],
    private line: number,
    size: number,
  ) {
    this.buffer = new Uint32Array(size);
  }

  add(line: number, from: number, to: number, type: number): void {
    this.moveTo(line);
    if (this.end + TOKEN_SIZE > this.buffer.length) {
      const begun = this.buffer.subarray(this.start, this.end);
      this.buffer = new Uint32Array(Math.max(this.buffer.length, 2 * begun.length + TOKEN_SIZE));
      this.buffer.set(begun);
      [this.start, this.end] = [0, begun.length];
    }
    const { buffer, end } = this;
    buffer[end + 1] = from - this.column;
    buffer[end + 2] = to - from;
    buffer[end + 3] = type;
    this.end += TOKEN_SIZE;
    this.column = from;
  }

  /** Ends the rows before `line`. */
  moveTo(line: number): void {
    for (; this.line < line; this.line++) {
      this.rows[this.line] = this.end > this.start ? this.buffer.subarray(this.start, this.end) : NO_TOKENS;
      this.start = this.end;
      this.column = 0;
    }
  }
}

function sizeOf(rows: readonly Row[]): number {
  return rows.reduce((size, { length }) => size + length, 0);
}

/** Joins rows into the protocol's data. The first row is `down` lines below the last token before them. */
function encoded(rows: readonly Row[], down: number): number[] {
  const data = new Uint32Array(sizeOf(rows));
  let [previous, start] = [-down, 0];
  for (const [line, row] of rows.entries()) {
    if (row.length === 0) continue;
    data.set(row, start);
    data[start] = line - previous;
    start += row.length;
    previous = line;
  }
  return packed(data);
}
