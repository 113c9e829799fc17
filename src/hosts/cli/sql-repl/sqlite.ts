import { join } from 'node:path';
import { type FileDatabase, insertReader } from '../../../database/index.js';
import { sql } from '../../../sql/index.js';
import { dataFolder } from '../../../store/folder.js';
import {
  interactiveSql,
  modeOf,
  quoteName,
  type Statement,
  sameName,
  sqliteLexer,
} from '../../../workbench/sql/index.js';
import type { Backend } from './backend.js';
import { leadsToData, runShellCommand } from './shell.js';

export function sqliteBackend(database: FileDatabase, isTemporary: boolean): Backend {
  return {
    database,
    sql,
    isTemporary,
    hasUndo: true,
    lexer: sqliteLexer,
    repl: (display) => ({
      language: interactiveSql,
      skim: insertReader(),
      historyFile: join(dataFolder(), 'history.jsonl'),
      commands: { shell_command: (command, context) => runShellCommand(command, database, display, context) },
      subjectWords: ['select', 'with', 'values', 'update', 'delete', 'delete from', 'show', 'show data'],
    }),
    prompt: (mode) => mode,
    prepare(steps, { output }) {
      if (steps.some(leadsToData)) output.keepForData();
    },
    modeOf: async (file, script, { commands }) =>
      (await import('../../../workbench/project/index.js')).isSimpleFile(file) ? 'simple' : modeOf(script, commands),
    queryOf: (table) => queryOf(table, database),
    steps: async () => (await import('../../../workbench/steps/index.js')).sqliteSteps,
    tableWriter: async () => (await import('./import-rows.js')).sqliteTables,
  };
}

/** `show data` gives a decimal all its places. Only SQL can name what the schema does not list. */
async function queryOf(table: string, database: FileDatabase): Promise<Statement> {
  const isListed = (await database.schema()).tables.some(({ name }) => sameName(name, table));
  const name = isListed ? `"${table.replaceAll('"', '""')}"` : quoteName(table);
  return isListed ? { text: `show data ${name}`, mode: 'simple' } : { text: `select * from ${name}`, mode: 'advanced' };
}
