import { expectedOf } from './expected.js';
import type { Matcher } from './machine/matcher.js';
import { FAIL } from './machine/terminals.js';
import { memoize, once } from './memoize.js';
import { type Quotes, quotesOf } from './quotes.js';
import { type Expression, indexOfRule, reachableFrom, type Syntax } from './rule-table.js';
import { hasWordCharacter } from './spelling.js';
import { endOfWord, TokenSet } from './token-set.js';
import type { Range } from './tree.js';
import type { Token } from './vocabulary.js';

/** A piece of text, read without regard to what the grammar expects there. */
export interface Lexeme extends Range {
  text: string;
  kind: 'word' | 'quoted' | 'unclosed' | 'symbol' | 'value' | 'unknown';
}

/** Where a statement's text stops, where its terminator does, and how far the text was read to find that out. */
export interface Extent {
  to: number;
  end: number;
  reach: number;
}

const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));

export const closerOf = (opener: string) => CLOSERS.get(opener);
export const isCloser = (text: string) => text === ')' || text === ']' || text === '}';

/** As `$total` and `--flag` are. */
const isNameWithSigil = (text: string) => /^[^\w\s]{1,2}\p{L}(\S*[\p{L}\p{N}_])?$/u.test(text);
const QUOTE = /^['"`“‘]/;
const LONGEST_LINE = 1000;

/** Reads tokens, comments and the ends of statements with the grammar's own lexical rules. */
export class Lexer extends TokenSet {
  private readonly scannerOf = memoize((name: string) => this.vocabulary.scanner(this.application(name)));

  constructor(
    private readonly syntax: Syntax,
    matcher: Matcher,
    startRule: number,
  ) {
    super(matcher, startRule);
  }

  /** Where the lexical rule `name` stops when tried at `at`, or `FAIL`. */
  scan(name: string, text: string, at: number): number {
    return this.scannerOf(name)(text, at);
  }

  skipSpaces(text: string, at: number): number {
    return this.matcher.skipSpaces(text, at);
  }

  extent(text: string, from: number): Extent {
    const { statementText, terminator } = this.syntax;
    const whole = { to: text.length, end: text.length, reach: text.length };
    if (!statementText || !terminator) return whole;
    const to = this.scan(statementText, text, this.skipSpaces(text, from));
    const { reach } = this.matcher;
    const end = to === FAIL ? FAIL : this.scan(terminator, text, to);
    return end > from ? { to, end, reach: Math.max(reach, end) } : whole;
  }

  /** Where each statement is, right or wrong. */
  *statements(text: string): Generator<Range> {
    for (let at = 0; at < text.length; ) {
      const from = this.skipSpaces(text, at);
      const { to, end } = this.extent(text, at);
      const { length } = text.slice(from, to).trimEnd();
      if (length > 0) yield { from, to: from + length };
      at = end;
    }
  }

  /** The usual way to end a statement. */
  get terminator(): string | undefined {
    return this.syntax.terminator && this.spellingOf(this.syntax.terminator);
  }

  /** The first way to write the lexical rule `name`. */
  readonly spellingOf = memoize((name: string) => this.vocabulary.spellings(this.application(name))[0]?.text);

  /** The first lexeme at or after `at`. */
  next(text: string, at: number): Lexeme | undefined {
    const from = this.skipSpaces(text, at);
    if (from >= text.length) return undefined;
    const end = this.longestToken(text, from);
    const quotes = end === from + 1 && this.hasTokenRule ? undefined : this.quotesAt(text, from);
    // An opener may be a token too, as `/` is. A real quote by itself is always one that is not closed.
    if (quotes && (end < from + quotes.opener.length || (end === from + 1 && QUOTE.test(quotes.opener)))) {
      const unclosed = this.unclosedEnd(text, from, quotes.closer);
      if (unclosed) return lexemeOf(text, from, unclosed, 'unclosed');
      // It has something in it that the grammar does not allow, such as an unknown escape.
      const [line = ''] = text.slice(from, from + LONGEST_LINE).split('\n', 1);
      const close = line.replace(/\\./g, '  ').indexOf(quotes.closer, quotes.opener.length);
      if (close > 0) return lexemeOf(text, from, from + close + quotes.closer.length, 'quoted');
    }
    if (end > from) return this.lexemeIn(quotes, text, from, end);
    const to = endOfWord(text, from);
    return lexemeOf(text, from, to, startsWord(text, from) ? 'word' : 'unknown');
  }

  /** The lexeme for text that is known to be one token. */
  tokenAt(text: string, from: number, to: number): Lexeme {
    return this.lexemeIn(this.quotesAt(text, from), text, from, to);
  }

  private lexemeIn(quotes: Quotes | undefined, text: string, from: number, to: number): Lexeme {
    const isQuoted = quotes && text.slice(from + quotes.opener.length, to).includes(quotes.closer);
    const lexeme = lexemeOf(text, from, to, isQuoted ? 'quoted' : undefined);
    if (lexeme.kind === 'value' && !this.hasTokenRule && isNameWithSigil(lexeme.text)) lexeme.kind = 'word';
    return lexeme;
  }

  /** The grammar's quotes that would open at `from`. */
  quotesAt(text: string, from: number): Quotes | undefined {
    for (const quotes of this.quotesStarting(text.charAt(from)))
      if (text.startsWith(quotes.opener, from)) return quotes;
    return undefined;
  }

  private readonly quotesStarting = memoize((character: string) => {
    const { grammar, token } = this.syntax;
    if (/\w/.test(character)) return [];
    return quotesOf(grammar, this.vocabulary, token ? [this.application(token)] : this.tokens(), character);
  });

  /** Whether the mode says what a token is, whatever is expected at its place. */
  get hasTokenRule(): boolean {
    return this.syntax.token !== undefined;
  }

  *lexemes(text: string, from = 0): Generator<Lexeme> {
    for (let next = this.next(text, from); next; next = this.next(text, next.to)) yield next;
  }

  /** The comments in the run of space that starts at `from`. */
  *comments(text: string, from: number): Generator<Range> {
    for (let at = from, to = this.scan('space', text, at); to > at; at = to, to = this.scan('space', text, at)) {
      if (text.slice(at, to).trim() !== '') yield { from: at, to };
    }
  }

  /** The tokens that the rule `name` can start with. There are none if the grammar has no such rule. */
  readonly firstTokens = memoize((name: string): Token[] => {
    const { grammar } = this.matcher;
    const isRule = grammar.table.rules.some((rule) => rule.name === name);
    return isRule ? expectedOf(grammar, this.application(name), true, []).expected.map(({ token }) => token) : [];
  });

  /** The opener and closer of a comment that starts at `from`, and would be one if the text ended with its closer. */
  unclosedComment(text: string, from: number): [opener: string, closer: string] | undefined {
    return this.commentMarks().find(
      ([opener, closer]) => text.startsWith(opener, from) && this.skipSpaces(text + closer, from) > text.length,
    );
  }

  private readonly commentMarks = once(() =>
    [...reachableFrom(this.syntax.grammar, this.application('space'))].flatMap((part): [string, string][] => {
      const [first, last] = part.op === 'sequence' ? [part.items[0], part.items.at(-1)] : [];
      return first?.op === 'text' && last?.op === 'text' && first !== last ? [[first.text, last.text]] : [];
    }),
  );

  /** Where a quote would make a token if it were closed there: at the end of the text, or else of its line. */
  private unclosedEnd(text: string, from: number, closer: string): number | undefined {
    const rest = text.slice(from);
    const closes = (open: string) => this.longestToken(open + closer, 0) === open.length + closer.length;
    const open = [rest, /^.*/.exec(rest)?.[0] ?? ''].find(closes);
    return open === undefined ? undefined : from + open.length;
  }

  private application(name: string): Expression {
    return { op: 'apply', rule: indexOfRule(this.syntax.grammar, name) };
  }

  private longestToken(text: string, at: number): number {
    return this.syntax.token ? this.scan(this.syntax.token, text, at) : this.longestMatch(text, at);
  }
}

export function lexemeOf(source: string, from: number, to: number, kind?: Lexeme['kind']): Lexeme {
  const text = source.slice(from, to);
  return { from, to, kind: kind ?? kindOf(text), text };
}

function startsWord(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= 0x80 || code === 0x5f || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}

function kindOf(text: string): Lexeme['kind'] {
  const last = text.charAt(text.length - 1);
  if (startsWord(text, 0)) return last === "'" || last === '"' ? 'value' : 'word';
  return hasWordCharacter(text) ? 'value' : 'symbol';
}
