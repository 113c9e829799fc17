import type { Wording } from '../catalogue/wording.js';
import type { DraftEdit } from './draft.js';
import type { Driver, Probe } from './driver.js';
import type { Expectation } from './expected.js';
import { type ProposedFix, say } from './finding.js';
import { type Lexeme, lexemeOf } from './lexer.js';
import { memoize } from './memoize.js';
import { inCaseOf } from './spelling.js';
import { type Edit, inserting, pathTo, type Range, replacing, type TreeNode, tokensBefore } from './tree.js';
import type { Spelling, Token } from './vocabulary.js';

/** A way past a syntax error. Its range is what the diagnostic points at. */
export interface Repair extends Range {
  message: Wording;
  /** What to change so that parsing can go on, in order. Without any, parsing ends here. */
  edits?: readonly DraftEdit[] | undefined;
  /** Given when the edits are clearly what the user meant, which makes them a fix. */
  title?: Wording | undefined;
  /** Other fixes that fit just as well. */
  alternatives?: readonly ProposedFix[];
  /** @internal The message in place of `message` if a terminator shows that the user has stopped typing. */
  onceEnded?: Wording;
}

export function repair({ from, to }: Range, message: Wording, fix?: Pick<Repair, 'title' | 'edits'>): Repair {
  return fix ? { from, to, message, title: fix.title, edits: fix.edits } : { from, to, message };
}

/** The fix that writes `text` in place of `range`. */
export function changeTo(range: Range, text: string): ProposedFix {
  return { title: say('fix.replace', { text }), edits: [replacing(range, text)] };
}

export const closing = (closer: string, at: number, insert = closer) => ({
  title: say('fix.close', { closer }),
  edits: [inserting(at, insert)],
});
export const removing = (text: string, range: Range, insert = '') => ({
  title: say('fix.remove', { text }),
  edits: [replacing(range, insert)],
});

export function wrongSymbol(token: Lexeme, text: string): Repair {
  const values = { found: token.text, wanted: say('phrase.code', { text }) };
  return repair(token, say('message.syntax.unexpected.instead', values), changeTo(token, text));
}

/** How many tokens before the stop most repairs look at, and how many those of brackets do. */
const LOOK_BACK = 3;
export const FAR_BACK = 24;
/** Texts to try for a missing token that has no fixed spelling, such as a name. */
const PLACEHOLDERS = ['_', 'x', '0', "''", '""', 'X'];

/** How a text differs from the long one that it stands for. */
export interface Abridgement {
  /** It is only the start, so a repair need only get to its end. */
  isCut: boolean;
  /** The offsets at which something is left out. */
  joins: readonly number[];
  /** Set if what is cut off shows by how much a repair must change the number of open brackets. */
  balance?: number;
}

/** The place where the parser could not go on, and what is around it. */
export class Stop {
  /** The token that could not be taken. There is none at the end of the text. */
  readonly token: Lexeme | undefined;
  /** The last few tokens that were taken, nearest first. */
  readonly before: Lexeme[];
  readonly probe: Probe;
  private firstWord: string | undefined = undefined;
  private farAnchor: number | undefined = undefined;
  private readonly probes = new Map<number, Probe>();
  private readonly lexed = new Map<number, Lexeme | undefined>();

  constructor(
    readonly driver: Driver,
    readonly text: string,
    readonly at: number,
    /** A probe of a prefix of the text, from which parsing can resume. */
    private readonly start?: Probe,
    readonly abridgement?: Abridgement,
  ) {
    this.probe = driver.probe(text.slice(0, at), this.startFor(at));
    this.probes.set(at, this.probe);
    // A grammar that skips no spaces can stop at a line end.
    const [lineEnd] = /^\r?\n/.exec(text.slice(at, at + 2)) ?? [];
    this.token = lineEnd ? lexemeOf(text, at, at + lineEnd.length) : this.lexemeAt(at);
    this.before = this.taken(LOOK_BACK);
  }

  /** The last `count` tokens that were taken, nearest first. */
  taken(count: number): Lexeme[] {
    const tokens: Lexeme[] = [];
    for (const { from: start, to } of tokensBefore(this.probe.tree, this.at)) {
      if (start >= (tokens.at(-1)?.from ?? Infinity)) continue;
      const quoted = this.quotedUpTo(start, to);
      // In a lexical rule, spaces and comments can be a token, or the start of one.
      const from = this.driver.lexer.skipSpaces(this.text, start);
      const { length } = this.text.slice(from, to).trimEnd();
      if (length > 0 && tokens.push(quoted ?? this.driver.lexer.tokenAt(this.text, from, from + length)) === count)
        break;
    }
    return tokens;
  }

  /** A syntactic rule for quoted text makes a token of each quote. This is all of it, if the range is its closing one. */
  private quotedUpTo(from: number, to: number): Lexeme | undefined {
    const quote = this.text.charAt(from);
    if (to > from + 1 || !`'"`.includes(quote)) return undefined;
    const first = pathTo(this.tree, from).at(-2)?.children[0];
    return first?.text === quote && first.from < from ? lexemeOf(this.text, first.from, to, 'quoted') : undefined;
  }

  /** With no terminator, the text is a whole file and not a lone statement. */
  get isInFile(): boolean {
    return this.driver.lexer.terminator === undefined;
  }

  /** Whether edits could suit the part of a long text that is cut off. */
  allows(edits: readonly Edit[]): boolean {
    const balance = this.abridgement?.balance;
    return balance === undefined || balance === balanceOf(this.text, edits);
  }

  /** The tree of the text up to here. */
  get tree(): TreeNode {
    return this.probe.tree;
  }

