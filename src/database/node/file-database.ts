import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Schema } from '../../sql/schema.js';
import { catalogue, say } from '../../sql/to-sql/refusal.js';
import { codeOf, listed, type Wording } from '../../toolkit.js';
import type { Database, Failure, Outcome, RunOptions, Status } from '../database.js';
import { failureOf } from '../failure.js';
import { ChildHolder, ProcessEnded } from './child-holder.js';
import type { Cell } from './loader.js';
import { type Holder, IDLE, NO_DRIVER } from './protocol.js';

export interface OpenOptions {
  /** Opened, or else created. Default: a temporary file, which is removed when the database or the program ends. */
  file?: string | undefined;
  /** SQL to fill a temporary database with, such as `SAMPLE`. It is never run on `file`. */
  script?: string | undefined;
  /** With `false` the connection is in this process, which is quicker, but then no signal stops a statement. */
  interruptible?: boolean | undefined;
}

/** @internal */
export interface Load {
  /** The statement that makes the table. */
  create: string;
  table: string;
  width: number;
  /** Each holds whole rows, one after another. */
  batches: AsyncIterable<Cell[]>;
}

/** A database that cannot be opened or saved. Its message is for the user. */
export class DatabaseError extends Error {
  readonly code: string;

  constructor(readonly wording: Wording) {
    super(catalogue.phrase(wording));
    this.code = codeOf({ message: wording });
  }
}

const IN_MEMORY = ':memory:';

export async function openDatabase({ file, script, interruptible = true }: OpenOptions = {}): Promise<FileDatabase> {
  // What is to outlast a killed process must be in a file.
  const folder = file === undefined && interruptible ? mkdtempSync(join(tmpdir(), 'clausewise-')) : undefined;
  const path = file !== undefined ? resolve(file) : folder ? join(folder, 'temporary.db') : IN_MEMORY;
  const database = new FileDatabase(path, folder, interruptible);
  try {
    await database.start(file === undefined ? script : undefined);
    return database;
  } catch (error) {
    await database.close();
    const { code, message: reason } = error as NodeJS.ErrnoException;
    if (code === NO_DRIVER) throw new DatabaseError(say('message.database.no_driver'));
    const name = file ?? database.file;
    if (code === 'SQLITE_NOTADB') throw new DatabaseError(say('message.database.file.not_a_database', { file: name }));
    throw new DatabaseError(say('message.database.file.unopened', { file: name, reason }));
  }
}

/** A SQLite database in Node. Its child process, if it has one, never outlives this one. */
export class FileDatabase implements Database {
  private holder: Holder | undefined;
  private known: Schema = { tables: [] };
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  /** @internal */
  constructor(
    readonly file: string,
    private readonly temporaryFolder: string | undefined,
    private readonly isInterruptible: boolean,
  ) {}

  get status(): Status {
    return this.holder?.status ?? IDLE;
  }

  /** @internal */
  async start(script?: string): Promise<Holder> {
    const started = this.isInterruptible
      ? new ChildHolder(this.temporaryFolder)
      : new (await import('./local-holder.js')).LocalHolder();
    try {
      await started.call('open', this.file, this.temporaryFolder !== undefined, script);
    } catch (error) {
      await started.end();
      throw error;
    }
    this.holder = started;
    return started;
  }

  async run(
    text: string,
    { signal, ...options }: RunOptions & { signal?: AbortSignal | undefined } = {},
  ): Promise<Outcome> {
    try {
      return await this.use((running) => running.call('run', text, options), signal);
    } catch (error) {
      if (error instanceof DatabaseError) return failureOf(error.wording, { from: 0, to: text.length });
      throw error;
    }
  }

