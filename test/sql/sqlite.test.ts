import Sqlite from 'better-sqlite3';
import { sql } from 'clausewise/sql';
import { expect, test } from 'vitest';

// The smallest case of each kind on which `npm run fuzz` has found the grammar and SQLite to differ.
test.each([
  ['drop index if exists if', true],
  ['drop table if', false],
  ['create table if not exists if (a)', true],
  ['create table u (a default -true)', false],
  ['create table u (a default true, b default -1)', true],
  ['create virtual table v using fts4 (a;b)', true],
  ['create trigger r insert on t begin insert into t default values; end', false],
  ['insert into t default values', true],
  ['select cast.* from t as cast', false],
  ['select true.* from t as true', true],
  ['insert into t values (1) on conflict do nothing on conflict do nothing', false],
  ['insert into t values (1) on conflict (a) do nothing on conflict do nothing', true],
])('%s', (text, isLegal) => {
  const database = new Sqlite(':memory:').exec('create table t (a unique)');
  if (isLegal) expect(database.prepare(text).source).toBe(text);
  else expect(() => database.prepare(text)).toThrow(/syntax error|incomplete input/);
  expect(
    sql
      .open(text)
      .diagnostics()
      .some(({ code }) => code.startsWith('syntax.')),
  ).toBe(!isLegal);
});

test("a module's missing bracket does not swallow the next line", () => {
  expect(sql.open('create virtual table v using fts5 (a;\nselect 1)').statements()).toHaveLength(2);
});
