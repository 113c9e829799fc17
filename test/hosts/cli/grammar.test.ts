import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { clausewise, scratchFolder } from '../../support/cli.js';
import { catalogueFiles, sqlSource } from '../../support/sql-source.js';

const FILES = {
  'base.ohm': 'Base {\n  Say = "say" Hinted<"word", word>\n  word = letter+\n  Hinted<mode, body> = body\n} // end',
  'loud.ohm': 'Loud <: Base {\n  Shout = Say Hinted<"volume", "!">\n  text = (~stop any)*\n  stop = ";"\n}',
  'a.yaml': 'slot:\n  word: a word',
  'b.yaml': '# more\nslot:\n  spare: unused',
  'modes.yaml': 'loud: { start: Shout, statementText: text, terminator: stop }\nquiet: { grammar: Base }',
};
const run = (line, files = {}, input = '') =>
  clausewise(line.split(' '), { cwd: scratchFolder({ ...FILES, ...files }), input });

describe('grammar check', () => {
  test('gives the file and line of a marker, or of a key', () => {
    expect(run('grammar check base.ohm loud.ohm --strings a.yaml --strings b.yaml --modes modes.yaml')).toMatchObject({
      status: 1,
      stdout: [
        'b.yaml:3: slot.spare belongs to no marker in the grammar',
        'loud.ohm:2: slot.volume is missing for mode loud. Write: slot: { volume: … }',
        'Problems: 2.\n',
      ].join('\n'),
    });
  });

  test.each([
    [{ 'loud.ohm': 'Loud <: Base {\n  Shout = = }' }, { file: 'loud.ohm', line: 2, column: 11 }],
    [
      { 'loud.ohm': 'Loud <: Base {\n  A = B\n  C = D }' },
      { file: 'loud.ohm', line: 2, problem: 'Rule B is not declared in grammar Loud' },
    ],
    [{ 'a.yaml': 'slot: {}\nslots: {}' }, { file: 'a.yaml', line: 2, key: 'slots' }],
    [{ 'modes.yaml': 'a:\n  strat: Say' }, { file: 'modes.yaml', line: 2, key: 'a.strat' }],
    [
      { 'modes.yaml': 'a:\n  start: Say\n  terminator: semi' },
      { file: 'modes.yaml', line: 3, key: 'a.terminator', problem: expect.stringContaining('no rule named semi') },
    ],
    [{ 'modes.yaml': '\na: { grammar: Soft }' }, { file: 'modes.yaml', line: 2, key: 'a.grammar' }],
    [{ 'base.ohm': '', 'loud.ohm': '' }, { problem: expect.stringContaining('no grammar') }],
  ])('reports the fault in %j', (files, problem) => {
    const { status, stdout } = run('grammar check base.ohm loud.ohm --strings a.yaml --modes modes.yaml --json', files);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, [problem]]);
  });

  test.each([
    ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['lone carriage returns', (text) => text.replaceAll('\n', '\r')],
  ])('reads files with %s', (_, saved) => {
    const files = Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, saved(text)]));
    const line = 'grammar check base.ohm loud.ohm --strings b.yaml --modes modes.yaml';
    expect(run(line, files)).toEqual(run(line));
  });

  test.each(['base.ohm a.yaml', '--grammar base.ohm --strings a.yaml'])('takes its files as %s', (files) => {
    expect(run(`grammar check ${files}`)).toMatchObject({ status: 0, stdout: 'No problems found.\n' });
  });

  test('passes SQL', () => {
    const strings = catalogueFiles.flatMap((file) => ['--strings', file]);
    const modes = join(scratchFolder({ 'modes.yaml': stringify(sqlSource.modes) }), 'modes.yaml');
    const grammars = ['core', 'sqlite', 'simple'].map((name) => `grammar/sql/${name}.ohm`);
    expect(clausewise(['grammar', 'check', ...grammars, ...strings, '--modes', modes]).status).toBe(0);
  });
});

describe('grammar build', () => {
  test('replaces its own output, and nothing else', () => {
    const cwd = scratchFolder({ ...FILES, 'mine.d.ts': 'mine' });
    const build = (out) => clausewise(['grammar', 'build', 'base.ohm', '--out', out], { cwd }).status;
    expect(['out/base.ts', 'out/base.ts', 'mine.js', 'base.ohm'].map(build)).toEqual([0, 0, 2, 2]);
    expect(readFileSync(join(cwd, 'mine.d.ts'), 'utf8')).toBe('mine');
    expect(readdirSync(cwd)).not.toContain('mine.js');
  });

  test('writes nothing for a bad grammar', () => {
    expect(run('grammar build loud.ohm')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('loud.ohm:1:'),
    });
  });
});

describe('--grammar', () => {
  const LANGUAGE = '--grammar base.ohm --grammar loud.ohm --strings a.yaml --modes modes.yaml';

  test('check reads each statement, in the mode that is asked for', () => {
    const found = (mode) => JSON.parse(run(`check - --json --mode ${mode} ${LANGUAGE}`, {}, 'say hi!; sya ho!').stdout);
    expect(found('loud')).toMatchObject([{ code: 'syntax.misspelt_keyword', column: 10 }]);
    expect(found('quiet')[0]).toMatchObject({ column: 7 });
  });

  test.each([
    ['12\n', []],
    ['12\r\n', []],
    ['12 \n', [{ column: 3 }]],
  ])('check takes the line end that closes %j for no part of a lexical format', (input, found) => {
    const { stdout } = run('check - --json --grammar n.ohm', { 'n.ohm': 'N { n = digit+ }' }, input);
    expect(JSON.parse(stdout).slice(0, 1)).toMatchObject(found);
  });

  test('explain uses its strings', () => {
    expect(run(`explain - --at 4 ${LANGUAGE}`, {}, 'say hi!').stdout).toContain('a word');
  });

  test('repl prints trees', () => {
    expect(run(LANGUAGE, {}, 'say hi!;').stdout).toBe('Shout\n  Say\n    "say"\n    word "hi"\n  "!"\n');
  });

  test.each([
    ['check - --modes a.yaml', '--modes goes with --grammar'],
    ['check - --grammar base.ohm --schema a.sql', 'cannot be used with'],
    ['check - --grammar base.ohm --mode simple', 'no mode named simple'],
    ['check - --grammar loud.ohm', 'loud.ohm:1:9: Grammar Base is not declared'],
    ['repl shop.db --grammar base.ohm', 'no database'],
    ['repl --mode easy', 'no mode named easy'],
    ['grammar check a.yaml', 'at least one Ohm file'],
    ['grammar check gone.ohm', 'gone.ohm does not exist'],
  ])('%s is wrong usage', (line, message) => {
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
