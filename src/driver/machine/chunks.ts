import { type Edit, growthOf } from '../tree.js';
import type { Trees } from './forest.js';

/** What a match of some text depended on and reached. */
export interface Extent {
  /** No text from here on was read. */
  reach: number;
  /** The last offset at which a token was looked for. */
  furthest: number;
  /** The most levels of nesting that it opened, of all kinds together. */
  nesting: number;
  /** The last offset at which a rule with tangled left recursion was tried, or a negative number. */
  tangle: number;
}

/**
 * Items of one list that stand side by side, and all that matching them gave. A parsing expression sees nothing before
 * its start, so this holds wherever the same text comes again. Its extent counts from its own start.
 */
export interface Chunk extends Extent {
  list: string;
  length: number;
  /** They may hold other chunks. Their offsets are those of the text in which the chunk started at `origin`. */
  trees: Trees;
  origin: number;
}

/** The chunks that are known in one text, in order of their starts. Longer ones hold shorter ones. */
export class Chunks {
  private readonly starts: number[] = [];
  private readonly chunks: Chunk[] = [];
  /** For a text that is only being tried: the real one, which gains each chunk that the edits have no part in. */
  private source: { chunks: Chunks; edits: readonly Edit[] } | undefined = undefined;

  /** Those of the text after `edits`, which are in order. */
  edited(edits: readonly Edit[]): Chunks {
    const after = new Chunks();
    let [next, shift] = [0, 0];
    for (let index = 0; index < this.chunks.length; index++) {
      const [start, chunk] = [this.starts[index] as number, this.chunks[index] as Chunk];
      let edit = edits[next];
      for (; edit && edit.to <= start; edit = edits[++next]) shift += growthOf(edit);
      if (edit && edit.from < start + chunk.reach) continue;
      after.starts.push(start + shift);
      after.chunks.push(chunk);
    }
    return after;
  }

  /** Like `edited`, for edits that are not the user's. */
  tried(edits: readonly Edit[]): Chunks {
    const after = this.edited(edits);
    after.source = { chunks: this, edits };
    return after;
  }

  /** The longest chunk of `list` at `start` whose extent is within these limits. */
  find(start: number, list: string, reach: number, nesting: number): Chunk | undefined {
    let longest: Chunk | undefined;
    for (let index = this.indexOf(start); this.starts[index] === start; index++) {
      const chunk = this.chunks[index] as Chunk;
      if (
        chunk.list === list &&
        chunk.reach <= reach &&
        chunk.nesting <= nesting &&
        chunk.length > (longest?.length ?? 0)
      )
        longest = chunk;
    }
    return longest;
  }

  add(start: number, chunk: Chunk): void {
    if (this.find(start, chunk.list, chunk.reach, chunk.nesting)?.length === chunk.length) return;
    const index = this.indexOf(start);
    this.starts.splice(index, 0, start);
    this.chunks.splice(index, 0, chunk);

    let before = start;
    for (const edit of this.source?.edits ?? []) {
      if (before + chunk.reach <= edit.from) break;
      if (before < edit.from + edit.insert.length) return;
      before -= growthOf(edit);
    }
    this.source?.chunks.add(before, chunk);
  }

  /** The index of the first chunk that starts at or after `start`. */
  private indexOf(start: number): number {
    const { starts } = this;
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) < start) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
