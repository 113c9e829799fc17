import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { CsvLines } from '../../../src/hosts/cli/wizard/csv-lines.js';
import { JsonLines } from '../../../src/hosts/cli/wizard/json-lines.js';
import { csvLine } from '../../../src/workbench/csv.js';
import { clausewise, scratchFolder } from '../../support/cli.js';
import { dialogue } from '../../support/dialogue.js';

const PATHS = ['data/mission_042/2024-01-15/a.csv', 'data/mission_043/2024-01-16/b.csv'];
const FILES = {
  'sales.csv': 'id,txn_date,amt,vendor\n1001,15/01/2024,100.50,Acme\n1002,22/01/2024,250.00,\x1b[2JGlobex\n',
  'latin.csv': Buffer.from('name,n\nJosé,1\n', 'latin1'),
  'bare.csv': '1,a\n2,b\n',
  'paths.txt': PATHS.map((path) => `C:\\${path.replaceAll('/', '\\')}\r\n`).join(''),
  'hints.txt': '# For sales\nrename amt to amount\n',
};
const wizard = (args, options) => clausewise(['wizard', ...args], { cwd: scratchFolder(FILES), ...options });
const rowsOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

test.each([
  [
    'parser',
    ['sales.csv', '--hint-file', 'hints.txt', '--hint', 'skip lines starting with #', '--hint', 'amt is an integer'],
  ],
  ['labeling', ['sales.csv', '--hint', 'what the shop sold', '--answer', 'label=Shop sales']],
  ['pathfinder', ['paths.txt', '--hint', 'the date folder is the flight date']],
  ['semantic-path', PATHS],
])('the preview of %s', async (name, args) => {
  const { status, stdout } = wizard([name, ...args]);
  await expect(stdout).toMatchFileSnapshot(`../../../snapshots/data-hints/${name}.txt`);
  expect(status).toBe(0);
});

test('semantic_path is accepted as messages spell it', () => {
  expect(wizard(['semantic_path', ...PATHS])).toEqual(wizard(['semantic-path', ...PATHS]));
});

describe('--output csv', () => {
  const csvOf = (input, ...flags) => wizard(['parser', '-', '--rows', '--output', 'csv', ...flags], { input });

  test('writes the clean table', () => {
    const input = 'day;amt;note\n15/01/2024;-1.234,5;"a, ""b""\nc"\n16/01/2024;;x\n';
    expect(csvOf(input, '--hint', 'rename amt to amount')).toMatchObject({
      status: 0,
      stdout: 'day,amount,note\n2024-01-15,-1234.5,"a, ""b""\nc"\n2024-01-16,,x\n',
    });
  });

  test('text that a spreadsheet would take for a formula stays text', () => {
    const { stdout } = csvOf('id,=name\n1,=1+1\n2,@SUM(A1)\n3,+49 30\n4,-A1\n5,-\n6,-5\n7,a=b\n');
    expect(stdout).toBe(`id,"'=name"\n1,"'=1+1"\n2,"'@SUM(A1)"\n3,"'+49 30"\n4,"'-A1"\n5,-\n6,-5\n7,a=b\n`);
  });

  test('any other text is read back as it was', () => {
    const cell = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(...'a",;\t\r\n é') }));
    const row = fc.array(
      cell.filter((one) => !/^(\s*[=+@-]|[\t\r\n])/.test(one)),
      { minLength: 1 },
    );
    const isKept = (cells) =>
      expect(Papa.parse(csvLine(cells), { delimiter: ',', newline: '\n' }).data[0]).toEqual(cells);
    fc.assert(
      fc.property(row, (cells) => void isKept(cells)),
      { seed: 1 },
    );
  });

  test('the bytes are those of the lines that the playground gives', () => {
    const text = fc.oneof(
      fc.string(),
      fc.string({ unit: 'grapheme' }),
      fc.string({ unit: fc.constantFrom(...'a1 -.é\u00A0я') }),
    );
    const value = fc.oneof(text, fc.double({ noNaN: true }), fc.integer(), fc.boolean(), fc.constant(null));
    const isSame = (values) => {
      const lines = new CsvLines(values.length);
      lines.add(values);
      expect(String(lines.take())).toBe(csvLine(values));
    };
    fc.assert(fc.property(fc.array(value, { minLength: 1 }), isSame), { seed: 1, numRuns: 500 });
  });

  test('files with the same fields share a header, and others are refused', () => {
    const cwd = scratchFolder({ 'a.csv': 'id,n\n1,2\n', 'b.csv': 'id;n\n3;4\n', 'c.csv': 'n,id\n5,6\n' });
    expect(wizard(['parser', 'a.csv', 'b.csv', 'c.csv', '--output', 'csv'], { cwd })).toEqual({
      status: 2,
      stdout: 'id,n\n1,2\n3,4\n',
      stderr: expect.stringContaining('c.csv has other fields than a.csv'),
    });
  });
});

