import type { Lexeme, Lexer } from '../driver/lexer.js';
import type { Range } from '../driver/tree.js';
import type { Prefix } from './prefix.js';

/** The text that a completion replaces. */
export interface Word extends Range {
  typed: string;
  quote?: string;
}

const LONGEST_KEYWORD = 32;

const isInWords = (code: number) => code >= 0x80 || /\w/.test(String.fromCharCode(code));

/**
 * The word at the cursor. There is none in a comment, nor in or next to a value such as a number.
 * `prefixTo` parses `text` up to an offset, and `latest` is the prefix that was used last.
 */
export function wordAt(
  text: string,
  cursor: number,
  prefixTo: (offset: number) => Prefix,
  latest?: Prefix,
): Word | undefined {
  let start = cursor;
  while (start > 0 && isInWords(text.charCodeAt(start - 1))) start--;
  // A prefix that ends inside a quote needs costly recovery, and expects no more than the one before the quote.
  if (latest && opensQuoteAround(latest, text, start)) start = latest.text.length;
  const { stops, lastToken, mode } = prefixTo(start);
  for (const from of stops) {
    const begun = begunKeyword(text, from, cursor, prefixTo);
    if (begun) return begun;
  }

  const { lexer } = mode.driver;
  let last: Lexeme | undefined;
  for (let next = lexer.next(text, lastToken); next && next.from < cursor; ) {
    last = next;
    next = last.to < cursor ? lexer.next(text, last.to) : undefined;
  }
  const empty = { from: cursor, to: cursor, typed: '' };
  if (!last || last.to < cursor) return isInComment(lexer, text, last?.to ?? 0, cursor) ? undefined : empty;

  const { from, to, kind } = last;
  if (kind === 'word' || (kind === 'value' && lexer.isKeyword(last.text)))
    return { from, to, typed: text.slice(from, cursor) };
  if (kind === 'symbol') return to === cursor ? empty : undefined;
  if (kind !== 'unclosed' && (kind !== 'quoted' || to === cursor)) return begunKeyword(text, from, cursor, prefixTo);
  // A quote that closes on a later line, against a word, or never, is one that is still being typed.
  const closesHere = kind === 'quoted' && !/[\r\n]|[\p{L}\p{N}]$/u.test(text.slice(cursor, to) + text.charAt(to));
  return { from, to: closesHere ? to : cursor, typed: text.slice(from + 1, cursor), quote: text.charAt(from) };
}

function opensQuoteAround({ text: before, mode }: Prefix, text: string, offset: number): boolean {
  if (offset <= before.length || !text.startsWith(before)) return false;
  const next = mode.driver.lexer.next(text, before.length);
  return (
    next?.from === before.length &&
    (next.kind === 'unclosed' ? offset <= next.to : next.kind === 'quoted' && offset < next.to)
  );
}

/** The start of a keyword that is not one word, such as `1:` of `1:n`. */
function begunKeyword(
  text: string,
  from: number,
  cursor: number,
  prefixTo: (offset: number) => Prefix,
): Word | undefined {
  const typed = cursor - from <= LONGEST_KEYWORD ? text.slice(from, cursor).toLowerCase() : '';
  if (/^\p{L}*$|[\s'"]/u.test(typed)) return undefined;
  const { expected } = prefixTo(from).probe;
  const isBegun = expected.some(({ token }) => token.keywords.some(({ lowerCase }) => lowerCase.startsWith(typed)));
  return isBegun ? { from, to: cursor + text.slice(cursor).search(/\W|$/), typed } : undefined;
}

function isInComment(lexer: Lexer, text: string, spaceStart: number, cursor: number): boolean {
  for (const { from, to } of lexer.comments(text, spaceStart)) {
    if (cursor <= from) break;
    const runsOn = () => lexer.scan('space', `${text.slice(from, to)}x`, 0) > to - from;
    if (cursor < to || (cursor === to && runsOn())) return true;
  }
  return false;
}
