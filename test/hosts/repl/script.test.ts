import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../../support/cli.js';
import { startRepl } from '../../support/repl.js';

const piped = (input, args = [], cwd = scratchFolder()) =>
  clausewise(args, { input, cwd, env: { ...process.env, CLAUSEWISE_HOME: cwd } });

test('`show` works in advanced mode, though it is not SQL to `check`', () => {
  const script = 'show table loan;\nSHOW DATA publisher\n  order by id desc limit 1;\nshow relationships;\n';
  const { status, stdout } = piped(`mode advanced\n${script}select 1 as last;`);
  expect([status, stdout]).toEqual([0, expect.stringContaining(piped(script).stdout)]);
  expect(stdout).toContain('last');
  expect(piped('mode advanced\nhelp show table').stdout).toMatch(/^show table\n/);
  const checked = clausewise(['check', 'a.sql'], { cwd: scratchFolder({ 'a.sql': script }) });
  expect([checked.status, checked.stdout]).toEqual([1, expect.stringContaining('written for simple mode')]);
});

test('a lesson', async () => {
  const { status, stdout } = piped(`
    show tables
    create table review -- one for each reading
    add column to review: book_id(int) not null
    add column to review: stars(int) check (stars between 1 and 5)
    add 1:n relationship as reviewed from book.id to review.book_id on delete cascade
    insert into review values (1, 5), (1, 4), (7, null)
    show table review
    show relationships
    :select title, avg(stars) from review join book on book.id = book_id group by title
    mode advanced
    delete from book
    where title = 'Emma';
    mode simple; show data review
    help cardinality one to many`);
  expect(status).toBe(0);
  await expect(stdout).toMatchFileSnapshot('../../../snapshots/repl/lesson.txt');
});

test('`help` teaches the built-in functions and types of the mode', () => {
  const { stdout } = piped('help SUBSTR()\nhelp row_number\nhelp types\nmode advanced\nhelp date\nhelp functions');
  expect(stdout).toMatch(/^substr\(text, start, length\?\)\n +Part of .*\n\n +:select substr/m);
  expect(stdout).toMatch(/from advanced mode.*\nrow_number\(\)\n/);
  expect(stdout).toMatch(/^Types\n +blob, bool, .*serial/m);
  expect(stdout).toMatch(/^date\(time\?, modifier\?, \.\.\.\)$.*^date\n +A date as text/ms);
  expect(stdout).toMatch(/^Functions\n +abs, .*row_number/ms);
});

test('it stops at the first error, says where, and exits 1', () => {
  const folder = scratchFolder();
  const { status, stdout, stderr } = piped(
    'create table a\n\ninsert into a (id) values (1), (1)\ncreate table b\n',
    ['own.db'],
    folder,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^<stdin>:3:1: error: `a.id` must be unique.*No two rows/s);
  expect(stdout + stderr).not.toMatch(/simple>|\p{Cc}(?<!\n)/u);
  expect(piped('show tables', ['own.db'], folder).stdout).toMatch(/│ a +│ table │\n└/);
  expect(readdirSync(folder)).toEqual(['own.db']);
});

test.each([
  [':select id from book, author', /name\.ambiguous_column/],
  ['add 1:n relationship from book.id to member.best', /fix: .*`add column to member: best\(int\)`/],
  ['add constraint to book.price: not null', /The Picture of Dorian Gray/],
  ['save taken.db', /already exists/],
  ['mode advnced', /no mode named `advnced`.*`advanced`/s],
  ['qiut', /Did you mean `quit`/],
  ['help joinn', /no help on `joinn`/],
  ['help group_concta', /Did you mean `group_concat`\?/],
  ['show data', /not finished/],
])('it never asks: %s', (input, complaint) => {
  const folder = scratchFolder({ 'taken.db': 'precious' });
  expect(piped(input, [], folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(complaint) });
  expect(readFileSync(join(folder, 'taken.db'), 'utf8')).toBe('precious');
});

test('half of a statement never runs, when a terminator is missing', () => {
  const { status, stdout } = piped('delete from loan\nselect 1;', ['--mode', 'advanced']);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});

