import type { Wording } from '../toolkit.js';
import type { Field, Relation } from './catalog/relation.js';
import { say } from './say.js';

export function describeColumn({ type }: Field, table: string): Wording {
  if (!table) return type ? say('phrase.plain', { text: type }) : say('detail.result_column');
  return type ? say('detail.column', { type, table }) : say('detail.untyped_column', { table });
}

export function describeRelation({ kind = 'table' }: Relation): Wording {
  return say(`detail.${kind}`);
}
