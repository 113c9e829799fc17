// The process that holds the connection. A query cannot be interrupted, but a process can be killed.
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type BetterSqlite from 'better-sqlite3';
import type { Schema } from '../../sql/schema.js';
import type { Status } from '../database.js';
import { Session } from '../session.js';
import { connectionTo } from './better-sqlite.js';
import { type Call, NO_DRIVER, type Reply, type Service } from './protocol.js';

/** How long to wait for another program's lock, in milliseconds. */
const PATIENCE = 1500;
/** After these, only `inTransaction` can have changed. */
const PLAIN_FORMS = new Set(['select', 'insert', 'update', 'delete', 'show_data']);

const [temporaryFolder] = process.argv.slice(2);
new Worker(new URL('watchdog.js', import.meta.url), { workerData: temporaryFolder });

let database: BetterSqlite.Database;
let session: Session;
let sentSchema: Schema | undefined;
let status: Status = { inTransaction: false, temporary: [], attached: [] };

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

const service: Service = {
  open(file, script) {
    database = new (loadDriver())(file, { timeout: PATIENCE });
    // Commits outlast a killed process without waiting for the disk, and a temporary file need not outlast a power cut.
    if (temporaryFolder) database.pragma('synchronous = off');
    if (script) database.transaction(() => database.exec(script))();
    session = new Session(connectionTo(database));
    session.schema();
  },
  run(text, options) {
    const outcome = session.run(text, options);
    const isPlain = outcome.ok && PLAIN_FORMS.has(outcome.form ?? '');
    status = { ...status, inTransaction: database.inTransaction, ...(!isPlain && session.status()) };
    return outcome;
  },
  schema() {
    const [previous, schema] = [sentSchema, session.schema()];
    sentSchema = schema;
    return schema === previous ? undefined : schema;
  },
  copyTo: (file) => void database.prepare('vacuum into ?').run(file),
  close: () => void database.close(),
};

function answer(call: Call): Omit<Reply, 'status'> {
  try {
    return { value: (service[call.name] as (...given: unknown[]) => unknown)(...call.arguments) };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}

// If the parent has gone, the reply is lost and the watchdog clears up.
process.on('message', (call: Call) =>
  process.send?.({ ...answer(call), status } satisfies Reply, undefined, {}, () => {}),
);
