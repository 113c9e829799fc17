import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import { say } from '../../sql/dialects/sqlite/to-sql/refusal.js';
import { sql } from '../../sql/index.js';
import type { Schema } from '../../sql/schema.js';
import type { Connection } from '../connection.js';
import type { Outcome, RunOptions, Status } from '../database.js';
import { mayBeDump, treatmentsOf } from '../script.js';
import { Session, type SessionState } from '../session.js';
import { connectionTo } from './better-sqlite.js';
import { replaceDatabase, writeCopy, writeScript } from './copies.js';
import { PATIENCE } from './images.js';
import { type Cell, Loader } from './loader.js';
import { type Answer, type Call, type Holder, IDLE, NO_DRIVER, type Opening, type Service } from './protocol.js';

function loadDriver(): typeof BetterSqlite {
  try {
    const Driver: typeof BetterSqlite = createRequire(import.meta.url)('better-sqlite3');
    // The native part is loaded with the first connection.
    new Driver(':memory:').close();
    return Driver;
  } catch (error) {
    throw Object.assign(error as Error, { code: NO_DRIVER });
  }
}

/** Holds a connection in the process that it is made in. */
export class LocalHolder implements Holder, Service {
  private database!: BetterSqlite.Database;
  private connection!: Connection;
  private session: Session | undefined;
  private sentSchema: Schema | undefined;
  private loading: { loader: Loader; finish(wrote: boolean): void } | undefined;

  get status(): Status {
    return (this.database?.open && this.session?.status()) || IDLE;
  }

  get state(): SessionState | undefined {
    return this.session?.state;
  }

  async call<Name extends keyof Service>(name: Name, ...given: Call<Name>['given']): Promise<Answer<Name>> {
    return Reflect.apply(this[name], this, given);
  }

  async end(): Promise<void> {
    this.database?.close();
  }

  open({ file, isTemporary, undo, script, state }: Opening): void {
    const database = new (loadDriver())(file, { timeout: PATIENCE });
    this.database = database;
    // Commits outlast a killed process without waiting for the disk, and a temporary file need not outlast a power cut.
    if (isTemporary) database.pragma('synchronous = off');
    if (script) this.fill(script);
    this.connection = connectionTo(database, { undo });
    // A file that is no database opens without complaint, and fails when it is first read.
    database.exec('select count(*) from sqlite_schema');
    this.session = new Session(this.connection, state);
  }

  run(text: string, options: RunOptions): Outcome {
    return this.opened.run(text, options);
  }

  undo(): Promise<Outcome> {
    return this.opened.undo();
  }

  redo(): Promise<Outcome> {
    return this.opened.redo();
  }

  schema(): Schema | undefined {
    const previous = this.sentSchema;
    this.sentSchema = this.opened.schema();
    return this.sentSchema === previous ? undefined : this.sentSchema;
  }

  beginLoad(create: string, table: string, width: number): Outcome {
    const finish = this.opened.record(say('phrase.change.import', { table }));
    try {
      this.loading = { finish, loader: new Loader(this.database, table, width) };
    } finally {
      if (!this.loading) finish(false);
    }
    return this.opened.run(create);
  }

  load(cells: Cell[]): void {
    this.loading?.loader.add(cells);
  }

  endLoad(keep: boolean): void {
    const { loading } = this;
    loading?.loader.end(keep);
    this.loading = undefined;
    loading?.finish(keep);
  }

  copyTo(file: string): Promise<void> {
    return writeCopy(this.database, file);
  }

  dumpTo(file: string): void {
    writeScript(this.connection, file);
  }

  replaceDatabase(copy: string, file: string): Promise<boolean> {
    return replaceDatabase(loadDriver(), copy, file);
  }

  close(): void {
    this.database.close();
  }

  private get opened(): Session {
    if (!this.session) throw new RangeError('The database is not open.');
    return this.session;
  }

  private fill(script: string): void {
    if (!mayBeDump(script)) return void this.database.exec(script);
    const session = new Session(connectionTo(this.database));
    const parts = sql
      .open(script)
      .statements()
      .map(({ from, to, form, complete }) => ({ text: script.slice(from, to), form: complete ? form : undefined }));
    const treatments = treatmentsOf(parts);
    for (const part of parts) {
      const { text, isSkipped, ...options } = { ...part, ...treatments.get(part) };
      const outcome = isSkipped ? undefined : session.run(text, options);
      if (outcome?.ok === false) throw new Error(outcome.message);
    }
  }
}
