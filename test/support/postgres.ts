import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PostgresDatabase } from 'clausewise/database/postgres';
import { postgres, schemaFromDdl } from 'clausewise/postgres';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { postgresSteps } from '../../src/workbench/postgres/index.js';
import { planOf, QuerySteps } from '../../src/workbench/steps/index.js';
import { scratchFolder } from './cli.js';
import { PROBES, START } from './postgres-migrations.js';
import { RUNAWAY } from './processes.js';

/** What holds for PGlite and for a server alike. `open` gives a database with the sample in it. */
export function postgresSuite(open) {
  let database: PostgresDatabase;
  const notices = [];
  beforeAll(async () => {
    database = await open({ onNotice: (notice) => notices.push(notice) });
  });
  afterEach(async () => {
    await database.run('rollback');
    notices.length = 0;
  });
  afterAll(() => database?.close());

  async function run(...statements) {
    let outcome: object | undefined;
    for (const statement of statements) {
      outcome = await database.run(statement);
      expect(outcome.message, statement).toBeUndefined();
    }
    return outcome;
  }
  const value = async (sql) => (await run(sql)).result.rows[0][0];
  /** The message, with the text at its place. */
  async function failure(text, options) {
    const { message, from, to } = await database.run(text, options);
    return `${message} «${text.slice(from, to)}»`;
  }

  test('the schema that is read back refuses what its script does', async () => {
    const changes = [
      'create unique index on a (code) where code > 0',
      'create unique index on app.a (code)',
      'create trigger filling before update on a for each row execute function fill()',
      'create trigger filling before insert on app.a for each row execute function fill()',
      'create view app.v as select code from b',
      'alter table a add foreign key (link) references app.a',
    ];
    await run('begin', ...START.split(';\n'), ...changes);
    const codesWith = (schema) =>
      PROBES.map((text) =>
        postgres
          .open(text, { schema })
          .diagnostics()
          .map(({ code }) => code),
      );
    const expected = codesWith(schemaFromDdl([START, ...changes].join(';')));
    expect(expected.flat()).toEqual(
      expect.arrayContaining(['query.in_use', 'query.conflict_target', 'query.wrong_value']),
    );
    expect(codesWith(await database.schema())).toEqual(expected);
  });

  test.each([
    ["select * from author where city = 'Dublin' or 'London'", 'query.wrong_type'],
    ['update book set price = 1 and pages = 2 where id = 1', 'query.wrong_type'],
    ["update book set title = 'a' and pages = 2 where id = 1", 'query.wrong_type'],
    ['update book set price = price + 1 and pages = 2 where id = 1', 'query.wrong_type'],
    ["select ifnull(city, 'x') from author", 'name.unknown_function'],
    ['select year(born) from author', 'name.unknown_function'],
  ])('the refusal of %s keeps its fix', async (text, code) => {
    await database.schema();
    expect(await database.run(text)).toMatchObject({ ok: false, code, fixes: [expect.anything()] });
  });

  test("another database's `show` gets the command that lists those things", async () => {
    expect(await failure('show tables')).toContain('`\\dt`');
    expect(await failure('SHOW DATABASES')).toContain('`\\l`');
  });

  test('copy carries the bytes of a file unchanged, and a failure leaves the file as it was', async () => {
    const file = join(scratchFolder(), 'rows');
    const rows = "select repeat('é', 1000) || n from generate_series(1, 1500) as n";
    await run('begin', 'create table copied (a text)');
    await database.copyTo(`copy (${rows}) to stdout (format binary)`, file, { overwrite: false });
    const bytes = readFileSync(file);
    const { notes } = await database.copyFrom('copy copied from stdin (format binary)', bytes, {});
    expect([notes, await value(`select count(*) from (table copied intersect ${rows})`)]).toEqual([
      [expect.stringMatching(/^Copied 1,?500 rows/)],
      '1500',
    ]);
    const failing = database.copyTo('copy (select 1 / (3 - id) from book) to stdout', file, { overwrite: true });
    await expect(failing).rejects.toThrow('division by zero');
    expect([readFileSync(file).equals(bytes), readdirSync(dirname(file))]).toEqual([true, ['rows']]);
  });

  describe('results', () => {
    test('values are as the server prints them', async () => {
      await run('begin', "set local time zone 'Asia/Tokyo'");
      const { result } = await run(`select 1.10::numeric, 9007199254740993, '2024-01-01 00:00:00.123456Z'::timestamptz,
        array[1, null], '{"a":  1.000}'::json, true, '\\xCAFE'::bytea, null`);
      expect(result.rows).toEqual([
        [
          '1.10',
          '9007199254740993',
          '2024-01-01 09:00:00.123456+09',
          '{1,NULL}',
          '{"a":  1.000}',
          't',
          '\\xcafe',
          null,
        ],
      ]);
      expect(result.kinds.join()).toBe('number,number,text,text,json,boolean,text,text');
    });

    test('an endless result is cut, and what is held comes in bounded batches', async () => {
      const endless = 'with recursive c(n) as (select 1 union all select n + 1 from c) select n from c';
      expect(await database.run(endless, { rows: 3 })).toMatchObject({ wrote: false, result: { isCut: true } });
      const first = await database.run("select repeat('x', 1000) from generate_series(1, 250)", {
        size: 100_000,
        holdsRest: true,
      });
      const sizes = [first.result.rows.length];
      for await (const { rows } of database.rest()) sizes.push(rows.length);
      expect(sizes).toEqual([100, 100, 50]);
    });

    test('a statement that writes runs to its end even if its result is cut', async () => {
      await run(
        'begin',
        'create sequence numbers',
        'create view drawn as select nextval($$numbers$$) from generate_series(1, 500)',
      );
      expect((await database.run('select * from drawn', { rows: 2 })).wrote).toBe(true);
      expect(await value("select currval('numbers')")).toBe('500');
      const inserted = await database.run(
        "insert into publisher (name) select 'p' from generate_series(1, 500) returning id",
        { rows: 2 },
      );
      expect(inserted.notes).toEqual(['Inserted 500 rows.']);
    });

    test('notices are passed on, even from a statement that fails', async () => {
      await database.run("do $$ begin raise notice 'one'; raise warning 'two'; raise 'three'; end $$");
      expect(notices).toEqual([
        { isWarning: false, message: 'one' },
        { isWarning: true, message: 'two' },
      ]);
    });

    test('copy reads the rows after it, and prints its own', async () => {
      await run('begin', 'create table t (a int, b text)', "set client_encoding = 'LATIN1'");
      expect((await run("copy t from stdin;\n1\tit's; é😀\n2\t\\N\n\\.")).notes).toEqual(['Copied 2 rows.']);
      expect(await value('select length(b) from t')).toBe('8');
      expect((await run('copy t to stdout')).printed.join('')).toBe("1\tit's; é😀\n2\t\\N\n");
      expect((await run('copy t from stdin;\n\\.')).notes).toEqual(['Copied 0 rows.']);
    });

    test('a load is all or nothing, and spares the open transaction', async () => {
      await run('begin');
      const load = (table, ...batches) =>
        database.load({ create: `create table ${table} (a int, b text)`, table, width: 2, batches });
      expect(await load('good', [1, 'a\tb\\'], [2, null])).toBeUndefined();
      expect((await load('bad', [1, 'a'], ['x', 'b'])).message).toContain('invalid input syntax');
      expect((await run("select *, to_regclass('bad') from good")).result.rows).toEqual([
        ['1', 'a\tb\\', null],
        ['2', null, null],
      ]);
    });
  });

  describe('errors', () => {
    test.each([
      ["select '😀', titel from book", /^.*`titel`.* «titel»$/],
      ["select '😀', 'x'::int", /^`'x'` cannot be read as a value of the type `integer`. «'x'»$/],
      ['select 1; select 2', /cannot insert multiple commands/],
      ['select * from book where id = $1', /^`\$1` gets its value from a program.* «\$1»$/],
      ['select 1 \\gset', /^`\\gset` is a command of psql's.* «\\gset»$/],
      ['delete from loan \0 where id = 1', /NUL character/],
      ['update book set title = null where id = 1', /^`book.title` needs a value in every row/],
      [
        "update member set email = 'owls@example.org' where id = 1",
        /^`member.email` must be unique, and another row already has `owls@example.org`/,
      ],
      [
        'update book set author_id = 99 where id = 1',
        /^`book.author_id` cannot be `99`, since there is no such value in `author.id`/,
      ],
      ['delete from author where id = 1', /^`book.author_id` still refers to `1` in `author.id`/],
      ['alter table book add check (price > 5)', /is violated by some row/],
      ['copy publisher from stdin;\n50\ta\nx\tb\n\\.', /invalid input syntax.*line 2, column id.* «x\tb»$/],
      ['copy publisher from stdin', /and there are none/],
    ])('%s', async (text, expected) => {
      expect(await failure(text)).toMatch(expected);
    });

    test('an aborted transaction is explained, and its commit is no success', async () => {
      await run('begin', 'delete from loan');
      expect(await failure('select 1 / 0')).toContain('The open transaction has failed');
      expect(database.status).toMatchObject({ inTransaction: true, isAborted: true });
      expect((await database.schema()).tables).toHaveLength(5);
      expect(await failure('select 1')).toContain('An earlier statement in this transaction failed');
      expect(await failure('commit')).toContain('Nothing in it was committed');
      expect(await value('select count(*) from loan')).toBe('6');
    });

    test.each([
      'alter role postgres password hunter2',
      "alter role postgres password 'a' 'hunter2'",
      "alter role postgres pasword 'hunter2'",
      "create role r password 'hunter2",
      "create subscription s connection 'host=/nowhere password=hunter2 hunter2' publication p with (connect = 7)",
    ])('no failure quotes the password in %s', async (text) => {
      const outcome = await database.run(text);
      expect(outcome.ok).toBe(false);
      const { fixes, ...told } = outcome;
      expect(JSON.stringify([told, fixes.map(({ title }) => title), notices])).not.toContain('hunter');
    });

    test('there is no undo', async () => {
      expect((await database.undo()).message).toContain('start with `begin`');
    });
  });

  describe('stopping', () => {
    test.each([RUNAWAY, 'select pg_sleep(100)'])('%s is cancelled, and the session goes on', async (text) => {
      await run('begin', 'create temp table kept (a int)', 'savepoint s');
      expect((await database.run(text, { signal: AbortSignal.timeout(100) })).code).toBe('database.stopped');
      await run('rollback to s', 'select * from kept');
    });

    test('a query that runs out of time, or fails, leaves the transaction as it was', async () => {
      await run('begin', 'delete from loan');
      expect((await database.query(RUNAWAY, { milliseconds: 100 })).code).toBe('database.out_of_time');
      expect((await database.query('select 1 / 0', { milliseconds: 60_000 })).code).toBe('database.rejected');
      await run("insert into publisher values (100, 'p')");
      expect(await value('select count(*) from loan')).toBe('0');
    });
  });

  test('a query cannot write', async () => {
    await run(
      'begin',
      'create temp sequence numbers',
      "create view drawn as select nextval('numbers')",
      'create view outer_view as select * from drawn',
      'create function wipe() returns int language sql as $$ delete from loan returning 1 $$',
      'create function sly() returns int stable language sql as $$ select wipe() $$',
    );
    for (const sql of [
      'delete from loan',
      'with gone as (delete from loan returning *) select * from gone',
      'select * into copied from loan',
      'select wipe()',
      'select sly()',
      'select * from outer_view',
      'select pg_catalog."pg_advisory_lock" (1)',
      'select 1; commit',
    ])
      expect((await database.query(sql, { milliseconds: 60_000 })).ok, sql).toBe(false);
    expect((await database.query("select random(), 'nextval('", { milliseconds: 60_000 })).ok).toBe(true);
    expect((await run("select count(*), nextval('numbers') from loan")).result.rows).toEqual([['6', '1']]);
  });

  describe('the question', () => {
    test.each([
      [
        'delete from book',
        'With no `where`, this would delete 10 rows from `book`. Rows of `loan` that depend on them would be deleted or changed too. There is no undo here.',
      ],
      ['update book b set price = 0 from author', 'With no `where`, this would update 10 rows of `book`.'],
      ['delete from loan where id = id', 'As it stands, this would delete 6 rows from `loan`.'],
      ['with gone as (delete from loan returning id) select * from gone', 'delete 6 rows from `loan`'],
      ['explain analyze delete from loan', 'delete 6 rows from `loan`'],
      [
        'truncate loan, member',
        'This would empty `loan`, which has 6 rows. This would empty `member`, which has 4 rows.',
      ],
      ['drop table if exists nothing, loan', 'This would drop `loan`, with 6 rows.'],
      ['alter table book add x int, drop price', 'This would drop `book.price`, which has a value in 9 rows.'],
      [
        'merge into book using loan on book.id = loan.book_id when not matched by source then delete',
        'As it stands, this would delete 5 rows from `book`.',
      ],
      ['merge into loan l using book b on l.id = l.id when matched then delete', 'delete 6 rows from `loan`'],
      ['do $$ begin delete from loan; end $$', 'This code may change or delete rows'],
      ['delete from loan using member where name is not null', 'As it stands, this would delete 6 rows from `loan`.'],
      ['alter table book alter price type integer', 'As `integer`, the value of `book.price` would change in'],
      ['drop schema public cascade', 'With `cascade`'],
      ['drop owned by postgres', 'all that a role owns'],
    ])('is put before %s', async (text, words) => {
      expect(await database.run(text, { asks: true })).toMatchObject({
        code: 'database.unconfirmed',
        message: expect.stringContaining(words),
      });
    });

    test.each([
      'delete from loan where id = 1',
      'explain delete from loan',
      'alter table book alter price type numeric',
      'merge into loan using book on book.id = book_id and price > 99 when matched then delete',
      'do $$ begin perform 1; end $$',
      'drop table if exists nothing cascade',
      'alter table book alter title drop not null',
      'alter table book drop column if exists nothing',
      'select * from book for update',
      'prepare wipe as delete from loan',
      "insert into publisher values (1, 'p') on conflict (id) do update set name = 'p'",
    ])('is not put before %s', async (text) => {
      await run('begin');
      expect((await database.run(text, { asks: true })).message).toBeUndefined();
    });
  });

  describe('the schema', () => {
    test('has what the server has, and is the same object until that changes', async () => {
      const before = await database.schema();
      await run('begin', 'delete from loan');
      expect(await database.schema()).toBe(before);
      await run(
        'create schema "Shop"',
        "create type mood as enum ('sad', 'glad')",
        'create domain cents as int',
        'create type pair as (a int)',
        `create table "Shop"."Item" (id int generated always as identity primary key, mood mood default 'sad', a int, b int,
          book_id int references book on delete set null, twice int generated always as (a * 2) stored, unique (b, a) include (mood))`,
        'create temp table scratch ()',
        'create materialized view titles as select title from book',
        'create function twice(int, by int = 2) returns int return $1 * by',
        'set local search_path = "Shop", public',
      );
      const { tables, types, functions, searchPath } = await database.schema();
      expect(tables.slice(5)).toEqual([
        {
          name: 'Item',
          schema: 'Shop',
          columns: [
            { name: 'id', type: 'integer', notNull: true, identity: 'always' },
            { name: 'mood', type: 'mood', default: "'sad'::mood", values: ['sad', 'glad'] },
            ...['a', 'b', 'book_id'].map((name) => ({ name, type: 'integer' })),
            { name: 'twice', type: 'integer', generated: true },
          ],
          primaryKey: ['id'],
          uniqueKeys: [['b', 'a']],
          foreignKeys: [
            {
              name: 'Item_book_id_fkey',
              columns: ['book_id'],
              parent: 'book',
              parentColumns: ['id'],
              onDelete: 'set null',
            },
          ],
        },
        { name: 'scratch', schema: 'pg_temp', columns: [] },
        { name: 'titles', kind: 'view', materialized: true, columns: [{ name: 'title', type: 'text' }] },
      ]);
      expect(types).toEqual([
        { name: 'mood', values: ['sad', 'glad'] },
        { name: 'cents', base: 'integer' },
        { name: 'pair', columns: [{ name: 'a', type: 'integer' }] },
      ]);
      expect([functions, searchPath]).toEqual([
        [{ name: 'twice', parameters: ['integer', 'by?'] }],
        ['Shop', 'public'],
      ]);
    });

    test('is not asked for where that would fix the isolation level', async () => {
      await run('begin');
      await database.schema();
      await run('set transaction isolation level serializable');
    });
  });

  describe('steps', () => {
    async function stepsOf(text) {
      const steps = await QuerySteps.of({ text, mode: 'advanced' }, database, postgresSteps);
      if (!(steps instanceof QuerySteps)) return steps.message;
      const said = [];
      for await (const { label, sentences } of steps.all({ milliseconds: 100_000, rows: 3, marks: true }))
        said.push(`${label}: ${sentences.join(' ')}`);
      return said.join('\n');
    }

    test.each([
      [
        'select a.name, count(*) from author a left join book b on b.author_id = a.id where city is not null group by 1 having count(*) > 1',
        '`having` kept 3 of 6 groups',
      ],
      [
        'select distinct on (author_id) title from book order by author_id, year',
        'sorted 10 rows by `author_id`, then by `year`.\ndistinct on: `distinct on` kept 6 of 10 rows',
      ],
      [
        'select id from author union select id from book intersect select id from member',
        'kept 4 of 10 rows: those that the query after it gives too, each once.\nunion: `union` put 7 rows and 4 rows together',
      ],
      ['(select author_id from book limit 3) except all select 1', '`except all` kept 2 of 3 rows'],
      ['select generate_series(1, id) from member', 'So `select` made 10 rows from 4 rows'],
      ['table member offset 1', 'member: `member` gives 4 rows.\noffset: `offset` skipped 1 of 4 rows'],
      [
        'select city, count(*) from author group by rollup (city)',
        'grouped 7 rows once for each grouping set, which made 7 groups',
      ],
      ['select * from author a, lateral (select * from book where author_id = a.id limit 1) b', 'found 6 pairs'],
      ['select title from book where id < 3 for update', '`select` worked out 1 column'],
      ['update book set price = price / 3 where id = 1', 'set new values in 1 of 10 rows'],
      ['delete from book using loan where book_id = book.id', 'would remove 5 of 10 rows'],
    ])('%s', async (text, words) => {
      const said = await stepsOf(text);
      expect(said).toContain(words);
      expect(said).not.toMatch(/cannot be shown|could not be compared/);
    });

    test('write nothing', async () => {
      expect(await stepsOf('with gone as (delete from loan returning id) select * from gone')).toMatch(
        /a CTE that changes rows/,
      );
      expect(await stepsOf("select nextval('loan_id_seq') from loan")).toContain('`nextval` is a volatile function');
      expect((await run('select count(*), max(last_value) from loan, loan_id_seq')).result.rows).toEqual([['6', '6']]);
    });

    test('a plan is put in words, and runs nothing', async () => {
      await run('begin', 'set local enable_seqscan = off', 'set local enable_bitmapscan = off');
      const lines = await planOf(
        { text: "delete from book b where title = 'Emma' and year > 0", mode: 'advanced' },
        database,
        postgresSteps,
      );
      expect(lines.map(({ branch, words }) => branch + words)).toEqual([
        'The database would:',
        '└─ carry out the `delete` on `book` (as `b`), with these rows:',
        "   └─ look up rows of `book` (as `b`) where `title = 'Emma'::text`, in the index `book_title`, keeping those where `year > 0`",
      ]);
      expect(await value('select count(*) from book')).toBe('10');
    });
  });

  return () => database;
}
