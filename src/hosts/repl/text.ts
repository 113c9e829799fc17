import { Catalogue } from '../../catalogue/catalogue.js';
import type { Value } from '../../catalogue/wording.js';
import { type Placeholders, strings } from '../../generated/repl-strings.js';

const catalogue = new Catalogue([strings]);

export function text<Key extends keyof Placeholders>(
  key: Key,
  ...[values]: [Placeholders[Key]] extends [never] ? [] : [Record<Placeholders[Key], Value>]
): string {
  return catalogue.phrase({ key, values });
}
