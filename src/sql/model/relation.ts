import type { Range } from '../../toolkit.js';
import type { Names } from './names.js';
import type { Column, Table } from './schema.js';
import type { Statement } from './syntax.js';
import type { TypeKind } from './value-type.js';

/** Where something is declared in the document now. Edits move it, so it is worked out when asked for. */
export type Site = () => Range;

/** It holds on to neither the statement nor its tree, which may be let go of long before the schema is. */
export function siteOf({ locate }: Statement, { from, to }: Range): Site {
  return () => locate({ from, to });
}

export interface Field extends Column {
  /** It can be named, but `*` leaves it out. */
  hidden?: boolean;
  site?: Site | undefined;
}

/** Anything with columns that a statement can read: a table or view, or one that the statement makes for itself. */
export interface Relation extends Omit<Table, 'kind' | 'columns'> {
  kind?: NonNullable<Table['kind']> | 'cte' | 'query' | 'function';
  columns: readonly Field[];
  site?: Site | undefined;
}

/** No database gives a table or a result more. */
export const MOST_COLUMNS = 2000;

type ColumnIndex = ReadonlyMap<string, { column: Field; owners: Relation[] }>;
const columnIndexes = new WeakMap<readonly Relation[], ColumnIndex>();

/** By folded name: the first column of that name among `tables`, and all of them that have one. */
export function columnsByName(tables: readonly Relation[], { fold }: Names): ColumnIndex {
  const known = columnIndexes.get(tables);
  if (known) return known;
  const index = new Map<string, { column: Field; owners: Relation[] }>();
  for (const table of tables) {
    for (const column of table.columns) {
      const key = fold(column.name);
      const owners = index.get(key)?.owners;
      if (!owners) index.set(key, { column, owners: [table] });
      else if (owners.at(-1) !== table) owners.push(table);
    }
  }
  columnIndexes.set(tables, index);
  return index;
}

export const unknownRelation = (name: string): Relation => ({ name, columns: [], open: true });

export function visibleColumns({ columns }: Relation): Field[] {
  return columns.filter(({ hidden }) => !hidden);
}

export function isStored({ kind = 'table' }: Relation): boolean {
  return kind === 'table';
}

/** The sets of columns that identify a row. */
export function keysOf({ primaryKey, uniqueKeys = [] }: Relation): (readonly string[])[] {
  return primaryKey?.length ? [primaryKey, ...uniqueKeys] : [...uniqueKeys];
}

/** Whether no two rows can have the same values in these columns. */
export function areUnique(table: Relation, columns: readonly string[], { includes }: Names): boolean {
  return keysOf(table).some((key) => key.every((name) => includes(columns, name)));
}

/** The foreign keys by which `child` refers to `parent`, each as pairs of a child column and a parent column. */
export function linksBetween(child: Relation, parent: Relation, names: Names): [string, string][][] {
  const links: [string, string][][] = [];
  for (const key of (isStored(parent) && child.foreignKeys) || []) {
    const { columns, parentColumns = parent.primaryKey ?? [] } = key;
    const isThere = !key.parentSchema || key.parentSchema === (parent.schema ?? 'public');
    if (names.same(key.parent, parent.name) && isThere && columns.length === parentColumns.length)
      links.push(columns.map((name, index) => [name, parentColumns[index] ?? '']));
  }
  return links;
}

export type ValueKind = 'integer' | 'number' | 'text' | 'date' | 'datetime' | 'boolean' | 'blob';

const KINDS: [RegExp, ValueKind][] = [
  [/^bool|^bit$/i, 'boolean'],
  [/datetime|timestamp/i, 'datetime'],
  [/date/i, 'date'],
  [/int(?!erval)(?<!point)|serial/i, 'integer'],
  [/char|clob|text|string/i, 'text'],
  [/blob/i, 'blob'],
  [/real|floa|doub|dec|num|money/i, 'number'],
];

const kindOfType = (type: string) => KINDS.find(([pattern]) => pattern.test(type))?.[1];
/** The commonest types, which then need no regular expression. */
const PLAIN_KINDS = new Map<string, ValueKind>([
  ['integer', 'integer'],
  ['int', 'integer'],
  ['text', 'text'],
  ['real', 'number'],
  ['date', 'date'],
]);

/** What people mean by a declared type. */
export function kindOf(column: Column | undefined): ValueKind | undefined {
  const type = column?.type;
  return type ? (PLAIN_KINDS.get(type.toLowerCase()) ?? kindOfType(type)) : undefined;
}

export function declaredKind(column: Column): TypeKind | undefined {
  const kind = kindOf(column);
  return kind === 'number' && /^(real|float|double)\b/i.test(column.type ?? '') ? 'real' : kind;
}

export function isNumeric(column: Column | undefined): boolean {
  const kind = kindOf(column);
  return kind === 'integer' || kind === 'number';
}
