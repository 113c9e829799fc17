import { escaped } from '../patterns.js';
import { TOTAL_ROW } from '../sample/stray-rows.js';
import { type Claim, ifCertain } from './claim.js';
import { isOneOf, pattern } from './lexicon.js';
import { looseClause } from './loose-clause.js';
import { type Input, list, maybe, oneOf, phrase, words } from './phrase.js';
import { rule, translation } from './phrasebook.js';
import { type Literal, name, quotation, remainder, value } from './words.js';

// Clauses that say which rows to skip.

type Unit = 'row' | 'file' | 'folder';
type Position = 'start' | 'end' | 'within' | 'whole' | 'pattern';

const DESCRIBES = pattern('^DESCRIBES$', '');

const unit = translation<Unit>('unit');
/** A user's own word for the rows or files, such as "the thumbnails". The words after it say which they are. */
const things = phrase([name, maybe(unit)], ([{ field }, what], { sample }): Unit | undefined => {
  const isPart = /(?:^|_)(?:first|last|duplicate|folder|(?:pre|suf)fixe|name|extension)s?(?:_|$)/.test(field);
  return isPart ? undefined : (what ?? (sample?.kind === 'paths' && field.endsWith('s') ? 'file' : undefined));
});
const place = translation<Position>('place_in_text').marked('wording');

function patternOf(text: string, where: Position, what: Unit): string {
  if (where === 'pattern' && !/^\*|^[\w.-]+(?<!\.)\*/.test(text)) return text;
  const isWild = where === 'pattern' || (where === 'whole' && text.includes('*'));
  const pieces = isWild ? text.split('*') : [text];
  const core = pieces.map(escaped).join(what === 'row' ? '.*' : '[^/]*');
  const [isFirst, isLast] = [where !== 'end' && where !== 'within', where !== 'start' && where !== 'within'];
  if (what === 'folder') return `${isFirst ? '(^|/)' : ''}${core}${isLast ? '' : '[^/]*'}/`;
  return `${isFirst ? '^' : ''}${core}${isLast ? '$' : what === 'file' ? '[^/]*$' : ''}`;
}

const skipping = (text: string, isDoubtful = false): Claim => ({ hint: { kind: 'skip', text }, isDoubtful });

function skippingEach(values: Literal[], where: Position, what: Unit, input: Input, said = ''): Claim[] | undefined {
  if (values.some(({ text }) => text === '') || (what === 'folder' && input.sample?.kind === 'table')) return undefined;
  // "Rows with A and B" may need both.
  const needsAll = where === 'within' && values.length > 1 && /\band\b/i.test(said);
  // "Status Void" may be a column and its value.
  const mayBeMore = (text: string) =>
    DESCRIBES.test(text) || [text, ...text.split(' ')].some((one) => input.isColumn(one));
  return values.map(({ text, isQuoted }) =>
    skipping(patternOf(text, where, what), needsAll || (!isQuoted && mayBeMore(text))),
  );
}

const values = list(value.marked('pattern'), 'AND_OR');
const symbol = value.map(({ text }) => (/^[^\w\s]+$/.test(text) ? escaped(text) : undefined));
const dotted = words('\\*?\\.\\w+').map((text) => escaped(text.replace('*', '')));
const extension = oneOf(
  // The name of a format is written in capitals, and its extension seldom is.
  words('FORMATS').map((format) => `\\.${format.toLowerCase()}`),
  oneOf(quotation, words('\\*?\\.\\w+(?:\\.\\w+)?')).map((text) =>
    /^\*?\.?\w[\w.]*$/.test(text) ? escaped(text.replace(/^\*?\.?/, '.')) : undefined,
  ),
);
const slots = {
  unit,
  things,
  place,
  values,
  edge: translation('edge_of_text').marked('wording'),
  rows: unit.filter((what) => what === 'row'),
  starting: place.filter((where) => where === 'start'),
  ending: place.filter((where) => where === 'end'),
  extension: extension.marked('pattern'),
  dotted: dotted.marked('pattern'),
  quoted: quotation.map((text) => (/\w/.test(text) ? escaped(text) : undefined)).marked('pattern'),
  symbol: symbol.marked('pattern'),
};

/** What is skipped: "lines that start with #", ".tmp files", "the archive folder". */
export const skipped = oneOf<Claim[]>(
  rule('skipped_by_text', slots, ({ means, values: all }, input, { text }) =>
    skippingEach(all, ...(means.split(' ') as [Position, Unit]), input, text),
  ),
  rule('total_row', {}, () => [skipping(TOTAL_ROW)]),
  rule('comment_lines', {}, () => [skipping('^#', true)]),
  rule('skipped_by_pattern', slots, ({ means }) => means.split('\n').map((text) => skipping(text))),
  rule('skipped_folders', slots, ({ values: all }) =>
    all.some(({ text }) => isOneOf('NO_FOLDER_NAME', text))
      ? undefined
      : all.map(({ text }) => skipping(patternOf(text, 'whole', 'folder'))),
  ),
  phrase([maybe('ANY'), words('[\\w*-]+\\.[a-z]\\w{1,4}').marked('pattern'), maybe('files?')], ([, text]) => [
    skipping(patternOf(text, 'whole', 'file')),
  ]),
);
const allSkipped = list(skipped, 'AND_OR').map((all) => all.flat());

export const description = phrase(["(?:is|are)(?:n't)?|comes? from", remainder], ([, said]) =>
  /\b(?:or|to|first|last)\b/.test(said) ? undefined : said,
);

export const skipClause = oneOf<Claim[]>(
  rule('skip', { all: allSkipped, description }, ({ all }) => all),
  phrase(['SKIP', symbol], ([, start]) => [skipping(`^${start}`, true)]),
  rule('comment_marker', slots, (found, input) => skippingEach(found.values, 'start', 'row', input)),
  rule('skip_comments', {}, () => []),
);

export const looseSkipClause = looseClause('skip', [allSkipped, translation('skip_cue')], (all, _, where) =>
  // "Remove it from lines with #" changes those lines.
  where.isReversed && /\b(?:from|in|on|of|it|at|within|inside)\b/.test(where.between) ? undefined : ifCertain(all),
);
