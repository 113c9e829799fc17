import { describe, expect, test } from 'vitest';
import { countOf, isFirefox, textOf } from './support/pages.js';
import { sqlControls, usePlayground } from './support/playground.js';

const open = usePlayground();
const sqlTab = async (options) => sqlControls(await open('sql', options));
const RESTORED = 'The database is as it was last committed.';
const ADDED = 'select group_concat(name) from publisher where id > 6';
const insert = (name) => `insert into publisher (name)\nvalues ('${name}');`;

async function add({ type, keys, results, idle }, name) {
  await type(insert(name));
  await keys('Control+Enter');
  await textOf(results).toMatch(new RegExp(`${name}.*Inserted 1 row`, 's'));
  await idle();
}

async function reload({ page }, words = RESTORED) {
  await page.reload();
  await textOf(page.locator('.results')).toContain(words);
}

async function newTab({ page }, words = RESTORED) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return sqlControls({ page: other }, words);
}

/** A window that a page opens starts with a copy of its session storage, as a duplicated tab does. */
async function duplicate({ page }) {
  const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open(location.href))]);
  return sqlControls({ page: other }, RESTORED);
}

async function close({ page }) {
  await page.goto('about:blank');
  await page.close();
}

async function expectWork(tab, last, all) {
  await textOf(tab.editor('Statements')).toBe(insert(last));
  expect(await tab.answerTo(ADDED)).toBe(all);
}

test('a change survives a reload that comes as soon as its result shows, and Reset still asks', async () => {
  const tab = await sqlTab();
  await tab.type(insert('Virago'));
  await tab.page.evaluate(() =>
    new MutationObserver(() => location.reload()).observe(document.querySelector('.results'), { childList: true }),
  );
  await Promise.all([tab.page.waitForEvent('load'), tab.keys('Control+Enter')]);
  await textOf(tab.results).toContain(RESTORED);
  await expectWork(tab, 'Virago', 'Virago');

  tab.page.once('dialog', (dialog) => dialog.accept());
  await tab.press('Reset');
  await textOf(tab.results).toContain('Run a statement');
  await reload(tab, 'Run a statement');
  expect(await tab.answerTo(ADDED)).toBe('NULL');
});

test('what is committed is kept, and what an open transaction did is not, however large', async () => {
  const tab = await sqlTab();
  await tab.run(`${insert('Virago')} pragma cache_size = 10; begin; ${insert('Faber')}
    create table big as with recursive n(i) as (select 1 union all select i + 1 from n limit 3000)
    select randomblob(1000) from n;`);
  await textOf(tab.results).toContain('Transaction open');
  const asked = [];
  tab.page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await reload(tab);
  expect(asked).toEqual(['beforeunload']);
  expect(await tab.answerTo(ADDED)).toBe('Virago');
  await countOf(tab.tables).toBe(5);
});

test('an opened file is kept with its name, as it grows and shrinks', async () => {
  const tab = await sqlTab();
  await tab.openFile('notes.sql', 'create table note (body);');
  await textOf(tab.tables).toBe('note');
  const steps = [
    ['select 1', '0'],
    [
      'with recursive n(i) as (select 1 union all select i + 1 from n limit 500) insert into note select randomblob(999) from n',
      '500',
    ],
    ['delete from note where rowid > 40; vacuum', '40'],
  ];
  for (const [script, count] of steps) {
    await tab.run(script);
    await tab.idle();
    await reload(tab);
    expect(await tab.answerTo('select count(*) from note')).toBe(count);
    expect(await tab.answerTo('select * from pragma_integrity_check')).toBe('ok');
  }
  await textOf(tab.card('Database')).toContain('notes.sql');
});