  /** @internal Makes a table and fills it, all or nothing. What `batches` throws is thrown on. */
  async load(
    { create, table, width, batches }: Load,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Failure | undefined> {
    const fill = async (running: Holder) => {
      let inserting: Promise<void> = Promise.resolve();
      try {
        const created = await running.call('beginLoad', create, table, width);
        if (!created.ok) return created;
        // The next batch is made while the last is inserted.
        for await (const cells of batches) {
          await inserting;
          inserting = running.call('load', cells);
          inserting.catch(() => undefined);
        }
        await inserting;
        await running.call('endLoad', true);
        return undefined;
      } finally {
        await inserting.catch(() => undefined);
        await running.call('endLoad', false);
      }
    };
    return this.use(fill, signal).catch((error) => {
      const isRefused = String(error.code).startsWith('SQLITE_');
      if (!isRefused && !(error instanceof DatabaseError)) throw error;
      const wording = isRefused ? say('message.database.refused', { reason: error.message }) : error.wording;
      return failureOf(wording, { from: 0, to: 0 });
    });
  }

  /** A lost process is left for the next statement to report. */
  async schema(): Promise<Schema> {
    const schema = await this.inTurn(async () => this.holder?.call('schema')).catch(() => undefined);
    this.known = schema ?? this.known;
    return this.known;
  }

  /** Writes a copy, all or nothing. Unless `overwrite` is set, a file that exists is refused. */
  async save(
    file: string,
    { overwrite = false, signal }: { overwrite?: boolean; signal?: AbortSignal } = {},
  ): Promise<void> {
    const existing = existsSync(file);
    const target = existing ? realpathSync(file) : resolve(file);
    if (existing && !statSync(target).isFile())
      throw new DatabaseError(say('message.database.file.not_a_file', { file }));
    if (!existsSync(dirname(target))) throw new DatabaseError(say('message.database.file.no_folder', { file }));
    if (this.status.inTransaction) throw new DatabaseError(say('message.database.file.in_transaction'));
    if (existing && this.file !== IN_MEMORY && target === realpathSync(this.file))
      throw new DatabaseError(say('message.database.file.same', { file }));
    if (existing && !overwrite) throw new DatabaseError(say('message.database.file_exists', { file }));

    const partial = join(dirname(target), `.${randomUUID()}.partial`);
    try {
      // A file that is replaced keeps its permissions.
      writeFileSync(partial, '', { flag: 'wx', mode: existing ? statSync(target).mode : 0o666 });
      await this.use((running) => running.call('copyTo', partial), signal);
      if (!overwrite) writeFileSync(target, '', { flag: 'wx' });
      // The journal of the old file would be played back into the new one.
      for (const suffix of ['-journal', '-wal', '-shm']) rmSync(target + suffix, { force: true });
      renameSync(partial, target);
    } catch (error) {
      for (const suffix of ['', '-journal']) rmSync(partial + suffix, { force: true });
      if (error instanceof DatabaseError) throw error;
      throw new DatabaseError(say('message.database.file.unsaved', { file, reason: (error as Error).message }));
    }
  }

  /** Waits for what is running, and rolls back an open transaction. */
  close(): Promise<void> {
    return this.inTurn(async () => {
      this.isClosed = true;
      await this.holder?.call('close').catch(() => undefined);
      await this.holder?.end();
      this.holder = undefined;
      if (this.temporaryFolder) rmSync(this.temporaryFolder, { recursive: true, force: true });
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** An abort kills the process. The next one finds the file as it was at the last commit. */
  private use<T>(work: (running: Holder) => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    return this.inTurn(async () => {
      if (this.isClosed) throw new RangeError('The database is closed.');
      const running = this.holder ?? (await this.restart());
      if (signal?.aborted) throw new DatabaseError(say('message.database.stopped'));
      const kill = () => void running.end();
      if (this.isInterruptible) signal?.addEventListener('abort', kill);
      try {
        return await work(running);
      } catch (error) {
        if (!(error instanceof ProcessEnded)) throw error;
        this.holder = undefined;
        await this.restart().catch(() => undefined);
        throw new DatabaseError(ending(signal?.aborted ? 'stopped' : 'crashed', running.status));
      } finally {
        signal?.removeEventListener('abort', kill);
      }
    });
  }

  private restart(): Promise<Holder> {
    return this.start().catch(({ message: reason }: Error) => {
      throw new DatabaseError(say('message.database.file.unopened', { file: this.file, reason }));
    });
  }
}

function ending(how: 'stopped' | 'crashed', { inTransaction, temporary, attached }: Status): Wording {
  const lost = [
    ...(inTransaction ? [say('phrase.lost.transaction')] : []),
    ...temporary.map((name) => say('phrase.lost.temporary', { name })),
    ...attached.map((name) => say('phrase.lost.attachment', { name })),
  ];
  return lost.length > 0
    ? say(`message.database.${how}.with_losses`, { lost: listed(lost, 'and') })
    : say(`message.database.${how}`);
}
