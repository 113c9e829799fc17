import { type Openings, PROBE } from './openings.js';
import type { Expression } from './rule-table.js';
import type { Matcher } from './state.js';

export interface Alternative {
  match: Matcher;
  /** See `Openings.possibleSecond`. */
  second: Uint8Array;
}

/**
 * The alternatives of a choice that the next character allows, in order.
 * Each is built when first needed, so that start-up pays for little of a large grammar.
 */
export class Dispatch {
  private readonly built: Alternative[] = [];
  private readonly byClass = new Array<Alternative[] | undefined>(PROBE + 1).fill(undefined);

  constructor(
    private readonly alternatives: Expression[],
    private readonly build: (alternative: Expression) => Matcher,
    private readonly openings: Openings,
    private readonly skipsSpaces: boolean,
  ) {}

  allowedBy(characterClass: number): Alternative[] {
    return this.byClass[characterClass] ?? this.select(characterClass);
  }

  private select(characterClass: number): Alternative[] {
    const { built, openings, skipsSpaces } = this;
    const allowed = [];
    for (const [index, alternative] of this.alternatives.entries()) {
      if (!openings.possible(alternative, skipsSpaces)[characterClass]) continue;
      built[index] ??= { match: this.build(alternative), second: openings.possibleSecond(alternative, skipsSpaces) };
      allowed.push(built[index]);
    }
    this.byClass[characterClass] = allowed;
    return allowed;
  }
}
