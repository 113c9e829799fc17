// What this back end takes from the SQL language and from simple mode's planner, apart from the rules for names.

export { qualified, type Structure, tableNamed } from '../../sql/dialects/sqlite/to-sql/context.js';
export { type DefaultCheck, type Plan, type RowRule, scriptOf } from '../../sql/dialects/sqlite/to-sql/plan.js';
export { freeRowidName } from '../../sql/dialects/sqlite/to-sql/rebuild.js';
export { Refusal } from '../../sql/dialects/sqlite/to-sql/refusal.js';
export { referrersOf } from '../../sql/dialects/sqlite/to-sql/relationships.js';
export { numberingEdits } from '../../sql/dialects/sqlite/to-sql/rows.js';
export { searchTableOn } from '../../sql/dialects/sqlite/to-sql/search-tables.js';
export {
  commandsIn,
  comparisonOf,
  descendants,
  edited,
  inQuotes,
  type Node,
  nameOf,
  readStatements,
  unquote,
  unwrapped,
} from '../../sql/dialects/sqlite/to-sql/syntax.js';
export { TableDefinition } from '../../sql/dialects/sqlite/to-sql/table-definition.js';
export { planOf } from '../../sql/dialects/sqlite/to-sql/to-sql.js';
export { columnSql, createTableSql, type TypeName, valuesOf } from '../../sql/dialects/sqlite/to-sql/types.js';
export { refusalFor } from '../../sql/dialects/sqlite/to-sql/value-checks.js';
export { type Schema, schemaFromDdl, sql, type Table } from '../../sql/index.js';
