import { escaped } from '../patterns.js';
import { TOTAL_ROW } from '../stray-rows.js';
import { type Claim, sure } from './claim.js';
import { clauseOf } from './light.js';
import { after, list, map, marked, maybe, oneOf, phrase, type Scene, vocabulary, words } from './phrase.js';
import { FOLDER } from './segments.js';
import { stretch } from './stretch.js';
import { andOr, isColumn, type Literal, name, passive, quotation, the, value } from './words.js';

// Clauses that say which rows to skip.

type Unit = 'row' | 'file' | 'folder';
type Position = 'start' | 'end' | 'within' | 'whole' | 'pattern';

const SKIP =
  "skip(?: over)?|ignore|exclude|drop|omit|discard|remove|delete|disregard|filter out|leave out|throw (?:away|out)|get rid of|strip(?: out)?|take out|(?:cut|weed|screen|toss) out|pass over|bypass|reject|purge|ditch|hide|(?:do not|don't) bother (?:reading|loading|importing)|(?:(?:we|i) )?(?:do not|don't|dont|never) (?:want|need|include|import|read|load|process|keep|parse|use|bother with|care about)";
const SKIPPED =
  'skipped|ignored|excluded|dropped|omitted|discarded|removed|filtered out|left out|deleted|disregarded|stripped(?: out)?|thrown (?:away|out)|taken out|comments?|a comment|comment lines';
const WORTHLESS =
  "(?:is|are)(?: not|n't) (?:real )?(?:data|needed|wanted)|(?:do not|don't) count|(?:is|are) (?:just )?(?:junk|noise|garbage|(?:sub)?totals|headers|footers|notes|metadata|tests?)";
const any = maybe('(?:all|any|every|each)(?: of)?(?: the)?|the|those|an?');
/** Before a condition, such a word only says why they are skipped. */
const KIND = '(?:(?:comment|temp|temporary|backup|summary|footer|junk|metadata|note|sidecar|log|scratch|test|dummy) )?';
const unit = vocabulary<Unit>({
  row: `${KIND}(?:lines?|rows?)|records?|entries|paths?|comments|anything|everything`,
  file: `${KIND}files?(?:\\s?names?)?`,
  folder: KIND + FOLDER,
});
/** "The thumbnails", "the page header rows". What they are is said next. */
const anyUnit = phrase([name, maybe(unit)], ([{ field }, what], { sample }): Unit | undefined => {
  const isPart = /(?:^|_)(?:first|last|duplicate|folder|(?:pre|suf)fixe|name|extension)s?(?:_|$)/.test(field);
  return isPart ? undefined : (what ?? (sample?.kind === 'paths' && field.endsWith('s') ? 'file' : undefined));
});
const position = marked(
  'wording',
  vocabulary<Position>({
    start:
      '(?:start|begin)(?:s|n?ing)? (?:with|in)|open(?:s|ing)? with|prefixed (?:with|by)|whose first character is|with (?:the |a )?(?:prefix|leading)',
    end: '(?:end(?:s|ing)?|finish(?:es|ing)?) (?:with|in)|of type(?= \\.)|with (?:the |an? )?(?:suffix|extension|trailing)',
    within:
      'contain(?:s|ing)?|includ(?:es?|ing)|mention(?:s|ing)?|ha(?:s|ve|ving)|with|say(?:s|ing)?|(?:marked|flagged|tagged|labell?ed)(?: as| with)?',
    whole: 'named|called|equal to',
    pattern: 'match(?:es|ing)?(?: the)?(?: regex| pattern| regular expression)?',
  }),
);

/** Without quotes, a word such as "errors" or "blanks" may be the text or may describe it. */
const DESCRIBES = /^(?:[a-z]+[^s]s|missing|empty|blank|null|invalid|bad|whitespace|text|data|zero|nothing)$/;

function patternOf(text: string, where: Position, what: Unit): string {
  if (where === 'pattern' && !/^\*|^[\w.-]+(?<!\.)\*/.test(text)) return text;
  const isWild = where === 'pattern' || (where === 'whole' && text.includes('*'));
  const core = isWild
    ? text
        .split('*')
        .map(escaped)
        .join(what === 'row' ? '.*' : '[^/]*')
    : escaped(text);
  const [isFirst, isLast] = [where !== 'end' && where !== 'within', where !== 'start' && where !== 'within'];
  if (what === 'folder') return `${isFirst ? '(^|/)' : ''}${core}${isLast ? '' : '[^/]*'}/`;
  return `${isFirst ? '^' : ''}${core}${isLast ? '$' : what === 'file' ? '[^/]*$' : ''}`;
}

