import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../support/cli.js';
import { MODERN, startClient, until } from '../support/lsp.js';
import { connect } from '../support/mcp.js';

const POSTGRES = 'create table book (id serial primary key, added timestamptz default now());\n';
const SQLITE = 'pragma foreign_keys = on;\ncreate table book (id integer primary key autoincrement);\n';
const SETTINGS = 'dialect: postgres\n';
const NOTICE = 'syntax.other_dialect';

function check(files, ...args) {
  const { stdout, stderr } = clausewise(['check', '--json', ...args], { cwd: scratchFolder(files) });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}
const places = (found) => found.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`);
const codes = (found) => found.map(({ code }) => code);

test('a flag outranks clausewise.yaml, which outranks the default', () => {
  const files = { 'a.sql': 'select 1::int', 'pg/a.sql': 'select 1::int', 'pg/clausewise.yaml': SETTINGS };
  expect(check(files, '.').map(({ file }) => file)).toEqual(['a.sql']);
  expect(check(files, '.', '--dialect', 'postgres')).toEqual([]);
  expect(check(files, '.', '--dialect', 'sqlite')).toHaveLength(2);
});

test('explain and format take it too', () => {
  const cwd = scratchFolder({ 'clausewise.yaml': SETTINGS, 'a.sql': 'select a :: int' });
  expect(clausewise(['format', 'a.sql'], { cwd }).stdout).toBe('SELECT a::int\n');
  expect(clausewise(['format', '-', '--dialect', 'postgres'], { input: 'table  t' }).stdout).toBe('TABLE t\n');
  const blocks = JSON.parse(clausewise(['explain', 'truncate t', '--json', '--dialect', 'postgres']).stdout);
  expect(blocks[0].kind).toBe('form');
});

test.each([
  ['sqlite', 'postgres', ['check', 'a.sql']],
  ['sqlite', 'postgres', ['format', 'a.sql']],
  ['postgres', 'sqlite', ['check', 'a.sql']],
])('%s loads nothing of %s in %j, even for a file that is written in it', (dialect, other, args) => {
  const cwd = scratchFolder({
    'a.sql': dialect === 'sqlite' ? POSTGRES : SQLITE,
    'hooks.mjs': `import { appendFileSync } from 'node:fs';
      export const load = (url, context, next) => (appendFileSync('loaded.txt', url.split('/dist/')[1] + '\\n'), next(url, context));`,
    'spy.mjs': "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
  });
  clausewise([...args, '--dialect', dialect], { cwd, env: { ...process.env, NODE_OPTIONS: '--import ./spy.mjs' } });
  const loaded = readFileSync(join(cwd, 'loaded.txt'), 'utf8');
  expect(loaded).toContain(dialect);
  expect(loaded).not.toContain(other);
});

test.each([
  [['a.sql', '--mode', 'simple'], 'Simple mode runs on SQLite'],
  [['a.simple.sql'], 'a.simple.sql is in simple mode'],
  [['a.sql', '--schema', 'a.db'], 'a.db is a SQLite database'],
  [['old'], '`version` in clausewise.yaml is a version of SQLite'],
  [['odd'], 'clausewise.yaml:2: version is for SQLite only'],
])('PostgreSQL with %j is refused', (args, message) => {
  const cwd = scratchFolder({
    ...Object.fromEntries(['a.sql', 'a.simple.sql', 'old/a.sql', 'odd/a.sql'].map((name) => [name, 'select 1'])),
    'old/clausewise.yaml': 'version: "3.35"',
    'odd/clausewise.yaml': `${SETTINGS}version: 16`,
  });
  new Sqlite(join(cwd, 'a.db')).exec('create table t (a)').close();
  const { status, stderr } = clausewise(['check', '--dialect', 'postgres', ...args], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe('a project on PostgreSQL', () => {
  const files = {
    'clausewise.yaml': `${SETTINGS}schema: migrations`,
    'migrations/1_book.sql': `-- +goose Up
create type mood as enum ('sad');
create table "Book" (id serial primary key, title text, tags text[], facts jsonb, mood mood);
-- +goose StatementBegin
create function one() returns int as $$ begin return format('%s', '{{1}}')::int; end; $$ language plpgsql
-- +goose StatementEnd
-- +goose Down
drop table "Book";`,
    'migrations/2_isbn.sql':
      '-- migrate:up\nalter table "Book" add isbn text\n-- migrate:down\nalter table "Book" drop isbm;',
    'migrations/3_key.sql': `create table loan (book int not null);
alter table loan alter book drop not null, add foreign key (book) references "Book" on delete set null;`,
    'queries.sql': `select sqlc.embed(b), one() from "Book" b where id=@id and title = sqlc.narg('t')::text;
