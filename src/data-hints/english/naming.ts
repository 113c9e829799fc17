import { locate, loosely } from '../sample.js';
import { isName } from '../syntax.js';
import { VALUE_TYPES } from '../values.js';
import { type Claim, IT, isAbout, type Reference } from './claim.js';
import { isLight } from './light.js';
import { after, list, map, marked, matching, maybe, oneOf, phrase, type Scene, sharedVerb, words } from './phrase.js';
import { reference, references } from './references.js';
import { prefix, stepping } from './segments.js';
import { and, be, endsLikeField, HOLDS, isIdentifier, literal, modal, type Name, name, passive, the } from './words.js';

// Clauses that give a segment or a column its name, or say which value a segment always has.

/** In "the folders are order IDs", each folder is one. */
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
  const letters = [...loosely(String(source?.at))];
  const startsWord = field
    .toLowerCase()
    .split(/[\s_]/)
    .some((part) => part[0] === letters[0]);
  for (const letter of loosely(field)) if (letter === letters[0]) letters.shift();
  return typeof source?.at === 'number' || (startsWord && letters.length === 0);
}

const doubted = (claims: Claim[] | undefined, isDoubtful: boolean) =>
  claims?.map((claim) => (isDoubtful ? { ...claim, isDoubtful } : claim));
/** "Map vendor to country" may be about its values. */
const replacing = (about: Reference, given: Name) =>
  doubted(naming(about, given, false), isAbout('column', about) && !isSpeltOut(about, given));
/** "Change memo to description" is about its name, but "change amt to euros" is not. */
const changing = (about: Reference, given: Name) =>
  about.isInSample && given.isLikely && !/(?:code|id|name|number)s$/.test(given.field)
    ? naming(about, given, false)
    : replacing(about, given);
const contrast = phrase([',?\\s*(?:and )?not|rather than', the, name], () => true);
const newName = phrase(
  [the, maybe('(?:field|column|name)(?: called| named)?'), name, maybe('field|column')],
  ([, , given]) => given,
);
const theName = oneOf(
  phrase([the, name], ([, given]) => given),
  newName,
);
const TO = 'to be|to|as|into|with|->|=>|→';

/** After these, even a bare word is a name. */
const NAMES_IT = /^(?:[=:]|holds|gives|represents|indicates|identifies|denotes|encodes|specifies|provides|captures)$/i;

const isMeaning = oneOf(
  be,
  phrase([modal, HOLDS], ([, verb]) => verb),
  passive('used (?:as|for)|treated as'),
  words('(?:is|are) for'),
);

