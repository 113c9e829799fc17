import { compileGrammars } from 'clausewise/author';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { seeded } from '../support/seeded.js';
import { bundled, showScript } from './support/browsers.js';
import { countOf, insertText, isFirefox, smallTargets, TOUCH, textOf, typeSlowly, usePages } from './support/pages.js';

const DDL = `
  create table author (id integer primary key, name text);
  create table book (id integer primary key, title text, author_id integer references author (id));
  create table "order line" (id integer);`;

const newPage = usePages();
let script = '';
beforeAll(async () => {
  script = await bundled(new URL('support/editor-page.js', import.meta.url));
}, 120_000);

async function editor(marked, options = {}, device = {}) {
  const page = await newPage(device);
  await showScript(page, script);
  await page.evaluate(
    (given) => show(...given),
    [marked.replace('‸', ''), marked.indexOf('‸'), { ddl: DDL, ...options }],
  );
  const typed = () => page.evaluate(() => view.state.doc.toString());
  return {
    page,
    keys: page.keyboard,
    typed,
    line: page.getByRole('status'),
    help: page.getByRole('region', { name: 'Help at the cursor' }),
    underlines: page.locator('.cm-lintRange, .cm-lintPoint'),
    /** A list takes no key in its first moments, so the key is pressed until it is taken. */
    async accept(label) {
      await textOf(page.locator('.cm-completionLabel').first()).toBe(label);
      const before = await typed();
      const pressed = async () => {
        await page.locator('.cm-content').dispatchEvent('keydown', { key: 'Tab', keyCode: 9 });
        return typed();
      };
      await expect.poll(pressed).not.toBe(before);
    },
  };
}

test('F1 on `on delete` explains it, marks it, says it aloud, and follows the cursor', async () => {
  const { page, keys, help } = await editor('create table loan (book_id references book on del‸ete cascade, n unique)');
  const clause = page.locator('.cm-clausewise-clause');
  expect(await clause.count()).toBe(0);

  await keys.press('F1');
  await textOf(help).toContain('Deleting a row of book also deletes its rows in loan.');
  await textOf(clause).toBe('on delete cascade');
  expect(await page.evaluate(() => announced.join())).toContain('Deleting a row of book');

  await keys.press('End');
  await keys.press('ArrowLeft');
  await textOf(clause).toBe('unique');
  await keys.press('Escape');
  await countOf(help.or(clause)).toBe(0);
});

test('the help panel opens by its second key, and gives the focus back', async () => {
  const { page, keys, help } = await editor('select * from book wh‸ere id = 1');
  await keys.press('Control+Shift+Space');
  await help.focus();
  await keys.press('Escape');
  await countOf(help).toBe(0);
  expect(await page.evaluate(() => view.hasFocus)).toBe(true);
});

test('a completion is accepted, in quotes where it needs them', async () => {
  const { keys, typed, accept } = await editor('select * from ‸');
  await keys.type('ord');
  await accept('order line');
  expect(await typed()).toBe('select * from "order line"');
});

test.each([
  'select * from author a\nleft join book b\non b.author_id = a.id',
  'select NAME\nfrom AUTHOR\nwhere id = 1 o\n',
  'select b.\ntitle t\nfrom book b',
])('Enter takes no completion that nobody chose, in %j', async (text) => {
  const { page, typed } = await editor('‸');
  await typeSlowly(page, text);
  expect(await typed()).toBe(text);
});

test('Enter takes the item that was moved to, unless more is typed after that', async () => {
  const { page, keys, typed } = await editor('select * from ‸');
  const moveToFirst = async () => {
    await countOf(page.getByRole('listbox')).toBe(1);
    await page.waitForTimeout(200);
    await keys.press('ArrowDown');
  };
  await keys.type('au');
  await moveToFirst();
  await typeSlowly(page, '\n a');
  await moveToFirst();
  await keys.press('Escape');
  await typeSlowly(page, ' join b');
  await moveToFirst();
  await typeSlowly(page, 'o\n');
  expect(await typed()).toBe('select * from author a join bo\n');
});

test('Enter after a whole word ends the line, though a longer one starts with it', async () => {
  const { page, keys, typed } = await editor('select * from book where id = 1 ‸');
  await keys.type('o');
  await textOf(page.getByRole('listbox')).toContain('order by');
  await keys.type('r');
  await countOf(page.getByRole('listbox')).toBe(0);
  await keys.press('Enter');
  expect(await typed()).toBe('select * from book where id = 1 or\n');
});

test('a join condition is offered on request, and the line says what goes there', async () => {
  const { keys, typed, accept, line } = await editor('select * from book b join author a on ‸');
  await textOf(line).toMatch(/condition/);
  await keys.press('Control+Space');
  await accept('b.author_id = a.id');
  expect(await typed()).toBe('select * from book b join author a on b.author_id = a.id');
});

