import type { Command } from 'commander';
import { text, UsageError } from '../../io/console.js';
import { type GrammarOptions, withSourceOptions } from '../language-options.js';

export function addGrammar(program: Command): void {
  const group = program.command('grammar').description(text('cli.grammar.about'));
  const subcommand = (name: 'check' | 'build') =>
    withSourceOptions(group.command(name))
      .description(text(`cli.grammar.${name}.about`))
      .argument('[files...]', text('cli.grammar.files'))
      .option('--encoding <name>', text('cli.option.encoding'));

  subcommand('check')
    .option('--json', text('cli.option.json'))
    .action(async (files, options) => (await import('./check.js')).check(withFiles(files, options)));
  subcommand('build')
    .option('-o, --out <file>', text('cli.grammar.build.out'))
    .action(async (files, options) => (await import('./build.js')).build(withFiles(files, options)));
}

/** Files can be named as they are for the other commands, or with no flag. */
function withFiles(files: string[], options: GrammarOptions): GrammarOptions {
  const isYaml = (file: string) => /\.ya?ml$/i.test(file);
  const grammar = [...(options.grammar ?? []), ...files.filter((file) => !isYaml(file))];
  if (grammar.length === 0) throw new UsageError(text('cli.grammar.none'));
  return { ...options, grammar, strings: [...(options.strings ?? []), ...files.filter(isYaml)] };
}
