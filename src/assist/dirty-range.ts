import type { Splice } from './segments.js';

/** The indexes of the segments that some work is still to be done on. It is empty while `from` is infinite. */
export class DirtyRange {
  from = Infinity;
  to = 0;

  add(from: number, to: number): void {
    // Work that had gone past `to` is unfinished at least as far as it got.
    this.to = this.from === Infinity ? to : Math.max(this.to, this.from + 1, to);
    this.from = Math.min(this.from, from);
  }

  follow({ first, removed, added }: Splice): void {
    const moved = (index: number) => (index > first ? Math.max(index + added - removed.length, first) : index);
    [this.from, this.to] = [moved(this.from), moved(this.to)];
    this.add(first, first + added);
  }

  /** Goes on to the index after `from`, or past the end of the range, to `otherwise`. */
  advance(otherwise = Infinity): void {
    this.from = this.from + 1 < this.to ? this.from + 1 : otherwise;
  }
}