test('a fix is applied by keyboard', async () => {
  const { keys, typed, line } = await editor("select '😀', tit‸el from book");
  await textOf(line).toContain('Did you mean title?');
  await keys.press('Control+.');
  expect(await typed()).toBe("select '😀', title from book");
});

test('a fix after F8 leaves nothing selected for the next key to replace', async () => {
  const { page, keys, typed, underlines } = await editor('‸select titel from book');
  await textOf(underlines).toBe('titel');
  for (const key of ['F8', 'Control+.']) await keys.press(key);
  await typeSlowly(page, ', id');
  expect(await typed()).toBe('select title, id from book');
});

test('of several fixes, the user picks one', async () => {
  const { page, keys, typed, line } = await editor('select ‸ from book b join author a on a.id = b.author_id');
  await typeSlowly(page, 'id ');
  await keys.press('ArrowLeft');
  await expect.poll(() => line.locator('..').getAttribute('data-severity')).toBe('error');
  for (const key of ['Control+.', 'Tab', 'Enter']) await keys.press(key, { delay: 400 });
  expect(await typed()).toMatch(/^select a\.id +from/);
});

test('a fix in the list of problems lands where its mistake is now', async () => {
  const { page, keys, typed, underlines } = await editor('‸select 1;\nselect * form book');
  await textOf(underlines).toBe('form');
  await keys.press('Control+Shift+M');
  await page.evaluate(() => {
    view.dispatch({ changes: { from: 0, insert: '-- moved\n' } });
    document.querySelector('.cm-diagnosticAction').click();
  });
  expect(await typed()).toBe('-- moved\nselect 1;\nselect * from book');
});

test('under a CRLF `lineSeparator`, the lines of a fix or a completion end in CRLF', async () => {
  const lines = ({ page }) => page.evaluate(() => view.state.doc.toJSON());
  const fixed = await editor('select id from book\r\norder by id,\r\n  title\r\nwh‸ere id > 1', {
    lineSeparator: '\r\n',
  });
  await fixed.page.evaluate(() => view.dispatch({ selection: { anchor: view.state.doc.line(4).from } }));
  await countOf(fixed.page.locator('.cm-clausewise-fixes button')).toBe(1);
  await fixed.keys.press('Control+.');
  expect(await lines(fixed)).toEqual(['select id from book', 'where id > 1', 'order by id,', '  title']);

  const { Say } = compileGrammars('Say { Say = Hinted<"words", word>+  word = letter+  Hinted<mode, body> = body }');
  const completed = await editor('‸', { lineSeparator: '\r\n' });
  await completed.page.evaluate(
    (grammar) => configure({ grammar, candidates: () => [{ label: 'both', insert: 'one\ntwo' }] }),
    Say,
  );
  await completed.keys.type('b');
  await completed.accept('both');
  await completed.keys.type('s');
  expect(await lines(completed)).toEqual(['one', 'twos']);
});

test.each(['editor', 'help', 'both'])('help is styled across shadow roots: %s', async (inside) => {
  const page = await newPage();
  await showScript(page, script);
  await page.evaluate((inside) => {
    const place = (name) => {
      const host = document.body.appendChild(document.createElement('div'));
      return [name, 'both'].includes(inside) ? host.attachShadow({ mode: 'open' }) : host;
    };
    const helpParent = document.createElement('div');
    show('select 1 order by 1', 12, { parent: place('editor'), helpParent });
    place('help').append(helpParent);
  }, inside);
  const keyword = page.getByRole('region').locator('.cm-clausewise-token-keyword').first();
  await expect.poll(() => keyword.evaluate((own) => getComputedStyle(own).color)).toBe('rgb(107, 53, 196)');
});

// Playwright emulates a touch screen only in Chromium.
test.skipIf(isFirefox)('on a touch screen, each control is at least 40 px each way', async () => {
  const { page, keys, underlines } = await editor('with t as (select 1 a) select a, b‸ from t, t u', {}, TOUCH);
  await countOf(underlines).toBe(2);
  for (const [key, shown] of [
    ['ArrowLeft', 'button'],
    ['Control+Space', '[role=option]'],
    ['Control+Shift+O', 'option'],
    ['Escape', 'button'],
    ['Control+Shift+M', '.cm-diagnosticAction'],
  ]) {
    await keys.press(key);
    await countOf(page.locator(shown)).toBeGreaterThan(0);
    expect(await smallTargets(page)).toEqual([]);
  }
});

test('a read-only editor offers no fix', async () => {
  const { page, keys, typed, line } = await editor('select tit‸el from book', { isReadOnly: true });
  await textOf(line).toContain('Did you mean');
  await keys.press('Control+.');
  expect(await typed()).toBe('select titel from book');
  expect(await page.getByRole('button', { name: /Change/ }).count()).toBe(0);
});

test('a statement is not called unfinished until the cursor moves', async () => {
  const { keys, underlines } = await editor('‸');
  await keys.type('select * from nowhere; select * from book where ');
  await textOf(underlines).toBe('nowhere');
  await keys.press('Home');
  await countOf(underlines).toBe(2);
});

