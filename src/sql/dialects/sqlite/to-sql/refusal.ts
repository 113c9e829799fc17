import { type Placeholders, strings } from '../../../../generated/database-strings.js';
import { strings as engineStrings } from '../../../../generated/engine-strings.js';
import {
  Catalogue,
  type ProposedFix,
  type Range,
  type Say,
  say as sayAnything,
  type Wording,
} from '../../../../toolkit.js';

export const say: Say<Placeholders> = sayAnything;
export const catalogue = new Catalogue([strings, engineStrings]);

/** A statement that is well formed, but cannot be carried out on this database. */
export class Refusal extends Error {
  constructor(
    readonly wording: Wording,
    readonly range?: Range | undefined,
    readonly fix?: ProposedFix | undefined,
  ) {
    super(catalogue.phrase(wording));
  }
}
