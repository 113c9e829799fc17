import { isDateType, type ValueType } from '../values.js';
import { type Claim, hasName, IT, isAbout, type Reference, sure } from './claim.js';
import { clauseOf, HOLDING, leadOf, OF_VALUES, READING, verbs } from './light.js';
import { after, map, marked, maybe, oneOf, phrase, type Scene, sharedVerb, words } from './phrase.js';
import { ALL_DATES, references, subjects } from './references.js';
import { anyOf } from './stretch.js';
import { type, typeWithAside, ZEROS } from './types.js';
import { be, HOLDS, modal, passive } from './words.js';

// Clauses that give a segment or a column its type.

const READ =
  'treated|parsed|read|interpreted|stored|formatted|written|encoded|coded|entered|typed|cast|converted|kept|left|loaded|imported|handled|given|expressed|recorded|saved|set|changed|considered';
const READ_AS =
  '(?:we|they|people|users|respondents|staff) (?:write|wrote|stored?|record(?:ed)?|enter(?:ed)?|typed?)|treat|parse|read|interpret|store|format|cast|convert|coerce|keep|leave|load|import|handle|make|set|change|force|mark|turn|consider|use|type|declare|extract|capture';

function typed(all: readonly Reference[], stated: ValueType, { text, sample }: Scene): Claim[] {
  // "European" is about dates only if something says so.
  const isDoubtful =
    !sample && stated.startsWith('date_') && !/date|dob|day|time|year|_at\b|dd|yy|dmy|mdy|ymd|%d|8601/i.test(text);
  return all.map((about) => ({ about, type: stated, isDoubtful }));
}

/** "Convert the dates to ISO" says how they should come out, not how they are written. */
const changesForm = (verb: string | null, stated: ValueType) =>
  stated.includes('_') && /^(?:(?:needs? )?(?:convert|chang)|turn|format$|to$)/i.test(verb ?? '');

/** "The third folder is the year" names it. */
const NAMES_SEGMENT =
  /\S the (?:(?:date|timestamp)(?! format)|(?:\w+ )?(?:year|quarter|date|number|timestamp|count)$)(?! (?:folder|dir|seg))/i;

const alike = (all: readonly Reference[]): Claim[] => all.map((about) => ({ about, type: 'string', isEcho: true }));

const isOfType = oneOf(
  phrase([be, maybe('in|of|like')], ([verb]) => verb),
  phrase(
    [
      passive(`${READ}|needs? (?:casting|converting|parsing|reading|treating|changing)`),
      maybe('as|in|to|into|with|using|like'),
    ],
    ([verb]) => verb,
  ),
  phrase(
    [modal, `${HOLDS}|uses?|follows?|puts?|comes? (?:in|as)|stays?(?: as)?|remains?|becomes?`],
    ([, verb]) => verb,
  ),
  words('(?:contains?|holds?|has|have) only|only (?:contains?|holds?|has|have)'),
  words('as|in|to|->|=>|→'),
);
const ASPECT = '(?:data\\s?|date )?(?:d?type|format|fmt)';

export const typeClause = oneOf<Claim[]>(
  phrase([references, maybe(ASPECT), maybe(isOfType), typeWithAside], ([all, , verb, stated], scene, { from, to }) => {
    const said = scene.text.slice(from, to);
    if (changesForm(verb, stated) || (all.some((one) => isAbout('segment', one)) && NAMES_SEGMENT.test(said)))
      return undefined;
    // As in structured syntax, "segment 4 = year" names it.
    if (verb === '=' && all.some((one) => isAbout('segment', one)) && /^(?:year|quarter|date)$/.test(stated))
      return undefined;
    // With no verb, two nouns in a row may be one name.
    return verb ||
      all.every((one) => one.isInSample || (isAbout('column', one) && !hasName(one))) ||
      /^(?:col|seg|all)/i.test(said)
      ? typed(all, stated, scene)
      : undefined;
  }),
  phrase(
    [
      sharedVerb(READ_AS),
      maybe(`the ${ASPECT} (?:of|for)`),
      references,
      maybe(ASPECT),
      maybe('as|to be|to|into|in|with|using|like'),
      typeWithAside,
    ],
    ([verb, , all, , , stated], scene) => (changesForm(verb, stated) ? undefined : typed(all, stated, scene)),
  ),
  phrase([maybe('use|expect|assume|apply'), type, 'for|in|on', references], ([verb, stated, , all], scene) =>
    verb || !all.includes(IT) ? typed(all, stated, scene) : undefined,
  ),
  phrase(
    ['convert|parse|change|switch|cast', references, 'from', type, 'to|into', type],
    ([, all, , written, , wanted], scene) => {
      if (!isDateType(written) && !wanted.includes('_')) return typed(all, wanted, scene);
      return isDateType(written) && (wanted === 'date' || wanted === 'date_iso')
        ? typed(all, written, scene)
        : undefined;
    },
  ),
  // "…, an integer" leans on the subject before it.
  phrase([oneOf<unknown>(isOfType, after(/(?:[,(:—–-]|\band)\s*$/i)), typeWithAside], ([, stated], scene) =>
    typed([IT], stated, scene),
  ),
  phrase(
    [
      '(?:the )?same (?:goes |thing )?(?:for|with)|ditto(?: for)?|likewise(?: for)?|(?:so|as) (?:is|are|should)',
      subjects,
    ],
    ([, all]) => alike(all),
  ),
  phrase([subjects, maybe('is|are'), 'too|as well|likewise|the same$'], ([all]) => alike(all)),
);

const CHANGES_FORM = anyOf(
  `(?<!they )${verbs('change convert turn switch export')}(?= .*(?:to|as)\\b)|(?:should|must|to) be (?:shown|exported|written)|^(?:show|write|put|give|format)`,
);
const statedType = oneOf<{ type: ValueType; said: string }>(
  map(marked('type', words(`(?=keep|preserv|retain|do|avoid|ha[sv])${ZEROS}`)), (said) => ({ type: 'string', said })),
  phrase([typeWithAside], ([type], { lowered }, { from, to }) => ({ type, said: lowered.slice(from, to) })),
);

const subjectAndType = clauseOf(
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
    if (
      /^$|\bthe \w+$/.test(where.between) &&
      !/_/.test(type) &&
      !said.includes('zero') &&
      !/\b(?:type|format)$/.test(where.between)
    )
      return undefined;
    if (/\b(?:small|big|long|short)\b(?! …)/.test(where.around) || /^find\b/.test(where.before)) return undefined;
    if (where.isReversed && /\bfrom\b/.test(where.between) && !said.includes('zero')) return undefined;
    if (where.isReversed && all.includes(IT)) return undefined;
    if (all.includes(ALL_DATES) && !type.includes('_')) return undefined;
    return sure(typed(all, type, scene));
  },
);

/** A form of date with no subject is about them all. */
const typeAlone = clauseOf(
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

export const looseTypeClause = oneOf(subjectAndType, typeAlone);
