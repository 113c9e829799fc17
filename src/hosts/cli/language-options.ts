import { type Command, Option } from 'commander';
import { text, UsageError } from '../io/console.js';
import { repeated } from './ask.js';

export interface GrammarOptions {
  grammar?: string[];
  strings?: string[];
  modes?: string;
  encoding?: string;
}

export interface LanguageOptions extends GrammarOptions {
  mode?: string;
  schema?: string[];
}

/** The files of an author's language. */
export function withSourceOptions(command: Command): Command {
  return command
    .option('--grammar <file>', text('cli.option.grammar'), repeated)
    .option('--strings <file>', text('cli.option.strings'), repeated)
    .option('--modes <file>', text('cli.option.modes'));
}

export function withGrammarOptions(command: Command): Command {
  return withSourceOptions(command).hook('preAction', () => {
    const options = command.opts<GrammarOptions>();
    const option = (['strings', 'modes'] as const).find((name) => options[name]);
    if (option && !options.grammar) throw new UsageError(text('cli.option.needs_grammar', { option }));
  });
}

export function withLanguageOptions(command: Command): Command {
  command
    .option('--mode <mode>', text('cli.option.mode'))
    .addOption(new Option('--schema <file>', text('cli.option.schema')).argParser(repeated).conflicts('grammar'));
  return withGrammarOptions(command).option('--encoding <name>', text('cli.option.encoding'));
}

export function checkMode<Mode extends string>(
  mode: unknown,
  modes: readonly Mode[],
): asserts mode is Mode | undefined {
  if (mode !== undefined && !modes.some((own) => own === mode))
    throw new UsageError(text('cli.option.unknown_mode', { mode: String(mode), modes }));
}
