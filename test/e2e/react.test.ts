import { expect, test } from 'vitest';
import { filesIn } from '../support/pages.js';
import { bundled, showScript } from './support/browsers.js';
import { countOf, textOf, usePages } from './support/pages.js';

const newPage = usePages();

const FILES = { ...filesIn('docs/codemirror.md'), ...filesIn('docs/monaco.md') };
const fromDocs = {
  name: 'docs',
  resolveId: (id) => (id.startsWith('docs:') ? `${import.meta.dirname}/${id.slice('docs:'.length)}` : undefined),
  load: (id) => FILES[id.split('/').at(-1)],
};

test("the docs' React examples work in strict mode, and follow a new schema", async () => {
  const files = await bundled(new URL('support/react-page.js', import.meta.url), {
    plugins: [fromDocs],
    // Only React's development build runs each effect twice.
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  const page = await newPage();
  await showScript(page, files);
  const underlines = page.locator('.cm-lintRange-error, .squiggly-error');

  await page.evaluate(() => render('create table book (name text)'));
  await countOf(underlines).toBe(2);
  expect(await page.evaluate(() => mounts)).toBe(2);
  await page.evaluate(() => render('create table book (title text, pages integer)'));
  await countOf(underlines).toBe(0);

  for (const [name, text, items] of [
    ['codemirror', '.cm-content', '.cm-completionLabel'],
    ['monaco', '.view-lines', '.suggest-widget.visible .label-name'],
  ]) {
    await page.locator(text).click();
    await page.keyboard.press('End');
    await page.keyboard.type(' where pag', { delay: 30 });
    await textOf(page.locator(items)).toBe('pages');
    await page.waitForTimeout(400);
    await page.keyboard.press('Tab');
    await expect.poll(() => page.evaluate((own) => texts[own], name)).toBe('select title from book where pages');
  }
  await page.evaluate(() => root.unmount());
  await countOf(page.locator('.cm-editor, .monaco-editor')).toBe(0);
});
