import type { Block, Diagnostic } from '../index.js';
import type { Schema } from '../sql/index.js';

/** A database back end, as every host sees it. All that passes through it is plain data. */
export interface Database {
  /** Runs one statement. An abort stops it, and keeps all that was committed. */
  run(text: string, options?: RunOptions & Abortable): Promise<Outcome>;
  /** Runs one query, with no `;` after it. It cannot write, and when it is stopped or runs out of time nothing is lost. */
  query(sql: string, options: QueryOptions): Promise<Answer | Failure>;
  /** @internal Checks a statement that reads or changes rows, and does not run it. */
  prepare(text: string, mode: string): Promise<Prepared | Failure>;
  /** @internal How such a statement would be carried out. */
  plan(text: string, mode: string): Promise<Planned | Failure>;
  /** Takes back the last statement that changed rows or structure. */
  undo(): Promise<Outcome>;
  /** Makes again the last change that was taken back. */
  redo(): Promise<Outcome>;
  /** It gives the same object until the schema changes. */
  schema(): Promise<Schema>;
  readonly status: Status;
  /** @internal Says how to run those parts of a script that depend on the rest of it. */
  treatmentsOf<Part extends ScriptPart>(parts: readonly Part[]): Map<Part, Treatment>;
  /** @internal Makes a table and fills it, all or nothing. What `batches` throws is thrown on. */
  load?(load: Load, options?: Abortable): Promise<Failure | undefined>;
  /** Writes a copy, all or nothing, or throws a `DatabaseError`. Only `overwrite` lets it replace a file. */
  save?(file: string, options?: { overwrite?: boolean } & Abortable): Promise<void>;
  /** @internal Like `save`, for any text. What `pieces` throws is thrown on. */
  saveText?(file: string, pieces: AsyncIterable<string>, options?: { overwrite?: boolean }): Promise<void>;
  /** @internal The batches that follow a result which was cut with `holdsRest`. It throws a `DatabaseError`. */
  rest?(options?: Abortable): AsyncIterable<Rows>;
  /** @internal Lets go of those batches, if they are not to be read. */
  dropRest?(): Promise<void>;
  /** @internal Names or statements, in batches. It throws a `DatabaseError`. */
  list?(listing: Listing, options?: Abortable): AsyncIterable<string[]>;
  /** Waits for what is running, and rolls back an open transaction. */
  close(): Promise<void>;
}

export interface Abortable {
  signal?: AbortSignal | undefined;
}

export interface RunOptions {
  /** Default: `advanced`. */
  mode?: string | undefined;
  /** The most rows to read of a result. Default: 1000. */
  rows?: number | undefined;
  /** About the most characters and bytes to read of a result. Default: 16 MB. */
  size?: number | undefined;
  /** @internal The rows after a cut are kept for `rest`, until the next statement. */
  holdsRest?: boolean | undefined;
  /** A person is there to ask: a statement that would lose much is not run, and fails with `database.unconfirmed`. */
  asks?: boolean | undefined;
  /** The form, if the text is known to be one statement with no syntax error. It can save parsing it again. */
  form?: string | undefined;
  /** What the statement's place in its script means for it. Only the back end reads it. */
  place?: object;
}

/** A part of a database, as text. */
export interface Listing {
  /** The names of tables and views, or statements: those that make the structure, the rows, or both as a dump. */
  part: 'names' | 'schema' | 'rows' | 'dump';
  /** `like` patterns for the names. Default: all. */
  patterns?: readonly string[];
  /** For `names` and `schema`: also what is temporary or attached. */
  isEverywhere?: boolean;
  /** For `rows`: also the ids of rows that are in no column. A dump always has them. */
  hasRowids?: boolean;
}

export interface QueryOptions extends Pick<RunOptions, 'rows' | 'size'>, Abortable {
  /** After this long, the query fails with `database.out_of_time`. */
  milliseconds: number;
}

export interface Answer {
  ok: true;
  result: Rows;
}

export interface Prepared extends Pick<Rows, 'scales'> {
  ok: true;
  /** What would run: the statement itself, or what a simple-mode statement stands for. */
  sql: string;
}

export interface Planned {
  ok: true;
  plan: PlanNode[];
}

