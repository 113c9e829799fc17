import { sql } from 'clausewise/sql';
import { describe, expect, test } from 'vitest';
import { schema } from '../support/books.js';

describe.each([
  ['brackets', 'select ', '(', '1', ')'],
  ['calls', 'select ', 'abs(', '1', ')'],
  ['calls that are first tried as aggregates', 'select ', 'max(', '1', ', 2)'],
  ['case', 'select ', 'case when 1 then ', '1', ' end'],
  ['subqueries in from', '', 'select * from (', 'select 1', ')'],
  ['subqueries in a join', '', 'select 1 from book b join author a on a.id = 1 or b.price + 1 = -(', 'select 1', ')'],
  ['CTEs', '', 'with c as (', 'select 1', ') select * from c'],
])('%s', (_, start, opening, middle, closing) => {
  const nest = (levels) => start + opening.repeat(levels) + middle + closing.repeat(levels);
  const codesOf = (text) =>
    sql
      .open(text, { schema })
      .diagnostics()
      .map(({ code }) => code);

  test('nest 100 levels deep, with help in the middle', () => {
    expect(codesOf(nest(100))).toEqual([]);
    const typed = `${start}${opening.repeat(100)}${middle.slice(0, -1)}leng`;
    expect(sql.open(typed, { schema }).complete(typed.length).items[0].label).toBe('length');
  });

  test.each([101, 10_000])('give one diagnostic at %d levels', (levels) => {
    expect(codesOf(`${nest(levels)}; select 1`)).toEqual(['syntax.too_deep']);
  });
});

test('brackets that never close are too deep in simple mode as well', () => {
  const doc = sql.open(`show data t where ${'('.repeat(100_000)}`, { mode: 'simple' });
  expect(doc.diagnostics()).toMatchObject([{ code: 'syntax.too_deep' }]);
});

test('a long chain is no nesting', () => {
  expect(sql.open(`select ${'not '.repeat(5000)}1 where ${'a or '.repeat(5000)}b`).statements()).toMatchObject([
    { complete: true },
  ]);
});
