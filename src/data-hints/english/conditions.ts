import { formatSource, quoted, type Source } from '../hint.js';
import { escaped } from '../patterns.js';
import type { Column } from '../sample/columns.js';
import { columnSource, columnsWhere } from '../sample/sample.js';
import { SAMPLE_ROWS } from '../sample/table.js';
import { type DateOrder, orderedDate, yearFirstDate } from '../values/dates.js';
import type { Profile } from '../values/profile.js';
import { isDateType } from '../values/types.js';
import { sole } from './claim.js';
import { isOneOf, wholeWords } from './lexicon.js';
import { type Input, list, maybe, noWords, oneOf, phrase, words } from './phrase.js';
import { rule } from './phrasebook.js';
import { subject } from './references.js';
import { amount, cell, columnReferences, indexed, isCell } from './terms.js';
import { anyValue, type Literal, the, word } from './words.js';

// The parts of a condition on a row. A value is compared with a column only if the sample shows that it can be.

interface Field {
  text: string;
  profile?: Profile | undefined;
}

const fieldAt = (source: Source, input: Input) => ({ text: formatSource(source), profile: input.profileOf(source) });
const single = oneOf(subject, columnReferences.map(sole));

const field = oneOf<Field>(
  indexed.map(fieldAt),
  words('dates').map((_, input) => onlyField(input, ({ type }) => isDateType(type))),
  single.map(({ choices: [source, other], step }, input) =>
    source && source.kind !== 'columns' && !other && !step && (!input.sample || input.profileOf(source))
      ? fieldAt(source, input)
      : undefined,
  ),
  phrase([the, word], ([, text], { fields, sample }) =>
    fields.has(text) || (!sample && !isOneOf('GENERAL', text)) ? { text } : undefined,
  ),
);

const numberOrDate = oneOf(amount, words('DATE_VALUE')).map((text) => ({ text }));
const literal = oneOf<Literal>(cell, numberOrDate, anyValue);

const isEquality = (relation: string) => relation === '=' || relation === '!=';
const isNumber = (text: string) => /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(text);
/** Money and percentages are text until a hint types them. */
const holdsNumbers = (profile: Profile | undefined) =>
  !profile ||
  (!isDateType(profile.type) && (profile.nearly || profile.values.every((one) => /^\W*\d[^a-z]*$/i.test(one))));

function dateTerm(text: string, relation: string, order: DateOrder | undefined): string | undefined {
  // A year or a month stands for its first day or its last.
  const isFirstDay = relation === '<' || relation === '>=';
  if (/^\d{4}$/.test(text))
    return isEquality(relation) ? undefined : quoted(`${text}-${isFirstDay ? '01-01' : '12-31'}`);
  const days = /^[a-z]+ \d{4}$/i.test(text) && !isEquality(relation) ? [31, 30, 29, 28] : [];
  const day = days.map((last) => orderedDate(`${isFirstDay ? 1 : last} ${text}`, 'dmy')).find(Boolean);
  if (day) return quoted(day);
  const readings = [yearFirstDate(text), orderedDate(text, order ?? 'dmy'), orderedDate(text, order ?? 'mdy')];
  const date = sole([...new Set(readings.filter(Boolean))]);
  return date && quoted(date);
}

function termFor({ text, isQuoted }: Literal, relation: string, { profile }: Field, input: Input): string | undefined {
  if (profile ? isDateType(profile.type) : /^\d{4}-/.test(text)) return dateTerm(text, relation, profile?.dateOrder);
  if (isNumber(text) && holdsNumbers(profile)) return text;
  if (!isEquality(relation)) return undefined;
  if (profile?.type === 'boolean')
    return /^(?:true|yes|false|no)$/i.test(text) ? quoted(String(/^[ty]/i.test(text))) : undefined;

  const alike = profile?.values.filter((one) => one.toLowerCase() === text.toLowerCase()) ?? [];
  if (alike.length > 0) return alike.length === 1 ? quoted(alike[0] as string) : isQuoted ? quoted(text) : undefined;
  const mayBeUnseen = !profile || input.sample?.rows.length === SAMPLE_ROWS;
  const isText = isQuoted || (mayBeUnseen && /^\p{Lu}/u.test(text) && !input.isColumn(text));
  return isText && !profile?.missing.includes(text) ? quoted(text) : undefined;
}

function compared(one: Field, relation: string, values: readonly Literal[], input: Input): string | undefined {
  const terms = values.map((value) => termFor(value, relation, one, input));
  if (terms.includes(undefined) || (terms.length > 1 && !isEquality(relation))) return undefined;
  const all = terms.map((term) => `${one.text} ${relation} ${term}`).join(relation === '=' ? ' or ' : ' and ');
  return terms.length > 1 ? `(${all})` : all;
}

