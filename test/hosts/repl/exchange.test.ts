import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SAMPLE } from 'clausewise/database';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { clausewise, PROGRAM, scratchFolder } from '../../support/cli.js';
import { everything, session } from '../../support/database.js';
import { KEYS, startRepl } from '../../support/repl.js';

const piped = (input, args = [], cwd = scratchFolder()) =>
  clausewise(args, { input, cwd, env: { ...process.env, CLAUSEWISE_HOME: cwd }, maxBuffer: 2 ** 26 });
const counting = (limit) => `with recursive c(n) as (select 1 union all select n + 1 from c limit ${limit})`;
const textOf = (folder, name) => readFileSync(join(folder, name), 'utf8');
const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

describe('--output', () => {
  const ODD = `select 9223372036854775807 as id, -5 as id, 1.0 as "id:1", 0.1 + 0.2 as r, -1e999 as i, x'00ff' as b,
    null as n, '' as e, '5' as s, '=1+1' as "=f", '''@a' as g, 'a|"*_c_' || char(10, 27) || '<b> http://x.y ' as t;`;

  test.each([
    [
      'csv',
      `id,id,id:1,r,i,b,n,e,s,"'=f",g,t
9223372036854775807,-5,1.0,0.30000000000000004,-1e999,x'00FF',,"","5","'=1+1",''@a,"a|""*_c_\n\x1b<b> http://x.y "\n`,
    ],
    [
      'json',
      String.raw`[
{"id":9223372036854775807,"id:2":-5,"id:1":1.0,"r":0.30000000000000004,"i":-1e999,"b":{"blob":"00FF"},"n":null,"e":"","s":"5","=f":"=1+1","g":"'@a","t":"a|\"*_c_\n\u001b<b> http://x.y "}
]
`,
    ],
    [
      'markdown',
      String.raw`| id | id | id:1 | r | i | b | n | e | s | =f | g | t |
| ---: | ---: | ---: | ---: | ---: | --- | --- | --- | --- | --- | --- | --- |
| 9223372036854775807 | -5 | 1.0 | 0.30000000000000004 | -1e999 | ${"`x'00FF'`"} | *NULL* |  | 5 | =1+1 | '\@a | a\|"\*\_c\_&#10;&#27;\<b\> http\://x.y&#32; |

`,
    ],
  ])('%s is exact, and alone on standard output', (format, stdout) => {
    expect(piped(`${ODD} create table t (a);`, ['--output', format])).toEqual({ status: 0, stdout, stderr: 'Done.\n' });
  });

  test('each format has every row and the whole of each value', () => {
    const script = `${counting(2500)} select n, iif(n = 2400, printf('%.3000c', 'x'), 'a') as t from c;`;
    const [csv, json, table] = ['csv', 'json', 'table'].map((format) => piped(script, ['--output', format]).stdout);
    const rows = Array.from({ length: 2500 }, (_, at) => ({ n: at + 1, t: at === 2399 ? 'x'.repeat(3000) : 'a' }));
    expect(JSON.parse(json)).toEqual(rows);
    expect(Papa.parse(csv.trimEnd(), { header: true, dynamicTyping: true }).data).toEqual(rows);
    expect(table.match(/^│ +\d+ │ \w+/gm).map((line) => line.split(' ').at(-1))).toEqual(rows.map(({ t }) => t));
    expect(table.match(/[┌├└]/g)).toEqual(['┌', '├', '└']);
  });

  test('a write gives all the rows of its `returning`, and no rows are an empty array', () => {
    const script = `select 1 where 0; create table t (n); ${counting(1500)} insert into t select n from c returning n;`;
    const { stdout } = piped(script, ['--output', 'json']);
    expect(stdout.slice(0, 3)).toBe('[]\n');
    expect(JSON.parse(stdout.slice(3))).toHaveLength(1500);
  });

  test('an error at a late row is an error', () => {
    const { status, stderr } = piped(`${counting(3000)} select iif(n < 2500, n, json('{')) from c;`, [
      '--output',
      'csv',
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('malformed JSON')]);
  });

  test('a closed pipe quietly ends even an endless result, and the next statement can write', () => {
    const input = `${counting(-1)} select n from c; delete from loan;`;
    const command = ['-c', '"$0" "$1" --output csv | head -n 2', process.execPath, PROGRAM];
    expect(spawnSync('sh', command, { input, encoding: 'utf8' })).toMatchObject({
      stdout: 'n\n1\n',
      stderr: 'Deleted 6 rows.\n',
    });
  });
});

