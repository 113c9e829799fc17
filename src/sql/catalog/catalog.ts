import { PersistentMap } from '../../toolkit.js';
import { fold } from '../names.js';
import type { Schema, SchemaObject, SqlFunction } from '../schema.js';
import { BUILT_IN_FUNCTIONS, internalTable, relationOf } from './builtins.js';
import type { Relation } from './relation.js';

/** The schema at one point of a script. It is never changed in place. */
export interface Catalog {
  /** Every table is listed, so one that is not listed does not exist. */
  isComplete: boolean;
  /** A table that is listed may not exist either. */
  isUnsure?: boolean;
  tables: PersistentMap<Relation>;
  hasTemporary: boolean;
  indexes: PersistentMap<SchemaObject>;
  triggers: PersistentMap<SchemaObject>;
  /** The indexes and triggers that each table has had, so that dropping it need not search for them. */
  dependents: PersistentMap<readonly string[]>;
  /** The views whose columns are still known for sure. */
  firmViews?: ViewList | undefined;
  functions: ReadonlyMap<string, SqlFunction>;
  /** What a rollback goes back to: the innermost savepoint, or the start of the transaction. */
  undo?: { savepoint: string | undefined; catalog: Catalog } | undefined;
}

interface ViewList {
  view: Relation;
  rest: ViewList | undefined;
}

function byName<Named extends { name: string }>(items: readonly Named[] = []): Map<string, Named> {
  return new Map(items.map((item) => [fold(item.name), item]));
}

export function catalogOf(schema: Schema | undefined): Catalog {
  const isTable = (table: Relation | undefined) => typeof table?.name === 'string' && Array.isArray(table.columns);
  if (schema && !(Array.isArray(schema.tables) && schema.tables.every(isTable))) {
    throw new TypeError('A schema has `tables`: a list in which each has a `name` and a list of `columns`.');
  }
  const dependents = new Map<string, string[]>();
  for (const { name, table } of [...(schema?.indexes ?? []), ...(schema?.triggers ?? [])]) {
    dependents.set(fold(table), [...(dependents.get(fold(table)) ?? []), name]);
  }
  return {
    isComplete: !!schema,
    hasTemporary: false,
    dependents: new PersistentMap(dependents),
    firmViews: schema?.tables.reduce(withView, undefined),
    tables: new PersistentMap<Relation>(byName(schema?.tables)),
    indexes: new PersistentMap(byName(schema?.indexes)),
    triggers: new PersistentMap(byName(schema?.triggers)),
    functions: schema?.functions ? new Map([...BUILT_IN_FUNCTIONS, ...byName(schema.functions)]) : BUILT_IN_FUNCTIONS,
  };
}

function withView(rest: ViewList | undefined, view: Relation): ViewList | undefined {
  return view.kind === 'view' && !view.open ? { view, rest } : rest;
}

function keyOf(name: string, database = 'main'): string {
  return fold(database) === 'main' ? fold(name) : `${fold(database)}\0${fold(name)}`;
}

/** A table or view that has been declared. With no `database`, a temporary one hides one in the main database. */
export function declaredTable(
  { tables, hasTemporary }: Catalog,
  name: string,
  database?: string,
): Relation | undefined {
  return database === undefined
    ? ((hasTemporary ? tables.get(keyOf(name, 'temp')) : undefined) ?? tables.get(fold(name)))
    : tables.get(keyOf(name, database));
}

/** Anything that `from` can name, other than a CTE. */
export function readableTable(catalog: Catalog, name: string, database?: string): Relation | undefined {
  const declared = declaredTable(catalog, name, database) ?? internalTable(fold(name));
  if (declared) return declared;
  const tableFunction = catalog.functions.get(fold(name));
  if (tableFunction?.kind === 'table') return relationOf(tableFunction);
  // A virtual table keeps its data in tables that are named after it.
  const owner = declaredTable(catalog, name.replace(/_[^_]+$/, ''), database);
  return owner?.kind === 'virtual' ? { name, columns: [], open: true } : undefined;
}

export function withTable(catalog: Catalog, table: Relation): Catalog {
  const tables = catalog.tables.with(keyOf(table.name, table.database), table);
  const hasTemporary = catalog.hasTemporary || fold(table.database ?? '') === 'temp';
  return { ...catalog, tables, hasTemporary, firmViews: withView(catalog.firmViews, table) };
}

export function withoutTable(catalog: Catalog, { name, database }: Relation): Catalog {
  return { ...catalog, tables: catalog.tables.with(keyOf(name, database), undefined) };
}

/** A SQL script is often checked against the schema that it makes, so there only its own tables stand in the way. */
export function isNameTaken({ isUnsure }: Catalog, { mode }: { mode: string }, existing: Relation): boolean {
  return !isUnsure && (mode === 'simple' || existing.site !== undefined);
}