function between(one: Field, values: readonly Literal[], input: Input): string | undefined {
  const ends = values.map((end, index) => compared(one, index ? '<=' : '>=', [end], input));
  return ends.length === 2 && !ends.includes(undefined) ? `(${ends.join(' and ')})` : undefined;
}

/** A date is "in 2024" from that year's first day to its last. */
const comparedOrWithin = (one: Field, relation: string, all: readonly Literal[], input: Input) =>
  compared(one, relation, all, input) ?? (relation === '=' ? between(one, [...all, ...all], input) : undefined);

/** Whether a text is a whole value of the column, and not part of any other value. */
const isOnlyWhole = ({ text }: Literal, profile: Profile | undefined) => {
  const having = profile?.values.filter((one) => one.toLowerCase().includes(text.toLowerCase())) ?? [];
  return profile?.type === 'string' ? having.length === 1 && having[0]?.length === text.length : profile !== undefined;
};

const values = list(literal, oneOf(words('AND_OR'), words('nor')));

const comparison = rule('comparison', { field, values, other: field }, (found, input) => {
  const { means, field: one, values: all, other } = found;
  if (other) return other.profile && other.text !== one.text ? `${one.text} ${means} ${other.text}` : undefined;
  if (means === 'whole')
    return all.every((value) => isOnlyWhole(value, one.profile)) ? compared(one, '=', all, input) : undefined;
  return means === 'between' ? between(one, all, input) : comparedOrWithin(one, means, all, input);
});

function onlyField(input: Input, test: (column: Column) => boolean): Field | undefined {
  const only = sole(columnsWhere(input.sample, test));
  return only && fieldAt(only, input);
}

/** "Pending" or "withdrawals", where only one column has that value. */
const ofRow = (relation: string) =>
  list(oneOf(cell, anyValue), 'AND_OR').map((all, input) => {
    const isValue = (text: string) => isCell(text, input) && /\p{L}/u.test(text) && !isOneOf('USUAL_MARKERS', text);
    if (!all.every(({ text }) => isValue(text) && !input.isColumn(text))) return undefined;
    const hasAll = ({ values }: Column) =>
      all.every(({ text }) => values.some((one) => one.toLowerCase() === text.toLowerCase()));
    const only = onlyField(input, (column) => column.type === 'string' && !column.nearly && hasAll(column));
    return only && compared(only, relation, all, input);
  });

/** "Before 2008", where only one column is of dates or years. */
const ofTime = rule('time_of_row', { value: literal, end: literal }, ({ means, value, end }, input) => {
  const only = onlyField(input, ({ type, name }) => isDateType(type) || /^(?:year|yr)$/i.test(name));
  if (!only || !/\d{4}|\//.test(value.text)) return undefined;
  return end ? between(only, [value, end], input) : comparedOrWithin(only, means, [value], input);
});

/** "Payments over 500", where one column is named as an amount. */
const ofAmount = rule('amount_of_row', { value: amount }, ({ means, value: text }, input) => {
  const only = onlyField(input, ({ name }) => /^amount$/i.test(name));
  return only && compared(only, means, [{ text }], input);
});

/** "The autopay lines", where that word is in only one column. */
const wordOfRow = list(word).map((parts, input) => {
  const text = parts.join(' ');
  const found = new RegExp(wholeWords(escaped(text.toLowerCase())));
  if (text.length < 4 || parts.some((part) => isOneOf('NO_TOPIC', part) || input.isColumn(part))) return undefined;
  const only = onlyField(input, ({ values }) => values.some((one) => found.test(one.toLowerCase())));
  return only && `contains(${only.text}, ${quoted(text)})`;
});

const fieldText = field.map(({ text }) => text);
const several = (joint: string) => list(fieldText, joint).map((all) => (all.length > 1 ? all.join('\n') : undefined));

export const conditionSlots = {
  field: phrase([maybe('their|its'), fieldText, maybe('values?')], ([, text]) => text),
  number: field.map(({ text, profile }) => (holdsNumbers(profile) ? text : undefined)),
  flag: field.map(({ text, profile }) => (profile?.type === 'boolean' ? text : undefined)),
  either_field: several('OR_COMMA'),
  both_fields: several('AND'),
  comparison,
  cell_of_row: ofRow('='),
  other_cell: ofRow('!='),
  time_of_row: oneOf(ofTime, ofAmount),
  every_field: noWords.map((_, { columns }) => columns.map(columnSource).map(formatSource).join('\n') || undefined),
  // "No volume" is not read where the column has zeros, since it could mean those or the blanks.
  lacking: field.map(({ text, profile }) => (profile?.values.some((one) => /^0[.,0]*$/.test(one)) ? undefined : text)),
  word_of_row: wordOfRow,
  /** A plural noun for the rows themselves, such as "counties". */
  things: words('[a-z]{3,}s').map((text, input) =>
    isOneOf('NO_TOPIC', text) || input.isColumn(text) || input.isColumn(text.slice(0, -1)) ? undefined : text,
  ),
};
