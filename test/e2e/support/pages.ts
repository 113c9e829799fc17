import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium, launchFirefox } from './browsers.js';

export const isFirefox = process.env.TEST_BROWSER === 'firefox';

const DOWNLOADS = join(tmpdir(), `clausewise-downloads-${process.pid}`);

/** Starts a browser for one test file. Any error that a page throws or logs fails the test that opened it. */
export function usePages() {
  const launched = isFirefox ? launchFirefox({ downloadsPath: DOWNLOADS }) : launchChromium();
  afterAll(async () => {
    await (await launched).close();
    rmSync(DOWNLOADS, { recursive: true, force: true });
  });

  return async ({ permissions, ...options } = {}) => {
    const context = await (await launched).newContext({ viewport: { width: 1360, height: 800 }, ...options });
    // Firefox has no permissions for the clipboard, and a preference opens it instead.
    if (permissions && !isFirefox) await context.grantPermissions(permissions);
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().stack));
    context.on('console', (message) => {
      // The revoked URL that stops a statement.
      if (message.type() === 'error' && !message.location().url.startsWith('blob:')) errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return context.newPage();
  };
}

/** As in `await textOf(locator).toContain('…')`, which waits until it holds. */
export const textOf = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join('\n'));
export const countOf = (locator) => expect.poll(() => locator.count());

/** Types key by key. Before each Enter, and at the end, it pauses long enough for a list of completions to take keys. */
export async function typeSlowly(page, text) {
  for (const [index, line] of text.split('\n').entries()) {
    if (index > 0) await page.keyboard.press('Enter');
    await page.keyboard.type(line, { delay: 10 });
    await page.waitForTimeout(400);
  }
}

export const TOUCH = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** The visible controls that are under 40 px high or wide. */
export function smallTargets(page) {
  return page
    .locator('a, button, input, select, .cm-editor option, [role=option]')
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.filter((own) => Math.min(own.offsetWidth, own.offsetHeight) < 40).map((own) => own.outerHTML.slice(0, 100)),
    );
}

/** In Firefox, Playwright's `insertText` only imitates the browser's, and adds a line. */
export function insertText(page, text) {
  return isFirefox
    ? page.evaluate((own) => document.execCommand('insertText', false, own), text)
    : page.keyboard.insertText(text);
}

/** The name and the content of the page's next download. Playwright misses Firefox's, so there the file is awaited. */
export async function nextDownload(page) {
  if (!isFirefox) {
    const download = await page.waitForEvent('download');
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }
  rmSync(DOWNLOADS, { recursive: true, force: true });
  mkdirSync(DOWNLOADS);
  for (;;) {
    await page.waitForTimeout(100);
    // Until it is whole, the file is empty and has a `.part` beside it.
    const [name, ...others] = readdirSync(DOWNLOADS);
    const content = name && !name.endsWith('.part') && others.length === 0 && readFileSync(join(DOWNLOADS, name));
    if (content?.length > 0) return { name, content };
  }
}

/** In Firefox, Playwright's `dblclick` makes two single clicks. */
export async function doubleClick(locator) {
  if (!isFirefox) return locator.dblclick();
  await locator.click();
  await locator.dispatchEvent('click', { detail: 2 });
}
