// What an embedder and a user of the command line wait for, where there is no peer to hold it against.
import { spawnSync } from 'node:child_process';
import { sql } from 'clausewise/sql';
import { completing, helping } from './support/editors.js';
import { aroundMiddleOf, STATEMENTS, schema, scriptOf } from './support/statements.js';
import { interleaved, millisecondsOf, percentile, rounded, typing } from './support/timing.js';

const wide = {
  tables: Array.from({ length: 2000 }, (_, table) => ({
    name: `table${table}`,
    columns: Array.from({ length: 50 }, (_, column) => ({ name: `column${column}` })),
  })).concat(schema.tables),
};
const inWide = [
  'select column1, t.column22 from table1234 t join table77 on table77.column1 = t.column2',
  ...STATEMENTS,
];
const defining = STATEMENTS.filter((text) => text.startsWith('create'));
const megabyte = scriptOf(1e6);
const altered = Array.from(
  { length: 500 },
  (_, n) =>
    `create table t${n} (a, b); create unique index i${n} on t${n} (a); alter table t${n} add c;
    create view v${n} as select * from t${n}; ${`select a from t${n} where b = 1; select c from v${n};\n`.repeat(5)}`,
).join('');
const node = (args, input) => () => millisecondsOf(() => spawnSync(process.execPath, args, { input }));
const cli = 'dist/hosts/cli/main.js';

const times = {
  ...interleaved(
    {
      'completion with 2,000 tables of 50 columns': () => typing((text) => completing(text, wide), inWide),
      'keystroke with them': () => typing((text) => helping(text, wide), inWide),
    },
    { rounds: 4, warmUp: 4 },
  ),
  'keystroke in a `create table` in 1 MB': typing((text) => helping(text, schema), defining, aroundMiddleOf(megabyte)),
  'the same, above 500 altered tables with views': typing((text) => helping(text, schema), defining, [
    '',
    `;${altered}`,
  ]),
  ...interleaved(
    {
      'start Node alone': node(['-e', '']),
      'clausewise explain': node([cli, 'explain', STATEMENTS[3]]),
      'clausewise check, one statement': node([cli, 'check', '-'], STATEMENTS[4]),
      'clausewise check, 1 MB': node([cli, 'check', '-'], megabyte),
    },
    { rounds: 9 },
  ),
};
const summary = (own) => ({ 'p50, ms': rounded(percentile(own, 0.5)), 'p99, ms': rounded(percentile(own, 0.99)) });
console.table(Object.fromEntries(Object.entries(times).map(([work, own]) => [work, summary(own)])));

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const before = heap();
const script = scriptOf(1e7);
const doc = sql.open(script, { schema });
const held = (when) =>
  console.log(`Memory held for 10 MB, ${when}: ${rounded((heap() - before) / script.length)} times its text`);
doc.diagnostics();
held('once checked');
for (let edits = 2; edits <= 100_000; edits += 2) {
  // A run of keystrokes in one statement after another, all through the script.
  const from = script.indexOf('select ', Math.floor(edits / 20) * 1900) + 'select '.length;
  for (const edit of [
    { from, to: from, insert: 'x' },
    { from, to: from + 1, insert: '' },
  ]) {
    doc.edit(edit);
    doc.complete(from);
    doc.diagnostics();
  }
  if (edits % 50_000 === 0) held(`after ${edits} edits`);
}
