import type { ColumnGroup, Hint, Source, TemplateUse } from '../hint.js';
import type { ValueType } from '../values.js';

/** What some words point at. */
export interface Reference {
  /** One for each way to read them. */
  choices: readonly (Source | ColumnGroup)[];
  /** By a number or a name, not by an ordinal or a description. */
  isExact?: boolean;
  isInSample?: boolean;
}

/** Stands for the reference of the clause before. */
export const IT: Reference = { choices: [] };

/** One thing that a clause says. */
export type Claim = (
  | { about: Reference; field: string }
  | { about: Reference; type: ValueType }
  | { about: Reference; value: string }
  | { hint: Hint | TemplateUse }
) & {
  /** The words could well mean something else, so the user is asked. */
  isDoubtful?: boolean;
  /** It names a field by an identifier. */
  hasIdentifier?: boolean;
};

/** The claims, unless any is in doubt. */
export function sure(claims: Claim[] | undefined): Claim[] | undefined {
  return claims?.some(({ isDoubtful }) => isDoubtful) ? undefined : claims;
}

export function isAbout(kind: (Source | ColumnGroup)['kind'], { choices }: Reference): boolean {
  return choices[0]?.kind === kind;
}
