import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { catalogue, say } from '../../sql/dialects/sqlite/to-sql/refusal.js';
import type { Schema } from '../../sql/schema.js';
import { listed, type Wording } from '../../toolkit.js';
import type { Database, Failure, Outcome, RunOptions, Status } from '../database.js';
import { fileError } from '../errors.js';
import { failureOf } from '../failure.js';
import type { SessionState } from '../session.js';
import { ChildHolder, ProcessEnded } from './child-holder.js';
import { DatabaseError } from './database-error.js';
import type { Cell } from './loader.js';
import { type Holder, IDLE, NO_DRIVER } from './protocol.js';

export interface OpenOptions {
  /** Opened, or else created. Default: a temporary file, which is removed when the database or the program ends. */
  file?: string | undefined;
  /** SQL to fill a temporary database with, such as `SAMPLE`. It is never run on `file`. */
  script?: string | undefined;
  /** With `false` the connection is in this process, which is quicker, but then no signal stops a statement. */
  interruptible?: boolean | undefined;
  /** Keep what `undo` needs, at the cost of two copies of the database for each change. Default: if `interruptible`. */
  undo?: boolean | undefined;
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

const IN_MEMORY = ':memory:';
const COMMAND = /^\s*(undo|redo)\s*(;\s*)?$/i;

export async function openDatabase(options: OpenOptions = {}): Promise<FileDatabase> {
  const { file, script, interruptible = true, undo = interruptible } = options;
  // What is to outlast a killed process, or to be written over by an undo, must be in a file.
  const folder = file === undefined && (interruptible || undo) ? mkdtempSync(join(tmpdir(), 'clausewise-')) : undefined;
  const path = file !== undefined ? resolve(file) : folder ? join(folder, 'temporary.db') : IN_MEMORY;
  const database = new FileDatabase(path, folder, interruptible, undo);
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
  /** What the last connection left for the next. */
  private state: SessionState | undefined;

  /** @internal */
  constructor(
    readonly file: string,
    private readonly temporaryFolder: string | undefined,
    private readonly isInterruptible: boolean,
    private readonly hasUndo: boolean,
  ) {
    if (!isInterruptible && temporaryFolder) process.once('exit', this.removeFolder);
  }

  get status(): Status {
    return this.holder?.status ?? IDLE;
  }

  /** @internal */
  async start(script?: string): Promise<Holder> {
    const started = this.isInterruptible
      ? new ChildHolder(this.temporaryFolder)
      : new (await import('./local-holder.js')).LocalHolder();
    try {
      const { file, hasUndo: undo, state } = this;
      await started.call('open', { file, isTemporary: this.temporaryFolder !== undefined, undo, script, state });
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
    const command = COMMAND.exec(text)?.[1]?.toLowerCase();
    if (command) return command === 'undo' ? this.undo() : this.redo();
    return this.outcomeOf((running) => running.call('run', text, options), text.length, signal);
  }

  undo(): Promise<Outcome> {
    return this.outcomeOf((running) => running.call('undo'));
  }

  redo(): Promise<Outcome> {
    return this.outcomeOf((running) => running.call('redo'));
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
    const wasInTransaction = this.status.inTransaction;
    return this.use(fill, signal).catch((error) => {
      if (error instanceof DatabaseError) return failureOf(error.wording, { from: 0, to: 0 });
      if (!String(error.code).startsWith('SQLITE_')) throw error;
      const failure = failureOf(fileError(error.message), { from: 0, to: 0 });
      if (!wasInTransaction || this.status.inTransaction) return failure;
      return { ...failure, message: catalogue.phrase(say('phrase.rolled_back', { message: failure.message })) };
    });
  }

  /** A lost process is left for the next statement to report. */
  async schema(): Promise<Schema> {
    const schema = await this.inTurn(async () => this.holder?.call('schema')).catch(() => undefined);
    this.known = schema ?? this.known;
    return this.known;
  }

  /**
   * Writes a copy, all or nothing: a script if the name ends in `.sql`, and otherwise a database. Unless `overwrite` is
   * set, a file that exists is refused. One that another program has open always is.
   */
  async save(
    file: string,
    { overwrite = false, signal }: { overwrite?: boolean; signal?: AbortSignal } = {},
  ): Promise<void> {
    const { save } = await import('./save.js');
    const call: Holder['call'] = (name, ...given) => this.use((running) => running.call(name, ...given), signal);
    const own = this.file === IN_MEMORY ? undefined : this.file;
    await save({ file: own, inTransaction: this.status.inTransaction, call }, file, overwrite);
  }

  /** Waits for what is running, and rolls back an open transaction. */
  close(): Promise<void> {
    return this.inTurn(async () => {
      this.isClosed = true;
      await this.holder?.call('close').catch(() => undefined);
      await this.holder?.end();
      this.holder = undefined;
      this.removeFolder();
    });
  }

  private readonly removeFolder = (): void => {
    process.off('exit', this.removeFolder);
    if (this.temporaryFolder) rmSync(this.temporaryFolder, { recursive: true, force: true });
  };

  private async outcomeOf(
    work: (running: Holder) => Promise<Outcome>,
    length = 0,
    signal?: AbortSignal,
  ): Promise<Outcome> {
    try {
      return await this.use(work, signal);
    } catch (error) {
      if (error instanceof DatabaseError) return failureOf(error.wording, { from: 0, to: length });
      throw error;
    }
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
        [this.holder, this.state] = [undefined, running.state];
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
