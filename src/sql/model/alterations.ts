import {
  type Catalog,
  declaredTable,
  dependentKey,
  dependentNamed,
  means,
  type ObjectName,
  objectKey,
  schemaPart,
  withoutTable,
  withTable,
} from './catalog.js';
import type { Relation, Site } from './relation.js';
import type { Dependent, ForeignKey, SchemaObject } from './schema.js';

// Changes to one table that other tables and views feel too.

const byTable = ({ table }: SchemaObject) => [table.toLowerCase()];
const termOf = (table: string, column = '') => `${table.toLowerCase()}.${column.toLowerCase()}`;
const byParent = ({ foreignKeys = [] }: Relation) =>
  foreignKeys.flatMap(({ parent, parentColumns = [] }) => ['', ...parentColumns].map((own) => termOf(parent, own)));
const byUse = ({ uses }: Dependent) => [...new Set(uses.map(({ table, column }) => termOf(table, column)))];

const byStar = ({ star, uses }: Dependent) => (star ? uses.map(({ table }) => table.toLowerCase()) : []);

export const OBJECTS = { index: 'indexes', trigger: 'triggers' } as const;
export type ObjectKind = keyof typeof OBJECTS;

/** A table that is dropped while in use is nearly always made again at once, so few need be remembered. */
const MOST_DROPPED = 8;
/** Each rename copies every child table. After this many copies in all, a renamed table's children lose their keys. */
const MOST_MOVED_KEYS = 50_000;

/** The indexes or the triggers of a table. */
export function objectsOn(catalog: Catalog, kind: ObjectKind, table: ObjectName): SchemaObject[] {
  const named = catalog[OBJECTS[kind]].search(byTable, table.name.toLowerCase());
  return named.filter((own) => means(own.table, own.schema, table, catalog.semantics));
}

/** What needs a column, or with none, the views and triggers that need a table. */
export function dependentsOf({ dependents, semantics }: Catalog, table: ObjectName, column = ''): Dependent[] {
  const needs = (use: Use) =>
    means(use.table, use.schema, table, semantics) && semantics.names.same(use.column ?? '', column);
  return dependents.search(byUse, termOf(table.name, column)).filter(({ uses }) => uses.some(needs));
}

function withDependentAt(catalog: Catalog, kind: Dependent['kind'], name: ObjectName, dependent?: Dependent): Catalog {
  const dependents = catalog.dependents.with(dependentKey(catalog.semantics, kind, name), dependent);
  return Object.assign({}, catalog, { dependents });
}

export const withDependent = (catalog: Catalog, dependent: Dependent & { site?: Site }) =>
  withDependentAt(catalog, dependent.kind, dependent, dependent);

function withObjectAt(catalog: Catalog, kind: ObjectKind, name: ObjectName, object?: SchemaObject): Catalog {
  const objects = catalog[OBJECTS[kind]].with(objectKey(catalog.semantics, kind, name), object);
  return Object.assign({}, catalog, { [OBJECTS[kind]]: objects });
}

export const withObject = (catalog: Catalog, kind: ObjectKind, object: SchemaObject) =>
  withObjectAt(catalog, kind, object, object);

/** The unique key of an index stays. */
export const withoutObject = (catalog: Catalog, kind: ObjectKind, name: ObjectName) =>
  withObjectAt(withDependentAt(catalog, kind, name), kind, name);

/** Gives an index or a trigger another name, table or schema. */
export function moveObject(catalog: Catalog, kind: ObjectKind, from: SchemaObject, to: SchemaObject): Catalog {
  const { semantics } = catalog;
  if (objectKey(semantics, kind, from) === objectKey(semantics, kind, to)) return withObject(catalog, kind, to);
  const dependent = dependentNamed(catalog, kind, from);
  const moved = withObject(withoutObject(catalog, kind, from), kind, to);
  return dependent ? withDependent(moved, { ...dependent, schema: undefined, ...to }) : moved;
}

