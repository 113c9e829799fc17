import { type Claim, ifCertain } from './claim.js';
import { hasMatch, hasWord, isOneOf } from './lexicon.js';
import { looseClause } from './loose-clause.js';
import { type Input, list } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { andOr, isColumn, type Literal, remainder, value } from './words.js';

// Clauses that say which texts mean no value.

const markers = rule('marker_list', { all: list(value.marked('literal'), andOr) }, ({ all, noun }) =>
  // In "3 values are missing", the number is a count and not a marker.
  noun && all.some(({ text, isQuoted }) => !isQuoted && /^[1-9]\d?$/.test(text)) ? undefined : all,
);

/** A bare word is refused if it names a column ("notes is empty"), and asked about if it is not in the sample. */
function missing(all: readonly Literal[], input: Input): Claim[] | undefined {
  const isInSample = (text: string) => input.sample?.rows.some(({ cells }) => cells.includes(text));
  const isWord = (text: string) =>
    /^[A-Z]?[a-z][a-z_]{3,}$/.test(text) && !isInSample(text) && !isOneOf('USUAL_MARKERS', text);
  if (all.some(({ text, isQuoted }) => !isQuoted && isColumn(text, input))) return undefined;
  return all.map(({ text, isQuoted }) => ({ hint: { kind: 'missing', text }, isDoubtful: !isQuoted && isWord(text) }));
}

const described = rule('described_markers', { all: markers, remainder }, ({ all }) => all);
export const missingClause = rule('missing', { all: markers, described }, ({ all }, input) => missing(all, input));

const IS_MAKER = /^(?:we|they) \w+$/;
const LINKS = /\b(?:is|are|be|as|for|have|to|into)\b/;
const marker = value
  .filter(
    (found) => found.isQuoted || /^(?:-?\d[\d.]*|[^\w\s:=]+|#?[A-Z/]{2,}|[Nn]a[Nn]?|n\/a|null|nil)$/.test(found.text),
  )
  .marked('literal');

export const looseMissingClause = looseClause(
  list(marker, andOr),
  translation('no_value'),
  translation('stop_words_in_missing'),
  (all, _, { before, between, around, isReversed }, input) => {
    // "Missing values should be 0" asks to fill them in, and "5 rows are blank" counts them.
    const isLinked = isReversed
      ? hasWord('IS_MARKING', around) && !hasMatch('FILLS_IN', around)
      : hasWord('IS_MARKING', between) || (!between && IS_MAKER.test(before)) || LINKS.test(between);
    if (!isLinked) return undefined;
    if (/\bwhe(?:n|re)/.test(between) && /^(?:put|write|use|enter|record|store)\b/.test(before)) return undefined;
    const counts =
      /^(?:of|rows?|lines?|records?|files?|values|entries|cells|fields)\b/.test(between) ||
      /\b(?:row|line|record|field|cell)s?$/.test(before);
    const isCount = counts && all.some(({ text, isQuoted }) => !isQuoted && /^\d+$/.test(text));
    return isCount ? undefined : ifCertain(missing(all, input));
  },
);
