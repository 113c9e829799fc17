import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase, SAMPLE } from 'clausewise/database';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { session } from '../support/database.js';
import { childrenOf, isAlive, RUNAWAY } from '../support/processes.js';
import { eventually, KEYS, startRepl } from '../support/repl.js';

async function open(options) {
  const database = await openDatabase(options);
  onTestFinished(() => database.close());
  return database;
}

test('values come back exact, and calls take their turns', async () => {
  const database = await open({});
  const [first, second] = await Promise.all([
    database.run("select 9223372036854775807, 1.0, '', null, x'FF'"),
    database.run('select 2'),
  ]);
  expect(first.result.rows).toEqual([[9223372036854775807n, 1, '', null, Buffer.from([255])]]);
  expect(second.result.rows).toEqual([[2n]]);
});

test('a script fills a temporary database, and never a file', async () => {
  const [temporary, own] = [
    await open({ script: SAMPLE }),
    await open({ script: SAMPLE, file: join(scratchFolder(), 'own.db') }),
  ];
  expect((await temporary.schema()).tables).toHaveLength(5);
  expect((await own.schema()).tables).toEqual([]);
  await temporary.close();
  expect(existsSync(dirname(temporary.file))).toBe(false);
});

test('an abort keeps what was committed, and says what was lost', async () => {
  const database = await open({ script: SAMPLE });
  const before = [
    'delete from loan where id = 1',
    'create temp table draft (a)',
    "attach ':memory:' as side",
    'begin',
    'delete from loan',
  ];
  for (const statement of before) await database.run(statement);
  const { code, message } = await database.run(RUNAWAY, { signal: AbortSignal.timeout(100) });
  expect(code).toBe('database.stopped');
  expect(message).toMatch(/transaction.*`draft`.*`side`/);
  expect(database.status).toEqual({ inTransaction: false, temporary: [], attached: [] });
  expect((await database.run('select count(*), (select * from pragma_foreign_keys) from loan')).result.rows).toEqual([
    [5n, 1n],
  ]);
});

test('the schema follows temporary and attached tables, and a rollback', async () => {
  const database = await open({});
  const names = async () => (await database.schema()).tables.map(({ name }) => name).sort();
  for (const statement of [
    'create temp table a (x)',
    "attach ':memory:' as side",
    'create table side.b (x)',
    'begin',
    'create table c (x)',
  ])
    await database.run(statement);
  expect(await names()).toEqual(['a', 'b', 'c']);
  await database.run('rollback');
  expect(await names()).toEqual(['a', 'b']);
});

test('save replaces a file only when told to, and leaves nothing else behind', async () => {
  const folder = scratchFolder({ 'taken.db': 'precious' });
  const [database, file] = [await open({ script: SAMPLE }), join(folder, 'taken.db')];
  await expect(database.save(file)).rejects.toThrow(/already exists/);
  await expect(database.save(folder, { overwrite: true })).rejects.toThrow(/is a folder/);
  await expect(database.save(join(folder, 'no', 'such.db'))).rejects.toThrow(/does not exist/);
  expect(readFileSync(file, 'utf8')).toBe('precious');
  await database.save(file, { overwrite: true });
  expect(readdirSync(folder)).toEqual(['taken.db']);
  expect(session('', file).rows('select count(*) from book')).toEqual([[10]]);
});

test.each([0, 40, 150, 400])(
  'kill -9, %i ms into a rebuild, leaves the old table or the new one, whole',
  async (delay) => {
    const file = join(scratchFolder(), 'big.db');
    const count = 300_000;
    const script = `create table parent (id integer primary key); insert into parent values (1);
    create table child (id integer primary key, parent_id int, filler text); create index by_filler on child (filler);
    with recursive c(n) as (select 1 union all select n + 1 from c) insert into child select n, 1, hex(randomblob(40)) from c limit ${count}`;
    session(script, file).sqlite.close();

    const repl = await startRepl({ args: [file] });
    const [worker] = childrenOf(repl.pid);
    repl.type('add 1:n relationship from parent.id to child.parent_id', KEYS.enter);
    await eventually(() => expect(statSync(`${file}-journal`).size).toBeGreaterThan(0));
    await sleep(delay);
    process.kill(repl.pid, 'SIGKILL');
    await eventually(() => expect(isAlive(worker)).toBe(false));

    const { rows } = session('', file);
    expect(rows('pragma integrity_check')).toEqual([['ok']]);
    expect(rows('select name from sqlite_schema order by name').flat()).toEqual(['by_filler', 'child', 'parent']);
    expect(rows('select count(*) from child')).toEqual([[count]]);
  },
);
