import { expect, test } from 'vitest';
import { countOf, isFirefox, smallTargets, TOUCH, textOf, typeSlowly } from './support/pages.js';
import { usePlayground } from './support/playground.js';

const open = usePlayground();

test('an ambiguous hint asks, and the answer shapes the table and can be changed', async () => {
  const { page, card } = await open('hints');
  await textOf(card('How it was read')).toContain('column("amt") -> amount');
  await textOf(card('Table')).toContain('03/02/2024');
  await page.getByRole('button', { name: /^The day/ }).click();
  await textOf(card('Table')).toContain('2024-02-03');
  await page.getByRole('button', { name: /^The month/ }).click();
  await textOf(card('Table')).toContain('2024-03-02');
});

test('pasted paths are told from CSV, and survive a reload with their hint', async () => {
  const { page, card, write } = await open('hints');
  await write('Data', 'C:\\data\\<b>ACME\\2024\\a.csv\nC:\\data\\Globex\\2023\\b.csv');
  await write('Hints', 'segment(-3) = client');
  await textOf(card('Table').locator('td:last-child')).toBe('<b>ACME\nGlobex');
  await page.reload();
  await textOf(card('Table').locator('td:last-child')).toBe('<b>ACME\nGlobex');
});

test('English is not underlined, but a wrong structured hint is', async () => {
  const { page, card, write } = await open('hints');
  await write('Hints', 'rename amt to amount\ncolumn("vendr") -> seller\n');
  await textOf(card('How it was read')).toContain('vendr');
  await textOf(page.locator('.cm-lintRange')).toBe('vendr');
});

test('data that cannot be read says why, and an option settles it', async () => {
  const { page, card, write } = await open('hints');
  await write('Data', '1;2,5\n2;3,5\n');
  await countOf(card('Table').locator('.note-error')).toBe(1);
  await page.getByLabel('First row').selectOption('data');
  await textOf(card('Table').locator('td')).toBe('1\n2.5\n2\n3.5');
});

test('an unclear decimal mark is settled by its control', async () => {
  const { page, card, write } = await open('hints');
  await write('Hints', 'column(1) -> place');
  await write('Data', 'city;price\nOslo;1,500\nBern;2,250\n');
  await textOf(card('Table')).toContain('could be a decimal mark');
  await page.getByLabel('Decimal mark').selectOption(',');
  await textOf(card('Table').locator('td')).toBe('Oslo\n1.5\nBern\n2.25');
});

test('an edit to the grammar or its strings shows in the editor that uses them', async () => {
  const { page, card, write } = await open('grammar');
  await textOf(card('Try your language')).toContain('The grammar and its strings fit together.');
  await textOf(card('At the cursor')).toContain('Sets the pace');

  await write('Grammar', 'Cafe { Order = "brew" Hinted<"drink", drink>  drink = "tea" | "cocoa"  Hinted<m, b> = b }');
  await write('Strings', 'slot: { drink: something hot }');
  await write('Try your language', 'brew ');
  await textOf(card('Try your language')).toContain('something hot');
  await page.keyboard.press('Control+Space');
  await textOf(page.getByRole('option')).toBe('tea\ncocoa');
});

test("a plain grammar works once the example's strings are cleared", async () => {
  const { card, write, press } = await open('grammar');
  await write('Grammar', 'Sums { Sum = digit+ ("+" digit+)* }');
  await textOf(card('Try your language')).toContain('belongs to no marker');
  await press('Clear');
  await textOf(card('Try your language')).toContain('fit together');
});

test('a mistake in the grammar or the strings names its line, and the last language stays', async () => {
  const { page, card, write, press } = await open('grammar');
  page.on('dialog', (dialog) => dialog.accept());
  await write('Strings', 'slot:\n  steps: a count\nslots: {}');
  await textOf(card('Try your language')).toMatch(/Strings, line 3\s+slots is not a known key/);
  await write('Grammar', 'G {\n  Start = missing\n}');
  await textOf(card('Try your language')).toMatch(/Grammar, line 2\s+Rule missing is not declared/);
  await textOf(card('At the cursor')).toContain('Sets the pace');
  await press('Restore the example');
  await textOf(card('Try your language')).toContain('fit together');
});

