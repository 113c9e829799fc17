import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';
import { createElicitationQuestion, createQuestion, selectRequest } from 'clausewise/clarify';
import { expect, test } from 'vitest';
import { Keyboard } from '../../../src/hosts/io/terminal/keyboard.js';
import { presentQuestion } from '../../../src/hosts/io/terminal/presenter.js';

const which = selectRequest({ id: 'id', question: 'Which `id`?', options: ['author.id', 'book.id'] });
const dimensions = createElicitationQuestion('missing_dimensions');
const [UP, DOWN] = ['\x1b[A', '\x1b[B'];

function terminal(columns = 80, rows = 8) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const input = Object.assign(new PassThrough(), { isTTY: true, isRaw: false });
  input.setRawMode = (isRaw) => Object.assign(input, { isRaw });
  const output = Object.assign(new Writable({ write: (chunk, _, done) => screen.write(chunk, done) }), {
    columns,
    rows,
  });
  const shown = async () => {
    await new Promise((resolve) => setImmediate(() => output.write('', resolve)));
    const buffer = screen.buffer.active;
    const lines = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true));
    return { text: lines.join('\n').trim(), cursor: [buffer.baseY + buffer.cursorY, buffer.cursorX] };
  };
  return { input, output, shown, keyboard: Keyboard.of(input).open(output) };
}

test('it draws under the input, even at the foot of the screen, and leaves no trace', async () => {
  const tty = terminal();
  tty.output.write(`${'\r\n'.repeat(7)}> select id\b\b`);
  const before = await tty.shown();
  const asked = presentQuestion(which, tty);
  tty.input.write(DOWN);
  expect((await tty.shown()).text).toMatchInlineSnapshot(`
    "> select id
    Which \`id\`?
      1. author.id
    > 2. book.id
    Digit or ↑↓ to choose, Enter to confirm, Esc to cancel"
  `);
  tty.input.write('\r');
  expect(await asked).toMatchObject({ questionId: 'id', selectedOptions: ['book.id'] });
  expect(await tty.shown()).toEqual(before);
});

test.each([
  [which, '2\r', { selectedOptions: ['book.id'] }],
  [which, `9x${UP}\r`, { selectedOptions: ['book.id'] }],
  [dimensions, '10x12x8\r', { selectedOptions: [], freeText: '10x12x8' }],
  [dimensions, '2\r3x4x😀\x7f5\r', { freeText: '3x4x5' }],
  [dimensions, '\x1b[200~1 x 2\rx 3\x1b[201~\r', { freeText: '1 x 2 x 3' }],
  [{ ...which, multiSelect: true }, ' 2\r', { selectedOptions: ['author.id', 'book.id'] }],
  [selectRequest({ id: 'a', question: '?', options: [...'abcde'] }), 'e\r', { selectedOptions: ['e'] }],
])('keys %#', async (question, keys, response) => {
  const tty = terminal();
  tty.input.write(keys);
  expect(await presentQuestion(question, tty)).toMatchObject(response);
});

test('a bad answer is explained, and can be mended', async () => {
  const tty = terminal();
  const asked = presentQuestion(dimensions, tty);
  tty.input.write('4x5\r');
  expect((await tty.shown()).text).toContain('"4x5" is not an answer');
  tty.input.write('x6\r');
  expect((await asked).freeText).toBe('4x5x6');
});

test.each(['\x1b', '\x03', '\x04', null])('%j cancels', async (key) => {
  const tty = terminal();
  tty.input.push(key);
  expect(await presentQuestion(which, tty)).toBeUndefined();
});

test('what is typed after the answer waits for the next reader', async () => {
  const tty = terminal();
  tty.input.write('2\rx');
  await presentQuestion(which, tty);
  tty.keyboard.close();
  expect(tty.input.isRaw).toBe(false);
  expect(await Keyboard.of(tty.input).open().next()).toEqual({ name: 'text', text: 'x' });
});

test('names stay text, and the chosen row shows on a small screen', async () => {
  const tty = terminal(20, 4);
  const question = createQuestion({
    id: 'a',
    question: 'A question that takes several lines?',
    options: ['a', '\x1b[2J表'],
  });
  tty.output.write('> input');
  presentQuestion(question, tty);
  tty.input.write('2');
  expect((await tty.shown()).text).toMatch(/^> input\n.*\n.*\n> 2\. ␛\[2J表$/);
});

test('on a narrow screen, each description stands under its label', async () => {
  const tty = terminal(30, 12);
  const options = [
    { id: '2', label: 'segment 2 from the root', description: 'CLIENT-A, CLIENT-B, CLIENT-C' },
    { id: '-2', label: 'the last folder', description: 'm7, m8' },
  ];
  const asked = presentQuestion(selectRequest({ id: 'which', question: 'Which?', options }), tty);
  expect((await tty.shown()).text).toContain(
    '> 1. segment 2 from the root\n     CLIENT-A, CLIENT-B,\n     CLIENT-C\n  2. the last folder\n     m7, m8\n',
  );
  tty.input.write('\r');
  await asked;
});
