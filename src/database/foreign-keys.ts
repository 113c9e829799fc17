import { Refusal } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { newOrphan, type Orphans, orphansIn } from './broken-link.js';
import { type Connection, query } from './connection.js';
import type { ContentsReader } from './contents.js';
import type { Context } from './database.js';
import type { Settings } from './settings.js';

/** Turns foreign keys off while a dump loads, and sees that neither a dump nor a failed script leaves them off. */
export class ForeignKeyGuard {
  /** `orphans` are those from before it, if it may add none. */
  private dump: { wereOn: boolean; orphans: Orphans[] | undefined } | undefined;
  /** They were on when the script that is running began to set them. */
  private wereOn: boolean | undefined;
  private isInterrupted = false;

  constructor(
    private readonly connection: Connection,
    private readonly contents: ContentsReader,
    private readonly settings: Settings,
  ) {}

  /** The script that turned them off has stopped short, and they will be on again before the next one runs. */
  get willRestore(): boolean {
    return this.isInterrupted && this.wereOn === true && !this.settings.foreignKeys;
  }

  before(form: string | undefined, { opensDump, setsForeignKeys }: Context): void {
    const { connection, settings } = this;
    if (setsForeignKeys) this.wereOn ??= settings.foreignKeys;
    else if (this.wereOn !== undefined && !connection.inTransaction) {
      if (this.willRestore) settings.foreignKeys = true;
      [this.wereOn, this.isInterrupted] = [undefined, false];
    }

    if (opensDump && !connection.inTransaction) {
      const wereOn = settings.foreignKeys;
      this.dump = { wereOn, orphans: wereOn && opensDump === 'checked' ? this.orphans() : undefined };
      query(connection, 'pragma foreign_keys = off');
      connection.setDefensive?.(false);
    }
    const wording = form === 'commit' && this.dump?.orphans && newOrphan(this.orphans(), this.dump.orphans);
    if (wording) throw new Refusal(wording);
  }

  after(hasRun: boolean, { setsForeignKeys }: Context): void {
    const { connection, dump } = this;
    if (setsForeignKeys) this.isInterrupted = !hasRun;
    if (!dump || connection.inTransaction) return;
    this.dump = undefined;
    // A dump writes its virtual tables into the schema behind SQLite's back.
    query(connection, 'pragma writable_schema = reset');
    connection.setDefensive?.(true);
    query(connection, `pragma foreign_keys = ${dump.wereOn}`);
    this.contents.forget();
  }

  private orphans(): Orphans[] {
    const { schema } = this.contents.read();
    return orphansIn(this.connection, schema, schema.tables);
  }
}
