import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type BetterSqlite from 'better-sqlite3';
import { say } from '../../messages.js';
import type { Images } from '../connection.js';
import { Refusal } from '../dialect.js';

/** How long to wait for another program's lock, in milliseconds. */
export const LOCK_TIMEOUT = 1500;
/** A file's modification time moves in steps of a few milliseconds, so two writes closer than this may have the same. */
const CLOCK_STEP = 20;
const ALL_PAGES = 2 ** 31 - 1;

/**
 * Writes `source` over the database in `file`, as one transaction that other connections see like any other.
 * `onceLocked` is called before anything is written, and may throw.
 */
export async function writeOver(source: BetterSqlite.Database, file: string, onceLocked = () => {}): Promise<void> {
  // The driver would trim the name, and write to another file.
  if (file !== file.trim()) throw new Error('unable to open database file');
  for (const end = Date.now() + LOCK_TIMEOUT; ; await sleep(CLOCK_STEP)) {
    const { totalPages } = await source.backup(file, {
      progress() {
        onceLocked();
        return ALL_PAGES;
      },
    });
    // The driver reports a lock that it could not get as a copy of no pages.
    if (totalPages > 0) return;
    if (Date.now() > end) throw new Error('database is locked');
  }
}

export function imagesOf(database: BetterSqlite.Database): Images {
  const Driver = database.constructor as typeof BetterSqlite;
  return {
    read: () => database.serialize(),
    digest: (image) => createHash('sha1').update(image).digest('base64'),
    async replace(change) {
      if (database.pragma('query_only', { simple: true })) throw new Error('attempt to write a readonly database');
      // The writer's lock keeps this connection from reading, unless there is a write-ahead log.
      const hasLog = database.pragma('journal_mode', { simple: true }) === 'wal';
      const modified = () => statSync(database.name).mtimeMs;
      const version = hasLog ? () => database.pragma('data_version', { simple: true }) : modified;
      if (!hasLog && Math.abs(Date.now() - modified()) < CLOCK_STEP) await sleep(CLOCK_STEP);
      const seen = version();
      const { buffer, byteOffset, length } = change(database.serialize());
      const source = new Driver(Buffer.from(buffer, byteOffset, length));
      await writeOver(source, database.name, () => {
        if (version() !== seen) throw new Refusal(say('message.database.undo.other_program.now'));
      }).finally(() => source.close());
    },
  };
}
