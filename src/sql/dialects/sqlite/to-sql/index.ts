// What the database takes from simple mode's planner.

export { qualified, type Structure, tableNamed } from './context.js';
export { type DefaultCheck, type Plan, type RowRule, scriptOf } from './plan.js';
export { freeRowidName } from './rebuild.js';
export { Refusal } from './refusal.js';
export { referrersOf } from './relationships.js';
export { numberingEdits } from './rows.js';
export { searchTableOn } from './search-tables.js';
export * from './syntax.js';
export { TableDefinition } from './table-definition.js';
export { planOf } from './to-sql.js';
export { columnSql, createTableSql, type TypeName, valuesOf } from './types.js';
export { refusalFor } from './value-checks.js';