describe('export', () => {
  test('writes a result, a table, the schema and the database', () => {
    const folder = scratchFolder();
    const script = `create table "a b"\nadd column to "a b": price (decimal(8,2))\ninsert into "a b" values (19.9)
      :select random() as r\nexport result to r.json\nexport table "A B" to t.csv\nexport schema to s.sql\nexport database to d.db`;
    const { status, stdout } = piped(script, [], folder);
    expect(status).toBe(0);
    expect(stdout).toContain(`${/-?\d+/.exec(textOf(folder, 'r.json'))} │`);
    expect(textOf(folder, 't.csv')).toBe('id,price\n1,19.90\n');
    const [empty, copy] = [session(textOf(folder, 's.sql')), session('', join(folder, 'd.db'))];
    expect(everything(empty.sqlite).objects).toEqual(everything(copy.sqlite).objects);
    expect([empty, copy].map(({ rows }) => rows('select count(*) from book')[0][0])).toEqual([0, 10]);
  });

  test('replaces a file only when told to, and only with the whole of the new one', () => {
    const folder = scratchFolder({ 'a.csv': 'old' });
    expect(piped('export table book to a.csv', [], folder).stderr).toMatch(/already exists.*--replace/s);
    const view = `:create view v as ${counting(3000)} select iif(n < 2500, n, json('{')) from c`;
    expect(piped(`${view}\nexport table v to a.csv --replace`, [], folder).stderr).toContain('malformed JSON');
    expect(contentsOf(folder)).toEqual([['a.csv', btoa('old')]]);
    expect(piped('export table book to a.csv --replace', [], folder).status).toBe(0);
    expect(textOf(folder, 'a.csv')).toMatch(/^id,title/);
  });

  test('never writes over the open database, by any name', () => {
    const folder = scratchFolder();
    session(SAMPLE, join(folder, 'own.db')).sqlite.close();
    linkSync(join(folder, 'own.db'), join(folder, 'hard.csv'));
    symlinkSync('own.db', join(folder, 'soft.sql'));
    const before = contentsOf(folder);
    for (const [command, ...args] of [
      ['export table book to hard.csv'],
      ['export schema to soft.sql', '--scratch'],
      ['save own.db-wal', '--read-only'],
    ])
      expect(piped(`${command} --replace`, ['own.db', ...args], folder).stderr).toContain('is the open database');
    expect(contentsOf(folder)).toEqual(before);
  });

  test('a long result is read again, unless the database may have changed', () => {
    const folder = scratchFolder();
    const script = `${counting(1500)} select n from c;\nexport result to a.csv\ndelete from loan;\nexport result to b.csv`;
    const { stdout, stderr } = piped(script, ['--output', 'csv'], folder);
    expect(textOf(folder, 'a.csv')).toBe(stdout);
    expect(stderr).toContain('Run the query again');
    expect(readdirSync(folder)).toEqual(['a.csv']);
  });
});

