import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { booksDdl } from '../../support/books.js';
import { clausewise, scratchFolder } from '../../support/cli.js';

const check = (files, ...args) => clausewise(['check', ...args], { cwd: scratchFolder(files) });
const SCRIPT = 'create table t (a, b);\nselect a,\n  from t;\nselect * from t where b = null;\nselect c from t;\n';

test('points at each mistake, and exits 1', async () => {
  const { status, stdout } = check({ 'script.sql': `${SCRIPT}select\t'図書', nope from t;\n` }, 'script.sql');
  expect(status).toBe(1);
  await expect(stdout).toMatchFileSnapshot('../../../snapshots/check_report.txt');
});

test('exits 0 with warnings only', () => {
  expect(clausewise(['check', '-'], { input: 'delete from t' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('<stdin>:1:1: warning'),
  });
});

test.each([
  ['CRLF', SCRIPT.replaceAll('\n', '\r\n')],
  ['lone carriage returns', SCRIPT.replace('\n', ' -- t\n').replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${SCRIPT}`],
  ['tabs', SCRIPT.replaceAll(' ', '\t')],
  ['names outside ASCII', SCRIPT.replace(/\bt\b/g, '𠮷').replace(/\ba\b/g, 'ä')],
])('finds the same with %s', (_, variant) => {
  const found = (text) =>
    JSON.parse(check({ 'a.sql': text }, 'a.sql', '--json').stdout).map(
      ({ code, line, column }) => `${code} ${line}:${column}`,
    );
  expect(found(variant)).toEqual(['syntax.trailing_comma 2:9', 'likely.equals_null 4:23', 'name.unknown_column 5:8']);
});

test('checks the other files when one is missing', () => {
  expect(check({ 'a.sql': 'selec 1' }, 'gone.sql', 'a.sql')).toMatchObject({
    status: 2,
    stderr: 'clausewise: gone.sql does not exist.\n',
    stdout: expect.stringContaining('a.sql:1:1: error'),
  });
});

test('takes its schema from a script or from a database file', () => {
  const cwd = scratchFolder({ 'books.sql': booksDdl, 'query.sql': 'select titel from book' });
  new Database(join(cwd, 'books.db')).exec(booksDdl).close();
  for (const schema of ['books.sql', 'books.db']) {
    expect(clausewise(['check', 'query.sql', '--schema', schema], { cwd }).stdout).toContain('Did you mean `title`?');
  }
});

test('says where a schema cannot be read', () => {
  const { stderr } = check({ 'schema.sql': '\ncreate tabel t (a)', 'a.sql': '' }, 'a.sql', '--schema', 'schema.sql');
  expect(stderr).toContain('schema.sql:2:8:');
});

test('keeps control characters in a file from reaching the terminal', () => {
  expect(check({ 'a.sql': "selec '\x1b[2J'" }, 'a.sql').stdout).not.toContain('\x1b');
});

test('checks a dump in a heap of ten times its size', () => {
  const rows = Array.from({ length: 160_000 }, (_, id) => `insert into t values (${id}, 'name ${id}', 2.5);\n`);
  const input = `create table t (id, name, price);\n${rows.join('')}select nme from t`;
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=80' };
  expect(clausewise(['check', '-'], { input, env }).stdout).toContain('160002:8: error');
});
