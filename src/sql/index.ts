export { type ToSqlOptions, toSql } from './dialects/sqlite/to-sql/to-sql.js';
export { type SqlOptions, sql } from './language.js';
export type { Column, ForeignKey, ReferentialAction, Schema, SchemaObject, SqlFunction, Table } from './schema.js';
export { schemaFromDdl } from './schema-from-ddl.js';
