// Stands in for src/database/node/sqlite-binding.ts, since the extension has no native code. VS Code's Node has SQLite.
import { strings } from '../src/generated/vscode-strings.js';

export const NO_DRIVER = 'NO_DRIVER';

/** Node 20's types do not have it. */
interface NodeSqlite {
  DatabaseSync: new (
    file: string,
    options: { readOnly: boolean },
  ) => { exec(sql: string): void; prepare(sql: string): { all(): object[] }; close(): void };
}

/** Gives as much of better-sqlite3 as `readDdl` uses. */
export function loadDriver() {
  const sqlite = process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
  if (!sqlite) throw new Error(strings['cli.vscode.no_sqlite']);
  const { DatabaseSync } = sqlite;

  return class {
    readonly database;

    constructor(file: string) {
      this.database = new DatabaseSync(file, { readOnly: true });
      // As long as better-sqlite3 waits for another program's write.
      this.database.exec('pragma busy_timeout = 5000');
    }

    prepare(sql: string) {
      const statement = this.database.prepare(sql);
      return { pluck: () => ({ all: () => statement.all().flatMap(Object.values) }) };
    }

    close(): void {
      this.database.close();
    }
  };
}
