import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { text } from '../repl/text.js';
import { UsageError } from './output.js';

interface Options {
  mode: 'simple' | 'advanced';
  empty?: boolean;
  encoding?: string;
}

export function addRepl(program: Command): void {
  program
    .command('repl', { isDefault: true })
    .description(text('cli.about'))
    .argument('[database]', text('cli.argument.database'))
    .addOption(new Option('--mode <mode>', text('cli.option.mode')).choices(['simple', 'advanced']).default('simple'))
    .option('--empty', text('cli.option.empty'))
    .option('--encoding <name>', text('cli.option.encoding'))
    .action(repl);
}

async function repl(given: string | undefined, options: Options): Promise<void> {
  const file = given === ':memory:' ? undefined : given;
  const isSample = given === undefined && !options.empty;
  const greeting = greetingFor(file, isSample, options);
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
      mode: options.mode,
      encoding: options.encoding,
      greeting,
      isTemporary: file === undefined,
    });
  } finally {
    await database.close();
  }
}

function greetingFor(file: string | undefined, isSample: boolean, { mode }: Options): string {
  if (file !== undefined) return text(existsSync(file) ? 'cli.greeting.opened' : 'cli.greeting.created', { file });
  return isSample
    ? text('cli.greeting.sample', { statement: text(`cli.first_statement.${mode}`) })
    : text('cli.greeting.empty');
}
