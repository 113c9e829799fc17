import type { Command } from 'commander';

export function addSavedHints(program: Command): void {
  program.command('template');
}
