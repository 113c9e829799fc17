import { readFileSync } from 'node:fs';
import { compileGrammars } from 'clausewise/author';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { seeded } from '../support/seeded.js';
import { bundled, showScript } from './support/browsers.js';
import { countOf, textOf, typeSlowly, usePages } from './support/pages.js';

const DDL = `
  create table author (id integer primary key, name text);
  create table book (id integer primary key, title text, author_id integer references author (id));
  create table "order line" (id integer);`;

const newPage = usePages();
let files: unknown;
beforeAll(async () => {
  files = await bundled(new URL('support/monaco-page.js', import.meta.url));
}, 120_000);

async function blankPage() {
  const page = await newPage();
  await showScript(page, files);
  const inPage = (read) => expect.poll(() => page.evaluate(read));
  return {
    page,
    keys: page.keyboard,
    inPage,
    typed: () => inPage(() => model.getValue()),
    marked: () => inPage(() => marked()),
    items: page.locator('.suggest-widget.visible .label-name'),
    hover: page.locator('.monaco-hover:visible'),
    token: (text) => page.locator('.view-lines').getByText(text, { exact: true }).first(),
    /** Takes the first fix at the cursor. */
    async fix(title) {
      await page.keyboard.press('Control+.');
      await textOf(page.locator('.action-widget')).toContain(title);
      await page.keyboard.press('Enter');
    },
  };
}

async function sqlEditor(text, ddl = DDL) {
  const controls = await blankPage();
  await controls.page.evaluate(
    ([marked, own]) => {
      window.help = clausewise(monaco, sql, { languageId: 'sql', schema: schemaFromDdl(own), format: formatEdits });
      show(marked);
    },
    [text, ddl],
  );
  return controls;
}

test('a query is typed key by key, with completions that only Tab or a choice accepts', async () => {
  const { page, keys, typed, marked, items } = await sqlEditor('‸');
  await typeSlowly(page, 'select * from ');
  await textOf(page.locator('.parameter-hints-widget.visible')).toContain('table');
  await keys.type('ord');
  await textOf(items).toBe('order line');
  await keys.press('Tab');
  await typeSlowly(page, ' o cross join author a\njoin book b on ');
  await keys.press('Control+Space');
  await textOf(items.first()).toBe('b.author_id = a.id');
  await keys.press('Enter');
  await keys.type(' where b.');
  await textOf(items).toContain('title');
  await typed().toBe('select * from "order line" o cross join author a\njoin book b on b.author_id = a.id where b.');

  await keys.type('nope = 1; select 1 + ');
  await marked().toEqual(['nope']);
  await keys.press('Home');
  await marked().toHaveLength(2);
});

test('a completion keeps a word that it is typed in front of', async () => {
  const { page, keys, typed, items } = await sqlEditor('select ‸id from book');
  await typeSlowly(page, 'tit');
  await keys.press('Control+Space');
  await textOf(items).toBe('title');
  await keys.press('Tab');
  await typed().toBe('select titleid from book');
});

