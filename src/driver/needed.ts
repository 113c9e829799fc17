import type { Wording } from '../catalogue/wording.js';
import type { Expectation } from './expected.js';
import { excerpt, listed, say } from './finding.js';
import { isCloser } from './lexer.js';
import { memoize } from './memoize.js';
import { distinctSpellings, type Stop } from './stop.js';
import type { Token } from './vocabulary.js';

const MOST_NAMED = 5;
const EXAMPLES = 3;

/** In plain words, what the statement needs at the stop, if that can be said briefly. */
export function needed(stop: Stop): Wording | undefined {
  const hinted = stop.probe.required.find(({ hintModes }) => hintModes.length > 0);
  const hintMode = hinted?.hintModes[0];
  if (!hintMode) return fromGrammar(stop);
  const otherwise = hinted.description ? say('phrase.plain', { text: hinted.description }) : nounFor(hintMode);
  return { key: `slot.${hintMode}`, otherwise };
}

function fromGrammar(stop: Stop): Wording | undefined {
  const { required, expected } = stop.probe;
  // Where only a closing bracket is required, the optional tokens are just as likely, so all are named.
  const closes = required.some(({ token }) => isCloser(token.rule));
  // After `end`, as in `"\n" | end`, a probe expects what could start the next line, though that was just refused.
  const found = stop.isInFile ? stop.token?.text : undefined;
  if (found && required.some(({ token }) => token.accepts(found))) return undefined;
  const nouns = new Map<string, Wording>();
  const texts = new Map<string, Wording>();
  for (const expectation of closes ? expected : required) {
    const { token, description } = expectation;
    if (description) nouns.set(description, say('phrase.plain', { text: description }));
    else if (token.spellings.length === 0) nouns.set(token.rule, nounOf(token));
    else for (const text of textsOf(expectation)) texts.set(excerpt(text), quoted(stop.cased(text)));
  }
  const all = [...nouns.values(), ...texts.values()];
  if (all.length <= MOST_NAMED) return all.length > 0 ? listed(all, 'or') : undefined;
  return nouns.size > 0 && !closes ? say('phrase.such_as', { some: listed(all.slice(0, EXAMPLES), 'or') }) : undefined;
}

function textsOf({ token }: Expectation): string[] {
  if (token.keywords.length > 0) return token.keywords.map(({ phrase }) => phrase);
  return distinctSpellings(token).map(({ text }) => [text, ...token.following].join(' '));
}

export function quoted(text: string): Wording {
  if (/\S/.test(text)) return say('phrase.code', { text: text.replace(/\r?\n/g, '↵') });
  return /[\r\n]/.test(text) ? say('phrase.line_end') : say(text.startsWith('\t') ? 'phrase.tab' : 'phrase.space');
}

/** `any` and a range of characters have no name that an author chose. */
function nounOf({ rule, example }: Token): Wording {
  if (rule === 'any') return say('phrase.character');
  return rule === 'range' && example()?.length === 1
    ? say('phrase.character.such_as', { text: excerpt(example() ?? '') })
    : nounFor(rule);
}

/** `fileName` and `file_name` are both "a file name". */
const nounFor = memoize((identifier: string): Wording => {
  const name = identifier.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ').toLowerCase();
  return /^([aeio]|hour)/.test(name) ? say('phrase.noun.vowel', { name }) : say('phrase.noun', { name });
});
