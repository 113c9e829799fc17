import { join } from 'node:path';
import { masked, type PostgresDatabase, scrubbed } from '../../../database/postgres/index.js';
import { postgres } from '../../../sql/dialects/postgres/index.js';
import { dataFolder } from '../../../store/folder.js';
import { completeTable, lexer, names, postgresSteps, psqlCommandIn } from '../../../workbench/postgres/index.js';
import type { ReplContext } from '../../repl/index.js';
import type { Backend } from './backend.js';
import type { TableWriter } from './import-rows.js';
import { Psql } from './psql.js';

/** `numeric` keeps each digit that a file has. */
const TYPES: Readonly<Record<string, string>> = {
  int: 'bigint',
  real: 'numeric',
  bool: 'boolean',
  datetime: 'timestamp',
};

const tableWriter: TableWriter = {
  // A name that is too long is cut.
  fold: (name) => names.read(names.enclose(name, '"')),
  createSql: (table, columns) =>
    `create table ${names.quote(table)} (\n${columns.map(({ name, type }) => `  ${names.quote(name)} ${TYPES[type] ?? type}`).join(',\n')}\n)`,
  keepsZone: () => false,
};

/** `onInput` is told where each input is answered. */
export function postgresBackend(
  database: PostgresDatabase,
  isTemporary: boolean,
  onInput: (context: ReplContext) => void,
): Backend {
  const psql = new Psql(database, isTemporary);
  const name = database.identity?.database ?? '';
  return {
    database,
    sql: postgres,
    isTemporary,
    hasUndo: false,
    secrets: { masked, scrubbed },
    lexer,
    repl: (display, runner) => ({
      language: postgres,
      historyFile: join(dataFolder(), 'history-postgres.jsonl'),
      refused: ['undo', 'redo', 'save'],
      commandOf: psqlCommandIn,
      completeArgument: completeTable,
      checkCommand: (command) => psql.check(command),
      commands: { psql_command: (command, context) => psql.run(command, display, runner, context) },
      subjectWords: ['select', 'with', 'values', 'table', 'update', 'delete', 'delete from'],
    }),
    prompt: () => name,
    prepare(_, context) {
      psql.startInput();
      onInput(context);
    },
    modeOf: async () => 'advanced',
    async queryOf(table) {
      // Completion gives the name of a table as it is, so one that exists wins over what SQL would make of it.
      const isListed = (await database.schema()).tables.some((own) => own.name === table);
      const parts = isListed
        ? [table]
        : table.split('.').map((part) => part.replace(/[A-Z]/g, (own) => own.toLowerCase()));
      return { text: `select * from ${parts.map(names.quote).join('.')}`, mode: 'advanced' };
    },
    steps: async () => postgresSteps,
    tableWriter: async () => tableWriter,
  };
}
