// The driver against Ohm's matcher, on the same grammar and on every prefix of the same statements.
import { Bench } from 'tinybench';
import { Driver } from '../dist/driver/driver.js';
import { parseWithRecovery } from '../dist/driver/recovery.js';
import { sqlite } from '../dist/sql/dialects/sqlite/dialect.js';
import reference from '../reference/sql.ohm-bundle.js';
import { STATEMENTS } from './support/statements.js';

const keystrokes = STATEMENTS.flatMap((text) => Array.from(text, (_, index) => text.slice(0, index + 1)));
const driver = new Driver(sqlite.syntax);
const ohm = (text) => reference.Sqlite.match(text, 'Statement');

function withExpected(text) {
  const result = ohm(text);
  return result.succeeded() || result.getExpectedText();
}

/** Each kind of work, for Ohm and for the driver. Ohm does not recover, so the last is not the same work. */
const work = {
  'match, with tree and spans': [(text) => ohm(text).succeeded(), (text) => driver.match(text)],
  'and the expected tokens': [
    withExpected,
    (text) => {
      const { parse, stop } = driver.match(text);
      return parse ?? driver.probe(text.slice(0, stop));
    },
  ],
  'and recovery, which Ohm lacks': [withExpected, (text) => parseWithRecovery(driver, text, {})],
};

const bench = new Bench({ time: 2000, iterations: 3, warmupIterations: 1 });
for (const [name, runners] of Object.entries(work)) {
  for (const [side, run] of runners.entries()) {
    bench.add(`${name} ${side}`, () => {
      for (const text of keystrokes) run(text);
    });
  }
}
bench.runSync();

const microseconds = (task) => (bench.getTask(task).result.latency.p50 * 1000) / keystrokes.length;
console.log(`${keystrokes.length} keystrokes`);
console.table(
  Object.keys(work).map((name) => {
    const [theirs, ours] = [0, 1].map((side) => microseconds(`${name} ${side}`));
    return {
      work: name,
      'Ohm, µs': Math.round(theirs),
      'driver, µs': +ours.toFixed(1),
      'times as fast': Math.round(theirs / ours),
    };
  }),
);
