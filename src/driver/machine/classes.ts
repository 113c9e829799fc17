// The machine chooses each step by the class of what comes next, in a table, and never by comparing text.
// There is a class for each ASCII character, these three, and after them the classes of whole words.

export const NON_ASCII = 128;
export const END = 129;
/** The end of the text while expected tokens are being collected. */
export const PROBE = 130;
export const CHARACTER_CLASSES = 131;

/** What is known about any text that starts with a given class. */
export interface Lookahead {
  /** For each of the first few offsets, the character classes that can stand there. */
  places: readonly (readonly number[])[];
  /** Set for a word that is no keyword. Its three places are its first character, any later one, and what ends it. */
  word?: { characters: readonly number[]; keywords: ReadonlySet<string> };
}

export const CHARACTER_LOOKAHEADS: readonly Lookahead[] = Array.from({ length: PROBE }, (_, code) => ({
  places: [[code]],
}));

export function classAt(text: string, at: number): number {
  if (at >= text.length) return END;
  return Math.min(text.charCodeAt(at), NON_ASCII);
}
