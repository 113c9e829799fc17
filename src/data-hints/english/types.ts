import { LISTS } from '../../generated/phrasebook.js';
import { orderedDate, yearFirstDate } from '../values/dates.js';
import { isDateType, type ValueType } from '../values/types.js';
import { sole } from './claim.js';
import { list, maybe, oneOf, phrase } from './phrase.js';
import { after, rule, translation } from './phrasebook.js';
import { literal, name, quotation } from './words.js';

type Term = ValueType | 'number';

const term = translation<Term>('type_term');
export const typeNamed = (text: string) => term.read(text);

const termInWords = translation<Term>('type_in_words', { term: oneOf(term, quotation.map(typeNamed)) });

function combined(terms: readonly Term[]): ValueType | undefined {
  const types = new Set(terms);
  if (types.delete('number') && !types.has('integer')) types.add('float');
  if (types.has('datetime')) types.delete('date_iso');
  // A form of date keeps any time that the values have. "A date string" is a date.
  for (const vague of ['string', 'date', 'datetime'] as const)
    if ([...types].some((type) => type !== vague && type !== 'number' && isDateType(type))) types.delete(vague);
  return sole([...types]) as ValueType | undefined;
}

/** "an integer", "a date in DD/MM/YYYY format", "day-first dates". */
export const type = list(termInWords, maybe('TYPE_LINK')).map(combined).marked('type');

/** The form of date that an example shows. */
function formOf(example: string): ValueType | undefined {
  const [dayFirst, monthFirst] = [orderedDate(example, 'dmy'), orderedDate(example, 'mdy')];
  if (!/\D/.test(example) || (dayFirst && monthFirst)) return undefined;
  return dayFirst ? 'date_dmy' : monthFirst ? 'date_mdy' : yearFirstDate(example) ? 'date_iso' : undefined;
}

const MONTHS = LISTS.MONTHS.split('|');

/** The order that "03/04/2024 is the 3rd of April" shows. */
export function orderShown(said: string): ValueType | undefined {
  const [, one, other, rest = ''] = /(?<![\d/.-])(\d\d?)[/.-](\d\d?)\b\S*(.*)/.exec(said) ?? [];
  const [, isoMonth, isoDay] = /\d{4}-(\d\d)-(\d\d)/.exec(rest) ?? [];
  const [month = Number(isoMonth), second] = rest
    .split(/\W+/)
    .flatMap((word) => MONTHS.indexOf(word.slice(0, 3)) + 1 || []);
  const day = Number(isoDay ?? /\b\d\d?(?!\d)/.exec(rest)?.[0]);
  const fits = (asDay = '', asMonth = '') => Number(asMonth) === month && (!day || Number(asDay) === day);
  if (second || fits(one, other) === fits(other, one)) return undefined;
  return fits(one, other) ? 'date_dmy' : 'date_mdy';
}

/** What may follow a type: a type that it is not, an example or a remark. Its value checks that the two agree. */
const aside = rule('type_aside', { denied: type, example: literal }, (found) => (stated: ValueType) => {
  const { denied, example, type_remark: fitting } = found;
  if (!example) return (fitting ? fitting.split(' ').includes(stated) : stated !== denied) ? stated : undefined;
  const form = stated.startsWith('date_') || stated === 'date' ? formOf(example.text) : undefined;
  return form ? combined([stated, form]) : /\d/.test(example.text) ? stated : undefined;
});

export const typeWithAside = oneOf(
  rule('type_with_aside', { type, denied: type, aside, name }, ({ type: stated, denied, aside: goesWith }) =>
    goesWith ? goesWith(stated) : denied === stated ? undefined : stated,
  ),
  phrase([after('LOOKS_LIKE'), literal], ([, { text }]) => formOf(text)),
);
