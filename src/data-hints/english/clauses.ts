import type { Claim } from './claim.js';
import { constantClause, looseConstantClause } from './constants.js';
import { computeClause, looseComputeClause } from './formulas.js';
import { preamble } from './light.js';
import { looseNameClause, looseValueClause } from './loose-naming.js';
import { looseMissingClause, missingClause } from './missing.js';
import { nameClause, valueClause } from './naming.js';
import { after, list, map, marked, matching, maybe, oneOf, type Phrase, phrase } from './phrase.js';
import { detachedDirection } from './segments.js';
import { looseSkipClause, skipClause } from './skipping.js';
import { looseTypeClause, typeClause } from './typing.js';
import { and, the } from './words.js';

const DATA = 'data|dataset|records?|exports?|files?|logs?|reports?|results|readings|invoices|transactions|measurements';
const rest = marked('literal', matching(/.*[^\s.]/y, { verbatim: true }));
const context = (text: string): Claim[] => [{ hint: { kind: 'context', text } }];

const template = map(
  matching(/@[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/uy),
  (found): Claim => ({ hint: { kind: 'template', name: found.slice(1) } }),
);
const templateClause = phrase(
  [maybe('use|apply'), the, maybe('templates?'), list(marked('wording', template), maybe(and)), maybe('templates?')],
  ([, , , claims]) => claims,
);

const contextClause = oneOf(
  phrase(['(?:for |some )?(?:context|background)(?:\\s*[:,]| is)', rest], ([, text]) => context(text)),
  phrase(
    [
      `(?:this|the|these) (?:${DATA}) (?:is|are) (?:about|from)|(?:this|the|these) (?:${DATA}) (?:comes? from|describes?)`,
      marked('literal', matching(/[^,.]*[^\s,.]/y)),
    ],
    (_, { text }, { from, to }) => context(text.slice(from, to)),
  ),
  phrase(
    [
      after(/(?:^|[.!]\s*)$/),
      'this is|these are',
      marked(
        'literal',
        matching(new RegExp(`(?:[\\w'-]+ ){1,6}(?:${DATA})\\b(?: (?:from|of|for|about) [^,.]*[^\\s,.])?`, 'iy')),
      ),
    ],
    ([, , text]) => context(text),
  ),
);

// Where two read the same words, the earlier wins.

/** Phrases in a set order. */
export const COMPOSED_CLAUSES: Phrase<Claim[]>[] = [
  templateClause,
  skipClause,
  valueClause,
  typeClause,
  missingClause,
  computeClause,
  nameClause,
  constantClause,
  contextClause,
  map(detachedDirection, () => []),
];

/** Two parts that belong together, in either order, with only light words around them. */
export const LOOSE_CLAUSES: Phrase<Claim[]>[] = [
  looseSkipClause,
  looseValueClause,
  looseTypeClause,
  looseMissingClause,
  looseComputeClause,
  looseNameClause,
  looseConstantClause,
  preamble,
];
