import { ifCertain, isAbout } from './claim.js';
import { hasMatch, hasWord } from './lexicon.js';
import { looseClause, wholeName } from './loose-clause.js';
import { naming } from './naming.js';
import { oneOf } from './phrase.js';
import { translation } from './phrasebook.js';
import { reference, subject } from './references.js';
import { isColumn, quotedText } from './words.js';

// Loose clauses that give a name or a fixed value.

const segment = oneOf(reference.filter((about) => isAbout('segment', about)));

const renameClause = looseClause(
  subject,
  wholeName,
  translation('stop_words_in_rename'),
  (about, given, where, input) => {
    if (isAbout('segment', about) || isColumn(given.field, input)) return undefined;
    const isLinked = where.isReversed
      ? /\b(?:for|of)(?: the)?$/.test(where.between) &&
        (given.isExact || /^(?:as|is|would|for|instead|in place)\b/.test(where.between))
      : hasMatch('LEADS_TO_NAME', where.between);
    // With no word for naming, only an identifier can be taken for a name.
    const isName = hasWord('NAMING', where.around)
      ? given.isExact || !/\b(?:names|labels|titles)\b/.test(where.around)
      : given.isExact && !given.isQuoted && !where.isReversed && /\b(?:as|is (?:really|actually))$/.test(where.between);
    const isSure =
      given.isLikely ||
      !/\b(?:is|be|with|by)$/.test(where.between) ||
      /\b(?:new|replace|better|clearer|proper|correct|right|should|must)\b/.test(where.around);
    return isLinked && isName && isSure ? naming(about, given, true) : undefined;
  },
);

const MOVES_FILES = /^(?:put|save|store|write|keep|leave)\b/;

const segmentClause = looseClause(segment, wholeName, translation('stop_words_in_segment'), (about, given, where) => {
  const { lead } = where;
  const isIntroduced = /\b(?:the|our|as|per|by|which|field (?:called|named))$/.test(lead);
  const isLikely = given.isLikely || (lead === ':' && given.field.includes('_'));
  const isName = given.isQuoted ? /\b(?:field|column)\b/.test(where.around) : isIntroduced || isLikely;
  if (/\bafter\b/.test(where.around) && (where.isReversed || !hasWord('NAMING', where.around))) return undefined;
  if (!where.isReversed && (hasMatch('PLACES', lead) || lead === ',')) return undefined;
  if (!isName || (where.isReversed && (MOVES_FILES.test(lead) || !hasWord('VERB_OF_SEGMENT', where.around))))
    return undefined;
  // Unless an article or the like comes before it, the name's first word may have been taken for a stop word.
  const isWhole =
    isIntroduced ||
    given.isExact ||
    /(?:^|\b(?:an?|new|its|their|each|is|are|for|to|into|us|you|me)|[a-z]s|[:=>])$/.test(lead);
  return isWhole && (where.between || where.isReversed) ? ifCertain(naming(about, given, false)) : undefined;
});

export const looseNameClause = oneOf(renameClause, segmentClause);

export const looseValueClause = looseClause(
  segment,
  quotedText,
  translation('stop_words_in_value'),
  (about, { text }, { around }) =>
    hasWord('IS_FIXED', around) && !/\b(?:has|have) (?!to)|\bin …/.test(around) ? [{ about, value: text }] : undefined,
);
