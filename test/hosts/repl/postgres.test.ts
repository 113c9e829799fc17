import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { clausewise, PGLITE_HOME, scratchFolder } from '../../support/cli.js';
import { RUNAWAY } from '../../support/processes.js';
import { eventually, KEYS, startRepl } from '../../support/repl.js';

const ARGS = ['--dialect', 'postgres'];
const env = { ...process.env, CLAUSEWISE_HOME: PGLITE_HOME };

test("in a project for PostgreSQL, a script has psql's commands, rows of copy, import and export, and stops at \\q", () => {
  const cwd = scratchFolder({
    'more.sql': "insert into t values (3, 'c');\n\\q\nnot SQL",
    'clausewise.yaml': 'dialect: postgres',
    'a.csv': 'Day,amount,paid\n2024-01-31,1.5,yes\n2024-02-01,,no\n',
  });
  const input = `\\restrict key
create table t (a int primary key, b text);
copy t from stdin;
1\tquit; \\\\q
2\t\\N
\\.
\\unrestrict key
\\i more.sql
\\d T
import a.csv as sale
export table sale to sale.json
select a, b, -1e-20::float8 as c, 'NaN'::numeric as d, a = 1 as e, '{"f": 1.0}'::jsonb as f from t where a < 3 \\g
select count(*) from t;
\\q
not SQL`;
  const { status, stdout } = clausewise(['--output', 'json'], { cwd, env, input });
  expect([status, stdout]).toEqual([
    0,
    `[
{"column":"a","type":"integer","nullable":"not null","default":""},
{"column":"b","type":"text","nullable":"","default":""}
]
[
{"a":1,"b":"quit; \\\\q","c":-1e-20,"d":"NaN","e":true,"f":{"f": 1.0}},
{"a":2,"b":null,"c":-1e-20,"d":"NaN","e":false,"f":{"f": 1.0}}
]
[
{"count":3}
]
`,
  ]);
  expect(JSON.parse(readFileSync(join(cwd, 'sale.json'), 'utf8'))).toEqual([
    { Day: '2024-01-31', amount: 1.5, paid: true },
    { Day: '2024-02-01', amount: null, paid: false },
  ]);
});

test('\\copy loads and writes files, and in a script replaces none', () => {
  const cwd = scratchFolder({ "it's.csv": '\uFEFF1,"a\nb"\r\n2,é\r\n', 'old.csv': 'kept' });
  const input = `create table t (a int, "to" text);
\\copy t (a, "to") from 'it''s.csv' with (format csv);
\\copy t from stdin csv
3,c
\\.
\\copy (select * from t where "to" <> 'from x') to out.csv csv header
\\copy t (a) to stdout
\\copy t to 'old.csv'`;
  const { status, stdout, stderr } = clausewise(ARGS, { cwd, env, input });
  expect([status, stderr]).toEqual([1, expect.stringContaining('replaces no file')]);
  expect(stdout).toContain('Copied 3 rows.\n1\n2\n3\n');
  expect(['out.csv', 'old.csv'].map((file) => readFileSync(join(cwd, file), 'utf8'))).toEqual([
    'a,to\n1,"a\nb"\n2,é\n3,c\n',
    'kept',
  ]);
});

test('no line of an open body runs by itself, whether it is typed or in a file', async () => {
  const bodies = [
    ['create procedure a() language sql as $$', '$$;'],
    ['do $x$ begin if false then', 'end if; end $x$;'],
    ["create procedure b() language sql as '", "';"],
    ["create procedure c() language sql as E'select \\'a\\';", "';"],
    ['create procedure d() begin atomic', 'end;'],
    ['create rule e as on update to author do also (', ');'],
    ['/*', '*/ reset all;'],
  ];
  const lines = [
    'delete from loan where id = 1;',
    '',
    'delete from loan where id = 2;',
    'delete from loan where id = 3;',
  ];
  const folder = scratchFolder(Object.fromEntries(bodies.map(([start], at) => [at, [start, ...lines].join('\n')])));
  mkdirSync(join(PGLITE_HOME, 'cache'), { recursive: true });
  symlinkSync(join(PGLITE_HOME, 'cache'), join(folder, 'cache'));
  const repl = await startRepl({ args: ARGS, folder, rows: 200, patience: 100_000 });
  const furtherLines = () => repl.screen().match(/^ +…/gm)?.length ?? 0;
  for (const [at, [start, end]] of bodies.entries()) {
    for (const line of [start, ...lines]) {
      const before = furtherLines();
      repl.type(line, KEYS.enter);
      await eventually(() => expect(furtherLines()).toBe(before + 1));
    }
    await repl.sees('is still open');
    await repl.enter(end);
    // The words of a `do` say that it may delete rows, so it is asked about.
    if (start.startsWith('do')) await repl.enter('y');
    await repl.enter(`\\i ${join(folder, `${at}`)}`);
  }
  await repl.enter("select count(*) || ' loans' from loan;");
  await repl.sees('6 loans');
  await repl.enter("select count(*) || ' made' from pg_proc where proname ~ '^[a-d]$';");
  await repl.sees('4 made');
});

