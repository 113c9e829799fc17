import type { Wording } from '../catalogue/wording.js';
import type { DraftEdit } from './draft.js';
import type { Probe } from './driver.js';
import type { Expectation } from './expected.js';
import { excerpt, say } from './finding.js';
import { closerOf, isCloser, type Lexeme } from './lexer.js';
import { needed } from './needed.js';
import { openBrackets } from './repairs.js';
import { changeTo, placeholderFor, type Repair, repair, type Stop } from './stop.js';
import { inserting, replacing } from './tree.js';

// What recovery tries when it does not recognise the slip: put something in, or leave something out.

/** The most tokens that one guess puts in, and leaves out. */
const [LONGEST_ENDING, MOST_SKIPPED] = [8, 24];
/** A wrong symbol is replaced only where no more than this many tokens could come. */
const FEW_EXPECTED = 3;
/** A place that accepts this many of the keywords that start statements counts as the start of one. */
const MANY_STARTERS = 4;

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

function fixedTexts(expected: readonly Expectation[]): string[] {
  const texts = new Set<string>();
  for (const { token } of expected) if (token.spellings[0]) texts.add(token.spellings[0].text);
  return [...texts];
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
  const message = missingMessage(stop, token);
  const closers = openBrackets(stop).map(({ from }) => closerOf(stop.text.charAt(from)));
  for (let count = 0; count <= Math.min(closers.length, 3); count++)
    yield repair(token, message, { edits: [guess(stop.at, text + closers.slice(0, count).join(''))] });
}

/** The keywords and symbols to try at a place. Of guesses that do equally well, the first is kept. */
function insertable({ expected, required }: Probe): string[] {
  // An opening bracket needs its partner too, which is a repair of its own.
  const texts = fixedTexts(expected).filter((text) => !closerOf(text));
  // An optional keyword starts a new idea, and so assumes more than a symbol that could stand in its place.
  const [first = '', second = ''] = texts;
  const isBolder = /\p{L}/u.test(first) && /^\P{L}/u.test(second) && !fixedTexts(required).includes(first);
  return isBolder ? [second, first, ...texts.slice(2)] : texts;
}

/** Puts in one keyword or symbol, before the token that was not taken or before the one in front of it. */
export function* missingToken(stop: Stop, token: Lexeme): Generator<Repair> {
  const [last, lastButOne] = stop.before;
  for (const [left, right] of [
    [last, token],
    [lastButOne, last],
  ]) {
    if (!right || (!left && right !== token)) continue;
    const starters = statementStarters(stop, right.from);
    for (const spelling of insertable(stop.probeAt(right.from))) {
      const text = stop.cased(spelling);
      const spaced = `${right.from === left?.to ? ' ' : ''}${text} `;
      const edit =
        !left || /\p{L}/u.test(text)
          ? inserting(right.from, spaced)
          : inserting(left.to, /[=<>]/.test(text) ? ` ${text}` : text);
      const fix = { title: say('fix.insert', { text: excerpt(text) }), edits: [edit] };
      yield starters.includes(spelling)
        ? asGuess(stop, token, fix)
        : repair(right, say('message.syntax.missing', { text: excerpt(text), found: excerpt(right.text) }), fix);
    }
  }
}

/**
 * The keywords that, at `offset`, would say what a statement does. No fix supplies one: `from book` parses after
 * `delete`, but was never meant to. Statements may also start inside a block, or after a prefix.
 */
function statementStarters(stop: Stop, offset: number): string[] {
  const starters = fixedTexts(stop.probeAt(0).expected).filter((text) => /\p{L}/u.test(text));
  const here = fixedTexts(stop.probeAt(offset).expected);
  const startsHere = starters.filter((text) => here.includes(text)).length >= Math.min(starters.length, MANY_STARTERS);
  return startsHere ? starters : [];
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
  const isLikely = /\p{L}/u.test(only ?? '')
    ? !statementStarters(stop, token.from).includes(only ?? '')
    : expected.length <= FEW_EXPECTED;
  if (only && isLikely && !other && !name && !isCloser(only) && /^\S{1,4}$/.test(token.text)) {
    const text = `${token.from === last?.to && /\p{L}/u.test(only) ? ' ' : ''}${stop.cased(only)}`;
    // In `+=`, an `=` in place of the `+` would make another operator with the one after it.
    const joinsNext = (stop.driver.lexer.next(text + stop.text.charAt(token.to), 0)?.to ?? 0) > text.length;
    if (!joinsNext)
      yield { title: say('fix.replace', { text: excerpt(text) }), ...report, edits: [replacing(token, text)] };
  }
  if (!last) return;
  yield { edits: [removal(token.from, token.to)], ...report };
  for (const text of [name, ...fixedTexts(required).slice(0, 8)]) {
    if (text) yield { edits: [guess(token.from, text), removal(token.from, token.to)], ...report };
  }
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
