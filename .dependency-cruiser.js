import { readFileSync } from 'node:fs';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const within = (...folders) => `^src/(${folders.join('|')})/`;
const packages = (...names) => `node_modules/(${names.join('|')})/`;

/** `from` may import, within src/, only itself and `allowed`. */
const layer = (from, allowed) => ({
  name: `layer-${from}`,
  severity: 'error',
  from: { path: within(from) },
  to: { path: '^src/', pathNot: [within(from, 'generated'), ...allowed] },
});

/** The engine as an outside author sees it. */
const publicEngine = ['^src/(index|toolkit)\\.ts$'];

/** The modules that package.json exports, but for the hosts. */
const publicEntries = Object.values(manifest.exports)
  .flatMap((entry) => entry.default ?? [])
  .filter((path) => !path.includes('/hosts/'))
  .map((path) => `^${path.replace('./dist', 'src').replace(/js$/, 'ts')}$`);

/** Two small modules that import nothing of ours. Through an entry point, they would cost a host its quick start. */
const leaves = ['^src/decode\\.ts$', '^src/store/folder\\.ts$'];

export default {
  forbidden: [
    layer('catalogue', []),
    layer('driver', ['^src/catalogue/wording']),
    layer('compiler', ['^src/driver/rule-table']),
    layer('assist', [within('driver', 'catalogue')]),
    layer('render', ['^src/assist/answers']),
    layer('author', [within('assist', 'driver', 'catalogue', 'compiler', 'clarify')]),
    layer('clarify', [within('catalogue')]),
    layer('data-hints', [...publicEngine, '^src/clarify/index']),
    layer('sql', publicEngine),
    layer('store', [
      ...publicEngine,
      within('catalogue'),
      '^src/(decode|clarify/index|data-hints/(index|internal)|database/node/sqlite-binding)',
    ]),
    layer('testing', [...publicEngine, within('assist', 'driver')]),
    layer('database', [...publicEngine, within('sql'), '^src/catalogue/']),
    layer('workbench', [
      ...publicEntries,
      within('render', 'catalogue'),
      '^src/(clarify|data-hints)/internal',
      '^src/(author/(build|load)|clarify/load-pack)',
      '^src/sql/.*(names|relation)\\.ts$',
      '^src/sql/(project/index|format/formatter|dialects/[^/]+/(project|layouts)\\.ts)',
      '^src/sql/(model/|analysis/bind/bind|dialects/sqlite/(language|interactive|syntax|to-sql/syntax)|dialects/postgres/(dialect|syntax))',
    ]),
    {
      name: 'steps-know-no-dialect',
      severity: 'error',
      from: { path: within('workbench/steps'), pathNot: '/(sqlite|postgres)\\.ts$' },
      to: { path: ['^src/sql/dialects/', '^src/generated/(sql|postgres)-kinds'] },
    },
    {
      name: 'hosts-use-entry-points',
      severity: 'error',
      from: { path: within('hosts') },
      to: {
        path: '^src/',
        pathNot: [within('hosts'), ...publicEntries, '^src/workbench/.*index', '^src/generated/.*-strings', ...leaves],
      },
    },
    {
      name: 'hosts-keep-apart',
      comment: 'They share hosts/io. The command line starts the others, and the playground uses the editor extension.',
      severity: 'error',
      from: { path: '^src/hosts/([^/]+)/' },
      to: { path: within('hosts'), pathNot: ['^src/hosts/($1|io)/', '^src/hosts/[^/]+/index'] },
    },
    {
      name: 'only-programs-start-other-hosts',
      severity: 'error',
      from: { path: '^src/hosts/(?!cli/|playground/)([^/]+)/' },
      to: { path: within('hosts'), pathNot: '^src/hosts/($1|io)/' },
    },
    {
      name: 'embedded-hosts-take-their-own-strings',
      severity: 'error',
      from: { path: '^src/hosts/(repl|lsp|vscode|codemirror|monaco|playground)/' },
      to: { path: '^src/hosts/io/program-strings', reachable: true },
    },
    {
      name: 'the-workbench-runs-anywhere',
      severity: 'error',
      from: { path: within('workbench') },
      to: { path: '^src/(store|database|database/postgres)/index' },
    },
    {
      name: 'nothing-imports-hosts',
      severity: 'error',
      from: { pathNot: within('hosts') },
      to: { path: within('hosts') },
    },
    {
      name: 'only-the-compiler-imports-ohm',
      severity: 'error',
      from: { path: '^src/', pathNot: within('compiler') },
      to: { path: packages('ohm-js') },
    },
    {
      name: 'monaco-comes-from-the-embedder',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: packages('monaco-editor'), dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'only-the-edges-do-io',
      severity: 'error',
      from: { path: '^src/', pathNot: within('hosts', 'store', 'database') },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'a-session-runs-anywhere',
      severity: 'error',
      from: { path: '^src/database/', pathNot: ['^src/database/(node|sqlite/node|postgres/node)/'] },
      to: { dependencyTypes: ['core', 'npm-optional'] },
    },
    {
      name: 'run-time-loads-no-build-tools',
      severity: 'error',
      from: { path: '^src/(index|toolkit|sql/index|clarify/index|data-hints/index)\\.ts$' },
      to: { path: packages('ohm-js', 'yaml', 'ajv'), reachable: true },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'all-imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
