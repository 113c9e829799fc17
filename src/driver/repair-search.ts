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
export interface RecoveryOptions {
  /** Ways past mistakes that are particular to the language. They are tried before the engine's own. */
  repairs?: ((stop: Stop) => Iterable<Repair>) | undefined;
  /** Quotes a keyword so that it is a name. */
  quoteName?: ((name: string) => string) | undefined;
}

interface Trial {
  repair: Repair;
  /** How many characters the parser did not reach, or `UNFINISHED`. */
  left: number;
}

/** The `left` of a trial that reaches the end of the text, but not of the statement. */
const UNFINISHED = 0.5;
/** A guess must be followed by this many good tokens to be trusted over leaving out more. */
const CONVINCING = 2;
/** A recognised slip whose repair is followed by this many good tokens ends the search. */
const CONCLUSIVE = 12;
/** A trial copies the whole text. Copying this many characters costs as much as parsing one. */
const COPIED_PER_PARSED = 64;

/** Tries the repairs for one stop by parsing the text that each would give, and picks the one that gets furthest. */
export class RepairSearch {
  private readonly own: Repair[];
  private best: Trial | undefined;

  /** `budget` is how many characters may still be parsed. It keeps the cost in line with the statement's length. */
  constructor(
    private readonly stop: Stop,
    private readonly token: Lexeme,
    private readonly options: RecoveryOptions,
    public budget: number,
  ) {
    this.own = [...(options.repairs?.(stop) ?? [])];
  }

  /** Whether a wrong word before the stop accounts for it. */
  isMisworded(): boolean {
    const repairs = [...this.own, ...misspeltKeyword(this.stop)].filter(({ from }) => from < this.stop.at);
    return this.conclusive(repairs) !== undefined;
  }

  /** Of two repairs that get equally far, the one tried first wins, so the likelier kinds come first. */
  find(): Repair {
    this.best = undefined;
    const { own, stop } = this;
    return (
      this.conclusive(own) ?? own.find(({ edits }) => !edits) ?? this.conclusive(commonRepairs(stop)) ?? this.guess()
    );
  }

  /** Whether the language itself named this mistake, and gave no way past it. */
  isDeadEnd(repair: Repair): boolean {
    return !repair.edits && this.own.includes(repair);
  }

  /** Gives a repair only if there is no need to look further. */
  private conclusive(repairs: Iterable<Repair>): Repair | undefined {
    for (const repair of repairs) {
      // A comma or bracket that only leads to an unfinished statement is weak evidence. Rewritten text is strong.
      const isStrong = repair.edits?.some(({ from, to, insert }) => to > from || /\p{L}/u.test(insert));
      const trial = isStrong !== undefined && this.attempt(repair, isStrong);
      if (trial && this.takesLead(trial) && (trial.left === 0 || (trial.left >= 1 && this.passes(trial, CONCLUSIVE))))
        return repair;
    }
    return undefined;
  }

  private guess(): Repair {
    const { stop, token } = this;
    // An unclosed quote is reported as such, even where leaving it out would parse.
    if (token.kind === 'unclosed') return this.best?.repair ?? unexpected(stop, token);
    // A space at the very end shows that the user is still typing, so an unfinished end is not held against a repair.
    const isTyping = stop.text.endsWith(' ');
    this.tryAll(missingValue(stop, token), isTyping);
    this.tryAll(missingToken(stop, token), false, (ambiguous) => asGuess(stop, token, ambiguous));
    this.tryAll(missingEnding(stop, token), isTyping);
    this.tryAll(wrongToken(stop, token, this.options.quoteName), false);
    const { best } = this;
    // A fix that corrects the user's own text rests on more than how far the parser then gets.
    const rewrites = best?.repair.title && best.repair.edits?.some(({ from, to }) => to > from);
    if (best && (rewrites || this.passes(best, CONVINCING))) return best.repair;

    for (const repair of skippedTokens(stop, token)) {
      const trial = this.attempt(repair, false);
      if (trial && this.passes(trial, CONVINCING)) return repair;
    }
    return best ? asGuess(stop, token, best.repair) : unexpected(stop, token);
  }

  /** `whenTied` rewrites the best of these repairs if another of them is just as good. */
  private tryAll(repairs: Iterable<Repair>, mayEndUnfinished: boolean, whenTied?: (repair: Repair) => Repair): void {
    let own: Trial | undefined;
    for (const repair of this.best?.left === 0 ? [] : repairs) {
      const trial = this.attempt(repair, mayEndUnfinished);
      if (!trial) continue;
      if (this.takesLead(trial)) own = whenTied && trial;
      else if (whenTied && own?.left === trial.left) [own.repair, own] = [whenTied(own.repair), undefined];
      if (this.best?.left === 0 && !own) return;
    }
  }

  private takesLead(trial: Trial): boolean {
    const { best } = this;
    // A guess that only reaches an unfinished end has explained less than a slip that was recognised.
    if (best && (best.left <= trial.left || (best.repair.title && !trial.repair.title && trial.left === UNFINISHED)))
      return false;
    this.best = trial;
    return true;
  }

  private attempt(repair: Repair, mayEndUnfinished: boolean): Trial | undefined {
    if (this.budget < 0) return undefined;
    const { stop, token } = this;
    const { text } = stop;
    const edits = repair.edits ?? [];
    const repaired = applyEdits(text, edits);
    const from = Math.min(edits[0]?.from ?? 0, stop.at);
    const reached = stop.trial(repaired, from);
    this.budget -= Math.min(reached, repaired.length) - from + repaired.length / COPIED_PER_PARSED;
    if (reached === WHOLE) return { repair, left: 0 };
    if (reached === repaired.length) return { repair, left: mayEndUnfinished ? 0 : UNFINISHED };
    // Text that the repair adds beyond where the parser got does not count as left over.
    const unreached = edits.filter(({ from }, index) => index > 0 && from >= text.length - (repaired.length - reached));
    const left = unreached.reduce(
      (sum, { from, to, insert }) => sum - Math.max(insert.length - (to - from), 0),
      repaired.length - reached,
    );
    const mustPass = edits.find(({ movedFrom }) => movedFrom)?.movedFrom?.to ?? token.from + 1;
    if (left > text.length - mustPass) return undefined;
    // Leaving a token out is no progress in itself: the parser must then take the next one.
    const rest = repair.title ? undefined : stop.lexemeAt(Math.max(token.from, edits.at(-1)?.to ?? 0));
    return !rest || left < text.length - rest.from ? { repair, left } : undefined;
  }

  /** Whether the parser took `count` tokens after the repair, or all that there are. */
  private passes({ repair, left }: Trial, count: number): boolean {
    const { stop } = this;
    let passed = 0;
    for (const { to } of stop.lexemes(Math.max(stop.at, repair.edits?.at(-1)?.to ?? 0))) {
      if (to > stop.text.length - Math.floor(left)) return false;
      if (++passed === count) break;
    }
    return true;
  }
}
