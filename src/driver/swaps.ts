import type { DraftEdit } from './draft.js';
import { excerpt, say } from './finding.js';
import type { Lexeme } from './lexer.js';
import { hasWordCharacter } from './spelling.js';
import { type Repair, repair, type Stop } from './stop.js';
import { inserting, replacing } from './tree.js';

const OPERATOR = /^[-+*/%<>=!&|^~?]+$/;

const makesToken = ({ driver }: Stop, text: string) => /^\W+$/.test(text) && driver.lexer.next(text, 0)?.text === text;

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
