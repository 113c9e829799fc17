import { strings as ownStrings, type Placeholders } from '../generated/data-hints-strings.js';
import { strings as engineStrings } from '../generated/engine-strings.js';
import type { Strings } from '../index.js';
import { Catalogue, type Say, say as sayAnything, type Wording } from '../toolkit.js';

export interface TextOptions {
  /** A catalogue laid over the built-in one, key by key. */
  strings?: Strings | undefined;
}

export const say: Say<Placeholders> = sayAnything;

// The engine's catalogue has the words that join a list.
const builtIn = new Catalogue([ownStrings, engineStrings]);
const catalogues = new WeakMap<Strings, Catalogue>();

export function inWords(wording: Wording, strings: Strings | undefined): string {
  if (strings && !catalogues.has(strings)) catalogues.set(strings, builtIn.under(strings));
  return ((strings && catalogues.get(strings)) ?? builtIn).phrase(wording);
}
