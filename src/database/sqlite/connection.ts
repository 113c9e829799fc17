import type { Rows, Value } from '../database.js';

/** All that is needed of a build of SQLite. */
export interface Connection {
  /**
   * Runs one statement, whose rows are read as they are asked for. A statement that gives no table has no columns.
   * One that writes must run to its end at once, since its commit can fail. An error carries SQLite's own message.
   */
  run(sql: string): { columns: string[]; rows: Iterable<Value[]> };
  /** A quicker `run`, for a statement that gives no table and has no parameters. */
  execute?(sql: string): void;
  /** Throws what compiling a statement throws. `explain` would do, but it resets `changes()`. */
  compile?(sql: string): void;
  /** SQLite's `total_changes()` and `changes()`. */
  changes(): readonly number[];
  readonly inTransaction: boolean;
  /** Defines an SQL function of two texts. Without it, the rows that cascades and triggers change have only a total. */
  define?(name: string, body: (first: string, second: string) => void): void;
  /** Sets SQLite's defensive mode, in a build that has it on. A dump must write to the tables that it protects. */
  setDefensive?(isOn: boolean): void;
  /** Without it there is no undo. */
  readonly images?: Images | undefined;
}

/** The main database as the bytes of its file. */
export interface Images {
  /** A copy that is the caller's to change. */
  read(): Uint8Array;
  /** A hash that shows whether another program has changed the database. Where none can, any constant will do. */
  digest(image: Uint8Array): string;
  /** Puts what `change` makes of a copy in place of the database, unless another program writes to it in between. */
  replace(change: (image: Uint8Array) => Uint8Array): Promise<void>;
}

/** The start of the name of whatever Clausewise itself makes in a connection. */
export const OWN_PREFIX = 'clausewise_own_';

/** Thrown by a driver that refuses a parameter with no value, which SQLite itself would take as null. */
export class UnboundParameters extends Error {}

/** What each value adds to the size of a result, besides its text or bytes. */
const VALUE_SIZE = 8;

export interface Limit {
  rows: number;
  /** In characters and bytes. The row that takes the result past it is the last to be read. */
  size: number;
}

export const NO_ROWS: Limit = { rows: 0, size: 0 };

const NO_LIMIT: Limit = { rows: Infinity, size: Infinity };

/** Reads the rows of a statement in batches. Until it is closed or has given the last, the connection cannot write. */
export class Cursor {
  private readonly columns: string[];
  private readonly unread: Iterator<Value[]>;
  private next: IteratorResult<Value[]>;

  constructor(connection: Connection, sql: string) {
    const { columns, rows } = connection.run(sql);
    this.columns = columns;
    this.unread = rows[Symbol.iterator]();
    this.next = this.unread.next();
  }

  read(limit: Limit): Rows {
    const { columns } = this;
    const rows: Value[][] = [];
    for (let size = 0; !this.next.done; this.next = this.unread.next()) {
      if (rows.length >= limit.rows || size > limit.size) return { columns, rows, isCut: true };
      const row = this.next.value;
      rows.push(row);
      for (const value of row) if (typeof value === 'string' || value instanceof Uint8Array) size += value.length;
      size += row.length * VALUE_SIZE;
    }
    return { columns, rows };
  }

  close(): void {
    this.unread.return?.();
  }
}

export function query(connection: Connection, sql: string, limit = NO_LIMIT): Rows {
  const cursor = new Cursor(connection, sql);
  const rows = cursor.read(limit);
  if (rows.isCut) cursor.close();
  return rows;
}

/** The first row of a query that gives only counts or settings. */
export function numbers(connection: Connection, sql: string): number[] {
  return query(connection, sql).rows[0]?.map(Number) ?? [];
}

/** The first column of a query's rows. */
export function texts(connection: Connection, sql: string): string[] {
  return query(connection, sql).rows.map(([first]) => String(first));
}

/** Runs `work` with a numeric pragma set, and then puts the old value back. */
export function withPragma<T>(connection: Connection, name: string, value: number, work: () => T): T {
  const [old] = numbers(connection, `pragma ${name}`);
  query(connection, `pragma ${name} = ${value}`);
  try {
    return work();
  } finally {
    query(connection, `pragma ${name} = ${old}`);
  }
}

/** Opens a transaction, or a savepoint if one is open. The function that it gives commits that, or rolls it back. */
export function openSavepoint(connection: Connection): (keep: boolean) => void {
  const isOutermost = !connection.inTransaction;
  // A transaction that reads first does not wait for another program's lock when it comes to write.
  query(connection, isOutermost ? 'begin immediate' : 'savepoint clausewise');
  return (keep) => {
    // Some errors end the whole transaction by themselves.
    if (!keep && !connection.inTransaction) return;
    if (!keep) query(connection, isOutermost ? 'rollback' : 'rollback to clausewise');
    if (keep || !isOutermost) query(connection, isOutermost ? 'commit' : 'release clausewise');
  };
}

/** Runs `work` and then undoes it, or with `keep`, undoes it only if it throws. */
export function inSavepoint<T>(connection: Connection, { keep }: { keep: boolean }, work: () => T): T {
  const end = openSavepoint(connection);
  try {
    const result = work();
    end(keep);
    return result;
  } catch (error) {
    end(false);
    throw error;
  }
}
