import { PersistentMap } from '../../toolkit.js';
import { relationOf } from './functions.js';
import type { Relation, Site } from './relation.js';
import type { Dependent, Schema, SchemaObject, SqlFunction, UserType } from './schema.js';
import type { Semantics } from './semantics.js';
import type { Syntax } from './syntax.js';
import { type Target, targetOf } from './version.js';

/** The schema at one point of a script. It is never changed in place. */
export interface Catalog {
  semantics: Semantics;
  /** Every table is listed, so one that is not listed does not exist. */
  isComplete: boolean;
  /** A table that is listed may not exist either. */
  isUnsure?: boolean;
  /** Keys, defaults, indexes and triggers may be other than those listed. */
  isPartial: boolean;
  /** Views, triggers and foreign keys neither follow a renamed table nor stand in the way of a change. */
  ignoresDependents?: boolean | undefined;
  /** The script has turned foreign keys off. */
  ignoresForeignKeys?: boolean;
  tables: PersistentMap<Relation>;
  hasTemporary: boolean;
  indexes: PersistentMap<SchemaObject>;
  triggers: PersistentMap<SchemaObject>;
  dependents: PersistentMap<Dependent & { site?: Site }>;
  /** The last few tables that were dropped, whole or in part, while a view or a trigger still needed them. */
  droppedInUse?: readonly string[] | undefined;
  /** How many times a foreign key has followed a rename. */
  movedKeys?: number;
  /** The views whose columns are still known for sure. */
  knownViews?: ViewList | undefined;
  functions: ReadonlyMap<string, SqlFunction>;
  /** Those that the script has made. They hide any of the same name in `functions`. */
  declaredFunctions: PersistentMap<SqlFunction>;
  types: PersistentMap<UserType>;
  sequences: PersistentMap<Relation>;
  /** The names of the schemas whose tables are all listed, other than the main one. */
  schemas: PersistentMap<string>;
  /** Default: only the main schema. */
  searchPath: readonly string[] | undefined;
  extensions: readonly string[];
  /** Code that cannot be read may have made types and functions. */
  hasUnlisted?: boolean;
  /** There are operators or casts besides the built-in ones, so types that do not go together may. */
  hasOwnOperators?: boolean;
  target: Target | undefined;
  /** What a rollback goes back to: the innermost savepoint, or the start of the transaction. */
  undo?: { savepoint: string | undefined; catalog: Catalog } | undefined;
}

interface ViewList {
  view: Relation;
  rest: ViewList | undefined;
}

export function catalogOf(schema: Schema | undefined, semantics: Semantics, version?: string): Catalog {
  const { fold } = semantics.names;
  const byName = <Named extends { name: string }>(items: readonly Named[] | undefined) =>
    items?.length ? items.reduce((map, item) => map.set(fold(item.name), item), new Map<string, Named>()) : undefined;
  const isTable = (table: Relation | undefined) => typeof table?.name === 'string' && Array.isArray(table.columns);
  if (schema && !(Array.isArray(schema.tables) && schema.tables.every(isTable))) {
    throw new TypeError('A schema has `tables`: a list in which each has a `name` and a list of `columns`.');
  }
  const tables = new Map<string, Relation>();
  const schemas = new Map<string, string>();
  let hasTemporary = false;
  for (const table of (schema?.tables ?? []) as Relation[]) {
    const isTemporary = table.schema === semantics.temporaryDatabase;
    tables.set(keyOf(semantics, table.name, isTemporary || semantics.hasSchemas ? table.schema : undefined), table);
    hasTemporary ||= isTemporary;
    if (table.schema && !isTemporary) schemas.set(table.schema, table.schema);
  }
  const ownFunctions = byName(schema?.functions);
  const objects = (kind: Dependent['kind'], all: readonly SchemaObject[] = []) =>
    new PersistentMap(new Map(all.map((own) => [objectKey(semantics, kind, own), own])));
  return {
    semantics,
    isComplete: !!schema,
    isPartial: !!schema?.tables.length && !schema.dependents,
    hasTemporary,
    knownViews: schema?.tables.reduce(withView, undefined),
    tables: new PersistentMap(tables),
    indexes: objects('index', schema?.indexes),
    triggers: objects('trigger', schema?.triggers),
    dependents: new PersistentMap(
      new Map(schema?.dependents?.map((own) => [dependentKey(semantics, own.kind, own), own])),
    ),
    functions:
      ownFunctions && !semantics.hasSchemas ? new Map([...semantics.functions, ...ownFunctions]) : semantics.functions,
    declaredFunctions: new PersistentMap(semantics.hasSchemas ? ownFunctions : undefined),
    types: new PersistentMap(byName(schema?.types)),
    sequences: new PersistentMap(byName(schema?.sequences?.map(sequenceNamed))),
    schemas: new PersistentMap(schema?.schemas ? new Map(schema.schemas.map((own) => [own, own])) : schemas),
    ...(schema?.hasUnlisted && { hasUnlisted: true }),
    ...(schema?.hasOwnOperators && { hasOwnOperators: true }),
    searchPath: schema?.searchPath,
    extensions: schema?.extensions ?? [],
    target: targetOf(version, schema?.build),
  };
}

