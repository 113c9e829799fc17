import { orderedDate, yearFirstDate } from '../dates.js';
import { isDateType, type ValueType } from '../values.js';
import { after, list, map, marked, maybe, oneOf, phrase, Scene, vocabulary, words } from './phrase.js';
import { and, literal, name, quotation } from './words.js';

const SEPARATOR = '(?:[-/._]|,?\\s)?';
const [DAY, MONTH, YEAR] = ['(?:%?dd?|days?)', '(?:%?m{1,4}|mon|months?|%b)', '(?:%?y{1,4}|years?)'];
const TIME = '(?:[\\st]%?hh?:%?m[mi]?(?::%?ss?)?)?';
const STYLE = '(?:-(?:style|format(?:ted)?))?';
const inOrder = (...parts: string[]) => parts.join(SEPARATOR) + TIME;
const before = (one: string, other: string) =>
  `(?:the )?${one}(?: (?:comes |goes )?first)?,? (?:and )?(?:then|followed by) (?:the )?${other}(?:,? (?:and |then |and then )(?:the )?year)?|(?:the )?${one}s? (?:(?:comes?|is|goes|coming) )?(?:first|before (?:the )?${other}s?)|${one}[/-]${other}|(?:starts?|begins?|leads?) with the ${one}`;

/** "Number" and "date" give way to a more exact word beside them. */
const term = vocabulary({
  date_dmy: `${inOrder(DAY, MONTH, YEAR)}|dd/mm|${before('day', 'month')}|(?:european|euro|eu|uk|british|australian|german|french)${STYLE}|date_dmy`,
  date_mdy: `${inOrder(MONTH, DAY, YEAR)}|mm/dd|${before('month', 'day')}|(?:american|(?<!(?:gives?|tells?|shows?) )usa?)${STYLE}|u\\.s\\.?|date_mdy`,
  date_iso: `${inOrder(YEAR, MONTH, DAY)}|iso(?:[\\s-]?8601)?${STYLE}|(?:the )?year (?:comes )?first|date_iso`,
  datetime: 'date[\\s/_-]?times?|time\\s?stamps?|dates? (?:and|with|plus|&) (?:an? )?times?',
  date: '(?:calendar )?dates?',
  integer:
    '(?:(?:positive|unsigned|signed) )?integers?|ints?|int(?:32|64)|(?:big|small)int|(?:whole|round)(?= numbers?)|counts?|(?:no|0|zero) decimals?(?: places)?',
  float:
    'floats?|float(?:32|64)|floating point|decimals?(?: places| points?)?|doubles?|real(?= numbers?)|real valued|fractional|continuous|(?:money|monetary)(?: amounts?)?|(?:dollar|cash) amounts?|currency(?= (?:amount|value))(?: amounts?)?',
  number: 'numbers?|numeric(?:al)?',
  boolean:
    'bool(?:ean)?s?|flags?|checkbox(?:es)?|binary|logical|(?:either )?(?:(?:true|yes|y|t|1)(?:\\s?/\\s?| or | and | )(?:false|no|n|f|0)|0(?:/| or )1)|(?:1|y|yes) (?:means|is|for) (?:true|yes)(?:,? and|,) (?:0|n|no) (?:means|is|for) (?:false|no)',
  string:
    'strings?|str|(?:plain |free(?: form)? |raw )?text(?:ual)?|(?:n?var)?char(?:acters?)?|alphanumeric|categorical',
  year: '(?:(?:four|4) digit |calendar )?years?(?:,? \\(?(?:with )?(?:four|4) digits\\)?)?|yyyy',
  quarter: '(?:fiscal |calendar )?quarters?|q1(?: to | through | )q4',
});

export function typeNamed(text: string) {
  return term.match(new Scene(text), 0).find(({ end }) => end === text.length)?.value;
}

const quotedTerm = map(quotation, typeNamed);

