import { lateClause, misplacedClause } from './clause-order.js';
import { WHOLE } from './driver.js';
import { excerpt, say } from './finding.js';
import { closerOf, closingQuote, isCloser, type Lexeme } from './lexer.js';
import { needed } from './needed.js';
import { pastedCharacters } from './pasted.js';
import { inCaseOf, nearMisses } from './spelling.js';
import { changeTo, type Repair, repair, type Stop } from './stop.js';
import { inserting, type Range, replacing, type TreeNode } from './tree.js';

/** The slips that people make in any language. Each yields ways to undo one, and recovery keeps what works. */
export function* commonRepairs(stop: Stop): Generator<Repair> {
  const space = straySpace(stop);
  if (space) yield space;
  yield* unclosedComment(stop);
  yield* unclosedQuote(stop);
  yield* misspeltKeyword(stop);
  yield* halfSymbol(stop);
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

const closing = (closer: string, at: number, insert = closer) => ({
  title: say('fix.close', { closer }),
  edits: [inserting(at, insert)],
});
const removing = (text: string, range: Range, insert = '') => ({
  title: say('fix.remove', { text }),
  edits: [replacing(range, insert)],
});

function wrongSymbol(token: Lexeme, text: string): Repair {
  const values = { found: token.text, wanted: say('phrase.code', { text }) };
  return repair(token, say('message.syntax.unexpected.instead', values), changeTo(token, text));
}

/** Where a grammar skips no spaces, the parser can stop at one. */
export function straySpace({ text, at, token, before: [last] }: Stop): Repair | undefined {
  const range = { from: at, to: token?.from ?? text.length };
  if (range.to === at || !last) return undefined;
  const message = say('message.syntax.unexpected.space', { last: excerpt(last.text) });
  return repair(range, message, { title: say('fix.remove_space'), edits: [replacing(range, '')] });
}

export function pastedCharacter(stop: Stop): Repair | undefined {
  // A grammar may accept curly quotes. A token is quoted if its first and last characters can hold a space.
  const isQuoted = ({ kind, text }: Lexeme) =>
    kind === 'quoted' ||
    kind === 'unclosed' ||
    stop.driver.lexer.next(`${text.at(0)} ${text.at(-1)}`, 0)?.text.length === 3;
  const finding = pastedCharacters(stop.text, () => [...stop.lexemes(0)].filter((lexeme) => !isQuoted(lexeme)));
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
function* unclosedQuote({ token, before, text }: Stop): Generator<Repair> {
  const runsIntoNext = (lexeme: Lexeme) => lexeme.kind === 'quoted' && /[\p{L}\p{N}%_]/u.test(text.charAt(lexeme.to));
  for (const quoted of [before.find(runsIntoNext), token?.kind === 'unclosed' && token]) {
    if (!quoted) continue;
    const quote = closingQuote(quoted.text);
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

export function* misspeltKeyword(stop: Stop): Generator<Repair> {
  const { token, before, text, driver } = stop;
  // A keyword such as `1:n` is several tokens once it is misspelt.
  const chunk = token && /^\S{1,12}(?!\S)/.exec(text.slice(token.from, token.from + 13))?.[0];
  const wide = chunk && chunk !== token.text ? [{ from: token.from, to: token.from + chunk.length, text: chunk }] : [];
  const words = [token, ...before].filter((word) => word?.kind === 'word' || word?.kind === 'unknown');

  for (const word of [...words, ...wide]) {
    if (!word) continue;
    const isKeyword = driver.lexer.isKeyword(word.text);
    const isBeingTyped = word.from === stop.at && word.to === text.length;
    if (isKeyword && !isBeingTyped) continue;
    const phrases = phrasesAt(stop, word.from);
    const isWide = word === wide[0];
    const near = isKeyword ? [] : nearMisses(word.text, phrases.keys());
    for (const phrase of near.filter((own) => !isWide || /[^\p{L} ]/u.test(own))) {
      const keyword = phrases.get(phrase) ? inCaseOf(word.text, phrase) : phrase;
      yield repair(word, say('message.syntax.misspelt_keyword', { word: word.text, keyword }), changeTo(word, keyword));
    }

    const begun = isBeingTyped && [...phrases.keys()].find((phrase) => phrase.startsWith(word.text.toLowerCase()));
    if (begun)
      yield repair(word, say('message.syntax.incomplete.word', { word: word.text }), {
        edits: [replacing(word, begun)],
      });
  }
}

/** The keywords expected at `offset`, alone and with the keyword after, each with whether it may be in any case. */
function phrasesAt(stop: Stop, offset: number): Map<string, boolean> {
  const phrases = new Map<string, boolean>();
  for (const { token } of stop.probeAt(offset).expected) {
    for (const { text, ignoreCase } of token.keywords) {
      phrases.set(text, ignoreCase);
      if (token.following[0]) phrases.set(`${text} ${token.following[0]}`, ignoreCase);
    }
  }
  return phrases;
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

/** The brackets that are open at the stop, innermost first. */
export function openBrackets({ tree, text }: Stop): Range[] {
  const open: Range[] = [];
  // A finished node holds both brackets of a pair or neither, so only each node's last child is searched.
  for (let node: TreeNode | undefined = tree; node; node = node.children.at(-1)) {
    for (const child of node.children) {
      const isLast = child === node.children.at(-1) && child.children.length > 0;
      const symbol = !isLast && child.to - child.from === 1 ? text.charAt(child.from) : '';
      if (closerOf(symbol)) open.push(child);
      else if (isCloser(symbol)) open.pop();
    }
  }
  return open.reverse();
}

export function closeBrackets(stop: Stop, brackets: Range[], last = stop.before[0]): Repair | undefined {
  const [innermost] = brackets;
  if (!innermost || !last) return undefined;
  const opener = stop.text.charAt(innermost.from);
  const closer = brackets.map(({ from }) => closerOf(stop.text.charAt(from))).join('');
  return repair(innermost, say('message.syntax.unclosed.bracket', { opener }), closing(closer, last.to));
}

function* unbalancedBracket(stop: Stop): Generator<Repair> {
  const open = openBrackets(stop);
  const found = stop.token && isCloser(stop.token.text) ? stop.token : undefined;
  if (found && open.length === 0)
    yield repair(found, say('message.syntax.unopened', { closer: found.text }), removing(found.text, found));
  const closings = open.slice(0, 3).map((_, index) => closeBrackets(stop, open.slice(0, index + 1)));
  // In `(a varchar(20, b int)` the comma is taken as part of the inner list.
  const [last, lastButOne] = stop.before;
  if (last?.text === ',' && lastButOne) closings.push(closeBrackets(stop, open.slice(0, 1), lastButOne));
  yield* closings.filter((own) => own !== undefined);

  const closer = open[0] && closerOf(stop.text.charAt(open[0].from));
  if (found && closer && closer !== found.text) yield wrongSymbol(found, closer);
}

/** Text that is right, but for the brackets around it. */
function missingBrackets(stop: Stop): Repair[] {
  const { token, text, at } = stop;
  if (!token || !stop.expects('(')) return [];
  // After a name, a bracket would make a call of it.
  if (stop.probe.complete || stop.expects(',')) return [];
  const opened = `${text.slice(0, at)}(${text.slice(at)}`;
  const reached = stop.trial(opened, at);
  const to = reached === WHOLE ? at : text.slice(0, reached - 1).trimEnd().length;
  if (to < token.to) return [];
  const fix = { title: say('fix.bracket'), edits: [inserting(at, '('), inserting(to, ')')] };
  return [repair({ from: at, to }, say('message.syntax.missing.brackets', { text: excerpt(text.slice(at, to)) }), fix)];
}

/** The error for a statement that ends too soon, with a fix if closing brackets or dropping a comma completes it. */
export function unfinished(stop: Stop): Repair {
  const closed = closeBrackets(stop, openBrackets(stop));
  const [edit] = closed?.edits ?? [];
  if (closed && edit && stop.driver.trial(stop.text.slice(0, edit.from) + edit.insert, stop.probe) === WHOLE)
    return closed;

  const [last = { from: stop.at, to: stop.at, text: '' }] = stop.before;
  const wanted = needed(stop);
  const message = wanted
    ? say('message.syntax.incomplete.needs', { last: excerpt(last.text), wanted })
    : say('message.syntax.incomplete', { last: excerpt(last.text) });
  if (last.text !== ',' || !stop.probeAt(last.from).complete) return repair(last, message);
  return { ...repair(last, message, removing(',', last)), onceEnded: say('message.syntax.trailing_comma.last') };
}

/** As in `2024-01-0`, of which the parser has taken `2024` for a number. */
export function unfinishedToken({ text, at, before: [last] }: Stop): Repair | undefined {
  const from = last?.to === at ? last.from : at;
  const word = text.slice(from);
  if (/\s/.test(word)) return undefined;
  return repair({ from, to: text.length }, say('message.syntax.incomplete.token', { word: excerpt(word) }));
}
