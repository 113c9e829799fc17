import fs from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { loadDriver, NO_DRIVER } from '../database/node/sqlite-binding.js';
import { type Messages, StoreError } from './error.js';
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS, TABLES } from './format.js';

/** Gives a statement, which is compiled once for each connection. */
export type Prepare = <Row = unknown>(sql: string) => Sqlite.Statement<unknown[], Row>;

/** How long to wait for other writers, in milliseconds. */
const BUSY_TIMEOUT = 30_000;
/** A larger file takes too long to check whole for a mere read. It is checked before its first write. */
const QUICK_TO_CHECK = 2 ** 21;
const DAMAGE = /^SQLITE_(?:CORRUPT|NOTADB|ERROR)/;

/** The store's SQLite file. It is opened when first needed, and made when first written to. */
export class StoreFile {
  private database: Sqlite.Database | undefined;
  private inode = 0;
  private version = 0;
  private isWritable = false;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(
    readonly path: string,
    private readonly messages: Messages,
    /** Fills a new file. */
    private readonly seed: (prepare: Prepare) => void,
  ) {}

  /** Gives `undefined` while nothing has been saved. */
  read<Result>(work: (prepare: Prepare) => Result): Result | undefined {
    return this.guarded(() => {
      if (this.version === 0) {
        if (!fs.existsSync(this.path)) return undefined;
        this.open(fs.statSync(this.path).size < QUICK_TO_CHECK);
        if (this.version === 0) return undefined;
      }
      return this.version < FORMAT_VERSION ? this.write(work) : work(this.prepare);
    });
  }

  /** One transaction, which is on the disk when this returns. */
  write<Result>(work: (prepare: Prepare) => Result): Result {
    return this.guarded(() => {
      const database = this.isWritable && this.database ? this.database : this.openToWrite();
      const result = database
        .transaction(() => {
          this.migrate(database);
          return work(this.prepare);
        })
        .immediate();
      this.version = FORMAT_VERSION;
      return result;
    });
  }

  close(): void {
    this.database?.close();
    this.statements.clear();
    [this.database, this.version, this.isWritable] = [undefined, 0, false];
  }

  private readonly prepare: Prepare = <Row>(sql: string) => {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database?.prepare(sql) as Sqlite.Statement);
    return this.statements.get(sql) as Sqlite.Statement<unknown[], Row>;
  };

  /** A file with a write-ahead log is opened read-only, since closing a writer would change it before it is checked. */
  private open(checksAll: boolean): Sqlite.Database {
    this.close();
    const Driver = loadDriver(this.messages.strings);
    this.inode = fs.statSync(this.path).ino;
    const hasLog = fs.existsSync(`${this.path}-wal`);
    const source = hasLog || isWritable(dirname(this.path)) ? this.path : snapshotOf(this.path);
    const database = new Driver(source, { timeout: BUSY_TIMEOUT, readonly: hasLog });
    this.database = database;
    this.version = database.transaction(() => this.checkedVersion(database, checksAll))();
    return database;
  }

  private openToWrite(): Sqlite.Database {
    const Driver = loadDriver(this.messages.strings);
    fs.mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    try {
      // SQLite gives its log the permissions of the file.
      fs.writeFileSync(this.path, '', { flag: 'wx', mode: 0o600 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    this.open(true).close();
    const { mode } = fs.statSync(this.path);
    if (mode & 0o077) fs.chmodSync(this.path, mode & 0o700);
    const database = new Driver(this.path, { timeout: BUSY_TIMEOUT });
    this.database = database;
    enableWal(database);
    database.pragma('synchronous = full');
    this.isWritable = true;
    return database;
  }

  /** Gives the format version, which is 0 for an empty file. */
  private checkedVersion(database: Sqlite.Database, checksAll: boolean): number {
    const damaged = (reason: string) => this.messages.error('message.store.damaged', { file: this.path, reason });
    const isOurs = database.pragma('application_id', { simple: true }) === APPLICATION_ID;
    const version = this.versionOf(database);
    const tables = database.prepare('select name from sqlite_schema').pluck().all();
    // SQLite takes a file of one byte for an empty one.
    if (version === 0 && tables.length === 0 && fs.statSync(this.path).size !== 1) return 0;
    if (!isOurs || !TABLES.every((table) => tables.includes(table)))
      throw damaged(this.messages.text('phrase.foreign'));
    const verdict = checksAll ? String(database.pragma('quick_check(1)', { simple: true })) : 'ok';
    if (verdict !== 'ok') throw damaged(verdict.split('\n').at(-1) ?? '');
    return version;
  }

  private versionOf(database: Sqlite.Database): number {
    const found = Number(database.pragma('user_version', { simple: true }));
    if (found > FORMAT_VERSION)
      throw this.messages.error('message.store.newer', { file: this.path, found, known: FORMAT_VERSION });
    return found;
  }

  /** Another process may have made or upgraded the file since it was opened. */
  private migrate(database: Sqlite.Database): void {
    const version = this.versionOf(database);
    if (version === FORMAT_VERSION) return;
    for (const script of MIGRATIONS.slice(version)) database.exec(script);
    database.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${FORMAT_VERSION}`);
    if (version === 0) this.seed(this.prepare);
  }

  private guarded<Result>(work: () => Result): Result {
    try {
      // A server may outlive the file that it opened, and would write where nobody can read.
      if (this.database && fs.statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode) this.close();
      return work();
    } catch (error) {
      this.close();
      const { code, message: reason } = error as NodeJS.ErrnoException;
      if (error instanceof StoreError || !code) throw error;
      if (code === NO_DRIVER) throw this.messages.error('message.store.no_driver', { reason });
      const key = DAMAGE.test(code) ? 'message.store.damaged' : 'message.store.unavailable';
      throw this.messages.error(key, { file: this.path, reason });
    }
  }
}

/** Retries, because SQLite does not wait for this lock when several processes start on one new file. */
function enableWal(database: Sqlite.Database): void {
  for (const end = performance.now() + BUSY_TIMEOUT; ; ) {
    try {
      database.pragma('journal_mode = wal');
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY' || performance.now() > end) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 * Math.random());
    }
  }
}

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** For a read-only folder: in WAL mode even a reader makes files, so this copy has the mode (bytes 18 and 19) off. */
function snapshotOf(path: string): Buffer {
  const bytes = fs.readFileSync(path);
  return bytes.length > 20 ? bytes.fill(1, 18, 20) : bytes;
}