select isbn from archive; -- clausewise-ignore name.unknown_table
select tags[:id], facts ? 'a', tags<@tags from "Book" where title = :'title' and id = any(:ids) limit :most;
select :"column" from :schema.book;
select titel from "Book" where id = @id;`,
  };

  test('has its markers and parameters read, and its mistakes found', () => {
    expect(places(check(files))).toEqual([
      'migrations/2_isbn.sql:4:25 name.unknown_column',
      'queries.sql:5:8 name.unknown_column',
    ]);
  });

  test('gets its clear fixes', () => {
    const cwd = scratchFolder(files);
    clausewise(['check', '--fix'], { cwd });
    expect(readFileSync(join(cwd, 'queries.sql'), 'utf8')).toBe(files['queries.sql'].replace('titel', 'title'));
  });

  test("takes JDBC's ? only if it says so", () => {
    const query = { 'a.sql': 'select 1 where 1=? or 2 = ?' };
    const found = check({ ...query, 'clausewise.yaml': SETTINGS });
    expect(found.map(({ code, fixes }) => `${code} ${fixes[0].edits[0].insert}`)).toEqual([
      'syntax.placeholder $1',
      'syntax.placeholder $2',
    ]);
    expect(check({ ...query, 'clausewise.yaml': `${SETTINGS}placeholders: [question]` })).toEqual([]);
  });

  test("takes Flyway's placeholders", () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: they are Flyway's
    const migration = 'create table ${schema}.t (a int); grant select on ${schema}.t to ${reader};';
    expect(check({ 'V1__a.sql': migration }, '.', '--dialect', 'postgres')).toEqual([]);
  });
});

describe('a file in the other dialect', () => {
  test.each([
    [POSTGRES, 'sqlite', '--dialect postgres'],
    [SQLITE, 'postgres', '--dialect sqlite'],
  ])('is told so once: %j', (text, dialect, option) => {
    const few = check({ 'a.sql': text }, '.', '--dialect', dialect);
    expect(few[0]).toMatchObject({ code: NOTICE, message: expect.stringContaining(option) });
    expect(codes(few.slice(1))).toContain('syntax.foreign_dialect');
    expect(codes(check({ 'a.sql': text.repeat(20) }, '.', '--dialect', dialect))).toEqual([NOTICE]);
  });

  test('shows all its errors if the notice is turned off', () => {
    const text = POSTGRES.repeat(20);
    const files = {
      'a.sql': `-- clausewise-ignore-file ${NOTICE}\n${text}`,
      'b/b.sql': text,
      'b/clausewise.yaml': `severity: { ${NOTICE}: off }`,
    };
    expect(codes(check(files, '.')).filter((code) => code.startsWith('syntax.'))).toEqual(
      Array(40).fill('syntax.foreign_dialect'),
    );
  });

  test('is neither fixed nor formatted', () => {
    const text = 'do $$ begin;\nselec  1;\nselect  2;\nend $$;';
    const cwd = scratchFolder({ 'a.sql': text });
    clausewise(['check', '--fix', 'a.sql'], { cwd });
    expect(clausewise(['format', '--write', 'a.sql'], { cwd }).stderr).toContain('--dialect postgres');
    expect(readFileSync(join(cwd, 'a.sql'), 'utf8')).toBe(text);
  });

  test('is not one with a stray habit, signs that are legal or are in its comments and strings, or signs of a third', () => {
    const files = {
      'habit.sql': 'select 1::int',
      'prose.sql': "-- create extension a\nselec 'a::b ilike now()'",
      'legal.sql': 'create table a (b jsonb, c serial primary key); selec 1',
      'mysql.sql': 'create table t (id serial primary key, a date default now()) engine=InnoDB',
    };
    expect(codes(check(files, '.'))).not.toContain(NOTICE);
  });
});

describe('the language server', () => {
  test('serves folders of different dialects, by their settings or their files', async () => {
    const folder = scratchFolder({ 'lite/a.sql': '', 'set/a.sql': '', 'lite/pg/clausewise.yaml': SETTINGS });
    const workspaceFolders = ['lite', 'set'].map((name) => ({ name, uri: pathToFileURL(join(folder, name)).href }));
    const { open } = await startClient({
      root: { workspaceFolders },
      capabilities: { ...MODERN, workspace: { configuration: true } },
      requests: {
        'workspace/configuration': ({ items }) => [items[0].scopeUri.endsWith('set') ? { dialect: 'postgres' } : {}],
      },
    });
    const [lite, set, filed] = ['lite', 'set', 'lite/pg'].map((name) => open(POSTGRES, join(folder, name, 'a.sql')));
    expect((await lite.diagnostics())[0]).toMatchObject({ code: NOTICE, message: expect.stringContaining('settings') });
    expect([await set.diagnostics(), await filed.diagnostics()]).toEqual([[], []]);
    const options = { tabSize: 2, insertSpaces: true };
    expect(await lite.ask('formatting', { options })).toEqual([]);
    expect((await set.ask('formatting', { options }))[0].newText).toContain('added timestamptz DEFAULT now()');
  });

  test.each([
    [{ dialect: 'oracle' }, 'The setting `dialect` takes'],
    [{ dialect: 'postgres', mode: 'simple' }, 'Simple mode runs on SQLite'],
  ])('says what is wrong with %j, and goes on', async (settings, message) => {
    const { open, messages } = await startClient({ settings });
    expect(codes(await open('selec 1').diagnostics())).toEqual(['syntax.misspelt_keyword']);
    await until(() => expect(messages).toEqual([expect.stringContaining(message)]));
  });
});

test("the MCP server's tools take a dialect, or else the project's", async () => {
  const { call } = await connect({ folder: scratchFolder({ 'pg/clausewise.yaml': SETTINGS }) });
  const text = POSTGRES;
  expect((await call('check', { text })).diagnostics[0].message).toContain('Pass `dialect: postgres`');
  expect((await call('check', { text, dialect: 'postgres' })).total).toBe(0);
  expect((await call('check', { text, path: 'pg/a.sql' })).total).toBe(0);
  const { items } = await call('complete', { text: 'select * from book where add', schema: text, dialect: 'postgres' });
  expect(items[0].label).toBe('added');
  expect((await call('check', { text, dialect: 'postgres', mode: 'simple' })).error).toContain('Simple mode');
});

test("a command of psql's tells that a script is PostgreSQL's", () => {
  expect(codes(check({ 'a.sql': 'drop database if exists x;\n\\c x;\n' }, 'a.sql'))).toContain(NOTICE);
});
