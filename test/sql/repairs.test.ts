import { sql } from 'clausewise/sql';
import { applyEdits } from 'clausewise/testing';
import { expect, test } from 'vitest';

function fixed(text, mode = 'advanced') {
  const found = sql.open(text, { mode }).diagnostics();
  const edits = found.find(({ code }) => code.startsWith('syntax.'))?.fixes[0]?.edits;
  return edits && applyEdits(text, edits);
}

test.each([
  ['select 1 where 1 =! 2', 'select 1 where 1 != 2'],
  ['select 1 where 1 = !2', 'select 1 where 1 = not 2'],
  ['SELECT a FROM t WHERE a IS NOT LIKE 1', 'SELECT a FROM t WHERE a NOT LIKE 1'],
  ['select a from t offset 2 rows\nfetch next 1 row only', 'select a from t limit 1 offset 2'],
  ['update t set größe += u.b', 'update t set größe = größe + u.b'],
  ['update t set (a = 1, b = 2)', 'update t set a = 1, b = 2'],
  ['create table t (a default 2024-01-31)', "create table t (a default '2024-01-31')"],
  ["select 1 where 1 = N'it''s'", "select 1 where 1 = 'it''s'"],
  ['select t.a::numeric(5, 2) from t', 'select cast(t.a as numeric(5, 2)) from t'],
  ['select top 3-- or more\na from t', 'select -- or more\na from t limit 3'],
])('a phrase is matched by its tokens: %j', (text, expected) => {
  expect(fixed(text)).toBe(expected);
});

test('a phrase is not part of a word, and has no comment in it', () => {
  expect(fixed('select discount * from t')).not.toBe('select discount(*) from t');
  expect(fixed('select a from t fetch /* keep */ first 1 row only') ?? 'keep').toContain('keep');
});

test.each([
  ['from t select (select 1 where 2) where 3', 'select (select 1 where 2) from t where 3'],
  ['from t select a union select 1', 'select a from t union select 1'],
  ['from t select count(*) having 1', 'select count(*) from t having 1'],
  ['select 1 order by 1 limit 2 except select 3', 'select 1 except select 3 order by 1 limit 2'],
])('the grammar says where a misplaced clause ends: %j', (text, expected) => {
  expect(fixed(text)).toBe(expected);
});

test.each([
  ['select from * t', 'select * from t'],
  ['update set t a = 1', 'update t set a = 1'],
  ['select a from t where a 1 > order by a', 'select a from t where a > 1 order by a'],
])('two swapped tokens change back: %j', (text, expected) => {
  expect(fixed(text)).toBe(expected);
});

test.each(['select * from t where and a is not null', 'select * from t where a = 1 or or b not like 1'])(
  'a keyword that can start a value is not moved to where a value is missing: %j',
  (text) => {
    expect(fixed(text) ?? text).toMatch(/(is not null|not like 1)$/);
  },
);

test('a number with a dot after it does not stall recovery', () => {
  expect(sql.open('select price -= 1.5.name, 2 from t').diagnostics()[0].code).toMatch(/^syntax\./);
});

test('completion in front of a word lists the columns, though the word then follows the gap', () => {
  const text = 'create table t (a, b); select cast(a as text) from t where b > a';
  for (const cursor of [text.indexOf('a as'), text.length - 1])
    expect(
      sql
        .open(text)
        .complete(cursor)
        .items.map(({ label }) => label),
    ).toContain('a');
});
