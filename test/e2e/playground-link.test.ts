import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { countOf, textOf } from './support/pages.js';
import { controlsOf, sqlControls, usePlayground } from './support/playground.js';

const open = usePlayground();
const linkTo = (bytes, head = '1.advanced') => `share=${head}.${gzipSync(bytes).toString('base64url')}`;
const noticeOf = (page) => page.locator('.link-notice');
const NOT_RUN = 'Run a statement to see its result here.';

async function inNewTab({ page }, address) {
  const other = await page.context().newPage();
  await other.goto(new URL(address, page.url()).href);
  return controlsOf(other);
}

test('a link brings the text and its mode, runs nothing, and leaves what was kept', async () => {
  const own = await sqlControls(await open('sql'));
  const script = "insert into publisher values ('<img src=x> é😀')";
  await own.page.getByLabel('Simple').check();
  await own.write('Statements', script);
  await own.press('Share');
  const link = await own.page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(new URL(link).search).toBe('');
  await own.page.getByLabel('Advanced').check();
  await own.run('create table mine (a);');
  await textOf(own.results).toContain('Done.');

  const shared = await sqlControls(await inNewTab(own, link), NOT_RUN);
  await own.page.close();
  await textOf(shared.editor('Statements')).toBe(script);
  await textOf(noticeOf(shared.page)).toContain('has not been run');
  expect(await shared.page.getByLabel('Simple').isChecked()).toBe(true);
  expect(await shared.page.locator('img[src=x]').count()).toBe(0);
  await shared.page.reload();
  await textOf(shared.editor('Statements')).toBe(script);
  expect(await shared.answerTo("select count(*) from publisher where name like '<%'")).toBe('0');

  await shared.page.reload();
  await shared.press('Closed tabs');
  const href = await shared.page.locator('.closed-tabs a').getAttribute('href');
  const again = await sqlControls(await inNewTab(shared, href), 'last committed');
  await textOf(again.editor('Statements')).toBe('create table mine (a);');
  expect(await again.tables.allInnerTexts()).toContain('mine');
});

test('the text that release 0.2.0 kept outlasts a link', async () => {
  const prepare = (page) =>
    // Firefox also runs it in the blank page, which has no storage.
    page.addInitScript(() => location.host && localStorage.setItem('clausewise.playground.sql.text', 'select 2;'));
  const shared = await sqlControls(await open(linkTo('select 1;'), { prepare }), NOT_RUN);
  await textOf((await inNewTab(shared, '#sql')).editor('Statements')).toBe('select 2;');
});

test('the steps of a query that came by a link wait until they are asked for', async () => {
  const { card, press } = await sqlControls(await open(linkTo('select 6 * 7;')), NOT_RUN);
  await textOf(card('Step by step')).toContain('it has to be run');
  await press('Show the steps');
  await textOf(card('Step by step')).toContain('42');
});

test('a link that is pasted into an open page is offered for a new tab', async () => {
  const own = await sqlControls(await open('sql'));
  await own.write('Statements', 'select 2;');
  await own.page.evaluate((hash) => Object.assign(location, { hash }) && undefined, linkTo('select 1;'));
  const opened = own.page.context().waitForEvent('page');
  await own.page.getByRole('link', { name: 'Open it in a new tab' }).click();
  await textOf(controlsOf(await opened).editor('Statements')).toBe('select 1;');
  await textOf(own.editor('Statements')).toBe('select 2;');
});

test('a link that cannot be read is refused, and one that is too large is not made', async () => {
  const own = await sqlControls(await open('sql'));
  await own.write('Statements', 'select 2;');
  await own.press('Run all');
  for (const [link, reason] of [
    [linkTo('select 1;').slice(0, -5), 'cut short'],
    [linkTo('select 1;', '1.constructor'), 'damaged'],
    [linkTo(Buffer.from([0xff])), 'damaged'],
    ['share=1.simple.%%', 'damaged'],
    [linkTo('select 1;', '2.advanced'), 'newer release'],
    [linkTo(Buffer.alloc(100e6, ' ')), 'limit of 200 KB'],
  ]) {
    const { page, editor } = await inNewTab(own, `#${link}`);
    await textOf(noticeOf(page)).toContain(reason);
    await textOf(editor('Statements')).toBe('select 2;');
    await page.close();
  }
  await own.write('Statements', `-- ${'é'.repeat(100_000)}`);
  await own.press('Share');
  await textOf(noticeOf(own.page)).toContain('No link was made.');
});

test('the diagram shows the table that changed, and tells 1:1 from 1:n', async () => {
  const { page, run, results, links, idle } = await sqlControls(await open('sql'));
  await run(Array.from({ length: 30 }, (_, at) => `create table t${at} (a int, b int);`).join('\n'));
  await countOf(page.locator('.box')).toBe(35);
  for (const name of ['t0', 't28']) {
    await run(`alter table ${name} add c int references member;create unique index ${name}_c on ${name} (c);`);
    await textOf(page.locator('.box.changed h3')).toBe(name);
    const [pane, box] = [
      await page.locator('.diagram').boundingBox(),
      await page.locator('.box.changed').boundingBox(),
    ];
    expect(box.y >= pane.y && box.y + box.height <= pane.y + pane.height).toBe(true);
  }
  await idle();
  expect(await links.filter({ hasText: '(1:1)' }).count()).toBe(2);
  await run('show relationships;');
  await countOf(results.getByRole('cell', { name: '1:1' })).toBe(2);
  await countOf(results.getByRole('cell', { name: '1:n' })).toBe(3);
});
