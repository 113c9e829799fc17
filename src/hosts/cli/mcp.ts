import type { Command } from 'commander';
import { text } from '../mcp/text.js';
import { seconds } from './wizard/command.js';

/** The official client gives up on a call after 60 seconds, and would never hear that the user did not answer. */
const PATIENCE = 55;

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description(text('cli.about'))
    .option('--timeout <seconds>', text('cli.timeout'), seconds, PATIENCE)
    .action(async ({ timeout }: { timeout: number }) =>
      (await import('../mcp/server.js')).serve({ version: program.version() ?? '', timeoutMs: timeout * 1000 }),
    );
}
