// What only PostgreSQL's REPL needs.

export { names } from '../../sql/dialects/postgres/names.js';
export { reader as lexer } from '../../sql/dialects/postgres/syntax.js';
export { postgresSteps } from '../steps/postgres.js';
export { completeTable, psqlCommandIn } from './psql.js';
