import type { Range } from '../index.js';

/** Lines and columns count from 1. A column is one Unicode character, whatever its width. */
export interface Position {
  line: number;
  column: number;
}

/** Converts between offsets and positions. */
export class Lines {
  private readonly ranges: Range[] = [];
  private last = { offset: 0, line: 1, column: 1 };

  constructor(readonly text: string) {
    let from = 0;
    for (const { 0: ending, index } of text.matchAll(/\r\n?|\n/g)) {
      this.ranges.push({ from, to: index });
      from = index + ending.length;
    }
    this.ranges.push({ from, to: text.length });
  }

  get count(): number {
    return this.ranges.length;
  }

  /** A line without its ending. */
  range(line: number): Range | undefined {
    return this.ranges[line - 1];
  }

  /** Counts on from the last answer, so that offsets in rising order cost one pass over the text. */
  position(offset: number): Position {
    let { line, column, offset: known } = offset < this.last.offset ? { offset: 0, line: 1, column: 1 } : this.last;
    for (let next = this.ranges[line]; next && next.from <= offset; next = this.ranges[++line])
      [known, column] = [next.from, 1];
    for (const _ of this.text.slice(known, offset)) column++;
    this.last = { offset, line, column };
    return { line, column };
  }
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
