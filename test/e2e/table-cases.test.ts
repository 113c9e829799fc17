import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { DiagnosticSeverity } from 'vscode-languageserver';
import { parse } from 'yaml';
import { clausewise, scratchFolder } from '../support/cli.js';
import { startClient } from '../support/lsp.js';
import { connect } from '../support/mcp.js';
import { eventually, KEYS, startRepl } from '../support/repl.js';
import { countOf, nextDownload, textOf } from './support/pages.js';
import { usePlayground } from './support/playground.js';

const open = usePlayground();

const LATE_CODE = {
  csv: `id,zip\n${'1,10001\n'.repeat(3000)}2,00601\n`,
  rows: [...Array.from({ length: 3000 }, () => [1, '10001']), [2, '00601']],
};
const fixture = (name) => parse(readFileSync(`test/data-hints/fixtures/${name}.yaml`, 'utf8'));
// The dialog's run gives the structured form of each English hint to the wizard.
const CASES = [...fixture('tables').filter(({ hints }) => !hints), ...fixture('english-tables'), LATE_CODE].map(
  (given) => {
    const { csv, paths, hints = [] } = given;
    const [wizard, file, content] = csv ? ['parser', 'a.csv', csv] : ['pathfinder', 'a.txt', paths.join('\n')];
    return {
      ...given,
      hints,
      wizard,
      file,
      content,
      title: `${JSON.stringify(content.slice(0, 40))} ${hints.join('; ')}`,
    };
  },
);

const ASKS = 'asks';
const REFUSES = 'refuses';
const flags = (hints) => hints.flatMap((hint) => ['--hint', hint]);
const fromObjects = (rows) => ({ names: Object.keys(rows[0]), rows: rows.map(Object.values) });

function fromCsv(csv) {
  const [names, ...rows] = Papa.parse(csv, { delimiter: ',', skipEmptyLines: true }).data;
  return { names, rows, isText: true };
}

function wizardRows({ wizard, file, content, hints }, output = 'jsonl') {
  const args = ['wizard', wizard, file, ...flags(hints), '--rows', '--output', output];
  const { status, stdout } = clausewise(args, { cwd: scratchFolder({ [file]: content }) });
  if (status !== 0) return { 1: REFUSES, 3: ASKS }[status];
  return output === 'csv' ? fromCsv(stdout) : fromObjects(stdout.trim().split('\n').map(JSON.parse));
}

/** Each gives `ASKS`, `REFUSES` or a table. */
const HOSTS = {
  wizard: (given) => wizardRows(given),

  'wizard --output csv': (given) => wizardRows(given, 'csv'),

  import({ content, hints }) {
    const cwd = scratchFolder({ 'a.csv': content });
    const options = hints.map((hint) => `--hint '${hint.replaceAll("'", "''")}'`);
    const { status, stderr } = clausewise(['a.db'], { cwd, input: `import "a.csv" as t ${options.join(' ')}` });
    if (status !== 0) return stderr.includes('--answer') ? ASKS : REFUSES;
    const database = new Sqlite(join(cwd, 'a.db'));
    const rows = database.prepare('select * from t').all();
    database.close();
    return fromObjects(rows);
  },

  async MCP({ wizard, csv, paths, hints }) {
    const sample = csv ? { sample_csv: csv } : { sample_paths: paths };
    const { call } = await connect();
    const { status, rows } = await call(`wizard_${wizard}`, { ...sample, hint: hints.join('\n'), rows: 500 });
    return { needs_answers: ASKS, invalid: REFUSES }[status] ?? { ...fromObjects(rows), mostRows: 500 };
  },

  /** The hints that approval prints must give the table, and must be suggested the next time. */
  async 'the dialog'(given) {
    const { wizard, file, content, hints } = given;
    const folder = scratchFolder({ [file]: content });
    const args = ['wizard', wizard, file];
    const terminal = await startRepl({ args, folder, cols: 200, env: { NO_COLOR: '1' } });
    for (const hint of hints) {
      terminal.type('h');
      for (let end = 1; end <= hint.length; end++) {
        terminal.type(hint[end - 1]);
        await terminal.hasInput(`hint> ${hint.slice(0, end)}‸`);
      }
      await terminal.hasBelow(/^ {2}[✓?!✗] /);
      const [state] = terminal.below().trim();
      if (state === '?' || state === '✗') return state === '?' ? ASKS : REFUSES;
      terminal.type(KEYS.enter);
      await eventually(() => expect(terminal.input()).toContain('[q] quit'));
    }
    terminal.type('a');
    await terminal.sees(/^Approved\./m);
    expect(await terminal.exited).toBe(0);
    const exact = terminal
      .screen()
      .split(/^Approved\..*/m)[1]
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const again = clausewise([...args, '--hint', 'context "again"', '--json'], {
      cwd: folder,
      env: { ...process.env, CLAUSEWISE_HOME: folder },
    });
    expect(JSON.parse(again.stdout).suggestions.length > 0).toBe(hints.length > 0);
    return wizardRows({ ...given, hints: exact });
  },

  async 'the playground'({ file, content, hints }) {
    const { page, card, editor } = await open('hints');
    await card('Data')
      .locator('[type=file]')
      .setInputFiles({ name: file, mimeType: 'text/plain', buffer: Buffer.from(content) });
    await textOf(card('How it was read')).toContain('Type a hint');
    await editor('Hints').pressSequentially(hints.join('; '));
    await countOf(card('How it was read').locator('h3')).toBe(hints.length);
    const download = nextDownload(page).then((own) => fromCsv(own.content.toString()));
    const refusal = card('Table')
      .getByText(/ first\.$/)
      .and(page.locator('.outcome'))
      .innerText();
    await card('Table').getByRole('button', { name: 'Download' }).click();
    return Promise.any([download, refusal.then((words) => (words.includes('question') ? ASKS : REFUSES))]);
  },
};

function check(result, { content, rows, names, has, asks, never }) {
  if ((asks && result === ASKS) || (never && [ASKS, REFUSES].includes(result))) return;
  expect(result).toHaveProperty('rows');
  const shown = (value) => (result.isText ? String(value ?? '') : value);
  const column = (name) => result.rows.map((row) => row[result.names.indexOf(name)]);
  if (rows) expect(result.rows).toEqual(rows.slice(0, result.mostRows).map((row) => row.map(shown)));
  if (names) expect(result.names).toEqual(names);
  for (const [name, values] of Object.entries(has ?? {})) expect(column(name)).toEqual(values.map(shown));
  if (asks) expect(column(asks)).toEqual(Papa.parse(content.trim(), { header: true }).data.map((row) => row[asks]));
  if (never) expect(column(never.split(' in ')[1]).map(String)).not.toContain(never.split(' in ')[0]);
}

describe.each(Object.entries(HOSTS))('%s', (name, host) => {
  test.each(CASES.filter(({ csv }) => csv || name !== 'import'))('$title', async (given) =>
    check(await host(given), given),
  );
});

describe('the language server', () => {
  test.each(CASES.filter(({ csv, hints, never }) => csv && hints.length > 0 && !never))(
    '$title',
    async ({ csv, hints, asks }) => {
      const client = await startClient({ files: { 'a.csv': csv }, settings: { sample: 'a.csv' } });
      const found = await client.open(hints.join('\n'), 'a.hints').diagnostics();
      const complaints = found.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
      expect([complaints.map(({ code }) => code), client.messages]).toEqual([asks ? ['data.question'] : [], []]);
    },
  );
});
