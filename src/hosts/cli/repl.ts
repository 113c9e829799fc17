import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { text } from '../repl/text.js';
import { checkMode, type GrammarOptions, withGrammarOptions } from './language-options.js';
import { text as commonText, UsageError } from './output.js';

interface Options extends GrammarOptions {
  mode?: string;
  empty?: boolean;
}

export function addRepl(program: Command): void {
  const command = program
    .command('repl', { isDefault: true })
    .description(text('cli.about'))
    .argument('[database]', text('cli.argument.database'))
    .option('--mode <mode>', commonText('cli.repl.mode'))
    .addOption(new Option('--empty', text('cli.option.empty')).conflicts('grammar'))
    .option('--encoding <name>', text('cli.option.encoding'));
  withGrammarOptions(command).action(async (database: string | undefined, options: Options) => {
    if (!options.grammar) return repl(database, options);
    if (database !== undefined) throw new UsageError(commonText('cli.grammar.repl.no_database'));
    await (await import('./grammar/repl.js')).grammarRepl(options);
  });
}

async function repl(given: string | undefined, options: Options): Promise<void> {
  const { mode = 'simple' } = options;
  checkMode(mode, ['simple', 'advanced']);
  const file = given === ':memory:' ? undefined : given;
  const isSample = given === undefined && !options.empty;
  const greeting = greetingFor(file, isSample, mode);
  const [{ DatabaseError, openDatabase }, { SAMPLE }] = await Promise.all([
    import('../../database/node/file-database.js'),
    import('../../database/sample.js'),
  ]);
  // In a script, Ctrl+C ends the whole program.
  const interruptible = process.stdin.isTTY === true;
  // The database process starts while the rest loads.
  const [database, { startSqlRepl }] = await Promise.all([
    openDatabase({ file, script: isSample ? SAMPLE : undefined, interruptible }).catch((error) => {
      throw error instanceof DatabaseError ? new UsageError(error.message) : error;
    }),
    import('../repl/sql/sql-repl.js'),
  ]);
  try {
    await startSqlRepl(database, {
      mode,
      encoding: options.encoding,
      greeting,
      isTemporary: file === undefined,
    });
  } finally {
    await database.close();
  }
}

function greetingFor(file: string | undefined, isSample: boolean, mode: 'simple' | 'advanced'): string {
  if (file !== undefined) return text(existsSync(file) ? 'cli.greeting.opened' : 'cli.greeting.created', { file });
  return isSample
    ? text('cli.greeting.sample', { statement: text(`cli.first_statement.${mode}`) })
    : text('cli.greeting.empty');
}
