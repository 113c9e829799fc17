import { LISTS } from '../../generated/phrasebook.js';
import { applyEdits, type Edit, nearMisses, type Range } from '../../toolkit.js';
import type { Reference } from './claim.js';
import { isStopWord } from './loose-clause.js';
import { Input } from './phrase.js';
import { isWhole, readSentence, type Sentence } from './sentence.js';

const KEY_WORDS = LISTS.KEY_WORDS.split('|');
const SHORTEST = 4;

/** The sentence with its spelling put right, if that makes sense of all of it. */
export function respelt(input: Input, subjects: Reference[], edits = corrections(input)): Sentence | undefined {
  if (edits.length === 0) return undefined;
  const text = applyEdits(input.text, edits);
  const corrected = readSentence(new Input(text, input.sample, input.fields), subjects, { mustBeWhole: true });
  if (!isWhole(corrected)) return undefined;
  const asWritten = <Span extends Range>(span: Span) => ({
    ...span,
    from: offsetBefore(edits, span.from),
    to: offsetBefore(edits, span.to),
  });
  const marks = corrected.marks.map(asWritten);
  // A new name, a value or a pattern is the user's own text, and is never corrected.
  const isOwnText = ({ from, to }: Range) =>
    marks.some((mark) => !['type', 'column', 'segment'].includes(mark.kind) && mark.from < to && from < mark.to);
  const allowed = edits.filter((edit) => !isOwnText(edit));
  if (allowed.length < edits.length) return respelt(input, subjects, allowed);
  // A correction to the name of a column is asked about.
  const isGuess = edits.some(({ insert }) => !KEY_WORDS.includes(insert));
  const claims = corrected.claims.map((claim) => ({ ...claim, isDoubtful: isGuess }));
  return { ...corrected, claims, marks, asides: corrected.asides.map(asWritten) };
}

function corrections(input: Input): Edit[] {
  const known = KEY_WORDS.concat(input.columns.map(({ name }) => name.toLowerCase()));
  return [...input.text.matchAll(/"[^"]*"|'[^']*'|[\p{L}\p{N}_-]+/gu)].flatMap(({ 0: written, index }) => {
    const word = written.toLowerCase();
    const isKeyWord = [word, word.replace(/s$/, ''), `${word}s`].some((form) => KEY_WORDS.includes(form));
    if (word.length < SHORTEST || /[^a-z]/.test(word) || isKeyWord) return [];
    const candidates = known.filter((key) => mayBeTypoFor(word, key));
    const [meant] = nearMisses(word, candidates);
    if (!meant || input.isColumn(word) || isStopWord(word)) return [];
    return { from: index, to: index + word.length, insert: meant };
  });
}

/** In a short word, one letter for another makes a different word: "strong" is not "string", nor "links" "lines". */
function mayBeTypoFor(word: string, key: string): boolean {
  if (word[0] !== key[0] || Math.abs(word.length - key.length) > 1) return false;
  return key.length > 6 || [...word].every((letter) => key.includes(letter));
}

/** Where an offset in the corrected text was in the text as written. */
function offsetBefore(edits: readonly Edit[], offset: number): number {
  let before = offset;
  for (const { from, to, insert } of edits) if (from < before) before += to - from - insert.length;
  return before;
}
