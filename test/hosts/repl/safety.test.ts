import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SAMPLE } from 'clausewise/database';
import { toSql } from 'clausewise/sql';
import { describe, expect, test } from 'vitest';
import { PROGRAM, scratchFolder } from '../../support/cli.js';
import { session } from '../../support/database.js';
import { KEYS, startRepl } from '../../support/repl.js';

const { enter, paste } = KEYS;

/** A REPL on a file of the sample, and a way to type as a person does. */
async function start({ args = [], files, ...options } = {}) {
  const folder = scratchFolder(files);
  const { rows } = session(SAMPLE, join(folder, 'own.db'));
  const repl = await startRepl({ folder, args: ['own.db', ...args], ...options });
  const line = async (text) => {
    for (const key of [...text, enter]) {
      repl.type(key);
      await sleep(key === enter ? 150 : 10);
    }
  };
  return { ...repl, line, count: (rest) => rows(`select count(*) from ${rest}`)[0][0] };
}

describe.each([
  ['a screen', {}],
  ['a dumb terminal', { env: { TERM: 'dumb' } }],
])('at %s', (_, options) => {
  test('a delete with no `where` says what would go, and waits for a yes', async () => {
    const repl = await start(options);
    await repl.line('delete from book');
    await repl.sees(/delete 10 rows from `book` and delete 6 rows\sfrom\s`loan`/);
    for (const answer of ['', 'show tables', 'save backup.db', 'yes please', 'n']) await repl.line(answer);
    await repl.sees('Nothing was changed');
    expect(repl.count('book')).toBe(10);
    await repl.line('delete from book');
    await repl.sees(/Nothing was changed.*y\/n>/s);
    await repl.line('y');
    await repl.sees('Deleted 10 rows');
    await repl.line('undo');
    await repl.sees('Took back `delete from book`');
    expect(repl.count('loan')).toBe(6);
  });

  test.each([
    ['simple', ['delete from loan', 'where id = 1']],
    ['simple', ['delete from loan', 'where', 'id = 1']],
    ['simple', [':delete from loan', 'where id = (select 1)']],
    ['advanced', ['delete from loan;', 'where id < 3', 'and id < 2;']],
  ])('in %s mode the person can go on typing: %j', async (mode, [first, ...rest]) => {
    const repl = await start({ ...options, args: ['--mode', mode] });
    await repl.line(first);
    await repl.sees('y/n>');
    for (const line of rest) await repl.line(line);
    await repl.sees('Deleted 1 row.');
    expect(repl.count('loan')).toBe(5);
  });

  test.each(['simple', 'advanced'])('in %s mode no line of an open quote runs by itself', async (mode) => {
    const repl = await start({ ...options, args: ['--mode', mode] });
    const lines = ["insert into publisher (name) values ('a;", '', 'delete from loan where id = 1;'];
    for (const line of lines) await repl.line(line);
    await repl.sees('is still open');
    await repl.line("');");
    await repl.sees('Inserted 1 row.');
    expect([repl.count('loan'), repl.count("publisher where name like 'a;%delete%'")]).toEqual([6, 1]);
  });

  test.each([`${enter}`, ''])('a paste with no brackets is read whole, ending in %j', async (end) => {
    const repl = await start(options);
    repl.type('delete from loan where id > 0', enter, 'and id = 1', end);
    await sleep(400);
    if (!end) {
      expect(repl.count('loan')).toBe(6);
      repl.type(enter);
    }
    await repl.sees('Deleted 1 row.');
    expect(repl.count('loan')).toBe(5);
  });

  test('Ctrl+C drops an unfinished statement, and waves the question away', async () => {
    const repl = await start(options);
    for (const [line, prompt] of [
      ['delete from loan where', /… ‸$/],
      ['delete from loan', /y\/n> ‸$/],
    ]) {
      await repl.line(line);
      await expect.poll(repl.input, { timeout: 20_000 }).toMatch(prompt);
      repl.type(KEYS.ctrl('c'));
      await repl.hasInput('simple> ‸');
    }
    expect(repl.count('loan')).toBe(6);
  });

  test('pasted text does not answer the question', async () => {
    const repl = await start(options);
    repl.type('delete from loan', enter, 'y', enter);
    await repl.sees('None of the input was run');
    await repl.line('drop table loan');
    await repl.sees('y/n>');
    repl.type('y', enter, 'more', enter);
    await repl.sees('That was pasted');
    expect(repl.count('loan')).toBe(6);
  });
});

