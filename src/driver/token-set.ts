import { classAt } from './machine/classes.js';
import type { Matcher } from './machine/matcher.js';
import { NEVER } from './machine/outcomes.js';
import { FAIL, type Test } from './machine/terminals.js';
import { memoize, once } from './memoize.js';
import { choicesIn, type Expression, partsOf, ruleAt } from './rule-table.js';
import type { Token, Vocabulary } from './vocabulary.js';

/** Words with the symbols that a keyword may have in front and between them. */
const joinedWords = () => /[^\p{L}\p{N}\s]{0,2}[\p{L}\p{N}_]{1,64}(?:[-:.][\p{L}\p{N}_]{1,64}){0,8}/uy;
/** A token that takes one of these runs over what, in other places, is several tokens. */
const SEVERAL_TOKENS = ['\x7f', 'a\x7f', 'a,a', 'a(a', 'a a'];

/** The tokens that a statement can have, and what kind of text each takes. */
export class TokenSet {
  protected readonly vocabulary: Vocabulary;
  private readonly tokensByClass: Test[][] = [];

  constructor(
    protected readonly matcher: Matcher,
    private readonly startRule: number,
  ) {
    this.vocabulary = matcher.grammar.vocabulary;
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

  /** Whether the token `rule` has only a few spellings, and if so whether all are keywords. */
  readonly fixedKind = memoize((rule: string): 'keyword' | 'symbol' | false => {
    // A terminal is named by its text, so `"number"` shares its name with a rule for numbers.
    const all = (this.named().get(rule) ?? []).map((token) => this.vocabulary.spellings(token));
    if (all.length === 0 || all.some(({ length }) => length === 0)) return false;
    return all.flat().every(({ isKeyword }) => isKeyword) ? 'keyword' : 'symbol';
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

  /** Where the longest token at `at` ends, whatever is expected there, or `FAIL`. */
  protected longestMatch(text: string, at: number): number {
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
    const joined = joints.size > 0 ? text.slice(at, endOf(joinedWords(), text, at)) : '';
    if (jointsOf(joined.toLowerCase()).some((joint) => joints.has(joint))) return Math.max(end, at + joined.length);
    const splitsWord =
      end > at && /^\p{L}[\p{L}\p{N}_]/u.test(text.slice(end - 1, end + 1)) && !/\d/.test(text.charAt(at));
    return splitsWord ? endOfWord(text, end) : end;
  }

  /**
   * The tokens that can be recognised without knowing what is expected. A greedy one, such as `(~space any)+`, would
   * swallow its neighbours everywhere, and so is left out unless it is the grammar's only kind of name.
   */
  private readonly distinctTokens = once(() => {
    const { vocabulary } = this;
    const isGreedy = (token: Expression) => SEVERAL_TOKENS.some((text) => vocabulary.accepts(token, text));
    const greedy = this.tokens().filter(isGreedy);
    const all = new Set([...this.tokens(), ...choicesIn(this.matcher.grammar.table, greedy)]);
    const narrow = [...all].filter((token) => !isGreedy(token));
    if (narrow.some((token) => vocabulary.accepts(token, 'name'))) return narrow;
    return [...narrow, ...greedy.filter((token) => !vocabulary.accepts(token, 'a a'))];
  });

  protected readonly tokens = once(() => [...this.named().values()].flat());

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

/** Where the word at `from` ends, or else the one character there. */
export function endOfWord(text: string, from: number): number {
  return endOf(/[\p{L}\p{N}_]+|./suy, text, from);
}
