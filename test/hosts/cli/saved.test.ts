import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../../support/cli.js';

const FILES = {
  'sales.csv': 'id,day,amt\n1,15/01/2024,2.5\n',
  'no-driver.cjs': `const Module = require('node:module');
    const load = Module._load;
    Module._load = (name, ...rest) => load(name === 'better-sqlite3' ? 'no-such-package' : name, ...rest);`,
};

function inFolder(files = {}, env = {}) {
  const cwd = scratchFolder({ ...FILES, ...files });
  const run = (words, ...rest) =>
    clausewise([...words.split(' '), ...rest], { cwd, env: { ...process.env, CLAUSEWISE_HOME: cwd, ...env } });
  return { cwd, run, json: (...args) => JSON.parse(run(...args, '--json').stdout) };
}

test('source hints are added, listed, inherited and removed', async () => {
  const { run, json } = inFolder();
  expect(json('source hint list shop')).toEqual([]);
  run(
    'source hint add shop',
    '--hint',
    'rename amt to amount',
    '--hint',
    'unit = "kg"; id is text',
    '--hint',
    '@european_dates',
  );
  expect(json('source hint add shop --wizard semantic-path --priority 70 --hint a=1')).toMatchObject({ id: 4 });
  expect(json('source hint list shop')).toMatchObject([
    { id: 1, hint: 'rename amt to amount', wizard: null, priority: 50 },
    {},
    {},
    { wizard: 'semantic_path', priority: 70 },
  ]);

  const own = ['wizard parser sales.csv --source shop', '--hint', 'unit = "g"', '--hint', 'id is an integer'];
  const asked = run(...own);
  await expect(asked.stdout).toMatchFileSnapshot('../../../snapshots/data-hints/inherited.txt');
  expect(asked.status).toBe(3);
  expect(run(...own, '--answer', 'conflict1=string', '--rows')).toMatchObject({
    status: 0,
    stdout: '{"id":"1","day":"2024-01-15","amount":2.5,"unit":"g"}\n',
    stderr: expect.stringContaining('column("amt") -> amount is from the source shop, hint 1.'),
  });
  expect(run(...own, '--answer', 'conflict1=string', '--prompt').stdout).not.toContain('kg');

  expect(run('source hint remove other --id 1').status).toBe(2);
  expect(run('source hint remove shop --id 1').status).toBe(0);
  expect(json('source hint list')).toHaveLength(3);
  expect(run('wizard parser sales.csv --source shp').stderr).toContain('Did you mean shop?');
});

test('templates are added, used, listed and removed, beside those of the YAML file', () => {
  const { run, json } = inFolder({ 'hint_templates.yaml': 'templates:\n  unit:\n    hint: unit = "kg"\n' });
  run('template add tidy --applies-to parser,labeling --description Tidy', '--hint', 'rename amt to amount; @unit');
  expect(json('wizard parser sales.csv --hint @tidy --approve').origins).toEqual([
    { hint: 'column("amt") -> amount', level: 'user_template', name: 'tidy' },
    { hint: 'unit = "kg"', level: 'user_template', name: 'unit' },
  ]);
  expect(json('template list').slice(3)).toMatchObject([
    { name: 'tidy', description: 'Tidy', appliesTo: ['parser', 'labeling'], builtIn: false, usageCount: 1 },
    { name: 'unit', origin: 'file' },
  ]);
  expect(run('template remove tidy').status).toBe(0);
  expect(run('wizard parser sales.csv --hint @tidy').status).toBe(1);
});

test('a suggestion is shown, and not applied', () => {
  const { run, json } = inFolder();
  run('wizard parser sales.csv --approve', '--hint', 'rename amt to amount');
  expect(json('wizard parser sales.csv')).toMatchObject({
    structured: [],
    suggestions: [{ hint: 'rename amt to amount', used: 1 }],
  });
});

test.each([
  ['source hint add shop --hint segment(', 1, 'cannot be read'],
  ['source hint add shop --hint a=1 --hint @nope', 1, 'no template named @nope'],
  ['source hint add shop --hint a=1 --wizard parsr', 2, 'no wizard named parsr'],
  ['source hint add shop --hint a=1 --priority high', 2, 'whole number'],
  ['template add european_dates --hint a=1', 2, '--replace'],
  ['template add a;b --hint a=1', 2, 'cannot be "a;b"'],
  ['template add loop --hint @loop', 1, 'never stops'],
  ['template remove european_dates', 2, 'is built in'],
  ['template remove nope', 2, 'no template named'],
])('%s is refused', (command, status, message) => {
  const { run, json } = inFolder();
  expect(run(command)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(json('source hint list')).toEqual([]);
});

test.each([
  ['no driver', {}, { NODE_OPTIONS: '--require ./no-driver.cjs' }, 'better-sqlite3'],
  ['a data folder that cannot be made', {}, { CLAUSEWISE_HOME: join('sales.csv', 'home') }, 'cannot be used'],
  ['a damaged store', { 'hints.db': 'damaged'.repeat(100) }, {}, 'left untouched'],
])('with %s the wizard works, and saving says why it does not', (_, files, env, message) => {
  const { run, json, cwd } = inFolder(files, env);
  const before = readdirSync(cwd);
  expect(json('wizard parser sales.csv --hint @european_dates').rows).toHaveLength(1);
  expect(run('wizard parser sales.csv --hint @european_dates --rows').status).toBe(0);
  for (const command of ['source hint add shop --hint a=1', 'wizard parser sales.csv --hint a=1 --approve'])
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual(before);
});

test('a mistake in the YAML file stops only a run that names a template', () => {
  const { run } = inFolder({ 'hint_templates.yaml': 'templates:\n  a:\n    hnt: x\n' });
  const stderr = expect.stringContaining('hint_templates.yaml:3:');
  expect(run('wizard parser sales.csv --hint @european_dates')).toMatchObject({ status: 2, stderr });
  expect(run('wizard parser sales.csv')).toMatchObject({ status: 0, stderr });
});

test('a mistake in the template file stops nothing that names no template', () => {
  const { run } = inFolder({ 'hint_templates.yaml': 'templates:\n  mine:\n    hnt: x\n' });
  expect(run('source hint add shop', '--hint', 'owner = "ann@example.com"', '--hint', 'tag = "@new"').status).toBe(0);
  expect(JSON.parse(run('wizard parser sales.csv --source shop --rows').stdout)).toMatchObject({ tag: '@new' });
});
