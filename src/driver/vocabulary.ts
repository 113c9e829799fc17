import type { Test } from './machine/terminals.js';
import { type Expression, partsOf, type RuleTable, ruleAt, tokenKind } from './rule-table.js';

/** A token at one place in the grammar. */
export interface Token {
  /** Its lexical rule, or else its own text. */
  rule: string;
  /** Whether it takes the whole of `text`. */
  accepts(text: string): boolean;
  /** Every way to write it. A token such as a name, which has no end of them, has none. */
  readonly spellings: readonly Spelling[];
  /** The keywords among its spellings, even if it has no end of others, as in `"on" | "off" | number`. */
  readonly keywords: readonly Keyword[];
  /** The keywords that follow it here, unless an optional one is put between. */
  readonly following: readonly string[];
}

export interface Spelling {
  text: string;
  lowerCase: string;
  ignoreCase: boolean;
  isKeyword: boolean;
}

export interface Keyword extends Spelling {
  /** With the keywords that follow it. */
  phrase: string;
}

const MOST_SPELLINGS = 200;
const LONGEST_PHRASE = 6;

/** Most tokens are never asked about, so what is known of one is worked out on first use. */
class PlacedToken implements Token {
  readonly rule: string;
  private knownSpellings: Spelling[] | undefined;
  private knownKeywords: Keyword[] | undefined;
  private knownFollowing: string[] | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly expression: Expression,
    private readonly rest: readonly Expression[],
  ) {
    this.rule = vocabulary.nameOf(expression);
  }

  accepts(text: string): boolean {
    return this.vocabulary.scanner(this.expression)(text, 0) === text.length;
  }

  get spellings(): Spelling[] {
    this.knownSpellings ??= this.vocabulary.spellings(this.expression);
    return this.knownSpellings;
  }

  get keywords(): Keyword[] {
    this.knownKeywords ??= this.vocabulary
      .keywords(this.expression)
      .map((keyword) => ({ phrase: [keyword.text, ...this.following].join(' '), ...keyword }));
    return this.knownKeywords;
  }

  get following(): string[] {
    this.knownFollowing ??= this.vocabulary.keywordsStarting(this.rest);
    return this.knownFollowing;
  }
}

/** Reads keywords and phrases off the grammar. */
export class Vocabulary {
  private readonly known = new Map<Expression, Spelling[]>();
  private readonly scanners = new Map<Expression | number, Test>();

  constructor(
    private readonly table: RuleTable,
    private readonly makeScanner: (expression: Expression) => Test,
  ) {}

  scanner(expression: Expression): Test {
    const key = expression.op === 'apply' ? expression.rule : expression;
    const scanner = this.scanners.get(key) ?? this.makeScanner(expression);
    this.scanners.set(key, scanner);
    return scanner;
  }

  /** `rest` is what follows `expression` in its rule. */
  token(expression: Expression, rest: readonly Expression[]): Token {
    return new PlacedToken(this, expression, rest);
  }

  spellings(expression: Expression): Spelling[] {
    let spellings = this.known.get(expression);
    if (!spellings) {
      spellings = (this.spell(expression) ?? []).map((own) =>
        own.isKeyword ? spelling(own.text.trim(), own.ignoreCase) : own,
      );
      this.known.set(expression, spellings);
    }
    return spellings;
  }

  keywords(expression: Expression): Spelling[] {
    const spellings = this.spellings(expression);
    if (spellings.length > 0) return spellings.filter(({ isKeyword }) => isKeyword);
    if (expression.op === 'choice') return expression.items.flatMap((item) => this.keywords(item));
    const rule = expression.op === 'apply' ? ruleAt(this.table, expression.rule) : undefined;
    return rule && !rule.recursive ? this.keywords(rule.body) : [];
  }

  isToken(expression: Expression): boolean {
    if (expression.op === 'apply') return ruleAt(this.table, expression.rule).token === true;
    return !('items' in expression || 'body' in expression);
  }

  nameOf(expression: Expression): string {
    return tokenKind(this.table, expression);
  }

  private spell(expression: Expression): Spelling[] | undefined {
    switch (expression.op) {
      case 'text':
        return [spelling(expression.text, expression.ignoreCase === true)];
      case 'not':
      case 'ahead':
        return [spelling('', false)];
      case 'end':
        return [];
      case 'optional':
        return this.nameOf(expression.body) === '\r' ? [spelling('', false)] : undefined;
      case 'star':
      case 'plus':
        return this.isSpace(expression.body) ? [spelling(' ', false)] : undefined;
      case 'apply': {
        const rule = ruleAt(this.table, expression.rule);
        if (this.isSpace(expression)) return [spelling(' ', false)];
        return rule.recursive ? undefined : this.spell(rule.body);
      }
      case 'choice':
      case 'sequence': {
        const combine = expression.op === 'choice' ? either : joined;
        let all = expression.op === 'choice' ? [] : [spelling('', false)];
        for (const item of expression.items) {
          const own = this.spell(item);
          if (!own || all.length > MOST_SPELLINGS) return undefined;
          all = combine(all, own);
        }
        return all;
      }
      default:
        return undefined;
    }
  }

  private isSpace(expression: Expression): boolean {
    return ['space', ' '].includes(this.nameOf(expression));
  }

  keywordsStarting(sequence: readonly Expression[]): string[] {
    const keywords = [];
    const waiting = [...sequence];
    for (let next = waiting.shift(); next && keywords.length < LONGEST_PHRASE; next = waiting.shift()) {
      if (this.isToken(next)) {
        const [only, other] = this.spellings(next);
        if (!only?.isKeyword || other) break;
        keywords.push(only.text);
      } else if (next.op === 'apply' && !ruleAt(this.table, next.rule).leftRecursive) {
        waiting.unshift(ruleAt(this.table, next.rule).body);
      } else if (next.op === 'sequence' || next.op === 'mark') {
        waiting.unshift(...partsOf(next));
      } else if (next.op !== 'optional' || !this.isOnlyKeywords(next)) {
        break;
      }
    }
    return keywords;
  }

  private isOnlyKeywords(expression: Expression): boolean {
    if (this.isToken(expression)) return this.spellings(expression)[0]?.isKeyword === true;
    if (expression.op !== 'apply') return partsOf(expression).every((part) => this.isOnlyKeywords(part));
    const rule = ruleAt(this.table, expression.rule);
    return !rule.recursive && this.isOnlyKeywords(rule.body);
  }
}

function spelling(text: string, ignoreCase: boolean): Spelling {
  return { text, lowerCase: text.toLowerCase(), ignoreCase, isKeyword: /\p{L}/u.test(text) };
}

function either(some: Spelling[], others: Spelling[]): Spelling[] {
  return [...some, ...others];
}

function joined(heads: Spelling[], tails: Spelling[]): Spelling[] {
  return heads.flatMap((head) =>
    tails.map((tail) => spelling(head.text + tail.text, head.ignoreCase || tail.ignoreCase)),
  );
}
