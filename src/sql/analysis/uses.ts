import * as Kind from '../../generated/core-sql-kinds.js';
import { schemaPart } from '../model/catalog.js';
import type { Model } from '../model/model.js';
import type { Relation } from '../model/relation.js';
import type { Dependent } from '../model/schema.js';
import { aliasNamed, type Context, sourcesInView } from '../model/scope.js';
import { contains, type Node } from '../model/syntax.js';

/** The declared tables and columns without which a view or a trigger would surely break. */
export function usesIn({ tables, columns, results, unused, names, statement, semantics }: Model): Dependent['uses'] {
  const isRead = (node: Node) => !unused.some((part) => contains(part, node));
  const hasAlias = (context: Context | undefined, name: string): boolean =>
    !!context && (!!aliasNamed(context.scope, name) || hasAlias(context.scope.outer, name));
  const used = new Map<Relation, Set<string>>();
  const isFollowed = ({ kind, schema }: Relation) =>
    kind !== 'cte' && kind !== 'function' && (!schema || semantics.hasSchemas);
  for (const { node, relation } of tables)
    if (relation && isFollowed(relation) && isRead(node)) used.set(relation, new Set());
  const written: Dependent['uses'][number][] = [];
  for (const { node, name, qualifier, meaning, context } of columns.values()) {
    // The columns after `update of` are in the scope of the trigger itself, and need not exist.
    if (
      node.rule === Kind.OwnColumn &&
      meaning.is === 'column' &&
      context.scope.node !== statement.tree.command &&
      used.has(meaning.source.relation)
    )
      written.push({ table: meaning.source.relation.name, column: meaning.column.name, written: true });
    if (node.rule !== Kind.Column || meaning.is !== 'column' || !isRead(node)) continue;
    // Without its column, a bare name may come to mean something else.
    const owners = sourcesInView(context).filter(
      ({ relation, qualifiedOnly }) => !qualifiedOnly && (relation.open || names.columnOf(relation, name)),
    );
    if (qualifier || (owners.length === 1 && !hasAlias(context, name)))
      used.get(meaning.source.relation)?.add(meaning.column.name);
  }
  // A database that reads a view at once keeps the columns that a star stood for then.
  const given = new Set(semantics.readsQueriesLate ? [] : results.values().flatMap((own) => own.columns));
  for (const [relation, own] of given.size > 0 ? used : [])
    for (const column of relation.columns) if (given.has(column)) own.add(column.name);
  const read = [...used].flatMap(([relation, own]) => {
    const use = { table: relation.name, ...schemaPart(relation, semantics) };
    return [use, ...[...own].map((column) => ({ ...use, column }))];
  });
  return [...read, ...written];
}
