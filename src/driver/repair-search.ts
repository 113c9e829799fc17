import { callOpeners, earlierClosers } from './brackets.js';
import { applyEdits } from './draft.js';
import { WHOLE } from './driver.js';
import { codeOf } from './finding.js';
import {
  asGuess,
  missingEnding,
  missingName,
  missingValue,
  skippedTokens,
  strayToken,
  unexpected,
  wrongToken,
} from './guesses.js';
import {
  candidatesBefore,
  heads,
  lacksSeparator,
  makesFreeText,
  missingToken,
  statementStarters,
  tokensAround,
} from './insertions.js';
import { closerOf, type Lexeme } from './lexer.js';
import { misspeltKeyword } from './misspellings.js';
import { evidentSlips, likelySlips } from './repairs.js';
import type { Repair, Stop } from './stop.js';
import { swappedTokens } from './swaps.js';
import { MOST_FIXES, slipWithRivals, type Tie, together } from './ties.js';
import type { Token } from './vocabulary.js';

/** What a language adds to recovery. */
export interface RecoveryOptions {
  /** Ways past mistakes that are particular to the language. They are tried before the engine's own. */
  repairs?: ((stop: Stop) => Iterable<Repair>) | undefined;
  /** Quotes a keyword so that it is a name. */
  quoteName?: ((name: string) => string) | undefined;
}

interface Trial extends Tie {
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
  /** The other fixes that get just as far as the best. */
  private ties: Trial[] = [];

  /** `budget` is how many characters may still be parsed. It keeps the cost in line with the statement's length. */
  constructor(
    private readonly stop: Stop,
    private readonly token: Lexeme,
    private readonly options: RecoveryOptions,
    public budget: number,
  ) {
    this.own = [...(options.repairs?.(stop) ?? [])];
  }

  /** Whether a wrong word before the stop accounts for it, or a list that lacks its separator there. */
  continuesStatement(): boolean {
    const repairs = [...this.own, ...misspeltKeyword(this.stop)].filter(({ from }) => from < this.stop.at);
    return this.conclusive(repairs) !== undefined || lacksSeparator(this.stop);
  }

