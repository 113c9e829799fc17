import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import type BetterSqlite from 'better-sqlite3';
import type { Connection } from '../connection.js';
import { dumpOf } from './dump.js';
import { LOCK_TIMEOUT, writeOver } from './images.js';

/** Characters in one write. */
const BATCH = 65_536;

/** Writes the database to `file`, which must be empty. */
export async function writeCopy(database: BetterSqlite.Database, file: string): Promise<void> {
  try {
    // Unlike a copy of the pages, this leaves behind what deleted rows have left in them.
    database.prepare('vacuum into ?').run(file);
  } catch (error) {
    // `vacuum` makes each table again, and fails on one that this build would refuse, as with text in double quotes.
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_ERROR') throw error;
    await writeOver(database, file);
  }
}

export function writeScript(connection: Connection, file: string): void {
  const descriptor = openSync(file, 'w');
  try {
    let batch = '';
    for (const statement of dumpOf(connection)) {
      batch += `${statement};\n`;
      if (batch.length < BATCH) continue;
      writeFileSync(descriptor, batch);
      batch = '';
    }
    writeFileSync(descriptor, batch);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Writes the database in `copy` over the one in `file`, or gives `false` if `file` is no database. Unlike a rename,
 * this lets a program that has the file open go on with the new contents.
 */
export async function replaceDatabase(Driver: typeof BetterSqlite, copy: string, file: string): Promise<boolean> {
  const old = new Driver(file, { timeout: LOCK_TIMEOUT });
  try {
    // This fails while another connection uses the file's log.
    old.pragma('journal_mode = delete');
    old.exec('select count(*) from sqlite_schema');
  } catch (error) {
    if (/^SQLITE_(NOTADB|CORRUPT)/.test((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  } finally {
    old.close();
  }
  const source = new Driver(copy);
  await writeOver(source, file).finally(() => source.close());
  return true;
}
