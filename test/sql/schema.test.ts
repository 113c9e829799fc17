import { schemaFromDdl, sql } from 'clausewise/sql';
import { expect, test } from 'vitest';
import { booksDdl } from '../support/books.js';

const codesOf = (text, options) =>
  sql
    .open(text, options)
    .diagnostics()
    .map(({ code }) => code);

test('a schema is plain JSON with keys, links and allowed values', () => {
  const schema = schemaFromDdl(booksDdl);
  expect(JSON.parse(JSON.stringify(schema))).toStrictEqual(schema);
  expect(schema.tables[1]).toEqual({
    name: 'book',
    primaryKey: ['id'],
    foreignKeys: [{ columns: ['author_id'], parent: 'author', parentColumns: ['id'] }],
    columns: [
      { name: 'id', type: 'integer' },
      { name: 'author_id', type: 'integer' },
      { name: 'title', type: 'text', notNull: true },
      { name: 'price', type: 'real' },
      { name: 'key', type: 'text' },
      { name: 'state', type: 'text', values: ['draft', 'sold'] },
    ],
  });
});

test('later statements change what earlier ones made', () => {
  const { tables, indexes } = schemaFromDdl(`
    create table a (id integer primary key, x, y);
    create table b (a_id references a(id));
    create table gone (z);
    create index on_gone on gone (z);
    create unique index on_x on a (x);
    drop table gone;
    alter table a rename to parent;
    alter table parent rename id to number;
    alter table parent drop y;
    create view v as select x as renamed from parent;`);
  expect(tables.map(({ name, columns }) => `${name}(${columns.map((column) => column.name)})`)).toEqual([
    'b(a_id)',
    'parent(number,x)',
    'v(renamed)',
  ]);
  expect(tables[0].foreignKeys).toEqual([{ columns: ['a_id'], parent: 'parent', parentColumns: ['number'] }]);
  expect(tables[1]).toMatchObject({ primaryKey: ['number'], uniqueKeys: [['x']] });
  expect(indexes).toEqual([{ name: 'on_x', table: 'parent' }]);
});

test('what cannot be read is listed, and the rest is kept', () => {
  const schema = schemaFromDdl('create table a (x int, ) garbage; create table b (y)');
  expect(schema.problems.map(({ code }) => code)).toEqual(['syntax.trailing_comma', 'syntax.unexpected']);
  expect(codesOf('select anything from a; select y from b', { schema })).toEqual([]);
});

test('simple mode makes a schema too', () => {
  const ddl = 'create table a\ncreate table b with pk(n, m)\nadd 1:n relationship as link from a.id to b.n';
  expect(schemaFromDdl(ddl, { mode: 'simple' }).tables).toMatchObject([
    { name: 'a', columns: [{ name: 'id', type: 'serial' }], primaryKey: ['id'] },
    { name: 'b', primaryKey: ['n', 'm'], foreignKeys: [{ name: 'link', columns: ['n'], parent: 'a' }] },
  ]);
});

test('with no schema, only what the script itself shows is claimed', () => {
  expect(codesOf('select nope from nowhere; create table t (a references missing)')).toEqual([]);
  expect(codesOf('create table t (a); select b from t')).toEqual(['name.unknown_column']);
});

test('a host can write a schema, with its own functions', () => {
  const schema = {
    tables: [{ name: 'place', columns: [{ name: 'lat' }] }],
    functions: [{ name: 'distance', parameters: ['a', 'b'] }],
  };
  expect(codesOf('select distance(lat, 0) from place', { schema })).toEqual([]);
  expect(codesOf('select distance(lat) from place', { schema })).toEqual(['query.argument_count']);
  expect(sql.open('select dista', { schema }).complete(12).items).toEqual([
    { label: 'distance', insert: 'distance', kind: 'function', detail: 'distance(a, b)' },
  ]);
  expect(() => sql.open('', { schema: { tables: { place: ['lat'] } } })).toThrow(/A schema has `tables`/);
});

test('names such as __proto__ are ordinary', () => {
  const script =
    'create table __proto__ (constructor, toString); select constructor, valueOf from __proto__ order by constructor(1)';
  expect(codesOf(script)).toEqual(['name.unknown_column', 'likely.unknown_function']);
});
