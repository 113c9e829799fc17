import { sameName } from '../names.js';
import type { ForeignKey } from '../schema.js';
import { type Catalog, withoutTable, withTable } from './catalog.js';
import { includesName, type Relation, type Site } from './relation.js';

// Changes to one table that other tables and views feel too.

/** A view's columns were worked out when it was made, so after a change they can no longer be vouched for. */
export function withChangedColumns(catalog: Catalog, table: Relation): Catalog {
  const views = catalog.tables.values().filter(({ kind, open }) => kind === 'view' && !open);
  return [table, ...views.map((view) => ({ ...view, open: true }))].reduce(withTable, catalog);
}

function withKeysTo(catalog: Catalog, parent: string, change: (key: ForeignKey) => ForeignKey): Catalog {
  const refers = (key: ForeignKey) => sameName(key.parent, parent);
  return catalog.tables
    .values()
    .filter(({ foreignKeys }) => foreignKeys?.some(refers))
    .map((table) => ({
      ...table,
      foreignKeys: (table.foreignKeys ?? []).map((key) => (refers(key) ? change(key) : key)),
    }))
    .reduce(withTable, catalog);
}

export function renameTable(catalog: Catalog, table: Relation, name: string, site: Site): Catalog {
  const renamed = withTable(withoutTable(catalog, table), { ...table, name, site });
  return withKeysTo(renamed, table.name, (key) => ({ ...key, parent: name }));
}

export function renameColumn(catalog: Catalog, table: Relation, old: string, name: string, site: Site): Catalog {
  const inList = (names: readonly string[]) => names.map((other) => (sameName(other, old) ? name : other));
  const { primaryKey, uniqueKeys, foreignKeys } = table;
  const changed = withChangedColumns(catalog, {
    ...table,
    columns: table.columns.map((column) => (sameName(column.name, old) ? { ...column, name, site } : column)),
    ...(primaryKey && { primaryKey: inList(primaryKey) }),
    ...(uniqueKeys && { uniqueKeys: uniqueKeys.map(inList) }),
    ...(foreignKeys && { foreignKeys: foreignKeys.map((key) => ({ ...key, columns: inList(key.columns) })) }),
  });
  return withKeysTo(changed, table.name, (key) =>
    key.parentColumns ? { ...key, parentColumns: inList(key.parentColumns) } : key,
  );
}

export function dropColumn(catalog: Catalog, table: Relation, name: string): Catalog {
  const { uniqueKeys, foreignKeys } = table;
  return withChangedColumns(catalog, {
    ...table,
    columns: table.columns.filter((column) => !sameName(column.name, name)),
    ...(uniqueKeys && { uniqueKeys: uniqueKeys.filter((key) => !includesName(key, name)) }),
    ...(foreignKeys && { foreignKeys: foreignKeys.filter(({ columns }) => !includesName(columns, name)) }),
  });
}

/** Takes a constraint, named by its keywords, off a column. */
export function dropConstraint(table: Relation, name: string, kind: string): Relation {
  if (kind === 'unique') {
    return {
      ...table,
      uniqueKeys: (table.uniqueKeys ?? []).filter((key) => key.length > 1 || !includesName(key, name)),
    };
  }
  const trait = kind === 'not null' ? 'notNull' : kind === 'default' ? 'default' : 'values';
  const columns = table.columns.map((column) => {
    const { [trait]: _dropped, ...rest } = column;
    return sameName(column.name, name) ? { ...rest, name: column.name } : column;
  });
  return { ...table, columns };
}
