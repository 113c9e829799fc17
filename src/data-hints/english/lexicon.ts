import { LISTS } from '../../generated/phrasebook.js';

/** Writes out the lists of words that a pattern of the phrasebook names. */
export function expanded(source: string): string {
  return source.replace(/(?<!\\)[A-Z][A-Z_]+/g, (name) => `(?:${WORDS[name as keyof typeof LISTS]})`);
}

const known: Record<string, string> = {};

/** The phrasebook's lists of words, each as a pattern. Most are never needed, so they are written out on demand. */
export const WORDS: typeof LISTS = new Proxy(LISTS, {
  get: (lists, name: keyof typeof LISTS) => (known[name] ??= expanded(lists[name])),
});

export const pattern = (source: string) => new RegExp(source, 'i');
/** A pattern for a whole text that is one of these words. */
export const exactly = (source: string) => pattern(`^(?:${source})$`);
/** A pattern that finds any of these words in lower-case text. */
export const anyOf = (source: string) => new RegExp(`(?<![a-z](?=[a-z]))(?:${source})(?!(?<=[a-z])[a-z])`);
