import { expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../../support/cli.js';
import { dialogue } from '../../support/dialogue.js';

const ORDERS = 'id,placed,due,lbs\n1,2024-01-15,18/01/2024,2.5\n2,2024-01-16,19/01/2024,7\n';
const BIG = ['ask', "Ship today's big orders", '--questions', 'shipping', '--sample', 'orders.csv'];
const folder = () => scratchFolder({ 'orders.csv': ORDERS });
const answers = (...all) => all.flatMap((answer) => ['--answer', answer]);

test('on a terminal it asks, then prints the values', async () => {
  const turns = [
    ['2. due', '2\r'],
    ['What makes an order big?', '\r'],
    ['3–5 business days', '\x1b[B\r'],
  ];
  const { status, output } = await dialogue(BIG, turns, folder());
  expect(output).toContain(
    'date_column = due\r\nbig_definition = {"by":"weight","over":5,"unit":"lb"}\r\nshipping_service = 2-day',
  );
  expect(status).toBe(0);
});

test('Esc keeps the answers so far', async () => {
  const turns = [
    ['2. due', '\r'],
    ['What makes an order big?', '\x1b'],
  ];
  const { status, output } = await dialogue(BIG, turns, folder());
  expect(output).toContain('date_column = placed');
  expect(status).toBe(3);
});

test('with no terminal it prints the questions', () => {
  const { status, stdout } = clausewise(BIG, { cwd: folder(), input: '1\n1\n1\n' });
  expect(stdout).toMatchInlineSnapshot(`
    "date_column: Which date should the orders be picked by?
      placed  Such as 2024-01-15, 2024-01-16
      due     Such as 18/01/2024, 19/01/2024
      or your own text.

    big_definition: What makes an order big?
      weight      Over 5 lb
      dimensions  Any side over 12 in
      value       Over $100
      or your own text.

    shipping_service: Which shipping service should be used?
      ground     3–5 business days
      2-day      2 business days
      overnight  The next business day
      or your own text.

    To go on, run the command again and add: --answer date_column=VALUE --answer big_definition=VALUE --answer shipping_service=VALUE
    "
  `);
  expect(status).toBe(3);
});

test('--answer resumes', () => {
  const run = (...given) => clausewise([...BIG, '--json', ...answers(...given)], { cwd: folder() });
  const half = run('date_column=due');
  expect([half.status, JSON.parse(half.stdout).questions.length]).toEqual([3, 2]);
  const whole = run('date_column=due', 'big_definition=value', 'shipping_service=Overnight');
  expect(JSON.parse(whole.stdout)).toEqual({
    values: {
      date_column: 'due',
      big_definition: { by: 'value', over: 100, unit: 'USD' },
      shipping_service: 'overnight',
    },
    questions: [],
  });
  expect(whole.status).toBe(0);
});

test.each([
  ['date_column=shipped', 'Give one of: id, placed, due, lbs.'],
  ['colour=red', 'There is no question named colour.'],
  ['due', '--answer takes ID=VALUE.'],
])('--answer %s is wrong usage', (answer, message) => {
  expect(clausewise([...BIG, ...answers(answer)], { cwd: folder() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a command that names the service is not asked for it', () => {
  expect(clausewise(['ask', 'Ship order 1042 by ground', '--questions', 'shipping'])).toMatchObject({
    status: 0,
    stdout: 'shipping_service = ground\n',
  });
});

test('a pack for another field needs no code', () => {
  const pack = `name: clinic
templates:
  missing_room:
    id: room
    question: Which room?
    when: { says: [book] }
    options: [{ id: lab, said: [blood test] }, { id: theatre }]
  missing_dose:
    id: dose
    question: How much?
    when: { says: [give] }
    freeText: { pattern: '(?P<amount>\\d+) ?(?P<unit>mg|ml)' }
`;
  const cwd = scratchFolder({ 'clinic.yaml': pack, 'bad.yaml': 'name: x\n' });
  const run = (file, ...rest) =>
    clausewise(['ask', 'Book a blood test and give iron', '--questions', file, ...rest], { cwd });
  expect(run('clinic.yaml')).toMatchObject({ status: 3, stdout: expect.stringContaining('dose: How much?') });
  expect(run('clinic.yaml', ...answers('dose=5 mg')).stdout).toBe('room = lab\ndose = {"amount":5,"unit":"mg"}\n');
  expect(run('bad.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.yaml:1: must have required'),
  });
});
