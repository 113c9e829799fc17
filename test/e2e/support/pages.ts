import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium, launchFirefox } from './chromium.js';

export const isFirefox = process.env.TEST_BROWSER === 'firefox';

/** Starts a browser for one test file. Any error that a page throws or logs fails the test that opened it. */
export function usePages() {
  const launched = isFirefox ? launchFirefox() : launchChromium();
  afterAll(async () => (await launched).close());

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
