import { applyEdits, type Edit, nearMisses, type Range } from '../../toolkit.js';
import { CLAUSES_OF_PARTS } from './parts.js';
import { Scene } from './phrase.js';
import { readSentence, readWhole, type Sentence } from './sentence.js';
import { isColumn } from './words.js';

/** The words that carry a hint, and that are long enough for a slip in them to be told from another word. */
const KEY_WORDS = `rename renamed called column columns folder folders directory segment filename second third fourth
  integer float decimal number numeric boolean string timestamp datetime quarter format european american
  ignore exclude lines starting ending containing contains missing treat parse should always compute calculate`.split(
  /\s+/,
);
const SHORTEST = 4;

/** Reads a sentence strictly or, if only that makes sense of all of it, from its parts or with its spelling put right. */
export function readForgivingly(scene: Scene): Sentence {
  return readWhole(scene) ?? readWhole(scene, CLAUSES_OF_PARTS) ?? respelt(scene) ?? readSentence(scene);
}

function respelt(scene: Scene): Sentence | undefined {
  const edits = corrections(scene);
  if (edits.length === 0) return undefined;

  const corrected = readWhole(new Scene(applyEdits(scene.text, edits), scene.sample, scene.fields), CLAUSES_OF_PARTS);
  if (!corrected) return undefined;
  const marks = corrected.marks.map((mark) => ({
    ...mark,
    from: offsetBefore(edits, mark.from),
    to: offsetBefore(edits, mark.to),
  }));
  // A name, a value or a pattern is the user's own text.
  const isOwnText = ({ from, to }: Range) =>
    marks.some((mark) => !['type', 'column', 'segment'].includes(mark.kind) && mark.from < to && from < mark.to);
  return edits.some(isOwnText) ? undefined : { ...corrected, marks };
}

function corrections(scene: Scene): Edit[] {
  return [...scene.text.matchAll(/"[^"]*"|'[^']*'|[\p{L}\p{N}_-]+/gu)].flatMap(({ 0: written, index }) => {
    const word = written.toLowerCase();
    if (word.length < SHORTEST || /[^a-z]/.test(word) || KEY_WORDS.includes(word.replace(/s$/, ''))) return [];
    const [meant] = nearMisses(
      word,
      KEY_WORDS.filter((key) => isSlipFor(word, key)),
    );
    return !meant || KEY_WORDS.includes(word) || isColumn(word, scene)
      ? []
      : { from: index, to: index + word.length, insert: meant };
  });
}

/** In a short word, one letter for another makes a different word: "strong" is not "string", nor "links" "lines". */
function isSlipFor(word: string, key: string): boolean {
  if (word[0] !== key[0] || Math.abs(word.length - key.length) > 1) return false;
  return key.length > 6 || [...word].every((letter) => key.includes(letter));
}

/** Where an offset in the corrected text was in the text as written. */
function offsetBefore(edits: readonly Edit[], offset: number): number {
  let before = offset;
  for (const { from, to, insert } of edits) if (from < before) before += to - from - insert.length;
  return before;
}
