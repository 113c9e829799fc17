// Interpreting hints, and `wizard parser --rows` against its CSV library alone. Run: node bench/data-hints.js
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interpret, sampleFromCsv, sampleFromPaths } from 'clausewise/data-hints';
import { parse } from 'yaml';

const ROUNDS = 10;
const RUNS = 5;
const HEADER = 'id,txn_date,amt,vendor,end_date\n';
const VENDORS = ['Acme', 'Globex', '"Initech, Inc."', 'Umbrella', 'Müller'];

const two = (number) => String(number).padStart(2, '0');
const salesRow = (n) =>
  `${n + 1},${two((n % 28) + 1)}/${two((n % 12) + 1)}/${2000 + (n % 25)},${((n * 7919) % 100_000) / 100},${VENDORS[n % 5]},${2000 + (n % 23)}-${two((n % 11) + 1)}-${two((n % 27) + 1)}\n`;
const salesRows = (from, count) => Array.from({ length: count }, (_, index) => salesRow(from + index)).join('');

function interpreting() {
  const folder = 'test/data-hints/fixtures/english';
  const names = [...new Set(['plain.yaml', ...readdirSync(folder)])];
  const fixtures = names.map((name) => parse(readFileSync(`${folder}/${name}`, 'utf8')));
  const read = ([name, { paths, csv }]) => [name, paths ? sampleFromPaths(paths) : sampleFromCsv(csv)];
  const english = fixtures.flatMap((fixture) => {
    const samples = Object.fromEntries(Object.entries(fixture.samples ?? fixtures[0].samples).map(read));
    return fixture.hints.map(([sample, hint]) => [hint, { sample: samples[sample] }]);
  });
  const { hints } = fixtures[0];
  const structured = english.flatMap(([hint, options]) =>
    interpret(hint, options).structured.map((text) => [text, options]),
  );
  const full = { sample: sampleFromCsv(HEADER + salesRows(0, 1000)) };
  const sets = {
    English: english,
    structured,
    'English, full sample': hints.filter(([sample]) => sample === 'sales').map(([, hint]) => [hint, full]),
  };

  const summary = ([name, calls]) => {
    const times = [];
    for (let round = -ROUNDS; round < ROUNDS; round++) {
      for (const [hint, options] of calls) {
        const start = performance.now();
        interpret(hint, options);
        if (round >= 0) times.push(performance.now() - start);
      }
    }
    times.sort((one, other) => one - other);
    const at = (share) => Number(times[Math.floor(times.length * share)].toFixed(3));
    return [name, { hints: calls.length, 'median ms': at(0.5), 'p99 ms': at(0.99) }];
  };
  console.table(Object.fromEntries(Object.entries(sets).map(summary)));
}

/** The best of several runs of a whole process, with its output written to a file. */
function timed(args, output) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const runs = Array.from({ length: RUNS }, () => {
    const file = openSync(output, 'w');
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ['--import', report, ...args], {
      stdio: ['ignore', file, 'pipe'],
      encoding: 'utf8',
    });
    closeSync(file);
    if (status !== 0) throw new Error(stderr);
    return { ms: Math.round(performance.now() - start), 'peak MB': Math.round(Number(stderr) / 1024) };
  });
  return runs.sort((one, other) => one.ms - other.ms)[0];
}

function streaming(folder) {
  const [csv, output] = [join(folder, 'sales.csv'), join(folder, 'rows.jsonl')];
  const papa = (config) => [
    '-e',
    `require('papaparse').parse(fs.createReadStream(process.argv[1], 'utf8'), ${config})`,
    csv,
  ];
  const asJsonLines = `chunk: ({ data }) => fs.writeSync(1, data.map((row) => JSON.stringify(row) + '\\n').join(''))`;
  const baselines = {
    'Papa Parse: arrays, discarded': papa('{ chunk() {} }'),
    'Papa Parse: named rows, discarded': papa('{ header: true, chunk() {} }'),
    'Papa Parse: typed JSON Lines': papa(`{ header: true, dynamicTyping: true, ${asJsonLines} }`),
  };
  const hints = ['--hint', 'txn_date is day first', '--hint', 'rename amt to amount'];
  const wizard = () => timed(['dist/hosts/cli/main.js', 'wizard', 'parser', csv, '--rows', ...hints], output);
  const grow = (from, to) => {
    for (let row = from; row < to; row += 100_000) appendFileSync(csv, salesRows(row, 100_000));
  };

  writeFileSync(csv, HEADER);
  grow(0, 1_000_000);
  const own = wizard();
  const results = { '--rows, 1 million rows': own };
  for (const [name, args] of Object.entries(baselines)) {
    const other = timed(args, output);
    results[name] = { ...other, 'speed of --rows': Number((other.ms / own.ms).toFixed(2)) };
  }
  grow(1_000_000, 3_000_000);
  console.table({ ...results, '--rows, 3 million rows': wizard() });
}

interpreting();
const folder = mkdtempSync(join(tmpdir(), 'clausewise-'));
try {
  streaming(folder);
} finally {
  rmSync(folder, { recursive: true });
}
