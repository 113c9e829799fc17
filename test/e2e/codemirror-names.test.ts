import { readFileSync } from 'node:fs';
import { compileGrammars } from 'clausewise/author';
import { beforeAll, expect, test } from 'vitest';
import { bundled, showScript } from './support/browsers.js';
import { countOf, textOf, usePages } from './support/pages.js';

const { Scoped } = compileGrammars(readFileSync('test/cases/grammars/scoped.ohm', 'utf8'));
const TEXT = 'let total = 1;\nfn add(n) {\n  let total = n;\n  print total;\n}\nprint add(to‸tal) + total;';

const newPage = usePages();
let script = '';
beforeAll(async () => {
  script = await bundled(new URL('support/editor-page.js', import.meta.url));
}, 120_000);

async function editor() {
  const page = await newPage();
  await showScript(page, script);
  await page.evaluate((given) => show(...given), [TEXT.replace('‸', ''), TEXT.indexOf('‸'), { grammar: Scoped }]);
  return {
    page,
    keys: page.keyboard,
    typed: () => page.evaluate(() => view.state.doc.toString()),
    /** The line of the selection, and its text. */
    selected: () =>
      page.evaluate(() => {
        const { from, to } = view.state.selection.main;
        return `${view.state.doc.lineAt(from).number} ${view.state.sliceDoc(from, to)}`;
      }),
  };
}

test('the uses of a name are marked, listed and traced to their declaration', async () => {
  const { page, keys, selected } = await editor();
  await keys.press('ArrowRight');
  await countOf(page.locator('.cm-clausewise-use')).toBe(3);
  await keys.press('F12');
  expect(await selected()).toBe('1 total');

  await keys.press('Shift+F12');
  await countOf(page.getByRole('listbox', { name: 'References' }).getByRole('option')).toBe(3);
  await keys.press('ArrowDown');
  await keys.press('Enter');
  expect(await selected()).toBe('6 total');
  await countOf(page.getByRole('listbox')).toBe(0);

  await keys.type('add');
  await textOf(page.locator('.cm-clausewise-use')).toBe('');
  await keys.type('(');
  await keys.press('ArrowLeft');
  await keys.press('ArrowLeft');
  await textOf(page.locator('.cm-clausewise-declaration')).toBe('add');
});

test('F2 says why a name is refused, takes another, and is undone in one step', async () => {
  const { page, keys, typed } = await editor();
  await keys.press('F2');
  await keys.type('print\n');
  await textOf(page.getByRole('alert')).toBe('print is a keyword.');
  await keys.press('Control+a');
  await keys.type('sum\n');
  expect(await typed()).toBe('let sum = 1;\nfn add(n) {\n  let total = n;\n  print total;\n}\nprint add(sum) + sum;');
  await countOf(page.getByLabel('New name')).toBe(0);
  await textOf(page.locator('.cm-clausewise-declaration')).toBe('sum');
  await keys.press('Control+z');
  expect(await typed()).toBe(TEXT.replace('‸', ''));
});

test('the outline, folds and a growing selection follow the tree', async () => {
  const { page, keys, selected } = await editor();
  for (const wanted of ['total', 'add(total)', 'add(total) + total']) {
    await keys.press('Control+i');
    expect(await selected()).toBe(`6 ${wanted}`);
  }
  await keys.press('Control+Shift+O');
  await countOf(page.getByRole('listbox', { name: 'Outline' }).getByRole('option')).toBe(4);
  await keys.press('ArrowUp');
  await keys.press('Escape');
  expect(await selected()).toBe('2 n');

  await page.getByTitle('Fold line', { exact: true }).click();
  await textOf(page.locator('.cm-line')).toContain('fn add(n) {…}');
});
