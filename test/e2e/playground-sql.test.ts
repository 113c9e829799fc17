import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { countOf, insertText, nextDownload, textOf } from './support/pages.js';
import { sqlControls, usePlayground } from './support/playground.js';

const open = usePlayground();
const sqlTab = async () => sqlControls(await open('sql'));

test('it opens on a result, help for the clause at the cursor, and the diagram', async () => {
  const { page, card, tables, links, editor } = await sqlTab();
  await textOf(card('At the cursor')).toContain('Every row of author is kept');
  await textOf(tables).toBe('author\npublisher\nbook\nmember\nloan');
  await countOf(links).toBe(3);

  await editor('Statements').getByText('delete').click();
  await page.keyboard.press('F1');
  await textOf(card('At the cursor')).toContain('Deleting a row of book also deletes its rows in review.');
});

test('Ctrl+Enter runs the statement at the cursor, and no other', async () => {
  const { page, write, cells, run } = await sqlTab();
  await write(
    'Statements',
    'delete from loan;\n  select 9007199254740993, 2.0, null, count(*) from loan;\ndelete from loan;',
  );
  for (const key of ['Control+Home', 'ArrowDown', 'Control+Enter']) await page.keyboard.press(key);
  await textOf(cells).toBe('9007199254740993\n2.0\nNULL\n6');
  await run('select count(*) from loan');
  await textOf(cells).toBe('6');
});

test('Format lays out the text and keeps the cursor in its statement, and F2 renames', async () => {
  const { page, write, press, editor, keys, cells } = await sqlTab();
  await write('Statements', 'select   1;select b.id+1   from book b where b.id=1;     select 3;');
  await keys('Control+Home', ...Array(19).fill('ArrowRight'), 'Control+Shift+F');
  await textOf(editor('Statements')).toContain('SELECT 1;\nSELECT b.id + 1 FROM book b WHERE b.id = 1;\nSELECT 3;');
  await keys('Control+Enter');
  await textOf(cells).toBe('2');
  await keys('F2');
  await page.keyboard.type('x\n');
  await textOf(editor('Statements')).toContain('SELECT x.id + 1 FROM book x');

  await write('Statements', 'select   4');
  await press('Format');
  await textOf(editor('Statements')).toContain('SELECT 4');
  await page.getByLabel('Simple').check();
  await countOf(page.getByRole('button', { name: 'Format', disabled: true })).toBe(1);
});

test('simple mode shows its SQL, and the diagram and the help follow the database', async () => {
  const { page, press, results, tables, links, write } = await sqlTab();
  await page.getByLabel('Simple').check();
  await press('Run all');
  await textOf(results).toContain('create table book_genre');
  await textOf(tables).toContain('book_genre');
  await countOf(links).toBe(6);

  // The statements that made those tables are not now told that they exist.
  await page.getByRole('textbox').press('Control+End');
  await page.keyboard.press('ArrowLeft');
  await insertText(page, '\nshow data nowhere');
  await textOf(page.locator('.cm-lintRange')).toBe('nowhere');

  await write('Statements', 'show data gen');
  await textOf(page.getByRole('option')).toContain('genre');
});

test('an error stops a script, and its fix mends the text', async () => {
  const { run, results, editor, page } = await sqlTab();
  await page.getByLabel('Simple').check();
  await run('show tables\n:select titel from book\ndelete from loan');
  await textOf(results).toContain('The rest of the input was not run.');
  await results.getByRole('button', { name: 'Change it to title' }).click();
  await textOf(editor('Statements')).toContain(':select title from book');
});

test('a missing column is added on request, and the statement run again', async () => {
  const { run, results, page, links } = await sqlTab();
  await page.getByLabel('Simple').check();
  await run('add 1:n relationship from book.id to member.favourite_id');
  await results.getByRole('button', { name: /^Run .* first$/ }).click();
  await countOf(links).toBe(4);
});

test('a runaway statement is stopped, and all that was committed is kept', async () => {
  const { run, results, page, cells } = await sqlTab();
  const endless = 'with recursive n(i) as (select 1 union all select i + 1 from n)';
  await run(`create temp table kept as select 7 as n; insert into publisher (name) values ('Virago');
    begin; delete from loan where id > 0; ${endless} insert into kept select i from n where i % 1000 = 0; drop table kept;`);
  // The button shows once a statement has run for a while.
  const stop = page.getByRole('button', { name: 'Stop' });
  await expect.poll(() => stop.evaluate((button) => getComputedStyle(button).opacity)).toBe('1');
  await stop.click();
  await textOf(results).toContain('Stopped. All committed data is kept. The open transaction was rolled back.');

  await run('select (select max(name) from publisher), (select count(*) from loan), (select sum(n) from kept)');
  await textOf(cells).toBe('Virago\n6\n7');
});

