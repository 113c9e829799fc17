// Builds the playground's static site.
import { fileURLToPath } from 'node:url';
import { ohmGrammar } from 'ohm-js';
import { defineConfig, type Plugin } from 'vite';
import { licences } from './scripts/licences.js';

const SQLITE = '@sqlite.org/sqlite-wasm';
// The package's entry point would bring in a worker of its own, with a second copy of all its code.
const sqliteAlone = new URL('sqlite3-bundler-friendly.mjs', import.meta.resolve(`${SQLITE}/sqlite3.wasm`));
const { forPage, forWorkers } = licences('licences.txt');

/** The page and its workers all load one small file of the user's strings, which the command line can replace. */
const userStrings: Plugin = {
  name: 'user-strings',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('./strings.js') ? { id: './strings.js', external: true } : undefined),
  buildStart() {
    this.emitFile({ type: 'asset', fileName: 'assets/strings.js', source: 'export const strings = undefined;\n' });
  },
};

export default defineConfig({
  root: 'src/hosts/playground',
  // Relative addresses let the folder lie anywhere on a host.
  base: './',
  logLevel: 'warn',
  resolve: { alias: { [SQLITE]: fileURLToPath(sqliteAlone) } },
  define: { OHM_GRAMMAR: JSON.stringify(ohmGrammar.source.contents) },
  plugins: [forPage, userStrings],
  worker: { format: 'es', plugins: () => [forWorkers, userStrings] },
  build: {
    outDir: '../../../dist/playground',
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
