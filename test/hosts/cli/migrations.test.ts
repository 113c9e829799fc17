import { describe, expect, test } from 'vitest';
import { foundIn } from '../../support/projects.js';

// Each step is valid only after the one before it, and each undoing only just after its own step.
const STEPS = [
  ['create table book (id integer primary key, name text);', 'drop table book;'],
  ['alter table book rename column name to label;', 'alter table book rename column label to name;'],
  ['alter table book rename column label to title;', 'alter table book rename column title to label;'],
];

/** Gives the files of a layout. `versions` are in the tool's order, which is not that of other tools. */
const layout = (versions, filesOf) =>
  Object.assign({}, ...STEPS.map(([up, down], index) => filesOf(versions[index], up, down)));
const inSections = (upMark, downMark) => (version, up, down) => ({
  [`m/${version}_x.sql`]: `${upMark}\n${up}\n\n${downMark}\n${down}\n`,
});
const TAGS = ['0000_a', '0001_z', '0001_b'];

const LAYOUTS = {
  goose: layout([2, 9, 10], inSections('-- +goose Up', '-- +goose Down')),
  'sql-migrate': layout([2, 9, 10], inSections('-- +migrate Up notransaction', '-- +migrate Down')),
  'sql-migrate, down first': layout([2, 9, 10], (version, up, down) => ({
    [`m/${version}_x.sql`]: `-- +migrate Down\n${down}\n-- +migrate Up\n${up}\n`,
  })),
  dbmate: layout([10, 2, 9], inSections('-- migrate:up', '-- migrate:down transaction:false')),
  tern: layout([2, 9, 10], inSections('', '---- create above / drop below ----')),
  'golang-migrate': layout([2, 9, 10], (version, up, down) => ({
    [`m/${version}_make.up.sql`]: up,
    [`m/${version}_${version === 9 ? 'back' : 'make'}.down.sql`]: down,
  })),
  Flyway: layout(['z/V1.2', 'V1_10', 'a/V2'], (version, up, down) => ({
    [`m/${version}__x.sql`]: up,
    [`m/${version.replace('V', 'U')}__x.sql`]: down,
    'm/R__a_view.sql': 'create view titles as select title from book;',
  })),
  Prisma: layout([10, 2, 9], (version, up) => ({ [`m/${version}_x/migration.sql`]: up, 'm/migration_lock.toml': '' })),
  'Drizzle with no journal': layout([1, 2, 3], (version, up) => ({ [`m/${version}_x/migration.sql`]: up })),
  Diesel: layout(['20240101000000', '2024-01-02-000000', '20240103000000'], (version, up, down) => ({
    [`m/${version}_x/up.sql`]: up,
    [`m/${version}_x/down.sql`]: down,
  })),
  Drizzle: layout(TAGS, (tag, up) => ({
    [`m/${tag}.sql`]: `${up}--> statement-breakpoint\nselect id from book;`,
    'm/meta/_journal.json': JSON.stringify({ entries: TAGS.map((own) => ({ tag: own })) }),
  })),
};

describe.each(Object.entries(LAYOUTS))('%s', (_, files) => {
  test('is checked in its own order, and leaves the schema of its up steps', () => {
    const query = { 'q/deep/a.sql': 'select title, label from book' };
    expect(foundIn({ ...files, ...query }, 'm', 'q', '--schema', 'm')).toEqual([
      'q/deep/a.sql:1:15 name.unknown_column',
    ]);
  });

  test('has a typo found at its place in each file', () => {
    const expected = [];
    const withTypos = Object.entries(files).map(([name, text]) => {
      if (!name.endsWith('.sql')) return [name, text];
      expected.push(`${name}:${text.split('\n').length + 1}:15 name.unknown_table`);
      return [name, `${text}\nselect 1 from boook;`];
    });
    expect(foundIn(Object.fromEntries(withTypos), 'm', '--schema', 'm').sort()).toEqual(expected.sort());
  });
});