test('fixes, renaming and formatting keep CRLF, and each is undone in one step', async () => {
  const text = "with t as (select '😀' as n)\r\nselect n, tit‸el\r\nfrom t, book";
  const { page, keys, typed, marked, fix, inPage } = await sqlEditor(text);
  await marked().toEqual(['titel']);
  await fix('title');
  const fixed = text.replace('tit‸el', 'title');
  await typed().toBe(fixed);

  await page.evaluate(() => editor.setPosition({ lineNumber: 3, column: 6 }));
  await keys.press('F12');
  await inPage(() => String(editor.getPosition())).toBe('(1,6)');
  const rename = async (name) => {
    await keys.press('F2');
    await countOf(page.locator('.rename-box input:focus')).toBe(1);
    await keys.type(`${name}\n`);
  };
  await rename('book');
  await textOf(page.locator('.monaco-editor-overlaymessage')).toContain('book');
  await rename('one');
  await typed().toBe(fixed.replaceAll(/\bt\b/g, 'one'));

  await page.evaluate(() => editor.getAction('editor.action.formatDocument').run());
  await typed().toMatch(/^WITH one AS \([^\n]*(\r\n[^\n]*)+$/);
  for (const _ of ['format', 'rename']) await keys.press('Control+z');
  await typed().toBe(fixed);
  await marked().toEqual([]);

  await page.evaluate(() => editor.setPosition({ lineNumber: 2, column: 8 }));
  await page.evaluate(() => editor.trigger('test', 'editor.action.referenceSearch.trigger'));
  await countOf(page.locator('.ref-tree .referenceMatch')).toBe(2);
});

test('hover teaches, and a name that looks like Markdown or HTML stays text', async () => {
  const name = '`[a](b)<img/src=x>**c**';
  const { token, hover, keys } = await sqlEditor(
    `‸\n\n\n\n\n\n\n\n\n\nselect title from book left join "${name}" on 1`,
    `${DDL} create table "${name}" (id)`,
  );
  await token('title').hover();
  await textOf(hover).toContain('text, in book');
  await keys.press('Escape');
  await token(/img/).hover();
  await textOf(hover).toContain('[a](b)<img/src=x>**c**');
  expect(await hover.locator('a, img, strong').count()).toBe(0);
  await keys.press('Escape');
  await token('left').hover();
  await textOf(hover).toContain('Every row of book is kept');
  expect(await hover.locator('a, img, strong').count()).toBe(0);
});

test("the colours are the theme's, and replace those of Monaco's own SQL", async () => {
  // To Monaco's own SQL, `action` is a keyword.
  const { page, token } = await sqlEditor('select/* a\nb */action from book‸');
  const colours = () =>
    expect.poll(() =>
      Promise.all(
        ['select', /^b.\*\/$/, /^action\s?$/, 'book'].map((text) =>
          token(text).evaluate((own) => getComputedStyle(own).color),
        ),
      ),
    );
  await colours().toEqual(['rgb(0, 0, 255)', 'rgb(0, 128, 0)', 'rgb(0, 0, 0)', 'rgb(0, 128, 128)']);
  await page.evaluate(() => monaco.editor.setTheme('vs-dark'));
  await colours().toEqual(['rgb(86, 156, 214)', 'rgb(96, 139, 78)', 'rgb(212, 212, 212)', 'rgb(61, 201, 176)']);

  await page.evaluate(() => model.setValue('show data book'));
  const colourOfBook = () => expect.poll(() => token(/book/).evaluate((own) => getComputedStyle(own).color));
  await colourOfBook().toBe('rgb(212, 212, 212)');
  await page.waitForTimeout(600);
  await page.evaluate(() => help.configure({ mode: 'simple' }));
  await colourOfBook().toBe('rgb(61, 201, 176)');
});

test('after any changes to a model, its document has the same text', async () => {
  const { page } = await sqlEditor('select 1;\nselect 2;\n‸select 3');
  const insert = fc.constantFrom('', ';', '\n', '\r\n', '\r', '😀', "'", 'select ');
  const edits = fc.array(fc.tuple(fc.nat(3), fc.nat(2), insert), { minLength: 1, maxLength: 3 });
  const step = fc.tuple(fc.constantFrom('edit', 'edit', 'type', 'undo', 'redo', 'eol', 'set', 'chain'), edits);
  const seen = await page.evaluate(
    (steps) => {
      // An embedder's listener may itself edit the model.
      let next = [];
      model.onDidChangeContent(() => next.shift()?.());
      return steps.map(([action, edits], index) => {
        let at = index % (model.getValueLength() + 1);
        const operations = edits.map(([skipped, removed, text]) => {
          const [from, to] = [at + skipped, at + skipped + removed].map((offset) => model.getPositionAt(offset));
          at += skipped + removed + 2;
          return { range: monaco.Selection.fromPositions(from, to), text };
        });
        if (action === 'chain') next = [() => model.applyEdits([{ range: new monaco.Range(1, 1, 1, 2), text: 'x' }])];
        if (action === 'edit' || action === 'chain') editor.executeEdits('test', operations);
        else if (action === 'eol') model.pushEOL(model.getEOL() === '\n' ? 1 : 0);
        else if (action === 'set') model.setValue(model.getValue() + edits[0][2]);
        else if (action === 'type') {
          editor.setSelections(operations.map(({ range }) => range));
          editor.trigger('keyboard', 'type', { text: 'a' });
        } else model[action]();
        editor.pushUndoStop();
        return [help.documentOf(model).text, model.getValue().replaceAll('\r\n', '\n')];
      });
    },
    fc.sample(step, seeded(200)),
  );
  for (const [own, wanted] of seen) expect(own).toBe(wanted);
});

test('models are served whenever they have the language, by the latest call, until it is disposed', async () => {
  const { page, inPage } = await blankPage();
  const markedIn = () => inPage(() => [before, after, other].map((own) => marked(own).join()));
  const selectionMode = () => inPage(() => editor.getRawOptions().suggest?.selectionMode ?? 'unset');
  await page.evaluate(() => {
    const text = 'select a, b from t';
    show(`${text}‸`);
    window.before = model;
    window.help = clausewise(monaco, sql, { languageId: 'sql', schema: schemaFromDdl('create table t (a)') });
    window.after = monaco.editor.createModel(text, 'sql');
    window.other = monaco.editor.createModel(text, 'plaintext');
    window.own = newEditor({ model: after, suggest: { selectionMode: 'always' } });
    monaco.editor.createModel(text, 'sql').dispose();
    window.brief = newEditor({ value: text, language: 'sql' });
  });
  await markedIn().toEqual(['b', 'b', '']);
  await selectionMode().toBe('never');
  expect(await page.evaluate(() => own.getRawOptions().suggest.selectionMode)).toBe('always');

  await page.evaluate(() => {
    brief.dispose();
    monaco.editor.setModelLanguage(before, 'plaintext');
    monaco.editor.setModelLanguage(other, 'sql');
  });
  await markedIn().toEqual(['', 'b', 'b']);
  await selectionMode().toBe('unset');

  await page.evaluate(() => {
    editor.setModel(other);
    help.configure({ schema: schemaFromDdl('create table t (c)') }, other);
    help.configure({ schema: schemaFromDdl('create table t (b)') });
  });
  await markedIn().toEqual(['', 'a', 'a,b']);
  await expect(page.evaluate(() => help.configure({ mode: 'expert' }))).rejects.toThrow('no mode named expert');

  await page.evaluate(() => {
    window.later = clausewise(monaco, sql, { languageId: 'sql', schema: schemaFromDdl('create table u (a)') });
  });
  await markedIn().toEqual(['', 't', 't']);
  await page.evaluate(() => [later, later].map(({ dispose }) => dispose()));
  await markedIn().toEqual(['', 'a', 'a,b']);
  await selectionMode().toBe('never');
  await page.evaluate(() => help.dispose());
  await markedIn().toEqual(['', '', '']);
  await selectionMode().toBe('unset');
});

test("an author's language has colours, names and fixes, in a diff editor too", async () => {
  const { Scoped } = compileGrammars(readFileSync('test/cases/grammars/scoped.ohm', 'utf8'));
  const { page, keys, token, typed, marked, fix } = await blankPage();
  await page.evaluate((grammar) => {
    const { languageId } = clausewise(monaco, defineLanguage({ modes: { default: { grammar } } }));
    const [original, modified] = ['', 'let total = 1;\nprint totl;'].map((text) =>
      monaco.editor.createModel(text, languageId),
    );
    const diff = newEditor({}, monaco.editor.createDiffEditor);
    diff.setModel({ original, modified });
    Object.assign(window, { editor: diff.getModifiedEditor(), model: modified });
    editor.setPosition({ lineNumber: 2, column: 8 });
    editor.focus();
  }, Scoped);
  await expect.poll(() => token('print').evaluate((own) => getComputedStyle(own).color)).toBe('rgb(0, 0, 255)');
  await marked().toEqual(['totl']);
  await fix('total');
  await typed().toBe('let total = 1;\nprint total;');
  await keys.press('F2');
  await countOf(page.locator('.rename-box input:focus')).toBe(1);
  await keys.type('sum\n');
  await typed().toBe('let sum = 1;\nprint sum;');
});

test('letters that are typed while candidates are awaited cancel them, and get a list of their own', async () => {
  const { Ask } = compileGrammars('Ask { Ask = "ask" Hinted<"who", name>  name = letter+  Hinted<mode, body> = body }');
  const { page, keys, items, inPage } = await blankPage();
  await page.evaluate((grammar) => {
    window.calls = [];
    const candidates = ({ typed }, { signal }) => new Promise((resolve) => calls.push({ typed, signal, resolve }));
    const { languageId } = clausewise(monaco, defineLanguage({ modes: { default: { grammar } }, candidates }));
    show('ask ‸', { language: languageId });
  }, Ask);
  const awaited = () => inPage(() => calls.filter(({ signal }) => !signal.aborted).map(({ typed }) => typed));
  await keys.type('a');
  await awaited().toEqual(['a']);
  await keys.type('d');
  await awaited().toEqual(['ad']);
  await page.evaluate(() => {
    for (const { resolve } of calls) resolve({ items: [{ label: 'Madeleine' }, { label: 'ada' }], filter: false });
  });
  await countOf(items).toBe(2);
});

test('a long script is checked in slices, and a list that is asked for meanwhile comes when it can', async () => {
  const script = `create table t (alpha);\n${'select alpha from t;\n'.repeat(40_000)}select beta from t;\nselect ‸ from t`;
  const { page, keys, items, marked } = await sqlEditor(script);
  await keys.type('alp');
  expect(await page.evaluate(() => [model.getLineContent(model.getLineCount()), marked()])).toEqual([
    'select alp from t',
    [],
  ]);
  await textOf(items).toBe('alpha');
  await marked().toEqual(['beta']);
});
