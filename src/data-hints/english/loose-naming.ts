import { isAbout, sure } from './claim.js';
import { clauseOf, HOLDING, leadOf, READING, verbs, wholeName } from './light.js';
import { naming } from './naming.js';
import { map, oneOf } from './phrase.js';
import { reference, subject } from './references.js';
import { anyOf } from './stretch.js';
import { isColumn, quotedText } from './words.js';

// Names and fixed values, read from their parts.

const segment = oneOf(map(reference, (about) => (isAbout('segment', about) ? about : undefined)));

const NAMING = `${verbs('name call rename label relabel title alias shorten abbreviate')}|headers?|headings?|known|refer(?:red)? to|go(?:es)? by`;
const OUTPUT = `${verbs('output emit expose display become')}|comes? out|results?|final`;
const IS_ABOUT_NAME = anyOf(NAMING);

const renameClause = clauseOf(
  subject,
  wholeName,
  [
    NAMING,
    OUTPUT,
    READING,
    HOLDING,
    verbs('update change turn switch edit fix correct replace swap'),
    'instead of|in place of|new|under|clearer|columns?|fields?',
  ],
  (about, given, where, scene) => {
    if (isAbout('segment', about) || isColumn(given.field, scene)) return undefined;
    const isLinked = where.isReversed
      ? /\b(?:for|of)(?: the)?$/.test(where.between) &&
        (given.isExact || /^(?:as|is|would|for|instead|in place)\b/.test(where.between))
      : /(?:\b(?:to|into|as|be|is|it|with|by|named?|called|call|titled|labell?ed|header|heading|label|title|use|says?|reads?)|[:=>])$/.test(
          where.between,
        );
    // With no word for naming, only an identifier can be taken for a name.
    const isName = IS_ABOUT_NAME.test(where.around)
      ? given.isExact || !/\b(?:names|labels|titles)\b/.test(where.around)
      : given.isExact && !given.isQuoted && !where.isReversed && /\b(?:as|is (?:really|actually))$/.test(where.between);
    return isLinked &&
      isName &&
      (given.isLikely ||
        !/\b(?:is|be|with|by)$/.test(where.between) ||
        /\b(?:new|replace|better|clearer|proper|correct|right|should|must)\b/.test(where.around))
      ? naming(about, given, true)
      : undefined;
  },
);

const TAKING = `${verbs('extract pull grab fetch obtain derive infer determine map')}|out(?: of)?|off|look`;
const HAS_VERB = anyOf(`${HOLDING}|${READING}|${TAKING}|is|are|be|find|found|gets?`);
/** "Comes from the server" says where a folder is from, and not what it is. */
const PLACES =
  /(?<!\b(?:names?(?= of)|named|labell?ed|identified) )\b(?:from|by|in|inside|within|on|at|of|about|via|through|with)(?: the| our| an?)?$/;
const MOVES_FILES = /^(?:put|save|store|write|keep|leave)\b/;

const segmentClause = clauseOf(
  segment,
  wholeName,
  [
    `is where|after(?= the)|(?:one )?(?:sub)?(?:folder|directory) per|per|own|${NAMING}`,
    TAKING,
    READING,
    HOLDING,
    OUTPUT,
    'fields?|columns?|values?|new',
  ],
  (about, given, where) => {
    const lead = leadOf(where);
    const isIntroduced = /\b(?:the|our|as|per|by|which|field (?:called|named))$/.test(lead);
    const isLikely = given.isLikely || (lead === ':' && given.field.includes('_'));
    const isName = given.isQuoted ? /\b(?:field|column)\b/.test(where.around) : isIntroduced || isLikely;
    if (/\bafter\b/.test(where.around) && (where.isReversed || !IS_ABOUT_NAME.test(where.around))) return undefined;
    if (!where.isReversed && (PLACES.test(lead) || lead === ',')) return undefined;
    if (!isName || (where.isReversed && (MOVES_FILES.test(lead) || !HAS_VERB.test(where.around)))) return undefined;
    // Unless it follows a small word, the name may have lost its first word to the light ones.
    const isWhole =
      isIntroduced ||
      given.isExact ||
      /(?:^|\b(?:an?|new|its|their|each|is|are|for|to|into|us|you|me)|[a-z]s|[:=>])$/.test(lead);
    return isWhole && (where.between || where.isReversed) ? sure(naming(about, given, false)) : undefined;
  },
);

export const looseNameClause = oneOf(renameClause, segmentClause);

const IS_FIXED = anyOf(
  `always|every time|must|ha(?:s|ve) to|constant|fixed|literal(?:ly)?|exactly|${verbs('expect require check verify ensure assert validate')}`,
);

export const looseValueClause = clauseOf(
  segment,
  quotedText,
  [
    verbs('require check verify assert validate equal say read match stay name call'),
    'constant|fixed|literal|same|value|text|word|string',
  ],
  (about, { text }, { around }) =>
    IS_FIXED.test(around) && !/\b(?:has|have) (?!to)|\bin …/.test(around) ? [{ about, value: text }] : undefined,
);
