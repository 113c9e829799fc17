import type { Probe } from '../driver/driver.js';
import type { Lexeme } from '../driver/lexer.js';
import { standIn } from '../driver/stop.js';
import { walk } from '../driver/walk.js';
import type { Gap, ParsedStatement } from './definition.js';
import { type Lead, leadOf } from './lead.js';
import type { LiveMode } from './mode.js';
import { formAt, parsedOf, shifted } from './statement.js';
import { type Word, wordAt } from './word.js';

/** In a longer statement, walking it once for each keyword would take too long. */
const LONGEST_TRIAL = 2000;

/** The gap at a cursor: what the grammar expects in place of the word there. All but `word` is blind to that word. */
export class OpenGap implements Gap<unknown> {
  readonly hintModes: string[] = [];
  readonly mode: string;
  readonly form: string | undefined;
  readonly probe: Probe;
  /** In offsets of `after`. */
  private readonly following: Lexeme | undefined;
  /** The document offset of its segment. */
  start = 0;
  private filled: { statement: ParsedStatement; at: number } | undefined;
  private readonly leftOver = new Map<string, number>();

  constructor(
    readonly lead: Lead,
    public word: Word,
    /** The segment's text after the word. */
    readonly after: string,
    readonly world: unknown,
  ) {
    const { probe, mode, own } = lead;
    for (const { hintModes } of probe.expected)
      for (const hintMode of hintModes) if (!this.hintModes.includes(hintMode)) this.hintModes.push(hintMode);
    this.mode = mode.name;
    this.form = formAt(mode, probe.spans, own.length)?.name;
    this.probe = probe;
    this.following = mode.driver.lexer.next(after, 0);
  }

  get typed(): string {
    return this.word.typed;
  }

  get quote(): string | undefined {
    return this.word.quote;
  }

  get next(): Lexeme | undefined {
    return this.following && shifted(this.following, this.word.to - this.lead.offset);
  }

  get statement(): ParsedStatement {
    return this.withStandIn().statement;
  }

  get at(): number {
    return this.withStandIn().at;
  }

  /** The pending hint mode that says most: the outermost, of a required part if there is one. */
  get hintMode(): string | undefined {
    return this.probe.required.find(({ hintModes }) => hintModes.length > 0)?.hintModes[0] ?? this.hintModes[0];
  }

  /** Whether the statement is whole, or walks further than it does now, with a phrase in the gap. */
  fits(phrase: string): boolean {
    const { following: next, lead, after } = this;
    if (!next || lead.stops.length > 0 || lead.own.length + after.length > LONGEST_TRIAL) return false;
    const left = this.leftOverWith(phrase);
    return left < 0 || (left < after.length - next.to && left < this.leftOverWith(''));
  }

  private leftOverWith(phrase: string): number {
    let left = this.leftOver.get(phrase);
    if (left === undefined) {
      const trial = `${this.lead.own}${phrase} ${this.after}`;
      left = trial.length - this.lead.mode.driver.trial(trial, this.probe);
      this.leftOver.set(phrase, left);
    }
    return left;
  }

  private withStandIn(): { statement: ParsedStatement; at: number } {
    if (!this.filled) {
      const { mode, own, offset, stops, probe } = this.lead;
      const filled = `${own}${standIn(probe.expected) ?? ''} ${this.after}`;
      const walked = walk(mode.driver, filled, mode.help, stops.length === 0 ? probe : undefined);
      const statement = parsedOf(mode, walked, () => this.start + offset);
      this.filled = { statement, at: walked.draft.fromTyped(own.length, 'after') };
    }
    return this.filled;
  }
}

/** Finds the gap at a cursor. While a word is typed, the text on both sides stays the same, and so does its gap. */
export class Gaps {
  private leads: Lead[] = [];
  private last: OpenGap | undefined;

  constructor(private readonly mode: LiveMode) {}

  /** `text` is a segment's, without its terminator. `worldAt` gives the world of the statement at an offset in it. */
  at(text: string, cursor: number, start: number, worldAt: (offset: number) => unknown): OpenGap | undefined {
    const leadTo = (offset: number) => this.leadOf(text.slice(0, offset));
    const word = wordAt(text, cursor, leadTo, this.last?.lead);
    if (!word) return undefined;
    const lead = leadTo(word.from);
    const after = text.slice(word.to);
    const world = worldAt(lead.offset);
    const { last } = this;
    const isSame = last?.lead === lead && last.after === after && last.world === world;
    this.last = isSame ? last : new OpenGap(lead, word, after, world);
    this.last.word = word;
    this.last.start = start;
    return this.last;
  }

  /** Inside quotes two are in use: one up to the quote, and one up to the last word in it. */
  private leadOf(text: string): Lead {
    const [latest, other] = this.leads;
    if (latest?.text === text) return latest;
    const lead = other?.text === text ? other : leadOf(this.mode, text);
    this.leads = latest ? [lead, latest] : [lead];
    return lead;
  }
}
