import { sure } from './claim.js';
import { anyOf, clauseOf, HOLDING, READING, verbs } from './light.js';
import { value } from './literals.js';
import { missing, nothing } from './missing.js';
import { list, map, marked, words } from './phrase.js';
import { SKIP, SKIPPED, skipped, WORTHLESS } from './skipping.js';
import { andOr } from './words.js';

// Clauses about missing values and skipped rows, read from their parts.

const MARKING = `${verbs('mean mark code flag signal stand count denote indicate represent signify')}|markers?|placeholders?|sentinels?|indicators?|tokens?|symbols?`;
const IS_MARKING = anyOf(
  `${MARKING}|written|shown|shows? up|appears?|recorded|stored|entered|exported|encoded|comes?|filled|(?<=(?:we|they|system|export|file) )(?:writes?|records?|stores?|exports?)`,
);
const FILLS_IN = new RegExp(
  `^(?:${HOLDING}|${READING}|${MARKING}|turn|convert)\\b(?! for)|\\b(?:should|must|want|need|like|to be)\\b`,
);
const marker = marked(
  'literal',
  map(value, (found) =>
    found.isQuoted || /^(?:-?\d[\d.]*|[^\w\s:=]+|#?[A-Z/]{2,}|[Nn]a[Nn]?|n\/a|null|nil)$/.test(found.text)
      ? found
      : undefined,
  ),
);

export const missingClause = clauseOf(
  list(marker, andOr),
  nothing,
  [
    MARKING,
    READING,
    HOLDING,
    verbs('turn convert become'),
    'wherever(?= you)',
    'values?|entries|cells?|fields?|strings?|text|word|way|special|(?:when|where)(?:ever)?(?= (?:an? |the )?(?:value|data|cell|field|there) is)',
  ],
  (all, _, { before, between, around, isReversed }, scene) => {
    // "Missing values should be 0" asks to fill them in, and "5 rows are blank" counts them.
    if (
      isReversed
        ? FILLS_IN.test(around) || !IS_MARKING.test(around)
        : !(IS_MARKING.test(between) || /\b(?:is|are|be|as|for|have|to|into)\b/.test(between))
    )
      return undefined;
    const counts =
      /^(?:of|rows?|lines?|records?|files?|values|entries|cells|fields)\b/.test(between) ||
      /\b(?:row|line|record|field|cell)s?$/.test(before);
    return counts && all.some(({ text, isQuoted }) => !isQuoted && /^\d+$/.test(text))
      ? undefined
      : sure(missing(all, scene));
  },
);

const NOT_READ =
  "no need (?:to (?:load|read|import|keep|include|parse|process)|for)|(?:should|must|need)(?: not|n't) be (?:loaded|read|imported|kept|included|parsed|processed)";
const skipCue = words(`${SKIP}|${SKIPPED}|${WORTHLESS}|${NOT_READ}|skipping|ignoring|dropping|removing|excluding`);
export const skipClause = clauseOf(
  list(skipped, andOr),
  skipCue,
  [
    WORTHLESS,
    'and|(?:if|when|whenever)(?= an? (?:line|row|record|file|path) )|(?<=there are )(?:some|several|a few)|over|junk|noise|garbage|useless|irrelevant|comments?',
  ],
  (all, _, { between, isReversed }) =>
    // "Remove it from lines with #" changes those lines.
    isReversed && /\b(?:from|in|on|of|it|at|within|inside)\b/.test(between) ? undefined : sure(all.flat()),
);