test("--json prints the library's data", () => {
  const { stdout } = wizard(['parser', 'sales.csv', '--hint', 'rename amt to amount', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    structured: ['column("amt") -> amount'],
    intent: 'NAMING',
    rows: [{ amount: 100.5 }, {}],
  });
});

test.each([
  [['parser', 'sales.csv', '--hint', 'vendor is a date', '--rows'], 1, 'incompatible_type'],
  [['parser', 'sales.csv', '--hint', 'make it nicer', '--rows'], 1, 'was not understood'],
  [['parser', 'sales.csv', '--hint', ' ', '--prompt'], 1, 'The hint is empty'],
  [['parser', 'latin.csv'], 2, '--encoding'],
  [['parser', 'bare.csv'], 2, '--no-header'],
  [['parser', 'sales.csv', '--rows', '--prompt'], 2, 'cannot be used with'],
  [['parser', 'sales.csv', '--answer', 'hint1=2'], 2, 'no question named hint1'],
  [['pathfinder', 'data/nowhere'], 2, 'does not exist'],
  [['pathfinder', 'paths.txt', '--hint', 'the second folder is the mission', '--rows'], 3, '--answer hint1=VALUE'],
])('%j exits with %i', (args, status, message) => {
  expect(wizard(args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

describe('--rows', () => {
  test('the options that messages name do help', () => {
    expect(rowsOf(wizard(['parser', 'latin.csv', '--rows', '--encoding', 'windows-1252']))).toEqual([
      { name: 'José', n: 1 },
    ]);
    expect(rowsOf(wizard(['parser', 'bare.csv', '--rows', '--no-header']))).toHaveLength(2);
    expect(rowsOf(wizard(['parser', '-', '--rows', '--decimal-mark', ','], { input: 'a;b\n1,234;x\n' }))[0].a).toBe(
      1.234,
    );
  });

  test('a long input is read across the ends of its pieces, with true line numbers', () => {
    const input = `Title\r\nn,text\r\n${Array.from({ length: 30_000 }, (_, n) => `${n},"é\r\n""${n}"""\r\n`).join('')}oops,x`;
    const result = wizard(['parser', '-', '--rows', '--hint', 'column(1) : integer'], { input, maxBuffer: 2 ** 24 });
    const rows = rowsOf(result);
    expect(rows.pop()).toEqual({ n: 'oops', text: 'x' });
    expect(rows).toEqual(Array.from({ length: 30_000 }, (_, n) => ({ n, text: `é\r\n"${n}"` })));
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('<stdin>:60003: "oops" in n is not integer'),
    });
  });

  test.each([
    ['a file', 'zips.csv', {}],
    ['standard input', '-', {}],
    ['a file, with no temporary folder', 'zips.csv', { TMPDIR: 'absent' }],
  ])('a late code makes its whole column text, from %s', (_, file, env) => {
    const zips = Array.from({ length: 30_000 }, (_, n) => (n === 29_000 ? '00601' : String(10_000 + n)));
    const input = `zip,n\n${zips.map((zip) => `${zip},1.50\n`).join('')}`;
    const cwd = scratchFolder({ 'zips.csv': input });
    const result = wizard(['parser', file, '--rows'], {
      cwd,
      env: { ...process.env, ...env },
      maxBuffer: 2 ** 24,
      ...(file === '-' && { input }),
    });
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('"00601" on line 29002') });
    expect(rowsOf(result)).toEqual(zips.map((zip) => ({ zip, n: 1.5 })));
  });

  test('a late path makes its whole field text', () => {
    const runs = Array.from({ length: 20_000 }, (_, n) => (n === 19_999 ? '007' : String(n)));
    const input = runs.map((run) => `/data/run=${run}/a.csv\n`).join('');
    const result = wizard(['pathfinder', '-', '--rows', '--hint', 'partitions'], { input, maxBuffer: 2 ** 24 });
    expect(rowsOf(result).map(({ run }) => run)).toEqual(runs);
  });

  test('a folder, a list and the paths themselves give the same rows', () => {
    const cwd = scratchFolder();
    for (const path of PATHS) {
      mkdirSync(join(cwd, dirname(path)), { recursive: true });
      writeFileSync(join(cwd, path), '');
    }
    const expected = PATHS.map((path, index) => ({ path, mission: `mission_04${index + 2}` }));
    for (const samples of [['data'], ['-'], PATHS]) {
      const args = [
        'pathfinder',
        ...samples,
        '--rows',
        '--hint',
        'the second folder is the mission',
        '--answer',
        'hint1=2',
      ];
      expect(rowsOf(wizard(args, { cwd, input: PATHS.join('\n') }))).toEqual(expected);
    }
  });

  test('lines are what JSON.stringify gives', () => {
    const value = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer().map((n) => n / 1000),
      fc.boolean(),
      fc.constant(null),
    );
    const property = fc.property(fc.string({ unit: 'grapheme' }), value, value, (name, one, other) => {
      const lines = new JsonLines(['a', `b${name}`]);
      lines.add([one, other]);
      expect(String(lines.take())).toBe(`${JSON.stringify({ a: one, [`b${name}`]: other })}\n`);
    });
    fc.assert(property, { seed: 6, numRuns: 2000, examples: [['', 'x'.repeat(300_000), 0.9999999]] });
  });
});

