import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { PROGRAM } from '../../support/cli.js';
import { usePages } from './pages.js';

/** Runs `clausewise playground` for one test file. A request to anywhere else fails the test. */
export function usePlayground() {
  const newPage = usePages();
  const served = { url: '', stop() {} };
  beforeAll(async () => {
    const server = spawn(process.execPath, [PROGRAM, 'playground', '--port', '0']);
    served.stop = () => server.kill();
    served.url = /http\S+/.exec(await once(server.stdout, 'data'))[0];
  }, 120_000);
  afterAll(() => served.stop());

  return async (tab, options = {}) => {
    const page = await newPage(options);
    const requests = [];
    page.on('request', (request) => requests.push(request.url().replace(/^blob:/, '')));
    onTestFinished(() => expect(requests.filter((url) => !url.startsWith(served.url))).toEqual([]));
    await page.goto(`${served.url}#${tab}`);
    return {
      page,
      card: (name) => page.getByRole('region', { name, exact: true }).filter({ has: page.locator('h2') }),
      editor: (name) => page.getByRole('textbox', { name }),
      press: (name) => page.getByRole('button', { name, exact: true }).first().click(),
      async write(name, text) {
        await page.getByRole('textbox', { name }).press('Control+a');
        await page.keyboard.insertText(text);
      },
    };
  };
}
