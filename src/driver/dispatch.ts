import { type Openings, PROBE } from './openings.js';
import type { Expression } from './rule-table.js';
import type { Matcher } from './state.js';

/**
 * An ordered choice that tries only the alternatives that the next character allows.
 * Each is built when first needed, so that start-up pays for little of a large grammar.
 */
export function dispatch(
  alternatives: Expression[],
  build: (alternative: Expression) => Matcher,
  openings: Openings,
  skipsSpaces: boolean,
): (characterClass: number) => Matcher[] {
  const built: Matcher[] = [];
  const byClass = new Array<Matcher[] | undefined>(PROBE + 1).fill(undefined);
  const select = (characterClass: number) => {
    const allowed = [];
    for (const [index, alternative] of alternatives.entries()) {
      if (!openings.possible(alternative, skipsSpaces)[characterClass]) continue;
      built[index] ??= build(alternative);
      allowed.push(built[index]);
    }
    byClass[characterClass] = allowed;
    return allowed;
  };
  return (characterClass) => byClass[characterClass] ?? select(characterClass);
}
