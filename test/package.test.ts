// Tries the package as its users get it. Each page's code goes, in order, in a folder of its own:
// - A block with a file name is saved under it, for the blocks after it.
// - `js` and `ts` are type-checked. One with no name is also run, and must print what its `// =>` comments promise.
//   `js browser` is bundled instead, and `js server`, which waits for a client or calls a service, is not run.
// - In `console`, each `$` command is run, and must print the lines under it. `...` stands for any lines.
// - `sh` is not run, but its `clausewise` commands and their flags must exist. `json` and `yaml` must parse.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { publint } from 'publint';
import ts from 'typescript';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { blocksIn, filesIn, PAGES } from './support/pages.js';

const root = mkdtempSync(join(tmpdir(), 'clausewise-'));
const modules = join(root, 'node_modules');
const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
const programs = [];
const tarball = join(root, `${manifest.name}-${manifest.version}.tgz`);

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Gives standard output and standard error together. */
function shell(command, cwd) {
  const PATH = join(modules, '.bin') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, CLAUSEWISE_HOME: join(cwd, 'home'), NO_COLOR: '1', npm_config_yes: 'false' };
  const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1\n${command}`], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 100_000,
  });
  return { status, output: stdout };
}

beforeAll(() => {
  const npm = (...args) => execFileSync('npm', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  // Packing runs `prepack`, whose build would pull files from under the other tests. So a copy without it is packed.
  const copy = join(root, 'copy');
  write(join(copy, 'package.json'), JSON.stringify(manifest));
  for (const folder of manifest.files.filter(existsSync)) cpSync(folder, join(copy, folder), { recursive: true });
  write(join(root, 'package.json'), '{ "type": "module" }');
  npm('pack', copy);
  npm('install', tarball, '--omit=optional', '--prefer-offline');

  // What users install for themselves is linked from here, since better-sqlite3 takes minutes to compile.
  const { peerDependencies, optionalDependencies } = manifest;
  for (const name of [...Object.keys({ ...peerDependencies, ...optionalDependencies }), '@types/node']) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(modules, name));
  }
}, 600_000);

afterAll(() => rmSync(root, { recursive: true, force: true }));

test('publint finds no fault', async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: 'warning',
  });
  expect(messages).toEqual([]);
});

test('without optional dependencies, it adds at most 15 packages', () => {
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'));
  expect(Object.keys(packages)).toContain('node_modules/clausewise');
  expect(Object.keys(packages).length).toBeLessThanOrEqual(15);
});

test('it has no script that npm 12 would ask its users to approve', () => {
  // For a tarball that includes `prepare`, so a checkout is built by `postprepare`.
  expect(['preinstall', 'install', 'postinstall', 'prepare'].filter((name) => name in scripts)).toEqual([]);
});

test('it imports only the packages that it declares, and has the licences of those that it bundles', () => {
  const dist = join(modules, 'clausewise/dist');
  const imported = readdirSync(dist, { recursive: true })
    .filter((path) => /\.(js|ts)$/.test(path) && !path.startsWith('playground'))
    .flatMap((path) => ts.preProcessFile(readFileSync(join(dist, path), 'utf8')).importedFiles)
    .filter(({ fileName }) => !fileName.startsWith('.') && !isBuiltin(fileName) && fileName !== 'vscode')
    .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
  const { dependencies, peerDependencies, optionalDependencies } = manifest;
  expect(
    imported.filter((name) => !(name in { ...dependencies, ...peerDependencies, ...optionalDependencies })),
  ).toEqual([]);
  expect(imported).toEqual(expect.arrayContaining(Object.keys(dependencies)));
  for (const name of ['leven', 'commander', 'zod', 'get-east-asian-width', 'ajv'])
    expect(readFileSync(join(dist, 'licences.txt'), 'utf8')).toMatch(new RegExp(`^${name}\\b.*\n\n.*MIT`, 'm'));
});

async function tryProgram({ language, code, file, target, line }, cwd) {
  const entry = join(cwd, file ?? `line-${line}.${language}`);
  write(entry, code);
  programs.push(entry);
  if (target === 'browser') {
    const refuseNode = { name: 'no-node', enforce: 'pre', resolveId: (id) => void expect(id).not.toMatch(/^node:/) };
    const options = { write: false, minify: false, lib: { entry, formats: ['es'] } };
    await build({ root: cwd, configFile: false, logLevel: 'silent', plugins: [refuseNode], build: options });
  }
  if (file || target) return;
  const runnable = entry.replace(/ts$/, 'mjs');
  if (language === 'ts') write(runnable, ts.transpile(code, { target: ts.ScriptTarget.ESNext }));
  const { status, output } = shell(`node '${runnable}'`, cwd);
  expect(status, output).toBe(0);
  expect(output.split('\n')).toEqual(expect.arrayContaining([...code.matchAll(/\/\/ => (.*)/g)].map(([, own]) => own)));
}

function trySession({ code }, cwd) {
  for (const [, command, shown] of code.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { status, output } = shell(command, cwd);
    const wanted = shown.split('\n').filter((own) => own.trim() !== '' && own.trim() !== '...');
    const rest = output.split('\n');
    const missing = wanted.filter((own) => !rest.splice(0, rest.indexOf(own) + 1).length);
    expect(missing, `${command}\n${output}`).toEqual([]);
    // A command that is shown with no output has only its status to go by.
    if (wanted.length === 0) expect(status, output).toBe(0);
  }
}

function checkSynopsis({ code }, cwd) {
  for (const [usage, words] of code.replace(/ #.*/g, '').matchAll(/\bclausewise((?: [a-z][a-z|-]*(?!\S))*).*/g)) {
    const [first = '', ...rest] = words.trim().split(' ');
    for (const command of first.split('|')) {
      const { output } = shell(`clausewise ${command || 'repl'} ${rest[0]?.split('|')[0] ?? ''} --help`, cwd);
      expect(output).toContain(`Usage: clausewise ${command}`);
      for (const [flag] of usage.matchAll(/(?<![\w-])--[a-z][\w-]*/g)) expect(output).toContain(flag);
    }
  }
}

const WAYS = {
  js: tryProgram,
  ts: tryProgram,
  console: trySession,
  sh: checkSynopsis,
  json: ({ code }) => JSON.parse(code),
  yaml: ({ code }) => parse(code),
};

const blocks = PAGES.flatMap((page) => blocksIn(page).map((block) => ({ page, ...block })));

test.for(
  blocks
    .filter(({ file, language }) => file || language in WAYS)
    .map((block) => [`${block.page}:${block.line}`, block]),
)('the code at %s works', async ([, block]) => {
  const cwd = join(root, 'pages', block.page);
  mkdirSync(cwd, { recursive: true });
  if (block.file) write(join(cwd, block.file), block.code);
  await WAYS[block.language]?.(block, cwd);
});

/** The package's own declarations are checked too, and with `checksAll` those of others. */
function typeErrorsIn(files, { checksAll, ...options }) {
  const { ModuleKind, ScriptTarget } = ts;
  const common = {
    module: ModuleKind.NodeNext,
    target: ScriptTarget.ESNext,
    types: ['node'],
    typeRoots: [join(modules, '@types')],
  };
  const program = ts.createProgram(files, { ...common, noEmit: true, ...options });
  const isChecked = ({ fileName }) => checksAll || !/node_modules\/(?!clausewise\/)/.test(fileName);
  const errors = program
    .getSourceFiles()
    .filter(isChecked)
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  const host = { ...ts.createCompilerHost({}), getCurrentDirectory: () => root };
  return errors.map((error) => ts.formatDiagnostic(error, host));
}

const FOR_NODE = ['./repl', './lsp'];
const entryPoints = Object.keys(manifest.exports).filter((path) => manifest.exports[path].types);

test.for([
  ['with', FOR_NODE, ['node']],
  ['without', entryPoints.filter((path) => !FOR_NODE.includes(path)), []],
])("entry points need no skipLibCheck, %s Node's types", ([name, paths, types]) => {
  const file = join(root, `${name}-node.ts`);
  write(file, paths.map((path, index) => `export * as entry${index} from 'clausewise${path.slice(1)}';`).join('\n'));
  const options = { types, strict: true, exactOptionalPropertyTypes: true, skipDefaultLibCheck: true, checksAll: true };
  expect(typeErrorsIn([file], options)).toEqual([]);
});

test('the programs in the docs fit the types of the package', () => {
  const all = blocks.filter(({ language }) => WAYS[language] === tryProgram);
  expect(programs).toHaveLength(all.length);
  // Examples need not check for null, but without null checks TypeScript does not narrow a union on `if (one.ok)`.
  const [loose, withNulls] = [false, true].map((strictNullChecks) =>
    typeErrorsIn(programs, { allowJs: true, checkJs: true, strict: false, strictNullChecks }),
  );
  const placeOf = (error) => error.split(':')[0];
  const inBoth = loose.filter((error) => withNulls.map(placeOf).includes(placeOf(error)));
  // JavaScript has no `as const`, so a literal that is kept in a variable becomes any string.
  expect(inBoth.filter((error) => !error.includes(`Type 'string' is not assignable to type '"`))).toEqual([]);
});

