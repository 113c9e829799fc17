import { describe, expect, test } from 'vitest';
import { countOf, doubleClick, insertText, isFirefox, textOf, typeSlowly } from './support/pages.js';
import { sqlControls, usePlayground } from './support/playground.js';

const open = usePlayground();
const BOOKS = 'select count(*) from book';
const LOANS = 'select count(*) from loan';

async function sqlTab(mode = 'Advanced') {
  const tab = await sqlControls(await open('sql'));
  const { page } = tab;
  await page.getByLabel(mode).check();
  const named = (name) => page.getByRole('button', { name, exact: true });
  return {
    ...tab,
    question: page.getByRole('group', { name: 'Run it?' }),
    yes: named('Run it anyway'),
    undo: named('Undo'),
    redo: named('Redo'),
    /** Longer than the question takes to become ready. */
    pause: () => page.waitForTimeout(1200),
  };
}

describe('half a statement never runs', () => {
  test.each([
    ['Advanced', 'delete from loan\n# only the old ones\nwhere id = 1'],
    ['Advanced', 'delete from loan\nusing book'],
    ['Advanced', 'delete from loan;\nwhere id = 1;'],
    ['Advanced', 'delete from loan where id > 1;\nand id < 3;'],
    ['Simple', 'delete from loan where id > 1\n# only one\nand id < 3'],
    ['Simple', 'delete from loan\nusing book'],
    ['Simple', 'delete from loan where id > 1;\nand id < 3;'],
    ['Simple', 'delete from loan\nwher id = 1'],
    ['Simple', 'update loan set member_id = 1\nfrom member\nwhere member.id = loan.id'],
  ])('in %s mode: %j', async (mode, text) => {
    const { type, keys, results, marked, question, answerTo, idle } = await sqlTab(mode);
    await type(text);
    await keys('Control+Home');
    await textOf(marked).toBe(text);
    for (const key of ['Control+Enter', 'Control+Shift+Enter']) {
      await keys(key);
      await idle();
      await countOf(results.locator('.note-error')).toBe(1);
      await countOf(question).toBe(0);
    }
    expect(await answerTo('select sum(member_id) from loan')).toBe('10');
  });

  test('a line that carries a statement on is part of it, in simple mode', async () => {
    const { type, keys, results } = await sqlTab('Simple');
    await type('delete from loan\nwhere id = 1');
    await keys('Control+Home', 'Control+Enter');
    await textOf(results).toContain('Deleted 1 row');
  });

  test('Run all runs nothing if there is a syntax error anywhere, and Run still runs a sound statement', async () => {
    const { type, keys, results } = await sqlTab();
    await type('delete from loan where id = 1;\nselect * from;');
    await keys('Control+Shift+Enter');
    await textOf(results).toContain('None of the input was run.');
    await keys('Control+Home', 'Control+Enter');
    await textOf(results).toContain('Deleted 1 row');
  });

  test('the fix for a query in simple mode leads to its rows', async () => {
    const { type, keys, results, cells } = await sqlTab('Simple');
    await type('select title\nfrom book;');
    await keys('Control+Enter');
    await results.locator('.actions button').click();
    await keys('Control+Enter');
    await countOf(cells).toBe(10);
  });
});

