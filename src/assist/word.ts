import type { Lexeme, Lexer } from '../driver/lexer.js';
import { type Range, type TreeNode, tokensBefore } from '../driver/tree.js';
import { isComment } from './highlights.js';
import type { Prefix } from './prefix.js';

/** The text that a completion replaces. */
export interface Word extends Range {
  typed: string;
  quote?: string;
}

const LONGEST_WORD = 100;
/** How many tokens the parser may have made of the start of one word, as of `-`, `-` and `dry` in `--dry-run`. */
const MOST_PIECES = 4;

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
  const prefix = prefixTo(start);
  const { lexer } = prefix.mode.driver;
  const around = textAround(prefix);
  if (around) {
    if (isComment(lexer, around)) return undefined;
    // The candidates for a hint mode are whole texts. With none, single words are completed.
    const from = start - around.text.length;
    const isHinted = prefixTo(from).probe.expected.some(
      ({ token, hintModes }) => token.rule === around.rule && hintModes[0],
    );
    return wordFrom(text, isHinted ? from : start, cursor);
  }
  for (const from of earlierStarts(prefix, cursor)) {
    const begun = begunWord(text, from, cursor, prefixTo);
    if (begun) return begun;
  }

  const symbolEnd = lexer.hasTokenRule ? undefined : endOfSymbol(prefix, start < cursor);
  let last: Lexeme | undefined;
  for (let next = lexer.next(text, symbolEnd ?? prefix.lastToken); next && next.from < cursor; ) {
    last = next;
    next = last.to < cursor ? lexer.next(text, last.to) : undefined;
  }
  const empty = { from: cursor, to: cursor, typed: '' };
  if (!last || last.to < cursor)
    return isInComment(lexer, text, last?.to ?? symbolEnd ?? 0, cursor) ? undefined : empty;

  const { from, to, kind } = last;
  if (kind === 'word' || (kind === 'value' && lexer.isKeyword(last.text)))
    return { from, to, typed: text.slice(from, cursor) };
  if (kind === 'symbol') return to === cursor || last.text.trim() === '' ? empty : undefined;
  if (kind !== 'unclosed' && (kind !== 'quoted' || to === cursor)) return begunWord(text, from, cursor, prefixTo);
  // A quote that closes on a later line, against a word, or never, is one that is still being typed.
  const closesHere = kind === 'quoted' && !/[\r\n]|[\p{L}\p{N}]$/u.test(text.slice(cursor, to) + text.charAt(to));
  const quote = lexer.quotesAt(text, from)?.opener ?? '';
  return { from, to: closesHere ? to : cursor, typed: text.slice(from + quote.length, cursor), quote };
}

function opensQuoteAround({ text: before, mode }: Prefix, text: string, offset: number): boolean {
  // With no rule for tokens, only a parse can tell a quote from one in free text.
  if (!mode.driver.lexer.hasTokenRule || offset <= before.length || !text.startsWith(before)) return false;
  const next = mode.driver.lexer.next(text, before.length);
  return (
    next?.from === before.length &&
    (next.kind === 'unclosed' ? offset <= next.to : next.kind === 'quoted' && offset < next.to)
  );
}

/** The last tokens of a prefix, from its end back to the first space or repair between them. */
function* lastTokens({ text, probe }: Prefix): Generator<{ token: TreeNode; from: number }> {
  let [to, from, count] = [probe.length, text.length, 0];
  for (const token of tokensBefore(probe.tree, to)) {
    if (++count > MOST_PIECES || token.to !== to || !text.endsWith(token.text, from)) return;
    [to, from] = [token.from, from - token.text.length];
    yield { token, from };
  }
}

/**
 * Where the last token ends, if it is a symbol that the lexer could take for the start of more: the `/` of `a / b` for
 * a quote or, once a word is begun, the `-` of `-a` for a sigil.
 */
