import { formatSource, quoted, type Source } from '../hint.js';
import { escaped } from '../patterns.js';
import { cached, type Sample } from '../sample/sample.js';
import { IT, IT_TEXT, isAbout, type Reference } from './claim.js';
import { hasMatch, isOneOf } from './lexicon.js';
import { type Input, matching, memoized, oneOf, type Phrase, phrase, words } from './phrase.js';
import { isUnknown, references, sampleColumn, subjects } from './references.js';
import { anyValue, cardinal, type Literal, quotation, zero } from './words.js';

// Columns and values as structured syntax writes them, for the wordings that translate straight into it.

/** `df['amt']` or `df.amt`. */
export const indexed = oneOf(
  phrase(['FRAME\\[', quotation, '\\]'], ([, name]) => name),
  matching(/df[.$]\w+(?![\w(])/y, { startsWith: 'df' }).map((said) => said.slice('df.'.length)),
)
  .map((at): Source => ({ kind: 'column', at }))
  .marked('column');

/** Where the word "column" is said, any name is one, and the checks report it if the sample lacks it. */
export const columnReferences = oneOf<Reference[]>(
  subjects.filter((all, input) => !all.some((one) => isUnknown(one, input))),
  references.filter((_, { lowered }, { from, to }) => hasMatch('SAYS_COLUMN', lowered.slice(from, to))),
);

/** The columns, one on each line, if each is one column and passes the test. */
export const columnsThat = (test: (one: Reference, input: Input, count: number) => boolean): Phrase<string> =>
  columnReferences.map((all, input) =>
    all.every((one) => one.choices.length < 2 && !isAbout('segment', one) && test(one, input, all.length))
      ? all.map((one) => (one === IT ? IT_TEXT : formatSource(one.choices[0] as Source))).join('\n')
      : undefined,
  );

export const amount = oneOf(
  words('-?[$€£]?(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?(?![,%]\\S|%)').map((said) =>
    /^0\d/.test(said) ? undefined : said.replace(/[$€£,]/g, ''),
  ),
  zero,
  cardinal.map((count, { text }) => (/\d/.test(text) ? undefined : String(count))),
);

const cellsOf = cached((sample: Sample) => {
  const profiles = sample.kind === 'table' ? sample.columns : sample.segments;
  return new Set(profiles.flatMap(({ values, missing }) => [...values, ...missing].map((one) => one.toLowerCase())));
});
export const isCell = (text: string, { sample }: Input) => !!sample && cellsOf(sample).has(text.toLowerCase());
const LONGEST_CELL = 60;

/** Some words that are a whole cell of the sample, in any case, or the plural of one. */
export const cell = memoized<Literal>((input, at) => {
  const from = input.next(at);
  const start = input.text.slice(from, from + LONGEST_CELL);
  return [...start.matchAll(/[^\s,](?=\.?(?:[\s,)]|$))/g)].reverse().flatMap(({ index }) => {
    const said = start.slice(0, index + 1);
    const end = from + said.length;
    const marks = [{ kind: 'literal', from, to: end } as const];
    const text = [said, said.replace(/(?<=[a-z]{3})s$/i, '')].find((one) => isCell(one, input));
    return text ? [{ value: { text }, end, marks }] : [];
  });
});

const textOf = cached((sample: Sample) =>
  (sample.kind === 'table' ? sample.text : sample.paths.join('\n')).slice(0, 1e5),
);

/** Without quotes, a word may describe text ("digits"), so the sample must have it. */
const textIn = (fold: (text: string) => string) =>
  oneOf(anyValue, cell).map(({ text, isQuoted }, input) => {
    const { sample } = input;
    if (!text || isQuoted) return text || undefined;
    if (input.isColumn(text)) return undefined;
    return (sample ? fold(textOf(sample)).includes(fold(text)) : /^[^a-z]/.test(text)) ? text : undefined;
  });
const asWritten = textIn((text) => text);
const inPattern = (text: string) => escaped(text).replaceAll('"', '""');
const likePattern = (form: RegExp) => quotation.map((said) => form.exec(said)?.[1]);

const fillingText = anyValue.map(({ text, isQuoted }, input) => {
  const mayFill = (isOneOf('FILLINGS', text) || /^\p{Lu}/u.test(text)) && !isOneOf('NO_FILLING', text);
  return isQuoted || (mayFill && !input.isColumn(text)) ? quoted(text) : undefined;
});

export const terms = {
  count: cardinal,
  amount,
  quoted: quotation.map(quoted),
  piece: asWritten.map(quoted),
  text: textIn((text) => text.toLowerCase()).map(quoted),
  escaped: asWritten.map(inPattern),
  like_within: likePattern(/^%([^%_]+)%$/).map(quoted),
  leading: likePattern(/^([^%_]+)%$/).map(inPattern),
  regex: oneOf(
    quotation,
    matching(/\/\S+\/(?!\w)/y).map((said) => said.slice(1, -1)),
    matching(/(?=\S*[\^$\\[|])[^\s*]\S*/y),
  )
    .map(quoted)
    .marked('pattern'),
  filling: oneOf(amount, fillingText),
  any_columns: columnsThat(() => true),
  named: phrase(['NO_CONTENTS', columnsThat((one) => isAbout('column', one))], ([, all]) => all),
  several: columnsThat((one, _, count) => isAbout('column', one) && count > 1),
  column: oneOf(
    indexed.map(formatSource),
    columnsThat((one, _, count) => isAbout('column', one) && count === 1),
    // No space stands before `::` or `.round`.
    sampleColumn.map(formatSource),
  ),
  indexed: indexed.map(formatSource),
};
