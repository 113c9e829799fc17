import { closeBrackets, missingBrackets, openBrackets, unbalancedBracket } from './brackets.js';
import { lateClause, misplacedClause } from './clause-order.js';
import { applyEdits } from './draft.js';
import { WHOLE } from './driver.js';
import { excerpt, say } from './finding.js';
import { finalSymbols } from './insertions.js';
import type { Lexeme } from './lexer.js';
import { misspeltKeyword } from './misspellings.js';
import { needed } from './needed.js';
import { pastedCharacters } from './pasted.js';
import { closing, FAR_BACK, type Repair, removing, repair, type Stop, wrongSymbol } from './stop.js';
import { inserting, pathTo } from './tree.js';

// The slips that people make in any language. Each yields ways to undo one, and recovery keeps what works.

/** Slips that the text itself shows, so that a repair which works needs no comparing with others. */
export function* evidentSlips(stop: Stop): Generator<Repair> {
  yield* unclosedComment(stop);
  yield* unclosedQuote(stop);
  yield* misspeltKeyword(stop);
  yield* halfSymbol(stop);
}

/** Common slips that other mistakes can look like. */
export function* likelySlips(stop: Stop): Generator<Repair> {
  yield* trailingComma(stop);
  yield* misplacedClause(stop);
  yield* lateClause(stop);
  yield* missingComma(stop);
  yield* unbalancedBracket(stop);
  yield* missingBrackets(stop);
  yield* repeatedToken(stop);
}

/** How far into an unclosed quote to look for the place where it should close. */
const LONGEST_VALUE = 400;

export function pastedCharacter(stop: Stop): Repair | undefined {
  // Any character may be meant in quotes, and in a token such as a path.
  const isText = ({ kind, from }: Lexeme) =>
    kind === 'quoted' ||
    kind === 'unclosed' ||
    (from < stop.at && stop.driver.lexer.isGreedy(pathTo(stop.tree, from).at(-1)?.rule ?? ''));
  const finding = pastedCharacters(stop.text, () => [...stop.lexemes(0)].filter((lexeme) => !isText(lexeme)));
  const fix = finding?.fixes?.[0];
  if (!finding || !fix || finding.from > (stop.token?.to ?? stop.at)) return undefined;
  return repair(finding, finding.message, fix);
}

/** The comment's opener may have been parsed as an operator, so the token before the stop is tried too. */
function* unclosedComment({ driver, text, at, before: [last] }: Stop): Generator<Repair> {
  for (const from of last ? [last.from, at] : [at]) {
    const [opener, closer] = driver.lexer.unclosedComment(text, from) ?? [];
    if (!opener || !closer) continue;
    const message = say('message.syntax.unclosed.bracket', { opener });
    yield repair({ from, to: from + opener.length }, message, closing(closer, text.trimEnd().length, ` ${closer}`));
  }
}

/** `=` where only `==` will do. */
function halfSymbol(stop: Stop): Repair[] {
  const { token } = stop;
  return token?.text.length === 1 && token.kind !== 'word' && stop.expects(token.text.repeat(2))
    ? [wrongSymbol(token, token.text.repeat(2))]
    : [];
}

/** A quote that is not closed runs to the end, or to the quote that was meant to open the next text. */
function* unclosedQuote(stop: Stop): Generator<Repair> {
  const { driver, token, before, text } = stop;
  const runsIntoNext = (lexeme: Lexeme) => lexeme.kind === 'quoted' && /[\p{L}\p{N}%_]/u.test(text.charAt(lexeme.to));
  const spansLines = ({ kind, text }: Lexeme) => kind === 'quoted' && text.includes('\n');
  const earlier = stop.isInFile ? stop.taken(FAR_BACK).findLast(spansLines) : undefined;
  for (const quoted of new Set([earlier, before.find(runsIntoNext), token?.kind === 'unclosed' && token])) {
    if (!quoted) continue;
    const quote = driver.lexer.quotesAt(text, quoted.from)?.closer ?? quoted.text.charAt(0);
    for (const length of likelyLengths(quoted)) {
      const range = { from: quoted.from, to: quoted.from + length };
      yield repair(range, say('message.syntax.unclosed.quote', { quote }), closing(quote, range.to));
    }
  }
}

