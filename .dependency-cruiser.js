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
    layer('store', [...publicEngine, within('catalogue'), '^src/(decode|clarify/index|data-hints/(index|internal))']),
    layer('testing', [...publicEngine, within('assist', 'driver')]),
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
      name: 'only-the-edges-do-io',
      severity: 'error',
      from: { path: '^src/', pathNot: within('hosts', 'store', 'database') },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'a-session-runs-anywhere',
      severity: 'error',
      from: { path: '^src/database/', pathNot: ['^src/database/sqlite/node/'] },
      to: { dependencyTypes: ['core', 'npm-optional'] },
    },
    {
      name: 'run-time-loads-no-build-tools',
      severity: 'error',
      from: { path: '^src/(index|toolkit|sql/index|clarify/index|data-hints/index)\\.ts$' },
      to: { path: packages('ohm-js', 'yaml', 'ajv'), reachable: true },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'all-imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