describe.each([
  ['with locks', {}],
  [
    'without locks, as over plain HTTP',
    {
      prepare: (page) =>
        page.context().addInitScript(() => {
          Object.defineProperty(window, 'isSecureContext', { value: false });
          delete Navigator.prototype.locks;
        }),
    },
  ],
])('%s', (_, options) => {
  test.each([
    ['a new tab', newTab],
    ['a duplicated tab', duplicate],
  ])('%s starts from a copy, and each tab then keeps its own text and database', async (_, another) => {
    const one = await sqlTab(options);
    await add(one, 'Virago');
    const other = await another(one);
    await add(one, 'Faber');
    await reload(other);
    await expectWork(other, 'Virago', 'Virago');
    await add(other, 'Picador');
    for (const tab of [one, other]) await reload(tab);
    await expectWork(one, 'Faber', 'Virago,Faber');
    await expectWork(other, 'Picador', 'Virago,Picador');
  });

  test('once two tabs are closed, a new one has the later work, and lists the other', async () => {
    const one = await sqlTab(options);
    const [address, context] = [one.page.url(), one.page.context()];
    const other = await newTab(one, 'Jane Austen');
    await add(one, 'Virago');
    await add(other, 'Faber');
    for (const tab of [one, other]) await close(tab);

    const page = await context.newPage();
    await page.goto(address);
    const later = await sqlControls({ page }, RESTORED);
    await expectWork(later, 'Faber', 'Faber');
    await later.press('Closed tabs');
    const entry = page.getByRole('listitem').filter({ hasText: 'Virago' });
    const [opened] = await Promise.all([context.waitForEvent('page'), entry.getByRole('link').click()]);
    const earlier = await sqlControls({ page: opened }, RESTORED);
    await expectWork(earlier, 'Virago', 'Virago');

    await close(earlier);
    await reload(later);
    await later.press('Closed tabs');
    page.once('dialog', (dialog) => dialog.accept());
    await later.press('Delete');
    await countOf(page.getByRole('button', { name: 'Closed tabs' })).toBe(0);
  });
});

test('copies that nobody changed do not pile up', async () => {
  const one = await sqlTab();
  await add(one, 'Virago');
  for (let count = 0; count < 3; count++) await close(await newTab(one));
  const texts = await one.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith('sql.text')));
  expect(texts).toHaveLength(2);
});

test("what release 0.2.0 kept opens, both the tab's own text and the browser's", async () => {
  const prepare = async (page, address) => {
    await page.route('**/older', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
    );
    await page.goto(`${address}older`);
    await page.evaluate(() => {
      localStorage.setItem('clausewise.playground.sql.mode', 'simple');
      localStorage.setItem('clausewise.playground.sql.text', 'show data author');
      localStorage.setItem('clausewise.playground.hints.text', 'rename amt to total');
      sessionStorage.setItem('clausewise.playground.sql.text', 'show data book');
    });
  };
  const tab = await sqlControls(await open('sql', { prepare }), 'Run a statement');
  await reload(tab, 'Run a statement');
  await textOf(tab.editor('Statements')).toBe('show data book');
  expect(await tab.page.getByLabel('Simple').isChecked()).toBe(true);
  await tab.press('Closed tabs');
  await textOf(tab.page.getByRole('listitem')).toContain('show data author');
  await tab.keys('Escape');
  await tab.page.getByRole('link', { name: 'Data hints' }).click();
  await textOf(tab.editor('Hints')).toBe('rename amt to total');
});

test('a kept database of a later format is not opened, and not written over', async () => {
  const tab = await sqlTab();
  const setFormat = (format) =>
    tab.page.evaluate(async (format) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open('clausewise.playground')))
        .transaction('databases', 'readwrite')
        .objectStore('databases');
      const key = ['first', 'header'];
      await done(store.put({ ...(await done(store.get(key))), format }, key));
    }, format);
  await add(tab, 'Virago');
  await setFormat(2);
  await reload(tab, 'A newer release of Clausewise stored it.');
  await add(tab, 'Faber');
  await textOf(tab.page.getByRole('alert')).toContain('not keeping');

  await setFormat(1);
  tab.page.on('dialog', (dialog) => dialog.accept());
  await reload(tab);
  expect(await tab.answerTo(ADDED)).toBe('Virago');
});

// Only Chromium lets a test set the quota.
test.skipIf(isFirefox)('when storage is full the page says so, and catches up once there is room', async () => {
  const tab = await sqlTab();
  const session = await tab.page.context().newCDPSession(tab.page);
  const { origin } = new URL(tab.page.url());
  const setQuota = (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await setQuota(500_000);
  await tab.run('create table big as select randomblob(2000000) as body');
  await textOf(tab.page.getByRole('alert')).toContain('not keeping');
  await setQuota(100_000_000);
  await add(tab, 'Virago');
  await countOf(tab.page.getByRole('alert')).toBe(0);
  await reload(tab);
  expect(await tab.answerTo('select length(body) from big')).toBe('2000000');
});
