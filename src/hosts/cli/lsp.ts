import type { Command } from 'commander';

export function addLsp(program: Command): void {
  program.command('lsp');
}
