import { say } from './finding.js';
import { type Lexeme, lexemeOf } from './lexer.js';
import { inCaseOf, nearMisses } from './spelling.js';
import { changeTo, type Repair, repair, type Stop } from './stop.js';
import { replacing } from './tree.js';

const LONGEST_KEYWORD = 64;
const WORD = [/[\p{L}\p{N}_]*$/u, /^[\p{L}\p{N}_]*/u] as const;
const UNSPACED = [/\S*$/, /^\S*/] as const;

/** A token with the characters on each side that match. */
function widened(text: string, { from, to }: Lexeme, [left, right]: readonly [RegExp, RegExp]): Lexeme {
  const touches = left.exec(text.charAt(from - 1))?.[0];
  const before = touches ? left.exec(text.slice(Math.max(from - LONGEST_KEYWORD, 0), from))?.[0] : '';
  const after = right.exec(text.slice(to, to + LONGEST_KEYWORD))?.[0];
  return lexemeOf(text, from - (before?.length ?? 0), to + (after?.length ?? 0));
}

/** Each of `tokens` that is nearly a keyword which could stand in its place. */
export function* misspeltKeyword(stop: Stop, tokens = [stop.token, ...stop.before]): Generator<Repair> {
  const { token, text, driver } = stop;
  const words = new Map<number, Lexeme>();
  for (const own of tokens) {
    // A keyword with no guard is taken from the front of a longer word, as in `addd`.
    const word = own?.kind === 'word' ? widened(text, own, WORD) : own?.kind === 'unknown' && own;
    if (word) words.set(word.from, word);
  }
  // A keyword such as `1:n` is several tokens once it is misspelt.
  const chunk = token && tokens[0] === token && widened(text, token, UNSPACED);
  const wide = chunk && chunk.text !== words.get(chunk.from)?.text ? [chunk] : [];

  for (const word of [...words.values(), ...wide]) {
    const isKeyword = driver.lexer.isKeyword(word.text);
    const isBeingTyped = word.from === stop.at && word.to === text.length;
    if (isKeyword && !isBeingTyped) continue;
    const phrases = phrasesAt(stop, word.from);
    const candidates = [...phrases.keys()].filter(
      (own) => word !== wide[0] || (/[^\p{L} ]/u.test(own) && word.text.replace(/\W$/, '') !== own),
    );
    const near = isKeyword ? [] : nearMisses(word.text, candidates);
    for (const phrase of near) {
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
