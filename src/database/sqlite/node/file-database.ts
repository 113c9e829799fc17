import { existsSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Strings } from '../../../index.js';
import type { Wording } from '../../../toolkit.js';
import type {
  Abortable,
  Answer,
  Database,
  Failure,
  InsertsOutcome,
  Listing,
  Load,
  Outcome,
  PlainInsert,
  Planned,
  Prepared,
  QueryOptions,
  Rows,
  RunOptions,
  Status,
} from '../../database.js';
import { IDLE } from '../../database.js';
import { directionIn } from '../../forms.js';
import { connectionLost, DatabaseError, Messages, say } from '../../messages.js';
import { NO_DRIVER } from '../../node/sqlite-binding.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../node/temporary-folder.js';
import type { Schema } from '../dialect.js';
import { errorWording } from '../errors.js';
import { treatmentsOf } from '../script.js';
import type { SessionState } from '../session.js';
import { copyUntouched, writesWhenRead } from './copies.js';
import { type Client, LocalClient, ProcessEnded } from './service.js';
import { Viewer } from './viewer.js';

export interface OpenOptions {
  /** Opened, or else created. Default: a temporary file, which is removed when the database or the program ends. */
  file?: string | undefined;
  /** Leaves `file`, which must exist, as it is: `read-only` refuses changes, and `scratch` makes them in a temporary copy. */
  access?: 'read-only' | 'scratch' | undefined;
  /** SQL to fill a temporary database with, such as `SAMPLE`. It is never run on `file`. */
  script?: string | undefined;
  /** With `false` the connection is in this process, which is quicker, but then no signal stops a statement. */
  interruptible?: boolean | undefined;
  /** Keep what `undo` needs, at the cost of two copies of the database for each change. Default: if `interruptible`. */
  undo?: boolean | undefined;
  /** Text to use in place of the built-in text, key by key. */
  strings?: Strings | undefined;
}

const IN_MEMORY = ':memory:';

export async function openDatabase(options: OpenOptions = {}): Promise<FileDatabase> {
  const { file, access, script, interruptible = true } = options;
  const undo = access !== 'read-only' && (options.undo ?? interruptible);
  const messages = new Messages(options.strings);
  if (access && file === undefined) throw new TypeError('`access` needs `file`.');
  if (access && file !== undefined && !(existsSync(file) && statSync(file).isFile()))
    throw messages.error(say(`message.database.file.${existsSync(file) ? 'not_a_file' : 'missing'}`, { file }));
  let database: FileDatabase | undefined;
  try {
    // SQLite looks for a log beside the file that a link leads to.
    const original = access && file !== undefined ? { file: realpathSync(file), access } : undefined;
    const isCopied = original && (access === 'scratch' || writesWhenRead(original.file));
    // A database must be in a file to outlast a killed process, or for undo to write over it.
    const hasFolder = isCopied || (file === undefined && (interruptible || undo));
    const folder = hasFolder ? makeTemporaryFolder() : undefined;
    const path = folder ? join(folder, 'temporary.db') : file !== undefined ? resolve(file) : IN_MEMORY;
    database = new FileDatabase(path, folder, interruptible, undo, messages, original);
    if (isCopied) copyUntouched(original.file, path);
    await database.start(file === undefined ? script : undefined);
    return database;
  } catch (error) {
    await database?.close();
    const { code, message: reason } = error as NodeJS.ErrnoException;
    if (code === NO_DRIVER) throw messages.error(say('message.database.no_driver', { reason }));
    const name = file ?? database?.file ?? tmpdir();
    if (code === 'SQLITE_NOTADB') throw messages.error(say('message.database.file.not_a_database', { file: name }));
    throw messages.error(say('message.database.file.unopened', { file: name, reason }));
  }
}

/** A SQLite database in Node. Its child process, if it has one, never outlives this one. */
export class FileDatabase implements Database {
  /** @internal */
  readonly treatmentsOf: Database['treatmentsOf'] = (parts) => treatmentsOf(parts, this.hasUndo);
  private client: Client | undefined;
  private viewer: Viewer | undefined;
  private known: Schema = { tables: [] };
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  /** What the last connection left for the next. */
  private state: SessionState | undefined;

  /** @internal */
  constructor(
    readonly file: string,
    private readonly temporaryFolder: string | undefined,
    private readonly isInterruptible: boolean,
    private readonly hasUndo: boolean,
    private readonly messages: Messages,
    /** The file that was opened, if it is to stay as it is. */
    private readonly original?: { file: string; access: OpenOptions['access'] },
  ) {
    if (!isInterruptible && temporaryFolder) process.once('exit', this.removeFolder);
  }

