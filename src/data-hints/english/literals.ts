import { maybe, oneOf, phrase, vocabulary } from './phrase.js';
import { type Literal, literal } from './words.js';

const CHARACTERS = {
  '#': 'hash(?:tag)?(?:es)?|pound|number sign',
  ';': 'semi[\\s-]?colon',
  '//': '(?:double|two) slash(?:es)?',
  '/': 'slash',
  '%': 'percent',
  '*': 'asterisk|star',
  '-': 'dash|hyphen',
  _: 'underscore',
  '.': 'dot|period',
  '!': 'exclamation',
  '?': 'question mark',
  '~': 'tilde',
};
const SIGN = maybe('sign|symbol|character|mark');
const character = phrase(
  [maybe('an?|the'), vocabulary(CHARACTERS), SIGN],
  ([, text]): Literal => ({ text, isQuoted: true }),
);
/** Text to look for in the data: as it is written, or by the name of its character. */
export const value = oneOf<Literal>(
  character,
  phrase([maybe('an?|the(?: word| text| string| value| character)?'), literal, SIGN], ([article, found]) =>
    // "A digit" or "a typo" describes text, and is not that text.
    article && /^(?:an?|the)$/i.test(article) && !found.isQuoted && /^[a-z]+$/.test(found.text) ? undefined : found,
  ),
);
