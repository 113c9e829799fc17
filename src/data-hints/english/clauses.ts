import type { Claim } from './claim.js';
import { cleaningClause } from './cleaning.js';
import { computeClause, looseComputeClause } from './formulas.js';
import { preamble } from './loose-clause.js';
import { looseNameClause, looseValueClause, nameClause, valueClause } from './naming.js';
import { list, matching, maybe, type Phrase } from './phrase.js';
import { rule } from './phrasebook.js';
import { detachedDirection } from './segments.js';
import { looseSkipClause, skipClause } from './skipping.js';
import { looseTypeClause, typeClause } from './typing.js';
import { constantClause, contextClause, looseConstantClause, looseMissingClause, missingClause } from './values.js';

const template = matching(/@[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/uy).marked('wording');
const templateClause = rule('templates', { templates: list(template, maybe('AND')) }, ({ templates }) =>
  templates.map((found): Claim => ({ hint: { kind: 'template', name: found.slice(1) } })),
);

// In each list, the earlier clause wins where two match the same words.

/** Clauses whose words stand in a fixed order. */
export const STRICT_CLAUSES: Phrase<Claim[]>[] = [
  templateClause,
  skipClause,
  valueClause,
  typeClause,
  missingClause,
  computeClause,
  nameClause,
  constantClause,
  contextClause,
  detachedDirection.map(() => []),
];

/** These are tried only where the strict ones fail. Most are two parts in either order, among stop words. */
export const LOOSE_CLAUSES: Phrase<Claim[]>[] = [
  cleaningClause,
  looseSkipClause,
  looseValueClause,
  looseTypeClause,
  looseMissingClause,
  looseComputeClause,
  looseNameClause,
  looseConstantClause,
  preamble,
];
