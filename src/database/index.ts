/** @internal */
export { columnSql, createTableSql, type TypeName } from '../sql/dialects/sqlite/to-sql/index.js';
export type {
  Cell,
  Database,
  Failure,
  Outcome,
  Rows,
  RunOptions,
  Status,
  Success,
  Treatment,
  Value,
} from './database.js';
/** @internal */
export { mayUndo } from './forms.js';
export { DatabaseError } from './messages.js';
export type { Connection, Images } from './sqlite/connection.js';
export { type FileDatabase, type OpenOptions, openDatabase } from './sqlite/node/file-database.js';
/** @internal */
export { readDdl } from './sqlite/node/read-ddl.js';
export { SAMPLE } from './sqlite/sample.js';
/** @internal */
export { mayBeDump } from './sqlite/script.js';
export { Session, type SessionOptions } from './sqlite/session.js';