const SUFFIX =
  '(?:data )?(?:types?|formats?|formatting|formatted|style|notation|order|form|convention|standard|way|layout|pattern|values?|answers?|questions?|data|columns?|fields?)';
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
const LOSE = '(?:los|dropp?|stripp?|remov)(?:e|ing)?';
export const ZEROS = `(?:(?:so(?: that)?|to|because|since|as|and|with) )?(?:(?:it|we|you|they|of) )?(?:(?:keep(?:s|ing)?|preserv(?:es?|ing)|retains?|has|have|(?:do not|don't|doesn't|won't|avoid|without|or (?:we|you|it)(?:'ll| will)?) ${LOSE}s?) )?(?:(?:the|its|their|any) )?leading (?:zero(?:e?s)?|0s?)(?: (?:are|get|stay) (?:kept|preserved|intact)| (?:aren't|are not|don't get) (?:lost|dropped|stripped)| matter| survive)?`;

export const UNITS =
  '(?:us )?dollars|pounds|euros|cents|pence|usd|gbp|eur|(?:kilo|milli|centi)?(?:grams|met(?:re|er)s|seconds)|kg|km|[cm]m|miles|minutes|hours|days|degrees(?: celsius)?|celsius|percent';

const coding = oneOf(
  phrase(['1|y|t|yes', '=|is|means|for', 'true|yes'], () => true),
  phrase(['0|n|f|no', '=|is|means|for', 'false|no'], () => false),
);
/** Each of these remarks goes with one type. */
const remark = oneOf<ValueType>(
  map(words(ZEROS), () => 'string'),
  map(words('with (?:[1-9]|one|two|three|four) (?:decimals?(?: places?)?|dp)'), () => 'float'),
  phrase([maybe('with|where'), list(coding, and)], () => 'boolean'),
);
const SUCH_AS = 'like|e\\.?g\\.?,?|such as|for example,?|as in';

/** The form of date that an example shows. */
function formOf(example: string): ValueType | undefined {
  const [dayFirst, monthFirst] = [orderedDate(example, 'dmy'), orderedDate(example, 'mdy')];
  if (!/\D/.test(example) || (dayFirst && monthFirst)) return undefined;
  return dayFirst ? 'date_dmy' : monthFirst ? 'date_mdy' : yearFirstDate(example) ? 'date_iso' : undefined;
}

/** What may follow a type: the type that it is not, an example or a remark. It gives the type, if the two agree. */
const aside = oneOf<(stated: ValueType) => ValueType | undefined>(
  phrase(
    [NOT, type],
    ([, denied]) =>
      (stated) =>
        stated === denied ? undefined : stated,
  ),
  phrase([SUCH_AS, literal], ([, { text }]) => (stated) => {
    const form = stated.startsWith('date_') || stated === 'date' ? formOf(text) : undefined;
    return form ? combined([stated, form]) : /\d/.test(text) ? stated : undefined;
  }),
  map(
    words(`(?<=(?:integer|whole|a) (?:number|count) )of [a-z]+s|in (?:${UNITS})`),
    () => (stated) => (stated === 'integer' || stated === 'float' ? stated : undefined),
  ),
  map(remark, (fitting) => (stated) => (stated === fitting ? stated : undefined)),
);

export const typeWithAside = oneOf(
  type,
  // Anywhere else, "only" brings in a condition.
  phrase([type, 'only(?=\\s*(?:[.!]|$))'], ([stated]) => stated),
  phrase([type, maybe('[,(–—-]'), aside, maybe('!?\\)')], ([stated, , goesWith]) => goesWith(stated)),
  phrase([after(/\blooks? like\s*$/i), literal], ([, { text }]) => formOf(text)),
  // "A temperature stored as a float".
  phrase(
    ['an?', name, '(?:stored|written|formatted|encoded|given|expressed|held) as', type],
    ([, , , stated]) => stated,
  ),
  phrase(['not', type, ',?\\s*but(?: rather)?', type], ([, denied, , stated]) =>
    denied === stated ? undefined : stated,
  ),
);
