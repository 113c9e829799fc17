import { sql } from 'clausewise/sql';
import { textOf } from 'clausewise/testing';
import { describe, expect, test } from 'vitest';
import { schema, sqlAt } from '../support/books.js';

const statementsOf = (text, mode) => {
  const doc = sql.open(text, { mode });
  return doc
    .statements()
    .map((own) => `${own.mode} ${own.form} ${own.complete ? 'whole' : 'broken'}: ${textOf(doc, own)}`);
};

describe('statements', () => {
  test('end at a semicolon that is not quoted, commented or in a trigger', () => {
    const trigger =
      'create trigger t after insert on a begin select case 1 when 1 then 2 end; update a set b = new.end; end';
    expect(statementsOf(`select ';' /* ; */;; ${trigger};\n.tables\ndrop -- ;`)).toEqual([
      "advanced select whole: select ';'",
      `advanced create_trigger whole: ${trigger}`,
      'advanced shell_command whole: .tables',
      'advanced drop_table broken: drop',
    ]);
  });

  test('in simple mode also end at a line end outside brackets', () => {
    expect(statementsOf('show tables\r\ninsert into t values (1,\n2)\n:select 1\nshow data', 'simple')).toEqual([
      'simple show_tables whole: show tables',
      'simple insert whole: insert into t values (1,\n2)',
      'advanced select whole: select 1',
      'simple show_data broken: show data',
    ]);
  });

  test.each([
    'selec 1',
    'select (1',
    "select 'a",
    'create trigger t after insert on a begin select',
    'create table book (id,',
  ])('are not affected by the mistake in %s', (broken) => {
    const doc = sql.open(`${broken};\ncreate table t (a); select title from book`, { schema });
    expect(doc.diagnostics().filter(({ from }) => from > broken.length)).toEqual([]);
    expect(doc.statements().map(({ complete }) => complete)).toEqual([false, true, true]);
  });
});

describe('edit', () => {
  test('takes several edits in offsets from before the first', () => {
    const doc = sql.open('select a from b');
    doc.edit([
      { from: 14, to: 15, insert: 'book' },
      { from: 7, to: 8, insert: 'title' },
    ]);
    expect(doc.text).toBe('select title from book');
  });

  test.each([
    [{ from: 5, to: 99, insert: '' }, /not a range/],
    [{ from: 1, to: 3, insert: '' }, /overlaps/],
    [{ from: 5, to: 5 }, /needs `insert`/],
  ])('refuses %o and changes nothing', (bad, complaint) => {
    const doc = sql.open('select 1');
    expect(() => doc.edit([{ from: 0, to: 2, insert: 'x' }, bad])).toThrow(complaint);
    expect(doc.text).toBe('select 1');
  });

  test('to a table reaches the statements after it', () => {
    const doc = sql.open('create table t (a); select a from t');
    expect(doc.diagnostics()).toEqual([]);
    doc.edit({ from: 16, to: 17, insert: 'b' });
    expect(doc.diagnostics()).toMatchObject([{ code: 'name.unknown_column', from: 27 }]);
  });
});

describe('options', () => {
  test('can be changed one at a time', () => {
    const doc = sql.open('show data nope', { schema });
    doc.configure({ mode: 'simple' });
    expect(doc.diagnostics()).toMatchObject([{ code: 'name.unknown_table' }]);
    doc.configure({ schema: undefined });
    expect(doc.diagnostics()).toEqual([]);
    expect(() => doc.configure({ severity: { 'likely.whole_table': 'warn' } })).toThrow('no severity named warn');
    expect(() => doc.configure({ mode: 'expert' })).toThrow('The modes are: advanced, simple.');
  });

  test('set the severity of a code, or turn it off', () => {
    const severity = { 'likely.whole_table': 'error', 'likely.equals_null': 'off' };
    expect(sql.open('delete from t; select 1 = null', { severity }).diagnostics()).toMatchObject([
      { code: 'likely.whole_table', severity: 'error' },
    ]);
  });

  test('lay strings over the catalogue, key by key', () => {
    const strings = { hint: { concept: { unique: { what: 'Keine Doppelten.' } } }, 'heading.concept': 'Zur Klausel' };
    const { doc, cursor } = sqlAt('create table t (a uni‸que)', { strings });
    expect(doc.explain(cursor)[1]).toMatchObject({
      heading: 'Zur Klausel',
      what: 'Keine Doppelten.',
      example: expect.stringContaining('unique'),
    });
  });
});

