import { applyEdits } from './draft.js';
import { WHOLE } from './driver.js';
import type { Candidate } from './insertions.js';
import { hidesStop } from './inside-tokens.js';
import type { Lexeme } from './lexer.js';
import { hasLetter } from './spelling.js';
import type { Repair, Stop } from './stop.js';

/** A repair that gets the parser past the stop. */
export interface Trial {
  repair: Repair;
  /** How many characters the parser did not reach, or `UNFINISHED`. */
  left: number;
  /** The token that it puts in, if that is all that it does. */
  candidate?: Candidate | undefined;
}

/** The `left` of a trial that reaches the end of the text, but not of the statement. */
const UNFINISHED = 0.5;
/** A recognised slip whose repair is followed by this many good tokens ends the search. */
const CONCLUSIVE = 12;
/** A trial copies the whole text. Copying this many characters costs as much as parsing one. */
const COPIED_PER_PARSED = 64;
/** An operator or a separator that is wrong shows it within this many characters. */
const REACH_OF_A_SYMBOL = 200;
const isUnpairedSymbol = (text: string) => /^[^\p{L}()[\]{}]+$/u.test(text);

/** Whether a repair is a fix that changes the user's own text, and does not only add to it. */
export const corrects = ({ title, edits = [] }: Repair) =>
  title !== undefined && edits.some(({ from, to }) => to > from);

/** Parses the text that each repair for one stop would give, and keeps those that get furthest. */
export class Trials {
  /** Of repairs that get equally far, this is the one that was tried first. */
  best: Trial | undefined = undefined;
  /** The other fixes that get just as far. */
  ties: Trial[] = [];

  /** `budget` is how many characters may still be parsed. It keeps the cost in line with the statement's length. */
  constructor(
    private readonly stop: Stop,
    private readonly token: Lexeme,
    public budget: number,
  ) {}

  /** Whether the best repair leaves no other mistake. */
  get isMended(): boolean {
    return this.best?.left === 0;
  }

  /** Gives a repair only if there is no need to look further. */
  conclusive(repairs: Iterable<Repair>): Repair | undefined {
    for (const repair of repairs) {
      // A comma or bracket that only leads to an unfinished statement is weak evidence. Rewritten text is strong.
      const isStrong = repair.edits?.some(({ from, to, insert }) => to > from || hasLetter(insert));
      const trial = isStrong !== undefined && this.attempt(repair, isStrong);
      if (trial && this.takesLead(trial) && (trial.left === 0 || (trial.left >= 1 && this.passes(trial, CONCLUSIVE))))
        return repair;
    }
    return undefined;
  }

  /** Tries repairs until one mends the text. */
  tryAll(repairs: Iterable<Repair>, mayEndUnfinished: boolean): void {
    for (const repair of this.isMended ? [] : repairs) {
      const trial = this.attempt(repair, mayEndUnfinished);
      if (trial && this.takesLead(trial) && this.isMended) return;
    }
  }

  /** Whether a repair does as well as the best so far. A bold one helps for a few tokens by chance, so it must do more. */
  compare(repair: Repair, isBold = false, candidate?: Candidate): boolean {
    const isLocal = this.isMended && candidate && isUnpairedSymbol(candidate.spelling);
    const trial = isLocal ? this.attemptNearby(repair) : this.attempt(repair, false);
    if (!trial || (isBold && trial.left > 0 && !this.passes(trial, CONCLUSIVE, false))) return false;
    // Many a token leads to an unfinished end, which explains less than a correction of the user's own text.
    if (candidate && trial.left === UNFINISHED && this.best && corrects(this.best.repair)) return false;
    if (candidate && isBold && hidesStop(this.stop, repair)) return false;
    trial.candidate = candidate;
    if (this.takesLead(trial)) return true;
    if (trial.left !== this.best?.left || !this.best.repair.title || !repair.title) return false;
    this.ties.push(trial);
    return true;
  }

  private takesLead(trial: Trial): boolean {
    const { best } = this;
    // A guess that only reaches an unfinished end has explained less than a slip that was recognised.
    if (best && (best.left <= trial.left || (best.repair.title && !trial.repair.title && trial.left === UNFINISHED)))
      return false;
    this.best = trial;
    this.ties = [];
    return true;
  }

  /** Once one repair has shown that the rest of the text is right, only its start is parsed for the others. */
  private attemptNearby(repair: Repair): Trial | undefined {
    const { stop } = this;
    const { edits = [] } = repair;
    const end = stop.at + 2 * REACH_OF_A_SYMBOL;
    if (end >= stop.text.length) return this.attempt(repair, false);
    const reached = stop.trial(applyEdits(stop.text.slice(0, end), edits), edits[0]?.from ?? 0);
    return reached > stop.at + REACH_OF_A_SYMBOL ? { repair, left: 0 } : undefined;
  }

  attempt(repair: Repair, mayEndUnfinished: boolean): Trial | undefined {
    if (this.budget < 0 || !this.stop.allows(repair.edits ?? [])) return undefined;
    const { stop, token } = this;
    const { text } = stop;
    const edits = repair.edits ?? [];
    const repaired = applyEdits(text, edits);
    const from = Math.min(edits[0]?.from ?? 0, stop.at);
    const reached = stop.trial(repaired, from);
    this.budget -= Math.min(reached, repaired.length) - from + repaired.length / COPIED_PER_PARSED;
    if (reached === WHOLE) return { repair, left: 0 };
    if (reached === repaired.length)
      return { repair, left: mayEndUnfinished || stop.abridgement?.isCut ? 0 : UNFINISHED };
    // Text that the repair adds beyond where the parser got does not count as left over.
    const unreached = edits.filter(({ from }, index) => index > 0 && from >= text.length - (repaired.length - reached));
    const left = unreached.reduce(
      (sum, { from, to, insert }) => sum - Math.max(insert.length - (to - from), 0),
      repaired.length - reached,
    );
    const mustPass = Math.max(edits.find(({ movedFrom }) => movedFrom)?.movedFrom?.to ?? 0, token.from + 1);
    if (left > text.length - mustPass) return undefined;
    // Leaving a token out is no progress in itself: the parser must then take the next one.
    const rest = repair.title ? undefined : stop.lexemeAt(Math.max(token.from, edits.at(-1)?.to ?? 0));
    return !rest || left < text.length - rest.from ? { repair, left } : undefined;
  }

  /** Whether the parser took `count` tokens after the repair. With `orAll`, all that there are will do. */
  passes({ repair, left }: Trial, count: number, orAll = true): boolean {
    const { stop } = this;
    let passed = 0;
    for (const { to } of stop.lexemes(Math.max(stop.at, repair.edits?.at(-1)?.to ?? 0))) {
      if (to > stop.text.length - Math.floor(left)) return false;
      if (++passed === count) return true;
    }
    return orAll;
  }
}
