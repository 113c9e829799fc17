import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { session } from '../support/database.js';

test('a write whose result is cut still reports that its commit failed', () => {
  const { run, attempt, rows } = session(`create table p (id integer primary key);
    create table c (x references p deferrable initially deferred);`);
  const insert = (table) =>
    `:with recursive n(i) as (select 1 union all select i + 1 from n limit 1500) insert into ${table} select i from n returning *`;
  expect(attempt(insert('c')).code).toBe('database.foreign_key');
  expect(run(insert('p'))).toMatchObject({ changes: { own: 1500 }, result: { isCut: true } });
  expect(rows('select count(*) from p')).toEqual([[1500]]);
});

test('a statement that fails says whether it left rows behind', () => {
  const { attempt } = session('create table t (a unique)');
  expect(attempt(':insert into t values (1), (1)').wrote).toBeUndefined();
  expect(attempt(':insert or fail into t values (1), (1)')).toMatchObject({ ok: false, wrote: true });
});

describe('a default', () => {
  test.each([
    "add column to t: n(int) default 'abc'",
    "add column to t: n(date) default 'now'",
    'add column to t: n(date) default current_timestamp',
    "add constraint to t.price: default 'free'",
    'create table u with pk n(bool) default 2',
  ])('that its type refuses is refused, even with no rows: %s', (statement) => {
    const { run, attempt, sqlite } = session('');
    run('create table t', 'add column to t: price(real)');
    const before = sqlite.serialize();
    expect(attempt(statement)).toMatchObject({ code: 'database.type', message: expect.stringContaining('default') });
    expect(sqlite.serialize().equals(before)).toBe(true);
  });

  test('that converts without loss is taken', () => {
    const { run, rows } = session('create table t (id integer primary key)');
    run(
      'add column to t: a(text) default 5',
      'add column to t: b(real) default 1',
      'add column to t: c(int) default null',
    );
    expect(run('add column to t: d(datetime) default current_timestamp').notes).toEqual(['Done.']);
    expect(rows('select * from temp.sqlite_schema')).toEqual([]);
  });
});

describe('what another object needs', () => {
  const SCHEMA = `create table t (a, b, c as (b + 1)); create unique index t_a on t (a);
    create table child (a references t (a));
    create table seen (a); create view v as select * from seen;
    create table log (a); create trigger logs after insert on child begin insert into log values (1); end;
    create table free (a); create trigger own after insert on free begin delete from free; end;
    create view w as with free as (select 1) select * from free;`;

  test.each([
    ['drop table seen', 'The view `v`'],
    ['drop table log', 'The trigger `logs`'],
    ['drop index t_a', '`child.a` refers'],
    ['drop column from t: b', 'a generated column of `t`'],
  ])('is not dropped: %s', (statement, words) => {
    expect(session(SCHEMA).attempt(statement)).toMatchObject({
      code: 'database.still_needed',
      message: expect.stringContaining(words),
    });
  });

  test("does not include a table's own triggers, or an index with a twin", () => {
    const { attempt } = session(`${SCHEMA} create unique index twin on t (a)`);
    expect(['drop table free', 'drop index t_a', 'drop index twin'].map((text) => attempt(text).ok)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

test('a column is offered for a relationship only if that could then be added', () => {
  const { attempt } = session();
  expect(attempt('  add 1:n relationship from author.id to book."a; b"').remedy).toBe(
    'add column to book: "a; b"(int)',
  );
  expect(attempt('select 1').remedy).toBeUndefined();
  const { code, remedy } = attempt('add 1:n relationship from author.city to book.place');
  expect([code, remedy]).toEqual(['database.parent_not_key', undefined]);
});

test('an insert sees changes to the schema by another program, and those that were rolled back', () => {
  const file = join(scratchFolder(), 'shared.db');
  const { run, attempt } = session('create table t (a unique on conflict rollback)', file);
  run('insert into t values (1)');
  new Sqlite(file).exec('alter table t add column b').close();
  expect(run('insert into t values (2, 2)').sql).toContain('(a, b)');
  run(':begin', ':create temp table t2 (z)', 'add column to t: c(int)', 'insert into t values (3, 3, 3)');
  expect(attempt('insert into t values (1, 1, 1)').message).toContain('rolled back');
  expect(run('insert into t values (4, 4)').sql).toContain('(a, b)');
});

test.each([
  ['simple', 'insert', "  insert into book (title, price) values ('Kim', 2.50)"],
  ['simple', 'insert', "/* a third */ insert into book (title, price) values ('Kim', 1 / 3)"],
  ['simple', 'insert', 'insert into book (title) values (null)'],
  ['simple', 'insert', ":insert into book (title) select 'Kim'"],
  ['advanced', 'create_table', 'create table shelf (room text)'],
  ['advanced', 'create_table', 'create table book (title text)'],
])('in %s mode, giving the form %s changes no outcome: %s', (mode, form, text) => {
  expect(session().attempt(text, mode, { form })).toEqual(session().attempt(text, mode));
});