describe('read', () => {
  test('takes either mode and files as people save them, and leaves the mode as it was', () => {
    const folder = scratchFolder({
      'a b.sql': Buffer.from("\uFEFFselect 'é' as a;\r\n.read simple.sql\r\n.quit\r\nselect 0;", 'utf16le'),
      'simple.sql': 'delete from loan where id = 1\nmode\nshow data author limit 1',
      'old.sql': Buffer.from("select 'ü' as b;", 'latin1'),
    });
    const script = 'read "a b.sql"\nread old.sql --encoding windows-1252\nmode';
    const { status, stdout, stderr } = piped(script, ['--output', 'csv'], folder);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^a\né\nid,name.*\n1,Jane.*\nb\nü\n$/)]);
    expect(stderr.match(/in \w+ mode/g)).toEqual(['in simple mode', 'in simple mode']);
  });

  test.each([
    ['read a.sql', /^b\.sql:3:15: error: There is no table named `bok`/],
    ['.read self.sql', /^self\.sql:1:1: error: \.\/self\.sql is already being read/],
    ['read none.sql', /^<stdin>:1:1: error: none\.sql does not exist/],
    ['read .', /is a folder/],
  ])('%s says where it failed', (script, message) => {
    const files = { 'a.sql': 'read b.sql', 'b.sql': 'select 1;\n\nselect * from bok;', 'self.sql': 'read ./self.sql' };
    expect(piped(script, [], scratchFolder(files))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('the commands of the sqlite3 shell', () => {
  const TABLES = `create table a (id integer primary key autoincrement, n text); create index by_n on a (n);
    create table "b c" (x); create view v as select * from a; create virtual table f using fts5(t);
    insert into a (n) values ('x' || char(13, 10, 0)), (null); insert into "b c" values (x'00'), (0.1), (1e999);
    insert into f values ('some words');`;

  test('list, and set the format', () => {
    const script = `.header on\n.mode col\n.width 9\n${TABLES} create temp table t (y);\n.tab _\n.schema A\n.schema temp.*
      .dump --data-only b%\n.mode list\nselect 1 as a, null as b;\n.headers off\n.mode csv\nselect 1, 2;\n.mode line\nselect 1 as a;\n.exit 3\nselect 4;`;
    expect(piped(script, ['--empty'])).toMatchObject({
      status: 3,
      stdout: `a       f       temp.t  v     
CREATE TABLE a (id integer primary key autoincrement, n text);
CREATE INDEX by_n on a (n);
CREATE TABLE temp.t (y);
INSERT INTO "b c"(x) VALUES(X'00');
INSERT INTO "b c"(x) VALUES(0.1);
INSERT INTO "b c"(x) VALUES(1e999);
a|b
1|
1,2
    a = 1
`,
    });
  });

  test('a dump makes the same database, even from an open transaction', () => {
    const folder = scratchFolder();
    const { stdout } = piped(`.bail on\nbegin; ${TABLES}\n.dump\ncommit;`, ['a.db'], folder);
    expect(piped(stdout, ['b.db'], folder).status).toBe(0);
    const [one, other] = ['a.db', 'b.db'].map((name) => session('', join(folder, name)));
    for (const query of ['a', '"b c"', "f('words')", 'sqlite_sequence'].map((name) => `select rowid, * from ${name}`))
      expect(other.rows(query)).toEqual(one.rows(query));
    const names = 'select name from sqlite_schema order by 1';
    expect(other.rows(names)).toEqual(one.rows(names));
  });

  test.each([
    ['.import a.csv t', 'Use `import FILE as TABLE`'],
    ['.sha3sum', 'Type `.help`'],
    ['.mode yaml', 'are `csv`, `json`'],
  ])('%s says what to use', (script, advice) => {
    expect(piped(script)).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
  });
});

describe.each(['--read-only', '--scratch'])('%s', (option) => {
  /** A folder with a database as it is after `work`, before its connection is closed, or with no work after that. */
  function handedOut(journal, work) {
    const [own, folder] = [scratchFolder(), scratchFolder()];
    const sqlite = new Sqlite(join(own, 'a.db')).exec(`pragma journal_mode = ${journal}; ${SAMPLE}`);
    if (work) sqlite.exec(work);
    else sqlite.close();
    cpSync(own, folder, { recursive: true });
    sqlite.close();
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o444);
    return folder;
  }

  test.each([
    ['delete', ''],
    ['wal', ''],
    ['wal', 'update loan set returned = null'],
    ['delete', 'pragma cache_size = 1; begin; delete from loan; create table big as select randomblob(1e6)'],
  ])('leaves a database with journal mode %s as it is: %s', (journal, work) => {
    const folder = handedOut(journal, work);
    const state = () => [contentsOf(folder), statSync(folder).mtimeMs];
    const before = state();
    const script = 'select count(*) as n from loan; delete from loan; select count(*) as n from loan;';
    expect(piped(script, ['a.db', option, '--output', 'csv'], folder)).toMatchObject(
      option === '--scratch'
        ? { status: 0, stdout: 'n\n6\nn\n0\n' }
        : { status: 1, stdout: 'n\n6\n', stderr: expect.stringMatching(/`--read-only`.*`--scratch`/) },
    );
    expect(state()).toEqual(before);
  });

  test('needs a file that exists', () => {
    const folder = scratchFolder();
    expect(piped('', ['a.db', option], folder)).toMatchObject({
      status: 2,
      stderr: 'clausewise: a.db does not exist.\n',
    });
    expect(readdirSync(folder)).toEqual([]);
  });
});

test('under --read-only, `undo` does not deny that a temporary table was changed', () => {
  const folder = scratchFolder();
  new Sqlite(join(folder, 'a.db')).exec(SAMPLE).close();
  const { stderr } = piped('create temp table t (a);\nundo', ['a.db', '--read-only', '--mode', 'advanced'], folder);
  expect(stderr).toMatch(/no `undo` or `redo`\. Only temporary tables can change.*\[database\.undo\]/);
});

describe('at a terminal', () => {
  const fix = KEYS.ctrl('x');

  test('the fix key applies the fix that is shown, and steps through several', async () => {
    const repl = await startRepl({ args: ['--mode', 'advanced'] });
    repl.type('select id from bok join author on 1 ');
    await repl.hasBelow('Fix: Change it to `book` (Ctrl+X)');
    repl.type(fix);
    await repl.hasBelow('Ctrl+X steps through 2 fixes');
    repl.type(fix, fix);
    await repl.hasInput('advanced> select author.id from book join author on 1 ‸');
    repl.type(KEYS.escape);
    await repl.hasInput('advanced> select id from book join author on 1 ‸');
  });

  test('after an error it brings back only what did not run', async () => {
    const repl = await startRepl();
    await repl.enter('delete from loan where id = 1; :select * from bok; show tables');
    await repl.sees('Fix: Change it to `book` (Ctrl+X)');
    await repl.enter('hint');
    repl.type(fix);
    await repl.hasInput('simple> :select * from book; show tables‸');
  });

  test('a long result is paged, and leaving it loses nothing', async () => {
    const repl = await startRepl({ args: ['--mode', 'advanced'], rows: 20 });
    await repl.enter('begin;');
    repl.type(`${counting(99)} select n from c;`, KEYS.enter);
    await repl.sees(/14 │\nMore\. Space.*q: stop$/);
    repl.type(' ');
    await repl.sees(/33 │\nMore/);
    repl.type(KEYS.enter);
    await repl.sees(/34 │\nMore/);
    repl.type('q');
    await repl.sees(/34 │\nThe rest is not shown\.\n99 rows/);
    await repl.enter('.mode csv');
    repl.type(`${counting(-1)} select n from c; delete from loan where id = 1;`, KEYS.enter);
    await repl.sees(/\n17\nMore/);
    repl.type(KEYS.ctrl('c'));
    await repl.hasInput('advanced*> ‸');
    await repl.enter("select count(*), char(27) || '[2J' from loan;");
    await repl.sees('6,␛[2J');
  });

  test('export asks before it replaces a file, and an error in a file has its place', async () => {
    const folder = scratchFolder({ 'a.csv': 'old', 'a.sql': 'select 1;\nselect * from bok;' });
    const repl = await startRepl({ folder });
    await repl.enter('export table book to a.csv');
    await repl.enter('n');
    expect(textOf(folder, 'a.csv')).toBe('old');
    await repl.enter('export table book to a.csv');
    await repl.enter('y');
    await repl.sees('Wrote 10 rows to a.csv.');
    await repl.enter('read a.sql');
    await repl.sees(/Error in a\.sql, line 2: .*\nFix: Change it to `book`\n/);
  });
});
