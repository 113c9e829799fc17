import type { Model } from '../model/model.js';
import { linksBetween } from '../model/relation.js';
import type { Source } from '../model/scope.js';
import { cased } from '../model/syntax.js';

/** The conditions by which foreign keys join `source` to any of `others`, nearest first. The child's column leads. */
export function joinConditions(source: Source, others: readonly Source[], { names, statement }: Model): string[] {
  const qualified = ({ name }: Source, column: string) => `${names.quote(name)}.${names.quote(column)}`;
  const from = (child: Source, parent: Source) =>
    linksBetween(child.relation, parent.relation, names).map((pairs) =>
      pairs.map(([own, key]) => `${qualified(child, own)} = ${qualified(parent, key)}`).join(cased(statement, ' and ')),
    );
  return others.toReversed().flatMap((other) => [...from(source, other), ...from(other, source)]);
}
