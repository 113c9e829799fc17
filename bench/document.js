// What an embedder and a user of the command line wait for.
import { spawnSync } from 'node:child_process';
import { sql } from 'clausewise/sql';
import { STATEMENTS, schema, scriptOf } from './support/statements.js';

function millisecondsOf(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

function percentiles(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => +sorted[Math.floor(share * (sorted.length - 1))].toPrecision(2);
  return { 'p50, ms': at(0.5), 'p99, ms': at(0.99) };
}

/** Types each statement, letter by letter, between `before` and `after`. */
function typing(before, after, rounds, options = { schema }) {
  const doc = sql.open(before + after, options);
  doc.diagnostics();
  const times = [];
  for (let round = 0; round < rounds; round++) {
    // Each keystroke in a `create table` changes the schema, so all that follows it is checked again.
    for (const text of STATEMENTS.filter((own) => after === '' || !own.startsWith('create'))) {
      for (const [index, insert] of [...text].entries()) {
        const from = before.length + index;
        const keystroke = () => {
          doc.edit({ from, to: from, insert });
          return [doc.complete(from + 1), doc.diagnostics(), doc.conceptAt(from + 1)];
        };
        times.push(millisecondsOf(keystroke));
      }
      doc.edit({ from: before.length, to: before.length + text.length, insert: '' });
    }
  }
  // The first half warms the JIT.
  return percentiles(times.slice(times.length / 2));
}

const repeated = (count, run) => percentiles(Array.from({ length: count }, () => millisecondsOf(run)));
const inMiddleOf = (script) => {
  const middle = script.indexOf('\n', script.length / 2) + 1;
  return [script.slice(0, middle), `;${script.slice(middle)}`];
};
const node = (...args) => spawnSync(process.execPath, args);
const megabyte = scriptOf(1e6);
const wide = {
  tables: Array.from({ length: 2000 }, (_, table) => ({
    name: `table${table}`,
    columns: Array.from({ length: 50 }, (_, column) => ({ name: `column${column}` })),
  })).concat(schema.tables),
};

console.table({
  'keystroke in one statement': typing('', '', 20),
  'keystroke in 10 KB': typing(...inMiddleOf(scriptOf(1e4)), 6),
  'keystroke in 1 MB': typing(...inMiddleOf(megabyte), 2),
  'keystroke with 2,000 tables of 50 columns': typing('', '', 4, { schema: wide }),
  'open and check 1 MB': repeated(7, () => sql.open(megabyte, { schema }).diagnostics()),
  'start Node alone': repeated(11, () => node('-e', '')),
  'clausewise explain': repeated(11, () => node('dist/hosts/cli/main.js', 'explain', STATEMENTS[3])),
});
