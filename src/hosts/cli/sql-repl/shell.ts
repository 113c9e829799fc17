import type { FileDatabase } from '../../../database/index.js';
import { inColumns, type ShellAction, shellAction } from '../../../workbench/exchange/index.js';
import { printable } from '../../../workbench/index.js';
import { type Command, commandIn, type Step } from '../../../workbench/script/index.js';
import type { CommandContext } from '../../repl/index.js';
import { text } from '../text.js';
import { rethrow } from './batches.js';
import { type Display, printData } from './display.js';

/** Whether a step is a dot command that prints, or has results printed, for another program to read. */
export function leadsToData(step: Step): boolean {
  if (step.form !== 'shell_command' || !('command' in step)) return false;
  try {
    const action = shellAction(commandIn(step.command), text);
    if (action.kind === 'list') return action.listing.part !== 'names';
    return action.kind === 'mode' && (action.format ?? 'table') !== 'table';
  } catch {
    // A wrong command is reported when it is run.
    return false;
  }
}

/** Carries out a dot command of the sqlite3 shell. */
export async function runShellCommand(
  command: Command,
  database: FileDatabase,
  display: Display,
  context: CommandContext,
): Promise<void> {
  const { output, person, signal } = context;
  const action = shellAction(command, text);
  if (action.kind === 'list') await printData(listed(action, database, signal), context).catch(rethrow);
  else if (action.kind === 'headers') display.hasHeader = action.isOn;
  else if (action.kind === 'print') output.print(printable(action.words));
  else if (action.kind === 'help') context.help('.schema');
  else if (action.kind === 'note') output.say(action.note);
  else {
    display.format = action.format ?? display.format;
    if (person || !action.format) output.say(text('cli.shell.mode', { format: display.format }));
  }
}

async function* listed(
  { listing, indents }: ShellAction & { kind: 'list' },
  database: FileDatabase,
  signal: AbortSignal,
): AsyncGenerator<string> {
  const formatter = indents && (await import('../../../workbench/sql/format/index.js')).formatter;
  for await (const batch of database.list(listing, { signal })) {
    const lines = `${(listing.part === 'names' ? inColumns(batch) : batch).join('\n')}\n`;
    yield formatter ? formatter.format(lines, { keywords: 'preserve' }) : lines;
  }
}