  get status(): Status {
    return this.client?.status ?? IDLE;
  }

  private get isReadOnly(): boolean {
    return this.original?.access === 'read-only';
  }

  /** @internal */
  async start(script?: string): Promise<Client> {
    // A script that is piped in starts sooner without Node's modules for processes.
    const child = this.isInterruptible && (await import('./child-client.js'));
    const started = child ? new child.ChildClient(this.temporaryFolder) : new LocalClient();
    try {
      const { file, hasUndo: undo, isReadOnly, state, messages } = this;
      const isTemporary = this.temporaryFolder !== undefined;
      await started.call('open', { file, isTemporary, isReadOnly, undo, script, state, strings: messages.strings });
    } catch (error) {
      await started.end();
      throw error;
    }
    this.client = started;
    return started;
  }

  async run(text: string, { signal, ...options }: RunOptions & Abortable = {}): Promise<Outcome> {
    // An undo is never stopped, or the history might not match the file.
    const abort = directionIn(text) ? undefined : signal;
    // Nobody is asked to agree to what will be refused.
    if (this.isReadOnly) options.asks = false;
    return this.use((client) => client.call('run', text, options), abort, text.length).then(
      (outcome) => (outcome.ok ? outcome : this.withReason(outcome)),
      (error) => {
        if (error instanceof DatabaseError) return error.failure;
        throw error;
      },
    );
  }

  /** A refusal to write says so if it is only for the way that the database was opened. */
  private withReason(failure: Failure): Failure {
    const { isReadOnly, messages } = this;
    if (!isReadOnly) return failure;
    if (failure.code === 'database.undo') return messages.failure(say('message.database.undo.read_only'), failure);
    if (failure.code !== 'database.read_only') return failure;
    return messages.failure(say('message.database.read_only.opened'), failure);
  }

  /** @internal */
  async *rest({ signal }: Abortable = {}): AsyncGenerator<Rows> {
    for await (const batch of this.batches((client) => client.call('readRest'), signal)) {
      if ('ok' in batch) throw new DatabaseError(batch);
      yield batch;
      if (!batch.isCut) return;
    }
  }

  /** @internal */
  async *list(listing: Listing, { signal }: Abortable = {}): AsyncGenerator<string[]> {
    const read = (client: Client, isFirst: boolean) => client.call('list', isFirst ? listing : undefined);
    for await (const batch of this.batches(read, signal)) {
      if (batch.length === 0) return;
      yield batch;
    }
  }

  /** @internal Lets go of what `rest` would have given. */
  async dropRest(): Promise<void> {
    await this.inTurn(async () => this.client?.call('endReading')).catch(() => undefined);
  }

  /** Reads for as long as the caller goes on. Between two batches an abort loses nothing, since no process is killed. */
  private async *batches<T>(read: (client: Client, isFirst: boolean) => Promise<T>, signal: AbortSignal | undefined) {
    try {
      for (let isFirst = true; ; isFirst = false) yield await this.use((client) => read(client, isFirst), signal);
    } catch (error) {
      const isFromSqlite = String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_');
      throw isFromSqlite ? this.messages.error(errorWording(error)) : error;
    } finally {
      await this.dropRest();
    }
  }

  query(sql: string, { rows, size, ...budget }: QueryOptions): Promise<Answer | Failure> {
    return this.inView((client) => client.call('query', sql, { rows, size }), budget);
  }

  /** @internal */
  prepare(text: string, mode: string): Promise<Prepared | Failure> {
    return this.inView((client) => client.call('prepare', text, mode));
  }

  /** @internal */
  plan(text: string, mode: string): Promise<Planned | Failure> {
    return this.inView((client) => client.call('plan', text, mode));
  }

  /** @internal As `Session.runInserts`. Only a connection in this process, which cannot be lost, runs any. */
  async runInserts(inserts: readonly PlainInsert[], options: RunOptions): Promise<InsertsOutcome> {
    if (this.isInterruptible) return { notes: [] };
    return this.use((client) => client.call('runInserts', inserts, options), undefined);
  }

  undo(): Promise<Outcome> {
    return this.run('undo');
  }

  redo(): Promise<Outcome> {
    return this.run('redo');
  }