describe('explain', () => {
  test.each([
    ['create table t (a uni‸que)', {}, 'form concept'],
    ['cre‸ate table t (a unique)', {}, 'form'],
    ['select 1 where 1 = nu‸ll', {}, 'form error concept'],
    ['create table t (a references b on delete ‸', {}, 'form concept'],
    ['select 1;‸', {}, 'form'],
    ['select 1; ‸', {}, 'slot'],
    ['sel‸ec 1', {}, 'error'],
    ['frob‸nicate', {}, 'error'],
    ['‸', {}, 'slot'],
    ['create table t (a uni‸que)', { 'hint.concept.unique.what': '' }, 'form'],
    ['create table t (a uni‸que)', { 'hint.cmd.create_table.what': '' }, 'slot concept'],
  ])('%s with %o gives: %s', (marked, strings, kinds) => {
    const { doc, cursor } = sqlAt(marked, { strings });
    expect(
      doc
        .explain(cursor)
        .map(({ kind }) => kind)
        .join(' '),
    ).toBe(kinds);
  });

  test('takes the example of the live mode', () => {
    const exampleAt = (marked) => {
      const { doc, cursor } = sqlAt(marked, { mode: 'simple' });
      return doc.explain(cursor).at(-1).example;
    };
    expect(exampleAt('add column to t: a(int) uni‸que')).toMatch(/^add constraint/);
    expect(exampleAt(':create table t (a uni‸que)')).toMatch(/^create table/);
  });
});

test('highlights give each token its part, in broken text too', () => {
  const doc = sql.open("select abs(b.id), 'x' /* c */ from book b where ?1 > 2 ) ) 3;");
  expect(
    doc
      .highlights()
      .map((own) => `${textOf(doc, own)}:${own.kind}`)
      .join(' '),
  ).toBe(
    "select:keyword abs:function (:punctuation b:table .:punctuation id:column ):punctuation ,:punctuation 'x':string " +
      '/* c */:comment from:keyword book:table b:name where:keyword ?1:parameter >:operator 2:number ):punctuation ):punctuation 3:number ;:punctuation',
  );
  expect(doc.highlights({ from: 8, to: 11 }).map((own) => textOf(doc, own))).toEqual(['abs', '(']);
});

test('nodeAt gives a read-only tree in offsets of the document', () => {
  const { doc, cursor } = sqlAt('select 1; selec a from bo‸ok');
  const path = [];
  for (let node = doc.nodeAt(cursor); node; node = node.parent) path.push(`${node.rule} ${node.from}`);
  expect(path).toEqual([
    'name 23',
    'TableName 23',
    'Table 23',
    'NamedTable 23',
    'Sources 23',
    'FromClause 18',
    'SelectCore 10',
    'Select 10',
    'Statement 10',
  ]);
  expect(() => doc.nodeAt(cursor).parent.children.pop()).toThrow(TypeError);
});

test.each([-5, 1e9, Number.NaN, 2.5])('a cursor of %d is brought into the text', (cursor) => {
  const doc = sql.open('select \0 \ud800');
  const { from, to } = doc.complete(cursor);
  expect(0 <= from && to <= doc.text.length).toBe(true);
  expect(doc.explain(cursor).length).toBeGreaterThan(0);
});

test('a text past the limit is refused', () => {
  expect(() => sql.open('x'.repeat(50 * 1024 * 1024 + 1))).toThrow(/at most/);
});