/** What one part of a plan does, whichever back end made it. Each has its words under `cli.plan` in the catalogue. */
export type PlanAction =
  | `scan${'' | '_index' | '_index_only'}`
  | `search_${'key' | 'index' | 'index_only' | 'own_index'}`
  | `extreme${'' | '_index'}`
  | `sort${'' | '_ties' | '_values'}`
  | `distinct${'' | '_values'}`
  | `subquery_${'once' | 'each_row' | 'again'}`
  | `${'first' | 'second' | 'next'}_part`
  | `members_${'key' | 'index'}`
  | `${'' | 'make_'}prefilter`
  | ('one_row' | 'values' | 'virtual' | 'group' | 'store' | 'stream' | 'compound' | 'merge')
  | ('start' | 'repeat' | 'any_of' | 'alternative' | 'unmatched')
  | `look_up${'' | '_only'}`
  | `${'loop' | 'hash' | 'merge'}_join`
  | ('fetch' | 'locate' | 'hash' | 'sort_by' | 'group_by' | 'aggregate' | 'unique' | 'limit' | 'window' | 'compare')
  | ('recursion' | 'last_round' | 'keep' | 'parallel' | 'lock' | 'change' | 'compute' | 'no_rows' | 'subplan');

export interface PlanNode {
  /** There is none if the back end's words are not understood. */
  action: PlanAction | undefined;
  /** The back end's own words. */
  detail: string;
  /** What it reads or makes, by the name that the statement gives it. */
  source: string | undefined;
  /** The table that `source` stands for, if the back end says. */
  table?: string | undefined;
  index: string | undefined;
  /** The columns that it looks rows up by. */
  columns: string[] | undefined;
  /** Such as `union all`. */
  operator: string | undefined;
  /** What it looks rows up by, or joins them on, as SQL. */
  condition?: string | undefined;
  /** The tests that each row must then pass. */
  filters?: string[];
  /** It is done for each row so far. Default: if it reads rows, and comes after another that does. */
  isInner?: boolean;
  /** Where it finds no row, it gives one of nulls. */
  isOuter: boolean;
  children: PlanNode[];
}

/** A statement of a script, or a command, whose form is its name. */
export interface ScriptPart {
  text: string;
  form?: string | undefined;
}

/** An advanced-mode insert of so many `rows` of literal values, with no other clause. */
export interface PlainInsert {
  text: string;
  rows: number;
}

/** How to run one statement, given the rest of its script. */
export interface Treatment extends Pick<RunOptions, 'place'> {
  /** What to run in place of the statement's own text. */
  text?: string;
  isSkipped?: boolean;
}

export type Cell = null | number | string;

export interface Load {
  /** The statement that makes the table. */
  create: string;
  table: string;
  /** The number of columns. */
  width: number;
  /** Each batch holds whole rows, one after another. */
  batches: AsyncIterable<Cell[]>;
}

/** Integers are `bigint`, so that all 64 bits are kept, and `number` is always a real. */
export type Value = null | bigint | number | string | Uint8Array;

export interface Rows {
  columns: string[];
  rows: Value[][];
  /** There were more rows, which were not read. */
  isCut?: boolean;
  /** For each column whose type gives it, the places to show after the point. */
  scales?: (number | undefined)[];
  /** From a back end that gives every value as the text that the database prints: what each column's text stands for. */
  kinds?: ValueKind[];
}

export type ValueKind = 'text' | 'number' | 'boolean' | 'json';

export interface Success {
  ok: true;
  form: string | undefined;
  /** The SQL that ran, for a simple-mode statement or an insert that was given serial numbers. */
  sql?: string;
  result?: Rows;
  /** What the statement printed, as `copy … to stdout` does, in pieces. */
  printed?: string[];
  /** What happened, in sentences. */
  notes: string[];
  /** The rows that the statement changed itself, and those that referential actions and triggers did. */
  changes: { own: number; other: number };
  /** It changed rows, or the schema. */
  wrote: boolean;
}

/** Why a statement did not run. Its offsets are in the statement's text. */
export interface Failure extends Omit<Diagnostic, 'severity'> {
  ok: false;
  /** The form and the error, as `explain` gives them. */
  blocks: Block[];
  /** The first of the rows that stand in the way. */
  evidence?: Rows;
  /** A simple-mode statement that would let this one run. */
  remedy?: string;
  /** Rows were written before it failed. They stay if the statement or a constraint says `fail`. */
  wrote?: boolean;
}

export type Outcome = Success | Failure;

export interface InsertsOutcome {
  /** One for each insert that has run. */
  notes: string[];
  /** The outcome of the insert after those, if it was tried and failed. */
  failure?: Outcome;
}

/** What belongs to the connection, and would be lost with it. */
export interface Status {
  inTransaction: boolean;
  /** A statement in the open transaction has failed, and so no other will run until it is rolled back. */
  isAborted?: boolean;
  /** Temporary tables, views and triggers. */
  temporary: string[];
  attached: string[];
  /** The names of the settings that have been changed, if a new connection would not have them. */
  settings?: string[];
}

export const IDLE: Status = { inTransaction: false, temporary: [], attached: [] };
