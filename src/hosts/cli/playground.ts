import type { Command } from 'commander';

export function addPlayground(program: Command): void {
  program.command('playground');
}
