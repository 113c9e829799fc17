import type { Wording } from '../catalogue/wording.js';
import { openBrackets } from './brackets.js';
import type { DraftEdit } from './draft.js';
import { excerpt, say } from './finding.js';
import { candidatesBefore, makesFreeText, missingToken, statementStarters } from './insertions.js';
import { closerOf, isCloser, type Lexeme } from './lexer.js';
import { needed } from './needed.js';
import { hasLetter } from './spelling.js';
import { changeTo, fixedTexts, placeholderFor, type Repair, removing, repair, type Stop } from './stop.js';
import { inserting, replacing } from './tree.js';

// What recovery tries when it does not recognise the slip: put something in, or leave something out.

/** The most tokens that one guess puts in, and leaves out. */
const [LONGEST_ENDING, MOST_SKIPPED] = [8, 24];
/** A wrong symbol is replaced only where no more than this many tokens could come. */
export const FEW_EXPECTED = 3;

const guess = (at: number, text: string): DraftEdit => ({ guessed: true, ...inserting(at, ` ${text} `) });
const removal = (from: number, to: number): DraftEdit => ({ from, to, insert: ' ', guessed: true });

/** The report for a token that recovery can only pass over. */
export function unexpected(stop: Stop, token: Lexeme): Repair {
  const found = excerpt(token.text);
  const wanted = needed(stop);
  const [last] = stop.before;
  let message = say('message.syntax.unexpected.start', { found });
  if (last && wanted && !stop.probe.complete) message = say('message.syntax.unexpected.instead', { found, wanted });
  else if (last) message = say('message.syntax.unexpected', { found, last: excerpt(last.text) });
  return repair(token, message);
}

function missingMessage(stop: Stop, token: Lexeme): Wording {
  const [found, wanted] = [excerpt(token.text), needed(stop)];
  return wanted
    ? say('message.syntax.missing.before', { wanted, found })
    : say('message.syntax.missing.something', { found });
}

/** Finishes what is open at the stop, one required token after another, as in `case when x` before `from`. */
export function* missingEnding(stop: Stop, token: Lexeme): Generator<Repair> {
  const { driver, text, at } = stop;
  let [ending, { required }] = ['', stop.probe];
  for (let count = 0; count < LONGEST_ENDING && stop.before.length > 0; count++) {
    const next = placeholderFor(required) ?? fixedTexts(required)[0];
    if (next === undefined) return;
    ending += ` ${next}`;
    if (count > 0) yield repair(token, missingMessage(stop, token), { edits: [guess(at, ending)] });
    ({ required } = driver.probe(`${text.slice(0, at)}${ending} `, stop.probe));
  }
}

/** Puts in a name or value, and perhaps the brackets that should close after it. */
export function* missingValue(stop: Stop, token: Lexeme): Generator<Repair> {
  const { required, expected } = stop.probe;
  const text = placeholderFor(expected) ?? (required[0]?.hintModes[0] && fixedTexts(required)[0]);
  if (!text || stop.before.length === 0) return;
  // The start of a comment, say, would only hide what follows.
  if (stop.isInFile && makesFreeText(stop, { from: stop.at, edits: [guess(stop.at, text)] })) return;
  const message = missingMessage(stop, token);
  const closers = openBrackets(stop).map(({ from }) => closerOf(stop.text.charAt(from)));
  for (let count = 0; count <= Math.min(closers.length, 3); count++)
    yield repair(token, message, { edits: [guess(stop.at, text + closers.slice(0, count).join(''))] });
}

/** Puts in a name or value before a token that the parser has taken for something else, as in `select (*)`. */
export function missingName(stop: Stop, right: Lexeme): Repair[] {
  const name = placeholderFor(stop.probeAt(right.from).expected);
  const message = say('message.syntax.missing.something', { found: excerpt(right.text) });
  return name ? [repair(right, message, { edits: [guess(right.from, name)] })] : [];
}

