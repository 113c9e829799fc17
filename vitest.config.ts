import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^clausewise$/, replacement: `${source}/index.ts` },
      { find: /^clausewise\/toolkit$/, replacement: `${source}/toolkit.ts` },
      // Its child process runs built files.
      { find: /^clausewise\/database$/, replacement: `${source}/../dist/database/index.js` },
      { find: /^clausewise\/database\/postgres$/, replacement: `${source}/../dist/database/postgres/index.js` },
      { find: /^clausewise\/database\/browser$/, replacement: `${source}/database/browser.ts` },
      { find: /^clausewise\/postgres$/, replacement: `${source}/sql/dialects/postgres/index.ts` },
      { find: /^clausewise\/format$/, replacement: `${source}/sql/format/index.ts` },
      { find: /^clausewise\/(repl|lsp|codemirror|monaco)$/, replacement: `${source}/hosts/$1/index.ts` },
      { find: /^clausewise\/(.+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { CLAUSEWISE_HOME: join(tmpdir(), `clausewise-tests-${process.pid}`) },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/{corpus,e2e,server}/**'] },
      },
      { extends: true, test: { name: 'server', include: ['test/server/**/*.test.ts'] } },
      { extends: true, test: { name: 'corpus', include: ['test/corpus/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], expect: { poll: { timeout: 30_000 } } },
      },
      {
        extends: true,
        test: {
          name: 'firefox',
          // As many as CI has time for. `TEST_BROWSER=firefox npm run test:e2e` runs them all in it.
          include: ['test/e2e/{codemirror*,search-box,monaco,playground-sql}.test.ts'],
          env: { TEST_BROWSER: 'firefox' },
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
