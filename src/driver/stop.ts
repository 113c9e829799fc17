import type { Wording } from '../catalogue/wording.js';
import type { DraftEdit } from './draft.js';
import type { Driver, Probe } from './driver.js';
import type { Expectation } from './expected.js';
import { say } from './finding.js';
import { type Lexeme, lexemeOf } from './lexer.js';
import { inCaseOf } from './spelling.js';
import { inserting, type Range, type TreeNode, tokensBefore } from './tree.js';

/** A way past a syntax error. */
export interface Repair extends Range {
  message: Wording;
  /** What to change so that the walk can go on, in order. Without any, the walk ends here. */
  edits?: readonly DraftEdit[];
  /** Given when the edits are clearly what the user meant, which makes them a fix. */
  title?: Wording;
  /** @internal The message in place of `message` if a terminator shows that the user has stopped typing. */
  onceEnded?: Wording;
  /** @internal The language named this mistake, and gave no way past it. */
  recognised?: boolean;
}

export const rangeOf = ({ from, to }: Range): Range => ({ from, to });

const LOOK_BACK = 3;
/** Text that may stand in for a token with no fixed spelling. The first that the token accepts is used. */
const STAND_INS = ['_', 'x', '0', "''", '""', 'X'];

/** The place where a walk could not go on, and what is around it. */
export class Stop {
  /** The token that could not be taken. There is none at the end of the text. */
  readonly token: Lexeme | undefined;
  /** The last few tokens that were taken, nearest first. */
  readonly before: Lexeme[] = [];
  readonly probe: Probe;
  private firstWord: string | undefined;
  private readonly probes = new Map<number, Probe>();

  constructor(
    readonly driver: Driver,
    readonly text: string,
    readonly at: number,
    /** A probe of some of the text before here, to go on from. */
    private readonly start?: Probe,
  ) {
    this.probe = driver.probe(text.slice(0, at), this.startFor(at));
    this.probes.set(at, this.probe);
    // A grammar that skips no spaces can stop at a line end.
    const [lineEnd] = /^\r?\n/.exec(text.slice(at, at + 2)) ?? [];
    this.token = lineEnd ? lexemeOf(text, at, at + lineEnd.length) : driver.lexer.next(text, at);
    for (const { from, to } of tokensBefore(this.probe.tree, at)) {
      // In a lexical rule, a space can be a token.
      const { length } = text.slice(from, to).trimEnd();
      if (length > 0 && this.before.push(lexemeOf(text, from, from + length)) === LOOK_BACK) break;
    }
  }

  /** The tree of the text up to here. */
  get tree(): TreeNode {
    return this.probe.tree;
  }

  /** The tokens from `from` to the end of the statement. */
  lexemes(from = this.at): Generator<Lexeme> {
    return this.driver.lexer.lexemes(this.text, from);
  }

  /** The first token at or after `from`. */
  lexemeAt(from: number): Lexeme | undefined {
    return this.driver.lexer.next(this.text, from);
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

  /** Writes a keyword in the case of the statement's first word. */
  cased(keyword: string): string {
    this.firstWord ??= this.lexemeAt(0)?.text ?? '';
    return inCaseOf(this.firstWord, keyword);
  }

  /** Where a match of `edited` stops, or `WHOLE`. That text is the same as this up to `offset`. */
  trial(edited: string, offset: number): number {
    return this.driver.trial(edited, this.probeAt(offset));
  }

  probeAt(offset: number): Probe {
    let probe = this.probes.get(offset);
    if (!probe) {
      // Most are a few tokens before the stop, so they all go on from one there.
      const anchor = this.before.at(-1)?.from ?? offset;
      probe = this.driver.probe(
        this.text.slice(0, offset),
        offset > anchor ? this.probeAt(anchor) : this.startFor(offset),
      );
      this.probes.set(offset, probe);
    }
    return probe;
  }

  /** A probe from which text that is edited at `offset` can be walked again. A token may join the one before it. */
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

/** Text for a token with no fixed spelling, such as a name, that would do for one of `expected`. */
export function standIn(expected: readonly Expectation[]): string | undefined {
  const open = expected.filter(({ token }) => token.spellings.length === 0);
  return STAND_INS.find((text) => open.some(({ token }) => token.accepts(text)));
}
