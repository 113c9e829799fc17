import { strings as databaseStrings } from '../../../../generated/database-strings.js';
import { strings as engineStrings } from '../../../../generated/engine-strings.js';
import type { Strings } from '../../../../index.js';
import { Catalogue, type ParsedStatement } from '../../../../toolkit.js';
import { schemaFromDdl } from '../../../schema-from-ddl.js';
import { addConstraint, dropConstraint, dropIndex } from './constraints.js';
import { PlanContext, type Structure } from './context.js';
import { showRelationships, showTable, showTables } from './descriptions.js';
import { type Plan, scriptOf } from './plan.js';
import { readStatements } from './read.js';
import { Refusal, say } from './refusal.js';
import { addRelationship, createJunction, dropRelationship } from './relationships.js';
import { asWritten, insert, showData, update } from './rows.js';
import { addColumn, addIndex, createTable, dropColumn, dropTable, renameColumn } from './tables.js';

/** The forms that are not here are SQL as they stand. */
const PLANNERS: Readonly<Record<string, (context: PlanContext) => Plan>> = {
  create_table: createTable,
  create_junction: createJunction,
  add_column: addColumn,
  add_relationship: addRelationship,
  add_constraint: addConstraint,
  add_index: addIndex,
  drop_table: dropTable,
  drop_column: dropColumn,
  drop_relationship: dropRelationship,
  drop_constraint: dropConstraint,
  drop_index: dropIndex,
  rename_column: renameColumn,
  insert,
  update,
  show_tables: showTables,
  show_relationships: showRelationships,
  show_table: showTable,
  show_data: showData,
};

/** Plans a sound simple-mode statement, or throws a `Refusal`. */
export function planOf(statement: ParsedStatement, structure: Structure): Plan {
  return (PLANNERS[statement.form ?? ''] ?? asWritten)(new PlanContext(statement, structure));
}

export interface ToSqlOptions {
  /** The `create` statements of the database. Changes to a table, and an insert with no column list, need them. */
  ddl?: string;
  /** Text to use in place of the built-in text of errors and comments, key by key. */
  strings?: Strings | undefined;
}

/** The SQL that one simple-mode statement stands for. Throws if it has a mistake, or does not suit the database. */
export function toSql(text: string, { ddl = '', strings }: ToSqlOptions = {}): string {
  const catalogue = new Catalogue([databaseStrings, engineStrings]).under(strings);
  const { statements, diagnostics } = readStatements(text, 'simple', strings);
  const [statement, second] = statements;
  if (diagnostics[0]) throw new SyntaxError(diagnostics[0].message);
  if (!statement || second) throw new RangeError(catalogue.phrase(say('message.database.one_statement')));
  if (statement.mode !== 'simple') return `${statement.text.slice(statement.tree.from, statement.tree.to)};`;
  try {
    return scriptOf(planOf(statement, { ddl, schema: schemaFromDdl(ddl) }), catalogue);
  } catch (error) {
    throw error instanceof Refusal ? new Error(catalogue.phrase(error.wording), { cause: error }) : error;
  }
}
