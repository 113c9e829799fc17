import type BetterSqlite from 'better-sqlite3';
import type { Value } from '../../database.js';
import { type Connection, UnboundParameters } from '../connection.js';
import { imagesOf } from './images.js';

/** A connection on better-sqlite3. With `undo`, the database must be in a file. */
export function connectionTo(database: BetterSqlite.Database, { undo = false } = {}): Connection {
  const changes = database.prepare<[], number[]>('select total_changes(), changes()').raw().safeIntegers(false);
  database.defaultSafeIntegers(true);
  return {
    images: undo ? imagesOf(database) : undefined,
    define: (name, body) => database.function(name, (first, second) => body(String(first), String(second))),
    setDefensive: (isOn) => database.unsafeMode(!isOn),
    changes: () => changes.get() ?? [],
    get inTransaction() {
      return database.inTransaction;
    },
    run(sql) {
      const statement = database.prepare<[], Value[]>(sql);
      try {
        statement.bind();
      } catch (error) {
        throw new UnboundParameters((error as Error).message);
      }
      if (!statement.reader) {
        statement.run();
        return { columns: [], rows: [] };
      }
      const columns = statement.columns().map(({ name }) => name);
      return { columns, rows: statement.readonly ? statement.raw().iterate() : statement.raw().all() };
    },
  };
}