  /** @internal */
  async load({ batches, ...table }: Load, { signal }: Abortable = {}): Promise<Failure | undefined> {
    const fill = async (client: Client) => {
      let inserting: Promise<void> = Promise.resolve();
      try {
        const created = await client.call('beginLoad', table);
        if (!created.ok) return created;
        // The next batch is made while the last is inserted.
        for await (const cells of batches) {
          await inserting;
          inserting = client.call('load', cells);
          inserting.catch(() => undefined);
        }
        await inserting;
        await client.call('endLoad', true);
        return undefined;
      } finally {
        await inserting.catch(() => undefined);
        await client.call('endLoad', false);
      }
    };
    const wasInTransaction = this.status.inTransaction;
    if (this.isReadOnly) return this.messages.failure(say('message.database.read_only.opened'));
    return this.use(fill, signal).catch((error) => {
      if (error instanceof DatabaseError) return error.failure;
      if (!String(error.code).startsWith('SQLITE_')) throw error;
      const failure = this.messages.failure(errorWording(error));
      const isRolledBack = wasInTransaction && !this.status.inTransaction;
      return isRolledBack ? this.messages.withConsequence(failure, 'rolled_back') : failure;
    });
  }

  /** If the process has been lost, this gives the last schema, and the loss is left for the next statement to report. */
  async schema(): Promise<Schema> {
    const schema = await this.inTurn(async () => this.client?.call('changedSchema')).catch(() => undefined);
    this.known = schema ?? this.known;
    return this.known;
  }

  /**
   * Writes a copy, all or nothing: a script if the name ends in `.sql`, and otherwise a database. Unless `overwrite` is
   * set, a file that exists is refused. One that another program has open always is.
   */
  async save(file: string, { overwrite = false, signal }: { overwrite?: boolean } & Abortable = {}): Promise<void> {
    const { save } = await import('./save.js');
    const call: Client['call'] = (method, ...args) => this.use((client) => client.call(method, ...args), signal);
    const dump = () => this.list({ part: 'dump' }, { signal });
    await save({ ...this.source, inTransaction: this.status.inTransaction, call, dump }, file, overwrite);
  }

  /** @internal */
  async saveText(file: string, pieces: AsyncIterable<string>, { overwrite = false } = {}): Promise<void> {
    await (await import('./save.js')).saveText(this.source, file, pieces, overwrite);
  }

  private get source() {
    const { file, original, messages } = this;
    return { file: file === IN_MEMORY ? undefined : file, original: original?.file, messages };
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      this.isClosed = true;
      await this.viewer?.end();
      await this.client?.call('close').catch(() => undefined);
      await this.client?.end();
      this.client = undefined;
      this.removeFolder();
    });
  }

  private readonly removeFolder = (): void => {
    process.off('exit', this.removeFolder);
    // As the program exits, a connection in this process is still open, and Windows would not delete its file.
    this.client?.end().catch(() => undefined);
    if (this.temporaryFolder) removeTemporaryFolder(this.temporaryFolder);
  };

  private inView<T>(work: (client: Client) => Promise<T>, budget: Partial<QueryOptions> = {}): Promise<T | Failure> {
    return this.inTurn(async () => {
      if (this.isClosed) throw new RangeError('The database is closed.');
      this.viewer ??= new Viewer(this.messages);
      return this.viewer.use(this.client ?? (await this.start()), work, budget);
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /**
   * Does `work` in its turn. An abort kills the process, and the next one finds the file as it was at the last commit.
   * `length` is that of the statement, which a failure covers.
   */
  private use<T>(work: (client: Client) => Promise<T>, signal: AbortSignal | undefined, length = 0): Promise<T> {
    const errorOf = (wording: Wording) => this.messages.error(wording, { from: 0, to: length });
    const unopened = ({ message: reason }: Error) => {
      throw errorOf(say('message.database.file.unopened', { file: this.file, reason }));
    };
    return this.inTurn(async () => {
      if (this.isClosed) throw new RangeError('The database is closed.');
      if (this.viewer) await this.viewer.release();
      const client = this.client ?? (await this.start().catch(unopened));
      if (signal?.aborted) throw errorOf(say('message.database.stopped'));
      const kill = () => void client.end();
      if (this.isInterruptible) signal?.addEventListener('abort', kill);
      try {
        return await work(client);
      } catch (error) {
        if (!(error instanceof ProcessEnded)) throw error;
        [this.client, this.state] = [undefined, client.state];
        await this.start().catch(() => undefined);
        throw errorOf(connectionLost(signal?.aborted ? 'stopped' : 'crashed', client.status));
      } finally {
        signal?.removeEventListener('abort', kill);
      }
    });
  }
}
