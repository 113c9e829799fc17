import { excerpt, listed, type Wording } from '../../toolkit.js';
import { keywordsIn } from '../escalation.js';
import { quoted } from '../hint.js';
import { problemOf } from '../problem.js';
import type { Surface } from '../reading.js';
import type { Settler } from '../settle.js';
import type { Wizard } from '../templates.js';
import { say } from '../text.js';
import { readForgivingly } from './forgiving.js';
import type { Scene } from './phrase.js';
import { isSpeculative, isWhole, type Sentence } from './sentence.js';

const OUTSIDE = /\b(?:database|api|internet|web\s?site|online|another (?:file|table)|external)\b/i;

const shown = (text: string) => quoted(excerpt(text));

/** Translates one English hint into structured ones, and says what it could not translate. */
export function readEnglish(scene: Scene, settler: Settler, wizard: Wizard | undefined): Surface {
  const { text } = scene;
  const sentence = readForgivingly(scene);
  const { claims, marks } = sentence;
  const isDoubtful = claims.some((claim) => claim.isDoubtful);
  const isUnderstood = isWhole(sentence);
  if (wizard === 'labeling' && !isUnderstood)
    return { said: [{ kind: 'context', text }], isSpeculative: isSpeculative(text) };

  const keywords = keywordsIn(text, marks, isUnderstood);
  const unread = sentence.unread.map(({ from, to }) => text.slice(from, to));
  const refusal = isUnderstood ? undefined : refusalOf(sentence, keywords, scene);
  if (refusal)
    return {
      keywords,
      unread: [text],
      isSpeculative: isSpeculative(text),
      problems: [problemOf({ message: refusal })],
    };

  const references = claims.flatMap((claim) => ('about' in claim ? claim.about : []));
  const leftOver = () =>
    say('message.data.unread_words', { said: shown(text), words: listed(unread.map(shown), 'and') });
  return {
    said: settler.hintsOf(claims),
    evidence: {
      exact_reference: references.length > 0 && references.every(({ isExact }) => isExact),
      domain_keyword:
        claims.some(({ hasIdentifier }) => hasIdentifier) || references.some(({ isInSample }) => isInSample),
    },
    entities: marks.flatMap(({ kind, from, to }) =>
      kind === 'wording' ? [] : { kind, from, to, text: text.slice(from, to) },
    ),
    keywords,
    unread,
    isDoubtful,
    isSpeculative: isSpeculative(text),
    problems: unread.length > 0 ? [problemOf({ message: leftOver(), severity: 'warning' })] : [],
  };
}

/** Why nothing of a sentence can be offered, if that is so. */
function refusalOf(
  { claims, obstacle }: Sentence,
  keywords: readonly string[],
  { text, sample }: Scene,
): Wording | undefined {
  const said = shown(text);
  if (keywords.some((keyword) => keyword === 'lookup' || keyword === 'cross-reference' || OUTSIDE.test(text)))
    return say('message.data.outside_lookup', { said });
  if (obstacle) return say('message.data.unrecognised_syntax.obstacle', { said, word: quoted(obstacle) });
  return claims.length > 0 ? undefined : say(`message.data.unrecognised_syntax.${sample?.kind ?? 'table'}`, { said });
}
