import {
  type Range as LspRange,
  type SemanticTokens,
  type SemanticTokensDelta,
  SemanticTokenTypes,
} from 'vscode-languageserver/node';
import type { Document, Range } from '../../index.js';
import type { Lines } from '../../workbench/index.js';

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
type Row = readonly number[];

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

  within({ start, end }: LspRange): SemanticTokens {
    const first = Math.max(start.line, 0);
    return { data: encoded(this.read(first, end.character > 0 ? end.line + 1 : end.line), first) };
  }

  all(): SemanticTokens {
    const { resultId, rows } = this.send();
    return { resultId, data: encoded(rows, 0) };
  }

  since(previousResultId: string): SemanticTokens | SemanticTokensDelta {
    if (this.sent?.resultId !== previousResultId) return this.all();
    const old = this.sent.rows;
    const { resultId, rows } = this.send();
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
    const deleteCount = sizeOf(old.slice(first, old.length - kept));
    return { resultId, edits: deleteCount + data.length > 0 ? [{ start: sizeOf(before), deleteCount, data }] : [] };
  }

  private send() {
    this.sent = { resultId: crypto.randomUUID(), rows: this.read(0, this.rows.length) };
    return this.sent;
  }

  private read(first: number, after: number): Row[] {
    const { rows } = this;
    for (let from = rows.indexOf(undefined, first); from >= 0 && from < after; from = rows.indexOf(undefined, from)) {
      let to = from;
      while (to < Math.min(after, rows.length) && !rows[to]) to++;
      for (const row of this.rowsOf(from, to)) rows[from++] = row;
    }
    return rows.slice(first, after) as Row[];
  }

  private rowsOf(first: number, after: number): Row[] {
    const { document, lines } = this;
    const rows = Array.from({ length: after - first }, (): number[] => []);
    const range = lines.offsets({ start: { line: first, character: 0 }, end: { line: after, character: 0 } });
    let previous = 0;
    for (const highlight of document.highlights(range)) {
      const { kind } = highlight;
      const type = kind === 'punctuation' ? -1 : this.legend.indexOf(TYPES.get(kind) ?? SemanticTokenTypes.variable);
      if (type < 0) continue;
      // Few clients take a token that spans lines, and all take one for each line.
      const { start, end } = lines.range(highlight);
      for (let line = Math.max(start.line, first); line <= end.line && line < after; line++) {
        const row = rows[line - first];
        const from = line === start.line ? start.character : 0;
        const to = line === end.line ? end.character : lines.line(line).length;
        if (!row || to <= from) continue;
        row.push(0, row.length > 0 ? from - previous : from, to - from, type, 0);
        previous = from;
      }
    }
    return rows;
  }
}

function sizeOf(rows: readonly Row[]): number {
  return rows.reduce((size, { length }) => size + length, 0);
}

/** Joins rows into the protocol's data. The first row is `down` lines below the last token before them. */
function encoded(rows: readonly Row[], down: number): number[] {
  const data: number[] = [];
  let previous = -down;
  for (const [line, row] of rows.entries()) {
    if (row.length === 0) continue;
    const start = data.length;
    for (const number of row) data.push(number);
    data[start] = line - previous;
    previous = line;
  }
  return data;
}
