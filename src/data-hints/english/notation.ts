// The compiled form of the phrasebook, whose README describes the notation that it is written in.

/** Each string here, but for the name of a slot, is a pattern for words. */
export type WordingPart =
  | string
  | { optional: WordingPart }
  | { any: CompiledWording[] }
  | { each: WordingPart; between: string }
  | { slot: string }
  | { after: string }
  | { shared: string };

export interface CompiledWording {
  parts: WordingPart[];
  /** The parts whose values are kept. A group's label is empty, as it gives the labels within it. */
  labels: [index: number, label: string][];
  /** The key that it is listed under, split as: text, a slot's label, what joins that slot's items, text, and so on. */
  template?: (string | null)[];
}