const SEQUENCE_COLUMNS = [
  { name: 'last_value', type: 'bigint' },
  { name: 'log_cnt', type: 'bigint' },
  { name: 'is_called', type: 'boolean' },
];

/** A sequence can be read as a table of one row. */
export const sequenceNamed = (name: string): Relation => ({ name, kind: 'virtual', columns: SEQUENCE_COLUMNS });

export function functionNamed(catalog: Catalog, name: string): SqlFunction | undefined {
  const { names, hasSchemas } = catalog.semantics;
  const key = names.fold(name);
  return (hasSchemas ? catalog.declaredFunctions.get(key) : undefined) ?? catalog.functions.get(key);
}

function withView(rest: ViewList | undefined, view: Relation): ViewList | undefined {
  return view.kind === 'view' && !view.open ? { view, rest } : rest;
}

function keyOf({ names: { fold }, mainDatabase }: Semantics, name: string, database = mainDatabase): string {
  return database === mainDatabase || fold(database) === mainDatabase ? fold(name) : `${fold(database)}\0${fold(name)}`;
}

/** What tells an index, a view or a trigger from the others of its kind. Without schemas, only its name counts. */
export type ObjectName = Pick<Dependent, 'name' | 'schema' | 'table'>;

export function objectKey(semantics: Semantics, kind: Dependent['kind'], { name, schema, table }: ObjectName): string {
  if (!semantics.hasSchemas) return semantics.names.fold(name);
  return keyOf(semantics, kind === 'trigger' ? `${table}\0${name}` : name, schema);
}

export function dependentKey(semantics: Semantics, kind: Dependent['kind'], object: ObjectName): string {
  return `${kind} ${objectKey(semantics, kind, object)}`;
}

export function dependentNamed({ dependents, semantics }: Catalog, kind: Dependent['kind'], object: ObjectName) {
  return dependents.get(dependentKey(semantics, kind, object));
}

/** The `schema` of whatever names `table`. An attached database is not kept track of. */
export function schemaPart(table: Pick<Relation, 'schema'> | undefined, { hasSchemas }: Semantics) {
  return hasSchemas && table?.schema ? { schema: table.schema } : undefined;
}

/** Whether an index, a view, a trigger or a key means `table` by this name. */
export function means(name: string, schema: string | undefined, table: ObjectName, semantics: Semantics): boolean {
  const { names, hasSchemas, mainDatabase } = semantics;
  return names.same(name, table.name) && (!hasSchemas || (schema ?? mainDatabase) === (table.schema ?? mainDatabase));
}

/** Whether all of a table's keys, defaults, indexes and triggers are as listed. */
export const knowsRulesOf = (catalog: Catalog, table: Relation) => !catalog.isPartial && !table.partial;

export function isInMain(schema: Syntax.SchemaName | undefined, { names, mainDatabase }: Semantics): boolean {
  return !schema?.name || names.same(names.of(schema.name), mainDatabase);
}

/** For a change whose outcome for keys, indexes and triggers the catalog does not follow. */
export function asPartial(catalog: Catalog): Catalog {
  return catalog.isPartial ? catalog : { ...catalog, isPartial: true };
}

/** A table or view that has been declared. With no `database`, a temporary one hides one in the main database. */
export function declaredTable(catalog: Catalog, name: string, database?: string): Relation | undefined {
  const { tables, semantics } = catalog;
  const mayBeTemporary = database === undefined && catalog.hasTemporary;
  const temporary = mayBeTemporary ? tables.get(keyOf(semantics, name, semantics.temporaryDatabase)) : undefined;
  return temporary ?? onPath(catalog, database, (schema) => tables.get(keyOf(semantics, name, schema)));
}

