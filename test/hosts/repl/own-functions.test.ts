import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS, startRepl } from '../../support/repl.js';

const start = () => startRepl({ program: resolve('test/hosts/repl/mail.js'), cols: 120 });

test('slow candidates are listed when they come, and Tab waits for them', async () => {
  const repl = await start();
  repl.type('send a');
  await repl.hasBelow(/all {2}ada {2}grace$/);
  repl.type(KEYS.backspace, 'rac', KEYS.tab);
  await repl.hasInput('> send grace‸');
});

test('a source that does not answer holds up no key', async () => {
  const repl = await start();
  repl.type('send never', KEYS.tab);
  await repl.hasBelow('…');
  await repl.enter('');
  await repl.sees('Sent.');
  repl.type(KEYS.ctrl('d'));
  expect(await repl.exited).toBe(0);
});

test('a function that fails is named under the input, and an unchecked statement is not run', async () => {
  const repl = await start();
  repl.type('send down');
  await repl.hasBelow(/candidates.* failed: The server is down/);
  repl.type(KEYS.ctrl('u'));
  await repl.enter('send far');
  await repl.sees(/check.* gave a finding at 0\.\.99/);
  expect(repl.screen()).not.toContain('Sent.');
});
