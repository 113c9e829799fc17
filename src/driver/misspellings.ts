import { applyEdits } from './draft.js';
import { listed, say } from './finding.js';
import { type Lexeme, lexemeOf } from './lexer.js';
import { hasWordCharacter, inCaseOf, isAsNear, mostEdits, nearMisses } from './spelling.js';
import { changeTo, type Repair, repair, type Stop } from './stop.js';
import { replacing } from './tree.js';

const LONGEST_KEYWORD = 64;
const isUnspaced = (text: string) => /\S/.test(text);

/** A token with the run of characters that `fits` on each side. */
function widened(text: string, token: Lexeme, fits: (character: string) => boolean): Lexeme {
  let { from, to } = token;
  while (token.from - from < LONGEST_KEYWORD && fits(text.charAt(from - 1))) from--;
  while (to - token.to < LONGEST_KEYWORD && fits(text.charAt(to))) to++;
  return from < token.from || to > token.to ? lexemeOf(text, from, to) : token;
}

/** Each of `tokens` that is nearly a keyword which could stand in its place. */
export function* misspeltKeyword(stop: Stop, tokens = [stop.token, ...stop.before]): Generator<Repair> {
  const { token, text, driver } = stop;
  const words = new Map<number, Lexeme>();
  for (const own of tokens) {
    // A keyword with no guard is taken from the front of a longer word, as in `addd`.
    const word = own?.kind === 'word' ? widened(text, own, hasWordCharacter) : own?.kind === 'unknown' && own;
    if (word) words.set(word.from, word);
  }
  // A keyword such as `1:n` is several tokens once it is misspelt.
  const chunk = token && tokens[0] === token && widened(text, token, isUnspaced);
  const wide = chunk && chunk.text !== words.get(chunk.from)?.text ? [chunk] : [];

  for (const word of [...words.values(), ...wide]) {
    const isKeyword = driver.lexer.isKeyword(word.text);
    const isBeingTyped = word.from === stop.at && word.to === text.length;
    if (isKeyword && !isBeingTyped) continue;
    const phrases = phrasesAt(stop, word);
    const candidates = [...phrases.keys()].filter(
      (own) => word !== wide[0] || (/^\S*[^\p{L} ]\S*$/u.test(own) && word.text.replace(/\W$/, '') !== own),
    );
    const near = isKeyword ? [] : nearMisses(word.text, candidates);
    const written = (phrase: string) => (phrases.get(phrase) ? inCaseOf(word.text, phrase) : phrase);
    for (const [index, phrase] of near.entries()) {
      const equals = near.slice(index + 1).filter((other) => isAsNear(word.text, phrase, other));
      yield respelt(stop, word, written(phrase), equals.map(written));
    }

    const begun = isBeingTyped && [...phrases.keys()].find((phrase) => phrase.startsWith(word.text.toLowerCase()));
    if (begun)
      yield repair(word, say('message.syntax.incomplete.word', { word: word.text }), {
        edits: [replacing(word, begun)],
      });
  }
}

/** Of the `others`, those with which the parser gets just as far are offered too. */
function respelt(stop: Stop, word: Lexeme, keyword: string, others: string[]): Repair {
  const reach = (own: string) => stop.trial(applyEdits(stop.text, [replacing(word, own)]), word.from) - own.length;
  const equals = others.filter((other) => reach(other) === reach(keyword));
  const keywords = listed(
    [keyword, ...equals].map((text) => say('phrase.code', { text })),
    'or',
  );
  const message = equals[0]
    ? say('message.syntax.misspelt_keyword.several', { word: word.text, keywords })
    : say('message.syntax.misspelt_keyword', { word: word.text, keyword });
  return { alternatives: equals.map((own) => changeTo(word, own)), ...repair(word, message, changeTo(word, keyword)) };
}

/** The expected keywords that may be like `word`, alone and with the one after, and whether each may be in any case. */
function phrasesAt(stop: Stop, word: Lexeme): Map<string, boolean> {
  const phrases = new Map<string, boolean>();
  const lower = word.text.toLowerCase();
  const mayBeLike = (text: string, length: number) =>
    text.charCodeAt(0) === lower.charCodeAt(0) || Math.abs(length - word.text.length) <= mostEdits(word.text, length);
  for (const { token } of stop.probeAt(word.from).expected) {
    const [next] = token.following;
    for (const { text, ignoreCase } of token.keywords) {
      if (mayBeLike(text, text.length)) phrases.set(text, ignoreCase);
      if (next && mayBeLike(text, text.length + 1 + next.length)) phrases.set(`${text} ${next}`, ignoreCase);
    }
  }
  return phrases;
}