const skipping = (text: string, isDoubtful = false): Claim => ({ hint: { kind: 'skip', text }, isDoubtful });

function skippingEach(
  values: readonly Literal[],
  where: Position,
  what: Unit,
  scene: Scene,
  said: string,
): Claim[] | undefined {
  if (values.some(({ text }) => text === '')) return undefined;
  // "Rows with A and B" may need both.
  const needsAll = where === 'within' && values.length > 1 && /\band\b/i.test(said);
  return values.map(({ text, isQuoted }) =>
    skipping(patternOf(text, where, what), needsAll || (!isQuoted && (DESCRIBES.test(text) || isColumn(text, scene)))),
  );
}

const values = list(marked('pattern', value), andOr);
const extension = marked(
  'pattern',
  oneOf(
    // The name of a format is written in capitals, and its extension seldom is.
    map(
      words('tmp|bak|log|pdf|txt|zip|json|xml|png|jpg|csv|tsv|xlsx?|docx?|html'),
      (format) => `.${format.toLowerCase()}`,
    ),
    map(oneOf(quotation, words('\\*?\\.\\w+(?:\\.\\w+)?')), (text) =>
      /^\*?\.?\w[\w.]*$/.test(text) ? text.replace(/^\*?\.?/, '.') : undefined,
    ),
  ),
);

/** What is skipped: "lines that start with #", ".tmp files", "the archive folder". */
const skipped = oneOf<Claim[]>(
  phrase(
    [
      any,
      unit,
      maybe(
        '(?:that|which|whose names?|where (?:the (?:line|row|text|name|path)|it)|with names?|if (?:they|it)|when they)(?: are| is)?',
      ),
      position,
      values,
      maybe('(?:(?:any|some)where )?in (?:them|it|the name|their names?)'),
    ],
    ([, what, , where, all], scene, { from, to }) => skippingEach(all, where, what, scene, scene.text.slice(from, to)),
  ),
  phrase(
    [
      any,
      unit,
      maybe('that|which'),
      'with|ha(?:s|ve|ving)',
      values,
      marked(
        'wording',
        vocabulary({ start: 'at the (?:start|beginning|front)|in front|prefix', end: 'at the end|extension|suffix' }),
      ),
    ],
    ([, what, , , all, where], scene) => skippingEach(all, where, what, scene, ''),
  ),
  phrase(
    [
      any,
      oneOf(unit, anyUnit),
      '[,(:—–-]?\\s*(?:they(?: all)?|which|those|the ones(?: that)?|i\\.e\\.,?(?: those)?)',
      position,
      values,
    ],
    ([, what, , where, all], scene) => skippingEach(all, where, what, scene, ''),
  ),
  phrase(
    [
      any,
      unit,
      maybe('that|which'),
      position,
      'an?',
      vocabulary({ '\\d': 'digit|number', '\\pL': 'letter', '\\s': 'space' }),
    ],
    ([, what, , where, , kind]) =>
      what === 'row' && (where === 'start' || where === 'end')
        ? [skipping(where === 'start' ? `^${kind}` : `${kind}$`)]
        : undefined,
  ),
  phrase(['(?:anything|everything|(?:all )?files) (?:in|under|inside)', the, values], ([, , all], scene) =>
    skippingEach(all, 'whole', 'folder', scene, ''),
  ),
  phrase([any, list(extension, andOr), `${KIND}files?`], ([, all]) => all.map((text) => skipping(`${escaped(text)}$`))),
  phrase([any, marked('pattern', quotation), 'lines?|rows?|records?|entries'], ([, text]) =>
    /\w/.test(text) ? [skipping(escaped(text))] : undefined,
  ),
  phrase([any, '(?:blank|empty) (?:lines|rows)'], () => [skipping('^\\s*$')]),
  phrase([any, '(?:grand |sub[\\s-]?)?totals? (?:rows?|lines?)', maybe('at the (?:end|bottom)')], () => [
    skipping(TOTAL_ROW),
  ]),
  phrase([any, 'hidden files|dot\\s?files'], () => [skipping(patternOf('.', 'start', 'file'))]),
  phrase([any, 'comments?(?: lines| rows)?', '\\(', values, '\\)'], ([, , , all], scene) =>
    skippingEach(all, 'start', 'row', scene, ''),
  ),
  phrase([any, 'comment(?:ed)?(?: out)? (?:lines|rows)|comments'], () => [skipping('^#', true)]),
  phrase([any, marked('pattern', value), '(?:comment )?(?:lines|rows)|comments'], ([, { text }]) =>
    /^[^\w\s]+$/.test(text) ? [skipping(`^${escaped(text)}`)] : undefined,
  ),
  phrase([maybe('(?:anything|everything|(?:all )?files) (?:in|under|inside)'), any, values, FOLDER], ([, , all]) =>
    all.some(({ text }) => /^(?:first|second|third|fourth|fifth|last|top|parent|empty|hidden|\d+\w\w)$/i.test(text))
      ? undefined
      : all.map(({ text }) => skipping(patternOf(text, 'whole', 'folder'))),
  ),
  map(marked('pattern', words('\\*?\\.\\w+')), (text) => [skipping(`${escaped(text.replace('*', ''))}$`)]),
  phrase([any, marked('pattern', words('[\\w*-]+\\.[a-z]\\w{1,4}')), maybe('files?')], ([, text]) => [
    skipping(patternOf(text, 'whole', 'file')),
  ]),
);

