export { type SqlOptions, sql } from './language.js';
export type { Column, ForeignKey, ReferentialAction, Schema, SchemaObject, SqlFunction, Table } from './schema.js';
export { schemaFromDdl } from './schema-from-ddl.js';
export { type ToSqlOptions, toSql } from './to-sql/to-sql.js';
