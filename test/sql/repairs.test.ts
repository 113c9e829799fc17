import Database from 'better-sqlite3';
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

const SCHEMA = 'create table u (id integer primary key, name text); create table p (id integer primary key, u_id);\n';

/** The text after each fix of the one syntax error in a statement. */
function fixesOf(text) {
  const errors = sql
    .open(`${SCHEMA}${text};`, { mode: 'advanced' })
    .diagnostics()
    .filter(({ code }) => code.startsWith('syntax.'));
  expect(errors).toHaveLength(1);
  return errors[0].fixes.map(({ edits }) => applyEdits(`${SCHEMA}${text}`, edits).slice(SCHEMA.length));
}

test.each([
  ["create table t (a text default datetime('now'))", "create table t (a text default (datetime('now')))"],
  ['create table t (a not null default unixepoch(), b)', 'create table t (a not null default (unixepoch()), b)'],
  ["create table t (a default strftime('%s','now'))", "create table t (a default (strftime('%s','now')))"],
  ['create table t (a default -1 * 2 not null)', 'create table t (a default (-1 * 2) not null)'],
  ['create table t (a text default now())', 'create table t (a text default current_timestamp)'],
  ['create table t (a default 2024-01-31 10:00:00)', "create table t (a default '2024-01-31 10:00:00')"],
  ['create table t (a int(11) unsigned not null)', 'create table t (a int(11) not null)'],
  ['create table t (a int foreign key references u)', 'create table t (a int references u)'],
  ['create table t (a int not null b text)', 'create table t (a int not null, b text)'],
  ['create table t (a int, order text)', 'create table t (a int, "order" text)'],
  ['create index concurrently i on u (name)', 'create index i on u (name)'],
  ['alter table only u add a text', 'alter table u add a text'],
  ['alter table u add a decimal(5, 2), drop name', 'alter table u add a decimal(5, 2);\nalter table u drop name'],
  ['select * from u offset 10', 'select * from u limit -1 offset 10'],
  ['select * from u order by id offset 10 limit 5', 'select * from u order by id limit 5 offset 10'],
  ['select * from u limit all', 'select * from u limit -1'],
  ['select * from u fetch first row only', 'select * from u limit 1'],
  ['select * from u with (nolock)', 'select * from u'],
  ['select name::date from u', 'select date(name) from u'],
  ['select id::double precision from u', 'select cast(id as double precision) from u'],
  ['select 1 union distinct select 2', 'select 1 union select 2'],
  ['explain analyze select 1', 'explain query plan select 1'],
  ["update ignore u set name = 'a'", "update or ignore u set name = 'a'"],
  [
    'insert into u select * from p on conflict do nothing',
    'insert into u select * from p where true on conflict do nothing',
  ],
  [
    "insert into u values (1, 'a') on conflict do update set name = values(name)",
    "insert into u values (1, 'a') on conflict do update set name = excluded.name",
  ],
])('a habit from another database has one fix, which SQLite runs: %j', (text, expected) => {
  expect(fixesOf(text)).toEqual([expected]);
  new Database(':memory:').exec(SCHEMA + expected).close();
});

test.each([
  'id integer autoincrement primary key, a',
  'id integer autoincrement, a, primary key (id)',
  'id integer unsigned not null auto_increment primary key, a',
  'id int(11) not null auto_increment, a, primary key (id)',
  'id int primary key auto_increment, a',
  'id int not null identity(1, 1) primary key, a',
  'id bigint generated always as identity primary key, a',
  'id int primary key generated by default as identity, a',
])('after its fix, the key numbers the rows: %j', (columns) => {
  const [fix, ...others] = fixesOf(`create table t (${columns})`);
  const database = new Database(':memory:').exec(`${fix}; insert into t (a) values (0), (0)`);
  expect([database.prepare('select id from t').pluck().all(), others]).toEqual([[1, 2], []]);
  database.close();
});

test.each([
  ['create table t (id int auto_increment, primary key (id))', 1],
  ['create table t (id int auto_increment, a primary key)', 0],
  ['create table t (id serial)', 0],
])('a type that numbers nothing has a fix only if it is that of the key: %j', (text, count) => {
  const found = sql.open(text, { mode: 'advanced' }).diagnostics();
  expect(found.find(({ code }) => code === 'likely.odd_type').fixes).toHaveLength(count);
});

test.each([
  'create table t (id integer not null autoincrement)',
  'create table t (id int not null auto_increment, a, primary key (id, a))',
  'create table t (id int not null auto_increment, a primary key)',
  'create table t (id int not null auto_increment primary key) without rowid',
  'create table t (id text default gen_random_uuid())',
  'create table t (a text character set utf8)',
  'create table t (a int index)',
  "create table t (a text not null comment 'x')",
  'create table t (a nvarchar(max))',
  'create table t (a timestamp(3) with time zone)',
  'create table t (a int, key by_a (a))',
  'create table t like u',
  'create index i on u (name) include (id)',
  'drop table u cascade',
  'alter table u add column if not exists a text',
  'alter table u add a text, b text',
  'alter table u rename to v, add a text',
  'alter table u change name title text',
  "comment on table u is 'x'",
  'update u set name = default',
  "insert into u values (default, 'a')",
  "insert into u (name) output inserted.id values ('a')",
  "update u join p on p.u_id = u.id set name = 'a'",
  "update u x inner join p on p.u_id = x.id set name = 'a'",
  'select * from u offset ? limit ?',
  'select * from u, lateral (select 1)',
  'select * from (values (1)) as v(a)',
  'select top 10 percent * from u',
  'select name::jsonb from u',
  "select name #>> '{a}' from u",
  "select name at time zone 'utc' from u",
  'select * from u where id = 1 xor id = 2',
  'select id from u except all select id from p',
  'select id from u union (select id from p)',
  'commit work',
])('there is one error and no fix where any would change the meaning: %j', (text) => {
  expect(fixesOf(text)).toEqual([]);
});

test.each([
  ['select 1 from t u where u a = 1', 'select 1 from t u where u.a = 1'],
  ['select 1 from t join t u on t a = u.a', 'select 1 from t join t u on t.a = u.a'],
  ['select 1 from t order by t a', 'select 1 from t order by t.a'],
])('a space after a table stands for a dot: %j', (text, expected) => {
  expect(fixed(text)).toBe(expected);
});

test.each([
  ['create index i on t (title text_pattern_ops)', '`text_pattern_ops` cannot follow `title` here.'],
  ["select 1 from t where binary title = 'a'", '`title` cannot follow `binary` here.'],
  ['select count(*) as total\n books from t', '`books` cannot follow `total` here.'],
])('no fix is offered that would make an unknown name of a word: %j', (text, message) => {
  const schema = { tables: [{ name: 't', columns: [{ name: 'title' }] }] };
  const found = sql.open(text, { schema }).diagnostics();
  expect(found.map((own) => own.message)).toContain(message);
  expect(found.flatMap(({ fixes }) => fixes)).toEqual([]);
});
