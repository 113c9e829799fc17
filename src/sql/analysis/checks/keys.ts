import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Finding } from '../../../toolkit.js';
import { declaredTable } from '../../model/catalog.js';
import type { Model } from '../../model/model.js';
import { keysOf, type Relation } from '../../model/relation.js';
import { descendants, type Node } from '../../model/syntax.js';
import { actionOf } from '../bind/table-builder.js';
import { changeTo, finding, say } from '../say.js';
import type { Checks, Found } from './check.js';
import { counted } from './counts.js';
import { tableSuggester } from './suggestion.js';

const nearestParent = tableSuggester();

/** Most mistakes in a foreign key are accepted, and fail only when rows are written. */
export const KEY_CHECKS: Checks = {
  [Kind.References](node, model, { scope }) {
    const [holder] = model.ancestorsOf(node);
    const columns = holder?.rule === Kind.ForeignKey ? holder.ownColumns : descendants(holder, Kind.NewColumnName);
    const { length } = node.parentColumns;
    if (length > 0 && columns.length > 0 && length !== columns.length) {
      const counts = { columns: counted('column', columns.length), wanted: counted('column', length) };
      return finding(node, say('message.query.definition.parent', counts));
    }
    return [
      wrongParent(node.parentTable, node.parentColumns, columns.length, model),
      nullingRequired(node, scope.target?.relation, columns, model),
    ];
  },
};

/** `width` is the number of columns that refer to the parent. */
export function wrongParent(table: Node | undefined, columns: readonly Node[], width: number, model: Model): Found {
  const { names, catalog, finalCatalog, semantics } = model;
  const { name = '', relation: parent } = model.tableAt(table) ?? {};
  if (!table) return undefined;
  if (!parent) {
    if (!semantics.readsParentsLate || !catalog.isComplete || !finalCatalog().isComplete) return undefined;
    const near = nearestParent(name, finalCatalog());
    const message = say('message.likely.missing_parent', { name });
    return finding(table, message, near !== undefined && changeTo(table, names.quote(near)));
  }
  const wanted = parent.primaryKey?.length;
  if (columns.length > 0 || !wanted || wanted === width) return notKey(table, parent, columns, model);
  const message = say('message.likely.parent_not_key.width', {
    table: parent.name,
    columns: counted('column', wanted),
  });
  return finding(table, message);
}

/** Whether a foreign key can refer to these columns of `parent`, or with none, to its primary key. */
export function canReferTo(
  parent: Relation,
  columns: readonly Node[],
  { names, semantics, finalCatalog, statement }: Model,
): boolean {
  const isKey = (key: readonly string[]) =>
    key.length === columns.length && columns.every((node) => names.includes(key, names.of(node)));
  const hasKey = (table: Relation | undefined) =>
    !!table && (columns.length === 0 ? !!table.primaryKey?.length : keysOf(table).some(isKey));
  // A partition has the keys of its table, and a statement of several changes may add the key too.
  if (parent.open || parent.kind === 'virtual' || parent.parents || parent.partial || hasKey(parent)) return true;
  const { command } = statement.tree;
  if (
    command?.rule === Kind.AlterTable &&
    command.others?.[0] &&
    names.same(names.of(command.table ?? command), parent.name)
  )
    return true;
  // A unique index, or the column itself, may come later in the script.
  return semantics.readsParentsLate && hasKey(declaredTable(finalCatalog(), parent.name));
}

function notKey(tableNode: Node, parent: Relation, columns: readonly Node[], model: Model): Finding | undefined {
  if (canReferTo(parent, columns, model)) return undefined;
  const { names } = model;
  const table = parent.name;
  const first = columns[0];
  const last = columns.at(-1);
  if (!first || !last) return finding(tableNode, say('message.likely.parent_not_key.keyless', { table }));
  const [key, more] = parent.primaryKey ?? [];
  const useKey =
    first === last &&
    key !== undefined &&
    !more &&
    !names.same(key, names.of(first)) &&
    changeTo(first, names.quote(key));
  const missing = columns.find((node) => !names.columnOf(parent, names.of(node)));
  if (!missing)
    return finding(
      { from: first.from, to: last.to },
      say('message.likely.parent_not_key', { table, columns: columns.map(names.of) }),
      useKey,
    );
  // Where parents must exist, this is an error, and is reported with the other names.
  if (!model.semantics.readsParentsLate) return undefined;
  return finding(missing, say('message.likely.missing_parent.column', { table, name: names.of(missing) }), useKey);
}

/** A `set null` action in `link`, on a column of `table` that cannot be null. One that lists its columns is let be. */
export function nullingRequired(
  link: Node,
  table: Relation | undefined,
  columns: readonly Node[],
  { names, statement }: Model,
): Found {
  const required =
    table && columns.map((node) => names.columnOf(table, names.of(node))).find((column) => column?.notNull);
  if (!required) return undefined;
  // Another action of the same `alter table` may let it be null.
  const freed = descendants(statement.tree, Kind.Alteration_dropNotNull).flatMap(({ ownColumn }) => ownColumn ?? []);
  if (names.includes(freed.map(names.of), required.name)) return undefined;
  return [...descendants(link, Kind.OnDeleteClause), ...descendants(link, Kind.OnUpdateClause)]
    .filter((clause) => actionOf(clause, statement) === 'set null' && clause.action?.to === clause.to)
    .map((clause) =>
      finding(clause.action ?? clause, say('message.likely.set_null_on_not_null', { column: required.name })),
    );
}
