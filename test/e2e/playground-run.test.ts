import { expect, test } from 'vitest';
import { countOf, doubleClick, textOf, typeSlowly } from './support/pages.js';
import { sqlControls, usePlayground } from './support/playground.js';

const open = usePlayground();
const sqlTab = async () => sqlControls(await open('sql'));
const times = (count, key) => Array(count).fill(key);

test('a query typed over several lines runs as it was typed', async () => {
  const { type, keys, cells } = await sqlTab();
  await type('select NAME\nfrom author a\nleft join book b\non b.author_id = a.id\nwhere b.id is null');
  await keys('Control+Enter');
  await textOf(cells).toBe('Homer');
});

test('a mistake in the last word typed is marked once it is run, and the result has its warning and fix', async () => {
  const { page, type, keys, results, cells, editor } = await sqlTab();
  await type('select 1 = null;\nselect title from book\nwhere price = null');
  await keys('Control+Enter');
  await textOf(results).toContain('No rows.');
  await countOf(results.locator('.note-warning')).toBe(1);
  await textOf(page.locator('.cm-line').last().locator('.cm-lintRange')).toContain('null');

  await results.getByRole('button', { name: /is null/ }).click();
  await textOf(editor('Statements')).toContain('where price is null');
  await keys('Control+Enter');
  await textOf(cells).toBe('The Picture of Dorian Gray');
  await countOf(results.locator('.note-warning')).toBe(0);
});

test('a script tells of the warnings of statements whose results it leaves out', async () => {
  const { run, results } = await sqlTab();
  await run(`select 1;\nselect * from book where price = null;\n${'select 1;\n'.repeat(25)}`);
  await textOf(results.locator('.note-warning')).toMatch(/^Line 2: .*null/);
});

test('after F8, with a fix or without, Run takes the whole statement', async () => {
  const { page, type, keys, cells, results } = await sqlTab();
  await type('select titel\nfrom book where id = 1');
  await textOf(page.locator('.cm-lintRange')).toBe('titel');
  await keys('F8', 'Control+Enter');
  await textOf(results).toContain('Did you mean title?');
  await keys('Control+.', 'Control+Enter');
  await textOf(cells).toBe('Emma');
});

test.each([
  ['its start', 'delete from loan where id = 1', ['Home', ...times(16, 'Shift+ArrowRight')], '5'],
  ['all but a digit', 'delete from loan where id < 31', ['Home', ...times(29, 'Shift+ArrowRight')], '0'],
  ['its first line', 'delete from loan\nwhere id = 1', ['Control+Home', 'Shift+ArrowDown'], '5'],
  ['its condition', 'delete from loan\nwhere id = 1', ['Shift+Home'], '5'],
  ['another and its start', 'select 1;\ndelete from loan\nwhere id = 1', ['Home', 'Control+Shift+Home'], '5'],
])('a selection of %s runs nothing, and offers the whole statement', async (_, text, selecting, left) => {
  const { type, keys, results, marked, press, answerTo } = await sqlTab();
  await type(text);
  await keys(...selecting, 'Control+Enter');
  await textOf(results).toContain('Only part of a statement is selected, so nothing was run.');
  await countOf(marked).toBe(0);
  await press('Run it in full');
  await textOf(results).toContain(`Deleted ${6 - left} row`);
  expect(await answerTo('select count(*) from loan')).toBe(left);
});

test.each([
  ['', ['ArrowLeft', ...times(24, 'Shift+ArrowLeft')]],
  [' with its brackets', times(26, 'Shift+ArrowLeft')],
])('a selected subquery%s runs alone', async (_, selecting) => {
  const { page, type, keys, cells, answerTo } = await sqlTab();
  await type('delete from loan\nwhere id = (select max(id) from loan)');
  await keys(...selecting, 'Control+Enter');
  await textOf(page.locator('.run-text')).toBe('select max(id) from loan');
  await textOf(cells).toBe('6');
  expect(await answerTo('select count(*) from loan')).toBe('6');
});

test('whole statements that are selected run, and no others', async () => {
  const { type, keys, results } = await sqlTab();
  await type("select 'a';\nselect 'b';\n-- and\nselect 'c';\nselect 'd';");
  await keys('Home', ...times(3, 'Shift+ArrowUp'), 'Control+Enter');
  await textOf(results.locator('td')).toBe('b\nc');
});

