import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS, startRepl } from '../../support/repl.js';

const program = resolve('test/hosts/repl/counters.js');
const piped = (input, ...args) => spawnSync(process.execPath, [program, ...args], { input, encoding: 'utf8' });

test.each(['terminated', 'whole'])(
  'later inputs see what earlier ones declared, unless those were refused: %s',
  async (variant) => {
    const repl = await startRepl({ program, args: [variant] });
    for (const line of ['let total', 'let tally nope', 'let tboom']) await repl.enter(line);
    await repl.sees(/named `?nope.*It blew up/s);
    repl.type('show t');
    await repl.hasBelow(/^\s*total$/);
    repl.type(KEYS.tab);
    await repl.hasInput('> show total‸');
    await repl.enter('');
    await repl.sees('ran show total');
    await repl.enter('let total');
    await repl.sees('already declared');
  },
);

test.each(['terminated', 'constant', 'tracks'])('each effect counts once: %s', (variant) => {
  const { stdout, stderr } = piped('tick\ntick\ntick\n', variant);
  expect([stdout, stderr]).toEqual(['ran tick\nran tick\n', expect.stringContaining('Two ticks are enough.')]);
});

test('a hoisted name may come later in the same input, and no other may', () => {
  expect(piped('def even odd; def odd even; show odd')).toMatchObject({ status: 0, stderr: '' });
  expect(piped('show a; let a')).toMatchObject({ status: 1, stdout: '' });
});

test('a host can turn it off', () => {
  expect(piped('tick; tick; tick', 'forgets').stdout).toBe('ran tick\n'.repeat(3));
});