test('a wrong line typed at the question is not passed over', async () => {
  const repl = await start();
  await repl.line('delete from loan');
  await repl.sees('y/n>');
  for (const line of ['using book', 'where id > 1']) await repl.line(line);
  await repl.sees(/Error.*`using`.*Error.*`where`/s);
  expect(repl.count('loan')).toBe(6);
});

test('a condition that is typed too late points to `undo`', async () => {
  const repl = await start();
  await repl.enter('delete from loan where id > 1');
  await repl.enter('and member_id = 2');
  await repl.sees(/already run without it.*`undo`/s);
});

test('with its output through `tee`, a paste is read whole, and nothing runs once the output has gone', async () => {
  const program = `require('child_process').spawn('sh', ['-c', '"$0" "$1" own.db | tee out.txt', process.execPath, ${JSON.stringify(PROGRAM)}], { stdio: 'inherit' });
    process.on('SIGINT', () => {}); setTimeout(() => {}, 60_000);`;
  const folder = scratchFolder({ 'tee.cjs': program });
  const { rows } = session(SAMPLE, join(folder, 'own.db'));
  const repl = await startRepl({ folder, program: 'tee.cjs' });
  repl.type('delete from loan', enter, 'where id = 1', enter);
  await repl.sees('Deleted 1 row.');
  await repl.hasInput('simple> ‸');
  repl.type(KEYS.ctrl('c'));
  await sleep(1000);
  repl.type('delete from loan where id = 2', enter);
  await sleep(1000);
  expect(rows('select count(*) from loan')).toEqual([[5]]);
});

test('a yes in paste brackets is no answer', async () => {
  const repl = await start();
  await repl.line('update book set price = 0');
  await repl.sees('y/n>');
  repl.type(paste('y'), enter);
  await repl.sees('That was pasted');
  expect(repl.count('book where price = 0')).toBe(0);
});

test('a query typed on two lines in simple mode is one, and its fix gives the rows', async () => {
  const repl = await start();
  for (const line of ['select title', 'from book;']) await repl.line(line);
  await repl.sees(/Fix: .*`:`/);
  repl.type(KEYS.up, KEYS.up, KEYS.ctrl('a'), ':', KEYS.down, KEYS.ctrl('e'), enter);
  await repl.sees('10 rows.');
  expect(repl.screen()).not.toContain('Insert `delete`');
});

test('a pasted rebuild that fails does not leave foreign keys off', async () => {
  const repl = await start({ args: ['--mode', 'advanced'] });
  repl.type(paste(toSql('add constraint to book.price: not null', { ddl: SAMPLE })), enter);
  await repl.sees('y/n>');
  await repl.line('y');
  await repl.sees('on again');
  await repl.line('delete from author where id = 1;');
  await repl.sees('still refers');
  expect(repl.count('book')).toBe(10);
});

test('a long paste can be taken back whole', async () => {
  const repl = await start();
  repl.type(paste("insert into publisher values ('a')\n".repeat(60)), enter);
  await expect.poll(() => repl.count('publisher'), { timeout: 20_000 }).toBe(66);
  repl.type(paste('undo\n'.repeat(50)), enter);
  await repl.sees('Took back 11 statements');
  expect(repl.count('publisher')).toBe(6);
});

test('an import is one change to undo', async () => {
  const repl = await start({ files: { 'a.csv': 'a,b\n1,2\n' } });
  repl.type('import a.csv as t', enter, 'a');
  await repl.sees(/create table t/);
  await repl.enter('undo');
  await repl.sees('Took back the import of `t`');
  expect(repl.count("sqlite_schema where name = 't'")).toBe(0);
});

// SQLite takes back just the statement if it inserts many rows, and the whole transaction if it inserts one.
test.each([
  [5000, 100, /disk is full\n/, 'simple*> ‸'],
  [100, 5000, /disk is full.*transaction\swas\srolled\sback/s, 'simple> ‸'],
])('a full disk in an import of %i rows says whether the transaction has gone', async (count, width, words, prompt) => {
  const rows = Array.from({ length: count }, (_, n) => `${n},${'x'.repeat(width)}`).join('\n');
  const repl = await start({ files: { 'a.csv': `a,b\n${rows}\n` } });
  await repl.enter(':pragma max_page_count = 20; :begin; delete from loan where id = 1');
  repl.type('import a.csv as t', enter, 'a');
  await repl.sees(words);
  await repl.hasInput(prompt);
});