test('a statement that is commented out does not run, nor does another in its place', async () => {
  const { type, keys, results } = await sqlTab();
  await type('-- delete from loan where id = 1\ndelete from loan where id = 2');
  await keys('Control+Home', ...times(3, 'ArrowRight'), 'Shift+End', 'Control+Enter');
  await textOf(results).toContain('There is no statement to run here.');
});

test('the bar shows what Run takes from each line', async () => {
  const { type, keys, marked, cells, results } = await sqlTab();
  const lines = [
    ['-- first', 'a'],
    ["select 'a'; -- beside", 'a'],
    ['', 'a'],
    ['/* second,', 'b'],
    ['in two lines */', 'b'],
    ['', 'b'],
    ["select 'b';", 'b'],
    ['-- third', 'c'],
    ["select 'c';", 'c'],
    ['-- under the third', undefined],
    ['', 'd'],
    ["select 'd';", 'd'],
    ['-- to come', undefined],
  ];
  await type(lines.map(([line]) => line).join('\n'));
  await keys('Control+Home');
  for (const [, taken] of lines) {
    await textOf(marked).toMatch(taken ? new RegExp(`^select '${taken}';[^\n]*$`) : /^$/);
    await keys('Control+Enter', 'ArrowDown');
    await (taken ? textOf(cells).toBe(taken) : textOf(results).toContain('no statement to run here'));
  }
});

test('in a long text, the bar comes once typing pauses', async () => {
  const { page, keys, marked } = await sqlControls(await open('sql', { permissions: ['clipboard-write'] }));
  await page.evaluate(() => navigator.clipboard.writeText('select 1 from book;\n'.repeat(6000)));
  await keys('Control+a', 'Control+v');
  await typeSlowly(page, 'select title\nfrom book');
  await textOf(marked).toBe('select title\nfrom book');
});

test('of two statements on one line, the one that Run takes is underlined', async () => {
  const { page, type, keys } = await sqlTab();
  await type('select 1; select 2');
  await textOf(page.locator('.run-text')).toBe('select 2');
  await keys('Home');
  await textOf(page.locator('.run-text')).toBe('select 1');
});

test('a double click runs a remedy once', async () => {
  const { page, type, keys, results, links, idle } = await sqlTab();
  await page.getByLabel('Simple').check();
  await type('add 1:n relationship from book.id to member.favourite_id\n');
  await keys('Control+Enter');
  await results.getByRole('button', { name: /^Run .* first$/ }).dblclick();
  await countOf(links).toBe(4);
  await idle();
  await countOf(results.locator('.note-error')).toBe(0);
});

test('a double click on Run, or a key that is held, runs an insert once', async () => {
  const { page, type, editor, answerTo } = await sqlTab();
  const hold = async (...keys) => {
    for (const key of [...keys, ...times(5, 'Enter')]) await page.keyboard.down(key);
    for (const key of ['Enter', ...keys]) await page.keyboard.up(key);
  };
  await type("insert into publisher (name)\nvalues ('Virago')");
  await doubleClick(page.getByRole('button', { name: 'Run', exact: true }));
  await hold();
  await editor('Statements').focus();
  await hold('Control');
  expect(await answerTo("select count(*) from publisher where name = 'Virago'")).toBe('3');
});

test.each([
  [
    'a step of a broken trigger',
    'create triger t after delete on member begin\nselect 1;\ndelete from loan where id = 1;\nend;',
    ['ArrowUp'],
  ],
  [
    'the statement under one that is commented out',
    '-- select * from loan;\ndelete from loan where id = 1;',
    ['ArrowUp'],
  ],
])('Run does not take %s', async (_, text, moving) => {
  const { type, keys, results, answerTo } = await sqlTab();
  await type(text);
  await keys(...moving, 'Control+Enter');
  await textOf(results).toMatch(/triger|no statement to run/);
  expect(await answerTo('select count(*) from loan')).toBe('6');
});

test('a `where` that is typed at the question gets its space', async () => {
  const { page, type, keys, results, editor } = await sqlTab();
  await type('delete from loan;');
  await keys('Control+Enter');
  await textOf(results).toContain('would delete');
  await page.keyboard.type('where id = 1', { delay: 30 });
  await textOf(editor('Statements')).toBe('delete from loan where id = 1;');
});
