import { applyEdits } from '../driver/draft.js';
import type { Probe } from '../driver/driver.js';
import type { Lexeme } from '../driver/lexer.js';
import type { Reuse } from '../driver/long/recovery.js';
import type { LongResult } from '../driver/long/result.js';
import { memoize, once } from '../driver/memoize.js';
import { parseWithRecovery } from '../driver/recovery.js';
import { placeholderFor } from '../driver/stop.js';
import { type Range, replacing } from '../driver/tree.js';
import type { Gap, ParsedStatement } from './definition.js';
import type { ModeParser } from './mode.js';
import { type Prefix, prefixOf } from './prefix.js';
import { formAt, parsedOf, shifted } from './statement.js';
import { type Word, wordAt } from './word.js';

/** In a longer statement, parsing it once for each keyword would take too long. */
const LONGEST_TRIAL = 2000;

/** A long text with no terminator. Its gaps are found in an abridged one. */
interface LongText {
  text: string;
  result: LongResult;
  reuse: Reuse;
}

/** The gap at a cursor: what the grammar expects in place of the word there, whatever that word is. */
export class CursorGap implements Gap<unknown> {
  readonly hintModes: string[] = [];
  readonly mode: string;
  readonly form: string | undefined;
  readonly probe: Probe;
  typed = '';
  quote: string | undefined = undefined;
  next: Lexeme | undefined = undefined;
  /** Where the word is in the document, and where its segment starts. */
  range: Range = { from: 0, to: 0 };
  segmentStart = 0;
  /** If set, `prefix` and `after` are abridged, and `segmentStart` is only what their offsets are short by. */
  long: LongText | undefined = undefined;
  /** An asynchronous source may read it at any later time, so it takes no other word. */
  isHeld = false;
  private lowerCase = '';
  private remembered: unknown = undefined;
  /** The token after the gap, in offsets of `after`. */
  private readonly following: Lexeme | undefined;

  constructor(
    readonly prefix: Prefix,
    /** The segment's text after the word. */
    readonly after: string,
    readonly world: unknown,
  ) {
    const { probe, mode, statementText } = prefix;
    for (const { hintModes } of probe.expected)
      for (const hintMode of hintModes) if (!this.hintModes.includes(hintMode)) this.hintModes.push(hintMode);
    this.mode = mode.name;
    this.form = formAt(mode, probe.spans, statementText.length)?.name;
    this.probe = probe;
    this.following = mode.driver.lexer.next(after, 0);
  }

  /** Takes the word as it is after the latest key. */
  withWord({ from, to, typed, quote }: Word, segmentStart: number): this {
    [this.typed, this.quote, this.segmentStart] = [typed, quote, segmentStart];
    this.lowerCase = typed.toLowerCase();
    this.range = { from: segmentStart + from, to: segmentStart + to };
    this.next = this.following && shifted(this.following, to - this.prefix.offset + (this.long ? segmentStart : 0));
    return this;
  }

  matches(label: string): boolean {
    if (this.lowerCase === '') return true;
    // The first letter rules out most labels, with no copy made.
    const first = label.charCodeAt(0);
    if (first < 0x80 && (first | 0x20) !== (this.lowerCase.charCodeAt(0) | 0x20)) return false;
    return label.toLowerCase().startsWith(this.lowerCase);
  }

  remember<Value>(make: () => Value): Value {
    this.remembered ??= make();
    return this.remembered as Value;
  }

  get statement(): ParsedStatement {
    return this.withPlaceholder().statement;
  }

  get at(): number {
    return this.withPlaceholder().at;
  }

  /** The pending hint mode that says most: the outermost, of a required part if there is one. */
  get hintMode(): string | undefined {
    return this.probe.required.find(({ hintModes }) => hintModes.length > 0)?.hintModes[0] ?? this.hintModes[0];
  }

  /** Whether the statement is whole, or parses further than it does now, with a phrase in the gap. */
  fits(phrase: string): boolean {
    const { following, prefix, after } = this;
    if (!following || prefix.stops.length > 0 || prefix.statementText.length + after.length > LONGEST_TRIAL)
      return false;
    const left = this.unparsedWith(phrase);
    return left < 0 || (left < after.length - following.to && left < this.unparsedWith(''));
  }

