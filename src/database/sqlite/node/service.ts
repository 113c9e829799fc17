import type BetterSqlite from 'better-sqlite3';
import {
  type Cell,
  type Failure,
  IDLE,
  type InsertsOutcome,
  type Listing,
  type Load,
  type Outcome,
  type PlainInsert,
  type Rows,
  type RunOptions,
  type Status,
} from '../../database.js';
import { directionIn } from '../../forms.js';
import { say } from '../../messages.js';
import { loadDriver } from '../../node/sqlite-binding.js';
import { answer, type Call, caller } from '../../rpc.js';
import { type Connection, openSavepoint } from '../connection.js';
import { type Schema, sql } from '../dialect.js';
import { mayBeDump, treatmentsOf } from '../script.js';
import { Session, type SessionOptions, type SessionState } from '../session.js';
import { connectionTo, loaderFor } from './better-sqlite.js';
import { replaceDatabase, writeCopy } from './copies.js';
import { listingOf } from './dump.js';
import { LOCK_TIMEOUT } from './images.js';
import { openView, type View, viewOf } from './view.js';

/** About the most characters in one batch of a listing. */
const LISTED_AT_ONCE = 65_536;

interface Opening extends SessionOptions {
  file: string;
  isTemporary: boolean;
  isReadOnly: boolean;
  undo: boolean;
  script?: string | undefined;
}

/** Holds the connection of a `FileDatabase`, in its own process or in a child. `open` must be called first. */
export class FileService {
  session!: Session;
  private database!: BetterSqlite.Database;
  private connection!: Connection;
  private sentSchema: Schema | undefined;
  private listing: Generator<string> | undefined;
  private loading: { insert(cells: Cell[]): void; end(keep: boolean): void } | undefined;

  get status(): Status {
    return (this.database?.open && this.session?.status()) || IDLE;
  }

  open({ file, isTemporary, isReadOnly, undo, script, strings, state }: Opening): void {
    const Driver = loadDriver(strings);
    // A copy may have come with a journal, which only a connection that can write plays back.
    if (isReadOnly && isTemporary) new Driver(file).exec('pragma journal_mode = delete').close();
    const database = new Driver(file, { timeout: LOCK_TIMEOUT, readonly: isReadOnly });
    this.database = database;
    // Commits outlast a killed process without waiting for the disk, and a temporary file need not outlast a power cut.
    if (isTemporary) database.pragma('synchronous = off');
    if (script && mayBeDump(script)) loadDump(new Session(connectionTo(database), { strings }), script);
    else if (script) database.exec(script);
    this.connection = connectionTo(database, { undo });
    // A file that is no database opens without complaint, and fails when it is first read.
    database.exec('select count(*) from sqlite_schema');
    this.session = new Session(this.connection, { strings, state });
  }

  run(text: string, options: RunOptions): Outcome | Promise<Outcome> {
    const direction = directionIn(text);
    return direction ? this.session[direction]() : this.session.run(text, options);
  }

  /** Opens, in place of `open`, on what another connection sees. */
  openView(view: View, strings: SessionOptions['strings']): void {
    this.database = openView(loadDriver(strings), view);
    this.session = new Session(connectionTo(this.database), { strings });
  }

  view(folder: string): View {
    return viewOf(this.database, this.session.state.settings, folder);
  }

  query(sql: string, limit: Pick<RunOptions, 'rows' | 'size'>) {
    return this.session.query(sql, limit);
  }

  prepare(text: string, mode: string) {
    return this.session.prepare(text, mode);
  }

  plan(text: string, mode: string) {
    return this.session.plan(text, mode);
  }

  runInserts(inserts: readonly PlainInsert[], options: RunOptions): InsertsOutcome {
    return this.session.runInserts(inserts, options);
  }

  readRest(): Rows | Failure {
    return this.session.readRest();
  }

  /** Gives the first batch of a listing, or with none the next. An empty batch is the end. */
  list(listing?: Listing): string[] {
    if (listing) {
      this.endReading();
      this.listing = listingOf(this.connection, listing);
    }
    const batch: string[] = [];
    for (let size = 0; size < LISTED_AT_ONCE; ) {
      const next = this.listing?.next();
      if (!next || next.done) break;
      batch.push(next.value);
      size += next.value.length;
    }
    return batch;
  }

  /** Lets go of a result or a listing that has not been read to its end. */
  endReading(): void {
    this.session.dropRest();
    this.listing?.return(undefined);
    this.listing = undefined;
  }

  /** Gives nothing if the schema is the same as last time. */
  changedSchema(): Schema | undefined {
    const previous = this.sentSchema;
    this.sentSchema = this.session.schema();
    return this.sentSchema === previous ? undefined : this.sentSchema;
  }

  /** Makes the table. Until `endLoad`, that and all the rows can be rolled back. */
  beginLoad({ create, table, width }: Omit<Load, 'batches'>): Outcome {
    const insert = loaderFor(this.database, table, width);
    const endGroup = this.session.beginGroup(say('phrase.change.import', { table }));
    // If the savepoint cannot be opened, `endLoad` must still end the group.
    this.loading = { insert, end: endGroup };
    const endSavepoint = openSavepoint(this.connection);
    this.loading.end = (keep) => {
      endSavepoint(keep);
      endGroup(keep);
    };
    return this.session.run(create, { form: 'create_table' });
  }

  load(cells: Cell[]): void {
    this.loading?.insert(cells);
  }

  endLoad(keep: boolean): void {
    this.loading?.end(keep);
    this.loading = undefined;
  }

  copyTo(file: string): Promise<void> {
    return writeCopy(this.database, file);
  }

  replaceDatabase(copy: string, file: string): Promise<boolean> {
    return replaceDatabase(loadDriver(), copy, file);
  }

  close(): void {
    if (this.session) this.endReading();
    this.database?.close();
  }
}

/** The way to a `FileService`, in this process or another. It takes one call at a time. */
export interface Client {
  readonly status: Status;
  /** What a new service needs if this one is lost, as of the last call that was answered. */
  readonly state?: SessionState | undefined;
  readonly call: Call<FileService>;
  /** Once this resolves, the file is no longer locked. */
  end(): Promise<void>;
}

/** The process of a service ended before it answered. */
export class ProcessEnded extends Error {}

/** A service in this process, where nothing can stop a statement. */
export class LocalClient extends FileService implements Client {
  readonly call = caller<FileService>((request) => answer(this, request));

  async end(): Promise<void> {
    this.close();
  }
}

function loadDump(session: Session, script: string): void {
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
