#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { Exit, printError, text, UsageError } from '../io/console.js';
import { addAsk } from './ask.js';
import { addGrammar } from './grammar/command.js';
import { addLsp } from './lsp.js';
import { addMcp } from './mcp.js';
import { addPlayground } from './playground.js';
import { addRepl } from './repl.js';
import { addSavedHints } from './saved/command.js';
import { addSqlCommands } from './sql-commands.js';
import { addWizard } from './wizard/command.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };
const program = new Command('clausewise').description(text('cli.about')).version(version).exitOverride();
addRepl(program);
addSqlCommands(program);
addAsk(program);
addWizard(program);
addSavedHints(program);
addGrammar(program);
addLsp(program);
addMcp(program);
addPlayground(program);

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) printError(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? Exit.fine : Exit.usage;
}
