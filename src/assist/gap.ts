import type { Probe } from '../driver/driver.js';
import type { Lexeme, Lexer } from '../driver/lexer.js';
import { standIn } from '../driver/stop.js';
import { type Range, tokensBefore } from '../driver/tree.js';
import { walk } from '../driver/walk.js';
import type { Gap, ParsedStatement } from './definition.js';
import type { Statement } from './statement.js';

/** The text that a completion replaces. */
interface Word extends Range {
  typed: string;
  quote?: string;
}

/** The gap at a cursor: the word there, and what the grammar expects in its place. */
export class OpenGap implements Gap<unknown> {
  readonly hintModes: string[];
  readonly typed: string;
  readonly quote: string | undefined;
  readonly mode: string;
  private filled: { statement: ParsedStatement; at: number } | undefined;

  private constructor(
    readonly source: Statement,
    readonly word: Word,
    readonly probe: Probe,
    private readonly findWorld: () => unknown,
  ) {
    const pending = new Set<string>();
    for (const { hintModes } of probe.expected) for (const hintMode of hintModes) pending.add(hintMode);
    this.hintModes = [...pending];
    this.typed = word.typed;
    this.quote = word.quote;
    this.mode = source.mode.name;
  }

  /** There is no gap in a comment, nor in or against a value such as a number. */
  static at(statement: Statement, cursor: number, findWorld: () => unknown): OpenGap | undefined {
    const begun = begunKeyword(statement, cursor);
    const word = begun ?? wordAt(statement, cursor);
    return word && new OpenGap(statement, word, probeAt(statement, word.from), findWorld);
  }

  get form(): string | undefined {
    return this.source.form;
  }

  get world(): unknown {
    return this.findWorld();
  }

  get next(): Lexeme | undefined {
    return this.source.mode.driver.lexer.next(this.source.text, this.word.to);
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

  private withStandIn(): { statement: ParsedStatement; at: number } {
    if (!this.filled) {
      const { source, word } = this;
      const { driver, help } = source.mode;
      const name = standIn(this.probe.expected);
      const filled = `${source.text.slice(0, word.from)}${name} ${source.text.slice(word.to)}`;
      const walked = name === undefined ? source.walk : walk(driver, filled, help);
      this.filled = { statement: source.parsed(walked), at: walked.draft.fromTyped(word.from, 'after') };
    }
    return this.filled;
  }
}

/** Probes the text before `offset`. If it has errors it is repaired by itself, since a repair could swallow the gap. */
function probeAt(
  {
    mode: { driver, help },
    text,
    walk: {
      stops: [first],
    },
  }: Statement,
  offset: number,
): Probe {
  if (first?.at === offset) return first.probe;
  const before = text.slice(0, offset);
  if (!first || first.at > offset) return driver.probe(before);
  const { draft } = walk(driver, before, help);
  return driver.probe(draft.text.slice(0, draft.fromTyped(offset)));
}

const LONGEST_KEYWORD = 32;

/** The start of a keyword that is not one word, such as `1:` of `1:n`. */
function begunKeyword(statement: Statement, cursor: number): Word | undefined {
  for (const { at: from } of statement.walk.stops) {
    const typed = cursor - from <= LONGEST_KEYWORD ? statement.text.slice(from, cursor).toLowerCase() : '';
    if (/^\p{L}*$|\s/u.test(typed)) continue;
    const spellings = probeAt(statement, from).expected.flatMap(({ token }) => token.spellings);
    if (spellings.some(({ text, isKeyword }) => isKeyword && text.startsWith(typed)))
      return { from, to: cursor, typed };
  }
  return undefined;
}

function wordAt(statement: Statement, cursor: number): Word | undefined {
  const { text, mode, walk } = statement;
  const { lexer } = mode.driver;
  const [known] = walk.draft.isAsTyped ? tokensBefore(walk.tree, cursor) : [];
  let last: Lexeme | undefined;
  for (const lexeme of lexer.lexemes(text, known?.from)) {
    if (lexeme.from >= cursor) break;
    last = lexeme;
  }

  const empty = { from: cursor, to: cursor, typed: '' };
  if (!last || last.to < cursor) return isInComment(lexer, text, last?.to ?? 0, cursor) ? undefined : empty;
  const { from, to, kind } = last;
  if (kind === 'word' || (kind === 'value' && lexer.isKeyword(last.text)))
    return { from, to, typed: text.slice(from, cursor) };
  if (kind === 'symbol') return to === cursor ? empty : undefined;
  if (kind !== 'unclosed' && (kind !== 'quoted' || to === cursor)) return undefined;
  // A quote that closes on a later line, against a word, or never, is one that is still being typed.
  const closesHere = kind === 'quoted' && !/[\r\n]|[\p{L}\p{N}]$/u.test(text.slice(cursor, to) + text.charAt(to));
  return { from, to: closesHere ? to : cursor, typed: text.slice(from + 1, cursor), quote: text.charAt(from) };
}

function isInComment(lexer: Lexer, text: string, spaceStart: number, cursor: number): boolean {
  for (const { from, to } of lexer.comments(text, spaceStart)) {
    if (cursor <= from) break;
    const runsOn = () => lexer.scan('space', `${text.slice(from, to)}x`, 0) > to - from;
    if (cursor < to || (cursor === to && runsOn())) return true;
  }
  return false;
}
