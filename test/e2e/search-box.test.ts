import { beforeAll, expect, test } from 'vitest';
import { bundled, showScript } from './support/browsers.js';
import { countOf, textOf, typeSlowly, usePages } from './support/pages.js';

const newPage = usePages();
let script = '';
beforeAll(async () => {
  script = await bundled(new URL('support/search-page.js', import.meta.url));
}, 120_000);

async function box(text = '') {
  const page = await newPage();
  await showScript(page, script);
  await typeSlowly(page, text);
  const inPage = (read) => expect.poll(() => page.evaluate(read));
  return {
    page,
    labels: page.locator('.cm-completionLabel'),
    inPage,
    typed: inPage(() => view.state.doc.toString()),
    waiting: inPage(() => calls.filter(({ signal }) => !signal.aborted).map(({ typed }) => typed)),
  };
}

test('the list opens by itself after an operator, with or without a space', async () => {
  const { page, labels } = await box('status =');
  await textOf(labels).toBe('open\nclosed');
  await page.keyboard.type(' ');
  await textOf(labels).toBe('open\nclosed');
});

test('Enter submits and makes no line, unless an item of the list is chosen', async () => {
  const { page, labels, typed, inPage } = await box('status = ');
  await textOf(labels).toBe('open\nclosed');
  await page.waitForTimeout(200);
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await typed.toBe('status = open');
  await inPage(() => submitted).toEqual([]);
  for (const key of ['Enter', 'Shift+Enter']) await page.keyboard.press(key);
  await inPage(() => submitted).toEqual(['status = open', 'status = open']);
  await typed.toBe('status = open');
});

test('the line breaks of a paste become spaces', async () => {
  const { page, typed } = await box();
  await page.evaluate(() => {
    // Firefox makes the data of such an event itself, and Chromium takes it.
    const paste = new ClipboardEvent('paste', { clipboardData: new DataTransfer(), bubbles: true });
    paste.clipboardData.setData('text/plain', 'status = open\r\nand owner = ada\n');
    view.contentDOM.dispatchEvent(paste);
  });
  await page.keyboard.type('m');
  await typed.toBe('status = open and owner = adam');
  await page.evaluate(() => view.dispatch({ changes: { from: 0, to: 14, insert: 'a\nb\n' } }));
  await typed.toBe('a b and owner = adam');
});

test('keywords show while a source is awaited, and its items are not filtered again', async () => {
  const { page, labels, waiting } = await box('owner = no');
  await textOf(labels).toBe('nobody');
  await waiting.toEqual(['no']);
  const items = [{ label: 'bruno' }];
  await page.evaluate(
    (items) => calls.findLast(({ signal }) => !signal.aborted).resolve({ items, filter: false }),
    items,
  );
  await textOf(labels).toBe('nobody\nbruno');
});

test('a key or Escape cancels the source, and a late answer shows nothing', async () => {
  const { page, labels, waiting } = await box('owner = n');
  await waiting.toEqual(['n']);
  await page.keyboard.type('o');
  await waiting.toEqual(['no']);
  await textOf(labels).toBe('nobody');
  await page.keyboard.press('Escape');
  await waiting.toEqual([]);
  await page.evaluate(() => calls.map(({ resolve }) => resolve([{ label: 'nora' }])));
  await page.waitForTimeout(300);
  await countOf(labels).toBe(0);
});

test('a source that fails is reported, and the keywords stay', async () => {
  const { page, labels, waiting, inPage } = await box('owner = n');
  await waiting.toEqual(['n']);
  await page.evaluate(() => calls.map(({ reject }) => reject(new Error('Offline.'))));
  await inPage(() => errors).toEqual(["The language's `candidates` failed: Offline."]);
  await textOf(labels).toBe('nobody');
});