export function dropObject(catalog: Catalog, kind: ObjectKind, name: ObjectName): Catalog {
  const { unique, uses = [] } = dependentNamed(catalog, kind, name) ?? {};
  const dropped = withoutObject(catalog, kind, name);
  const table = unique === 'columns' && uses[0] ? tableIn(catalog, uses[0].table, uses[0].schema) : undefined;
  if (!table?.uniqueKeys) return dropped;
  const { same } = catalog.semantics.names;
  const index = table.uniqueKeys.findLastIndex(
    (key) => key.length === uses.length && key.every((column, at) => same(column, uses[at]?.column ?? '')),
  );
  return withTable(dropped, { ...table, uniqueKeys: table.uniqueKeys.filter((_, at) => at !== index) });
}

type Use = Dependent['uses'][number];

/** The table that an index, a view or a trigger means by this name. */
export function tableIn(catalog: Catalog, name: string, schema: string | undefined): Relation | undefined {
  const { hasSchemas, mainDatabase } = catalog.semantics;
  return declaredTable(catalog, name, hasSchemas ? (schema ?? mainDatabase) : undefined);
}

function withUses(catalog: Catalog, dependents: readonly Dependent[], change: (use: Use) => Use): Catalog {
  return dependents.reduce((changed, own) => withDependent(changed, { ...own, uses: own.uses.map(change) }), catalog);
}

/** Each view has one open twin, so that what reads that is not checked again after an edit elsewhere. */
const openViews = new WeakMap<Relation, Relation>();

/** A view's columns were worked out when it was made, so after a change to what it reads they cannot be vouched for. */
function withOpenViews(catalog: Catalog, changed: ObjectName, hasGrown = false): Catalog {
  if (!catalog.knownViews) return catalog;
  const knowsReaders = !catalog.isPartial && (catalog.semantics.hasSchemas || !catalog.hasTemporary);
  let opened: Catalog = knowsReaders ? catalog : { ...catalog, knownViews: undefined };
  const readersOf = (table: ObjectName) =>
    viewsAmong(
      hasGrown ? catalog.dependents.search(byStar, table.name.toLowerCase()) : dependentsOf(catalog, table),
      catalog,
    );
  const views = knowsReaders ? readersOf(changed) : [];
  for (let list = knowsReaders ? undefined : catalog.knownViews; list; list = list.rest) views.push(list.view);
  for (const view of views) {
    if (view.open || declaredTable(opened, view.name, view.schema) !== view) continue;
    if (!openViews.has(view)) openViews.set(view, { ...view, open: true });
    opened = withTable(opened, openViews.get(view) as Relation);
    if (knowsReaders) for (const reader of readersOf(view)) views.push(reader);
  }
  return opened;
}

export function viewsAmong(dependents: readonly Dependent[], catalog: Catalog): Relation[] {
  return dependents.flatMap(({ kind, name, schema }) => (kind === 'view' && tableIn(catalog, name, schema)) || []);
}

export function withChangedColumns(catalog: Catalog, table: Relation): Catalog {
  return withTable(withOpenViews(catalog, table), table);
}

export function withAddedColumn(catalog: Catalog, table: Relation): Catalog {
  return withTable(withOpenViews(catalog, table, true), table);
}

/** Moves a table's indexes and triggers to a new name, or with none, drops them. */
function withObjectsMoved(catalog: Catalog, table: Relation, to?: Relation): Catalog {
  let moved = catalog;
  for (const kind of ['index', 'trigger'] as const)
    for (const own of objectsOn(catalog, kind, table))
      moved = to
        ? moveObject(moved, kind, own, { name: own.name, table: to.name, ...schemaPart(to, catalog.semantics) })
        : withoutObject(moved, kind, own);
  return moved;
}

export function dropTable(catalog: Catalog, table: Relation): Catalog {
  const rest = withoutTable(table.kind === 'view' ? withDependentAt(catalog, 'view', table) : catalog, table);
  return withNameGone(withObjectsMoved(rest, table), table);
}

function withNameGone(catalog: Catalog, table: Relation): Catalog {
  const opened = withOpenViews(catalog, table);
  if (dependentsOf(opened, table).length === 0) return opened;
  return { ...opened, droppedInUse: [table.name, ...(catalog.droppedInUse ?? [])].slice(0, MOST_DROPPED) };
}

/** The tables that have a foreign key to `parent`, or one that names its `column`. */
export function referrersOf({ tables, semantics }: Catalog, parent: Relation, column = ''): Relation[] {
  return tables
    .search(byParent, termOf(parent.name, column))
    .filter(({ foreignKeys }) => foreignKeys?.some((key) => means(key.parent, key.parentSchema, parent, semantics)));
}

