import type { Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { MemoryDatabase, mayUndo, SAMPLE } from '../../../database/browser.js';
import { decode } from '../../../decode.js';
import { startsAsDatabase, withLineFeeds } from '../../../workbench/index.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import type { OpenFailure, RunOptions, ScriptResult } from './protocol.js';
import { modeOf, runAndReport } from './script.js';

/** The database that the playground has open. Another takes its place only once that has opened without error. */
export class CurrentDatabase {
  database!: MemoryDatabase;

  constructor(
    private readonly sqlite: Sqlite3Static,
    private readonly isStopped: () => boolean,
  ) {}

  openSample(): void {
    this.replaceWith(this.create(SAMPLE));
  }

  openDatabase(bytes: Uint8Array): OpenFailure | undefined {
    try {
      this.replaceWith(this.create(bytes));
      return undefined;
    } catch (error) {
      return { reason: text('phrase.file.unreadable', { reason: (error as Error).message }) };
    }
  }

  async openFile(bytes: Uint8Array): Promise<OpenFailure | undefined> {
    if (startsAsDatabase(bytes)) return this.openDatabase(bytes);
    let script: string;
    try {
      script = withLineFeeds(decode(bytes));
    } catch {
      return { reason: text('phrase.file.undecodable') };
    }
    const database = this.create(new Uint8Array(), mayUndo(script));
    const reason = await this.fill(database, script);
    if (reason) {
      await database.close();
      return { reason, script };
    }
    // The script may have turned foreign keys off.
    database.restart({ undo: true });
    this.replaceWith(database);
    return undefined;
  }

  run(script: string, mode: string, options: RunOptions = {}): Promise<ScriptResult> {
    return runAndReport(this.database, script, { ...options, mode, isStopped: this.isStopped });
  }

  private create(contents: Uint8Array | string, undo = true): MemoryDatabase {
    return new MemoryDatabase(this.sqlite, { contents, undo, strings, isStopped: this.isStopped });
  }

  /** Runs a script on a new database, and says why the result cannot be used, if it cannot. */
  private async fill(database: MemoryDatabase, script: string): Promise<OpenFailure['reason'] | undefined> {
    const { reports } = await runAndReport(database, script, { mode: modeOf(script), isStopped: this.isStopped });
    const last = reports.at(-1);
    if (last && !last.outcome.ok) return last;
    if (database.status.inTransaction) return text('phrase.file.in_transaction');
    return (await database.schema()).tables.length === 0 ? text('phrase.file.no_tables') : undefined;
  }

  private replaceWith(database: MemoryDatabase): void {
    void this.database?.close();
    this.database = database;
  }
}
