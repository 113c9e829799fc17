import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli.js';

/** The programs in the README and the docs, each with the output that its `// =>` comments promise. */
function examplesIn(path) {
  return [...readFileSync(path, 'utf8').matchAll(/^```js\n(import .*?)^```$/gms)].map(([, code]) => ({
    code,
    promised: [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line),
  }));
}

test('the packed package installs elsewhere, explains, and runs the examples in the docs', { timeout: 600_000 }, () => {
  const cwd = scratchFolder({ 'package.json': '{ "type": "module" }' });
  const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

  // Packing runs `prepare`, whose build would pull files from under the other tests. So a copy without it is packed.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  const copy = scratchFolder({ 'package.json': JSON.stringify(manifest) });
  for (const folder of manifest.files) cpSync(folder, join(copy, folder), { recursive: true });
  const [{ filename }] = JSON.parse(run('npm', 'pack', copy, '--json'));
  run('npm', 'install', `./${filename}`, '--omit=optional', '--prefer-offline');

  expect(run('npx', '--no', 'clausewise', 'explain', 'create table t (a unique')).toContain('About this clause');

  const examples = ['README.md', 'docs/library.md', 'docs/sql.md', 'docs/languages.md'].flatMap(examplesIn);
  expect(examples.length).toBeGreaterThan(3);
  for (const { code, promised } of examples) {
    writeFileSync(join(cwd, 'example.js'), code);
    expect(run(process.execPath, 'example.js').split('\n')).toEqual(expect.arrayContaining(promised));
  }

  for (const tool of ['ohm-js', 'yaml', 'ajv']) rmSync(join(cwd, 'node_modules', tool), { recursive: true });
  writeFileSync(
    join(cwd, 'example.js'),
    "import 'clausewise'; import { sql } from 'clausewise/sql'; console.log(sql.open('sel').complete(3).items[0].label);",
  );
  expect(run(process.execPath, 'example.js')).toBe('select\n');
});