  /** The tokens from `from` to the end of the statement. */
  *lexemes(from = this.at): Generator<Lexeme> {
    for (let next = this.lexemeAt(from); next; next = this.lexemeAt(next.to)) yield next;
  }

  /** The first token at or after `from`. */
  lexemeAt(from: number): Lexeme | undefined {
    if (!this.lexed.has(from)) this.lexed.set(from, this.driver.lexer.next(this.text, from));
    return this.lexed.get(from);
  }

  /** Whether the grammar has a rule of this name that can start with `token`. */
  canStart(rule: string, token: Lexeme | undefined): boolean {
    return token !== undefined && this.driver.lexer.firstTokens(rule).some((first) => first.accepts(token.text));
  }

  /** The tree of another text, as far as it parses, and the tokens that it needs there. `start` is as for `match`. */
  parse(text: string, start?: Probe): Pick<Probe, 'tree' | 'required'> {
    const match = this.driver.match(text, start);
    return match.parse ? { tree: match.parse.tree, required: [] } : this.driver.probe(text.slice(0, match.stop), start);
  }

  /** A keyword that the grammar takes at `offset`, in lower case, with the keywords that always follow it there. */
  phraseAt(offset: number, keyword: Lexeme): string {
    const lower = keyword.text.toLowerCase();
    return [lower, ...(this.expectation(lower, offset)?.token.following ?? [])].join(' ');
  }

  /** The fix that moves a clause back to `place`, and takes out the space from `previousEnd` to where it was. */
  moving(clause: Range, place: number, previousEnd: number, names: { clause: string; other: string }) {
    const edits: DraftEdit[] = [
      { movedFrom: clause, ...inserting(place, `${this.text.slice(clause.from, clause.to)} `) },
      { from: previousEnd, to: clause.to, insert: '' },
    ];
    return { message: say('message.syntax.clause_order', names), title: say('fix.move', names), edits };
  }

  /** Writes a keyword in the case of the statement's first word, if the grammar allows that. */
  cased(keyword: string): string {
    this.firstWord ??= this.lexemeAt(0)?.text ?? '';
    const cased = inCaseOf(this.firstWord, keyword);
    return cased === keyword || this.driver.lexer.isKeyword(cased.split(' ', 1).join('')) ? cased : keyword;
  }

  /** Where a match of `edited` stops, or `Infinity`. `edited` must be the same as `text` up to `offset`. */
  trial(edited: string, offset: number): number {
    return this.driver.trial(edited, this.probeAt(offset));
  }

  probeAt(offset: number): Probe {
    let probe = this.probes.get(offset);
    if (!probe) {
      const anchor = this.anchorFor(offset);
      probe = this.driver.probe(
        this.text.slice(0, offset),
        offset > anchor ? this.probeAt(anchor) : this.startFor(offset),
      );
      this.probes.set(offset, probe);
    }
    return probe;
  }

  /** Most offsets are among the last few tokens, so they all resume from one probe before those. The rest share another. */
  private anchorFor(offset: number): number {
    const near = this.before.at(-1)?.from ?? offset;
    if (offset >= near || !this.isInFile) return near;
    this.farAnchor ??= this.taken(FAR_BACK).at(-1)?.from ?? 0;
    return this.farAnchor;
  }

  /** A probe to resume from after an edit at `offset`. It is earlier, as the edit may join the token before it. */
  startBefore(offset: number): Probe | undefined {
    const anchor = this.before.at(-1)?.from ?? 0;
    return (anchor < offset && this.probes.get(anchor)) || this.startFor(offset - 1);
  }

  private startFor(offset: number): Probe | undefined {
    return this.start && this.start.length <= offset ? this.start : undefined;
  }

  /** Whether the keyword or symbol `text` could come at `offset`. */
  expects(text: string, offset = this.at): boolean {
    return this.expectation(text, offset) !== undefined;
  }

  private expectation(text: string, offset: number): Expectation | undefined {
    return this.probeAt(offset).expected.find(({ token }) => token.spellings.some((own) => own.text === text));
  }
}

const placeholderTests = new WeakMap<Token, (text: string) => boolean>();

function takesPlaceholder(token: Token, text: string): boolean {
  if (!placeholderTests.has(token)) placeholderTests.set(token, memoize(token.accepts));
  return placeholderTests.get(token)?.(text) === true;
}

/** How many more brackets are open after the edits than before. */
export function balanceOf(text: string, edits: readonly Edit[]): number {
  const openIn = (own: string) => own.split(/[([{]/).length - own.split(/[)\]}]/).length;
  return edits.reduce((sum, { from, to, insert }) => sum + openIn(insert) - openIn(text.slice(from, to)), 0);
}

/** A made-up name or value that one of the `expected` tokens accepts. */
export function placeholderFor(expected: readonly Expectation[]): string | undefined {
  const open = expected.filter(({ token }) => token.spellings.length === 0);
  if (open.length === 0) return undefined;
  const usual = PLACEHOLDERS.find((text) => open.some(({ token }) => takesPlaceholder(token, text)));
  return usual ?? open.map(({ token }) => token.example()).find(Boolean);
}

/** The first way to write each of the `expected` keywords and symbols. */
export function fixedTexts(expected: readonly Expectation[]): string[] {
  const texts = new Set<string>();
  for (const { token } of expected) if (token.spellings[0]) texts.add(token.spellings[0].text);
  return [...texts];
}

/** The ways to write a token that may mean different things. Blanks are all one, and so are `=` and `==` as a pair. */
export function distinctSpellings({ spellings }: Token): readonly Spelling[] {
  const [first, second, third] = spellings;
  const isOne = first && second && (first.text.trim() === '' || (!third && second.text === first.text.repeat(2)));
  return isOne ? [first] : spellings;
}
