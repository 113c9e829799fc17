import type { Schema } from '../../sql/index.js';
import { listed, type Range, type Wording } from '../../toolkit.js';
import {
  type Abortable,
  type Answer,
  type Database,
  type Failure,
  IDLE,
  type Load,
  type Outcome,
  type Planned,
  type Prepared,
  type QueryOptions,
  type Rows,
  type RunOptions,
  type Status,
  type Success,
} from '../database.js';
import { DatabaseError, lossesOf } from '../messages.js';
import { Client, ServerError } from './client.js';
import { type Connection, ConnectionEnded, NoConnection } from './connection.js';
import { type Described, type Description, describe } from './describe.js';
import { plan, prepare, query } from './inspect.js';
import { load } from './load.js';
import { question } from './losses.js';
import { say } from './messages.js';
import { masked } from './secrets.js';
import { Session, type SessionOptions } from './session.js';
import { Statement } from './statement.js';

/** What a database needs of the system that it runs on. */
interface Environment {
  /** There is none for PGlite. */
  address: string | undefined;
  /** Throws `NoConnection` if the database cannot be reached. */
  connect(): Promise<Connection>;
  /** Removes what a temporary database has left. */
  release(): void;
  saveText(file: string, pieces: AsyncIterable<string>, overwrite: boolean): Promise<void>;
  /** Saves all that `fill` writes, or nothing if it throws. */
  saveBytes(
    file: string,
    fill: (write: (bytes: Uint8Array) => void) => Promise<void>,
    overwrite: boolean,
  ): Promise<void>;
}

/** If a statement has not stopped this long after it was cancelled, its connection is closed. */
const PATIENCE_MS = 5000;
/** After this long, the last schema will do. */
const SCHEMA_MS = 3000;
const NO_TABLES: Schema = { tables: [] };

interface Task extends Abortable {
  /** What a failure covers. */
  range?: Range;
  /** The user's statement, if that is what is being run. */
  statement?: Statement;
}

/** A PostgreSQL database, on a server or in PGlite. A lost connection is reported, and then the next call makes another. */
export class PostgresDatabase implements Database {
  private session: Session | undefined = undefined;
  private known: Schema | undefined = undefined;
  /** The reading of the schema that is under way. */
  private reading: Promise<unknown> | undefined = undefined;
  /** The session was closed since it would not stop. */
  private hasGivenUp = false;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  /** The loss of a connection that no statement has reported yet. */
  private unreported: { loss: Wording; isToldAside: boolean } | undefined = undefined;

  /** @internal */
  constructor(
    private readonly environment: Environment,
    private readonly options: SessionOptions,
  ) {}

  get status(): Status {
    return this.session?.status ?? IDLE;
  }

  /** @internal Where it is connected, and as whom. */
  get identity(): Session['identity'] | undefined {
    return this.session?.identity;
  }

  /** @internal */
  start(script?: string): Promise<void> {
    return this.use(async ({ client }) => (script === undefined ? undefined : client.run(script)));
  }

  run(text: string, options: RunOptions & Abortable = {}): Promise<Outcome> {
    return this.runStatement(new Statement(text, options.form), options);
  }

  /** @internal Runs a `copy … from stdin` on the bytes of a file. */
  copyFrom(sql: string, bytes: Uint8Array, options: Abortable): Promise<Outcome> {
    return this.runStatement(new Statement(sql, 'copy', { bytes }), options);
  }

  /** @internal Runs a `copy … to stdout` into a file, all or nothing. It throws a `DatabaseError`. */
  async copyTo(sql: string, file: string, { overwrite, signal }: Abortable & { overwrite: boolean }): Promise<Success> {
    let outcome: Outcome | undefined;
    await this.environment.saveBytes(
      file,
      async (write) => {
        outcome = await this.runStatement(new Statement(sql, 'copy', { write }), { signal });
        if (!outcome.ok) throw new DatabaseError(outcome);
      },
      overwrite,
    );
    return outcome as Success;
  }

