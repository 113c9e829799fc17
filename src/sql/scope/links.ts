import { linksBetween } from '../catalog/relation.js';
import { quoteName } from '../names.js';
import type { Source } from './scope.js';

export function qualified({ name }: Source, column: string): string {
  return `${quoteName(name)}.${quoteName(column)}`;
}

/** The conditions by which foreign keys join `source` to any of `others`, nearest first. The child's column leads. */
export function joinConditions(source: Source, others: readonly Source[], and: string): string[] {
  const from = (child: Source, parent: Source) =>
    linksBetween(child.relation, parent.relation).map((pairs) =>
      pairs.map(([own, key]) => `${qualified(child, own)} = ${qualified(parent, key)}`).join(` ${and} `),
    );
  return others.toReversed().flatMap((other) => [...from(source, other), ...from(other, source)]);
}
