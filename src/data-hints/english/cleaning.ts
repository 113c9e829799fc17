import { formatSource, quoted, referencesOf, type Source } from '../hint.js';
import { columnSource, columnsWhere, foldName } from '../sample/sample.js';
import { formatField } from '../syntax.js';
import { type Claim, hintsIn, IT, IT_TEXT, type Reference, sole } from './claim.js';
import { conditionSlots } from './conditions.js';
import { newField } from './formulas.js';
import { ASK_FIRST, isUnlikely, lineSlots, topLines } from './layout.js';
import { hasWord, isOneOf, type ListName } from './lexicon.js';
import { type Input, list, matching, maybe, noWords, oneOf, Phrase, phrase, words } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { sampleColumn } from './references.js';
import { described, segmentReference } from './segments.js';
import { description, skipped } from './skipping.js';
import { cell, columnsThat, indexed, terms } from './terms.js';
import { orderShown, typeNamed } from './types.js';
import { anyValue, cardinal, name, ordinalOfLine, quotation, remainder, the, zero } from './words.js';

// Clauses that the phrasebook translates straight into structured syntax, and the slots that only they need.

const nameAsWritten = phrase([the, name], ([article, { field, isQuoted }], _, { text }) =>
  isQuoted || article || /\s/.test(text) ? field : text,
);
/** A new name for each column. A list of types, or of the columns' own names in another order, is not that. */
const names = list(nameAsWritten, 'AND').map((all, input) => {
  const own = input.columns.map((column) => foldName(column.name));
  const isMoved = all.some((one, index) => own.includes(foldName(one)) && own[index] !== foldName(one));
  const fits = all.length > 1 && (!input.sample || all.length === own.length);
  return fits && !isMoved && !all.every(typeNamed) ? all.map(formatField).join('\n') : undefined;
});

const marker = oneOf(
  cell.map(({ text }, input) => (input.isColumn(text) ? undefined : text)),
  zero,
  anyValue.map(({ text, isQuoted }) =>
    isQuoted || isOneOf('USUAL_MARKERS', text) || /^[^a-z]+$/.test(text) ? text : /^(-?\d+)'?s$/.exec(text)?.[1],
  ),
);
const valuesMatch = (form: RegExp) => (one: Reference, input: Input) =>
  one === IT || (input.profileOf(one.choices[0])?.values.some((value) => form.test(value)) ?? true);

/** Matches no words, and gives the columns of the sample that have such a value. */
const columnsWith = (form: RegExp) =>
  noWords.map((_, { sample }) => {
    const all = columnsWhere(sample, ({ values }) => values.some((value) => form.test(value)));
    return all.map(formatSource).join('\n') || undefined;
  });

/** Words for paths to skip, as a condition on the path or on the file's name. */
const paths = list(skipped, 'AND_OR').map((all, { sample, lowered }) => {
  const claims = all.flat();
  const isOfPaths = sample ? sample.kind === 'paths' : /file|path|folder/.test(lowered);
  if (!isOfPaths || claims.some(({ isDoubtful }) => isDoubtful)) return undefined;
  const isWindows = sample?.kind === 'paths' && sample.paths.some((path) => path.includes('\\'));
  const tests = claims.map(({ hint }) => {
    const text = hint?.kind === 'skip' ? hint.text.replace(/(?<=^\^.*)\[\^\/\]\*\$$/, '') : '';
    const field = text.startsWith('^') && !text.startsWith('^/') ? 'segment(-1)' : 'path';
    const withBackslashes = text.replace(/\[\^\/\]|\//g, (slash) => (slash === '/' ? '[/\\\\]' : '[^/\\\\]'));
    return `matches(${field}, ${quoted(isWindows ? withBackslashes : text)})`;
  });
  return tests.join(' or ');
});

const selected = rule('selected', { column: terms.column, name }, (found) => found);
const selection = list(selected, 'AND').map((all) => {
  const renames = all.flatMap(({ column, name: alias }) => (alias ? `${column} -> ${formatField(alias.field)}` : []));
  return [`keep ${all.map(({ column }) => column).join(', ')}`, ...renames].join('; ');
});

const RECASED: Record<string, (name: string) => string> = {
  snake: (text) =>
    (text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/[\p{L}\p{N}]+/gu) ?? [text]).join('_').toLowerCase(),
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  joined: (text) => text.replaceAll(' ', '_'),
};
const recased = rule('name_style', {}, ({ means }, { columns }) => {
  const all = columns.flatMap((column, index) => {
    const changed = means.split(' ').reduce((text, style) => RECASED[style]?.(text) ?? text, column.name);
    return changed === column.name ? [] : `${formatSource(columnSource(column, index))} -> ${formatField(changed)}`;
  });
  return all.join('; ') || undefined;
});

