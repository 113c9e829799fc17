import type { Command } from 'commander';

export function addMcp(program: Command): void {
  program.command('mcp');
}
