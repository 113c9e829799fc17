import { expectedOf } from './expected.js';
import { classAt } from './machine/classes.js';
import type { Matcher } from './machine/matcher.js';
import { NEVER } from './machine/outcomes.js';
import { FAIL, type Test } from './machine/terminals.js';
import { memoize, once } from './memoize.js';
import { type Expression, indexOfRule, partsOf, reachableFrom, ruleAt, type Syntax } from './rule-table.js';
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

/** What ends the quoted text that `text` starts. */
export function closingQuote(text: string): string {
  return closerOf(text.charAt(0)) ?? text.charAt(0);
}

const WORD_START = /^[_a-zA-Z\u0080-\uffff]/;
const QUOTE = /^['"`[]/;
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;
const ANY_WORD_OR_CHARACTER = /[\p{L}\p{N}_]+|./suy;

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
    if (end > from) return lexemeOf(text, from, end);

    const unclosed = QUOTE.test(text.charAt(from)) ? this.unclosedEnd(text, from) : undefined;
    if (unclosed) return lexemeOf(text, from, unclosed, 'unclosed');
    ANY_WORD_OR_CHARACTER.lastIndex = from;
    ANY_WORD_OR_CHARACTER.test(text);
    const kind = WORD_START.test(text.charAt(from)) ? 'word' : 'unknown';
    return lexemeOf(text, from, ANY_WORD_OR_CHARACTER.lastIndex, kind);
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

  /** Whether the token `rule` is always one of a few keywords, or of a few symbols. */
  fixedKind(rule: string): 'keyword' | 'symbol' | undefined {
    return this.fixedKinds().get(rule);
  }

  private readonly fixedKinds = once(() => {
    const kinds = new Map<string, 'keyword' | 'symbol'>();
    for (const [rule, token] of this.tokens()) {
      const [first] = this.vocabulary.spellings(token);
      if (first) kinds.set(rule, first.isKeyword ? 'keyword' : 'symbol');
    }
    return kinds;
  });

  /** Whether the token `rule` can be a bare name, so that in quotes it is likely a name too. */
  readonly takesNames = memoize((rule: string) => {
    const token = this.tokens().get(rule);
    return token !== undefined && this.vocabulary.scanner(token)('name', 0) === 'name'.length;
  });

  /** Whether `word` is one of the grammar's keywords, in a case that the keyword allows. */
  isKeyword(word: string): boolean {
    return this.keywords().exact.has(word) || this.keywords().anyCase.has(word.toLowerCase());
  }

  private readonly keywords = once(() => {
    const all = [...this.tokens().values()].flatMap((token) => this.vocabulary.keywords(token));
    const anyCase = new Set(all.filter(({ ignoreCase }) => ignoreCase).map(({ lowerCase }) => lowerCase));
    return { anyCase, exact: new Set(all.map(({ text }) => text)) };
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
  private unclosedEnd(text: string, from: number): number | undefined {
    const rest = text.slice(from);
    const closes = (open: string) => this.longestToken(open + closingQuote(rest), 0) === open.length + 1;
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
    this.tokensByClass[first] ??= [...this.tokens().values()]
      .filter((token) => outcomes.ofCharacter(token, first) !== NEVER)
      .map((token) => vocabulary.scanner(token));
    return this.tokensByClass[first].reduce((end, scanner) => Math.max(end, scanner(text, at)), FAIL);
  }

  /** By name, each token that a statement can have. */
  private readonly tokens = once(() => {
    const { table, vocabulary } = this.matcher.grammar;
    const reached = new Set<Expression>([{ op: 'apply', rule: this.startRule }]);
    const byName = new Map<string, Expression>();
    for (const expression of reached) {
      if (vocabulary.isToken(expression)) byName.set(vocabulary.nameOf(expression), expression);
      else if (expression.op === 'apply') reached.add(ruleAt(table, expression.rule).body);
      for (const part of partsOf(expression)) reached.add(part);
    }
    return byName;
  });
}

export function lexemeOf(source: string, from: number, to: number, kind?: Lexeme['kind']): Lexeme {
  const text = source.slice(from, to);
  return { from, to, kind: kind ?? kindOf(text), text };
}

function kindOf(text: string): Lexeme['kind'] {
  if (WORD_START.test(text)) return text.endsWith("'") || text.endsWith('"') ? 'value' : 'word';
  if (QUOTE.test(text) && text.length > 1 && text.endsWith(closingQuote(text))) return 'quoted';
  return WORD_CHARACTER.test(text) ? 'value' : 'symbol';
}