test('at a terminal, it helps, asks, stops, keeps no password and leaves nothing behind', async () => {
  const folder = scratchFolder();
  mkdirSync(join(PGLITE_HOME, 'cache'), { recursive: true });
  symlinkSync(join(PGLITE_HOME, 'cache'), join(folder, 'cache'));
  const repl = await startRepl({ args: ARGS, folder, rows: 100, patience: 100_000 });
  repl.type('\\d aut', KEYS.tab);
  await eventually(() => expect(repl.input()).toMatch(/\\d author ?‸$/));
  await repl.enter('');
  repl.type('delete from lo', KEYS.tab, ';', KEYS.enter);
  await repl.sees(/delete 6 rows from `?loan`?\. There is no undo here/);
  await repl.enter('y');
  await repl.enter("alter role postgres password 'hunter2';");
  await repl.enter('begin;');
  repl.type(`${RUNAWAY};`, KEYS.enter);
  await repl.hasInput('‸');
  repl.type(KEYS.ctrl('c'));
  await repl.sees('Stopped.');
  await repl.enter('rollback;');
  repl.type('\\q', KEYS.enter);
  await repl.sees('has changes that will be lost');
  repl.type('y', KEYS.enter);
  expect(await repl.exited).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['cache', 'history-postgres.jsonl']);
  expect(readFileSync(join(folder, 'history-postgres.jsonl'), 'utf8')).toMatch(
    /^"\\\\d author ?"\n"delete from loan ?;"\n"begin;"/,
  );
});

test.each([
  [[...ARGS, '--mode', 'simple'], 'Simple mode runs on SQLite'],
  [[...ARGS, '--scratch'], 'cannot copy a PostgreSQL database'],
  [[...ARGS, '--read-only'], 'needs the address'],
  [[...ARGS, 'books.db'], 'is not a file'],
  [['postgres://a:hunter2@127.0.0.1:1/d', '--dialect', 'sqlite'], 'does not go with the dialect sqlite'],
  [['postgres://a:hunter2@127.0.0.1:1/d', '--empty'], 'does not go with an address'],
  [['postgress://a:hunter2@127.0.0.1:1/d'], 'start with postgres://'],
  [['books.db', 'postgres://a:hunter2@127.0.0.1:1/d'], 'postgres://a:***@'],
  [['check', '-', '--shema=postgres://a:hunter2@127.0.0.1:1/d'], 'unknown option'],
])('%j is refused', (args, words) => {
  const { status, stderr } = clausewise(args, { cwd: scratchFolder(), input: '' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr).not.toContain('hunter');
});

test('a package that is missing is named', () => {
  const folder = scratchFolder();
  for (const name of ['dist', 'package.json'])
    cpSync(name, join(folder, name), { recursive: true, filter: (path) => !/playground|\.d\.ts$/.test(path) });
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync('node_modules'))
    if (name !== 'pg' && name !== '@electric-sql')
      symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  const run = (...args) =>
    spawnSync(process.execPath, ['dist/hosts/cli/main.js', ...args], { cwd: folder, encoding: 'utf8', input: '' })
      .stderr;
  expect(run(...ARGS)).toContain('npm install @electric-sql/pglite');
  expect(run('postgres://127.0.0.1:1/d')).toContain('npm install pg');
});
