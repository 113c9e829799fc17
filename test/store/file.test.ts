import { fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sampleFromCsv } from 'clausewise/data-hints';
import { openStore } from 'clausewise/store';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FORMAT_VERSION } from '../../src/store/format.js';
import { scratchFolder } from '../support/cli.js';

const sales = { wizard: 'parser', sample: sampleFromCsv('id,amt\n1,2.5\n') };
const fixture = (version) => readFileSync(`test/store/fixtures/format-${version}.db`);
const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);

function storeIn(folder) {
  const store = openStore({ folder });
  onTestFinished(() => store.close());
  return store;
}

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))('format %i opens whole', (version) => {
  const store = storeIn(scratchFolder({ 'hints.db': fixture(version) }));
  const expectAll = () => {
    expect(store.sourceHints.list('shop')).toEqual([
      { id: 1, source: 'shop', hint: 'région = "nord"', wizard: 'parser', priority: 70, createdAt: 1_700_000_000_000 },
    ]);
    expect(store.templates.own()).toMatchObject({ notes: { hint: 'skip "^#"', appliesTo: ['parser'], usageCount: 2 } });
    expect(store.suggest(sales)).toMatchObject([
      { hint: '@notes', successes: 2, match: 'context' },
      { hint: 'rename amt to amount', successes: 2, failures: 1, match: 'context' },
    ]);
    expect(store.suggest({ ...sales, sample: sampleFromCsv('amt\n1\n') })).toMatchObject([{ match: 'trigger' }]);
  };
  expectAll();
  store.sourceHints.add({ source: 'other', hint: 'a = 1' });
  expectAll();
});

/** The fixture after `script`. With `leavesLog`, as a program that was killed leaves it. */
function altered(script, leavesLog = false) {
  const [work, folder] = [scratchFolder({ 'hints.db': fixture(1) }), scratchFolder()];
  const database = new Sqlite(join(work, 'hints.db')).exec(script);
  if (!leavesLog) database.close();
  for (const name of leavesLog ? ['hints.db', 'hints.db-wal'] : ['hints.db'])
    copyFileSync(join(work, name), join(folder, name));
  database.close();
  return folder;
}

test.each([
  ['a newer format', 'newer', () => altered('pragma user_version = 99')],
  ['a newer format in the log', 'newer', () => altered('pragma user_version = 99', true)],
  ["another program's database", 'damaged', () => altered('pragma application_id = 0; pragma user_version = 0')],
  ['a missing table', 'damaged', () => altered('drop table hint_suggestions')],
  ['text', 'damaged', () => scratchFolder({ 'hints.db': 'not a database\n'.repeat(100) })],
  ['one byte', 'damaged', () => scratchFolder({ 'hints.db': 'x' })],
  ['half a file', 'damaged', () => scratchFolder({ 'hints.db': fixture(1).subarray(0, 20_000) })],
  ['a ruined page', 'damaged', () => scratchFolder({ 'hints.db': fixture(1).fill(0xff, 4096, 8192) })],
])('%s is refused, and left untouched', (_, code, make) => {
  const folder = make();
  const kept = () => contentsOf(folder).filter(([name]) => !name.endsWith('-shm'));
  const before = kept();
  const { sourceHints } = storeIn(folder);
  for (const use of [() => sourceHints.list(), () => sourceHints.add({ source: 'a', hint: 'a = 1' })])
    expect(use).toThrow(expect.objectContaining({ code, message: expect.stringContaining('left untouched') }));
  expect(kept()).toEqual(before);
});

async function writer(folder, source, count) {
  const env = { ...process.env, CLAUSEWISE_HOME: folder };
  const child = fork('test/store/writer.js', [source, count], {
    env,
    execArgv: [],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const own = { child, source, acknowledged: 0, ended: once(child, 'close') };
  child.stdout.on('data', (lines) => (own.acknowledged += String(lines).split('\n').length - 1));
  await once(child, 'message');
  return own;
}

test('eight processes that start on no file at once lose nothing', async () => {
  const folder = join(scratchFolder(), 'new');
  const writers = await Promise.all(Array.from({ length: 8 }, (_, index) => writer(folder, `source ${index}`, 25)));
  for (const { child } of writers) child.send('go');
  for (const { ended } of writers) expect(await ended).toEqual([0, null]);
  const store = storeIn(folder);
  expect(store.sourceHints.list()).toHaveLength(200);
  expect(store.suggest(sales)).toMatchObject([{ successes: 200 }]);
});

test('kill -9 loses no acknowledged write', async () => {
  const folder = scratchFolder();
  const writers = await Promise.all(['a', 'b', 'c'].map((source) => writer(folder, source, Infinity)));
  let total = 0;
  for (const own of writers) {
    own.child.send('go');
    await vi.waitFor(() => expect(own.acknowledged).toBeGreaterThan(30), { timeout: 60_000, interval: 5 });
    own.child.kill('SIGKILL');
    await own.ended;
    total += own.acknowledged;
    const store = storeIn(folder);
    expect(store.sourceHints.list(own.source).length).toBeGreaterThanOrEqual(own.acknowledged);
    expect(store.suggest(sales)[0].successes).toBeGreaterThanOrEqual(total);
    store.close();
  }
});
