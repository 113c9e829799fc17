import { ALL_COLUMNS, type Source } from '../hint.js';
import type { Column } from '../sample/columns.js';
import { cached, columnIndex, columnSource, foldName, sourcesHolding } from '../sample/sample.js';
import { hasName, IT, isAbout, type Reference } from './claim.js';
import { hasMatch, hasWord, isOneOf } from './lexicon.js';
import { isStopWord } from './loose-clause.js';
import { type Input, list, matching, memoized, oneOf, type Phrase, phrase, words } from './phrase.js';
import { rule } from './phrasebook.js';
import { described, segmentReference, severalSegments } from './segments.js';
import { type, typeNamed } from './types.js';
import { anyText, cardinal, endsLikeField, isIdentifier, ordinal, quotation, remainder, the, word } from './words.js';

/** How much longer than a column's name its words may be, as when `orderDate` is written with a space. */
const SPARE_SPACES = 4;
const LONGEST_RANGE = 200;

const column = (at: number | string, isExact = true): Reference => ({ choices: [{ kind: 'column', at }], isExact });
const found = (source: Source): Reference => ({ choices: [source], isExact: true, isInSample: true });
const foundAt = (index: number, { columns }: Input) => columns[index] && found(columnSource(columns[index], index));

/** "The visit dates" are the values of Visit Date, but "dates" are those of any column. */
function positionOf(written: string, columns: readonly Column[]): number {
  const position = columnIndex(written, columns);
  const mayBePlural = position < 0 && written.endsWith('s') && !isOneOf('GENERAL', written);
  return mayBePlural ? columnIndex(written.slice(0, -1), columns) : position;
}

const outlineOf = cached((columns: readonly Column[]) => ({
  initials: new Set(
    columns.flatMap(({ name }) => [foldName(name).charAt(0), foldName(name.normalize('NFD').charAt(0))]),
  ),
  longest: columns.reduce((most, { name }) => Math.max(most, name.length), 0),
}));

