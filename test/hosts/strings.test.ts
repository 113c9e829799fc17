import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clausewise, PROGRAM, scratchFolder } from '../support/cli.js';
import { startClient } from '../support/lsp.js';
import { connect } from '../support/mcp.js';
import { KEYS, startRepl } from '../support/repl.js';

const catalogues = Object.fromEntries(
  await Promise.all(
    readdirSync('src/generated')
      .filter((name) => name.endsWith('-strings.ts'))
      .map(async (name) => [
        name.replace('-strings.ts', ''),
        (await import(`../../src/generated/${name.slice(0, -3)}.ts`)).strings,
      ]),
  ),
);

/** A file that replaces every text with its own key in brackets, so that any English left in an output was not reached. */
function everyKey() {
  const file = {};
  for (const key of Object.values(catalogues).flatMap(Object.keys)) {
    const [, section, rest] = /^(\w+)\.(.*)/.exec(key);
    file[section] ??= {};
    if (section !== 'hint') file[section][rest] = `«${key}»`;
    else {
      const [, kind, name, field] = /^(\w+)\.(.*)\.(what|example|concept)\b/.exec(rest);
      file.hint[kind] ??= {};
      file.hint[kind][name] = {
        what: `«hint.${kind}.${name}»`,
        ...file.hint[kind][name],
        ...(field !== 'what' && { [field]: '«»' }),
      };
    }
  }
  return JSON.stringify(file);
}

const FILES = {
  'all.yaml': everyKey(),
  'a.csv': 'id,day\n1,03/02/2024\n',
  'sums.ohm': 'Sums { Sum = digit "+" digit }',
};
/** Three words in a row. */
const ENGLISH = /\b[A-Za-z][a-z]+ [a-z]+ [a-z]+\b/;

function run(args, input = '') {
  const cwd = scratchFolder(FILES);
  const env = { ...process.env, CLAUSEWISE_HOME: cwd };
  const { stdout, stderr } = clausewise([...args, '--strings', 'all.yaml'], { cwd, env, input });
  return stdout + stderr;
}

test("no host's key is in another catalogue, where it would mean something else", () => {
  const owners = (key) => Object.keys(catalogues).filter((name) => key in catalogues[name]);
  const keys = ['cli', 'workbench', 'mcp', 'codemirror', 'playground'].flatMap((name) => Object.keys(catalogues[name]));
  expect(keys.filter((key) => owners(key).length > 1)).toEqual([]);
});

test.each([
  [['check', '-'], 'select (1 = null;', 'cli.check.summary'],
  [['check', 'none.sql'], '', 'cli.input.missing'],
  [['check', '-', '--schema', 'sums.ohm'], '', 'cli.schema.problem'],
  [['explain', 'select 1 order by 1'], '', 'hint.concept.order_by'],
  [['repl'], 'help\nhelp mode\nhelp show tables\nmode\nshow data publisher\nundo', 'cli.repl.rows.many'],
  [['repl'], 'mode simpel', 'message.command.unknown_mode'],
  [['repl', '--mode', 'advanced'], 'update book set title = null;', 'message.database.'],
  [['repl'], 'show data bok', 'message.name.unknown_table'],
  [['repl'], 'import a.csv as a --hint "day : integer"', 'cli.import.'],
  [['wizard', 'parser', 'a.csv', '--hint', 'day: date', '--hint', 'nope: date'], '', 'cli.answer.resume'],
  [['wizard', 'parser', 'a.csv', '--hint', 'day: integer', '--rows'], '', 'message.data.'],
  [['wizard', 'parser', 'a.csv', '--answer', 'what=1'], '', 'message.'],
  [['template', 'add', 'no name', '--hint', 'x'], '', 'message.store.'],
  [['source', 'hint', 'list', 'shop'], '', 'cli.source.none.for'],
])('--strings reaches all that %j says of %j', (args, input, key) => {
  const output = run(args, input);
  expect(output).toContain(`«${key}`);
  // Lists of topics, and the lines that a report quotes, are the user's words.
  expect(output.replace(/^ +(\d+ \|.*|.*,.*|[\w ]+)$/gm, '')).not.toMatch(ENGLISH);
});

