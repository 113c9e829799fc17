import type { ColumnGroup, Hint, Source, TemplateUse } from '../hint.js';
import { readHint, splitHints } from '../syntax.js';
import type { ValueType } from '../values/types.js';

/** The segment or column that some words refer to. */
export interface Reference {
  /** What the words refer to, for each way to read them. */
  choices: readonly (Source | ColumnGroup)[];
  /** It is given by a number or a name, not by an ordinal or a description. */
  isExact?: boolean;
  isInSample?: boolean;
  /** It is this many segments after the subject of the clause before, as in "the next folder". */
  step?: number;
}

/** The word "it", until it is replaced by the subject of the clause before. */
export const IT: Reference = { choices: [] };

/** Stands for "it" in structured syntax. No column has this position. */
export const IT_TEXT = 'column(0)';

/** One thing that a clause says. It becomes a hint once the whole sentence is read and its reference is resolved. */
export interface Claim {
  /** The segment or column that is given a `field`, a `type` or a `value`, or the one that `structured` is about. */
  about?: Reference;
  field?: string;
  type?: ValueType;
  value?: string;
  /** Hints in structured syntax. */
  structured?: string;
  /** A hint that is complete as it stands. */
  hint?: Hint | TemplateUse;
  /** The words could well mean something else, so the user is asked. */
  isDoubtful?: boolean;
  /** It names a field by an identifier. */
  hasIdentifier?: boolean;
  /** It gives its subject the type from the clause before, as in "and so is deposit". */
  isEcho?: boolean;
  /** If its column has a name already, it may be a description and not a new name: "it's the amount". */
  mayDescribe?: boolean;
}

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

export function hintsIn(structured: string): Hint[] | undefined {
  const all = splitHints(structured).map((line) => readHint(line)?.hints as Hint[] | undefined);
  return all.every((hints) => hints !== undefined) ? all.flat() : undefined;
}

/** The item of a list that has just one. */
export const sole = <Item>(items: readonly Item[] = []) => (items.length === 1 ? items[0] : undefined);
