import type { Command } from 'commander';
import { UsageError } from '../../../workbench/index.js';
import { type GrammarOptions, withSourceOptions } from '../options.js';
import { text } from '../text.js';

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

/** Adds the files that were named with no flag to those of `--grammar` and `--strings`. */
function withFiles(files: string[], options: GrammarOptions): GrammarOptions {
  const isYaml = (file: string) => /\.ya?ml$/i.test(file);
  const grammar = [...(options.grammar ?? []), ...files.filter((file) => !isYaml(file))];
  if (grammar.length === 0) throw new UsageError(text('cli.grammar.none'));
  return { ...options, grammar, strings: [...(options.strings ?? []), ...files.filter(isYaml)] };
}