/** With a `column`, tables whose keys do not name it are left as they are. */
function withKeysTo(
  catalog: Catalog,
  parent: Relation,
  column: string,
  change: (key: ForeignKey) => ForeignKey,
): Catalog {
  const refers = (key: ForeignKey) => means(key.parent, key.parentSchema, parent, catalog.semantics);
  const children = referrersOf(catalog, parent, column);
  const movedKeys = (catalog.movedKeys ?? 0) + children.length;
  const isFollowed = movedKeys <= MOST_MOVED_KEYS;
  return children
    .map((table) => ({
      ...table,
      foreignKeys: (table.foreignKeys ?? []).flatMap((key) => (refers(key) ? (isFollowed ? change(key) : []) : key)),
    }))
    .reduce(withTable, { ...catalog, movedKeys, isPartial: catalog.isPartial || !isFollowed });
}

/** `to` is the table under its new name, or in its new schema. */
export function moveTable(catalog: Catalog, table: Relation, to: Relation): Catalog {
  const { ignoresDependents, semantics } = catalog;
  const place = schemaPart(to, semantics);
  const own = (kind: ObjectKind) =>
    objectsOn(catalog, kind, table).flatMap((object) => dependentNamed(catalog, kind, object) ?? []);
  const readers = ignoresDependents ? own('trigger') : dependentsOf(catalog, table);
  let followed = withUses(catalog, [...own('index'), ...readers], (use) =>
    means(use.table, use.schema, table, semantics) ? { ...use, table: to.name, schema: place?.schema } : use,
  );
  const view = table.kind === 'view' && dependentNamed(followed, 'view', table);
  if (view)
    followed = withDependent(withDependentAt(followed, 'view', table), {
      ...view,
      name: to.name,
      schema: place?.schema,
    });
  const moved = withTable(withObjectsMoved(withoutTable(followed, table), table, to), to);
  if (ignoresDependents) return withNameGone(moved, table);
  return withKeysTo(moved, table, '', ({ parentSchema: _, ...key }) => ({
    ...key,
    parent: to.name,
    ...(place && { parentSchema: place.schema }),
  }));
}

export function renameColumn(catalog: Catalog, table: Relation, old: string, name: string, site: Site): Catalog {
  const { same } = catalog.semantics.names;
  const renamed = (other: string) => (same(other, old) ? name : other);
  const inList = (names: readonly string[]) => names.map(renamed);
  const { primaryKey, uniqueKeys, foreignKeys, uses } = table;
  const followed = withUses(catalog, dependentsOf(catalog, table, old), (use) =>
    use.column && means(use.table, use.schema, table, catalog.semantics)
      ? { ...use, column: renamed(use.column) }
      : use,
  );
  const changed = withChangedColumns(followed, {
    ...table,
    ...(uses && { uses: uses.map(({ column, by }) => ({ column: renamed(column), ...(by && { by: renamed(by) }) })) }),
    columns: table.columns.map((column) => (same(column.name, old) ? { ...column, name, site } : column)),
    ...(primaryKey && { primaryKey: inList(primaryKey) }),
    ...(uniqueKeys && { uniqueKeys: uniqueKeys.map(inList) }),
    ...(foreignKeys && { foreignKeys: foreignKeys.map((key) => ({ ...key, columns: inList(key.columns) })) }),
  });
  return withKeysTo(changed, table, old, (key) =>
    key.parentColumns ? { ...key, parentColumns: inList(key.parentColumns) } : key,
  );
}

export function dropColumn(catalog: Catalog, table: Relation, name: string): Catalog {
  const { same, includes } = catalog.semantics.names;
  const { uniqueKeys, foreignKeys, uses } = table;
  const isInUse = catalog.ignoresDependents && dependentsOf(catalog, table, name)[0];
  return withChangedColumns(isInUse ? withNameGone(catalog, table) : catalog, {
    ...table,
    ...(uses && { uses: uses.filter(({ by = '' }) => !same(by, name)) }),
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
  // A view may have been found to give no null.
  return (trait === 'notNull' ? withChangedColumns : withTable)(catalog, { ...table, columns });
}
