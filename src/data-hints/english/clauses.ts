import type { Claim } from './claim.js';
import { cleaningClause } from './cleaning.js';
import { constantClause, looseConstantClause } from './constants.js';
import { computeClause, looseComputeClause } from './formulas.js';
import { preamble } from './loose-clause.js';
import { looseNameClause, looseValueClause } from './loose-naming.js';
import { looseMissingClause, missingClause } from './missing.js';
import { nameClause, valueClause } from './naming.js';
import { list, matching, maybe, oneOf, type Phrase, words } from './phrase.js';
import { rule } from './phrasebook.js';
import { detachedDirection } from './segments.js';
import { looseSkipClause, skipClause } from './skipping.js';
import { looseTypeClause, typeClause } from './typing.js';
import { and } from './words.js';

const rest = matching(/.*[^\s.]/y, { verbatim: true }).marked('literal');
const context = (text: string): Claim[] => [{ hint: { kind: 'context', text } }];

const template = matching(/@[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/uy).map(
  (found): Claim => ({ hint: { kind: 'template', name: found.slice(1) } }),
);
const templates = list(template.marked('wording'), maybe(and));
const templateClause = rule('templates', { templates }, (found) => found.templates);

const contextClause = oneOf(
  rule('context', { rest }, ({ means }) => context(means)),
  rule('data_is_about', { topic: matching(/[^,.]*[^\s,.]/y).marked('literal') }, ({ means }) => context(means)),
  rule('data_named', { topic: words('NAMED_DATA').marked('literal') }, ({ means }) => context(means)),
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
