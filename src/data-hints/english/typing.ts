import { isDateType, type ValueType } from '../values.js';
import { type Claim, IT, isAbout, type Reference } from './claim.js';
import { after, maybe, oneOf, phrase, type Scene, sharedVerb, words } from './phrase.js';
import { ALL_DATES, references } from './references.js';
import { type, typeWithAside } from './types.js';
import { be, HOLDS, IS_NOT, IT_IS, modal, passive, the } from './words.js';

// Clauses that give a segment or a column its type.

const READ =
  'treated|parsed|read|interpreted|stored|formatted|written|encoded|coded|entered|typed|cast|converted|kept|left|loaded|imported|handled|given|expressed|recorded|saved|set|changed|considered';
const READ_AS =
  '(?:we|they|people|users|respondents|staff) (?:write|wrote|stored?|record(?:ed)?|enter(?:ed)?|typed?)|treat|parse|read|interpret|store|format|cast|convert|coerce|keep|leave|load|import|handle|make|set|change|force|mark|turn|consider|use|type|declare';

export function typed(all: readonly Reference[], stated: ValueType, { text, sample }: Scene): Claim[] {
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
    return verb || all.every(({ isInSample }) => isInSample) || /^(?:col|seg|all)/i.test(said)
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
  phrase([the, ASPECT, 'of|for|in', references, be, typeWithAside], ([, , , all, , stated], scene) =>
    typed(all, stated, scene),
  ),
  phrase([maybe('use|expect|assume|apply'), type, 'for|in|on', references], ([verb, stated, , all], scene) =>
    verb || !all.includes(IT) ? typed(all, stated, scene) : undefined,
  ),
  phrase([references, IS_NOT, type, IT_IS, type], ([all, , denied, , stated], scene) =>
    denied === stated ? undefined : typed(all, stated, scene),
  ),
  phrase(
    [`(?:do not|don't|never) (?:${READ_AS})`, references, 'as', type, '[,:—–-]', READ_AS, 'it|them', maybe('as'), type],
    ([, all, , denied, , , , , stated], scene) => (denied === stated ? undefined : typed(all, stated, scene)),
  ),
  phrase(['convert|parse', references, 'from', type, 'to|into', type], ([, all, , written, , wanted], scene) => {
    if (written === 'string' && !wanted.includes('_')) return typed(all, wanted, scene);
    return isDateType(written) && (wanted === 'date' || wanted === 'date_iso') ? typed(all, written, scene) : undefined;
  }),
  phrase(
    [references, modal, 'has|have|contains?|(?:starts?|begins?) with', '(?:an? )?leading zero(?:e?s)?'],
    ([all], scene) => typed(all, 'string', scene),
  ),
  // "…, an integer" leans on the subject before it.
  phrase([oneOf<unknown>(isOfType, after(/(?:[,(:—–-]|\band)\s*$/i)), typeWithAside], ([, stated], scene) =>
    typed([IT], stated, scene),
  ),
);

/** "Use European dates": a form of date with no subject is about them all. */
export const datesClause = phrase(
  [
    maybe(
      '(?:this|the|my|our) (?:file|data|csv|export|dataset|table) (?:uses|has|contains|is in)|(?:we|they) use|use|assume|expect|these are',
    ),
    typeWithAside,
  ],
  ([, stated], scene, { from, to }) =>
    stated.includes('_') && /date|dd|yy|day/i.test(scene.text.slice(from, to))
      ? typed([ALL_DATES], stated, scene)
      : undefined,
);