test('a table named like an image stays text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { page, run, results, tables, cells, card } = await sqlTab();
  await run(`create table "${name}" ("${name}" unique references book); select '${name}' as "${name}"`);
  await textOf(cells).toBe(name);
  await textOf(tables).toContain(name);
  await run(`insert into "${name}" values (1), (1); delete from "${name}" where 1`);
  await textOf(results.locator('.note-error')).toContain(`${name}.${name} must be unique`);
  await textOf(card('At the cursor')).toContain(name);
  expect(await page.locator('img[src]').count()).toBe(0);
});

test("a teacher's script becomes the database, and a broken one changes nothing", async () => {
  const { openFile, results, tables, press, editor } = await sqlTab();
  await openFile('broken.sql', 'create table a (n);\r\ninsert into b values (1);\r\n');
  await textOf(results).toMatch(/was not opened.*line 2.*no table named b/s);
  await textOf(tables).toContain('author');
  await press('Add its text to the editor');
  await textOf(editor('Statements')).toContain('insert into b');

  await openFile('school.sql', '\uFEFFcreate table pupil (id integer primary key, mentor references pupil);');
  await textOf(tables).toBe('pupil');
});

test('CSV is refused with what to do, and no file is quoted whole', async () => {
  const { openFile, results } = await sqlTab();
  const rows = `id,genus\n${'AB,Amphispiza\n'.repeat(500)}`;
  await openFile('species.CSV', rows);
  await textOf(results).toMatch(/It is a CSV file.*import "species.CSV" as NAME.*save data.db/s);
  for (const [name, content] of Object.entries({ rows, line: 'a,'.repeat(5000), quote: `select '${rows}` })) {
    await openFile(`${name}.txt`, content);
    await textOf(results).toContain(`${name}.txt was not opened`);
    expect((await results.textContent()).length).toBeLessThan(700);
  }
});

test('tables with no relationship are drawn side by side', async () => {
  const { openFile, tables } = await sqlTab();
  await openFile('three.sql', 'create table a (n); create table b (n); create table c (n);');
  await countOf(tables).toBe(3);
  const [a, b, c] = await Promise.all((await tables.all()).map((table) => table.boundingBox()));
  expect([b.y, c.y]).toEqual([a.y, a.y]);
  expect(a.x + a.width).toBeLessThan(b.x);
});

test('a database file is opened, changed and downloaded', async () => {
  const file = join(scratchFolder(), 'shop.sqlite');
  new Sqlite(file).exec("pragma journal_mode = wal; create table item (name); insert into item values ('tea')").close();
  const { page, openFile, tables, run, results, press } = await sqlTab();
  await openFile('shop.sqlite', readFileSync(file));
  await textOf(tables).toBe('item');
  await run("insert into item values ('jam')");
  await textOf(results).toContain('Inserted 1 row.');

  const [download] = await Promise.all([nextDownload(page), press('Download')]);
  expect(download.name).toBe('shop.db');
  expect(new Sqlite(download.content).prepare('select * from item').pluck().all()).toEqual(['tea', 'jam']);
});

test('Download waits for a running statement, outlives Stop, and says what it leaves out', async () => {
  const { page, type, keys, press, results, card } = await sqlTab();
  await type(`create temp table draft (n);\nattach ':memory:' as spare;\ninsert into publisher (name) values ('Virago');
with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n;`);
  await keys('Control+Shift+Enter');
  await press('Download');
  await textOf(card('Database')).toContain('as soon as the running statement ends');
  await page.waitForTimeout(1000);
  const [download] = await Promise.all([nextDownload(page), press('Stop')]);
  const file = new Sqlite(download.content);
  expect(file.prepare('select max(name) from publisher').pluck().get()).toBe('Virago');
  await textOf(card('Database')).toContain('It leaves out the temporary draft, the attached database spare.');
  await textOf(results).toContain('Stopped.');
});

test('changes are not thrown away without a question', async () => {
  const { page, run, results, press, tables } = await sqlTab();
  await run('drop table loan');
  await press('Run it anyway');
  await textOf(results).toContain('Done.');
  page.once('dialog', (dialog) => dialog.dismiss());
  await press('Reset');
  await run('select 42');
  await textOf(results).toContain('1 row.');
  await countOf(tables).toBe(4);
  page.once('dialog', (dialog) => dialog.accept());
  await press('Reset');
  await countOf(tables).toBe(5);
});

test('typed text and the mode survive a reload, and the text is not run', async () => {
  const { page, write, editor, results } = await sqlTab();
  await page.getByLabel('Simple').check();
  await write('Statements', 'delete from loan');
  await page.reload();
  await textOf(editor('Statements')).toBe('delete from loan');
  expect(await page.getByLabel('Simple').isChecked()).toBe(true);
  await textOf(results).toContain('Run a statement');
});
