// Installs of the package in which better-sqlite3 is missing, or is a stand-in that fails as the real one does.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const prefix = realpathSync(mkdtempSync(join(tmpdir(), 'clausewise-')));
const project = join(prefix, 'lib');
const own = join(project, 'node_modules/clausewise');
const [beside, inside] = [project, own].map((folder) => join(folder, 'node_modules/better-sqlite3'));

const failing = (message) => `module.exports = function () { throw new Error(${JSON.stringify(message)}); };`;
const CRASHING = "process.kill(process.pid, 'SIGSEGV');";
const UNBUILT = failing('Could not locate the bindings file. Tried:\n → build/better_sqlite3.node');
const OTHER_NODE = failing(
  'The module was compiled against a different Node.js version using\nNODE_MODULE_VERSION 115.',
);
const OLD_LIBC = failing("libc.so.6: version `GLIBC_2.34' not found");

function install(folder, version, code) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ version }));
  writeFileSync(join(folder, 'index.js'), code);
}

/** Runs the command as on a Node with this version of Node-API, which finds no package above the prefix. */
function run(napi, ...args) {
  const pretend = `Object.defineProperty(process.versions, 'napi', { value: '${napi}' });
    const Module = require('node:module');
    const pathsOf = Module._nodeModulePaths;
    Module._nodeModulePaths = (from) => pathsOf(from).filter((path) => path.startsWith(${JSON.stringify(prefix)}) || !from.startsWith(${JSON.stringify(prefix)}));`;
  writeFileSync(join(prefix, 'pretend.cjs'), pretend);
  const env = { CLAUSEWISE_HOME: join(prefix, 'home'), NODE_OPTIONS: '--require ./pretend.cjs' };
  const options = { cwd: prefix, env, input: ':select 1', encoding: 'utf8' };
  return spawnSync(process.execPath, [join(own, manifest.bin.clausewise), ...args], options);
}

beforeAll(() => {
  for (const name of ['dist', 'package.json'])
    cpSync(name, join(own, name), { recursive: true, filter: (path) => !/playground|\.d\.ts$/.test(path) });
  for (const name of new Set(Object.keys(manifest.dependencies).map((name) => name.split('/')[0])))
    symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name));
  new Sqlite(join(prefix, 'shop.db')).exec('create table t (a)').close();
});
afterEach(() => {
  for (const path of [beside, inside, join(project, 'package.json')]) rmSync(path, { recursive: true, force: true });
});
afterAll(() => rmSync(prefix, { recursive: true }));

const INSTALL_12 = `${project}, run: npm install better-sqlite3@12\n`;
const INSTALL_13 = `${project}, run: npm install better-sqlite3@13 --save-optional\n`;

test.each([
  [9, 'It is not installed', undefined, INSTALL_12],
  [10, 'It is not installed', undefined, INSTALL_13],
  [9, 'needs Node 22.14', ['13.2.0', CRASHING], INSTALL_12],
  [9, 'its install script was blocked', ['12.11.1', UNBUILT], `${beside}, run: npm run install\n`],
  [10, 'its install script was blocked', ['12.11.1', UNBUILT], INSTALL_13],
  [10, 'built for another Node', ['12.11.1', OTHER_NODE], INSTALL_13],
  [10, "GLIBC_2.34' not found", ['13.2.0', OLD_LIBC], `${beside}, run: npm run build-release\n`],
])('with Node-API %i, the REPL says "%s" and what to run', (napi, cause, copy, advice) => {
  writeFileSync(join(project, 'package.json'), '{}');
  if (copy) install(beside, ...copy);
  const { status, stderr } = run(napi);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).toContain(advice);
});

test('saved hints and a database as the schema say the same, and `explain` needs none', () => {
  install(beside, '13.2.0', CRASHING);
  for (const command of ['source hint add shop --hint a=1', 'check - --schema shop.db'])
    expect(run(9, ...command.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining('Node 22.14') });
  expect(run(9, 'explain', 'select 1').status).toBe(0);
});

test('in a global install, a copy beside the package takes the place of the one inside it', () => {
  install(inside, '12.11.1', UNBUILT);
  expect(run(10).stderr).toContain(`${prefix}, run: npm install better-sqlite3@13 --global --prefix .\n`);
  symlinkSync(resolve('node_modules/better-sqlite3'), beside);
  expect(run(process.versions.napi)).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('1') });
});
