import type BetterSqlite from 'better-sqlite3';
import type { Value } from '../../database.js';
import { type Connection, UnboundParameters } from '../connection.js';
import { imagesOf } from './images.js';

/** These go with each change in simple mode, and take longer to prepare than to run. */
const REUSED = ['pragma schema_version', 'savepoint clausewise', 'release clausewise'];

/** A connection on better-sqlite3. With `undo`, the database must be in a file. */
export function connectionTo(database: BetterSqlite.Database, { undo = false } = {}): Connection {
  const changes = database.prepare<[], number[]>('select total_changes(), changes()').raw().safeIntegers(false);
  database.defaultSafeIntegers(true);
  const reused = new Map<string, BetterSqlite.Statement<[], Value[]>>();
  return {
    images: undo ? imagesOf(database) : undefined,
    define: (name, body) => database.function(name, (first, second) => body(String(first), String(second))),
    setDefensive: (isOn) => database.unsafeMode(!isOn),
    changes: () => changes.get() ?? [],
    get inTransaction() {
      return database.inTransaction;
    },
    run(sql) {
      const statement = reused.get(sql) ?? prepare(database, sql);
      if (REUSED.includes(sql)) reused.set(sql, statement);
      if (!statement.reader) {
        statement.run();
        return { columns: [], rows: [] };
      }
      const columns = statement.columns().map(({ name }) => name);
      return { columns, rows: statement.readonly ? statement.raw().iterate() : statement.raw().all() };
    },
  };
}

function prepare(database: BetterSqlite.Database, sql: string) {
  const statement = database.prepare<[], Value[]>(sql);
  try {
    return statement.bind();
  } catch (error) {
    throw new UnboundParameters((error as Error).message);
  }
}
