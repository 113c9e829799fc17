import { applyEdits } from './draft.js';
import { asGuess, missingToken, missingValue, skippedTokens, unexpected, wrongToken } from './guesses.js';
import type { Lexeme } from './lexer.js';
import { commonRepairs, pastedCharacter } from './repairs.js';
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
  /** How many characters the walk did not reach. Half a character stands for an unfinished end. */
  left: number;
}

/** A guess must be followed by this many good tokens to be trusted over leaving out more. */
const CONVINCING = 2;

/** Tries repairs by walking the text that each would give, and picks the one that gets furthest. */
export class RepairSearch {
  /** Characters that may still be walked. It keeps the cost of a broken statement in line with its length. */
  private budget: number;

  constructor(
    length: number,
    private readonly help: RecoveryHelp,
  ) {
    this.budget = 400_000 + 8 * length;
  }

  best(stop: Stop, token: Lexeme): Repair {
    let best: Trial | undefined;
    const consider = (repairs: Iterable<Repair>, mustFinish: boolean): Trial[] => {
      const tied = [];
      for (const repair of best?.left === 0 ? [] : repairs) {
        const trial = this.attempt(stop, token, repair, mustFinish);
        if (this.budget < 0) break;
        if (!trial || (best && trial.left > best.left)) continue;
        if (!best || trial.left < best.left) [best, tied.length] = [trial, 0];
        tied.push(trial);
        if (trial.left === 0 && !mustFinish) break;
      }
      return tied;
    };

    for (const repair of pastedCharacter(stop)) return repair;
    const own = [...(this.help.repairs?.(stop) ?? [])];
    const verdict = own.find(({ edits }) => !edits);
    consider(
      own.filter(({ edits }) => edits),
      false,
    );
    if (verdict) return best?.repair ?? { ...verdict, recognised: true };

    consider(commonRepairs(stop), false);
    consider(missingValue(stop, token), true);
    const [inserted, rival] = consider(missingToken(stop, token), true);
    if (rival && inserted && inserted === best) best.repair = asGuess(stop, token, inserted.repair);
    consider(wrongToken(stop, token, this.help.quoteName), true);
    if (best && (best.repair.title || this.convinces(stop, best))) return best.repair;

    for (const repair of skippedTokens(stop, token)) {
      const trial = this.attempt(stop, token, repair, true);
      if (trial && this.convinces(stop, trial)) return repair;
      if (this.budget < 0) break;
    }
    return best?.repair ?? unexpected(stop, token);
  }

  /** With `mustFinish`, a repair that leaves the statement unfinished ranks below one that does not. */
  private attempt({ driver, text }: Stop, token: Lexeme, repair: Repair, mustFinish: boolean): Trial | undefined {
    if (this.budget < 0) return undefined;
    const edits = repair.edits ?? [];
    const repaired = applyEdits(text, edits);
    const match = driver.match(repaired);
    this.budget -= match.parse ? repaired.length : match.stop;
    if (match.parse) return { repair, left: 0 };
    const left = repaired.length - match.stop;
    if (left === 0) return { repair, left: mustFinish || !this.standsUnfinished(repair) ? 0.5 : 0 };
    const rest = driver.lexer.next(text, Math.max(token.from, edits.at(-1)?.to ?? 0));
    const passesToken = left < text.length - token.from && (repair.title || !rest || left < text.length - rest.from);
    return passesToken ? { repair, left } : undefined;
  }

  /** A comma or bracket that only leads to an unfinished statement is weak evidence. Rewritten text is strong. */
  private standsUnfinished({ edits = [] }: Repair): boolean {
    return edits.some(({ from, to, insert }) => to > from || /\p{L}/u.test(insert));
  }

  private convinces(stop: Stop, { repair, left }: Trial): boolean {
    let passed = 0;
    for (const { to } of stop.lexemes(Math.max(stop.at, repair.edits?.at(-1)?.to ?? 0))) {
      if (to > stop.text.length - Math.floor(left)) return false;
      if (++passed === CONVINCING) break;
    }
    return true;
  }
}
