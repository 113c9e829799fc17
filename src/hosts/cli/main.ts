#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { UsageError, withoutPasswords } from '../../workbench/index.js';
import { Exit, isStoreError, printError } from '../io/console.js';
import { addAsk, addExplainAndCheck, addFormat, addLsp, addMcp, addPlayground } from './commands.js';
import { addGrammar } from './grammar/command.js';
import { addStringsOption } from './options.js';
import { addRepl } from './repl.js';
import { addSavedHints } from './saved/command.js';
import { text } from './text.js';
import { addWizard } from './wizard/command.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };
const program = new Command('clausewise').description(text('cli.about')).version(version).exitOverride();
program.configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) });
addRepl(program);
addExplainAndCheck(program);
addFormat(program);
addAsk(program);
addWizard(program);
addSavedHints(program);
addGrammar(program);
addLsp(program);
addMcp(program);
addPlayground(program);
addStringsOption(program);

// A reader such as `head` may close the pipe once it has enough. Windows may call that `EOF`.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EOF') return;
    if (stream === process.stdout) printError(text('cli.unwritable_output', { reason: error.message }));
    process.exit(Exit.usage);
  });

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = reportError(error);
}

/** Prints an error that is for the user, and gives the exit status. Any other error is thrown again. */
function reportError(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? Exit.fine : Exit.usage;
  if (isStoreError(error)) {
    for (const line of error.message.split('\n')) printError(line);
    return error.code === 'bad_hint' ? Exit.inputHasErrors : Exit.usage;
  }
  if (!(error instanceof UsageError)) throw error;
  printError(error.message);
  return Exit.usage;
}
