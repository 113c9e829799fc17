import { applyEdits } from './draft.js';
import { WHOLE } from './driver.js';
import {
  asGuess,
  missingEnding,
  missingToken,
  missingValue,
  skippedTokens,
  unexpected,
  wrongToken,
} from './guesses.js';
import type { Lexeme } from './lexer.js';
import { commonRepairs, misspeltKeyword } from './repairs.js';
import type { Repair, Stop } from './stop.js';

/** What a language adds to recovery. */
export interface RecoveryHelp {
  /** Ways past mistakes that are particular to the language. They are tried before the engine's own. */
  repairs?: ((stop: Stop) => Iterable<Repair>) | undefined;
  /** Quotes a keyword so that it is a name. */
  quoteName?: ((name: string) => string) | undefined;
}

interface Trial {
  repair: Repair;
  /** How many characters the walk did not reach, or `UNFINISHED`. */
  left: number;
}

/** What is left when the walk reaches the end of the text, but not of the statement. */
const UNFINISHED = 0.5;
/** A guess must be followed by this many good tokens to be trusted over leaving out more. */
const CONVINCING = 2;
/** A recognised slip whose repair is followed by this many good tokens ends the search. */
const CONCLUSIVE = 12;

/** A trial copies the whole text, but walks only from its edit on. */
const COPIED_PER_WALKED = 64;

/** Tries repairs by walking the text that each would give, and picks the one that gets furthest. */
export class RepairSearch {
  /** Characters that may still be walked. It keeps the cost of a broken statement in line with its length. */
  private budget: number;
  private leader: Trial | undefined;

  constructor(
    length: number,
    private readonly help: RecoveryHelp,
  ) {
    this.budget = 400_000 + 16 * length;
  }

  /** Of two repairs that get equally far, the one tried first wins, so the likelier kinds come first. */
  best(stop: Stop, token: Lexeme): Repair {
    this.leader = undefined;
    const own = [...(this.help.repairs?.(stop) ?? [])];
    const verdict = own.find(({ edits }) => !edits);
    if (verdict) return this.recognised(stop, token, own) ?? { recognised: true, ...verdict };
    return (
      this.recognised(stop, token, own) ??
      this.recognised(stop, token, commonRepairs(stop)) ??
      this.guessed(stop, token)
    );
  }

  /** Whether a wrong word before the stop accounts for it. */
  isMisworded(stop: Stop): boolean {
    this.leader = undefined;
    const repairs = [...(this.help.repairs?.(stop) ?? []), ...misspeltKeyword(stop)];
    return (
      !!stop.token &&
      !!this.recognised(
        stop,
        stop.token,
        repairs.filter(({ from }) => from < stop.at),
      )
    );
  }

  /** Gives a repair only if there is no need to look further. */
  private recognised(stop: Stop, token: Lexeme, repairs: Iterable<Repair>): Repair | undefined {
    for (const repair of repairs) {
      const trial = repair.edits && this.attempt(stop, token, repair, this.standsUnfinished(repair));
      if (trial && this.leads(trial) && (trial.left === 0 || (trial.left >= 1 && this.passes(stop, trial, CONCLUSIVE))))
        return repair;
    }
    return undefined;
  }

  private guessed(stop: Stop, token: Lexeme): Repair {
    // Its fault is that it is unclosed, even where leaving it out would do.
    if (token.kind === 'unclosed') return this.leader?.repair ?? unexpected(stop, token);
    // A space at the very end shows that the user is still typing, so an unfinished end counts against nothing.
    const isTyping = stop.text.endsWith(' ');
    this.tryAll(stop, token, missingValue(stop, token), isTyping);
    this.tryAll(stop, token, missingToken(stop, token), false, (ambiguous) => asGuess(stop, token, ambiguous));
    this.tryAll(stop, token, missingEnding(stop, token), isTyping);
    this.tryAll(stop, token, wrongToken(stop, token, this.help.quoteName), false);
    const { leader } = this;
    if (leader && (this.rewrites(leader.repair) || this.passes(stop, leader, CONVINCING))) return leader.repair;

    for (const repair of skippedTokens(stop, token)) {
      const trial = this.attempt(stop, token, repair, false);
      if (trial && this.passes(stop, trial, CONVINCING)) return repair;
    }
    return leader ? asGuess(stop, token, leader.repair) : unexpected(stop, token);
  }

