import { type Corrections, type SyntaxFinding, spansAsTyped } from '../corrections.js';
import type { Draft } from '../draft.js';
import { endingOf } from '../layout/lines.js';
import type { Chunks } from '../machine/chunks.js';
import { once } from '../memoize.js';
import { type Range, type Span, type TreeNode, touches } from '../tree.js';
import { abridgedStart, cutAfter } from './abridge.js';
import type { ChunkedParse } from './chunked-parse.js';
import type { LongDriver } from './driver.js';
import { type TextWord, wordsOutside } from './words.js';

const FAR = 1000;

/** The result for a long text. Reading all of its `tree` or `spans` takes time in proportion to the text. */
export class LongResult {
  readonly long = this;
  readonly draft: Draft;
  readonly errors: SyntaxFinding[];
  readonly stops: number[];
  readonly sound: boolean;
  readonly end: number | undefined;
  readonly parse: () => ChunkedParse;
  private readonly allSpans = once(() => spansAsTyped(this.parse().spansAround(), this.draft));

  /** `outcome` is the parse of the whole draft, or else the offset in it at which parsing ended. */
  constructor(
    private readonly driver: LongDriver,
    { draft, errors, stops, sound }: Pick<Corrections, 'draft' | 'errors' | 'stops' | 'sound'>,
    private readonly chunks: Chunks,
    outcome: ChunkedParse | number,
  ) {
    [this.draft, this.errors, this.stops, this.sound] = [draft, errors, stops, sound];
    this.end = typeof outcome === 'number' ? outcome : undefined;
    this.parse = once(() => (typeof outcome === 'number' ? driver.unfinished(draft.text, outcome, chunks) : outcome));
  }

  get tree(): TreeNode {
    return this.parse().tree;
  }

  get spans(): Span[] {
    return this.allSpans();
  }

  /** The spans that touch a range of the text as typed. */
  spansAround({ from, to }: Range): Span[] {
    const { draft } = this;
    const drafted = { from: draft.fromTyped(Math.max(from, 0)), to: draft.fromTyped(to, 'after') };
    return spansAsTyped(this.parse().spansAround(drafted), draft).filter(
      (span) => touches(span, from) || touches({ from, to }, span.from),
    );
  }

  /** A short text that reads like the `typed` one near `at`, and what its offsets there are short by. */
  abridgedAt(typed: string, at: number): { text: string; shift: number } {
    const { draft } = this;
    const { start, end } = this.abridgedTo(Math.min(draft.fromTyped(at), this.end ?? Infinity));
    const typedEnd = end === 0 ? 0 : draft.toTyped({ from: end - 1, to: end }).to;
    const from = Math.max(typedEnd, this.unparsedLineAt(at) ?? 0);
    return { text: start + typed.slice(from, cutAfter(typed, at)), shift: from - start.length };
  }

  words(typed: Range, initial: string, splits: boolean): TextWord[] {
    return wordsOutside(this.driver.driver.lexer, this.draft, this.parse(), typed, initial, splits);
  }

  /** The start of the line that `at` is in, if parsing ended far before it. All offsets are of the text as typed. */
  unparsedLineAt(at: number): number | undefined {
    const { draft, end = Infinity } = this;
    const drafted = draft.fromTyped(at);
    if (drafted < end + FAR) return undefined;
    return at - (/.*$/.exec(draft.text.slice(drafted - FAR, drafted))?.[0].length ?? 0);
  }

  /** The result for the draft up to where parsing ended, with made-up text that finishes it. */
  finished(): LongResult | undefined {
    const { driver, draft, end } = this;
    if (end === undefined) return this;
    const before = this.abridgedTo(end);
    const insert = endingOf(driver.driver, before.start + draft.text.slice(before.end, end));
    if (insert === undefined) return undefined;
    const edits = [{ from: end, to: draft.text.length, insert, guessed: true }];
    const [whole, chunks] = [draft.edited(edits), this.chunks.tried(edits)];
    const { parse } = driver.match(whole.text, chunks);
    return parse && new LongResult(driver, { ...this, draft: whole }, chunks, parse);
  }

  private abridgedTo(at: number) {
    return abridgedStart(this.driver, this.draft.text, at, this.chunks);
  }
}