test('mistakes in the grammar and the strings are underlined, and say what to write', async () => {
  const { page, card, write } = await open('grammar');
  const underlined = (name) => textOf(card(name).locator('.cm-lintRange'));
  await write('Strings', 'slot:\n  steps: `n` steps');
  await underlined('Strings').toContain('steps');
  await textOf(page.locator('.problems')).toContain('Write: steps: "`n` steps"');
  await write('Strings', '');
  await write('Grammar', 'G {\n  Go = "go" Hinted<"steps", digit>\n}');
  await underlined('Grammar').toBe('Hinted');
  await textOf(page.locator('.problems')).toContain('Write: Hinted<mode, body> = body');
  await write('Grammar', 'G {\n  Go = "go" Hinted<"steps", digit>\n  Hinted<mode, body> = body\n}');
  await underlined('Grammar').toBe('"steps"');
  await underlined('Strings').toBe('');
});

test('the grammar tab can start empty, and stays so after a reload', async () => {
  const { page, card, write, press } = await open('grammar');
  await press('Start empty');
  await textOf(card('Try your language')).toContain('Write a grammar');
  await page.reload();
  await textOf(card('Try your language')).toContain('Write a grammar');
  await write('Grammar', 'G { Go = "go" digit }');
  await textOf(card('Try your language')).toContain('fit together');
});

test.each([
  ['grammar', 'Grammar', 'Start empty'],
  ['hints', 'Data', 'Folders'],
  ['hints', 'Hints', 'Sales'],
  ['grammar', 'Grammar', 'Restore the example'],
  ['grammar', 'Try your language', 'Restore the example'],
  ['grammar', 'Strings', 'Clear'],
])("in the %s tab, the user's own text in %s is not replaced by %s unasked", async (tab, name, action) => {
  const { page, editor, press } = await open(tab);
  const answers = [];
  page.on('dialog', (dialog) => (answers.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept()));
  await press(action);
  expect(answers).toEqual([]);

  await editor(name).press('Control+a');
  await typeSlowly(page, 'my own\nwork');
  await press(action);
  await textOf(editor(name)).toBe('my own\nwork');
  await press(action);
  await textOf(editor(name)).not.toContain('my own');
  expect(answers).toHaveLength(2);
});

test('Ohm is fetched only when its tab opens', async () => {
  const { page, card } = await open('sql');
  const hasOhm = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('BuiltInRules'));
    });
  await textOf(card('Results')).toContain('Jane Austen');
  expect(await hasOhm()).toBe(false);
  await page.getByRole('link', { name: 'Your grammar' }).click();
  await textOf(card('Try your language')).toContain('fit together');
  expect(await hasOhm()).toBe(true);
});

const TABS = [
  ['sql', 'Jane Austen'],
  ['hints', 'Globex'],
  ['grammar', 'fit together'],
];

test.each(TABS)('the %s tab fits a phone, where the Tab key goes down the screen', async (tab, words) => {
  const { page } = await open(tab, { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  await textOf(page.locator('main')).toContain(words);
  // A scroll bar may take some of the width.
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  const tops = await page
    .locator('header a, .card')
    .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().top));
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
});

test('when the screen is turned, the cards follow it and the editor keeps the focus', async () => {
  const { page, editor } = await open('grammar');
  const first = () => textOf(page.locator('.card h2').first());
  await editor('Strings').focus();
  await page.setViewportSize({ width: 700, height: 1000 });
  await first().toBe('Try your language');
  await page.setViewportSize({ width: 1000, height: 700 });
  await first().toBe('Grammar');
  await countOf(editor('Strings').and(page.locator(':focus'))).toBe(1);
});

// Playwright emulates a touch screen only in Chromium.
test.skipIf(isFirefox).each(TABS)(
  'on a touch screen, each control of the %s tab is 40 px each way',
  async (tab, words) => {
    const { page } = await open(tab, TOUCH);
    await textOf(page.locator('main')).toContain(words);
    expect(await smallTargets(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(TOUCH.viewport.width);
  },
);
