import { type Catalog, declaredTable, withoutTable, withTable } from './catalog.js';
import type { Relation, Site } from './relation.js';
import type { ForeignKey, SchemaObject } from './schema.js';

// Changes to one table that other tables and views feel too.

const byTable = ({ table }: SchemaObject) => [table.toLowerCase()];
const termOf = (table: string, column = '') => `${table.toLowerCase()}.${column.toLowerCase()}`;
const byParent = ({ foreignKeys = [] }: Relation) =>
  foreignKeys.flatMap(({ parent, parentColumns = [] }) => ['', ...parentColumns].map((own) => termOf(parent, own)));

/** Each view has one open twin, so that what reads that is not checked again after an edit elsewhere. */
const openViews = new WeakMap<Relation, Relation>();

/** A view's columns were worked out when it was made, so after a change to a table they cannot be vouched for. */
function withOpenViews(catalog: Catalog): Catalog {
  let opened: Catalog = { ...catalog, knownViews: undefined };
  for (let list = catalog.knownViews; list; list = list.rest) {
    const { view } = list;
    if (!openViews.has(view)) openViews.set(view, { ...view, open: true });
    if (declaredTable(opened, view.name, view.database) === view)
      opened = withTable(opened, openViews.get(view) as Relation);
  }
  return opened;
}

export function withChangedColumns(catalog: Catalog, table: Relation): Catalog {
  return withTable(withOpenViews(catalog), table);
}

/** Moves a table's indexes and triggers to a new name, or with none, drops them. */
function withDependentsMoved(catalog: Catalog, table: string, newName?: string): Catalog {
  const { fold, same } = catalog.semantics.names;
  const move = (objects: Catalog['indexes']) =>
    objects
      .search(byTable, table.toLowerCase())
      .filter((own) => same(own.table, table))
      .reduce(
        (moved, { name }) => moved.with(fold(name), newName === undefined ? undefined : { name, table: newName }),
        objects,
      );
  return { ...catalog, indexes: move(catalog.indexes), triggers: move(catalog.triggers) };
}

export function dropTable(catalog: Catalog, table: Relation): Catalog {
  return withOpenViews(withDependentsMoved(withoutTable(catalog, table), table.name));
}

/** With a `column`, tables whose keys do not name it are left as they are. */
function withKeysTo(
  catalog: Catalog,
  parent: string,
  column: string,
  change: (key: ForeignKey) => ForeignKey,
): Catalog {
  const refers = (key: ForeignKey) => catalog.semantics.names.same(key.parent, parent);
  return catalog.tables
    .search(byParent, termOf(parent, column))
    .filter(({ foreignKeys }) => foreignKeys?.some(refers))
    .map((table) => ({
      ...table,
      foreignKeys: (table.foreignKeys ?? []).map((key) => (refers(key) ? change(key) : key)),
    }))
    .reduce(withTable, catalog);
}

export function renameTable(catalog: Catalog, table: Relation, name: string, site: Site): Catalog {
  const renamed = withTable(withDependentsMoved(withoutTable(catalog, table), table.name, name), {
    ...table,
    name,
    site,
  });
  return withKeysTo(renamed, table.name, '', (key) => ({ ...key, parent: name }));
}

export function renameColumn(catalog: Catalog, table: Relation, old: string, name: string, site: Site): Catalog {
  const { same } = catalog.semantics.names;
  const inList = (names: readonly string[]) => names.map((other) => (same(other, old) ? name : other));
  const { primaryKey, uniqueKeys, foreignKeys } = table;
  const changed = withChangedColumns(catalog, {
    ...table,
    columns: table.columns.map((column) => (same(column.name, old) ? { ...column, name, site } : column)),
    ...(primaryKey && { primaryKey: inList(primaryKey) }),
    ...(uniqueKeys && { uniqueKeys: uniqueKeys.map(inList) }),
    ...(foreignKeys && { foreignKeys: foreignKeys.map((key) => ({ ...key, columns: inList(key.columns) })) }),
  });
  return withKeysTo(changed, table.name, old, (key) =>
    key.parentColumns ? { ...key, parentColumns: inList(key.parentColumns) } : key,
  );
}

export function dropColumn(catalog: Catalog, table: Relation, name: string): Catalog {
  const { same, includes } = catalog.semantics.names;
  const { uniqueKeys, foreignKeys } = table;
  return withChangedColumns(catalog, {
    ...table,
    columns: table.columns.filter((column) => !same(column.name, name)),
    ...(uniqueKeys && { uniqueKeys: uniqueKeys.filter((key) => !includes(key, name)) }),
    ...(foreignKeys && { foreignKeys: foreignKeys.filter(({ columns }) => !includes(columns, name)) }),
  });
}

/** Takes a constraint, named by its keywords, off a column. */
export function dropConstraint(catalog: Catalog, table: Relation, name: string, kind: string): Catalog {
  const { same, includes } = catalog.semantics.names;
  if (kind === 'unique') {
    const uniqueKeys = (table.uniqueKeys ?? []).filter((key) => key.length > 1 || !includes(key, name));
    return withTable(catalog, { ...table, uniqueKeys });
  }
  const trait = kind === 'not null' ? 'notNull' : kind === 'default' ? 'default' : 'values';
  const columns = table.columns.map((column) => {
    const { [trait]: _dropped, ...rest } = column;
    return same(column.name, name) ? { ...rest, name: column.name } : column;
  });
  return withTable(catalog, { ...table, columns });
}
