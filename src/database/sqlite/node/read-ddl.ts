import type { Strings } from '../../../index.js';
import { loadDriver } from '../../node/sqlite-binding.js';

/** The `create` statements of a database file, which is opened read-only. */
export function readDdl(file: string, strings?: Strings): string {
  const Database = loadDriver(strings);
  const database = new Database(file, { readonly: true, fileMustExist: true });
  try {
    // Tables come first, so that each view finds those that it reads.
    const query = "select sql from sqlite_schema where sql is not null order by type <> 'table', rowid";
    return database.prepare<[], string>(query).pluck().all().join('\n;\n');
  } finally {
    database.close();
  }
}
