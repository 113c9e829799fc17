// The machine never looks at text to decide what to do. It sorts what comes next into a class, and looks that up.
// There is a class for each ASCII character, these three, and after them the classes of whole words.

export const NON_ASCII = 128;
export const END = 129;
/** The end of the text while expected tokens are being collected. */
export const PROBE = 130;
export const CHARACTER_CLASSES = 131;

/** What a class says about the text that starts there. */
export interface Opening {
  /** For each offset that it knows about, the character classes that can stand there. */
  places: readonly (readonly number[])[];
  /** Set for a word that is no keyword. Its places are its first character, somewhere after that, and its end. */
  word?: { characters: readonly number[]; keywords: ReadonlySet<string> };
}

export const CHARACTER_OPENINGS: readonly Opening[] = Array.from({ length: PROBE }, (_, code) => ({
  places: [[code]],
}));

export function classAt(text: string, at: number): number {
  if (at >= text.length) return END;
  return Math.min(text.charCodeAt(at), NON_ASCII);
}
