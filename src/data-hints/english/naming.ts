import { foldName } from '../sample/sample.js';
import { isName } from '../syntax.js';
import { VALUE_TYPES } from '../values/types.js';
import { type Claim, IT, isAbout, type Reference } from './claim.js';
import { isOneOf } from './lexicon.js';
import { isStopWord } from './loose-clause.js';
import { type Input, list, matching, maybe, oneOf, phrase } from './phrase.js';
import { rule } from './phrasebook.js';
import { narrowedTo, reference, references } from './references.js';
import { prefix, stepping } from './segments.js';
import { typeNamed } from './types.js';
import { and, endsLikeField, isColumn, isIdentifier, literal, type Name, name, the } from './words.js';

// Clauses that give a segment or a column its name, or say which value a segment always has.

/** A plural becomes singular: in "the folders are order IDs", the field is `order_id`. */
const fieldOfSegment = ({ field, isExact }: Name) =>
  isExact
    ? field.replace(/[\s-]+/g, '_')
    : ([field.replace(/ies$/, 'y').replace(/(?<!s)s$/, '')].find(endsLikeField) ?? field);

/** `isPlain` says that the verb is one of naming, so that the words after it can be nothing but a name. */
export function naming(about: Reference, given: Name, isPlain: boolean): Claim[] | undefined {
  const field = isAbout('segment', about) ? fieldOfSegment(given) : given.field;
  if (isAbout('segment', about) && !isName(field)) return undefined;
  const isType = VALUE_TYPES.some((one) => one === field);
  const isDoubtful =
    !isPlain &&
    (given.isRemark || (isType && !(isAbout('segment', about) && /^(?:year|quarter|date|datetime)$/.test(field))));
  return [{ about, field, isDoubtful, hasIdentifier: given.isExact }];
}

/** "Rename amt and vendor to amount and seller". */
function namingEach(all: readonly Reference[], names: readonly Name[], isPlain: boolean): Claim[] | undefined {
  const claims = names.flatMap(
    (given, index) => (all[index] && (isPlain || given.isLikely) && naming(all[index], given, isPlain)) || [],
  );
  return all.length > 1 && names.length === all.length && claims.length === all.length ? claims : undefined;
}

/** The new name has the old one in it, letter by letter, as `amount` has `amt`; or the column has no name yet. */
function isSpeltOut({ choices: [source] }: Reference, { field }: Name): boolean {
  const letters = [...foldName(String(source?.at))];
  const startsWord = field
    .toLowerCase()
    .split(/[\s_]/)
    .some((part) => part[0] === letters[0]);
  for (const letter of foldName(field)) if (letter === letters[0]) letters.shift();
  return typeof source?.at === 'number' || (startsWord && letters.length === 0);
}

const newName = phrase(
  [the, maybe('(?:field|column|name)(?: called| named)?'), name, maybe('field|column')],
  ([, , given]) => given,
);
const theName = oneOf(
  phrase([the, name], ([, given]) => given),
  newName,
);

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
const slots = { about: reference, given: theName, name, prefix, sql_as: matching(/AS\b/y, { startsWith: 'as' }) };

export const nameClause = oneOf<Claim[]>(
  rule('naming_each', { all: references, names: list(theName, and) }, ({ all, names, means }) =>
    namingEach(all, names, means === 'plain'),
  ),
  rule('naming_again', {}, () => []),
  rule('naming', slots, ({ about = IT, given, means }, input) => {
    const isDoubtful = IS_DOUBTFUL[means]?.(about, given, input);
    const isNoName =
      isOneOf('NO_NEW_NAME', given.field) || isColumn(given.field, input) || (means === 'taken' && !given.isLikely);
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
  phrase([reference, name], ([about, given], { text }, { from }) =>
    given.isLikely &&
    /^(?:[a-z]+ -?\d|\S+ (?:folder|dir\w*|segment) (?!name))/i.test(text.slice(from)) &&
    !/^(?:is|not)_/.test(given.field)
      ? ofSegment(about, given)
      : undefined,
  ),
  rule('name_then_place', slots, ({ given, about }) =>
    typeof about.choices[0]?.at === 'number' ? naming(about, given, false) : ofSegment(about, given),
  ),
);

const ROOT: Reference = { choices: [{ kind: 'segment', at: 1 }] };

/** "The last folder is always 'archive'". Without quotes, only the sample can show that a word is a value. */
export const valueClause = rule(
  'segment_value',
  { about: reference, value: literal.marked('literal') },
  ({ about = ROOT, is_equal: verb, cited, value: { text, isQuoted } }, input, { from, to }): Claim[] | undefined => {
    if (!isAbout('segment', about) || (about === ROOT && /[/\\]/.test(text))) return undefined;
    const said = input.text.slice(from, to);
    if (narrowedTo(about, [text], input)) return [{ about, value: text }];
    const isAlways = /\b(?:always|must)\b/i.test(said);
    if (!isQuoted && !/word|literal/i.test(cited ?? '')) return undefined;
    if (verb === 'named' && !isAlways && (input.sample || /should/i.test(said))) return undefined;
    return [{ about, value: text, isDoubtful: !isAlways && text.includes('_') }];
  },
);