  /** Of two repairs that get equally far, the one tried first wins, so the likelier kinds come first. */
  find(): Repair {
    this.best = undefined;
    const { own, stop } = this;
    return (
      this.conclusive(own) ?? own.find(({ edits }) => !edits) ?? this.conclusive(evidentSlips(stop)) ?? this.guess()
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
    const slip = this.conclusive(likelySlips(stop));
    const recognised = this.best;
    // An unclosed quote is reported as such, even where leaving it out would parse.
    if (token.kind === 'unclosed') return recognised?.repair ?? unexpected(stop, token);
    // A space at the very end shows that the user is still typing, so an unfinished end is not held against a repair.
    const isTyping = stop.text.endsWith(' ');
    if (slip) this.tryRivals(slip);
    else {
      this.tryAll(missingValue(stop, token), isTyping);
      if (!this.isMended) this.trySmallEdits();
      this.tryAll(missingEnding(stop, token), isTyping);
      this.tryAll(wrongToken(stop, token, this.options.quoteName), false);
    }
    const { best, ties } = this;
    // A fix that corrects the user's own text rests on more than how far the parser then gets.
    const rewrites = best?.repair.title && best.repair.edits?.some(({ from, to }) => to > from);
    if (best && (slip || rewrites || this.passes(best, CONVINCING))) {
      if (best !== recognised) return together(stop, token, best, ties);
      return slip ? slipWithRivals(stop, best, ties) : best.repair;
    }

    for (const repair of skippedTokens(stop, token)) {
      const trial = this.attempt(repair, false);
      if (trial && this.passes(trial, CONVINCING)) return repair;
    }
    return best ? asGuess(stop, token, best.repair) : unexpected(stop, token);
  }

  private get isMended(): boolean {
    return this.best?.left === 0;
  }

  private tryAll(repairs: Iterable<Repair>, mayEndUnfinished: boolean): void {
    for (const repair of this.isMended ? [] : repairs) {
      const trial = this.attempt(repair, mayEndUnfinished);
      if (trial && this.takesLead(trial) && this.isMended) return;
    }
  }

  /** Tries the mistakes that look like `slip`. */
  private tryRivals(slip: Repair): void {
    const { stop, token } = this;
    const code = codeOf(slip);
    if (code === 'syntax.unexpected' && !stop.isInFile) return;
    if (code === 'syntax.unclosed') for (const repair of earlierClosers(stop)) this.compare({ repair });
    if (code === 'syntax.unopened') for (const repair of callOpeners(stop)) this.compare({ repair }, true);
    if (stop.isInFile || !this.isMended) this.trySmallEdits(true);
    // A lone statement is too short to speak for any other token, and most slips in one are what they seem.
    else if (code === 'syntax.missing_comma')
      for (const repair of swappedTokens(stop, token)) if (repair.to === slip.to) this.compare({ repair }, true);
  }

  /** Tries each way to respell, swap or put in one token, and keeps all that do best. */
  private trySmallEdits(needsSupport = false): void {
    const { stop, token } = this;
    const [last, lastButOne] = stop.before;
    const tokens = tokensAround(stop);
    const near = last && lastButOne ? [token, last] : [token];
    const earlier = heads(stop, tokens).filter(({ from }) => near.every((own) => from < own.from));
    for (const repair of misspeltKeyword(stop, earlier)) if (this.compare({ repair }, true) && this.isMended) return;

    for (const repair of swappedTokens(stop, token)) this.compare({ repair }, true);
    for (const right of stop.isInFile ? [...near, ...earlier] : near) {
      const isEarlier = earlier.includes(right);
      if (isEarlier && this.isMended) break;
      if (right !== token) for (const repair of missingName(stop, right)) this.compare({ repair }, true);
      const starters = isEarlier ? statementStarters(stop, right.from) : undefined;
      const left = tokens.findLast(({ to }) => to <= right.from);
      // Where one spelling of a token fails, so will the others.
      let failed: Token | undefined;
      for (const candidate of candidatesBefore(stop, tokens, right)) {
        if (this.ties.length >= MOST_FIXES && this.isMended) return;
        const { spelling, support } = candidate;
        const opens = closerOf(spelling) !== undefined;
        const isLikely = opens || (starters ? starters.includes(spelling) : support > 0 || !needsSupport);
        if (!isLikely || candidate.token === failed) continue;
        const repair = missingToken(stop, spelling, left, right);
        if (isEarlier && makesFreeText(stop, repair)) continue;
        if (!this.compare({ repair, candidate }, opens || isEarlier)) failed = candidate.token;
      }
    }
    // A swap is not the only fix if the text is also right without the token.
    if (this.best && this.isMended && codeOf(this.best.repair) === 'syntax.swapped')
      this.compare({ repair: strayToken(stop, token) });
  }

  /** Whether a repair does as well as the best so far. A bold one helps for a few tokens by chance, so it must do more. */
  private compare({ repair, candidate }: Tie, isBold = false): boolean {
    const trial = this.attempt(repair, false);
    if (!trial || (isBold && trial.left > 0 && !this.passes(trial, CONCLUSIVE, false))) return false;
    // Many a token leads to an unfinished end, which explains less than a slip that was recognised.
    if (candidate && trial.left === UNFINISHED && this.best?.repair.title && !this.best.candidate) return false;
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
    const mustPass = Math.max(edits.find(({ movedFrom }) => movedFrom)?.movedFrom?.to ?? 0, token.from + 1);
    if (left > text.length - mustPass) return undefined;
    // Leaving a token out is no progress in itself: the parser must then take the next one.
    const rest = repair.title ? undefined : stop.lexemeAt(Math.max(token.from, edits.at(-1)?.to ?? 0));
    return !rest || left < text.length - rest.from ? { repair, left } : undefined;
  }

  /** Whether the parser took `count` tokens after the repair. With `orAll`, all that there are will do. */
  private passes({ repair, left }: Trial, count: number, orAll = true): boolean {
    const { stop } = this;
    let passed = 0;
    for (const { to } of stop.lexemes(Math.max(stop.at, repair.edits?.at(-1)?.to ?? 0))) {
      if (to > stop.text.length - Math.floor(left)) return false;
      if (++passed === count) return true;
    }
    return orAll;
  }
}