describe('on a terminal', () => {
  test('it asks which folder', async () => {
    const args = ['wizard', 'pathfinder', 'paths.txt', '--hint', 'the second folder is the day'];
    const { status, output } = await dialogue(args, [['2024-01-15, 2024-01-16', '2\rq']], scratchFolder(FILES));
    expect([status, output]).toEqual([0, expect.stringContaining('segment(-2) = day')]);
  });

  test('labeling asks for a label', async () => {
    const { output } = await dialogue(
      ['wizard', 'labeling', 'sales.csv'],
      [['be labelled?', 'Sales\rq']],
      scratchFolder(FILES),
    );
    expect(output).toContain('Label: Sales');
  });
});

test("a file manager's own files are passed over, and a path that does not fit is named", () => {
  const cwd = scratchFolder({});
  mkdirSync(join(cwd, 'd/CLIENT-A'), { recursive: true });
  for (const file of ['d/.DS_Store', 'd/notes.txt', 'd/CLIENT-A/a.pdf']) writeFileSync(join(cwd, file), '');
  const result = wizard(['pathfinder', 'd', '--hint', '@client_prefix', '--rows'], { cwd });
  expect(rowsOf(result).map(({ client_id }) => client_id)).toEqual([null, 'A']);
  expect(result.stderr).toContain(join('d', 'notes.txt'));
});

test('--rows names a row of totals far below the sample', () => {
  const cwd = scratchFolder({ 'long.csv': `name,qty\n${'a,1\n'.repeat(40_000)}Total,40000\n` });
  const { stderr } = wizard(['parser', 'long.csv', '--rows'], { cwd });
  expect(stderr).toMatch(/Line 40002 .*\[total_row\]/);
});
