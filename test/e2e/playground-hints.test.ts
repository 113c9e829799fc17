import { expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../support/cli.js';
import { countOf, nextDownload, textOf } from './support/pages.js';
import { usePlayground } from './support/playground.js';

const openTab = usePlayground();

async function open() {
  const tab = await openTab('hints', { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page, card } = tab;
  page.on('dialog', (dialog) => dialog.accept());
  const click = (name, button) => card(name).getByRole('button', { name: button }).first().click();
  return {
    ...tab,
    click,
    pick: (name, content) =>
      card('Data')
        .locator('[type=file]')
        .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) }),
    async download(name) {
      const [file] = await Promise.all([nextDownload(page), click(name, 'Download')]);
      return [file.name, file.content.toString()];
    },
    async copy(name) {
      await click(name, 'Copy');
      await textOf(card(name)).toContain('Copied.');
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}

test('the whole table and the exact hints are taken away, and the command line agrees with them', async () => {
  const { page, card, editor, pick, click, copy, download } = await open();
  const csv = `day;amt;note\n${'03/02/2024;1,500;=1+1\n'.repeat(1000)}`;
  await pick('bank.csv', Buffer.from(`\uFEFF${csv}`, 'utf16le').swap16());
  await textOf(card('Table')).toContain('Rows: 1,000. All fit.');
  await page.getByLabel('Decimal mark').selectOption(',');
  await editor('Hints').pressSequentially('day is a date');
  await click('Table', 'Download');
  await textOf(card('Table')).toContain('Answer the open question first.');
  await click('How it was read', /^The day/);

  const table = `day,amt,note\n${`2024-02-03,1.5,"'=1+1"\n`.repeat(1000)}`;
  const hints = 'decimal ","\ncolumn("day") : date_dmy\n';
  expect([await download('Table'), await copy('Table')]).toEqual([['bank.clean.csv', table], table]);
  expect([await download('How it was read'), await copy('How it was read')]).toEqual([['bank.hints', hints], hints]);
  const cwd = scratchFolder({ csv, hints });
  expect(clausewise(['wizard', 'parser', 'csv', '--hint-file', 'hints', '--output', 'csv'], { cwd }).stdout).toBe(
    table,
  );
});

test('a row far below those that are shown is checked', async () => {
  const { card, pick, write } = await open();
  await pick('a.csv', `id,n\n${'1,2\n'.repeat(5000)}2,many\n`);
  await write('Hints', 'column("n") : integer');
  await textOf(card('Table')).toMatch(/Line 5002: "many".*Rows: 5,001\. Rows that do not fit.*: 1\./s);
  await countOf(card('Table').locator('tbody tr')).toBe(200);
});

test('a file that is not UTF-8 is opened once its encoding is chosen, and a workbook is refused', async () => {
  const { page, card, pick, download } = await open();
  await pick('a.xlsx', 'PK\x03\x04');
  await textOf(card('Data')).toMatch(/Save the sheet as CSV.*Globex/s);
  await pick('a.csv', Buffer.from('name,n\nJosé,1\n', 'latin1'));
  await page.getByLabel('Open it as').selectOption('windows-1252');
  await textOf(card('Table')).toContain('José');
  await countOf(card('Data').locator('.note-error')).toBe(0);
  expect((await download('Table'))[1]).toBe('\uFEFFname,n\nJosé,1\n');
});

test('two answers to one hint both hold, over a reload too, until the data is replaced', async () => {
  const { page, card, editor, pick } = await open();
  await pick('a.txt', '/in/a/b/c/x.csv\n/in/d/e/f/y.csv\n');
  await textOf(card('How it was read')).toContain('Type a hint');
  await editor('Hints').pressSequentially('the second folder is the site and the third folder is the room');
  const question = (index) => card('How it was read').getByRole('group').nth(index);
  await textOf(card('How it was read').locator('h3')).toMatch(/room$/);
  await question(0)
    .getByRole('button', { name: /segment 2 from the root/ })
    .click();
  await question(1)
    .getByRole('button', { name: /segment 3 from the root/ })
    .click();
  const isAnswered = () => textOf(card('Table').locator('tbody tr:first-child')).toMatch(/\ta\tb$/);
  await isAnswered();
  await page.reload();
  await isAnswered();
  await countOf(page.getByRole('button', { pressed: true })).toBe(2);
  await pick('b.txt', '/in/g/h/i/x.csv\n/in/j/k/l/y.csv\n');
  await countOf(page.locator('.question.open')).toBe(1);
});

test('a file that is too large to be kept is asked for after a reload, and its answers hold', async () => {
  const { page, card, pick, click, write } = await open();
  const csv = `day,note\n${`03/02/2024,${'x'.repeat(1000)}\n`.repeat(6000)}`;
  await pick('large.csv', csv);
  await textOf(card('Table')).toContain('Rows: 6,000');
  await write('Hints', 'day is a date');
  await click('How it was read', /^The day/);
  await page.reload();
  await textOf(card('Data')).toContain('large.csv was too large for the browser to keep');
  await pick('large.csv', csv);
  await textOf(card('Table').locator('td').first()).toBe('2024-02-03');
});

test('what release 0.2.0 kept still opens', async () => {
  const { page, card } = await open();
  const kept = {
    data: '1;2,500\n2;3,500\n',
    text: 'column(2) -> price',
    kind: 'csv',
    header: 'data',
    decimal_mark: ',',
  };
  await page.addInitScript((texts) => {
    for (const store of [sessionStorage, localStorage]) {
      store.clear();
      for (const [key, value] of Object.entries(texts)) store.setItem(`clausewise.playground.hints.${key}`, value);
    }
  }, kept);
  await page.reload();
  await textOf(card('Table').locator('table')).toMatch(/price.*1\t2\.5\n2\t3\.5/s);
});