export function declaredIndex(catalog: Catalog, name: string, database?: string): SchemaObject | undefined {
  const { indexes, semantics } = catalog;
  const find = (schema: string | undefined) => indexes.get(objectKey(semantics, 'index', { name, schema }));
  const mayBeTemporary = database === undefined && catalog.hasTemporary;
  return (mayBeTemporary ? find(semantics.temporaryDatabase) : undefined) ?? onPath(catalog, database, find);
}

/** What `find` gives for a schema, or with none, for the first on the search path that has it. */
function onPath<Found>(catalog: Catalog, schema: string | undefined, find: (schema?: string) => Found | undefined) {
  const path = catalog.semantics.hasSchemas && schema === undefined ? catalog.searchPath : undefined;
  if (!path) return find(schema);
  for (const own of path) {
    const found = find(own);
    if (found) return found;
  }
  return undefined;
}

const termsOfName = ({ name }: Relation) => [name];

/** The tables of exactly this name, in any schema. */
export const tablesNamed = ({ tables }: Catalog, name: string) => tables.search(termsOfName, name);

/** Whether all the tables of a schema are known. With none, it is all those that a bare name can mean. */
export function listsTablesOf(catalog: Catalog, schema: string | undefined): boolean {
  const { names, mainDatabase, hasSchemas } = catalog.semantics;
  if (schema !== undefined) return names.same(schema, mainDatabase) || (hasSchemas && !!catalog.schemas.get(schema));
  return !hasSchemas || (catalog.searchPath?.every((own) => listsTablesOf(catalog, own)) ?? true);
}

/** A new table that is named without a schema goes into the first of the search path. */
export function placed(table: Relation, catalog: Catalog): Relation {
  const { hasSchemas, mainDatabase } = catalog.semantics;
  const schema = hasSchemas && !table.schema ? catalog.searchPath?.[0] : undefined;
  return schema === undefined || schema === mainDatabase ? table : { ...table, schema };
}

/** The declared table or view that has the very name and database of a new one. */
export function namesakeOf({ tables, semantics }: Catalog, { name, schema }: Relation): Relation | undefined {
  return tables.get(keyOf(semantics, name, schema));
}

/** Anything that `from` can name, other than a CTE. */
export function readableTable(catalog: Catalog, name: string, database?: string): Relation | undefined {
  const declared = declaredTable(catalog, name, database);
  if (declared) return declared;
  const { semantics } = catalog;
  // With schemas, a function is read only by a call.
  const tableFunction = semantics.hasSchemas ? undefined : functionNamed(catalog, name);
  if (tableFunction?.kind === 'table') return relationOf(tableFunction);
  const sequence = semantics.hasSchemas ? catalog.sequences.get(name) : undefined;
  return sequence ?? semantics.builtInTable(name, (other) => declaredTable(catalog, other, database), database);
}

export function withTable(catalog: Catalog, table: Relation): Catalog {
  const { semantics } = catalog;
  const tables = catalog.tables.with(keyOf(semantics, table.name, table.schema), table);
  const isTemporary = semantics.names.same(table.schema ?? '', semantics.temporaryDatabase);
  const hasTemporary = catalog.hasTemporary || isTemporary;
  // Without schemas, indexes, views and triggers know a table only by its name, which another database may have too.
  const isIn = (database: string) => !!tables.get(keyOf(semantics, table.name, database));
  const hasTwin = hasTemporary && isIn(semantics.temporaryDatabase) && isIn(semantics.mainDatabase);
  const isPartial = catalog.isPartial || (!semantics.hasSchemas && (hasTwin || (!!table.schema && !isTemporary)));
  const knownViews = withView(catalog.knownViews, table);
  // With a spread, copies of copies keep changing their hidden class, and each edit to a schema makes hundreds.
  return Object.assign({}, catalog, { tables, hasTemporary, isPartial, knownViews });
}

/** For a change whose outcome for one table's keys, indexes and triggers the catalog does not follow. */
export function withPartialTable(catalog: Catalog, table: Relation): Catalog {
  return table.partial ? catalog : withTable(catalog, { ...table, partial: true });
}

export function withoutTable(catalog: Catalog, { name, schema }: Relation): Catalog {
  return { ...catalog, tables: catalog.tables.with(keyOf(catalog.semantics, name, schema), undefined) };
}

export function isNameTaken(
  { isUnsure }: Catalog,
  { mayRemakeSchema }: Semantics,
  existing: Pick<Relation, 'site'>,
): boolean {
  return !isUnsure && (!mayRemakeSchema || existing.site !== undefined);
}