  private runStatement(statement: Statement, { signal, ...options }: RunOptions & Abortable): Promise<Outcome> {
    const ask = options.asks ? question : undefined;
    const task = { signal, statement, range: { from: 0, to: statement.text.length } };
    return this.use((session) => session.run(statement, options, signal, ask), task).catch(asFailure);
  }

  query(sql: string, options: QueryOptions): Promise<Answer | Failure> {
    return this.aside((session) => query(session, new Statement(sql), options), options);
  }

  /** @internal */
  prepare(text: string): Promise<Prepared | Failure> {
    return this.aside((session) => prepare(session, new Statement(text)));
  }

  /** @internal */
  plan(text: string): Promise<Planned | Failure> {
    return this.use((session) => plan(session, new Statement(text))).catch(asFailure);
  }

  /** @internal What psql's `\d` and its kin show. It throws a `DatabaseError`. */
  describe(what: Described, pattern: string | undefined, { signal }: Abortable = {}): Promise<Description[]> {
    return this.use((session) => describe(session, what, pattern, signal), { signal });
  }

  async undo(): Promise<Outcome> {
    return this.options.messages.failure(say('message.database.no_undo'), { from: 0, to: 'undo'.length });
  }

  redo(): Promise<Outcome> {
    return this.undo();
  }

  /** If the schema cannot be read just now, this gives the last one. A loss is left for the next statement to report. */
  async schema(): Promise<Schema> {
    if (!this.session) return this.known ?? NO_TABLES;
    this.reading ??= this.aside((session) => session.schema())
      .then((schema) => {
        if (!('ok' in schema)) this.known = schema;
      })
      .finally(() => (this.reading = undefined));
    // A prompt waits for this, and no key could end the wait if the server had silently gone.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise((resolve) => (timer = this.known && setTimeout(resolve, SCHEMA_MS)));
    await Promise.race([this.reading, late]).finally(() => clearTimeout(timer));
    return this.known ?? NO_TABLES;
  }

  /** @internal It throws a `DatabaseError` if the schema cannot be read. */
  freshSchema(): Promise<Schema> {
    return this.use((session) => session.schema());
  }

  /** @internal */
  treatmentsOf: Database['treatmentsOf'] = () => new Map();

  /** @internal */
  load(table: Load, { signal }: Abortable = {}): Promise<Failure | undefined> {
    return this.use((session) => load(session, table, signal), { signal }).catch(asFailure);
  }

  /** @internal */
  saveText(file: string, pieces: AsyncIterable<string>, { overwrite = false } = {}): Promise<void> {
    return this.environment.saveText(file, pieces, overwrite);
  }

  /** @internal */
  async *rest({ signal }: Abortable = {}): AsyncGenerator<Rows> {
    for (let isCut = true; isCut; ) {
      const statement = this.session?.held;
      const batch = await this.use((session) => session.readRest(), { signal, ...(statement && { statement }) });
      yield batch;
      isCut = batch.isCut === true;
    }
  }

  /** @internal A statement that writes is first run to its end. If that fails, it throws a `DatabaseError`. */
  async dropRest(): Promise<void> {
    const statement = this.session?.held;
    if (statement) await this.use((session) => session.dropRest(), { statement });
  }

