import { isDateType, type ValueType } from '../values.js';
import { list, map, marked, maybe, oneOf, phrase, Scene, vocabulary, words } from './phrase.js';
import { literal, quotation } from './words.js';

const SEPARATOR = '(?:[-/._]|,?\\s)?';
const [DAY, MONTH, YEAR] = ['(?:%?dd?|days?)', '(?:%?m{1,4}|mon|months?|%b)', '(?:%?y{1,4}|years?)'];
const TIME = '(?:[\\sT]%?hh?:%?m[mi]?(?::%?ss?)?)?';
const inOrder = (...parts: string[]) => parts.join(SEPARATOR) + TIME;
const before = (one: string, other: string) =>
  `(?:the )?${one}s? (?:(?:comes?|is|goes|coming) )?(?:first|before (?:the )?${other}s?)|(?:the )?${one},? then (?:the )?${other}(?:,? then (?:the )?year)?|${one}[/-]${other}`;

/** "Number" and "date" give way to a more exact word beside them. */
const term = vocabulary({
  date_dmy: `${inOrder(DAY, MONTH, YEAR)}|dd/mm|${before('day', 'month')}|european|euro|eu|uk|british|australian|german|french|date_dmy`,
  date_mdy: `${inOrder(MONTH, DAY, YEAR)}|mm/dd|${before('month', 'day')}|american|usa?|u\\.s\\.?|date_mdy`,
  date_iso: `${inOrder(YEAR, MONTH, DAY)}|iso(?:[\\s-]?8601)?|(?:the )?year (?:comes )?first|date_iso`,
  datetime: 'date[\\s/_-]?times?|time\\s?stamps?|dates? (?:and|with|plus|&) (?:an? )?times?',
  date: '(?:calendar )?dates?',
  integer: 'integers?|ints?|int(?:32|64)|bigint|whole(?= numbers?)|counts?|no decimals?(?: places)?',
  float:
    'floats?|float(?:32|64)|floating point|decimals?(?: places| points?)?|doubles?|real(?= numbers?)|fractional|money|monetary(?: amounts?)?|currency(?= (?:amount|value))(?: amounts?)?',
  number: 'numbers?|numeric(?:al)?',
  boolean:
    'bool(?:ean)?s?|flags?|(?:either )?(?:(?:true|yes|y|t|1)(?:\\s?/\\s?| or | )(?:false|no|n|f|0)|0(?:/| or )1)|(?:1|y|yes) (?:means|is|for) (?:true|yes)(?:,? and|,) (?:0|n|no) (?:means|is|for) (?:false|no)',
  string: 'strings?|str|(?:plain |free(?: form)? |raw )?text(?:ual)?|varchar|alphanumeric|categorical',
  year: '(?:(?:four|4) digit |calendar )?years?|yyyy',
  quarter: '(?:fiscal |calendar )?quarters?|q1(?: to | through | )q4',
});

export function typeNamed(text: string) {
  return term(new Scene(text, undefined, new Map()), 0).find(({ end }) => end === text.length)?.value;
}

const quotedTerm = map(quotation, typeNamed);

const SUFFIX =
  '(?:data )?(?:types?|formats?|formatting|formatted|style|notation|order|form|convention|standard|way|layout|pattern|values?|data|columns?|fields?)';
const termInWords = oneOf(
  phrase([maybe('an?|the'), maybe(`${SUFFIX}(?: of)?`), oneOf(term, quotedTerm), maybe(SUFFIX)], ([, , type]) => type),
  phrase(['\\(', oneOf(term, quotedTerm), maybe(SUFFIX), '\\)'], ([, type]) => type),
);
const LINK = '(?:,\\s*)?(?:(?:written|formatted|stored|given|expressed) )?(?:in|as|with|using|like|of)|formatted|,';

function combined(terms: readonly (ValueType | 'number')[]): ValueType | undefined {
  const types = new Set(terms);
  if (types.delete('number') && !types.has('integer')) types.add('float');
  if (types.has('datetime')) types.delete('date_iso');
  // A form of date keeps any time that the values have. "A date string" is a date.
  for (const vague of ['string', 'date', 'datetime'] as const)
    if ([...types].some((type) => type !== vague && type !== 'number' && isDateType(type))) types.delete(vague);
  const [only, other] = types;
  return other ? undefined : (only as ValueType);
}

/** "an integer", "a date in DD/MM/YYYY format", "day-first dates". */
export const type = marked('type', map(list(termInWords, maybe(LINK)), combined));

const NOT = '(?:and |but )?not(?: as| in)?|rather than(?: as)?|instead of';
const ZEROS =
  '(?:(?:so(?: that)?|to|because|since|as|and) )?(?:(?:it|we|they|of) )?(?:(?:keeps?|preserves?|retains?|has|have) )?(?:(?:the|its|their) )?leading zero(?:e?s)?(?: (?:are|get|stay) (?:kept|preserved|intact)| matter| survive)?';

/** What may follow a type and change nothing: the type that it is not, an example, or the usual reason for text. */
const aside = oneOf<ValueType | 'example' | 'zeros'>(
  phrase([NOT, type], ([, denied]) => denied),
  phrase(['like|e\\.?g\\.?,?|such as|for example,?|as in', literal], ([, { text }]) =>
    /\d/.test(text) ? 'example' : undefined,
  ),
  map(words(ZEROS), () => 'zeros'),
);

export const typeWithAside = oneOf(
  type,
  phrase([type, maybe('[,(]'), aside, maybe('\\)')], ([stated, , other]) =>
    other === stated || (other === 'zeros' && stated !== 'string') ? undefined : stated,
  ),
  phrase(['not', type, ',?\\s*but(?: rather)?', type], ([, denied, , stated]) =>
    denied === stated ? undefined : stated,
  ),
);
