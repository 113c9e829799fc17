export type { Connection, Rows, Value } from './connection.js';
export type { Database, Failure, Outcome, RunOptions, Status, Success } from './database.js';
export { DatabaseError, type FileDatabase, type OpenOptions, openDatabase } from './node/file-database.js';
export { SAMPLE } from './sample.js';
export { Session } from './session.js';
