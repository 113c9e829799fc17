import type { Database, FileDatabase } from '../../../database/index.js';
import type { Language } from '../../../index.js';
import type { SqlOptions } from '../../../sql/index.js';
import type { Lexer } from '../../../toolkit.js';
import type { Step } from '../../../workbench/script/index.js';
import type { Statement } from '../../../workbench/sql/index.js';
import type { StepDialect } from '../../../workbench/steps/index.js';
import type { CommandContext, ReplContext, ReplOptions, Secrets } from '../../repl/index.js';
import type { Display } from './display.js';
import type { TableWriter } from './import-rows.js';

export type ReplDatabase = Database &
  Required<Pick<Database, 'rest' | 'dropRest' | 'load' | 'saveText'>> &
  Partial<Pick<FileDatabase, 'runInserts'>>;

/** What a command needs to run statements as if they were typed. */
export interface Runner {
  run(statement: Statement, context: ReplContext): Promise<void>;
  noteWrite(wrote?: boolean): void;
}

/** A database, with all that the SQL REPL does differently for its kind. */
export interface Backend {
  database: ReplDatabase;
  /** The language of the statements that the database runs. */
  sql: Language<SqlOptions>;
  /** The database is removed when the program ends. */
  isTemporary: boolean;
  hasUndo: boolean;
  secrets?: Secrets;
  lexer: Pick<Lexer, 'lexemes'>;
  /** The REPL's options that depend on the back end. Its `language` may have more than `sql`. */
  repl(
    display: Display,
    runner: Runner,
  ): Pick<
    ReplOptions,
    'commands' | 'commandOf' | 'completeArgument' | 'checkCommand' | 'skim' | 'refused' | 'subjectWords' | 'historyFile'
  > & {
    language: Language<SqlOptions>;
  };
  /** The prompt, without the marks of a transaction. */
  prompt(mode: string): string;
  /** Gets all the steps of an input before the first one runs. */
  prepare(steps: readonly Step[], context: ReplContext): void;
  /** The mode in which to read a file. */
  modeOf(file: string, script: string, context: CommandContext): Promise<string>;
  /** The query for all the rows of a table, as `export table` names it. */
  queryOf(table: string): Promise<Statement>;
  steps(): Promise<StepDialect>;
  tableWriter(): Promise<TableWriter>;
}
