import { type Command, Option } from 'commander';
import { sql } from '../../sql/index.js';
import { text } from './output.js';

export interface SqlOptions {
  mode: string;
  encoding?: string;
  json?: boolean;
}

export function withSqlOptions(command: Command): Command {
  return command
    .addOption(new Option('--mode <mode>', text('cli.option.mode')).choices(sql.modes).default(sql.modes[0]))
    .option('--encoding <name>', text('cli.option.encoding'))
    .option('--json', text('cli.option.json'));
}

/** Gives the function that opens a text as the options ask. */
export async function opener({ mode }: SqlOptions) {
  return (source: string) => sql.open(source, { mode });
}
