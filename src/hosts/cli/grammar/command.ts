import type { Command } from 'commander';
import { withCompanionOptions } from '../language-options.js';
import { text } from '../output.js';

export function addGrammar(program: Command): void {
  const group = program.command('grammar').description(text('cli.grammar.about'));
  const subcommand = (name: 'check' | 'build') =>
    withCompanionOptions(group.command(name))
      .description(text(`cli.grammar.${name}.about`))
      .argument('<grammars...>', text('cli.grammar.files'))
      .option('--encoding <name>', text('cli.option.encoding'));

  subcommand('check')
    .option('--json', text('cli.option.json'))
    .action(async (grammar, options) => (await import('./check.js')).check({ ...options, grammar }));
  subcommand('build')
    .option('--out <file>', text('cli.grammar.build.out'))
    .action(async (grammar, options) => (await import('./build.js')).build({ ...options, grammar }));
}
