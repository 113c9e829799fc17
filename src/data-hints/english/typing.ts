import { isDateType, type ValueType } from '../values/types.js';
import { type Claim, hasName, IT, ifCertain, isAbout, type Reference } from './claim.js';
import { hasMatch, hasWord } from './lexicon.js';
import { looseClause } from './loose-clause.js';
import { type Input, noWords, oneOf, words } from './phrase.js';
import { rule } from './phrasebook.js';
import { ALL_DATES, references, subjects } from './references.js';
import { described } from './segments.js';
import { type, typeWithAside } from './types.js';

// Clauses that give a segment or a column its type.

function typed(all: readonly Reference[], stated: ValueType, input: Input): Claim[] | undefined {
  const { text, sample } = input;
  const isDoubtful =
    (!sample && stated.startsWith('date_') && !hasMatch('OF_DATES', text)) ||
    (stated === 'string' && hasMatch('COMPLAINT', text));
  // "Column 3 is currency" may be its name.
  const isMoney = ({ choices }: Reference) => input.profileOf(choices[0])?.values.some((one) => /\d/.test(one));
  if (stated === 'money' && !all.every(isMoney)) return undefined;
  const dates = (about: Reference) => about === ALL_DATES && described('date', input);
  return all.map((about) => ({ about: dates(about) || about, type: stated, isDoubtful }));
}

/** "Convert the dates to ISO" says how they should come out, not how they are written. */
const changesForm = (verb: string | undefined, stated: ValueType) =>
  stated.includes('_') && /^(?:(?:needs? )?(?:convert|chang)|turn|format$|to$)/i.test(verb ?? '');

const slots = { all: references, type: typeWithAside };

export const typeClause = oneOf<Claim[]>(
  rule('has_type', slots, ({ all, verb, type: stated }, input, { text: said }) => {
    // As in structured syntax, "segment 4 = year" names it.
    const isName = hasMatch('NAMES_SEGMENT', said) || (verb === '=' && /^(?:year|quarter|date)$/.test(stated));
    if (changesForm(verb, stated) || (isName && all.some((one) => isAbout('segment', one)))) return undefined;
    // With no verb, two nouns in a row may be one name.
    const areKnown = all.every((one) => one.isInSample || (isAbout('column', one) && !hasName(one)));
    return verb || areKnown || /^(?:col|seg|all)/i.test(said) ? typed(all, stated, input) : undefined;
  }),
  rule('read_as_type', slots, ({ verb, all, type: stated }, input) =>
    changesForm(verb, stated) ? undefined : typed(all, stated, input),
  ),
  rule('type_for', { ...slots, type }, ({ verb, all, type: stated }, input) =>
    verb || !all.includes(IT) ? typed(all, stated, input) : undefined,
  ),
  rule('from_type', { ...slots, written: type, wanted: type }, ({ all, written, wanted }, input) => {
    if (!isDateType(written) && !wanted.includes('_')) return typed(all, wanted, input);
    return isDateType(written) && (wanted === 'date' || wanted === 'date_iso') ? typed(all, written, input) : undefined;
  }),
  rule('type_of_it', slots, (found, input) => typed([IT], found.type, input)),
  rule('same_type', { all: subjects }, ({ all }) => all.map((about) => ({ about, type: 'string', isEcho: true }))),
);

const statedType = oneOf<{ type: ValueType; said: string }>(
  words(`(?=los|keep|preserv|retain|do|avoid|ha[sv])ZEROS`)
    .marked('type')
    .map((said) => ({ type: 'string', said })),
  typeWithAside.map((type, { lowered }, { from, to }) => ({ type, said: lowered.slice(from, to) })),
);

const subjectAndType = looseClause('type', [subjects, statedType], (all, { type, said }, where, input) => {
  // "The year" is a name or a part of a value, and "from text" is what it should no longer be.
  const isThing = hasMatch('THE_THING', said) || /\b(?:the|from)$/.test(where.lead);
  if (isThing || (type.includes('_') && hasWord('CHANGES_FORM', where.around))) return undefined;
  if (where.isReversed && !/\b(?:in|for|on|to|of|from|across|is|are)\b|:/.test(where.between)) return undefined;
  // In "phone numbers should be…" and "is the import date", the type is the end of a name.
  const mayEndName = /^$|\bthe \w+$/.test(where.between) && !/\b(?:type|format)$/.test(where.between);
  if (mayEndName && !type.includes('_') && !said.includes('zero')) return undefined;
  if (/\b(?:small|big|long|short)\b(?! …)/.test(where.around) || /^find\b/.test(where.before)) return undefined;
  if (where.isReversed && /\bfrom\b/.test(where.between) && !said.includes('zero')) return undefined;
  if (where.isReversed && all.includes(IT)) return undefined;
  if (all.includes(ALL_DATES) && !type.includes('_')) return undefined;
  return ifCertain(typed(all, type, input));
});

/** A form of date with no subject, such as "day first", applies to all columns of dates. */
const typeAlone = looseClause('form', [statedType, noWords], ({ type, said }, _, where, input) => {
  if (where.between || where.isReversed || !type.includes('_') || !/date|dd|yy|day/.test(said)) return undefined;
  const hasSubject = /\b(?:it|they|them|column|field|col)\b/.test(where.around);
  return hasSubject || hasWord('CHANGES_FORM', where.around) ? undefined : ifCertain(typed([ALL_DATES], type, input));
});

export const looseTypeClause = oneOf(subjectAndType, typeAlone);
