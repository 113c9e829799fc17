import { Argument, type Command, Option } from 'commander';
import { repeated, seconds, withSampleOptions } from '../options.js';
import { text } from '../text.js';

const WIZARDS = {
  pathfinder: 'pathfinder',
  parser: 'parser',
  labeling: 'labeling',
  'semantic-path': 'semantic_path',
  // Messages, JSON and MCP spell it this way.
  semantic_path: 'semantic_path',
} as const;

export function addWizard(program: Command): void {
  const command = program
    .command('wizard')
    .description(text('cli.wizard.about'))
    .addArgument(new Argument('<wizard>', text('cli.wizard.name')).choices(Object.keys(WIZARDS)))
    .argument('<samples...>', text('cli.wizard.samples'))
    .option('--hint <text>', text('cli.wizard.hint'), repeated)
    .option('--hint-file <file>', text('cli.wizard.hint_file'), repeated)
    .option('--source <name>', text('cli.wizard.source'))
    .option('--approve', text('cli.wizard.approve'))
    .addOption(new Option('--rows', text('cli.wizard.rows')).conflicts(['prompt', 'model']))
    .addOption(
      new Option('--output <format>', text('cli.wizard.output'))
        .choices(['jsonl', 'csv'])
        .implies({ rows: true })
        .conflicts(['prompt', 'model']),
    )
    .addOption(new Option('--prompt', text('cli.wizard.prompt')).conflicts('model'))
    .option('--model <name>', text('cli.wizard.model'))
    .option('--timeout <seconds>', text('cli.wizard.timeout'), seconds, 60);
  withSampleOptions(command).action(async (name: keyof typeof WIZARDS, samples: string[], options) =>
    (await import('./run.js')).runWizard(WIZARDS[name], samples, options),
  );
}