/** Leaves out a word that the placeholder stands in for, or puts in any keyword or symbol that needs no partner. */
export function* pastPlaceholder(stop: Stop, token: Lexeme): Generator<Repair> {
  const [last, lastButOne] = stop.before;
  if (last && token.kind !== 'symbol' && last.text === placeholderFor(stop.probeAt(last.from).expected))
    yield { edits: [removal(token.from, token.to)], ...unexpected(stop, token) };
  for (const right of last && lastButOne ? [token, last] : [token]) {
    for (const { spelling, token: own } of candidatesBefore(stop, [], right)) {
      if (spelling === own.spellings[0]?.text && !closerOf(spelling))
        yield missingToken(stop, spelling, right === token ? last : lastButOne, right);
    }
  }
}

/** Turns a repair that was one of several that work into a guess, which offers no fix. */
export function asGuess(stop: Stop, token: Lexeme, { edits = [] }: Pick<Repair, 'edits'>): Repair {
  const wanted = !stop.probe.complete && stop.before.length > 0 && needed(stop);
  const message = wanted ? missingMessage(stop, token) : unexpected(stop, token).message;
  return repair(token, message, { edits: edits.map((edit) => ({ guessed: true, ...edit })) });
}

/** Leaves out the token that was not taken, or puts something else in its place. */
export function* wrongToken(stop: Stop, token: Lexeme, quote?: (name: string) => string): Generator<Repair> {
  const report = unexpected(stop, token);
  const [last] = stop.before;
  const { expected, required } = stop.probe;
  const name = placeholderFor(expected);
  if (quote && name && token.kind === 'word' && stop.driver.lexer.isKeyword(token.text))
    yield repair(token, say('message.syntax.reserved_word', { word: token.text }), changeTo(token, quote(token.text)));
  const [only, other] = fixedTexts(required);
  // A longer word means something of its own, and another in its place would change the statement.
  const isLikely = hasLetter(only ?? '')
    ? !statementStarters(stop, token.from).includes(only ?? '')
    : expected.length <= FEW_EXPECTED;
  if (
    only &&
    isLikely &&
    !other &&
    !name &&
    !isCloser(only) &&
    !(closerOf(only) && token.kind === 'word') &&
    /^\S{1,4}$/.test(token.text)
  ) {
    const text = `${token.from === last?.to && hasLetter(only) ? ' ' : ''}${stop.cased(only)}`;
    // In `+=`, an `=` in place of the `+` would make another operator with the one after it.
    const joinsNext = (stop.driver.lexer.next(text + stop.text.charAt(token.to), 0)?.to ?? 0) > text.length;
    // In a file, `;` in place of an operator often parses, but cuts a statement in two.
    const cutsLine = stop.isInFile && only === ';' && !/^[,:]$/.test(token.text) && !endsLine(stop, token);
    if (!joinsNext && !cutsLine)
      yield { title: say('fix.replace', { text: excerpt(text) }), ...report, edits: [replacing(token, text)] };
  }
  if (!last) return;
  yield { edits: [removal(token.from, token.to)], ...report };
  for (const text of [name, ...fixedTexts(required).slice(0, 8)]) {
    if (text) yield { edits: [guess(token.from, text), removal(token.from, token.to)], ...report };
  }
}

function endsLine({ text, driver }: Stop, token: Lexeme): boolean {
  const next = driver.lexer.skipSpaces(text, token.to);
  return next === text.length || text.slice(token.to, next + 1).includes('\n');
}

/** The fix that takes out the token, with the space before it. */
export function strayToken(stop: Stop, token: Lexeme): Repair {
  const { length } = stop.text.slice(0, token.from).trimEnd();
  const isSpaced = length === stop.before[0]?.to && !/\w/.test(stop.text.charAt(token.to));
  const range = { from: isSpaced ? length : token.from, to: token.to };
  return {
    ...unexpected(stop, token),
    ...removing(excerpt(token.text), range, range.from === length && !isSpaced ? ' ' : ''),
  };
}

/** Leaves out more and more tokens. */
export function* skippedTokens(stop: Stop, token: Lexeme): Generator<Repair> {
  const report = unexpected(stop, token);
  const name = placeholderFor(stop.probe.expected);
  let count = 0;
  for (const { to } of stop.lexemes(token.to)) {
    if (++count > MOST_SKIPPED || stop.before.length === 0) return;
    yield { edits: [removal(token.from, to)], ...report };
    if (name) yield { edits: [guess(token.from, name), removal(token.from, to)], ...report };
  }
}