const SENDS = 'leave|filter|take|throw|cut|weed|strip|keep';
const description = phrase(["(?:is|are)(?:n't)?|comes? from", stretch], ([, said]) =>
  /\b(?:or|to|first|last)\b/.test(said) ? undefined : said,
);
const THEM = 'them(?: all)?|those|these|it';
const skipThem = oneOf<unknown>(
  phrase([SKIP, THEM], () => true),
  phrase([SENDS, THEM, 'out|away'], () => true),
  phrase([maybe('they|those'), passive(SKIPPED)], () => true),
);

export const skipClause = oneOf<Claim[]>(
  phrase([SKIP, list(skipped, andOr)], ([, all]) => all.flat()),
  phrase([SKIP, value], ([, { text }]) =>
    /^[^\w\s]+$/.test(text) ? [skipping(`^${escaped(text)}`, true)] : undefined,
  ),
  phrase([skipped, passive(`${SKIPPED}|can go`)], ([claims]) => claims),
  phrase([SENDS, list(skipped, andOr), 'out|away'], ([, all]) => all.flat()),
  // "Rows with VOID are cancelled orders, so leave them out."
  phrase([skipped, maybe(description), '[,.:—–-]?\\s*(?:so|and)|[,.:—–-]', skipThem], ([claims]) => claims),
  phrase(
    [
      the,
      'comments?(?: lines| rows)?',
      '(?:start|begin)s? with|(?:are|is) (?:marked|prefixed) (?:with|by)|(?:character|marker|prefix) is',
      values,
    ],
    ([, , , all], scene) => skippingEach(all, 'start', 'row', scene, ''),
  ),
  phrase(
    [values, '(?:marks?|starts?|begins?|indicates?|denotes?|means?|is) (?:an? |the )?comments?(?: lines?| character)?'],
    ([all], scene) => skippingEach(all, 'start', 'row', scene, ''),
  ),
  // "Comments start with #, so skip them."
  phrase([after(/\bcomments?\b/i), skipThem], () => []),
);

const NOT_READ =
  "no need (?:to (?:load|read|import|keep|include|parse|process)|for)|(?:should|must|need)(?: not|n't) be (?:loaded|read|imported|kept|included|parsed|processed)";
const skipCue = words(`${SKIP}|${SKIPPED}|${WORTHLESS}|${NOT_READ}|skipping|ignoring|dropping|removing|excluding`);
export const looseSkipClause = clauseOf(
  list(skipped, andOr),
  skipCue,
  [
    WORTHLESS,
    'and|(?:if|when|whenever)(?= an? (?:line|row|record|file|path) )|(?<=there are )(?:some|several|a few)|over|junk|noise|garbage|useless|irrelevant|comments?',
  ],
  (all, _, { between, isReversed }) =>
    // "Remove it from lines with #" changes those lines.
    isReversed && /\b(?:from|in|on|of|it|at|within|inside)\b/.test(between) ? undefined : sure(all.flat()),
);
