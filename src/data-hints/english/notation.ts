// The compiled form of the phrasebook, whose README describes the notation that it is written in.

/** A string is a pattern for words. */
export type WordingPart =
  | string
  | { optional: WordingPart }
  | { any: CompiledWording[] }
  | { slot: string; label: string; words?: string; between?: string };

export interface CompiledWording {
  parts: WordingPart[];
  /** The key that it is listed under, split as: text, a slot's label, what joins that slot's items, text, and so on. */
  template?: (string | null)[];
}