test('the tutorial takes under 60 lines', () => {
  expect(Object.values(filesIn('docs/tutorial.md')).join('').split('\n').length - 1).toBeLessThan(60);
});

test('a built language is typed, and like SQL it runs without Ohm and YAML', () => {
  const cwd = join(root, 'built');
  for (const [name, text] of Object.entries(filesIn('docs/authoring.md'))) write(join(cwd, name), text);
  for (const out of ['plain.js', 'typed.ts'])
    expect(shell(`clausewise grammar build timer.ohm --strings timer.yaml --out ${out}`, cwd).status).toBe(0);
  const uses = ['plain', 'typed'].map((name) => {
    const lines = [
      `import { say } from './${name}.js';`,
      "say('message.wait.zero', { text: '0' });",
      ...["say('message.wait.zero');", "say('message.other');"].flatMap((wrong) => ['// @ts-expect-error', wrong]),
    ];
    write(join(cwd, `use-${name}.ts`), lines.join('\n'));
    return join(cwd, `use-${name}.ts`);
  });
  expect(typeErrorsIn(uses, { strict: true, noUncheckedIndexedAccess: true, noUnusedLocals: true })).toEqual([]);

  write(
    join(cwd, 'run.js'),
    `import 'clausewise';
    import { sql } from 'clausewise/sql';
    import { language } from './plain.js';
    console.log(sql.open('sel').complete(3).items[0].label, language.open('w').complete(1).items[0].label);`,
  );
  for (const tool of ['ohm-js', 'yaml', 'better-sqlite3']) renameSync(join(modules, tool), join(root, tool));
  expect(shell('node run.js', cwd)).toEqual({ status: 0, output: 'select wait\n' });
  expect(shell("clausewise explain 'create table t (a unique'", cwd).output).toContain('About this clause');
});
