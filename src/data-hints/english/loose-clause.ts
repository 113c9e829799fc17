import { hasMatch, hasWord } from './lexicon.js';
import { type Input, type Match, matching, maybe, memoized, oneOf, type Phrase, phrase, words } from './phrase.js';
import { translation } from './phrasebook.js';
import { endsLikeField, name, word } from './words.js';

// A loose clause is two parts, such as a column and a type, in either order and with only stop words around them.
// Stop words are those that add nothing to a hint of that kind.

/** The stop words around the two parts of a clause, in lower case. */
interface Surroundings {
  before: string;
  between: string;
  /** All of them, with `…` in place of each part. */
  around: string;
  isReversed: boolean;
  /** The ones just before the part that `looseClause` is given second. */
  lead: string;
}

const LONGEST_GAP = 12;
const punctuation = matching(/[,:=–—]|-(?=\s)|[-=]>|→/y, { startsWith: ',.' });
const clauseEnd = matching(
  /(?=$|[,.!?:()—–-]|(?:and|then|so|because|since|as (?:it|they|we)|to (?:match|avoid|keep|make|be)|otherwise)\b)/iy,
);

const makerName = oneOf(
  phrase(['the|our|my', word, maybe(word)], (parts) => parts.join(' ')),
  matching(/[A-Z][A-Za-z]+\b/y),
);
/** Words on who made the data, such as "our receptionist types" or "Shopify writes". They count as stop words. */
const maker = phrase([makerName, 'WRITES'], ([who, verb], input, { from }) => {
  if (hasMatch('NO_MAKER', who) || !(verb.endsWith('s') || /s(?: null)?$/.test(who))) return undefined;
  const isSource = (one: string) => input.isColumn(one) || /^(?:folder|dir|seg|col|field)/i.test(one);
  const written = input.text.slice(from, from + who.length);
  return written.split(' ').some(isSource) ? undefined : `they ${verb.toLowerCase()}`;
});

/** Each run of stop words from an offset, the empty one first. The name of a column is never a stop word. */
function gapOf(stopWords: Phrase<string>, lead?: Phrase<string>): Phrase<string> {
  return memoized((input, at) => {
    const runs: Match<string>[] = [];
    for (const { value: said, end: from } of [{ value: '', end: at }, ...(lead?.match(input, at) ?? [])]) {
      for (let end: number | undefined = from; end !== undefined && runs.length <= LONGEST_GAP; ) {
        runs.push({ value: (said + input.lowered.slice(from, end)).trim(), end, marks: [] });
        const next: Match<string> | undefined = stopWords.longest(input, end);
        end = next && !input.isColumn(next.value) ? next.end : undefined;
      }
    }
    return runs;
  });
}

const plain = words('PLAIN');

/** Each kind of clause has its own stop words in the phrasebook, beside the plain ones that any clause may have. */
export function looseClause<One, Other, Value>(
  kind: 'rename' | 'segment' | 'value' | 'skip' | 'type' | 'form' | 'missing' | 'constant' | 'formula' | 'months',
  [one, other]: [Phrase<One>, Phrase<Other>],
  meaning: (one: One, other: Other, surroundings: Surroundings, input: Input) => Value | undefined,
): Phrase<Value> {
  const stopWord = oneOf(translation(`stop_words_in_${kind}`), plain);
  const [start, middle, edge] = [gapOf(stopWord, maker), gapOf(oneOf(punctuation, stopWord)), gapOf(stopWord)];
  const inOrder = (isReversed: boolean) => {
    const [first, second]: [Phrase<unknown>, Phrase<unknown>] = isReversed ? [other, one] : [one, other];
    return phrase([start, first, middle, second, edge, clauseEnd], ([before, left, between, right, behind], input) => {
      const around = `${before} … ${between} … ${behind}`;
      const surroundings = { before, between, around, isReversed, lead: isReversed ? before : between };
      const [own, others] = (isReversed ? [right, left] : [left, right]) as [One, Other];
      return hasMatch('NOT_STOP_WORDS', around) ? undefined : meaning(own, others, surroundings, input);
    });
  };
  return oneOf(inOrder(false), inOrder(true));
}

/** Plain words that lead up to a hint, as in "in these paths, …". */
export const preamble = phrase([gapOf(plain), matching(/[,:—–]/y)], ([said]) =>
  said && !hasMatch('NOT_STOP_WORDS', said) ? [] : undefined,
);

export const isStopWord = (text: string) => translation('stop_word').read(text) !== undefined;

/** A name that neither stops short of its last word nor runs on into a verb. */
export const wholeName = oneOf(
  name.map((given, { lowered }, { to }) => {
    if (given.isExact) return given;
    const parts = given.field.split('_');
    const [next = ''] = /(?<=^ )[a-z]+/.exec(lowered.slice(to, to + 20)) ?? [];
    const isCut = (endsLikeField(next) || hasWord('SOURCES', next)) && !next.endsWith('s');
    const isVerb = (part: string) => isStopWord(part) && !endsLikeField(part) && !hasWord('SOURCES', part);
    // "A new region column" and "the first file" describe something, and are not its name.
    const isDescribed =
      (/^(?:new|extra|fixed|constant|static)_/.test(given.field) && /^(?:column|field)$/.test(next)) ||
      (/^(?:first|second|last)_/.test(given.field) && hasWord('SOURCES', parts.at(-1) ?? ''));
    const saysNothing = parts.every(isStopWord) && !given.isLikely;
    return given.isRemark || isDescribed || isCut || parts.slice(1).some(isVerb) || saysNothing ? undefined : given;
  }),
);
