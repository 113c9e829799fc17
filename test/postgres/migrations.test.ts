// Random migrations over two schemas whose tables, indexes and triggers share their names, held to the database.
import { postgres, schemaFromDdl } from 'clausewise/postgres';
import { applyEdits } from 'clausewise/testing';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { openPglite } from '../support/pglite.js';
import { CHANGES, PROBES, START } from '../support/postgres-migrations.js';
import { seeded } from '../support/seeded.js';

const database = await openPglite();
afterAll(() => database.close());

/** The code of the error that a statement gets, if any. Only with `keeps` does its effect last. */
function refusal(text, keeps = false) {
  try {
    database.cells(`savepoint one; ${text}; ${keeps ? '' : 'rollback to one;'} release one`);
    return undefined;
  } catch (error) {
    database.cells('rollback to one; release one');
    return error.code;
  }
}

const errorsIn = (text, schema) =>
  postgres
    .open(text, { schema })
    .diagnostics()
    .filter(({ severity }) => severity === 'error');

test('after any migration, a statement is marked just if the database refuses it', () => {
  const changes = fc.array(fc.constantFrom(...CHANGES), { minLength: 4, maxLength: 14 });
  const property = fc.property(changes, (tried) =>
    database.trying(() => {
      const ddl = [START, ...tried].filter((text) => !refusal(text, true)).join(';\n');
      expect(errorsIn(ddl, { tables: [] })).toEqual([]);
      const schema = schemaFromDdl(ddl);
      const wrong = PROBES.filter((text) => !!refusal(text) !== errorsIn(text, schema).length > 0);
      expect(wrong).toEqual([]);
    }),
  );
  fc.assert(property, seeded(60));
});

test.each([
  ['a rule', 'create rule quiet as on insert to a do instead nothing'],
  ['a `do`', 'do $$ begin alter table a alter name drop not null; end $$'],
  ['a constraint that is not known', 'alter table a drop constraint if exists other'],
])('%s silences what it may have changed, and no other table', (_, change) => {
  const schema = schemaFromDdl(`${START}; ${change}`);
  const marked = ['a', 'b'].filter((table) => errorsIn(`insert into ${table} (id) values (1)`, schema)[0]);
  expect(marked).toEqual(['b']);
});

test('a column that code may have dropped can be added again', () => {
  const drop = 'do $$ begin alter table a drop column code; end $$';
  const text = `${START}; ${drop}; alter table a add code text; alter table b add code text`;
  expect(errorsIn(text, { tables: [] }).map(({ from }) => from)).toEqual([text.lastIndexOf('code')]);
});

test('a table that a function makes by name is allowed for', () => {
  const body = `create table if not exists made (id int); execute format('create table part_%s ()', 1);`;
  const schema = schemaFromDdl(`create procedure make() language plpgsql as $$ begin ${body} end $$`);
  expect(schema.tables.map(({ name }) => name)).toEqual(['made']);
  expect(errorsIn('select id from made; create table made (id int)', schema)).toEqual([]);
});

test('a child keeps the numbering of a column that it declares again', () => {
  const schema = schemaFromDdl('create table p (id serial, n int); create table c (id int primary key) inherits (p)');
  expect(errorsIn('insert into c (n) values (1)', schema)).toEqual([]);
});

test.each([
  ['book', '(title)'],
  ['book', '(lower(title), lower(title), (id + 1)) include (id)'],
  ['b'.repeat(60), `(title, ${'c'.repeat(40)})`],
  ['é'.repeat(30), '(title)'],
])('an index on %s %s gets the name that the server gives it', (table, keys) => {
  const index = `create index on ${table} ${keys};`;
  const ddl = `create table ${table} (id int, title text, ${'c'.repeat(40)} int); ${index} ${index}`;
  const named = database.trying(() =>
    database.rows(`${ddl} select indexname from pg_indexes where schemaname = 'public'`),
  );
  expect(
    schemaFromDdl(ddl)
      .indexes.map(({ name }) => name)
      .sort(),
  ).toEqual(named.flat().sort());
});

const findingsIn = (text, schema) =>
  postgres
    .open(text, { schema })
    .diagnostics()
    .map(({ code, fixes }) => [code, ...fixes.map(({ edits }) => applyEdits(text, edits))]);

test.each([
  ['create view v as select * from a', 'alter table a drop code', ['query.in_use']],
  [
    'create domain d as text; create table t (a int, b d not null)',
    'insert into t (a) values (1)',
    ['query.wrong_value'],
  ],
  [`do $$ begin execute 'grant all on a to ' || user; end $$`, 'select from c', ['name.unknown_table']],
  ['', 'select from app.b', ['name.unknown_table', 'select from public.b']],
  [
    'create function app.who_am_i() returns int return 1',
    'select app.who_am_ii()',
    ['likely.unknown_function', 'select app.who_am_i()'],
  ],
  [
    'alter table a add foreign key (link) references b',
    'delete from a using b where b.code = 1',
    ['likely.missing_join_condition', 'delete from a using b where a.link = b.id and b.code = 1'],
  ],
])('after `%s`, `%s` is marked', (change, text, expected) => {
  expect(findingsIn(text, schemaFromDdl(`${START}; ${change}`))).toEqual([expected]);
});

test('a function is completed with its schema, unless that is on the path or typed', () => {
  const schema = schemaFromDdl(`${START}; create function app.who_am_i() returns int return 1`);
  const texts = ['select who_', 'select app.who_', 'set search_path = app; select who_', 'select public.who_'];
  const firsts = texts.map((text) => postgres.open(text, { schema }).complete(text.length).items[0]?.insert);
  expect(firsts).toEqual(['app.who_am_i', 'who_am_i', 'who_am_i', undefined]);
});
