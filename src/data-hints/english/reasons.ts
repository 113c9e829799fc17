import type { Reference } from './claim.js';
import { list, map, matching, maybe, oneOf, phrase, words } from './phrase.js';
import { references } from './references.js';
import { type } from './types.js';
import { be, OBSTACLE } from './words.js';

// Reasons that people give for a hint. They add nothing to it, but may say what "it" is.

const LONGEST_ORIGIN = 6;
const ORIGIN =
  "(?:(?:is|are|was|were) )?(?:exported|generated|produced|made|created|written|entered|typed) (?:from|by|in)|(?:is|are|comes?|came) from|(?:are|is) (?:based )?in|'re (?:based )?(?:in|from)";
const origin = map(list(matching(/[\w.-]*\w/y, { verbatim: true })), (parts) =>
  parts.length > LONGEST_ORIGIN ||
  OBSTACLE.test(parts.join(' ')) ||
  parts.some((part) => /^(?:so|and|is|are)$/.test(part))
    ? undefined
    : parts,
);

const premise = oneOf<Reference[]>(
  phrase([matching(/we|they|(?:this|these|the)(?: (?:file|data|export|csv)s?)?/iy), ORIGIN, origin], () => []),
  phrase([references, ORIGIN, origin], ([all]) => (all.every(({ isInSample }) => isInSample) ? all : undefined)),
  phrase([references, be, '(?:an? )?(?:codes?|ids?|identifiers?|labels?)|zero padded'], ([all]) => all),
  phrase([references, 'contains?|has|have', 'letters|dashes|hyphens'], ([all]) => all),
);

/** Gives what it is about. */
export const reason = oneOf<Reference[]>(
  phrase([maybe('because|since|as'), premise, words(',?\\s*(?:so|hence|therefore)')], ([, about]) => about),
  phrase(['(?:even )?though|although', 'it|they', '(?:may |might )?(?:looks?|seems?)(?: like)?', type], () => []),
  phrase(['because|since', premise], ([, about]) => about),
  phrase([references, '(?:may |might )?(?:looks?|seems?)(?: like)?', type, ',?\\s*but'], ([all]) => all),
);
