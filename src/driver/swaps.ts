import type { DraftEdit } from './draft.js';
import { excerpt, say } from './finding.js';
import { isCloser, type Lexeme } from './lexer.js';
import { hasWordCharacter } from './spelling.js';
import { type Repair, repair, type Stop } from './stop.js';
import { inserting, pathTo, replacing } from './tree.js';

const OPERATOR = /^[-+*/%<>=!&|^~?]+$/;

const makesToken = ({ driver }: Stop, text: string) => /^\W+$/.test(text) && driver.lexer.next(text, 0)?.text === text;

/** As is each digit of a number that the grammar reads a digit at a time. */
const isPartOfWord = (text: string, { from, to }: Lexeme) =>
  [from, to].some((edge) => edge > 0 && /^(\d\d|\p{L}\p{L})$/u.test(text.slice(edge - 1, edge + 1)));

/** Free text would take in a number from the next line, so that such a swap parses says nothing. */
const movesFreeText = ({ text, tree, driver }: Stop, first: Lexeme, second: Lexeme) =>
  text.slice(first.to, second.from).includes('\n') &&
  first.kind !== 'symbol' &&
  second.kind === 'value' &&
  driver.lexer.takesText(pathTo(tree, first.from).at(-1)?.rule ?? '');

/** A closing bracket on a line of its own is where it was meant to be. */
const movesEndOfBlock = (text: string, first: Lexeme, second: Lexeme) =>
  isCloser(first.text) &&
  second.kind === 'word' &&
  text.slice(first.to, second.from).includes('\n') &&
  text.slice(text.lastIndexOf('\n', first.from) + 1, first.from).trim() === '';

/** Two neighbours in the wrong order. The parser may take both, and stop only a token or two later. */
export function* swappedTokens(stop: Stop, token: Lexeme): Generator<Repair> {
  const { text } = stop;
  const tokens = [stop.lexemeAt(token.to), token, ...stop.before];
  for (const [index, second] of tokens.entries()) {
    const first = tokens[index + 1];
    if (
      !first ||
      !second ||
      first.text === second.text ||
      /^\s/.test(first.text) ||
      /^\s/.test(second.text) ||
      second.kind === 'unclosed'
    )
      continue;
    if (isPartOfWord(text, first) || isPartOfWord(text, second) || movesFreeText(stop, first, second)) continue;
    if (movesEndOfBlock(text, first, second)) continue;
    // `+=` is an operator of another language, and `b.` at the very end is still being typed.
    const isOneWhole = (second.to === text.length && first.kind === 'word') || OPERATOR.test(first.text + second.text);
    if (first.to === second.from && isOneWhole && !makesToken(stop, second.text + first.text)) continue;
    const spaceAt = (at: number, left: string, right: string) =>
      hasWordCharacter(left.slice(-1)) && hasWordCharacter(right.charAt(0)) ? [inserting(at, ' ')] : [];
    const edits: DraftEdit[] = [
      ...spaceAt(first.from, text.charAt(first.from - 1), second.text),
      { movedFrom: second, ...replacing(first, second.text) },
      ...(first.to === second.from ? spaceAt(first.to, second.text, first.text) : []),
      { movedFrom: first, ...replacing(second, first.text) },
      ...spaceAt(second.to, first.text, text.charAt(second.to)),
    ];
    const names = { first: excerpt(first.text), second: excerpt(second.text) };
    const fix = { title: say('fix.swap_tokens', names), edits };
    yield repair({ from: first.from, to: second.to }, say('message.syntax.swapped', names), fix);
  }
}