export const nameClause = oneOf<Claim[]>(
  phrase(
    [
      'rename|relabel|retitle|alias|spell out|change the (?:name|header|title|label) of|set the name of',
      reference,
      TO,
      theName,
    ],
    ([, about, , given]) => naming(about, given, true),
  ),
  phrase(['rename|call|name|label', references, maybe('to|as'), list(theName, and)], ([, all, , names]) =>
    namingEach(all, names, true),
  ),
  phrase([references, oneOf(be, passive('called|named')), list(theName, and)], ([all, , names]) =>
    namingEach(all, names, false),
  ),
  phrase(['rename\\s*:'], () => []),
  phrase(
    [after(/\b(?:means|(?:short|stands) for)\b/i), '(?:rename|change)(?: it)?(?=\\s*(?:accordingly|please)?\\W*$)'],
    () => [],
  ),
  phrase([after(/\b(?:name|label|header|heading)\b/i), 'use|try', theName], ([, , given]) =>
    isLight(given.field) ? undefined : naming(IT, given, false),
  ),
  phrase(
    ['instead of|in place of|rather than', reference, maybe(','), 'use|say|write', theName],
    ([, about, , , given]) => (about.isInSample ? naming(about, given, true) : undefined),
  ),
  phrase(['followed by', 'the', name], ([, , given]) => naming(stepping(1), given, false)),
  phrase([passive('called|named|renamed (?:to|as)'), theName], ([, given]) => naming(IT, given, true)),
  phrase(['rename|call|name|label', reference, maybe('as'), theName], ([, about, , given]) =>
    naming(about, given, true),
  ),
  phrase(
    [
      reference,
      maybe('name'),
      passive('renamed(?: to| as)?|needs? renaming (?:to|as)|called|named|labell?ed(?: as)?|titled|known as'),
      theName,
    ],
    ([about, , , given]) => naming(about, given, true),
  ),
  phrase(
    [reference, modal, 'stands? for|(?:is )?short for|is an abbreviation (?:of|for)|->|=>|→', theName],
    ([about, , , given]) => naming(about, given, true),
  ),
  phrase([after(/\b(?:rename|relabel|call|change)\b/i), reference, 'to|as', theName], ([, about, , given]) =>
    naming(about, given, true),
  ),
  phrase(
    ['use', theName, 'instead of|in place of|rather than|as the name (?:of|for)', reference],
    ([, given, , about]) => doubted(naming(about, given, true), !about.isInSample && !given.isExact),
  ),
  phrase([reference, modal, 'means?', theName], ([about, , , given]) =>
    doubted(naming(about, given, false), !about.isInSample && isAbout('column', about) && !given.isLikely),
  ),
  phrase([reference, modal, 'becomes?', theName], ([about, , , given]) => changing(about, given)),
  phrase(['change|turn|switch', reference, TO, theName], ([, about, , given]) => changing(about, given)),
  phrase([reference, modal, 'maps? to', theName], ([about, , , given]) => replacing(about, given)),
  phrase(['map|replace|assign|bind', reference, TO, theName], ([, about, , given]) => replacing(about, given)),
  // As in SQL.
  phrase([reference, matching(/AS\b/y, { opening: 'as' }), theName], ([about, , given]) =>
    about.isInSample ? naming(about, given, false) : undefined,
  ),
  phrase(
    ['(?:the |each |all )?files? (?:is|are) named (?:after|by|for|with)', maybe('its|their'), theName],
    ([, , given]) => naming({ choices: [{ kind: 'segment', at: -1 }] }, given, false),
  ),
  phrase(
    [
      sharedVerb('use|treat|take|extract|capture|read|interpret|save|store|parse|keep|output|export|expose|show|emit'),
      reference,
      'as|for|into',
      maybe('an?'),
      theName,
    ],
    ([, about, , , given], { text }) => {
      // 'Use "GBP" as the currency' may give a value.
      const mayBeValue = !about.isInSample && /\buse ["'“‘]/i.test(text);
      return doubted(naming(about, given, false), !isAbout('segment', about) && (mayBeValue || !given.isLikely));
    },
  ),
  phrase(
    [
      reference,
      isMeaning,
      maybe('the|our|each|(?:an?|one)(?: different| separate| single)?|its'),
      name,
      maybe('field|column'),
      maybe(contrast),
    ],
    ([about, verb, article, given]) => {
      if (given.isRemark) return undefined;
      const isUnnamed = isAbout('segment', about) || typeof about.choices[0]?.at === 'number';
      // "The department is sales" gives a value, if anything.
      if (!isUnnamed && article === null && (given.isQuoted || !about.isInSample)) return undefined;
      // With quotes, "contains" is about its text.
      if (given.isQuoted && article === null && /^contain/i.test(verb) && !isIdentifier(given.field)) return undefined;
      // Without "the", the words may be a remark: "is broken", "contains typos".
      const isDefinite = /^(?:the|our)$/i.test(article ?? '');
      const isSure = isUnnamed
        ? isDefinite || given.isLikely || (NAMES_IT.test(verb) && !given.field.endsWith('s'))
        : (isDefinite && given.isLikely) ||
          (/should|must/i.test(verb) && given.isExact && endsLikeField(given.field)) ||
          isSpeltOut(about, given);
      return naming(about, given, false)?.map((claim) => ({
        ...claim,
        isDoubtful: claim.isDoubtful || !isSure,
        mayDescribe: true,
      }));
    },
  ),
  phrase(
    [
      reference,
      oneOf(isMeaning, words('says')),
      'which|what',
      name,
      '(?:it|this|that|the (?:file|data))(?: (?:is|was|came|comes|belongs))(?: (?:from|for|to|in))?',
    ],
    ([about, , , given]) => naming(about, given, false),
  ),
  phrase(
    [
      maybe('(?:the )?(?:files|data|paths) (?:is|are)'),
      '(?:grouped|organi[sz]ed|split|partitioned|sorted|filed) by',
      name,
      'in|at',
      reference,
    ],
    ([, , given, , about]) => (isAbout('segment', about) ? naming(about, given, false) : undefined),
  ),
  // With no verb, as in "segment 3 region", only a likely name is one.
  phrase([reference, name], ([about, given], { text }, { from }) =>
    isAbout('segment', about) &&
    given.isLikely &&
    /^(?:[a-z]+ -?\d|\S+ (?:folder|dir\w*|segment) (?!name))/i.test(text.slice(from)) &&
    !/^(?:is|not)_/.test(given.field)
      ? naming(about, given, false)
      : undefined,
  ),
  phrase(['(?:each|every)', name, '(?:has|gets) (?:its|their) own', reference], ([, given, , about]) =>
    isAbout('segment', about) ? naming(about, given, false) : undefined,
  ),
  phrase([prefix, passive('followed by'), theName], ([about, , given]) => naming(about, given, false)),
  phrase(
    ['strip|remove|drop', prefix, '(?:to get|for|and use the rest as|and the rest is)', theName],
    ([, about, , given]) => naming(about, given, false),
  ),
  phrase(
    [
      sharedVerb('extract|get|take|set|fill|populate|read|pull|grab|capture|parse|derive'),
      theName,
      'from|out of',
      reference,
    ],
    ([, given, , about]) => (isAbout('segment', about) ? naming(about, given, false) : undefined),
  ),
  phrase(
    [
      theName,
      oneOf(
        be,
        passive('(?:found|stored|located|given|encoded|kept|taken|held)(?: in| at| by| from)'),
        words('(?:is|are) (?:in|at)|(?:should |must )?comes? from|lives? in|appears? in|sits? in'),
      ),
      reference,
    ],
    ([given, , about]) =>
      typeof about.choices[0]?.at === 'number' || isAbout('segment', about) ? naming(about, given, false) : undefined,
  ),
);

function isValueOf(about: Reference, value: string, { sample }: Scene): boolean {
  return about.choices.some(
    (source) => sample && source.kind === 'segment' && locate(source, sample)?.profile.values.includes(value),
  );
}

const ROOT: Reference = { choices: [{ kind: 'segment', at: 1 }] };
const isEqual = oneOf(
  passive('named|called|equal to|fixed (?:to|at|as)|set to|literally'),
  be,
  phrase([modal, 'equals?|says?|reads?'], ([, verb]) => verb),
);

/** "The last folder is always 'archive'". Without quotes, only the sample can show that a word is a value. */
export const valueClause = phrase(
  [
    oneOf(
      phrase([reference, isEqual], (parts) => parts),
      map(
        words('(?:every|each|all(?: the)?|the) paths? (?:always |must )?(?:starts?|begins?) with'),
        () => [ROOT, ''] as const,
      ),
    ),
    maybe('the (?:literal|constant|word|text|value|string)'),
    marked('literal', literal),
  ],
  ([[about, verb], cited, { text, isQuoted }], scene, { from, to }): Claim[] | undefined => {
    if (!isAbout('segment', about) || (about === ROOT && /[/\\]/.test(text))) return undefined;
    const said = scene.text.slice(from, to);
    if (isValueOf(about, text, scene)) return [{ about, value: text }];
    const isAlways = /\b(?:always|must)\b/i.test(said);
    if (
      !(isQuoted || /word|literal/i.test(cited ?? '')) ||
      (/named|called/i.test(verb) && !isAlways && (scene.sample || /should/i.test(said)))
    )
      return undefined;
    return [{ about, value: text, isDoubtful: !isAlways && text.includes('_') }];
  },
);
