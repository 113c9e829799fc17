import type { Command } from 'commander';

export function addGrammar(program: Command): void {
  program.command('grammar');
}