describe('the question', () => {
  test.each([
    ['Advanced', 'delete from book', /10 rows.*6 rows.*loan/s],
    ['Simple', 'update book\nset price = 0', /10 rows/],
    ['Advanced', 'drop table loan', /loan.*6 rows/],
    ['Advanced', 'alter table book\ndrop column pages', /pages.*10 rows/],
  ])('in %s mode, %j says what would go, and waits', async (mode, text, losses) => {
    const { type, keys, question, press, results, undo } = await sqlTab(mode);
    await type(text);
    await keys('Control+Enter');
    await textOf(question).toMatch(losses);
    await press('Keep typing');
    await textOf(results).toContain('It was not run.');
    expect(await undo.isDisabled()).toBe(true);

    await press('Run');
    await press('Run it anyway');
    await expect.poll(() => undo.isEnabled()).toBe(true);
    await countOf(results.locator('.note-warning, .note-error')).toBe(0);
  });

  test('typing goes on at the end of the statement, and withdraws it', async () => {
    const { page, type, keys, press, question, results, editor } = await sqlTab();
    await type('delete from loan;\nselect 1;');
    await press('Run all');
    await countOf(question).toBe(1);
    await typeSlowly(page, '\nwhere id = 1');
    await countOf(question).toBe(0);
    await keys('Alt+Enter', 'Control+Enter');
    await textOf(results).toContain('Deleted 1 row');
    await textOf(editor('Statements')).toBe('delete from loan\nwhere id = 1;\nselect 1;');
  });

  test('a script goes on from each question, and runs nothing twice', async () => {
    const { type, keys, question, results, cells, yes, pause } = await sqlTab();
    await type(
      "insert into publisher (name) values ('Virago');\ndelete from loan;\ndelete from member;\nselect count(*) from publisher;",
    );
    await keys('Control+Shift+Enter');
    await textOf(question).toContain('6 rows');
    await pause();
    await keys('Alt+Enter');
    await textOf(question).toContain('4 rows');
    await yes.click();
    await textOf(cells).toBe('7');
    await textOf(results).toMatch(/Inserted 1 row.*Deleted 6 rows.*Deleted 4 rows/s);
    await countOf(results.getByRole('article')).toBe(4);
  });

  test('no repeated or held key, double click or paste answers it', async () => {
    const { page, type, keys, question, yes, pause, answerTo } = await sqlTab();
    const { keyboard, mouse } = page;
    await type('delete from loan');
    for (let count = 0; count < 3; count++) await keyboard.press('Control+Enter', { delay: 400 });
    await countOf(question).toBe(1);

    await keyboard.press('Control+Enter');
    for (const key of ['Alt', 'Enter']) await keyboard.down(key);
    await pause();
    await keyboard.down('Enter');
    for (const key of ['Enter', 'Alt']) await keyboard.up(key);

    // The second click of a double click, as if the button had appeared under the pointer.
    await yes.hover();
    // Firefox takes no count of clicks from a test.
    if (isFirefox) await yes.dispatchEvent('click', { detail: 2 });
    else for (const move of ['down', 'up']) await mouse[move]({ clickCount: 2 });
    await doubleClick(page.getByRole('button', { name: 'Run', exact: true }));
    await countOf(question).toBe(1);
    await pause();
    await insertText(page, '\nyes\n');
    await keys('Enter');
    expect(await answerTo(LOANS)).toBe('6');
  });

  test('a file that is opened is not asked', async () => {
    const { openFile, tables, answerTo } = await sqlTab();
    await openFile('a.sql', 'create table a (n); insert into a values (1); update a set n = 2;');
    await textOf(tables).toBe('a');
    expect(await answerTo('select n from a')).toBe('2');
  });
});

describe('undo', () => {
  test('the buttons take back and redo a delete with its cascade, say so, and the result is kept', async () => {
    const { page, type, keys, undo, redo, results, answerTo } = await sqlTab();
    await type('delete from book\nwhere id = 1');
    await keys('Control+Enter');
    await expect.poll(() => undo.getAttribute('title')).toContain('delete from book');
    await undo.click();
    await textOf(results).toMatch(/Took back.*delete from book/s);
    expect([await answerTo(BOOKS), await answerTo(LOANS), await undo.isDisabled()]).toEqual(['10', '6', true]);
    await redo.click();
    await textOf(results).toContain('Redid');
    expect([await answerTo(BOOKS), await answerTo(LOANS)]).toEqual(['9', '4']);

    await undo.click();
    await textOf(results).toContain('Took back');
    await page.reload();
    await textOf(results).toContain('last committed');
    expect(await answerTo(LOANS)).toBe('6');
  });

  test.each([
    ['Advanced', 'create table genre (name text);', 'select title from book where price = null'],
    ['Simple', 'create table genre with pk', 'show data book where price = null'],
  ])('in %s mode the commands are typed among statements, and are not underlined', async (mode, create, query) => {
    const { page, type, keys, tables, marked, results } = await sqlTab(mode);
    await type(create);
    for (const [command, count] of [
      ['undo', 6],
      ['redo', 5],
      [query, 6],
    ]) {
      await keys('Control+Enter');
      await countOf(tables).toBe(count);
      await countOf(page.locator('.cm-lintRange')).toBe(0);
      await typeSlowly(page, `\n${command}`);
      await textOf(marked).toBe(command);
    }
    await keys('Control+Enter');
    await textOf(results).toMatch(/never true.*No rows/s);
  });

  test('after an undo, an open transaction still stays out of what is kept', async () => {
    const { page, run, results, tables } = await sqlTab();
    await run(`delete from loan where id = 1; undo; pragma cache_size = 10; delete from loan where id = 2; begin;
      create table big as with recursive n(i) as (select 1 union all select i + 1 from n limit 3000)
      select randomblob(1000) from n;`);
    await countOf(tables).toBe(6);
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await textOf(results).toContain('last committed');
    await countOf(tables).toBe(5);
    await run('select (select count(*) from loan), * from pragma_integrity_check');
    await textOf(results.locator('td')).toBe('5\nok');
  });
});

test('a decimal shows the places that its column has', async () => {
  const { type, keys, cells } = await sqlTab('Simple');
  await type(
    'create table item with pk\nadd column to item: cost(decimal(8,2))\ninsert into item (cost) values (19.9)\nshow data item',
  );
  await keys('Control+Shift+Enter');
  await textOf(cells).toBe('1\n19.90');
});
