import { Catalogue, type FlatStrings, type Strings } from './catalogue.js';
import type { Value } from './wording.js';

/** Makes the function that gives the texts of one generated catalogue, with keys and placeholders checked. */
export function textsOf<Placeholders extends Record<keyof Placeholders, string>>(
  defaults: FlatStrings,
  strings?: Strings,
) {
  const catalogue = new Catalogue([defaults]).under(strings);
  return <Key extends keyof Placeholders & string>(
    key: Key,
    ...[values]: [Placeholders[Key]] extends [never] ? [] : [Record<Placeholders[Key], Value>]
  ): string => catalogue.phrase({ key, values });
}