const NO_FIELD = /\{(?:\d|yy|mm\}|[^}]*[^\w}])/;

/** In `data/client/year`, a word that is no folder of the sample is a name. The sample must show where it starts. */
const bareTemplate = matching(/\/?[\w-]+(?:(?: ?[/>] ?|,? then )[\w*.-]*[\w*])+\/?/y).map((text, { sample }) => {
  if (sample?.kind !== 'paths') return undefined;
  const parts = text
    .split(/ ?[/>] ?|,? then /)
    .filter((part, index, all) => part && !(index === all.length - 1 && isOneOf('FILE_IN_LAYOUT', part)));
  const isFolder = (part = '') => sample.rows.some(({ cells }) => cells.includes(part));
  const fits = sample.rows.every(({ cells }) => {
    const start = isFolder(parts[0]) ? cells.indexOf(parts[0] as string) : 0;
    return cells.length - start === parts.length + 1;
  });
  const shaped = parts.map((part) => (isFolder(part) || part === '*' ? part : `{${part.toLowerCase()}}`)).join('/');
  return fits && shaped.includes('{') && !NO_FIELD.test(shaped) ? quoted(`${shaped}/*`) : undefined;
});

const isSigned = valuesMatch(/[-(]/);
/** The debit or credit column of a bank statement, by its name. One whose values have signs already is refused. */
const side = (names: ListName) =>
  columnsThat((one, input, count) => count < 2 && hasWord(names, String(one.choices[0]?.at)) && !isSigned(one, input));

const newText = anyValue.map(({ text, isQuoted }, input) =>
  isQuoted || !(isOneOf('NO_NEW_TEXT', text) || input.isColumn(text)) ? quoted(text) : undefined,
);
/** A whole value is changed only where it is whole: "male" is not changed in "female". */
const recoding = rule('recoding', { cell, text: newText, column: sampleColumn }, (found, input) => {
  const [profile, column] = [input.profileOf(found.column), formatSource(found.column)];
  const isWhole = profile?.type === 'string' && profile.values.includes(found.cell.text);
  return isWhole ? `if(${column} = ${quoted(found.cell.text)}, ${found.text}, ${column})` : undefined;
});

const slots = {
  ...terms,
  ...conditionSlots,
  ...lineSlots,
  description,
  remainder,
  names,
  ordinal: ordinalOfLine,
  selection,
  paths,
  name: name.map(({ field }) => formatField(field)),
  segment: segmentReference.map(({ choices, step }) => (step ? undefined : sole(choices))).map(formatSource),
  in_segment: cell.map(({ text }, input) => {
    const one = sole(described(text, input)?.choices);
    return one && input.profileOf(one)?.values.includes(text) ? `${formatSource(one)} = ${quoted(text)}` : undefined;
  }),
  marker: marker.map(quoted),
  cell: cell.map(({ text }) => quoted(text)),
  new_text: newText,
  recoding,
  wordy: columnsThat(valuesMatch(/\p{L}/u)),
  worded: columnsThat((one, input) => !valuesMatch(/^\W*\d/)(one, input)),
  amounts: columnsThat(valuesMatch(/^(?!\d+[/-]\d)\W*\d[^a-z]*$/i)),
  with_currency: columnsThat((one, input) => !!input.sample && valuesMatch(/\p{Sc}/u)(one, input)),
  either_order: columnsThat(valuesMatch(/^\d\d?[/.-]\d\d?[/.-]\d{4}/)),
  dated: columnsThat(({ choices }, input) => /^date/.test(input.profileOf(choices[0])?.type ?? '')),
  order_shown: rule('date_in_words', {}, ({ means }) => orderShown(means.toLowerCase())),
  debit: side('DEBIT'),
  credit: side('CREDIT'),
  file_prefix: matching(/[\w-]+/y).map((text, { sample }) => {
    const numbered = new RegExp(`[/\\\\]${text}\\d+\\.\\w+$`);
    return sample?.kind === 'paths' && sample.paths.every((path) => numbered.test(`/${path}`)) ? text : undefined;
  }),
  recased,
  bare_template: bareTemplate,
  target: newField.map(({ field, isRemark }, input) =>
    isRemark || input.isColumn(field) ? undefined : formatField(field),
  ),
  shares: columnsThat(valuesMatch(/\d ?%$/)),
  bracketed: columnsWith(/^\W?\(\W?\d[\d.,]*\)$|^\d[\d.,]*-$/),
  with_percent: columnsWith(/^-?\d[\d.,]* ?%$/),
  priced: columnsWith(/^\W?\p{Sc} ?-?\d[\d.,]*\)?$|^-?\d[\d.,]* ?\p{Sc}$/u),
  form: quotation.map((text) => (typeNamed(text)?.includes('_') ? typeNamed(text) : undefined)),
  from_one: words('1[-–]\\d{1,6}').map((said) => said.slice(2)),
  quoted_column: quotation.map((at) => formatSource({ kind: 'column', at })),
  zero_based: cardinal.map((index) => `column(${index + 1})`),
  template: oneOf(quotation, matching(/\S*[^\s.,]/y))
    .filter((text) => /[/\\]/.test(text) && /\{\w+\}|<\w+>/.test(text))
    .map((text) => quoted(text.replace(/<(\w+)>/g, '{$1}')))
    .marked('pattern'),
};

