import type { ColumnGroup, Hint, Source, TemplateUse } from '../hint.js';
import type { ValueType } from '../values/types.js';

/** The segment or column that some words refer to. */
export interface Reference {
  /** One for each way to read them. */
  choices: readonly (Source | ColumnGroup)[];
  /** It is given by a number or a name, not by an ordinal or a description. */
  isExact?: boolean;
  isInSample?: boolean;
  /** It is this many segments after the subject of the clause before, as in "the next folder". */
  step?: number;
}

/** The word "it", until it is replaced by the subject of the clause before. */
export const IT: Reference = { choices: [] };

/** One thing that a clause says. It becomes a hint once the whole sentence is read and its reference is resolved. */
export type Claim = (
  | { about: Reference; field: string }
  | { about: Reference; type: ValueType }
  | { about: Reference; value: string }
  | { hint: Hint | TemplateUse }
  // Hints in structured syntax, with the one column that they are about, if there is one.
  | { structured: string }
  | { structured: string; about: Reference }
) & {
  /** The words could well mean something else, so the user is asked. */
  isDoubtful?: boolean;
  /** It names a field by an identifier. */
  hasIdentifier?: boolean;
  /** It gives its subject the type from the clause before, as in "and so is deposit". */
  isEcho?: boolean;
  /** If its column has a name already, it may be a description and not a new name: "it's the amount". */
  mayDescribe?: boolean;
};

/** The claims, unless any is in doubt. */
export function ifCertain(claims: Claim[] | undefined): Claim[] | undefined {
  return claims?.some(({ isDoubtful }) => isDoubtful) ? undefined : claims;
}

export function isAbout(kind: (Source | ColumnGroup)['kind'], { choices }: Reference): boolean {
  return choices[0]?.kind === kind;
}

export function hasName({ choices: [source] }: Reference): boolean {
  return source !== undefined && source.kind !== 'segment' && typeof source.at === 'string';
}

/** Fills in what claims take from the clause before, such as "it". Gives `undefined` if that is missing. */
export function resolved(
  claims: readonly Claim[],
  subjects: readonly Reference[],
  last: readonly Claim[],
  isInClause: boolean,
): Claim[] | undefined {
  const each = claims.map((claim): Claim[] => {
    if ('about' in claim && claim.about === IT)
      return subjects.map((about) => ({
        ...claim,
        about,
        ...(claim.mayDescribe && hasName(about) && { isDoubtful: true }),
      }));
    if (isInClause)
      return [{ ...claim, isDoubtful: true }].filter(
        ({ isEcho }) => !isEcho && !('about' in claim && claim.about.step),
      );
    if (!('about' in claim)) return [claim];
    const { about } = claim;
    if (claim.isEcho) return last.slice(-1).flatMap((one) => ('type' in one ? { ...one, about } : []));
    if (!about.step) return [claim];
    const [source, other] = subjects.flatMap(({ choices }) => choices);
    const at = source?.kind === 'segment' && !other ? Number(source.at) + about.step : 0;
    return at ? [{ ...claim, about: { choices: [{ kind: 'segment', at }] } }] : [];
  });
  return each.some((some) => some.length === 0) ? undefined : each.flat();
}
