// Awkward texts at one and at ten times the size, each in a process of its own with a 512 MB heap.
import { spawnSync } from 'node:child_process';
import { sql } from 'clausewise/sql';
import { insertsOf, schema, scriptOf } from './support/statements.js';
import { millisecondsOf, rounded } from './support/timing.js';

const many = (count, make, between) => Array.from({ length: count }, (_, index) => make(index)).join(between);
const lines = (share, make) => many(5000 * share, (line) => `${make(line)};\n`, '');
const tables = (share) =>
  lines(share, (line) => `create table table${line} (id primary key, column${line} references table${line >> 1})`);

/** Each takes a share of its full size. */
const TEXTS = {
  'an insert of 100,000 rows': (share) =>
    `insert into branch values ${many(1e5 * share, (row) => `(${row}, 'name ${row}', 'Leeds')`, ',\n')}`,
  'the same, with a comma missing near its end': (share) =>
    `${TEXTS['an insert of 100,000 rows'](share)} (0, 'a', 'b')`,
  '5,000 terms joined by `or`': (share) =>
    `select * from book where ${many(5000 * share, (term) => `id = ${term}`, ' or ')}`,
  'an unclosed quote at the top of 1 MB': (share) => `select 'a;\n${scriptOf(1e6 * share)}`,
  'an unclosed comment at the top of 1 MB': (share) => `/* a\n${scriptOf(1e6 * share)}`,
  '10,000 broken statements': (share) =>
    many(1e4 * share, (line) => `selct title form book where id = ${line} and`, ';\n'),
  '10,000 statements with no `;`': (share) =>
    many(1e4 * share, (line) => `select title from book where id = ${line}`, '\n'),
  '10,000 broken statements with no `;`': (share) =>
    many(1e4 * share, (line) => `select title form book where id = ${line}`, '\n'),
  '1,000,000 brackets that never close': (share) => `select ${'('.repeat(1e6 * share)}`,
  '10,000 statements with 90 such brackets': (share) =>
    many(1e4 * share, (line) => `select ${'('.repeat(90)}${line}`, ';\n'),
  '5,000 tables, then 5,000 unknown ones': (share) =>
    tables(share) + lines(share, (line) => `select * from ${['tabel', 'tbl', 'missing'][line % 3]}${line}`),
  'the same, in turns': (share) =>
    lines(share, (line) => `create table table${line} (id); select * from ${line % 2 ? 'tabel' : 'missing'}${line}`),
  '5,000 tables, each renamed, with a column': (share) =>
    tables(share) +
    lines(share, (line) => `alter table table${line} rename id to code; alter table table${line} rename to new${line}`),
  '5,000 renames of a column of a table with 5,000 children': (share) =>
    `create table parent (id primary key, c0);
    ${lines(share, (line) => `create table t${line} (a references parent (id))`)}
    ${lines(share, (line) => `alter table parent rename c${line} to c${line + 1}`)}`,
  '5,000 tables with a foreign key to the next': (share) =>
    lines(share, (line) => `create table t${line} (id integer primary key, next references t${line + 1} (id))`),
  '5,000 foreign keys to missing tables': (share) =>
    lines(share, (line) => `create table t${line} (id integer primary key, next references u${line} (id))`),
  '5,000 foreign keys in one table': (share) =>
    `create table t (a, ${many(5000 * share, () => 'foreign key (a) references book (id)', ',\n')})`,
  '5,000 indexes on one table': (share) => lines(share, (line) => `create index i${line} on book (title)`),
  '250 views that each read the last one twice': (share) =>
    `create view v0 as select * from book;
    ${many(250 * share, (view) => `create view v${view + 1} as select * from v${view} a, v${view} b`, ';\n')}`,
  '250 such CTEs': (share) =>
    `with v0 as (select * from book),
    ${many(250 * share, (cte) => `v${cte + 1} as (select * from v${cte} a, v${cte} b)`, ',\n')} select * from v25`,
};

/** Opens the text, and asks for all that an editor would. */
function help(text) {
  const doc = sql.open(text, { schema });
  const cursor = text.length;
  return [doc, doc.diagnostics(), doc.complete(cursor), doc.explain(cursor), doc.highlights({ from: 0, to: 2000 })];
}

function measure(text) {
  // The engine holds on to the last text that it read.
  help('select 1');
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  let kept;
  const milliseconds = millisecondsOf(() => {
    kept = help(text);
  });
  globalThis.gc();
  return { milliseconds, megabytes: (process.memoryUsage().heapUsed - before) / 1e6, answers: kept.length };
}

const [name] = process.argv.slice(2);
if (name) {
  for (let round = 0; round < 2; round++) help(TEXTS[name](0.1));
  const [small, large] = [0.1, 1].map((share) => measure(TEXTS[name](share)));
  const figures = [small.milliseconds, large.milliseconds, small.megabytes, large.megabytes].map(rounded);
  console.log(JSON.stringify(figures));
} else {
  const rows = Object.keys(TEXTS).map((text) => {
    const args = ['--expose-gc', '--max-old-space-size=512', import.meta.filename, text];
    const { stdout, status } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 });
    if (status !== 0) process.exitCode = 1;
    const [a, b, c, d] = status === 0 ? JSON.parse(stdout) : [];
    return [text, { 'a tenth, ms': a, 'all, ms': b, 'a tenth, MB held': c, 'all, MB held': d }];
  });
  console.table(Object.fromEntries(rows));
  const program = ['--max-old-space-size=512', 'dist/hosts/cli/main.js', 'check', '-'];
  const input = insertsOf(49e6);
  const checking = millisecondsOf(() => {
    if (spawnSync(process.execPath, program, { input, stdio: ['pipe', 'inherit', 'inherit'] }).status !== 0)
      process.exitCode = 1;
  });
  console.log(`\`clausewise check\` on 49 MB of inserts took ${rounded(checking)} ms.`);
  const tooLong = 'x'.repeat(50 * 2 ** 20 + 1);
  const refusal = millisecondsOf(() => {
    try {
      sql.open(tooLong);
    } catch ({ message }) {
      console.log(message);
    }
  });
  console.log(`That refusal took ${rounded(refusal)} ms.`);
}