/** `df['b'] = df['a'].round(2)` makes a new field. Other than by a formula, a column can only be changed in place. */
function assigned(target: Source, text: string): string | undefined {
  const column = formatSource(target);
  if (text.includes(column) && !text.replaceAll(column, '').includes('column(')) return text;
  return text.startsWith('compute _') ? text.replace('_', () => formatField(String(target.at))) : undefined;
}

const TOPICS = ['gaps', 'columns', 'rows', 'numbers', 'values', 'dates', 'paths', 'code'] as const;

// These are most of the phrasebook, so they are built only when a hint first needs them.
let built: Phrase<string> | undefined;
const translated = new Phrase((input, at) => {
  built ??= oneOf<string>(
    translation('cleaning_layout', slots),
    topLines(slots),
    ...TOPICS.map((topic) => translation(`cleaning_${topic}`, slots)),
    phrase([indexed, '=', translation('cleaning_code', slots)], ([target, , text]) => assigned(target, text)),
  );
  return built.match(input, at);
});

export const cleaningClause = oneOf<Claim[]>(
  translation('code_around').map(() => []),
  phrase([maybe('BEFORE_CLEANING'), translated, maybe('AFTER_CLEANING')], ([, said], input) => {
    const structured = said.startsWith(ASK_FIRST) ? said.slice(ASK_FIRST.length) : said;
    const hints = hintsIn(structured);
    // "Also keep the notes" does not say to drop the rest.
    if (!hints || (said.startsWith('keep') && hasWord('ALSO', input.lowered))) return undefined;
    const isDoubtful = structured !== said || hints.some((hint) => isUnlikely(hint, input));
    const [source, ...others] = hints.flatMap((hint) => (/^(?:drop|keep)/.test(hint.kind) ? [] : referencesOf(hint)));
    const isOneColumn = source?.kind === 'column' && others.every((one) => 'at' in one && one.at === source.at);
    if (!isOneColumn) return structured.includes(IT_TEXT) ? undefined : [{ structured, isDoubtful }];
    const about = source.at === 0 ? IT : { choices: [source], isExact: true, isInSample: !!input.profileOf(source) };
    return [{ structured, isDoubtful, about }];
  }),
);
