// One window of VS Code serves all these tests, in order. It is in Restricted Mode until one of them trusts the folder.
import { execFileSync, execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { booksDdl } from '../support/books.js';
import { blocksIn, filesIn } from '../support/pages.js';
import { launchChromium } from './support/browsers.js';
import { startCodeServer } from './support/code-server.js';
import { countOf, textOf } from './support/pages.js';

const root = mkdtempSync(join(tmpdir(), 'clausewise-'));
const folder = join(root, 'workspace');
let [codeServer, browser, page] = [];

/** Stands where a PostgreSQL server would, and hangs up. */
let connections = 0;
const listener = createServer((socket) => {
  connections++;
  socket.destroy();
});

function write(files, place = folder) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(place, name)), { recursive: true });
    writeFileSync(join(place, name), text);
  }
}

/** Follows docs/vscode.md, but takes the packages from here. */
function buildAuthorsExtension() {
  const cwd = join(root, 'lights');
  write({ ...filesIn('docs/tutorial.md'), ...filesIn('docs/vscode.md') }, cwd);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve(), join(cwd, 'node_modules/clausewise'));
  const { code } = blocksIn('docs/vscode.md').at(-1);
  const env = { ...process.env, PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH };
  for (const [, command] of code.matchAll(/^npx (.*)/gm)) execSync(command, { cwd, env, stdio: 'pipe' });
  return join(cwd, 'lights-1.0.0.vsix');
}

beforeAll(async () => {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  write({
    'clausewise.yaml': 'schema: schema.sql\nfiles: [query.sql]',
    'schema.sql': booksDdl,
    'query.sql': '',
    'markup.sql': 'select 1 from book where "<img src=x>"',
    'postgres.sql': 'select title from book where title ilike any (array[key]);',
    'tables.simple.sql': 'show tabels',
    'sales.csv': 'id,amount\n1,2\n',
    'sales.hints': '',
    'evening.lights': '',
    'server/clausewise.yaml': `schema: postgres://user@127.0.0.1:${listener.address().port}/books`,
    'server/remote.sql': 'selec 1',
    'share/clausewise.yaml': `schema: /${folder}/schema.sql`,
    'share/shared.sql': '',
    'file/clausewise.yaml': 'schema: shop.db',
    'file/local.sql': 'select totl from sale',
  });
  new Database(join(folder, 'file/shop.db')).exec('create table sale (total)').close();

  const vsix = join(root, 'clausewise.vsix');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/vsix.ts', vsix], { stdio: 'pipe' });
  codeServer = await startCodeServer(join(root, 'home'), [vsix, buildAuthorsExtension()]);
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await page.context().route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.goto(`${codeServer.address}/?folder=${folder}`);
  await page.locator('.explorer-item').first().waitFor({ timeout: 90_000 });
  await press('Control+Shift+M');
}, 300_000);

afterAll(async () => {
  await browser?.close();
  await codeServer?.stop();
  listener.close();
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
});

const type = (text) => page.keyboard.type(text, { delay: 20 });
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** VS Code draws each space of a text as one that does not break. */
const shown = (selector) =>
  expect.poll(async () => (await page.locator(selector).allInnerTexts()).join('\n').replaceAll('\u00a0', ' '));
const EDITOR = '.editor-instance .view-lines';
const PROBLEMS = '.markers-panel .monaco-list-row';
const SUGGESTION = '.suggest-widget.visible .monaco-list-row.focused';
const NOTICES = '.notification-list-item-message';
const view = (extension) =>
  page.frameLocator(`iframe.webview[src*="extensionId=${extension}"]`).frameLocator('#active-frame').locator('main');

async function differInColour(...words) {
  const tokens = words.map((hasText) => page.locator(`${EDITOR} span span`, { hasText }).first());
  const [one, other] = await Promise.all(tokens.map((token) => token.evaluate((own) => getComputedStyle(own).color)));
  return one !== other;
}