test.each(['delete from loan \0 where id = 1;', 'delete from loan -- \0\nwhere id = 1;'])(
  'nor when a NUL character would end it: %j',
  (script) => {
    expect(piped(script, ['--mode', 'advanced'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('NUL'),
    });
  },
);

test.each([
  ['simple', 'delete from loan\nwhere id = = 1'],
  ['simple', 'delete from loan\nwher id = 1'],
  ['simple', 'delete from loan\nif id = 1'],
  ['simple', 'delete from loan\nid = 1'],
  ['simple', 'delete from loan\n# only the first\nwhere id = 1'],
  ['simple', 'delete from loan\nusing np'],
  ['simple', 'delete from loan;\nwhere id = 1;'],
  ['simple', 'delete from loan\nshwo tables'],
  ['simple', 'update book set price = 1 where year > 1\nadn id = 1'],
  ['simple', 'update book set price = 0\nfrom np\nwhere np.id = book.id;'],
  ['simple', 'create table a\nmode advanced\ndrop table loan;\nselct 1;'],
  ['simple', 'delete from loan\nmode advnced'],
  ['advanced', 'delete from loan;\nwhere id = 1;'],
  ['advanced', "delete from loan;\nselect 'unclosed;"],
])('with a syntax error anywhere, nothing runs in %s mode: %j', (mode, script) => {
  expect(piped(script, ['--mode', mode])).toMatchObject({ status: 1, stdout: '' });
});

test.each([
  ['delete from loan\nwhere id = 1', 'Deleted 1 row'],
  ['update book set price = 1 -- a sale; today\r\n\r\n  where\n  id = 1', 'Updated 1 row'],
  ['update book\nset price = price\n  * 2,\n  pages = 1\nwhere id = 1 or\nid = 2\nor id = 3', 'Updated 3 rows'],
  [':delete from loan where id > 0\nand id < 2;', 'Deleted 1 row'],
  ["insert into publisher\n(name)\nvalues\n('a'),\n('b')", 'Inserted 2 rows'],
  ['add 1:n relationship\nfrom publisher.id\nto book.publisher_id\non delete set null', 'on delete set null'],
  ['show data\nbook\norder by year\nlimit 2', '2 rows'],
  [':select title\nfrom book b\nleft join loan l\non l.book_id = b.id\nwhere l.id is null', '5 rows'],
  [':with a as (select 1)\ndelete from loan where id in a', 'Deleted 1 row'],
  [':pragma foreign_keys = on', 'Done'],
  [':create trigger t after delete on loan begin select 1; end', 'Done'],
])('in simple mode a statement takes the lines that carry it on, and no more: %j', (script, words) => {
  const { status, stdout } = piped(`${script}\nhelp hint\nshow data member`);
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringMatching(RegExp(`${words}.*last error.*Hillside`, 's')),
  });
});

test('a query of two lines in simple mode is led to its rows', () => {
  const { stderr } = piped('select title\nfrom book;');
  expect(stderr).toMatch(/fix: .*`:`/);
  expect(stderr).not.toContain('delete');
  expect(piped(':select title\nfrom book;').stdout).toContain('10 rows');
});

test('a script is not asked, and can undo', () => {
  const { status, stdout } = piped('delete from book\nundo\n:select count(*) from loan\nredo; show data book');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Took back `delete from book` \(it deleted 10 rows from `book` and deleted 6 rows from `loan`\).* 6 │.*Redid.*No rows/s,
  );
});

test('a word that is nearly a command is not taken for a new database', () => {
  const folder = scratchFolder();
  for (const args of [['chek'], ['chek', 'a.sql']])
    expect(piped('', args, folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean `check`?'),
    });
  expect(piped('', ['a.db', 'b.db'], folder).status).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
  expect(piped('', ['./chek'], folder).status).toBe(0);
});

test('a long script prints all that it did before its error', () => {
  const { stdout, stderr } = piped(
    `create table t (a unique);${'insert into t values (null);'.repeat(3000)}
    insert into t values (1), (1);`,
    ['--empty', '--mode', 'advanced'],
  );
  expect(stdout).toBe(`Done.\n${'Inserted 1 row.\n'.repeat(3000)}`);
  expect(stderr).toContain('`t.a` must be unique');
});

