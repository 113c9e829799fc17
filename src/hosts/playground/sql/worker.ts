import loadSqlite from '@sqlite.org/sqlite-wasm';
import { answer } from '../../../database/browser.js';
import type { Schema } from '../../../sql/index.js';
import { CurrentDatabase } from './current-database.js';
import type { WorkerReply, WorkerRequest } from './protocol.js';
import { StoredDatabase } from './stored-database.js';

// A busy worker gets no messages, shared memory needs headers that a static host may not send, and ending the worker
// would end the database. So the page signals a stop by revoking an object URL, which the worker can ask for at any time.

/** Milliseconds between two requests for the URL. */
const POLL_INTERVAL = 100;

let stopUrl: string | undefined;
let nextPoll = 0;

function isStopped(): boolean {
  if (stopUrl === undefined || performance.now() < nextPoll) return false;
  try {
    const request = new XMLHttpRequest();
    request.open('GET', stopUrl, false);
    request.send();
    nextPoll = performance.now() + POLL_INTERVAL;
    return false;
  } catch {
    stopUrl = undefined;
    return true;
  }
}

// SQLite would warn that it has no storage on disk, which is not wanted here.
Object.assign(globalThis, { sqlite3ApiConfig: { warn() {} } });
const ready = loadSqlite().then((sqlite) => new StoredDatabase(new CurrentDatabase(sqlite, isStopped)));
let sentSchema: Schema | undefined;

async function replyTo(request: WorkerRequest): Promise<WorkerReply> {
  const stored = await ready;
  [stopUrl, nextPoll] = [request.stopUrl, performance.now() + POLL_INTERVAL];
  const reply = await answer(stored, request);
  stopUrl = undefined;
  // A script that threw may have committed something first, so this is done in any case.
  const file = await stored.save();
  const { database } = stored.current;
  const previous = sentSchema;
  sentSchema = await database.schema();
  const schema = sentSchema === previous ? undefined : sentSchema;
  return { ...reply, schema, status: database.status, file, undoable: database.undoable };
}

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) =>
  postMessage(await replyTo(data).catch(({ message }: Error): WorkerReply => ({ error: { message } })));
