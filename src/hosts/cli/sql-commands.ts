import type { Command } from 'commander';
import { text } from '../io/console.js';
import { type LanguageOptions, withLanguageOptions } from './language-options.js';

export interface TextOptions extends LanguageOptions {
  json?: boolean;
}

/** Each command loads its own code, so that the others start no slower for it. */
export function addSqlCommands(program: Command): void {
  withTextOptions(
    program
      .command('explain')
      .description(text('cli.explain.about'))
      .argument('[text]', text('cli.explain.text'))
      .option('--file <file>', text('cli.explain.file'))
      .option('--at <place>', text('cli.explain.at')),
  ).action(async (given, options) => (await import('./explain.js')).explain(given, options));

  withTextOptions(
    program.command('check').description(text('cli.check.about')).argument('<files...>', text('cli.check.files')),
  ).action(async (files, options) => (await import('./check.js')).check(files, options));
}

function withTextOptions(command: Command): Command {
  return withLanguageOptions(command).option('--json', text('cli.option.json'));
}
