import { LISTS } from '../../generated/phrasebook.js';
import { unquoted } from '../syntax.js';
import { hasMatch, hasWord, isOneOf, pattern } from './lexicon.js';
import { list, matching, maybe, memoized, oneOf, phrase, words } from './phrase.js';
import { translation } from './phrasebook.js';

// Words, values and names, as any clause may use them.

const FIELD_NOUNS = pattern('(?:^|_)FIELD_NOUNS(?:s)?$', '');

export function endsLikeField(field: string): boolean {
  return FIELD_NOUNS.test(field.replace(/ies$/, 'y'));
}

export const the = maybe('THE');
export const zero = words('zero(?:e?s)?|0s').map(() => '0');

export const quotation = matching(/"(?:[^"]|"")*"|'(?:[^']|'')*'(?!\w)|“[^”]*”|‘[^’]*’|`[^`]*`/y, {
  startsWith: '".',
}).map(unquoted);

export const word = oneOf(words('[a-z_]\\w*').map((found) => (isOneOf('FUNCTION_WORDS', found) ? undefined : found)));

/** Whether a word is written as only a program would: `txn_date`, `orderDate`, `q1`. */
export function isIdentifier(text: string): boolean {
  return /^\S*(?:_|\p{Ll}\p{Lu}|\p{L}\d)\S*$/u.test(text);
}

export interface Literal {
  text: string;
  isQuoted?: boolean;
}

/** A run of anything but spaces, less the punctuation of the sentence around it. */
const bareText = matching(/(?:[a-z]\.){2,}(?!\S)|[^\s"'“‘`(),](?:[^\s,]*[^\s.,)])?/iy, { verbatim: true }).map(
  (text) => (isOneOf('FUNCTION_WORDS', text) && !/^(?:none|[A-Z]+)$|^None$/.test(text) ? undefined : text),
);

export const literal = oneOf<Literal>(
  quotation.map((text) => ({ text, isQuoted: true })),
  matching(/\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}\b/uy, { verbatim: true }).map((text) =>
    text.split(' ').some((part) => isOneOf('FUNCTION_WORDS', part)) ? undefined : { text },
  ),
  phrase([maybe(matching(/always|just/y, { verbatim: true })), bareText], ([, text]) => ({ text })),
);

export interface Name {
  field: string;
  /** It is quoted, or written as an identifier, so nothing else can be meant. */
  isExact: boolean;
  /** It is exact, or ends as names of fields do. */
  isLikely: boolean;
  /** It may be a remark and not a name, as in "is the same". */
  isRemark?: boolean;
  isQuoted?: boolean;
}

const LONGEST_NAME = 4;
const namePart = oneOf(
  word,
  words("[a-z]+(?:-[a-z]+)+|[a-z]+'s").map((found) =>
    /n['’]t$|^(?:it|that|let)['’]/i.test(found) ? undefined : found.replace(/['’]s$/, ''),
  ),
);
const nameWords = list(namePart).map((parts) => (parts.length > LONGEST_NAME ? undefined : parts.join(' ')));
const plainName = nameWords.filter((said) => !hasMatch('NO_NAME', said));

function nameOf(said: string): Name {
  if (isIdentifier(said)) return { field: said, isExact: true, isLikely: true };
  const field = said.replace(/[ -]/g, '_').toLowerCase();
  return { field, isExact: false, isLikely: endsLikeField(field), isRemark: hasMatch('REMARKS', field) };
}

/** "client ID" is `client_id`, and so is "ID of the client". */
export const name = oneOf<Name>(
  quotation.map((field) => (field ? { field, isExact: true, isLikely: true, isQuoted: true } : undefined)),
  plainName.map(nameOf),
  translation('name_with_of', { owner: plainName }).map(nameOf),
).marked('wording');

const counted = (names: string) => (found: string) =>
  names.split('|').indexOf(found.toLowerCase().replace('-', '')) + 1 || Number.parseInt(found, 10);

export const cardinal = words('CARDINALS|\\d{1,6}').map(counted(LISTS.CARDINALS));
// A hyphen may follow, as in "second-to-last".
const ordinalUnless = (next: string) =>
  matching(pattern(`(?:ORDINALS|\\d{1,6}(?:st|nd|rd|th))(?:-|\\b)(?! (?:${next})s?\\b)`, 'iy'), {
    startsWith: 'ORDINALS|\\d.',
  }).map(counted(LISTS.ORDINALS));
/** An ordinal for a column or a segment, so not the one in "the first row". */
export const ordinal = ordinalUnless('table|sheet|file|row|line|record');
export const ordinalOfLine = ordinalUnless('table|sheet|file');

export const anyText = literal.map(({ text }) => text);
export const markedLiteral = literal.marked('literal');
export const quotedText = literal.filter((found) => found.isQuoted).marked('literal');
const SIGN = maybe('SIGN');
/** Text to look for in the data: as it is written, or by the name of its character. */
export const value = oneOf<Literal>(
  phrase([maybe('an?|the'), translation('character'), SIGN], ([, text]) => ({ text, isQuoted: true })),
  phrase([maybe('an?|the(?: word| text| string| value| character)?'), literal, SIGN], ([article, found]) =>
    // "A digit" or "a typo" describes text, and is not that text.
    article && /^(?:an?|the)$/i.test(article) && !found.isQuoted && /^[a-z]+$/.test(found.text) ? undefined : found,
  ),
);
export const anyValue = value.marked('literal');

const LONGEST_REMAINDER = 120;
/** An "and" before one last word joins two words, and not two clauses. */
const REMAINDER =
  /(?:(?!\s+(?:so|but|because|hence|therefore|then|-+)\s|\s+and\s+\S*[^\s,.)]\s)(?:[^,.:!?()—–]|[.:,](?=\w))){0,160}(?<=\S)/y;

/** Any words up to the end of a clause, in lower case, unless they set a condition and so must not be passed over. */
export const remainder = memoized<string>((input, at) => {
  const from = input.afterSpace(at);
  REMAINDER.lastIndex = from;
  const said = REMAINDER.exec(input.lowered)?.[0];
  if (!said || said.length > LONGEST_REMAINDER || hasWord('RESTRICTS', said)) return [];
  return [{ value: said, end: from + said.length, marks: [] }];
});
