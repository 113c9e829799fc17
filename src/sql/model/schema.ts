import type { ValueType } from './value-type.js';

/** What a database holds, as plain JSON. Names compare as the dialect has it: in SQLite, without regard to ASCII case. */
export interface Schema {
  tables: readonly Table[];
  indexes?: readonly SchemaObject[];
  triggers?: readonly SchemaObject[];
  /** Functions that the host adds to the built-in ones. */
  functions?: readonly SqlFunction[];
  /** PostgreSQL's enums, domains and composite types. */
  types?: readonly UserType[];
  /** The names of PostgreSQL's sequences. */
  sequences?: readonly string[];
  /** The names of PostgreSQL's installed extensions. */
  extensions?: readonly string[];
  /** The schemas other than `public` whose tables are all listed. Default: those that a table names. */
  schemas?: readonly string[];
  /** Code that could not be read may have made types and functions. */
  hasUnlisted?: boolean;
  /** It has operators or casts that are neither built in nor an extension's, so no mix of types is reported. */
  hasOwnOperators?: boolean;
  /** The schemas in which PostgreSQL looks for a table that is named without one. Default: `public`. */
  searchPath?: readonly string[];
  /** What each index, view and trigger needs. A schema that has this list is taken to leave out no key or default. */
  dependents?: readonly Dependent[];
  /** The build that holds it, if it was read from a running database. */
  build?: Build;
}

export interface Build {
  version: string;
  /** The built-in functions, modules and compile options that it does not have. */
  lacks: readonly string[];
}

export interface Table {
  name: string;
  /** The schema that it is in, or in SQLite the database, unless that is `public` or `main`. */
  schema?: string;
  /** Default: `table`. */
  kind?: 'table' | 'view' | 'virtual';
  /** It is a view that stores its rows. */
  materialized?: boolean;
  /** The tables from which it inherits columns, or of which it is a partition, by name. */
  parents?: readonly string[];
  columns: readonly Column[];
  /** It may have more columns than are listed, so none is reported as unknown. */
  open?: boolean;
  /** Its keys, defaults, indexes and triggers may be other than those listed. */
  partial?: boolean;
  primaryKey?: readonly string[];
  uniqueKeys?: readonly (readonly string[])[];
  foreignKeys?: readonly ForeignKey[];
  withoutRowid?: boolean;
  strict?: boolean;
  /** @internal What each of PostgreSQL's constraints is called, so that it can be dropped. */
  constraints?: readonly Constraint[];
  /** The columns that are named in the definition of another column, `by`, or else in a constraint of the table. */
  uses?: readonly { column: string; by?: string }[];
}

/** @internal */
export interface Constraint {
  name: string;
  kind: 'primary key' | 'unique' | 'foreign key' | 'check' | 'not null';
  columns: readonly string[];
}

export interface Column {
  name: string;
  /** As declared. */
  type?: string;
  notNull?: boolean;
  /** What `not null` does about a null, if the column says. */
  onConflict?: string;
  /** As SQL text. */
  default?: string;
  generated?: boolean;
  identity?: 'always' | 'by default';
  /** It is declared `primary key desc`, and so does not number itself. */
  descending?: boolean;
  /** The values that its enum, or a `check (column in (...))`, allows. */
  values?: readonly (string | number)[];
  /** In a view, or a table made from a query: what that query says of the values. */
  inferred?: ValueType;
}

export interface UserType {
  name: string;
  schema?: string;
  /** The labels of an enum. */
  values?: readonly string[];
  /** The type that a domain narrows, as declared. */
  base?: string;
  /** A domain has a default of its own. */
  hasDefault?: boolean;
  /** The attributes of a composite type. */
  columns?: readonly Column[];
}

export type ReferentialAction = 'cascade' | 'set null' | 'set default' | 'restrict' | 'no action';

export interface ForeignKey {
  name?: string;
  columns: readonly string[];
  parent: string;
  /** The parent's schema, unless that is `public`. */
  parentSchema?: string;
  /** Default: the parent's primary key. */
  parentColumns?: readonly string[];
  onDelete?: ReferentialAction;
  onUpdate?: ReferentialAction;
  /** @internal The unique rule on its columns came with it, and goes with it. */
  ownsUnique?: boolean;
}

/** An index or a trigger. */
export interface SchemaObject {
  name: string;
  table: string;
  /** In PostgreSQL, the schema of its table, unless that is `public`. */
  schema?: string | undefined;
}

/** An index, a view or a trigger, with the tables and columns without which it would break. */
export interface Dependent {
  kind: 'index' | 'view' | 'trigger';
  name: string;
  /** In PostgreSQL, the schema that it is in, unless that is `public`. */
  schema?: string | undefined;
  /** In PostgreSQL, a trigger's table, since its name need not be unique beyond that. */
  table?: string;
  /** A column that a trigger has only `written` to can be dropped, and the trigger then fails when it is fired. */
  uses: readonly { table: string; schema?: string | undefined; column?: string; written?: boolean }[];
  /** What a unique index is on: just columns, which `uses` then lists in order, only some rows, or expressions. */
  unique?: 'columns' | 'partial' | 'expressions';
  /** A view has a `*`, so it may gain a column when a table does. */
  star?: boolean;
  /** What fires a trigger: `insert`, `delete`, `update` or `update of`. Several are joined by ` or `. */
  event?: string;
  /** A trigger may make its statement skip a row. */
  skips?: boolean;
  temporary?: boolean;
}

export interface SqlFunction {
  name: string;
  /** In PostgreSQL, the schema that it is in, unless that is `public` or it has namesakes in several. */
  schema?: string;
  /** Default: `scalar`. A `table` function is used in `from`. */
  kind?: 'scalar' | 'aggregate' | 'window' | 'table';
  /** Names. One that ends in `?` is optional, and `...` last allows any number more. Default: any number. */
  parameters?: readonly string[];
  /** The columns of a `table` function. */
  columns?: readonly string[] | undefined;
  /** The name of the type of its result, or of each row. */
  returns?: string;
}