test('a command word inside a statement, a text or a comment is not a command', () => {
  const script =
    "create table t (\nmode text,\nhelp\n);\n/*\nquit\n*/\ninsert into t values ('a;\nquit\n', 1);\nselect\nmode\nfrom t;\nquit\nnonsense";
  expect(piped(script, ['--empty', '--mode', 'advanced'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a;␊quit␊'),
  });
});

test('a script from Windows runs the same', () => {
  const script = 'show tables\nmode advanced\nselect 1;\nhelp select\n';
  const windows = `\uFEFF${script.replaceAll('\n', '\r\n')}`;
  expect(piped(windows)).toEqual(piped(script));
  expect(piped(Buffer.from(windows, 'utf16le'), ['--encoding', 'utf-16le'])).toEqual(piped(script));
});

test.each([
  [':begin\ndelete from loan', 1],
  [':savepoint a\ncreate table t\nquit', 1],
  [':begin\ndelete from loan\nshow data nowhere\n:commit', 1],
  [':begin\nshow tables', 0],
])('a transaction that a script leaves open is reported, and fails it if it had changes: %j', (script, status) => {
  expect(piped(script)).toMatchObject({ status, stderr: expect.stringContaining('rolled back') });
});

test('a decimal is shown with the places of its type', () => {
  const { stdout } = piped(
    'create table t\nadd column to t: p(decimal(8,2))\ninsert into t values (19.9), (-3)\nshow data t',
  );
  expect(stdout).toMatch(/ 19\.90 │\n.* -3\.00 │/);
});

test('values are aligned, exact and harmless', () => {
  const values =
    "(null, 9223372036854775807), ('', -1), ('NULL', 2.0), ('漢字' || char(27, 10, 155, 8238), 0.5), (x'00FF', null)";
  expect(piped(`:values ${values}`).stdout).toMatchInlineSnapshot(`
    "┌──────────┬─────────────────────┐
    │ column1  │             column2 │
    ├──────────┼─────────────────────┤
    │ NULL     │ 9223372036854775807 │
    │          │                  -1 │
    │ 'NULL'   │                 2.0 │
    │ 漢字␛␊�� │                 0.5 │
    │ x'00FF'  │                NULL │
    └──────────┴─────────────────────┘
    5 rows.
    "
  `);
});

test('a result is whole, or past a limit refused, and a huge value is cut with a note', () => {
  const numbers = ':with recursive c(n) as (select 1 union all select n + 1 from c) select n from c';
  expect(piped(`${numbers} limit 2500`).stdout).toMatch(/2500 │\n└.*\n2500 rows/);
  expect(piped(numbers)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('1,000,000 rows') });
  expect(piped(':select hex(zeroblob(1000000))').stdout).toMatch(/0… │\n.*Values are cut/s);
});

test.each([60, 30])('tables and diagrams fit a terminal of %i columns', async (cols) => {
  const repl = await startRepl({ cols, rows: 100 });
  for (const line of ['show data author where id = 3', 'show data book where id = 8', 'show relationships'])
    await repl.enter(line);
  await expect(/simple>.*(?=simple>)/s.exec(repl.screen())[0]).toMatchFileSnapshot(
    `../../../snapshots/repl/columns-${cols}.txt`,
  );
});

test('a file that is no database is refused, and left as it was', () => {
  const folder = scratchFolder({ 'lesson.sql': 'select 1;'.repeat(20) });
  expect(piped('', ['lesson.sql'], folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a SQLite database'),
  });
  expect(piped('', ['no/such.db'], folder).status).toBe(2);
  expect(readFileSync(join(folder, 'lesson.sql'), 'utf8')).toBe('select 1;'.repeat(20));
});

test.each([
  ['1+2\r\n\r\n(3+\n4)\nquit\n5\n', '3\n7\n', /^$/],
  ['1\n+ 2\n', '3\n', /^$/],
  ['1\n2\n3 x\n4\n', '', /^<stdin>:3:3: error/],
])('%#: with no terminator, lines that cannot stand together are run one by one', (input, output, errors) => {
  const options = { input, encoding: 'utf8', timeout: 30_000 };
  const { stdout, stderr } = spawnSync(process.execPath, ['test/hosts/repl/sums.js'], options);
  expect(stdout).toBe(output);
  expect(stderr).toMatch(errors);
});

test('`:memory:` names an empty temporary database, and no file', () => {
  const cwd = scratchFolder();
  const { stdout } = clausewise([':memory:', '--mode', 'advanced'], { cwd, input: 'create table book (id);' });
  expect([stdout, readdirSync(cwd)]).toEqual(['Done.\n', []]);
});

test.each([false, true])(
  "an error at a node of a statement's tree is placed in the script (%s)",
  (evaluatesMistakes) => {
    const program = `
    import { ReplError, startRepl } from 'clausewise/repl';
    import { sql } from 'clausewise/sql';
    const last = (node) => (node.children.length > 0 ? last(node.children.at(-1)) : node);
    await startRepl({ language: sql, evaluatesMistakes: ${evaluatesMistakes}, evaluate({ tree }) {
      const { from, to, text } = last(tree);
      if (text === '0') throw new ReplError('Zero.', { from, to });
      return text;
    } });`;
    const input = 'select 7;\nmode advanced\n  select 1 / 0;';
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
      input,
      encoding: 'utf8',
    });
    expect([stdout, stderr]).toEqual(['7\n', expect.stringMatching(/^<stdin>:3:14: error: Zero/)]);
  },
);

test.each([
  ['left outer join', 'left join'],
  ['outer join', 'full join'],
  ['common table expression', 'cte'],
])('`help %s` finds %s', (topic, heading) => {
  expect(piped(`mode advanced\nhelp ${topic}`).stdout.split('\n')).toContain(heading);
});

test('`.print` prints its words', () => {
  expect(piped('.print "two words" more').stdout).toBe('two words more\n');
});
