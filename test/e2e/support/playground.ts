import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { PROGRAM } from '../../support/cli.js';
import { countOf, insertText, textOf, typeSlowly, usePages } from './pages.js';

/** Runs `clausewise playground` for one test file. A request to anywhere else fails the test. */
export function usePlayground(...args) {
  const newPage = usePages();
  const served = { url: '', stop() {} };
  beforeAll(async () => {
    const server = spawn(process.execPath, [PROGRAM, 'playground', '--port', '0', ...args], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    served.stop = () => server.kill();
    served.url = /http\S+/.exec(await once(server.stdout, 'data'))[0];
  }, 120_000);
  afterAll(() => served.stop());

  /** `prepare` is given the page and the site's address before it loads. */
  return async (tab, { prepare, ...options } = {}) => {
    const page = await newPage(options);
    const requests = [];
    page.context().on('request', (request) => requests.push(request.url().replace(/^blob:/, '')));
    onTestFinished(() => expect(requests.filter((url) => !url.startsWith(served.url))).toEqual([]));
    await prepare?.(page, served.url);
    await page.goto(`${served.url}#${tab}`);
    return controlsOf(page);
  };
}

export function controlsOf(page) {
  const editor = (name) => page.getByRole('textbox', { name });
  return {
    page,
    editor,
    card: (name) => page.getByRole('region', { name, exact: true }).filter({ has: page.locator('h2') }),
    press: (name) => page.getByRole('button', { name, exact: true }).first().click(),
    async write(name, text) {
      await editor(name).press('Control+a');
      await insertText(page, text);
    },
  };
}

/** The controls of the SQL tab, once it shows `words`. */
export async function sqlControls({ page }, words = 'Jane Austen') {
  const controls = controlsOf(page);
  const { card, write, press, editor } = controls;
  const results = card('Results');
  const cells = results.locator('table').last().locator('td');
  await textOf(results).toContain(words);
  const idle = () => countOf(results.locator('[aria-busy]')).toBe(0);
  async function run(script) {
    await write('Statements', script);
    await press('Run all');
  }
  return {
    ...controls,
    results,
    cells,
    run,
    idle,
    tables: card('Database').getByRole('heading', { level: 3 }),
    links: card('Database').getByRole('img', { name: /refers to/ }),
    /** The lines that Run would take. */
    marked: page.locator('.run-line'),
    /** Replaces the text, key by key. */
    async type(text) {
      await editor('Statements').press('Control+a');
      await typeSlowly(page, text);
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Replaces the text with a query in advanced mode, and gives its one value. */
    async answerTo(query) {
      await page.getByLabel('Advanced').check();
      await run(`select (${query}) as answer`);
      await idle();
      await textOf(results.locator('th')).toBe('answer');
      return cells.innerText();
    },
    openFile: (name, content) =>
      page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
  };
}
