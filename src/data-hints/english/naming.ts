import { foldName } from '../sample/sample.js';
import { isName } from '../syntax.js';
import { VALUE_TYPES } from '../values/types.js';
import { type Claim, IT, ifCertain, isAbout, type Reference } from './claim.js';
import { hasMatch, hasWord, isOneOf } from './lexicon.js';
import { isStopWord, looseClause, wholeName } from './loose-clause.js';
import { type Input, list, matching, oneOf, phrase } from './phrase.js';
import { rule } from './phrasebook.js';
import { narrowedTo, reference, references, subject } from './references.js';
import { prefix, stepping } from './segments.js';
import { typeNamed } from './types.js';
import { endsLikeField, isIdentifier, markedLiteral, type Name, name, quotedText } from './words.js';

// Clauses that give a segment or a column its name, or say which value a segment always has.

/** A plural becomes singular: in "the folders are order IDs", the field is `order_id`. */
function fieldOfSegment({ field, isExact }: Name): string {
  const singular = field.replace(/ies$/, 'y').replace(/(?<!s)s$/, '');
  return isExact ? field.replace(/[\s-]+/g, '_') : endsLikeField(singular) ? singular : field;
}

/** `isPlain` says that the verb is one of naming, so that the words after it can be nothing but a name. */
function naming(about: Reference, given: Name, isPlain: boolean): Claim[] | undefined {
  const isSegment = isAbout('segment', about);
  const field = isSegment ? fieldOfSegment(given) : given.field;
  if (isSegment && !isName(field)) return undefined;
  const isType =
    VALUE_TYPES.some((one) => one === field) && !(isSegment && /^(?:year|quarter|date|datetime)$/.test(field));
  const isDoubtful = !isPlain && (given.isRemark || isType);
  return [{ about, field, isDoubtful, hasIdentifier: given.isExact }];
}

/** The new name has the old one in it, letter by letter, as `amount` has `amt`; or the column has no name yet. */
function isSpeltOut({ choices: [source] }: Reference, { field }: Name): boolean {
  const letters = [...foldName(String(source?.at))];
  const parts = field.toLowerCase().split(/[\s_]/);
  const startsWord = parts.some((part) => part[0] === letters[0]);
  for (const letter of foldName(field)) if (letter === letters[0]) letters.shift();
  return typeof source?.at === 'number' || (startsWord && letters.length === 0);
}

const theName = rule('new_name', { name }, (found) => found.name);

