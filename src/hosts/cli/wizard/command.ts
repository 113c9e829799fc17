import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { text as commonText } from '../../io/console.js';
import { repeated, withAnswerOption } from '../ask.js';
import { type CsvFileOptions, withCsvOptions } from '../csv-file.js';
import { text } from './text.js';

export interface WizardOptions extends CsvFileOptions {
  hint?: string[];
  hintFile?: string[];
  source?: string;
  approve?: boolean;
  answer?: string[];
  rows?: boolean;
  output?: 'jsonl' | 'csv';
  prompt?: boolean;
  model?: string;
  timeout: number;
  json?: boolean;
}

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
    .description(text('cli.about'))
    .addArgument(new Argument('<wizard>', text('cli.wizard')).choices(Object.keys(WIZARDS)))
    .argument('<samples...>', text('cli.samples'))
    .option('--hint <text>', text('cli.hint'), repeated)
    .option('--hint-file <file>', text('cli.hint_file'), repeated)
    .option('--source <name>', text('cli.source'))
    .option('--approve', text('cli.approve'))
    .addOption(new Option('--rows', text('cli.rows')).conflicts(['prompt', 'model']))
    .addOption(
      new Option('--output <format>', text('cli.output'))
        .choices(['jsonl', 'csv'])
        .implies({ rows: true })
        .conflicts(['prompt', 'model']),
    )
    .addOption(new Option('--prompt', text('cli.prompt')).conflicts('model'))
    .option('--model <name>', text('cli.model'))
    .option('--timeout <seconds>', text('cli.timeout'), seconds, 60);
  withCsvOptions(withAnswerOption(command))
    .option('--json', commonText('cli.option.json'))
    .action(async (name: keyof typeof WIZARDS, samples: string[], options: WizardOptions) =>
      (await import('./run.js')).runWizard(WIZARDS[name], samples, options),
    );
}

export function seconds(given: string): number {
  if (!(Number(given) > 0)) throw new InvalidArgumentError(text('cli.timeout.bad'));
  return Number(given);
}
