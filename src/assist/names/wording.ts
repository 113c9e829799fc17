import { type Say, say as sayAnything, type Wording } from '../../catalogue/wording.js';
import type { Placeholders as EnginePlaceholders } from '../../generated/engine-strings.js';
import type { Placeholders } from '../../generated/names-strings.js';
import type { NameKind } from './kinds.js';
import type { NameSymbol } from './scope.js';

export const say: Say<EnginePlaceholders & Placeholders> = sayAnything;

/** What people call a kind of name: its phrase in the catalogue, or else its label. */
export function kindWording({ name }: NameKind): Wording {
  return { key: `phrase.kind.${name}`, otherwise: say('phrase.plain', { text: name.replaceAll('_', ' ') }) };
}

export function builtInDetail({ kind, name }: NameSymbol): Wording {
  return { key: `detail.${kind.name}.${name}`, otherwise: say('detail.built_in', { kind: kindWording(kind) }) };
}
