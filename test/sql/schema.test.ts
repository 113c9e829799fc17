import { schemaFromDdl, sql } from 'clausewise/sql';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { booksDdl } from '../support/books.js';
import { seeded } from '../support/seeded.js';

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
  const schema = schemaFromDdl('create table a (x int, ) and garbage; create table b (y)');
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

test.each([
  ['views', (n) => `create view v${n + 1} as select * from v${n} a, v${n} b;`],
  ['CTEs', (n) => `${n > 0 ? ',' : 'with'} v${n + 1} as (select * from v${n} a, v${n} b)`],
])('a chain of %s that each read the last one twice has few columns', (_, link) => {
  const doc = sql.open(
    `create table v0 (x, y); ${Array.from({ length: 40 }, (_, n) => link(n)).join(' ')} select x from v40`,
  );
  expect(doc.diagnostics().filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(doc.complete(doc.text.lastIndexOf('x')).items.map(({ label }) => label)).toContain('y');
});

test('an unknown table gets the suggestion that a column of the same name gets among the same names', () => {
  const name = fc.stringMatching(/^[qQzs_][qz1s]{2,7}$/);
  const names = fc.uniqueArray(name, {
    minLength: 2,
    maxLength: 40,
    size: 'max',
    selector: (own) => own.toLowerCase(),
  });
  const property = fc.property(names, fc.nat(40), ([typed, ...known], given) => {
    const schema = { tables: known.slice(0, given).map((own) => ({ name: own, columns: [] })) };
    const creates = known.slice(given).map((own) => `create table ${own} (a); select * from ${typed};`);
    const fixOf = (doc) => doc.diagnostics().at(-1).fixes[0]?.edits[0].insert;
    const dropped = `create table ${typed}1 (a); select * from ${typed}; drop table ${typed}1;`;
    fc.pre(!known.some((own) => own.toLowerCase() === `${typed.toLowerCase()}1`));
    const asTable = fixOf(sql.open(`${dropped} ${creates.join('')} select * from ${typed}`, { schema }));
    expect(asTable).toBe(fixOf(sql.open(`create table t (${known}); select t.${typed} from t`)));
  });
  fc.assert(property, seeded(300));
});

test('renames reach the foreign keys and indexes that name what is renamed, in any case, and no others', () => {
  const { tables, indexes } = schemaFromDdl(`
    create table Pa (Id primary key, b unique); create table pb (id primary key);
    create table c (x references PA (ID), y references pb (id)); create table d (z references pa (b));
    create index i on PA (b); create index j on pb (id);
    alter table pa rename id to code; alter table pA rename to q; alter table q rename b to e; drop table PB`);
  const parents = tables.flatMap(({ foreignKeys = [] }) =>
    foreignKeys.map((key) => `${key.parent}.${key.parentColumns}`),
  );
  expect(parents).toEqual(['q.code', 'pb.id', 'q.e']);
  expect(indexes).toEqual([{ name: 'i', table: 'q' }]);
});

test('a table whose name has an emoji is suggested, and its children follow a rename', () => {
  const table = 'create table "📚books" (id integer primary key);';
  const { tables } = schemaFromDdl(
    `${table} create table c (p references "📚books"); alter table "📚books" rename to b`,
  );
  expect(tables.find(({ name }) => name === 'c').foreignKeys).toMatchObject([{ parent: 'b' }]);
  const [{ message }] = sql.open('select * from "📚bokos"', { schema: schemaFromDdl(table) }).diagnostics();
  expect(message).toContain('Did you mean `📚books`');
});
