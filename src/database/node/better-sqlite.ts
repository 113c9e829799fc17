import type BetterSqlite from 'better-sqlite3';
import { type Connection, UnboundParameters, type Value } from '../connection.js';

export function connectionTo(database: BetterSqlite.Database): Connection {
  const changes = database.prepare<[], number[]>('select total_changes(), changes()').raw();
  database.defaultSafeIntegers(true);
  return {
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
