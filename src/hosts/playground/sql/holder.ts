import type { Database, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { numbers } from '../../../database/connection.js';
import { SAMPLE } from '../../../database/sample.js';
import { mayUndo } from '../../../database/script.js';
import { Session } from '../../../database/session.js';
import { decode } from '../../../decode.js';
import { startsAsDatabase } from '../../../workbench/bytes/index.js';
import { withLineFeeds } from '../../../workbench/lines.js';
import { text } from '../text.js';
import { connectionTo } from './connection.js';
import { fileOf, loadFile } from './memory-file.js';
import type { RunOptions, ScriptResult, Unopened } from './protocol.js';
import { modeOf, runScript } from './script.js';

/** Instructions of SQLite's virtual machine. */
const STEPS_BETWEEN_CHECKS = 10_000;

/** Holds one database in memory. */
export class Holder {
  session!: Session;
  private database: Database | undefined;

  constructor(
    private readonly sqlite: Sqlite3Static,
    /** Gives `true` once for each request to stop, so that what looks into the failure can still run. */
    private readonly isStopped: () => boolean,
  ) {}

  openSample(): void {
    const database = this.create(new Uint8Array());
    database.exec(SAMPLE);
    this.adopt(database);
  }

  openDatabase(bytes: Uint8Array): Unopened | undefined {
    try {
      this.adopt(this.create(bytes));
      return undefined;
    } catch (error) {
      return { reason: text('phrase.file.unreadable', { reason: (error as Error).message }) };
    }
  }

  async openFile(bytes: Uint8Array): Promise<Unopened | undefined> {
    if (startsAsDatabase(bytes)) return this.openDatabase(bytes);
    let script: string;
    try {
      script = withLineFeeds(decode(bytes));
    } catch {
      return { reason: text('phrase.file.undecodable') };
    }
    const database = this.create(new Uint8Array());
    const unopened = await this.fill(database, script);
    if (unopened) database.close();
    else this.adopt(database);
    return unopened;
  }

  run(script: string, mode: string, options: RunOptions = {}): Promise<ScriptResult> {
    return runScript(this.session, script, { ...options, mode, isStopped: this.isStopped });
  }

  copy(): Uint8Array<ArrayBuffer> {
    return this.sqlite.capi.sqlite3_js_db_export(this.database as Database) as Uint8Array<ArrayBuffer>;
  }

  /** The file with all that is committed and nothing else, until SQLite is next called. */
  committed(): Uint8Array | undefined {
    const database = this.database as Database;
    const connection = connectionTo(this.sqlite, database);
    // The user may have turned spilling on again.
    if (connection.inTransaction && numbers(connection, 'pragma cache_spill')[0] !== 0) return undefined;
    return fileOf(this.sqlite, database);
  }

  private create(bytes: Uint8Array): Database {
    const database = new this.sqlite.oo1.DB(':memory:');
    try {
      this.sqlite.capi.sqlite3_progress_handler(database, STEPS_BETWEEN_CHECKS, () => Number(this.isStopped()), 0);
      loadFile(this.sqlite, database, bytes);
      const connection = connectionTo(this.sqlite, database);
      // A damaged file opens without complaint, and fails when it is first read.
      numbers(connection, 'select count(*) from sqlite_schema');
      // Or a large transaction would write to the file before it commits.
      numbers(connection, 'pragma cache_spill = off');
      return database;
    } catch (error) {
      database.close();
      throw error;
    }
  }

  private async fill(database: Database, script: string): Promise<Unopened | undefined> {
    const session = new Session(connectionTo(this.sqlite, database, { undo: mayUndo(script) }));
    const { reports } = await runScript(session, script, { mode: modeOf(script), isStopped: this.isStopped });
    const last = reports.at(-1);
    if (last && !last.outcome.ok) return { reason: last, script };
    if (session.status().inTransaction) return { reason: text('phrase.file.in_transaction'), script };
    return session.schema().tables.length === 0 ? { reason: text('phrase.file.no_tables'), script } : undefined;
  }

  /** The old database is given up only once the new one is whole. */
  private adopt(database: Database): void {
    // A new session turns foreign keys on again, if a script has turned them off.
    this.session = new Session(connectionTo(this.sqlite, database, { undo: true }));
    this.database?.close();
    this.database = database;
  }
}
