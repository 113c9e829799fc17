import type { Driver, Failure, Parse } from '../driver.js';
import { type ChunkedGrammar, Chunker } from '../machine/chunker.js';
import { Chunks } from '../machine/chunks.js';
import { OVER_BUDGET, TOO_DEEP } from '../machine/machine.js';
import { Probing } from '../machine/probing.js';
import { LONGEST_WORD } from '../machine/words.js';
import { type Expression, partsOf } from '../rule-table.js';
import type { Span } from '../tree.js';
import { ChunkedParse } from './chunked-parse.js';

interface Run {
  end: number;
  probing: Probing | undefined;
  chunker: Chunker;
}

/** Matches long texts. It skips the chunks that are known, and adds to them. */
export class LongDriver {
  private readonly grammar: ChunkedGrammar;

  constructor(readonly driver: Driver) {
    const { matcher } = driver;
    const longestText = (part: Expression): number =>
      part.op === 'text' ? part.text.length : Math.max(0, ...partsOf(part).map(longestText));
    const longest = matcher.grammar.table.rules.reduce(
      (most, { body }) => Math.max(most, longestText(body)),
      LONGEST_WORD,
    );
    this.grammar = {
      margin: longest + 2,
      takeSpacesReach: () => matcher.takeSpacesReach(),
      // Chunks outlive the text that they were matched in, and must not keep it.
      source: { text: '', start: 0, shapes: matcher.shapes },
    };
  }

  match(text: string, chunks: Chunks): { parse: ChunkedParse } | Failure {
    const { end } = this.run(text, 'tree', chunks);
    if (end >= 0) return { parse: this.parseOf(text, this.driver.matched('')) };
    const { furthest, at } = this.driver.matcher.machine;
    return end === TOO_DEEP ? { stop: at - 1, tooDeep: { from: at - 1, to: at } } : { stop: furthest };
  }

  /** The tree of the text up to `stop`, as a probe gives it. */
  unfinished(text: string, stop: number, chunks: Chunks): ChunkedParse {
    const { end, probing } = this.run(text.slice(0, stop), 'probe', chunks);
    return this.parseOf(text, this.driver.probeOf('', end, probing));
  }

  /** The spans, those of items among them, that have closed when a match first gets to `at`. */
  spansBefore(text: string, at: number, chunks: Chunks): readonly Span[] {
    return this.run(text, 'tree', chunks, at).chunker.arrival ?? [];
  }

  private parseOf(text: string, { tree, spans }: Parse): ChunkedParse {
    return new ChunkedParse(tree, spans, { ...this.grammar.source, text });
  }

  private run(text: string, goal: 'tree' | 'probe', chunks: Chunks, until?: number): Run {
    const { machine, starts } = this.driver.matcher;
    const { source } = this.grammar;
    const run = (memoizesAll: boolean, known = chunks): Run => {
      const probing = goal === 'probe' ? new Probing(source) : undefined;
      const chunker = new Chunker(machine, this.grammar, known, text.length, until);
      const task = { source, memoizesAll, probing, resume: undefined, chunker };
      const end = machine.run(starts[memoizesAll ? 1 : 0], text, 0, task);
      return chunker.mustRestart && !chunker.arrival ? run(memoizesAll, new Chunks()) : { end, probing, chunker };
    };
    // Memos can change which unfinished tree a probe gives, and which chunks are known must not.
    const plain = goal === 'tree' && run(false);
    return plain && (plain.end !== OVER_BUDGET || plain.chunker.arrival) ? plain : run(true);
  }
}