/** For each kind of wording: whether the name is in doubt, or `undefined` where the words cannot be one. */
const IS_DOUBTFUL: Record<string, (about: Reference, given: Name, input: Input) => boolean | undefined> = {
  plain: () => false,
  of_known: ({ isInSample }) => (isInSample ? false : undefined),
  preferred: ({ isInSample }, { isExact }) => !isInSample && !isExact,
  suggested: (_, { field }) => (isStopWord(field) ? undefined : false),
  meant: (about, { isLikely }) => !about.isInSample && isAbout('column', about) && !isLikely,
  // "Change memo to description" is about its name, but "change amt to euros" is not.
  changed: (about, given, input) =>
    !(about.isInSample && given.isLikely && !/(?:code|id|name|number)s$|^(?:month|day|week)/.test(given.field)) &&
    IS_DOUBTFUL.mapped?.(about, given, input),
  // "Map vendor to country" may be about its values.
  mapped: (about, given) => isAbout('column', about) && !isSpeltOut(about, given),
  // 'Use "GBP" as the currency' may give a value.
  taken: (about, { isLikely }, { text }) =>
    !isAbout('segment', about) && (!isLikely || (!about.isInSample && /\buse ["'“‘]/i.test(text))),
};

const ofSegment = (about: Reference, given: Name) =>
  isAbout('segment', about) ? naming(about, given, false) : undefined;
const sqlAs = matching(/AS\b/y, { startsWith: 'as' });
const slots = { about: reference, given: theName, name, prefix, value: markedLiteral, sql_as: sqlAs };

export const nameClause = oneOf<Claim[]>(
  // "Rename amt and vendor to amount and seller".
  rule('naming_each', { all: references, names: list(theName, 'AND') }, ({ all, names, means }) => {
    const isPlain = means === 'plain';
    if (all.length < 2 || names.length !== all.length) return undefined;
    const claims = all.flatMap((about, index) => naming(about, names[index] as Name, isPlain) ?? []);
    return claims.length === all.length && (isPlain || names.every(({ isLikely }) => isLikely)) ? claims : undefined;
  }),
  rule('naming_again', {}, () => []),
  rule('naming', slots, ({ about = IT, given, means }, input) => {
    const isDoubtful = IS_DOUBTFUL[means]?.(about, given, input);
    const isNoName =
      isOneOf('NO_NEW_NAME', given.field) || input.isColumn(given.field) || (means === 'taken' && !given.isLikely);
    if (isDoubtful && isNoName) return undefined;
    const claims = naming(about, given, means === 'plain' || means === 'preferred');
    return isDoubtful ? claims?.map((claim) => ({ ...claim, isDoubtful })) : isDoubtful === false ? claims : undefined;
  }),
  rule('implied_naming', slots, (found) =>
    naming(found.means === 'next' ? stepping(1) : { choices: [{ kind: 'segment', at: -1 }] }, found.name, false),
  ),
  // With quotes, the words could also be a value or a type.
  rule('quoted_names', slots, ({ about, name: given }, input) =>
    given.isQuoted && isAbout('column', about) && !typeNamed(given.field) && !narrowedTo(about, [given.field], input)
      ? naming(about, given, true)
      : undefined,
  ),
  rule('is_named', { ...slots, given: name, other: name }, ({ about, verb = '', article, given }) => {
    if (given.isRemark) return undefined;
    const isUnnamed = isAbout('segment', about) || typeof about.choices[0]?.at === 'number';
    // "The department is sales" gives a value, if anything.
    if (!isUnnamed && !article && (given.isQuoted || !about.isInSample)) return undefined;
    // With quotes, "contains" is about its text.
    if (given.isQuoted && !article && /^contain/i.test(verb) && !isIdentifier(given.field)) return undefined;
    // Without "the", the words may be a remark: "is broken", "contains typos".
    const isDefinite = /^(?:the|our)$/i.test(article ?? '');
    const isSure = isUnnamed
      ? isDefinite || given.isLikely || (isOneOf('NAMES_IT', verb) && !given.field.endsWith('s'))
      : (isDefinite && given.isLikely) ||
        (/should|must/i.test(verb) && given.isExact && endsLikeField(given.field)) ||
        isSpeltOut(about, given);
    if (!isSure && !isDefinite && (!given.isLikely || article)) return undefined;
    // "Holds serial dates" describes the values of a column that has its name.
    if (!isSure && !isUnnamed && !given.isExact && /_.*_|[^su]s$/.test(given.field)) return undefined;
    const claims = naming(about, given, false);
    return claims?.map((claim) => ({ ...claim, isDoubtful: claim.isDoubtful || !isSure, mayDescribe: true }));
  }),
  rule('segment_naming', slots, (found) => ofSegment(found.about, found.name)),
  // With no verb, as in "segment 3 region", only a likely name is one.
  phrase([reference, name], ([about, given], { text }, { from }) => {
    const isLikely = given.isLikely && !/^(?:is|not)_/.test(given.field);
    return isLikely && hasMatch('COUNTED_SEGMENT', text.slice(from)) ? ofSegment(about, given) : undefined;
  }),
  rule('name_then_place', slots, ({ given, about }) =>
    typeof about.choices[0]?.at === 'number' ? naming(about, given, false) : ofSegment(about, given),
  ),
);

const ROOT: Reference = { choices: [{ kind: 'segment', at: 1 }] };

/** "The last folder is always 'archive'". Without quotes, only the sample can show that a word is a value. */
export const valueClause = rule('segment_value', slots, (found, input, { text: said }): Claim[] | undefined => {
  const { about = ROOT, is_equal: verb, cited } = found;
  const { text, isQuoted } = found.value;
  if (!isAbout('segment', about) || (about === ROOT && /[/\\]/.test(text))) return undefined;
  if (narrowedTo(about, [text], input)) return [{ about, value: text }];
  const isAlways = /\b(?:always|must)\b/i.test(said);
  if (!isQuoted && !/word|literal/i.test(cited ?? '')) return undefined;
  if (verb === 'named' && !isAlways && (input.sample || /should/i.test(said))) return undefined;
  return [{ about, value: text, isDoubtful: !isAlways && text.includes('_') }];
});

const segment = oneOf(reference.filter((about) => isAbout('segment', about)));

const renameClause = looseClause('rename', [subject, wholeName], (about, given, where, input) => {
  if (isAbout('segment', about) || input.isColumn(given.field)) return undefined;
  const isLinked = where.isReversed
    ? /\b(?:for|of)(?: the)?$/.test(where.between) &&
      (given.isExact || /^(?:as|is|would|for|instead|in place)\b/.test(where.between))
    : hasMatch('LEADS_TO_NAME', where.between);
  // With no word for naming, only an identifier can be taken for a name.
  const isName = hasWord('NAMING', where.around)
    ? given.isExact || !/\b(?:names|labels|titles)\b/.test(where.around)
    : given.isExact && !given.isQuoted && !where.isReversed && /\b(?:as|is (?:really|actually))$/.test(where.between);
  const isSure = given.isLikely || !/\b(?:is|be|with|by)$/.test(where.between) || hasMatch('CORRECTS', where.around);
  return isLinked && isName && isSure ? naming(about, given, true) : undefined;
});

const segmentClause = looseClause('segment', [segment, wholeName], (about, given, where) => {
  const { lead } = where;
  const isIntroduced = /\b(?:the|our|as|per|by|which|field (?:called|named))$/.test(lead);
  const isLikely = given.isLikely || (lead === ':' && given.field.includes('_'));
  const isName = given.isQuoted ? /\b(?:field|column)\b/.test(where.around) : isIntroduced || isLikely;
  if (/\bafter\b/.test(where.around) && (where.isReversed || !hasWord('NAMING', where.around))) return undefined;
  if (!where.isReversed && (hasMatch('PLACES', lead) || lead === ',')) return undefined;
  if (!isName || (where.isReversed && (hasMatch('MOVES_FILES', lead) || !hasWord('VERB_OF_SEGMENT', where.around))))
    return undefined;
  // Unless an article or the like comes before it, the name's first word may have been taken for a stop word.
  const isWhole = isIntroduced || given.isExact || hasMatch('BEFORE_WHOLE_NAME', lead);
  return isWhole && (where.between || where.isReversed) ? ifCertain(naming(about, given, false)) : undefined;
});

export const looseNameClause = oneOf(renameClause, segmentClause);

export const looseValueClause = looseClause('value', [segment, quotedText], (about, { text }, { around }) =>
  hasWord('IS_FIXED', around) && !/\b(?:has|have) (?!to)|\bin …/.test(around) ? [{ about, value: text }] : undefined,
);
