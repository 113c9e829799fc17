import { expect, test } from 'vitest';
import { clausewise } from '../../support/cli.js';

const keysOf = (args, input) =>
  JSON.parse(clausewise(['explain', ...args, '--json'], { input }).stdout).map(({ key }) => key);

test('explains the end of the text by default', () => {
  const { status, stdout } = clausewise(['explain', 'add column to t: a(int) unique', '--mode', 'simple']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Hint\n.*\nAbout this clause\n/s);
  expect(stdout).not.toContain('\x1b');
});

test('takes an offset, or a line and a column', () => {
  const text = "select '😀';\r\nselect '😀' limit 1";
  expect(keysOf([text, '--at', '27'])).toEqual(['hint.cmd.select', 'hint.concept.limit']);
  expect(keysOf(['--file', '-', '--at', '2:12'], text)).toEqual(['hint.cmd.select', 'hint.concept.limit']);
  expect(keysOf(['--file', '-', '--at', '2:11'], text)).toEqual(['hint.cmd.select']);
});

test.each([
  [[], 'Give the text to explain'],
  [['a', '--file', 'b'], 'not both'],
  [['a', '--at', 'here'], '--at takes an offset'],
  [['a', '--at', '2'], 'past the end'],
  [['a', '--at', '2:1'], 'There is no line 2'],
  [['a', '--at', '1:3'], 'has no column 3'],
  [['a', '--mode', 'expert'], 'advanced, simple'],
  [['--file', '.'], 'is a folder'],
])('refuses %j', (args, complaint) => {
  expect(clausewise(['explain', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(complaint) });
});
