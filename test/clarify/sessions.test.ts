import { spawnSync } from 'node:child_process';
import { ClarificationManager, textRequest } from 'clausewise/clarify';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const questions = [textRequest({ id: 'name', question: 'Name?' })];
const answer = { questionId: 'name', freeText: 'Ada' };

function manualClock() {
  const timers = new Set();
  const clock = {
    time: 0,
    timers,
    now: () => clock.time,
    after(delay, action) {
      const timer = { at: clock.time + delay, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(time) {
      clock.time += time;
      for (const timer of [...timers]) if (timer.at <= clock.time && timers.delete(timer)) timer.action();
    },
  };
  return clock;
}

test('by default it keeps 100 sessions for 5 minutes', async () => {
  const manager = new ClarificationManager({ clock: manualClock() });
  const [first, second] = Array.from({ length: 101 }, () => manager.create(questions));
  expect([manager.size, manager.remainingMs(second.id)]).toEqual([100, 300_000]);
  expect(await manager.waitFor(first.id)).toEqual({ status: 'evicted' });
});

test('a waiter gets the values, stamped by the clock', async () => {
  const manager = new ClarificationManager({ clock: { now: () => 7 } });
  const { id } = manager.create(questions, { hint: 'x' });
  const waiting = manager.waitFor(id);
  expect(manager.get(id).data).toEqual({ hint: 'x' });
  expect([manager.complete(id, answer), manager.cancel(id), manager.complete(id, answer)]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await waiting).toMatchObject({
    status: 'completed',
    values: { name: 'Ada' },
    responses: { name: { timestamp: 7 } },
  });
});

test('a bad or missing answer leaves the session open', () => {
  const manager = new ClarificationManager();
  const { id } = manager.create([...questions, textRequest({ id: 'age', question: 'Age?' })]);
  expect(() => manager.complete(id, { questionId: 'name' })).toThrow('name needs an answer');
  expect(() => manager.complete(id, answer)).toThrow('age needs an answer');
  expect(manager.complete(id, { questionId: 'age', freeText: '36' })).toBe(true);
});

test('a waiter learns of expiry with no further call', async () => {
  const manager = new ClarificationManager({ ttlMs: 5 });
  expect(await manager.waitFor(manager.create(questions).id)).toEqual({ status: 'expired' });
});

test('cleaning up counts the sessions whose time has run out', () => {
  let now = 0;
  const manager = new ClarificationManager({ ttlMs: 10_000, clock: { now: () => now } });
  manager.create(questions);
  now = 5000;
  manager.create(questions);
  now = 10_000;
  expect([manager.cleanUp(), manager.cleanUp(), manager.size]).toEqual([1, 0, 1]);
});

test('an unknown session and a bad limit are errors', async () => {
  await expect(new ClarificationManager().waitFor('x')).rejects.toThrow('There is no session x');
  expect(() => new ClarificationManager({ maxSessions: 0 })).toThrow('maxSessions must be above zero');
});

test('no timer keeps the process alive', () => {
  const program = `import { ClarificationManager } from 'clausewise/clarify';
    const manager = new ClarificationManager(); manager.waitFor(manager.create([]).id);`;
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', program], { timeout: 60_000 }).status).toBe(0);
});

test('it behaves like a list of sessions, each of which ends once', async () => {
  const [MOST, TTL] = [3, 100];
  const ENDINGS = { complete: 'completed', cancel: 'cancelled', expire: 'expired' };
  const step = fc.tuple(fc.constantFrom('create', 'create', 'pass', ...Object.keys(ENDINGS)), fc.nat(70));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: 'max' }), async (steps) => {
    const clock = manualClock();
    const manager = new ClarificationManager({ maxSessions: MOST, ttlMs: TTL, clock });
    const model = [];
    const open = () => model.filter(({ status }) => !status);
    for (const [action, number] of [...steps, ['pass', TTL]]) {
      if (action === 'create') {
        if (open().length === MOST) open()[0].status = 'evicted';
        const { id } = manager.create(questions);
        model.push({ id, end: clock.time + TTL, outcome: manager.waitFor(id) });
      } else if (action === 'pass') {
        clock.pass(number);
        for (const session of open()) if (session.end <= clock.time) session.status = 'expired';
      } else if (model.length > 0) {
        const session = model[number % model.length];
        expect(manager[action](session.id, answer)).toBe(!session.status);
        session.status ??= ENDINGS[action];
      }
      expect([clock.timers.size, manager.size]).toEqual([open().length, open().length]);
      for (const { id, end, status } of model) expect(manager.remainingMs(id)).toBe(status ? 0 : end - clock.time);
    }
    for (const { outcome, status } of model) expect((await outcome).status).toBe(status);
  });
  await fc.assert(property, { seed: 5 });
});