test("--strings reaches a command's help", () => {
  expect(run(['wizard', '--help'])).toContain('«cli.wizard.about»');
});

test("with a grammar, the file's `cli` section is the command's text and the rest is the grammar's", () => {
  const strings = 'cli: { check.summary: Falsch }\nmessage: { syntax.incomplete.needs: Halb }';
  const cwd = scratchFolder({ ...FILES, 'own.yaml': strings });
  const args = ['--grammar', 'sums.ohm', '--strings', 'own.yaml'];
  expect(clausewise(['check', '-', ...args], { cwd, input: '1 +' }).stdout).toMatch(/Halb.*Falsch/s);
});

test.each([
  ['cli:\n  about: [1]', /bad\.yaml:2: cli\.about/],
  ['clii: {}', /bad\.yaml:1: clii is not a known key/],
  [undefined, /bad\.yaml does not exist/],
])('a bad file of strings is wrong usage: %j', (content, message) => {
  const cwd = scratchFolder(content && { 'bad.yaml': content });
  const result = clausewise(['explain', 'select', '--strings=bad.yaml'], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('at a terminal, the live help and the answer to a question are in the words that were given', async () => {
  const strings = `
cli: { repl.yes: ja, repl.yes_no_prompt: j/n>, repl.first_keys: Tab hilft. }
slot: { table: eine Tabelle }`;
  const repl = await startRepl({ args: ['--strings', 'de.yaml'], folder: scratchFolder({ 'de.yaml': strings }) });
  await repl.sees('Tab hilft.');
  repl.type('delete from ');
  await repl.hasBelow('eine Tabelle');
  repl.type('loan', KEYS.enter);
  await repl.hasInput('j/n> ‸');
  await repl.enter('j');
  await repl.sees('Deleted 6 rows');
});

test("one REPL's strings do not reach the next in the same program", () => {
  const program = `
    import { startRepl } from 'clausewise/repl';
    import { sql } from 'clausewise/sql';
    for (const strings of [{ cli: { 'repl.mode': 'Modus: {mode}' } }, undefined])
      await startRepl({ language: sql, evaluate() {}, script: 'mode', strings });`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
  expect(stdout).toBe('Modus: advanced\nYou are in advanced mode.\n');
});

test('the language server speaks in the strings for SQL, for English hints and for itself', async () => {
  const args = [PROGRAM, 'lsp', '--strings', 'all.yaml'];
  const { open, messages } = await startClient({ files: FILES, args, settings: { mode: 'none' } });
  expect((await open('select 1 = null').diagnostics())[0].message).toContain('«message.likely.equals_null');
  expect(messages).toEqual(['«cli.lsp.options_ignored»']);
  const { contents } = await open('rename a‸mt to amount', 'a.hints', 'data-hints').ask('hover');
  expect(contents.value).toContain('heading.reading');
  expect(contents.value).not.toMatch(ENGLISH);
});

test('the MCP server describes its tools, and answers, in the strings', async () => {
  const { client, call } = await connect({ args: ['--strings', join(scratchFolder(FILES), 'all.yaml')] });
  const answers = [
    await client.listTools(),
    await call('check', { text: 'select 1 = null', schema: 'create tabel a (b)' }),
    await call('wizard_parser', { sample_csv: FILES['a.csv'], hint: 'day: date' }),
    await call('wizard_parser', { sample_csv: FILES['a.csv'], hints: [{ type: 'path' }] }),
  ];
  for (const answer of answers) {
    expect(JSON.stringify(answer)).toContain('«');
    expect(JSON.stringify(answer)).not.toMatch(ENGLISH);
  }
});

test('a copy of the playground has the strings', () => {
  const cwd = scratchFolder(FILES);
  expect(clausewise(['playground', '--out', 'site', '--strings', 'all.yaml'], { cwd }).stdout).toContain(
    '«cli.playground',
  );
  expect(readFileSync(join(cwd, 'site/assets/strings.js'), 'utf8')).toContain('«phrase.run»');
});