  /** `whenTied` rewrites the best of these repairs if another of them is just as good. */
  private tryAll(
    stop: Stop,
    token: Lexeme,
    repairs: Iterable<Repair>,
    mayEndUnfinished: boolean,
    whenTied?: (repair: Repair) => Repair,
  ): void {
    let own: Trial | undefined;
    for (const repair of this.leader?.left === 0 ? [] : repairs) {
      const trial = this.attempt(stop, token, repair, mayEndUnfinished);
      if (!trial) continue;
      if (this.leads(trial)) own = whenTied && trial;
      else if (whenTied && own?.left === trial.left) [own.repair, own] = [whenTied(own.repair), undefined];
      if (this.leader?.left === 0 && !own) return;
    }
  }

  private leads(trial: Trial): boolean {
    const { leader } = this;
    // A guess that only reaches an unfinished end has explained less than a slip that was recognised.
    if (
      leader &&
      (leader.left <= trial.left || (leader.repair.title && !trial.repair.title && trial.left === UNFINISHED))
    )
      return false;
    this.leader = trial;
    return true;
  }

  private attempt(stop: Stop, token: Lexeme, repair: Repair, mayEndUnfinished: boolean): Trial | undefined {
    if (this.budget < 0) return undefined;
    const { driver, text } = stop;
    const edits = repair.edits ?? [];
    const repaired = applyEdits(text, edits);
    const from = Math.min(edits[0]?.from ?? 0, stop.at);
    const reached = stop.trial(repaired, from);
    this.budget -= Math.min(reached, repaired.length) - from + repaired.length / COPIED_PER_WALKED;
    if (reached === WHOLE) return { repair, left: 0 };
    if (reached === repaired.length) return { repair, left: mayEndUnfinished ? 0 : UNFINISHED };
    // Text that the repair adds beyond where the walk got is none of the user's.
    const unreached = edits.filter(({ from }, index) => index > 0 && from >= text.length - (repaired.length - reached));
    const left = unreached.reduce(
      (sum, { from, to, insert }) => sum - Math.max(insert.length - (to - from), 0),
      repaired.length - reached,
    );
    const mustPass = edits.find(({ movedFrom }) => movedFrom)?.movedFrom?.to ?? token.from + 1;
    if (left > text.length - mustPass) return undefined;
    // Leaving a token out is no progress in itself: the walk must then take the next one.
    const rest = repair.title ? undefined : driver.lexer.next(text, Math.max(token.from, edits.at(-1)?.to ?? 0));
    return !rest || left < text.length - rest.from ? { repair, left } : undefined;
  }

  /** A repair that corrects the user's own text rests on more than how far the walk then gets. */
  private rewrites({ title, edits = [] }: Repair): boolean {
    return !!title && edits.some(({ from, to }) => to > from);
  }

  /** A comma or bracket that only leads to an unfinished statement is weak evidence. Rewritten text is strong. */
  private standsUnfinished({ edits = [] }: Repair): boolean {
    return edits.some(({ from, to, insert }) => to > from || /\p{L}/u.test(insert));
  }

  /** Whether the walk took `count` tokens after the repair, or all that there are. */
  private passes(stop: Stop, { repair, left }: Trial, count: number): boolean {
    let passed = 0;
    for (const { to } of stop.lexemes(Math.max(stop.at, repair.edits?.at(-1)?.to ?? 0))) {
      if (to > stop.text.length - Math.floor(left)) return false;
      if (++passed === count) break;
    }
    return true;
  }
}
