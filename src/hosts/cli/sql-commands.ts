import { type Command, Option } from 'commander';
import { text } from './output.js';

export interface SqlOptions {
  mode: string;
  schema?: string;
  encoding?: string;
  json?: boolean;
}

/** Each command loads its own code, so that the others start no slower for it. */
export function addSqlCommands(program: Command): void {
  withSqlOptions(
    program
      .command('explain')
      .description(text('cli.explain.about'))
      .argument('[text]', text('cli.explain.text'))
      .option('--file <file>', text('cli.explain.file'))
      .option('--at <place>', text('cli.explain.at')),
  ).action(async (given, options) => (await import('./explain.js')).explain(given, options));

  withSqlOptions(
    program.command('check').description(text('cli.check.about')).argument('<files...>', text('cli.check.files')),
  ).action(async (files, options) => (await import('./check.js')).check(files, options));
}

function withSqlOptions(command: Command): Command {
  return command
    .addOption(new Option('--mode <mode>', text('cli.option.mode')).choices(['advanced', 'simple']).default('advanced'))
    .option('--schema <file>', text('cli.option.schema'))
    .option('--encoding <name>', text('cli.option.encoding'))
    .option('--json', text('cli.option.json'));
}
