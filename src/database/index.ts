export * from './browser.js';
/** @internal */
export type { PlainInsert } from './database.js';
/** @internal */
export { NO_DRIVER } from './node/sqlite-binding.js';
/** @internal */
export { columnSql, createTableSql, type TypeName } from './sqlite/dialect.js';
/** @internal */
export { insertReader } from './sqlite/inserts.js';
export { type FileDatabase, type OpenOptions, openDatabase } from './sqlite/node/file-database.js';
/** @internal */
export { readDdl } from './sqlite/node/read-ddl.js';
/** @internal */
export { mayBeDump } from './sqlite/script.js';
