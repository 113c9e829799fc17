import type { Attempt } from './attempt.js';
import { query } from './connection.js';
import { Refusal } from './dialect.js';
import { newOrphan, type Orphans, orphansIn } from './orphans.js';
import type { Place } from './script.js';
import type { Settings } from './settings.js';

/** Turns foreign keys off while a dump loads, and sees that neither a dump nor a failed script leaves them off. */
export class ForeignKeyGuard {
  /** The dump that is loading. If it must leave no new orphans, `orphans` are those from before it. */
  private dump: { wereOn: boolean; orphans: Orphans[] | undefined } | undefined;
  /** Whether foreign keys were on when the running script first set them. */
  private wereOn: boolean | undefined;
  private isInterrupted = false;

  constructor(private readonly settings: Settings) {}

  /** A script that turned foreign keys off has failed, and they will be on again before the next one runs. */
  get willRestore(): boolean {
    return this.isInterrupted && this.wereOn === true && !this.settings.foreignKeys;
  }

  before({ connection, schemas, statement }: Attempt, { opensDump, setsForeignKeys }: Place): void {
    const { settings } = this;
    const orphans = () => orphansIn(connection, schemas.read().schema);
    if (setsForeignKeys) this.wereOn ??= settings.foreignKeys;
    else if (this.wereOn !== undefined && !connection.inTransaction) {
      if (this.willRestore) {
        query(connection, 'pragma foreign_keys = on');
        settings.note('foreign_keys');
      }
      [this.wereOn, this.isInterrupted] = [undefined, false];
    }

    if (opensDump && !connection.inTransaction) {
      const wereOn = settings.foreignKeys;
      this.dump = { wereOn, orphans: wereOn && opensDump === 'checked' ? orphans() : undefined };
      query(connection, 'pragma foreign_keys = off');
      connection.setDefensive?.(false);
    }
    const wording = statement.form === 'commit' && this.dump?.orphans && newOrphan(orphans(), this.dump.orphans);
    if (wording) throw new Refusal(wording);
  }

  after({ connection, schemas }: Attempt, hasRun: boolean, { setsForeignKeys }: Place): void {
    const { dump } = this;
    if (setsForeignKeys) this.isInterrupted = !hasRun;
    if (!dump || connection.inTransaction) return;
    this.dump = undefined;
    // A dump writes its virtual tables straight into `sqlite_schema`, so SQLite must read that again.
    query(connection, 'pragma writable_schema = reset');
    connection.setDefensive?.(true);
    query(connection, `pragma foreign_keys = ${dump.wereOn}`);
    schemas.forget();
  }
}
