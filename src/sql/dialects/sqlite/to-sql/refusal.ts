import type { Placeholders } from '../../../../generated/database-strings.js';
import { type ProposedFix, type Range, type Say, say as sayAnything, type Wording } from '../../../../toolkit.js';

export const say: Say<Placeholders> = sayAnything;

/**
 * A statement is well formed, but cannot be carried out on this database. Whoever catches it puts it into words.
 * Its offsets are those of the statement's tree. With no range, it is about the whole statement.
 */
export class Refusal extends Error {
  constructor(
    readonly wording: Wording,
    readonly range?: Range | undefined,
    readonly fix?: ProposedFix | undefined,
  ) {
    super(wording.key);
  }
}