test.each([
  ['the editor is left', () => view.contentDOM.blur()],
  ['the page says so', () => finishTyping(view)],
])('the last word is checked once %s', async (_, finish) => {
  const { page, underlines } = await editor('select * from book where ‸');
  await typeSlowly(page, 'title = null');
  await page.evaluate(finish);
  await textOf(underlines).toContain('null');
});

test('hover tells of a name, and of a clause', async () => {
  const { page } = await editor('‸\n\nselect title from book b left join author a on a.id = b.author_id');
  await page.getByText('title').hover();
  await textOf(page.locator('.cm-clausewise-hover')).toBe('title text, in book, may be null');
  await page.getByText('left').hover();
  await textOf(page.locator('.cm-clausewise-hover')).toContain('Every row of book is kept');
});

test('hover teaches a built-in function', async () => {
  const { page } = await editor('‸\n\nselect sum(price) over (order by id) from book');
  await page.getByText('sum').hover();
  await textOf(page.locator('.cm-clausewise-hover')).toMatch(/^sum\(value\).*Adds up.*running total.*select sum\(n\)/s);
});

test('the mode and the schema change while it runs', async () => {
  const { page, underlines, line } = await editor('show data re‸view');
  await textOf(underlines).toContain('show');
  await page.evaluate((ddl) => configure({ mode: 'simple', ddl }), DDL);
  await textOf(line).toContain('There is no table named review');
  await page.evaluate(() => configure({ mode: 'simple', ddl: 'create table review (id)' }));
  await countOf(underlines).toBe(0);
});

test('it has colours for a light theme and for a dark one', async () => {
  const colourOf = async (isDark) => {
    const { page } = await editor('select 1‸', { isDark });
    return page.getByText('select').evaluate((token) => getComputedStyle(token).color);
  };
  expect([await colourOf(false), await colourOf(true)]).toEqual(['rgb(107, 53, 196)', 'rgb(196, 167, 255)']);
});

test('after any edits, the colours are those of a fresh document', async () => {
  const { page } = await editor(`‸${"select title, 1.5 from book where title = 'a; b'; -- note\n".repeat(8)}`);
  const insert = fc.constantFrom('', ';', "'", '"', '/*', '*/', '--', 'x', ' ', ' from ');
  const steps = fc.sample(fc.array(fc.tuple(fc.nat(), fc.nat(3), insert), { minLength: 1, maxLength: 2 }), seeded(150));
  const seen = await page.evaluate(
    (all) =>
      all.map((edits) => {
        const { length } = view.state.doc;
        const changes = edits.map(([at, removed, insert]) => ({
          from: at % length,
          to: Math.min((at % length) + removed, length),
          insert,
        }));
        view.dispatch({ changes });
        return colours();
      }),
    steps,
  );
  for (const { shown, wanted } of seen) expect(shown).toEqual(wanted);
});

test('the end of a long text is highlighted once it is in view', async () => {
  const { page, keys } = await editor(`‸${'select 1;\n'.repeat(20_000)}vacuum;`);
  await keys.press('Control+End');
  await textOf(page.locator('.cm-clausewise-token-keyword').last()).toBe('vacuum');
});

test('a name that looks like HTML stays text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { page, keys, help, accept } = await editor('\n\ndelete from ‸', { ddl: `create table "${name}" (id)` });
  await keys.press('Control+Space');
  await accept(name);
  await insertText(page, ' where id = 1');
  await keys.press('F1');
  await textOf(help).toContain(name);
  await page.locator('.cm-content').getByText(name).hover();
  await textOf(page.locator('.cm-clausewise-hover')).toContain(name);
  expect(await page.locator('img[src]').count()).toBe(0);
});

test("`strings` replaces the extension's words and the language's, until it is reconfigured without them", async () => {
  const strings = { cli: { 'editor.explain': 'Erklären' }, slot: { table: 'eine Tabelle' } };
  const { page } = await editor('select * from ‸', { strings });
  await textOf(page.locator('.cm-clausewise-line')).toMatch(/eine Tabelle.*Erklären/s);
  await page.evaluate(() => configure({}));
  await textOf(page.locator('.cm-clausewise-line')).toMatch(/table.*Explain/s);
});

test('a long script is checked in slices, and a list that is asked for meanwhile comes when it can', async () => {
  const script = `create table t (alpha);\n${'select alpha from t;\n'.repeat(40_000)}select beta from t;\nselect ‸ from t`;
  const { page, keys, line, underlines, accept, typed } = await editor(script);
  await page.evaluate(() => view.dispatch({ scrollIntoView: true }));
  await keys.type('alp');
  expect([await line.textContent(), await underlines.count()]).toEqual(['', 0]);
  await expect.poll(() => underlines.allTextContents(), { timeout: 60_000 }).toEqual(['beta']);
  await accept('alpha');
  expect(await typed()).toMatch(/select alpha from t$/);
  await textOf(line).toContain('column');
});
