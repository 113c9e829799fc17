import { expectedOf } from './expected.js';
import { classAt } from './machine/classes.js';
import type { Matcher } from './machine/matcher.js';
import { NEVER } from './machine/outcomes.js';
import { FAIL, type Test } from './machine/terminals.js';
import { memoize, once } from './memoize.js';
import { type Quotes, quotesOf } from './quotes.js';
import { choicesIn, type Expression, indexOfRule, partsOf, reachableFrom, ruleAt, type Syntax } from './rule-table.js';
import type { Range } from './tree.js';
import type { Token, Vocabulary } from './vocabulary.js';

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

const WORD_START = /^[_a-zA-Z\u0080-\uffff]/;
/** As `$total` and `--flag` are. */
const NAME_WITH_SIGIL = /^[^\w\s]{1,2}\p{L}(\S*[\p{L}\p{N}_])?$/u;
const QUOTE = /^['"`“‘]/;
const LONGEST_LINE = 1000;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;
const ANY_WORD_OR_CHARACTER = /[\p{L}\p{N}_]+|./suy;
/** Words with the symbols that a keyword may have in front and between them. */
const JOINED_WORDS = /[^\p{L}\p{N}\s]{0,2}[\p{L}\p{N}_]+(?:[-:.][\p{L}\p{N}_]+)*/uy;
/** A token that takes one of these runs over what, in other places, is several tokens. */
const SEVERAL_TOKENS = ['\x7f', 'a\x7f', 'a,a', 'a(a', 'a a'];

/** Reads tokens, comments and the ends of statements with the grammar's own lexical rules. */
export class Lexer {
  private readonly vocabulary: Vocabulary;
  private readonly scannerOf = memoize((name: string) => this.vocabulary.scanner(this.application(name)));
  private readonly tokensByClass: Test[][] = [];

  constructor(
    private readonly syntax: Syntax,
    private readonly matcher: Matcher,
    private readonly startRule: number,
  ) {
    this.vocabulary = matcher.grammar.vocabulary;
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
    const to = endOf(ANY_WORD_OR_CHARACTER, text, from);
    return lexemeOf(text, from, to, WORD_START.test(text.charAt(from)) ? 'word' : 'unknown');
  }

  /** The lexeme for text that is known to be one token. */
  tokenAt(text: string, from: number, to: number): Lexeme {
    return this.lexemeIn(this.quotesAt(text, from), text, from, to);
  }

  private lexemeIn(quotes: Quotes | undefined, text: string, from: number, to: number): Lexeme {
    const isQuoted =
      quotes && text.lastIndexOf(quotes.closer, to - quotes.closer.length) >= from + quotes.opener.length;
    const lexeme = lexemeOf(text, from, to, isQuoted ? 'quoted' : undefined);
    if (lexeme.kind === 'value' && !this.syntax.token && NAME_WITH_SIGIL.test(lexeme.text)) lexeme.kind = 'word';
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

  /** Whether `token` is a kind of name, and typing on could make `text` one. */
  begins(token: Token, text: string): boolean {
    if (token.accepts(`${text}a`)) return true;
    const example = token.example() ?? '';
    if (!/^\P{N}*\p{L}/u.test(example)) return false;
    return example.startsWith(text) || this.reachOf(token, text) >= text.length;
  }

  /** How much of `text` is read in trying to match `token`. */
  reachOf(token: Token, text: string): number {
    return token.accepts(text) ? text.length : this.matcher.reach;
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

  /** Whether the token `rule` has only a few spellings, and if so whether all are keywords. */
  readonly fixedKind = memoize((rule: string): 'keyword' | 'symbol' | false => {
    const [token] = this.named().get(rule) ?? [];
    const spellings = token ? this.vocabulary.spellings(token) : [];
    return spellings.length > 0 && (spellings.every(({ isKeyword }) => isKeyword) ? 'keyword' : 'symbol');
  });

  /** Whether the token `rule` can be a bare name, so that in quotes it is likely a name too. */
  readonly takesNames = memoize((rule: string) => this.accepts(rule, 'name'));

  /** Whether the token `rule` is free text, which can hold several words with no quotes. */
  readonly takesText = memoize((rule: string) => this.accepts(rule, 'a a'));

  /** Whether the token `rule` takes nearly any character, as `(~space any)+` does. */
  readonly isGreedy = memoize((rule: string) => SEVERAL_TOKENS.some((text) => this.accepts(rule, text)));

  /** Whether `text` is a whole token of the kind `rule`. */
  accepts(rule: string, text: string): boolean {
    return (this.named().get(rule) ?? []).some((token) => this.vocabulary.accepts(token, text));
  }

  /** Whether `word` is one of the grammar's keywords, in a case that the keyword allows. */
  isKeyword(word: string): boolean {
    return this.keywords().exact.has(word) || this.keywords().anyCase.has(word.toLowerCase());
  }

  private readonly keywords = once(() => {
    const all = this.tokens().flatMap((token) => this.vocabulary.keywords(token));
    const anyCase = new Set(all.filter(({ ignoreCase }) => ignoreCase).map(({ lowerCase }) => lowerCase));
    const joined = all.flatMap(({ lowerCase }) => (/^\S*[^\p{L}\p{N}_ ]\p{L}\S*$/u.test(lowerCase) ? lowerCase : []));
    return { anyCase, exact: new Set(all.map(({ text }) => text)), joints: new Set(joined.flatMap(jointsOf)) };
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
    if (this.syntax.token) return this.scan(this.syntax.token, text, at);
    const first = classAt(text, at);
    const { outcomes, vocabulary } = this.matcher.grammar;
    this.tokensByClass[first] ??= this.distinctTokens()
      .filter((token) => outcomes.ofCharacter(token, first) !== NEVER)
      .map((token) => vocabulary.scanner(token));
    let end = this.tokensByClass[first].reduce((longest, scanner) => Math.max(longest, scanner(text, at)), FAIL);
    // A token of a phrase may end in spaces, as `": "` does.
    if (end > at + 1) end = at + (text.slice(at, end).trimEnd().length || end - at);

    // A misspelt word is one lexeme, though a keyword may match its start.
    const { joints } = this.keywords();
    const joined = joints.size > 0 ? text.slice(at, endOf(JOINED_WORDS, text, at)) : '';
    if (jointsOf(joined.toLowerCase()).some((joint) => joints.has(joint))) return Math.max(end, at + joined.length);
    const splitsWord =
      end > at && /^\p{L}[\p{L}\p{N}_]/u.test(text.slice(end - 1, end + 1)) && !/\d/.test(text.charAt(at));
    return splitsWord ? endOf(ANY_WORD_OR_CHARACTER, text, end) : end;
  }

  /**
   * The tokens that can be recognised without knowing what is expected. A greedy one, such as `(~space any)+`, would
   * swallow its neighbours everywhere, and so is left out unless it is the grammar's only kind of name.
   */
  private readonly distinctTokens = once(() => {
    const { vocabulary } = this;
    const isGreedy = (token: Expression) => SEVERAL_TOKENS.some((text) => vocabulary.accepts(token, text));
    const greedy = this.tokens().filter(isGreedy);
    const all = new Set([...this.tokens(), ...choicesIn(this.syntax.grammar, greedy)]);
    const narrow = [...all].filter((token) => !isGreedy(token));
    if (narrow.some((token) => vocabulary.accepts(token, 'name'))) return narrow;
    return [...narrow, ...greedy.filter((token) => !vocabulary.accepts(token, 'a a'))];
  });

  private readonly tokens = once(() => [...this.named().values()].flat());

  /** By name, each token that a statement can have. Uses of a rule with parameters share a name, and so do some runs. */
  private readonly named = once(() => {
    const { table, vocabulary } = this.matcher.grammar;
    const reached = new Set<Expression>([{ op: 'apply', rule: this.startRule }]);
    const byName = new Map<string, Expression[]>();
    for (const expression of reached) {
      if (vocabulary.isToken(expression)) {
        const name = vocabulary.nameOf(expression);
        const known = byName.get(name) ?? [];
        if (!known.some((other) => isSame(other, expression))) byName.set(name, [...known, expression]);
      } else if (expression.op === 'apply') reached.add(ruleAt(table, expression.rule).body);
      for (const part of partsOf(expression)) reached.add(part);
    }
    return byName;
  });
}

function isSame(one: Expression, other: Expression): boolean {
  return one.op === 'apply'
    ? other.op === 'apply' && one.rule === other.rule
    : one.op === 'text' && other.op === 'text';
}

/** The two ends of a keyword that has symbols in it, such as `auth:` and `:basic`. One slip leaves one of them whole. */
function jointsOf(word: string): string[] {
  return [/^[\p{L}\p{N}_]*[^\p{L}\p{N}_]+/u, /[^\p{L}\p{N}_][\p{L}\p{N}_]+$/u].flatMap((end) => end.exec(word) ?? []);
}

function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

export function lexemeOf(source: string, from: number, to: number, kind?: Lexeme['kind']): Lexeme {
  const text = source.slice(from, to);
  return { from, to, kind: kind ?? kindOf(text), text };
}

function kindOf(text: string): Lexeme['kind'] {
  if (WORD_START.test(text)) return text.endsWith("'") || text.endsWith('"') ? 'value' : 'word';
  return WORD_CHARACTER.test(text) ? 'value' : 'symbol';
}