/** Where a quote was likely meant to close: at the end of its line, or before a comma, bracket or word in it. */
function likelyLengths({ text, kind }: Lexeme): Set<number> {
  const whole = text.trimEnd();
  const line = whole.split(/\r?\n/, 1).join('');
  const placesOf = (pattern: RegExp) =>
    [...line.slice(0, LONGEST_VALUE).matchAll(pattern)].slice(0, 8).map(({ index }) => index);
  const ends = kind === 'unclosed' ? [line.length, whole.length] : line === whole ? [] : [line.length];
  return new Set([...ends, ...placesOf(/\s*[,;)\]}]/g), ...placesOf(/\s+/g)]);
}

function trailingComma({ before: [comma], token, text }: Stop): Repair[] {
  if (comma?.text !== ',' || !token) return [];
  const joinsWords = token.from === comma.to && token.kind === 'word' && /\S/.test(text.charAt(comma.from - 1));
  const message =
    token.text === ','
      ? say('message.syntax.trailing_comma.doubled')
      : say('message.syntax.trailing_comma', { next: excerpt(token.text) });
  return [repair(comma, message, removing(',', comma, joinsWords ? ' ' : ''))];
}

function* missingComma(stop: Stop): Generator<Repair> {
  const [last, lastButOne] = stop.before;
  const places = [
    [last, stop.token],
    [lastButOne, last],
  ];
  // A word that touches what follows it, as in `count(`, belongs with it.
  if (last?.kind === 'word' && last.to === stop.at) places.reverse();
  for (const [left, right] of places) {
    if (!left || !right || !stop.expects(',', right.from)) continue;
    // A word that was taken as a keyword starts no new item.
    if (right === last && stop.expects(right.text.toLowerCase(), right.from) && right.kind === 'word') continue;
    const message = say('message.syntax.missing_comma', { left: excerpt(left.text), right: excerpt(right.text) });
    yield repair(right, message, { title: say('fix.insert', { text: ',' }), edits: [inserting(left.to, ',')] });
  }
}

function repeatedToken({ token, before: [last] }: Stop): Repair[] {
  if (!token || !last || last.text.toLowerCase() !== token.text.toLowerCase()) return [];
  const found = excerpt(token.text);
  const fix = removing(found, { from: last.to, to: token.to });
  return [repair(token, say('message.syntax.unexpected.repeated', { found }), fix)];
}

/** The error for a statement that ends too soon, with a fix if a symbol more or a comma less completes it. */
export function unfinished(stop: Stop, unmatchedBlocks: readonly Repair[] = []): Repair {
  const completes = ({ edits = [] }: Partial<Repair>) =>
    stop.trial(applyEdits(stop.text, edits), edits[0]?.from ?? 0) === WHOLE;
  const closed = unmatchedBlocks.find(completes) ?? closeBrackets(stop, openBrackets(stop));
  if (closed && completes(closed)) return closed;

  const [last] = stop.before;
  const wanted = needed(stop);
  if (!last) {
    const message = say('message.syntax.incomplete.blank', { wanted: wanted ?? say('phrase.some_text') });
    return { from: stop.at, to: stop.at, message };
  }
  const message = wanted
    ? say('message.syntax.incomplete.needs', { last: excerpt(last.text), wanted })
    : say('message.syntax.incomplete', { last: excerpt(last.text) });
  if (last.text !== ',' || !stop.probeAt(last.from).complete)
    return { alternatives: finalSymbols(stop).filter(completes), ...repair(last, message) };
  return { ...repair(last, message, removing(',', last)), onceEnded: say('message.syntax.trailing_comma.last') };
}

/** As in `2024-01-0`, of which the parser has taken `2024` for a number. */
export function unfinishedToken({ text, at, before: [last] }: Stop): Repair | undefined {
  const from = last?.to === at ? last.from : at;
  const word = text.slice(from);
  if (/\s/.test(word)) return undefined;
  return repair({ from, to: text.length }, say('message.syntax.incomplete.token', { word: excerpt(word) }));
}
