// A store of 100,000 history rows: the context hash, suggestions, and the real hint dialog at a pseudo-terminal.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { interpret, sampleFromCsv, sampleFromPaths } from 'clausewise/data-hints';
import { contextHash, openStore } from 'clausewise/store';
import { spawn } from 'node-pty';
import { missionPaths, salesCsv, series, spread } from './support/sales.js';

const PROGRAM = fileURLToPath(new URL('../dist/hosts/cli/main.js', import.meta.url));
const CALLS = 2000;
/** Each frame ends by putting the cursor in its column. */
const FRAME_END = /\[\d+G$/;

const folder = mkdtempSync(join(tmpdir(), 'clausewise-bench-'));
const inputs = { 'narrow.csv': salesCsv(20), 'wide.csv': salesCsv(500, 50), 'paths.txt': missionPaths(500).join('\n') };
for (const [name, text] of Object.entries(inputs)) writeFileSync(join(folder, name), text);
const contexts = {
  '4 columns, 20 rows': { wizard: 'parser', sample: sampleFromCsv(inputs['narrow.csv']), file: 'narrow.csv' },
  '50 columns, 500 rows': { wizard: 'parser', sample: sampleFromCsv(inputs['wide.csv']), file: 'wide.csv' },
  '500 paths': { wizard: 'pathfinder', sample: sampleFromPaths(missionPaths(500)), file: 'paths.txt' },
};
const TYPED = {
  parser: [
    'rename amt to amount and make it a float',
    'column("txn_date") : date_dmy',
    'ignore lines starting with #; treat NA as missing; total is amt times 2',
  ],
  pathfinder: [
    'the second to last folder is the mission',
    'segment("CLIENT-*") = client_id',
    'skip "tmp$"; the date folder is a date',
  ],
};

/** A hard case: each row is a match for a sample that is timed, by its hash or else by its trigger. */
function fill(store) {
  const [narrow, wide, paths] = Object.values(contexts);
  const approve = (context, count, hint) => {
    for (let from = 0; from < count; from += 500)
      store.approve({ readings: series(500, (n) => interpret(hint(from + n))) }, context);
  };
  approve(narrow, 20_000, (n) => `column("amt") -> amount_${n}`);
  approve(wide, 20_000, (n) => `column("field_${n % 46}") -> name_${n}`);
  approve(
    { ...paths, sample: sampleFromPaths(missionPaths(40)) },
    20_000,
    (n) => `segment(${-1 - (n % 5)}) = part_${n}`,
  );
  for (let shape = 0; shape < 80; shape++) {
    const context = { wizard: 'parser', sample: sampleFromCsv(`id,amt,other_${shape}\n1,2.5,x\n`) };
    approve(context, 500, (n) => (n % 2 ? `column("id") -> key_${n}` : `compute sum_${n} from amt + other_${shape}`));
  }
}

function timed(work) {
  const times = series(2 * CALLS, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return spread(times.slice(CALLS));
}

async function keystrokes({ wizard, file }) {
  const env = { ...process.env, TERM: 'xterm-256color', CLAUSEWISE_HOME: folder };
  const child = spawn(process.execPath, [PROGRAM, 'wizard', wizard, file], { cols: 100, rows: 40, cwd: folder, env });
  const press = (key) =>
    new Promise((resolve) => {
      const start = performance.now();
      let seen = '';
      const listener = child.onData((data) => {
        seen = (seen + data).slice(-20);
        if (!FRAME_END.test(seen)) return;
        listener.dispose();
        resolve(performance.now() - start);
      });
      if (key) child.write(key);
    });
  await press('');
  await press('h');
  // A person takes this long to read the screen.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  const times = [];
  for (let round = 0; round < 12; round++)
    for (const key of TYPED[wizard].map((hint) => `${hint}\x15`).join('')) times.push(await press(key));
  child.kill();
  return spread(times);
}

const store = openStore({ folder });
fill(store);
const counter = new Sqlite(join(folder, 'hints.db'));
console.log(`History rows: ${counter.prepare('select count(*) from hint_history').pluck().get()}`);
counter.close();

const results = [];
for (const [sample, context] of Object.entries(contexts)) {
  if (store.suggest(context).length < 5) throw new Error(`There are too few suggestions for ${sample}.`);
  results.push(
    { task: 'context hash', sample, ...timed(() => contextHash(context.wizard, context.sample)) },
    { task: 'suggestions', sample, ...timed(() => store.suggest(context)) },
    { task: 'keystroke to preview', sample, ...(await keystrokes(context)) },
  );
}
console.table(results.toSorted((one, other) => one.task.localeCompare(other.task)));
store.close();
rmSync(folder, { recursive: true });
