import { type Command, InvalidArgumentError } from 'commander';
import { repeated } from '../options.js';
import { text } from '../text.js';
import type { actions } from './actions.js';

export function addSavedHints(program: Command): void {
  const hint = program
    .command('source')
    .description(text('cli.source.about'))
    .command('hint')
    .description(text('cli.source.hint.about'));
  action(hint, 'cli.source.add')
    .argument('<source>', text('cli.source.name'))
    .requiredOption('--hint <text>', text('cli.saved.hint'), repeated)
    .option('--wizard <wizard>', text('cli.source.wizard'))
    .option('--priority <number>', text('cli.source.priority'), wholeNumber, 50);
  action(hint, 'cli.source.list').argument('[source]', text('cli.source.name'));
  action(hint, 'cli.source.remove')
    .argument('<source>', text('cli.source.name'))
    .requiredOption('--id <id>', text('cli.source.id'), wholeNumber);

  const template = program.command('template').description(text('cli.template.about'));
  action(template, 'cli.template.list');
  action(template, 'cli.template.add')
    .argument('<name>', text('cli.template.name'))
    .requiredOption('--hint <text>', text('cli.saved.hint'), repeated)
    .option('--description <text>', text('cli.template.description'))
    .option('--applies-to <wizards>', text('cli.template.applies_to'), repeated)
    .option('--wizard <wizard>', text('cli.template.wizard'), repeated)
    .option('--replace', text('cli.template.replace'));
  action(template, 'cli.template.remove').argument('<name>', text('cli.template.name'));
}

function action(group: Command, name: keyof typeof actions): Command {
  const command = group.command(name.replace(/.*\./, '')).description(text(name));
  return command
    .option('--json', text('cli.option.json'))
    .action(async () => (await import('./actions.js')).perform(name, command.args[0], command.opts()));
}

function wholeNumber(given: string): number {
  if (!/^-?\d{1,15}$/.test(given)) throw new InvalidArgumentError(text('cli.saved.whole_number'));
  return Number(given);
}
