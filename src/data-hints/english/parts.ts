import type { ValueType } from '../values.js';
import { type Claim, IT, isAbout, type Reference, sure } from './claim.js';
import { setting } from './constants.js';
import { computing, formula, months, monthsOf, quarter } from './formulas.js';
import {
  anyOf,
  clauseOf,
  HOLDING,
  isLight,
  OF_VALUES,
  preamble,
  READING,
  type Setting,
  SOURCES,
  verbs,
} from './light.js';
import { naming } from './naming.js';
import { after, map, marked, oneOf, type Phrase, phrase, type Scene, words } from './phrase.js';
import { ALL_DATES, reference, references } from './references.js';
import { missingClause, skipClause } from './row-parts.js';
import { typeWithAside, ZEROS } from './types.js';
import { typed } from './typing.js';
import { endsLikeField, isColumn, isIdentifier, literal, type Name, name } from './words.js';

// Where no composed clause fits, a clause is read from its parts: two that belong together, in either order, with only
// light words around them. Any other word, a second reference among them, keeps it from being read this way.

/** Any word may pass for a column, so here it must be in the sample, be a position, or look like a name. */
function isSure(about: Reference, { text }: Scene): boolean {
  const [source] = about.choices;
  if (about === IT || about.isInSample || source?.kind !== 'column' || typeof source.at === 'number') return true;
  const behind = text.slice(text.indexOf(source.at) + source.at.length);
  const isLikely =
    isIdentifier(source.at) || /^ (?:col|field)/i.test(behind) || (endsLikeField(source.at) && !isLight(source.at));
  return /^["'”’`]/.test(behind) || (isLikely && !source.at.includes(' '));
}

const subject = oneOf(map(reference, (about, scene) => (isSure(about, scene) ? about : undefined)));
const subjects = oneOf(map(references, (all, scene) => (all.every((one) => isSure(one, scene)) ? all : undefined)));
const segment = oneOf(map(reference, (about) => (isAbout('segment', about) ? about : undefined)));

const IS_SOURCE = anyOf(SOURCES);

/** A name that has all of its words, and has taken in no verb. */
const wholeName = oneOf(
  phrase([name], ([given], { lowered }, { to }) => {
    if (given.isExact) return given;
    const parts = given.field.split('_');
    const [next = ''] = /(?<=^ )[a-z]+/.exec(lowered.slice(to, to + 20)) ?? [];
    const isCut = (endsLikeField(next) || IS_SOURCE.test(next)) && !next.endsWith('s');
    const hasVerb = parts.slice(1).some((part) => isLight(part) && !endsLikeField(part) && !IS_SOURCE.test(part));
    const isDescribed =
      (/^(?:new|extra|fixed|constant|static)_/.test(given.field) && /^(?:column|field)$/.test(next)) ||
      (/^(?:first|second|last)_/.test(given.field) && IS_SOURCE.test(parts.at(-1) ?? ''));
    return given.isRemark || isDescribed || isCut || hasVerb || (parts.every(isLight) && !given.isLikely)
      ? undefined
      : given;
  }),
);

/** The words just before the second of two parts, as they are given to `clauseOf`. */
const leadOf = ({ before, between, isReversed }: Setting) => (isReversed ? before : between);

const CHANGES_FORM = anyOf(
  `${verbs('change convert turn switch export')}(?= .*(?:to|as)\\b)|(?:should|must|to) be (?:shown|exported|written)|^(?:show|write|put|give|format)`,
);
const statedType = oneOf<{ type: ValueType; said: string }>(
  map(marked('type', words(`(?=keep|preserv|retain|do|avoid)${ZEROS}`)), (said) => ({ type: 'string', said })),
  phrase([typeWithAside], ([type], { lowered }, { from, to }) => ({ type, said: lowered.slice(from, to) })),
);

const typeClause = clauseOf(
  subjects,
  statedType,
  [
    READING,
    HOLDING,
    OF_VALUES,
    verbs('change convert turn switch become stick'),
    'numbers|small|big|long|short|(?<=plain )old',
  ],
  (all, { type, said }, where, scene) => {
    // "The year" is a name or a part of a value, and "from text" is what it should no longer be.
    const isThing =
      /^the (?!.*(?:type|format|way|style|order|first|before|then|column|field| and ))/.test(said) ||
      /\b(?:the|from)$/.test(leadOf(where));
    if (isThing || (type.includes('_') && CHANGES_FORM.test(where.around))) return undefined;
    if (where.isReversed && !/\b(?:in|for|on|to|of|from|across|is|are)\b|:/.test(where.between)) return undefined;
    // In "phone numbers should be…" and "is the import date", the type is the end of a name.
    if (/^$|\bthe \w+$/.test(where.between) && !/_/.test(type) && !/\b(?:type|format)$/.test(where.between))
      return undefined;
    if (/\b(?:small|big|long|short)\b(?! …)/.test(where.around) || /^find\b/.test(where.before)) return undefined;
    if (where.isReversed && /\bfrom\b/.test(where.between) && !said.includes('zero')) return undefined;
    if (where.isReversed && all.includes(IT)) return undefined;
    if (all.includes(ALL_DATES) && !type.includes('_')) return undefined;
    return sure(typed(all, type, scene));
  },
);

/** A form of date with no subject is about them all. */
const datesClause = clauseOf(
  statedType,
  after(/^/),
  [READING, HOLDING, OF_VALUES, verbs('stick')],
  ({ type, said }, _, { around, between, isReversed }, scene) =>
    !between &&
    !isReversed &&
    type.includes('_') &&
    /date|dd|yy|day/.test(said) &&
    !CHANGES_FORM.test(around) &&
    !/\b(?:it|they|them|column|field|col)\b/.test(around)
      ? sure(typed([ALL_DATES], type, scene))
      : undefined,
);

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

const quotedText = marked(
  'literal',
  map(literal, (found) => (found.isQuoted ? found : undefined)),
);
const IS_FIXED = anyOf(
  `always|every time|must|ha(?:s|ve) to|constant|fixed|literal(?:ly)?|exactly|${verbs('expect require check verify ensure assert validate')}`,
);

const valueClause = clauseOf(
  segment,
  quotedText,
  [
    verbs('require check verify assert validate equal say read match stay name call'),
    'constant|fixed|literal|same|value|text|word|string',
  ],
  (about, { text }, { around }) =>
    IS_FIXED.test(around) && !/\b(?:has|have) (?!to)|\bin …/.test(around) ? [{ about, value: text }] : undefined,
);

const SETTING = `${verbs('set add tag label mark stamp assign attach append put hardcode hard-code give use apply')}|hard coded?|given|constant|fixed|static`;
const SETS = anyOf(`${SETTING}|always|^(?:for|in|on) (?:all|every|each)`);

const constantClause = clauseOf(
  wholeName,
  quotedText,
  [SETTING, 'new|extra|columns?|fields?|called|named|values?|equals?|containing|holding|says?|same'],
  (target, text, { around, between, isReversed }, scene) => {
    const isLinked = !isReversed || /\b(?:as|for|in)\b/.test(between);
    // Only a sample can show that the text in 'use "cust" as the client' is no column.
    const mayBeColumn =
      isColumn(text.text, scene) || (isReversed && !scene.sample && /^use\b(?!.*\b(?:all|every|each)\b)/.test(around));
    const isFree = !mayBeColumn && !target.isQuoted && !isColumn(target.field, scene);
    return isLinked &&
      isFree &&
      (target.isLikely || /\b(?:all|every|each|column|field)\b/.test(around)) &&
      SETS.test(around)
      ? setting(target, text, false)
      : undefined;
  },
);

const COMPUTING = `${verbs('compute calculate derive generate create add define produce build equal call name')}|work(?:ed)? out|figure out|result|new|extra|columns?|fields?|values?|formula`;

const computeClause = clauseOf(formula, wholeName, [COMPUTING, HOLDING, 'and'], (text, target, where, scene) =>
  where.between && !isColumn(target.field, scene) && isNewField(target, leadOf(where))
    ? computing(target, text)
    : undefined,
);

const isNewField = ({ isExact }: Name, lead: string) => isExact || /\b(?:called|named|as|column|field)$/.test(lead);

const monthsClause = clauseOf(
  quarter,
  months,
  [COMPUTING, verbs('expand convert turn split map translate give break'), 'based|out|down'],
  (about, _, { between, isReversed }, scene) =>
    (isReversed ? /\b(?:from|for|of|on|using)\b/ : /\b(?:to|into|gives?|as)\b/).test(between)
      ? monthsOf(about, scene)
      : undefined,
);

/** Where two read the same words, the earlier wins. */
export const CLAUSES_OF_PARTS: Phrase<Claim[]>[] = [
  skipClause,
  valueClause,
  typeClause,
  datesClause,
  missingClause,
  monthsClause,
  computeClause,
  renameClause,
  segmentClause,
  constantClause,
  preamble,
];
