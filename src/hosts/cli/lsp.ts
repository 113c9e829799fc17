import type { Command } from 'commander';
import { text } from '../io/console.js';
import { withLanguageOptions } from './language-options.js';

export function addLsp(program: Command): void {
  withLanguageOptions(program.command('lsp').description(text('cli.lsp.about')))
    .option('--stdio', text('cli.lsp.stdio'))
    // VS Code passes it, and vscode-languageserver reads it.
    .option('--clientProcessId <id>', text('cli.lsp.client'))
    .action(async (options) => {
      const [{ startLanguageServer }, setUp] = await Promise.all([
        import('../lsp/index.js'),
        options.grammar
          ? import('./grammar/lsp.js').then(({ grammarSetUp }) => grammarSetUp(options))
          : import('./lsp-set-up.js').then(({ builtInSetUp }) => builtInSetUp(options)),
      ]);
      startLanguageServer(setUp, { version: program.version() });
    });
}