  private readonly unparsedWith = memoize((phrase: string) => {
    const trial = `${this.prefix.statementText}${phrase} ${this.after}`;
    return trial.length - this.prefix.mode.driver.trial(trial, this.probe);
  });

  private readonly withPlaceholder = once(() => {
    const { mode, statementText, offset, stops, probe } = this.prefix;
    const placeholder = `${placeholderFor(probe.expected) ?? ''} `;
    if (this.long) {
      const edit = replacing(this.range, placeholder);
      const result = mode.parse(applyEdits(this.long.text, [edit]), this.long.reuse.edited(edit));
      return { statement: parsedOf(mode, result, () => 0), at: result.draft.fromTyped(edit.from, 'after') };
    }
    const filled = statementText + placeholder + this.after;
    const options = { hasPlaceholder: true, ...mode.recovery };
    const result = parseWithRecovery(mode.driver, filled, options, stops.length === 0 ? probe : undefined);
    const statement = parsedOf(mode, result, () => this.segmentStart + offset);
    return { statement, at: result.draft.fromTyped(statementText.length, 'after') };
  });
}

/** Finds the gap at a cursor. While a word is typed, the text on both sides stays the same, and so does its gap. */
export class Gaps {
  private prefixes: Prefix[] = [];
  private last: CursorGap | undefined = undefined;
  /** A host asks several questions at one cursor. */
  private abridged: { result: LongResult; cursor: number; text: string; shift: number } | undefined = undefined;

  constructor(private readonly mode: ModeParser) {}

  /** `text` is a segment's, without its terminator. `worldAt` gives the world of the statement at an offset in it. */
  at(text: string, cursor: number, start: number, worldAt: (offset: number) => unknown): CursorGap | undefined {
    return this.find(text, cursor, start, worldAt, undefined);
  }

  inLong(long: LongText, cursor: number, world: unknown): CursorGap | undefined {
    const { text, result } = long;
    if (this.abridged?.result !== result || this.abridged.cursor !== cursor)
      this.abridged = { result, cursor, ...result.abridgedAt(text, cursor) };
    const { text: short, shift } = this.abridged;
    return this.find(short, cursor - shift, shift, () => world, long);
  }

  private find(
    text: string,
    cursor: number,
    start: number,
    worldAt: (offset: number) => unknown,
    long: LongText | undefined,
  ): CursorGap | undefined {
    const prefixTo = (offset: number) => this.prefixOf(text.slice(0, offset));
    const word = wordAt(text, cursor, prefixTo, this.last?.prefix);
    if (!word) return undefined;
    const prefix = prefixTo(word.from);
    const after = text.slice(word.to);
    const world = worldAt(prefix.offset);
    let gap = this.last;
    const isSame = gap?.prefix === prefix && gap.after === after && gap.world === world && !gap.isHeld;
    if (!gap || !isSame || !hasSameRest(gap, long, shifted(word, start))) gap = new CursorGap(prefix, after, world);
    gap.long = long;
    this.last = gap;
    return gap.withWord(word, start);
  }

  /** Two are cached, since a cursor inside quotes needs one up to the quote, and one up to the last word in it. */
  private prefixOf(text: string): Prefix {
    const [latest, other] = this.prefixes;
    if (latest?.text === text) return latest;
    const prefix = other?.text === text ? other : prefixOf(this.mode, text, latest);
    this.prefixes = latest ? [prefix, latest] : [prefix];
    return prefix;
  }
}

/** Whether all the text outside the word is what it was for the gap, and not only the part that abridging kept. */
function hasSameRest({ long: was, range }: CursorGap, long: LongText | undefined, word: Range): boolean {
  if (!was || !long) return was === long;
  const [old, { text }] = [was.text, long];
  return old.slice(0, range.from) === text.slice(0, word.from) && old.slice(range.to) === text.slice(word.to);
}