function endOfSymbol({ text, probe, mode }: Prefix, isWordBegun: boolean): number | undefined {
  const [last] = tokensBefore(probe.tree, probe.length);
  if (!last || /[\p{L}\p{N}]/u.test(last.text)) return undefined;
  const isSigil = isWordBegun && last.to === probe.length && last.text.length <= 2;
  if (!isSigil && mode.driver.lexer.quotesAt(last.text, 0)?.opener !== last.text) return undefined;
  const end = text.length - (probe.length - last.to);
  return text.endsWith(last.text, end) ? end : undefined;
}

/** The token that a prefix ends in, if that is free text, which can go on with more words. */
export function textAround(prefix: Prefix): TreeNode | undefined {
  const { lexer } = prefix.mode.driver;
  if (lexer.hasTokenRule) return undefined;
  const [last] = lastTokens(prefix);
  return last && lexer.accepts(last.token.rule, `${last.token.text}a a`) ? last.token : undefined;
}

/**
 * The places before the end of a prefix at which a word with symbols in it may start, furthest first: where the parser
 * stopped, as at the `$` of `$total`, and where it took the start of the word for a token, as `body` of `body:json`.
 */
function earlierStarts(prefix: Prefix, cursor: number): number[] {
  const { text, stops, lastToken, mode } = prefix;
  const { lexer } = mode.driver;
  const starts = stops.filter((at) => cursor - at <= LONGEST_WORD);
  if (lexer.hasTokenRule) return starts;
  if (starts.length > 0 && !/\s/.test(text.slice(lastToken))) starts.push(lastToken);
  for (const { token, from } of lastTokens(prefix)) {
    const longer = `${text.slice(from)}a`;
    if (longer.length > LONGEST_WORD || /\s/.test(token.text)) break;
    if (lexer.next(longer, 0)?.to === longer.length || lexer.accepts(token.rule, longer)) starts.push(from);
  }
  return starts.sort((one, other) => one - other);
}

/** The word from `from` on, if what is typed of it is the start of a token that is expected there. */
function begunWord(text: string, from: number, cursor: number, prefixTo: (offset: number) => Prefix): Word | undefined {
  const typed = text.slice(from, cursor);
  if (typed.length > LONGEST_WORD || /^\p{L}*$|^\s|['"\n]/u.test(typed)) return undefined;
  const { probe, mode } = prefixTo(from);
  const { lexer } = mode.driver;
  const lowerCase = typed.toLowerCase();
  const mayBeName = !/^[-+.]?\d|\s/.test(typed) && !lexer.quotesAt(typed, 0);
  const isBegun = probe.expected.some(({ token }) => {
    if (token.keywords.some((own) => own.lowerCase.startsWith(lowerCase))) return true;
    if (token.spellings.length > 0)
      return token.spellings.some((own) => own.text.startsWith(typed) && own.text.trim() !== typed);
    return mayBeName && !token.accepts(`${typed} a`) && lexer.begins(token, typed);
  });
  if (!isBegun) return undefined;
  const whole = lexer.next(text, from);
  return whole?.kind === 'word' && whole.to >= cursor ? { from, to: whole.to, typed } : wordFrom(text, from, cursor);
}

/** It takes in the letters after the cursor, unless what is typed has none, as the start of an operator has not. */
function wordFrom(text: string, from: number, cursor: number): Word {
  const typed = text.slice(from, cursor);
  let to = cursor;
  if (/[\p{L}\p{N}_]/u.test(typed)) while (to < text.length && isInWords(text.charCodeAt(to))) to++;
  return { from, to, typed };
}

function isInComment(lexer: Lexer, text: string, spaceStart: number, cursor: number): boolean {
  for (const { from, to } of lexer.comments(text, spaceStart)) {
    if (cursor <= from) break;
    const runsOn = () => lexer.scan('space', `${text.slice(from, to)}x`, 0) > to - from;
    if (cursor < to || (cursor === to && runsOn())) return true;
  }
  return false;
}
