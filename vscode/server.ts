import manifest from '../package.json' with { type: 'json' };
import { builtInSetUp } from '../src/hosts/cli/lsp-set-up.js';
import { startLanguageServer } from '../src/hosts/lsp/index.js';

const isRestricted = process.argv.includes('--untrusted');
startLanguageServer(builtInSetUp({ isRestricted }), { version: manifest.version, formats: true });
