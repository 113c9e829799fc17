import { sql } from 'clausewise/sql';
import { textOf } from 'clausewise/testing';
import { expect, test } from 'vitest';
import { schema } from '../support/books.js';

test.each([
  ['advanced', 'select 1;', ' ', true],
  ['advanced', 'select 1', '\n', false],
  ['advanced', "select ';'", '\n', false],
  ['advanced', 'select 1; -- done', '\n', true],
  ['advanced', 'select 1; /* open', '\n', false],
  ['advanced', 'create trigger t after insert on a begin select 1;', '\n', false],
  ['simple', 'show tables', ' ', false],
  ['simple', 'show tables', '\n', true],
  ['simple', 'insert into t values (1,', '\n', false],
])('in %s mode, whether %j and %j has ended is %s', (mode, text, space, expected) => {
  const doc = sql.open(text, { mode });
  expect([doc.hasEnded(space), doc.text]).toEqual([expected, text]);
});

test.each([
  ['advanced', 'select * from book order by not|, id', true],
  ['advanced', 'create table t (a); select a as from| from t; select 1', true],
  ['simple', 'create m:|', true],
  ['advanced', 'select * form book|', false],
  ['advanced', 'select * from book order by not |, id', false],
  ['advanced', `selec 1; ${'select 1; '.repeat(20)} select * from book order by not|, id`, false],
])('in %s mode, whether typing can mend %j is %s', (mode, marked, expected) => {
  const doc = sql.open(marked.replace('|', ''), { mode, schema });
  expect(doc.canMendByTyping(marked.indexOf('|'))).toBe(expected);
});

test('a symbol of one document is found where another last declares it', () => {
  const doc = sql.open('create table t (a, b); alter table t rename b to "C"; create table u (a); drop table u');
  const declared = (kind, name, owner) => {
    const range = doc.definitionOf({ kind, name, owner });
    return range && `${range.from} ${textOf(doc, range)}`;
  };
  expect([declared('table', 'T'), declared('column', 'a', 't'), declared('column', 'c', 't')]).toEqual([
    '13 t',
    '16 a',
    '49 "C"',
  ]);
  for (const gone of [declared('table', 'u'), declared('column', 'b', 't'), declared('alias', 't')])
    expect(gone).toBeUndefined();
});
