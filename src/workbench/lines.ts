import type { Edit, Range } from '../index.js';

const LINE = /[^\r\n]*(?:\r\n?|\n|$)/g;

/** As the language server protocol counts: from 0, in UTF-16 units. */
interface Position {
  line: number;
  character: number;
}

/** As compilers count: from 1, and a column is one Unicode character, whatever its width. */
export interface Place {
  line: number;
  column: number;
}

/**
 * Converts between offsets and lines. It holds the text line by line, because vscode-languageserver-textdocument copies
 * all of it at each edit, which costs more than the engine's work.
 */
export class Lines {
  /** Each line has its ending, except the last. */
  private lines: string[];
  /** The offsets of the first lines. The rest are worked out when they are asked for. */
  private readonly starts = [0];
  private lastPlace: (Place & { offset: number }) | undefined;

  constructor(text: string) {
    this.lines = linesOf(text);
  }

  get text(): string {
    return this.lines.join('');
  }

  get count(): number {
    return this.lines.length;
  }

  get length(): number {
    return this.offsetAt({ line: this.lines.length, character: 0 });
  }

  /** The text of a line, counted from 0, without its ending. */
  line(line: number): string {
    const text = this.lines[line] ?? '';
    return line < this.lines.length - 1 ? text.slice(0, text.endsWith('\r\n') ? -2 : -1) : text;
  }

  edit({ from, to, insert }: Edit): void {
    // The line before is split again too, since a line feed may join its carriage return.
    const [first, last] = [Math.max(this.lineAt(from) - 1, 0), this.lineAt(to)];
    const start = this.startOf(first);
    const old = this.lines.slice(first, last + 1).join('');
    const made = linesOf(old.slice(0, from - start) + insert + old.slice(to - start));
    if (last < this.lines.length - 1) made.pop();
    if (made.length === last + 1 - first) for (const [index, line] of made.entries()) this.lines[first + index] = line;
    else this.lines = this.lines.slice(0, first).concat(made, this.lines.slice(last + 1));
    this.starts.length = first + 1;
    this.lastPlace = undefined;
  }

  /** A position past the end of its line, or of the text, is at that end. */
  offsetAt({ line, character }: Position): number {
    const own = Math.max(Math.min(line, this.lines.length - 1), 0);
    return this.startOf(own) + Math.min(line > own ? Infinity : Math.max(character, 0), this.line(own).length);
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, character: Math.min(offset - this.startOf(line), this.line(line).length) };
  }

  /** Counts on from the last answer, so that rising offsets in one long line cost one pass over it. */
  placeOf(offset: number): Place {
    const index = this.lineAt(offset);
    const [line, start, last] = [index + 1, this.startOf(index), this.lastPlace];
    let { column, offset: known } = last?.line === line && last.offset <= offset ? last : { column: 1, offset: start };
    for (const _ of this.lines[index]?.slice(known - start, offset - start) ?? '') column++;
    this.lastPlace = { line, column, offset };
    return { line, column };
  }

  offsets({ start, end }: Record<'start' | 'end', Position>): Range {
    const [one, other] = [this.offsetAt(start), this.offsetAt(end)];
    return { from: Math.min(one, other), to: Math.max(one, other) };
  }

  range({ from, to }: Range): Record<'start' | 'end', Position> {
    return { start: this.positionAt(from), end: this.positionAt(to) };
  }

  /** Visits the columns that a range covers in each line, from line `first` to the one before `after`. */
  forEachPart(
    range: Range,
    first: number,
    after: number,
    visit: (line: number, from: number, to: number) => void,
  ): void {
    const { start, end } = this.range(range);
    for (let line = Math.max(start.line, first); line <= end.line && line < after; line++) {
      const from = line === start.line ? start.character : 0;
      const to = line === end.line ? end.character : this.line(line).length;
      if (from < to) visit(line, from, to);
    }
  }

  startOf(line: number): number {
    const { lines, starts } = this;
    for (let known = starts.length - 1; known < line; known++)
      starts.push((starts[known] ?? 0) + (lines[known]?.length ?? 0));
    return starts[line] ?? 0;
  }

  private lineAt(offset: number): number {
    const { lines, starts } = this;
    while (starts.length < lines.length && this.startOf(starts.length - 1) <= offset) this.startOf(starts.length);
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function linesOf(text: string): string[] {
  const lines = text.match(LINE) ?? [''];
  // After a last line with text in it, the pattern also matches nothing.
  return /[^\r\n]/.test(text.slice(-1)) ? lines.slice(0, -1) : lines;
}

/**
 * Only a line feed ends a comment, so a file whose lines end in lone carriage returns would be all comment. In any other
 * file they are data, and stay. No offset changes.
 */
export function withLineFeeds(source: string): string {
  const lone = /\r(?!\n)/g;
  const count = source.match(lone)?.length ?? 0;
  return count > 0 && count >= (source.match(/\n/g)?.length ?? 0) ? source.replace(lone, '\n') : source;
}