/** Opens a file, or runs a command that starts with `>`. */
async function pick(name) {
  await press('Control+P');
  await page.locator('.quick-input-box input').fill(name);
  await page
    .locator('.quick-input-list .label-name', { hasText: name.replace('>', '') })
    .first()
    .click();
}

async function open(name) {
  await pick(name);
  await page.locator(`.editor-instance .monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
}

test('the package has the licences of what it bundles, and nothing native', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const installed = join(root, 'home/extensions', `clausewise.clausewise-${version}`);
  const notices = readFileSync(join(installed, 'licences.txt'), 'utf8');
  for (const name of ['vscode-languageclient', 'vscode-languageserver', 'yaml', 'pg', 'pg-types'])
    expect(notices).toMatch(new RegExp(`^${name} [\\d.]+$`, 'm'));
  expect(notices).not.toContain('better-sqlite3');
  const texts = JSON.parse(readFileSync(join(installed, 'package.nls.json'), 'utf8'));
  const used = [...readFileSync('vscode/manifest.json', 'utf8').matchAll(/"%(\w+)%"/g)].map(([, key]) => key);
  expect(used.sort()).toEqual(Object.keys(texts).sort());
});

test('typing gets the prose of the gap, completion, colours, and a problem with its fix', async () => {
  await open('query.sql');
  await type('select name from author a join book b on');
  await shown(PROBLEMS).toContain('syntax.incomplete');
  await type(' ');
  await shown('.parameter-hints-widget').toContain('the condition that pairs the rows');
  await press('Control+Space');
  await shown(SUGGESTION).toContain('b.author_id = a.id');
  await press('Tab');
  await type(' where 1 < pricee;');
  await shown(PROBLEMS).toContain('Did you mean `price`?');
  await press('Escape', 'Escape', 'ArrowLeft', 'Control+.');
  await shown('.action-widget .monaco-list-row.focused').toContain('price');
  await press('Enter');
  await shown(EDITOR).toBe('select name from author a join book b on b.author_id = a.id where 1 < price;');
  await countOf(page.locator(PROBLEMS)).toBe(0);

  // VS Code's own grammar gives a table no colour.
  await expect.poll(() => differInColour('book', 'price')).toBe(true);
});

test('the view teaches the clause at the cursor, in the colours of the theme, and shows names as text', async () => {
  const help = view('clausewise.clausewise');
  await page.locator('.editor-actions .codicon-mortar-board').click();
  await textOf(help.locator('.here')).toContain('1 < price');
  await press(...Array(5).fill('Control+ArrowLeft'));
  await textOf(help.locator('.concept pre .token-keyword')).toContain('join');

  const colour = () => help.evaluate((own) => getComputedStyle(own).color);
  const before = await colour();
  await pick('>Preferences: Toggle between Light/Dark Themes');
  await expect.poll(colour).not.toBe(before);

  await open('markup.sql');
  await press('End', 'ArrowLeft');
  await textOf(help).toContain('<img src=x>');
  expect(await help.locator('img').count()).toBe(0);
  await press('Control+W');
  await open('clausewise.yaml');
  await textOf(help).toContain('Put the cursor in a statement');
});

test('names have hover, references, a definition and a rename, and files an outline, folds and a format', async () => {
  await open('query.sql');
  await press('End', 'ArrowLeft', 'ArrowLeft', 'Control+K', 'Control+I');
  await shown('.monaco-hover').toContain('real');
  await press('Escape');
  await pick('>Peek References');
  await shown('.peekview-title').toContain('References (2)');
  await press('Escape');
  await pick('>Format Document');
  await shown(EDITOR).toContain('WHERE 1 < price;');

  await press('Control+End', 'ArrowLeft', 'ArrowLeft', 'F12');
  await shown('.monaco-breadcrumbs').toMatch(/schema\.sql\s+book\s+price/);
  await press('F2');
  await page.locator('.rename-input:focus').fill('cost');
  await press('Enter');
  await shown(EDITOR).toContain('cost real');
  await expect.poll(() => readFileSync(join(folder, 'query.sql'), 'utf8')).toContain('WHERE 1 < cost;');
  await press('Control+Shift+[');
  await shown(EDITOR).not.toContain('cost real');
});

test('Enter ends a line though a list is open, and a completion keeps the word after it', async () => {
  await open('markup.sql');
  await press('Control+A');
  await type('select id from author a');
  await shown(EDITOR).toBe('select id from author a');
  await press('Control+Space');
  await shown(SUGGESTION).toContain('as');
  await press('Enter');
  await type('limit 1');
  await press('Escape', 'Control+Home', ...Array(7).fill('ArrowRight'));
  await type('nam');
  await press('Control+Space');
  await shown(SUGGESTION).toContain('name');
  await press('Tab');
  await shown(EDITOR).toMatch(/^select nameid from author a\s*limit 1$/);
});

test('settings take effect at once, for both dialects, and simple mode has its own files', async () => {
  await open('tables.simple.sql');
  await shown(PROBLEMS).toContain('Did you mean `tables`?');
  await press('Control+W');
  await open('postgres.sql');
  await shown(PROBLEMS).toContain('This looks like PostgreSQL');
  write({ '.vscode/settings.json': '{ "clausewise.dialect": "postgres", "clausewise.sample": "sales.csv" }' });
  await countOf(page.locator(PROBLEMS, { hasText: 'syntax.' })).toBe(0);
  write({ '.vscode/settings.json': '{ "clausewise.sample": "sales.csv" }' });
  await shown(PROBLEMS).toContain('This looks like PostgreSQL');
  await press('Control+W');
});

test('no database is opened, and no other machine is reached, until the folder is trusted', async () => {
  await open('shared.sql');
  await shown(NOTICES).toContain('names a path on another machine');
  await open('remote.sql');
  await shown(NOTICES).toContain('not opened until you trust this workspace');
  await shown(PROBLEMS).toContain('Did you mean `select`?');
  await open('local.sql');
  await textOf(view('clausewise.clausewise')).toContain('Asks a question');
  await shown(PROBLEMS).not.toContain('totl');
  expect(connections).toBe(0);

  await page.locator('[id="status.workspaceTrust"]').click();
  await page.getByRole('button', { name: /^Trust\b(?! Parent)/ }).click();
  await shown(PROBLEMS).toContain('Did you mean `total`?');
  await expect.poll(() => connections).toBeGreaterThan(0);
  await page.locator('.modal-editor-part .codicon-close').first().click();
});

test('data hints are completed from the sample, and coloured', async () => {
  await open('sales.hints');
  // VS Code loads the language's brackets some time after the file, and only then closes them.
  await expect
    .poll(async () => {
      await type('(');
      await shown(EDITOR).toContain('(');
      const text = await page.locator(EDITOR).innerText();
      await press('Control+A', 'Delete');
      await shown(EDITOR).not.toContain('(');
      return text;
    })
    .toBe('()');
  await type('column("am');
  await shown(EDITOR).toBe('column("am")');
  await shown(SUGGESTION).toContain('amount');
  await press('Tab');
  await shown(EDITOR).toBe('column("amount")');
  await expect.poll(() => differInColour('column', 'amount')).toBe(true);
});

test("an author's extension, made as the docs say, completes, checks and teaches", async () => {
  await open('evening.lights');
  await pick('>Lights: Explain');
  await page.locator(EDITOR).click();
  await type('dim hall to 40 ovr 5 seconds;');
  await shown(PROBLEMS).toContain('Did you mean `over`?');
  await press(...Array('r 5 seconds;'.length).fill('Backspace'), 'Control+Space');
  await shown(SUGGESTION).toContain('over');
  await press('Tab');
  await type(' 5');
  await textOf(view('example.lights')).toContain('Changes the light slowly.');
});