test('a migration that nobody named as schema is still checked against those before it', () => {
  const last = { 'm/11_x.sql': '-- +goose Up\nselect label from book;\nselect 1 from made_elsewhere;' };
  expect(foundIn({ ...LAYOUTS.goose, ...last }, '.')).toEqual(['m/11_x.sql:2:8 name.unknown_column']);
});

test("a tool's markers end a statement, and what goose keeps together is one", () => {
  const files = {
    'm/1_a.sql': `-- +goose Up
-- +goose StatementBegin
create table t (a)
-- +goose StatementEnd
-- +goose StatementBegin
create trigger r after insert on t begin
  delete from t where a = 1;
end;
-- +goose StatementEnd
update t set a = 1;
`,
  };
  expect(foundIn(files, 'm', '--schema', 'm')).toEqual([]);
});

test('a change to a whole table is reported in a migration only if the project asks', () => {
  const files = { 'm/1_a.sql': 'create table t (a);\nupdate t set a = 1;', 'q.sql': 'update t set a = 1;' };
  expect(foundIn({ ...files, 'clausewise.yaml': 'schema: m' })).toEqual(['q.sql:1:1 likely.whole_table']);
  const asking = { 'clausewise.yaml': 'schema: m\nseverity: { likely.whole_table: warning }' };
  expect(foundIn({ ...files, ...asking })).toContain('m/1_a.sql:2:1 likely.whole_table');
});

test.each([
  ['-- +goose Up', '-- +goose NO TRANSACTION\n-- +goose Up'],
  ['-- +migrate Up', '-- +migrate Up notransaction'],
  ['-- migrate:up', '-- migrate:up transaction:false'],
])('what follows %j is in a transaction, and what follows %j is not', (inside, outside) => {
  const body = '\npragma foreign_keys = off;\nvacuum;\n';
  const files = { 'm/1.sql': inside + body, 'm/2.sql': outside + body, 'm/3.sql': `${inside}\ncommit;${body}begin;` };
  expect(foundIn(files, 'm')).toEqual(['m/1.sql:2:8 likely.ignored_pragma', 'm/1.sql:3:1 query.in_transaction']);
});

test('a numbered script beside migrations that have folders is not one of them', () => {
  const files = { 'm/0001_left.sql': 'drop table book;', 'm/2024_a/migration.sql': 'create table book (id);' };
  expect(foundIn({ ...files, 'q.sql': 'select id from book' }, 'm', 'q.sql', '--schema', 'm')).toEqual([]);
});

test('a Flyway baseline starts from nothing, and its placeholders need no setting', () => {
  const files = {
    'm/V1__a.sql': 'create table t (a);',
    'm/B1__all.sql': 'create table t (a);',
    'm/V2__b.sql': `alter table t add column b default \${b-default};`,
  };
  expect(foundIn(files, 'm', '--schema', 'm')).toEqual([]);
});

describe('a migration that is a program', () => {
  const files = {
    'm/1_a.sql': 'create table t (a);\nselect b from t;',
    'm/2_b.go': 'package m',
    'm/3_c.sql': 'select b from t, u where t.a = u.a;\ncreate table v (c);\nselect d from v;',
    'm/3_c_test.go': 'package m',
    'q.sql': 'select d from v;',
  };
  const always = ['m/1_a.sql:2:8', 'm/3_c.sql:3:8', 'q.sql:1:8'].map((place) => `${place} name.unknown_column`);

  test('may have changed the tables before it', () => {
    expect(foundIn({ ...files, 'clausewise.yaml': 'schema: m\nfiles: q.sql' })).toEqual(always);
  });

  test('can be left out', () => {
    expect(foundIn({ ...files, 'clausewise.yaml': 'schema: [m, "!m/2_b.go"]' })).toContain(
      'm/3_c.sql:1:18 name.unknown_table',
    );
  });
});
