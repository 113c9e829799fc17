import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import type { Schema } from '../../sql/schema.js';
import type { Outcome, RunOptions, Status } from '../database.js';
import { Session } from '../session.js';
import { connectionTo } from './better-sqlite.js';
import { type Cell, Loader } from './loader.js';
import { type Call, type Holder, IDLE, NO_DRIVER, type Service } from './protocol.js';

/** How long to wait for another program's lock, in milliseconds. */
const PATIENCE = 1500;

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
  status: Status = IDLE;
  private database!: BetterSqlite.Database;
  private session!: Session;
  private sentSchema: Schema | undefined;
  private loader: Loader | undefined;

  async call<Name extends keyof Service>(
    name: Name,
    ...given: Call<Name>['given']
  ): Promise<ReturnType<Service[Name]>> {
    return Reflect.apply(this[name], this, given);
  }

  async end(): Promise<void> {
    this.database?.close();
  }

  open(file: string, isTemporary: boolean, script?: string): void {
    const database = new (loadDriver())(file, { timeout: PATIENCE });
    this.database = database;
    // Commits outlast a killed process without waiting for the disk, and a temporary file need not outlast a power cut.
    if (isTemporary) database.pragma('synchronous = off');
    if (script) database.exec(script);
    this.session = new Session(connectionTo(database));
    // A file that is no database opens without complaint, and fails when it is first read.
    database.exec('select count(*) from sqlite_schema');
  }

  run(text: string, options: RunOptions): Outcome {
    const outcome = this.session.run(text, options);
    this.status = this.session.status();
    return outcome;
  }

  schema(): Schema | undefined {
    const previous = this.sentSchema;
    this.sentSchema = this.session.schema();
    return this.sentSchema === previous ? undefined : this.sentSchema;
  }

  beginLoad(create: string, table: string, width: number): Outcome {
    this.loader = new Loader(this.database, table, width);
    return this.session.run(create);
  }

  load(cells: Cell[]): void {
    this.loader?.add(cells);
  }

  endLoad(keep: boolean): void {
    this.loader?.end(keep);
    this.loader = undefined;
  }

  copyTo(file: string): void {
    this.database.prepare('vacuum into ?').run(file);
  }

  close(): void {
    this.database.close();
  }
}
