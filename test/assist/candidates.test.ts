import { loadLanguage } from 'clausewise/author';
import { openAt } from 'clausewise/testing';
import { expect, test } from 'vitest';

const grammar = `Mail {
  Send = "send" ("all" | Hinted<"user", name>) Concept<"delay", Later>?
  Later = "in" digit+
  name = letter+
  Hinted<mode, body> = body
  Concept<topic, body> = body
}`;
const labels = ({ items }) => items.map(({ label }) => label);
const users = ['ada', 'alan', 'grace'].map((label) => ({ label }));

/** A document whose source answers only when the test tells it to. */
function waiting(marked) {
  const calls = [];
  const candidates = (gap, { signal }) =>
    new Promise((resolve, reject) => calls.push({ gap, signal, resolve, reject }));
  return { ...openAt(loadLanguage({ grammar, candidates }), marked), calls };
}

test('a promise of candidates is filtered and ranked with the keywords', async () => {
  const { doc, cursor, calls } = waiting('send a‸');
  const { now, later } = doc.beginCompletion(cursor);
  expect([labels(now), now.pending]).toEqual([['all'], true]);
  calls[0].resolve([...users, { label: 'abe', rank: 1 }]);
  const whole = await later;
  expect([labels(whole), whole.from, whole.to, whole.pending]).toEqual([
    ['abe', 'all', 'ada', 'alan'],
    5,
    6,
    undefined,
  ]);
  expect(calls).toHaveLength(1);
});

test('completeAsync gives what complete does for a source that answers at once', async () => {
  const { doc, cursor } = openAt(loadLanguage({ grammar, candidates: () => users }), 'send a‸');
  expect(await doc.completeAsync(cursor)).toEqual(doc.complete(cursor));
});

test('complete cancels a source at once, and its rejection goes nowhere', async () => {
  const { doc, cursor, calls } = waiting('send a‸');
  expect(labels(doc.complete(cursor))).toEqual(['all']);
  expect(calls[0].signal.aborted).toBe(true);
  calls[0].reject(new Error('Too late.'));
  await new Promise(setImmediate);
});

test('a gap stays as it was while other questions are asked', async () => {
  const { doc, calls } = waiting('send gra‸');
  const [first, second] = [doc.completeAsync(8), doc.completeAsync(5)];
  doc.slotAt(6);
  expect(calls.map(({ gap }) => gap.typed)).toEqual(['gra', '']);
  for (const { resolve } of calls.toReversed()) resolve(users);
  expect([labels(await first), labels(await second).length]).toEqual([['grace'], 4]);
});

test.each([
  ['an edit', (doc) => doc.edit({ from: 0, to: 0, insert: ' ' })],
  ['new options', (doc) => doc.configure({})],
  ['the signal', (_, controller) => controller.abort()],
])('%s cancels the call, without waiting for the source', async (_, cancel) => {
  const { doc, cursor, calls } = waiting('send a‸');
  const controller = new AbortController();
  const answer = doc.completeAsync(cursor, { signal: controller.signal });
  cancel(doc, controller);
  await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
  expect(calls[0].signal.aborted).toBe(true);
});

test('a signal that is aborted already keeps the source from being called', async () => {
  const { doc, cursor, calls } = waiting('send a‸');
  await expect(doc.completeAsync(cursor, { signal: AbortSignal.abort('Gone.') })).rejects.toBe('Gone.');
  expect(calls).toEqual([]);
});

test('a rejection reaches the caller', async () => {
  const { doc, cursor, calls } = waiting('send a‸');
  const answer = doc.completeAsync(cursor);
  calls[0].reject(new Error('The server is down.'));
  await expect(answer).rejects.toThrow('The server is down.');
});

test('a source that does its own filtering keeps its items and their order', async () => {
  const items = [{ label: 'grace', detail: 'Matches {ce}' }, { label: 'alice' }];
  for (const candidates of [() => ({ items, filter: false }), async () => ({ items, filter: false })]) {
    const { doc, cursor } = openAt(loadLanguage({ grammar, candidates }), 'send ce‸');
    expect((await doc.completeAsync(cursor)).items).toEqual([
      { label: 'grace', insert: 'grace', kind: 'name', detail: 'Matches {ce}' },
      { label: 'alice', insert: 'alice', kind: 'name' },
    ]);
  }
});

test('a finding and its fix can be plain text, with or without a code', () => {
  const fixes = [{ title: 'Send to all', edits: [{ from: 5, to: 8, insert: 'all' }] }];
  const check = () => [
    { from: 5, to: 8, message: 'Nobody is named {bob}.', fixes },
    { from: 5, to: 8, message: 'It is short.', code: 'name.short' },
  ];
  const doc = loadLanguage({ grammar, check }).open('send bob', { severity: { 'name.short': 'info' } });
  expect(doc.diagnostics()).toEqual([
    { code: 'check', severity: 'error', from: 5, to: 8, message: 'Nobody is named {bob}.', fixes },
    { code: 'name.short', severity: 'info', from: 5, to: 8, message: 'It is short.', fixes: [] },
  ]);
});

test('a concept teaches where the grammar has no form', () => {
  const language = loadLanguage({ grammar, strings: 'hint: { concept: { delay: { what: Waits first. } } }' });
  const keysAt = (marked) => {
    const { doc, cursor } = openAt(language, marked);
    return doc.explain(cursor).map(({ key }) => key);
  };
  expect(keysAt('send all in‸ 5')).toEqual(['hint.concept.delay']);
  expect(keysAt('send all in ‸')).toEqual(['hint.err.syntax.incomplete', 'hint.concept.delay']);
});
