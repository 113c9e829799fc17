import { type Claim, IT, isAbout, type Reference } from './claim.js';
import { markers, missing, nothing } from './missing.js';
import { naming } from './naming.js';
import { list, maybe, type Phrase, phrase, words } from './phrase.js';
import { reference, references } from './references.js';
import { typeWithAside } from './types.js';
import { typed } from './typing.js';
import { name } from './words.js';

// For wordings that no clause foresees: two parts that belong together, with only light words around them. A word
// that denies, restricts, looks back or asks for a change of the values must never be counted as light.

const OPENING = `(?:our|the|my) (?:system|software|app|tool|erp|crm|helpdesk|bank|team)|we|i|you|our|my|the|an?|this|that|these|those|all|of|to|be|it|its|can|could|would|should|must|will|let
  |wants?|needs?|like|aware|know|note|remember|sure|mind|bear in|have|has|gets?|make|keep|use|column|field|data`;
const LINKING = `${OPENING}|is|are|being|they|their|as|in|with|using|into|ought|meant|supposed|going|expected|intended
  |better|best|ideally|strictly|purely|essentially|effectively|technically|itself|[-–—:=]`;
const HOLDING = `contain(?:s|ing)?|hold(?:s|ing)?|includes?|stor(?:e[sd]?|ing)|keeps?|kept|sav(?:e[sd]?)|record(?:s|ed)?
  |represent(?:s|ed)?|carr(?:y|ies)|encode[sd]?|consists?|comprises?|made up|full|filled|populated|reports?|logs?|gives?`;
const READING = `treat(?:ed)?|reads?|pars(?:e[sd]?)|interpret(?:ed)?|handled?|load(?:ed)?|import(?:ed)?|ingest(?:ed)?
  |cast|regard(?:ed)?|consider(?:ed)?|seen?|view(?:ed)?|understood|taken?|recogni[sz]ed?|defined?|declared?|think
  |specif(?:y|ied)|mark(?:ed)?|model(?:l?ed)?|classif(?:y|ied)|follows?|uses|comes?(?: through)?|writes?|arrives?|stays?|remains?|leave|expect`;
const OF_VALUES = `values?|entries|cells|contents?|numbers|codes?|strings?|d?type|kind|format|style|variable|marker
  |placeholder|sentinel|indicator|token|way|proper|plain|old|small|big|long|short|simple|regular|standard|ordinary|normal|actual|pure|usual`;
const RENAMING = 'update[ds]?|change[ds]?|switch(?:ed)?|set|edit|fix|correct|new|from';
const NAME_WORDS =
  'names?|headers?|headings?|labels?|titles?|named|called|renam(?:e|ed|ing)|shorten(?:ed)?|abbreviated?|refer(?:red)? to|go(?:es)? by';

const light = (...sources: string[]) => maybe(list(words(sources.join('|').replaceAll(/\n */g, ''))));
const opening = light(OPENING, HOLDING, READING);
const aroundValues = light(LINKING, HOLDING, READING, OF_VALUES);
const closing = light(OF_VALUES, 'column|field|data|one');

const typeClause = phrase([opening, references, aroundValues, typeWithAside, closing], ([, all, , stated], scene) =>
  // "The year" may as well be a name.
  stated !== 'year' && stated !== 'quarter' && all.every((one) => !isAbout('segment', one) && isSure(one))
    ? typed(all, stated, scene)
    : undefined,
);

const renameClause = phrase(
  [
    light(OPENING, RENAMING, NAME_WORDS, 'for'),
    reference,
    light(LINKING, RENAMING, NAME_WORDS),
    'to|as|named|called',
    name,
  ],
  ([before, about, between, link, given]) =>
    isAbout('column', about) && isSure(about) && !given.isRemark && IS_ABOUT_NAME.test([before, between, link].join())
      ? naming(about, given, true)
      : undefined,
);
const IS_ABOUT_NAME = new RegExp(`\\b(?:${NAME_WORDS})\\b`, 'i');

const aroundSegment = light(
  LINKING,
  HOLDING,
  READING,
  'is where|named after|find|found|lives?|sits?|goes|appears?|tells?|us|me|by',
);
const segmentClauses = [
  phrase([opening, reference, aroundSegment, 'the', name, closing], ([, about, , , given]) =>
    isAbout('segment', about) && given.isLikely ? naming(about, given, false) : undefined,
  ),
  phrase([aroundSegment, 'the', name, aroundSegment, 'in|from|at|by', reference], ([, , given, , , about]) =>
    isAbout('segment', about) && given.isLikely ? naming(about, given, false) : undefined,
  ),
];

// The other way round, "missing values should be 0" asks to fill them in.
const missingClause = phrase(
  [opening, markers, aroundValues, maybe('for|means?'), nothing, closing],
  ([, all], scene) => missing(all, scene),
);

/** Any word may pass for a column, so with so little else to go on it must be in the sample, or be a position. */
function isSure(about: Reference): boolean {
  return about === IT || about.isInSample === true || typeof about.choices[0]?.at === 'number';
}

export const LOOSE_CLAUSES: Phrase<Claim[]>[] = [typeClause, renameClause, ...segmentClauses, missingClause];