/** The longest name that the sample has, in any number of words, with spaces for underscores or the other way round. */
export const sampleColumn: Phrase<Source> = memoized((input, at) => {
  const { sample, text } = input;
  if (sample?.kind !== 'table') return [];
  const from = input.afterSpace(at);
  const { initials, longest } = outlineOf(sample.columns);
  const start = initials.has(foldName(text.charAt(from))) ? text.slice(from, from + longest + SPARE_SPACES + 1) : '';
  const ends = start ? [...start.matchAll(/[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*|\S/gu)] : [];
  const matches = ends.flatMap(({ 0: last, index }) => {
    const end = from + index + last.length;
    const written = text.slice(from, end);
    const position = /^\d+$/.test(written) || !foldName(last) ? -1 : positionOf(written, sample.columns);
    const named = sample.columns[position];
    return named ? [{ value: columnSource(named, position), end, marks: [] }] : [];
  });
  // A name may start with a filler, so fillers are skipped only if no name starts here.
  return matches.length > 0 || input.next(at) === from ? matches.slice(-1) : sampleColumn.match(input, input.next(at));
});

/** `inner`, unless it stops in the middle of a column's name: "Cq" is no column in "Cq Mean". */
export const unlessCut = <Value>(inner: Phrase<Value>) =>
  inner.filter((_, input, { from, to }) => (sampleColumn.match(input, from)[0]?.end ?? 0) <= to);

/** A field that an earlier hint made, a column of the sample, or a name that the checks will report. */
function named(name: string, input: Input): Reference | undefined {
  const { sample, fields } = input;
  const source = fields.get(name);
  if (source) return found(source);
  if (sample?.kind === 'paths') return described(name, input);
  if (input.isColumn(name)) return foundAt(columnIndex(name, input.columns), input);
  if (fields.has(name)) return found({ kind: 'column', at: name });
  // Only a sample can show that "col2" is no name.
  const [, position] = (sample && /^col(?:umn)?(\d+)$/i.exec(name)) ?? [];
  return column(position ? Number(position) : name);
}

/** A negative position counts from the end, which only a sample can show. */
function atPosition(position: number, { columns }: Input, isExact = true): Reference | undefined {
  if (position >= 0) return column(position, isExact);
  const known = columns.at(position);
  return known && { choices: [columnSource(known, columns.length + position)], isInSample: true };
}

const letter = words('[a-z]').map((found) => (/[A-Z]/.test(found) ? found.charCodeAt(0) - 64 : undefined));
const counts = { cardinal, ordinal, letter };
const exact = oneOf(quotation.map(named), sampleColumn.map(found));
const freeName = list(word).map((parts) =>
  parts.length <= 3 && !/^(?:last|final|next|previous|same)$/i.test(parts[0] ?? '') ? parts.join(' ') : undefined,
);

const columnReference = oneOf<Reference>(
  rule('named_column', { exact }, (said) => said.exact),
  rule('column_position', counts, (said, input) => atPosition(Number(said.means), input, 'column_number' in said)),
  rule('column_beside', { source: sampleColumn }, ({ means, source }, input) =>
    foundAt(columnIndex(source.at, input.columns) + Number(means), input),
  ),
  phrase(['DETECTED', 'column|field'], ([kind], { sample }) => {
    const choices = sample ? sourcesHolding(kind.toLowerCase(), sample) : [];
    return choices.length > 0 ? { choices, isInSample: true } : undefined;
  }),
  rule('unknown_column', { word, name: freeName }, ({ means }, input) => named(means, input)),
  phrase(['HEAD_OF_NAME', word], ([head, rest], input) => (input.sample ? undefined : named(`${head} ${rest}`, input))),
  word.map((name, input) => {
    // In "use ISO dates", ISO is no column.
    const isGeneral = isOneOf('GENERAL', name) || /^date|^number/.test(typeNamed(name) ?? '');
    return isGeneral && !input.fields.has(name) ? undefined : named(name, input);
  }),
);

export const ALL_DATES: Reference = { choices: [{ kind: 'columns', at: 'date' }] };

const columnGroup = oneOf<Reference>(
  rule('column_group', {}, ({ means }) => (means === 'date' ? ALL_DATES : { choices: [ALL_COLUMNS] })),
  phrase([the, 'date'], (_, input) =>
    input.isColumn('date') || input.sample?.kind === 'paths' ? undefined : ALL_DATES,
  ),
  phrase(['all(?: of)?(?: the)?|every', type], ([, at], { text }) =>
    hasMatch('TYPED_COLUMNS', text) ? { choices: [{ kind: 'columns', at }] } : undefined,
  ),
);

const span = words('\\d{1,6}[-–]\\d{1,6}').map((said) => said.replace(/[-–]/, ' '));

const severalColumns = rule('several_columns', { ...counts, span }, ({ means }, input) => {
  const [first = 0, last] = means.split(' ').map(Number);
  const length = last === undefined || last - first >= LONGEST_RANGE ? 0 : last - first + 1;
  const positions =
    last === undefined ? means.split('\n').map(Number) : Array.from({ length }, (_, index) => first + index);
  const all = positions.map((position) => atPosition(position, input));
  return all.length > 0 && all.every((one) => one !== undefined) ? all : undefined;
});

const namedRange = rule('named_range', { first: sampleColumn, last: sampleColumn }, ({ first, last }, { columns }) => {
  const [from, to] = [columnIndex(first.at, columns), last && columnIndex(last.at, columns) + 1];
  const all = columns.map(columnSource).slice(last ? from : from + 1, to);
  return all.length > (last ? 1 : 0) ? all.map(found) : undefined;
});

const bareReference = oneOf(
  segmentReference,
  phrase([the, unlessCut(columnReference)], ([, one]) => one).marked('column'),
);

/** Examples of a segment's or column's values, which can show what an ordinal means. */
export const examples = rule('examples', { text: anyText }, ({ means }) => means.split('\n'));

/** The readings of a reference whose values include all these texts, if there are any. */
export function narrowedTo(about: Reference, texts: readonly string[], input: Input): Reference | undefined {
  const choices = about.choices.filter((one) => texts.every((text) => input.profileOf(one)?.values.includes(text)));
  return choices.length > 0 ? { ...about, choices } : undefined;
}

/** One segment or column, or "it". */
export const reference = oneOf<Reference>(
  matching(/(?:it|which|that|this one)\b/iy, { startsWith: 'it|which|th' }).map(() => IT),
  bareReference,
  rule('described_reference', { about: bareReference, examples, remainder }, (parts, input) => {
    const { about, examples: texts, remainder: said } = parts;
    if (texts) return narrowedTo(about, texts, input);
    return hasName(about) && !hasMatch('OBSTACLE', said) && !hasWord('NO_DESCRIPTION', said) ? about : undefined;
  }),
);

const someReferences = oneOf<Reference[]>(
  columnGroup.map((one) => [one]).marked('column'),
  reference.map((one) => [one]),
  severalSegments,
  phrase([the, oneOf(severalColumns, namedRange)], ([, all]) => all).marked('column'),
);

/** "amt and vendor", "columns 2 to 4", "all dates", "the values in column 3". */
export const references = oneOf<Reference[]>(
  rule('references', { all: list(someReferences, 'AND') }, ({ all }) => all.flat()),
  matching(/the[ym]\b/iy, { startsWith: 'th' }).map(() => [IT]),
);

/** A name that the sample does not have. */
export function isUnknown({ choices: [source], isInSample }: Reference, { sample }: Input): boolean {
  return sample !== undefined && !isInSample && source?.kind === 'column' && typeof source.at === 'string';
}

/** Any word may pass for a column, so here it must be in the sample, be a position, or look like a name. */
function isSure(about: Reference, { text, sample }: Input): boolean {
  const [source] = about.choices;
  if (about === IT || about.isInSample || source?.kind !== 'column' || typeof source.at === 'number') return true;
  const behind = text.slice(text.indexOf(source.at) + source.at.length);
  const isLikely =
    isIdentifier(source.at) ||
    /^ (?:col|field)/i.test(behind) ||
    (!sample && endsLikeField(source.at) && !isStopWord(source.at));
  return /^["'”’`]/.test(behind) || (isLikely && !source.at.includes(' '));
}

export const subject = oneOf(reference.filter(isSure));
export const subjects = oneOf(references.filter((all, input) => all.every((one) => isSure(one, input))));

const isKnown = (about: Reference, input: Input) =>
  about !== IT && !about.step && !isAbout('columns', about) && !isUnknown(about, input);
/** References that are certain even in the middle of other words. */
export const knownReferences = oneOf(subjects.filter((all, input) => all.every((one) => isKnown(one, input))));