  close(): Promise<void> {
    const timer = setTimeout(() => this.reading && this.giveUp(), SCHEMA_MS);
    return this.inTurn(async () => {
      clearTimeout(timer);
      this.isClosed = true;
      await this.session?.client.connection.close();
      this.session = undefined;
      this.environment.release();
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** For work whose failure may go unseen. So a loss that it meets is also told by the next statement, in place of running. */
  private aside<T>(work: (session: Session) => Promise<T>, { signal }: Abortable = {}): Promise<T | Failure> {
    return this.use(work, { signal }, true).catch(asFailure);
  }

  /** Does `work` in its turn. It throws a `DatabaseError`. */
  private use<T>(work: (session: Session) => Promise<T>, task: Task = {}, isAside = false): Promise<T> {
    const { signal, statement, range } = task;
    const { messages } = this.options;
    let [hasStarted, timer]: [boolean, ReturnType<typeof setTimeout>?] = [false];
    // Somebody else's statement, which this may be waiting for, is not this one's to end.
    const wait = () => (timer = setTimeout(() => (hasStarted || this.reading) && this.giveUp(), PATIENCE_MS));
    signal?.addEventListener('abort', wait, { once: true });
    const result = this.inTurn(async () => {
      if (this.isClosed) throw new RangeError('The database is closed.');
      const { unreported } = this;
      if (unreported && !(isAside && unreported.isToldAside)) {
        this.unreported = isAside ? { ...unreported, isToldAside: true } : undefined;
        throw messages.error(
          say('message.database.lost', { loss: unreported.loss, outcome: say('phrase.lost.not_run') }),
          range,
        );
      }
      const session = this.session ?? (await this.connect(range));
      const { connection } = session.client;
      const [before, answered, held] = [session.status, session.client.answered, session.held];
      hasStarted = true;
      try {
        return await work(session);
      } catch (error) {
        if (error instanceof ServerError) throw new DatabaseError(session.failureOf(error, signal));
        if (!(error instanceof ConnectionEnded)) throw error;
        this.session = undefined;
        await connection.close();
        const loss = this.lossOf(this.hasGivenUp ? undefined : error, before);
        this.hasGivenUp = false;
        if (isAside) this.unreported ??= { loss, isToldAside: false };
        const isUnsent = error.wasIdle && session.client.answered === answered && !held;
        const outcome = say(`phrase.lost.${outcomeOf(statement, isUnsent, before)}`);
        throw messages.error(say('message.database.lost', { loss, outcome }), range);
      }
    });
    return result.finally(() => {
      signal?.removeEventListener('abort', wait);
      clearTimeout(timer);
    });
  }

  private giveUp(): void {
    this.hasGivenUp = this.session !== undefined;
    void this.session?.client.connection.close();
  }

  private async connect(range?: Range): Promise<Session> {
    const { address } = this.environment;
    let connection: Connection | undefined;
    try {
      connection = await this.environment.connect();
      this.session = await Session.start(new Client(connection), this.options);
      return this.session;
    } catch (error) {
      await connection?.close();
      if (![NoConnection, ConnectionEnded, ServerError].some((kind) => error instanceof kind)) throw error;
      const kind = error instanceof NoConnection ? error.kind : 'failed';
      const reason = (error as Error).message;
      const wording =
        address === undefined
          ? say(`message.database.unreachable.pglite.${kind === 'no_package' ? kind : 'failed'}`, { reason })
          : say(`message.database.unreachable.${kind}`, { address: shown(address), reason });
      throw this.options.messages.error(wording, range);
    }
  }

  /** Why the connection has gone, and what with it. With no `error`, it was closed since a statement would not stop. */
  private lossOf(error: ConnectionEnded | undefined, status: Status): Wording {
    const where = this.environment.address === undefined ? 'pglite' : 'server';
    const reason = error?.message;
    const cause = reason
      ? say('phrase.lost.reason', { reason })
      : say(`phrase.lost.${where}.${error ? 'ended' : 'given_up'}`);
    const lost = lossesOf(status);
    return lost.length > 0 ? say('phrase.lost.with', { cause, lost: listed(lost, 'and') }) : cause;
  }
}

/** What has become of a statement whose connection was lost. */
function outcomeOf(statement: Statement | undefined, isUnsent: boolean, before: Status) {
  if (isUnsent) return 'not_run';
  return statement && (!before.inTransaction || statement.commits) ? 'unknown' : 'unfinished';
}

/** The stars do not give away the length of the password. */
const shown = (address: string) => masked(address).replace(/\*+/g, '***');

function asFailure(error: unknown): Failure {
  if (error instanceof DatabaseError) return error.failure;
  throw error;
}
