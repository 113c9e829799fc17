import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually, KEYS, startRepl } from '../../support/repl.js';

const { enter, tab, backTab, up, down, left, backspace, f1, ctrl, paste } = KEYS;
const underlined = (cell) => cell.isUnderline();
const ADVANCED = { args: ['--mode', 'advanced'] };

describe('tier 1', () => {
  test('keywords are coloured, and a mistake is underlined and named', async () => {
    const repl = await startRepl();
    repl.type('show data bok where');
    await repl.hasInput('simple> show data bok where‸');
    repl.type(' id = 1');
    await repl.hasBelow(/Error: .*`bok`/);
    expect(repl.marked(underlined)).toBe('bok');
    expect(repl.marked((cell) => cell.getFgColor() === 4)).toBe('showdatawhere');
  });

  test.each([
    ['simple', "insert into author (name) values ('George Eliot')"],
    ['simple', 'add 1:n relationship from publisher.id to book.publisher_id on delete set null'],
    ['simple', 'mode advanced'],
    ['simple', 'create m:n relationship from member to book as notes'],
    ['simple', "drop index book_title; show data author where city in ('London')"],
    ['advanced', 'select b.title, count(*) from book b join loan l on l.book_id = b.id group by b.title;'],
  ])('no start of a right statement is an error in %s mode: %s', async (mode, statement) => {
    const repl = await startRepl({ args: ['--mode', mode], cols: 120 });
    for (let length = 1; length <= statement.length; length++) {
      repl.type(statement[length - 1]);
      await repl.hasInput(`${mode}> ${statement.slice(0, length)}‸`);
      expect(repl.below(), repl.input()).not.toContain('Error');
    }
  });
});

describe('tier 2', () => {
  test('the slot and its candidates are under the input', async () => {
    const repl = await startRepl();
    repl.type('show data ');
    await repl.hasBelow(/the name of a table\n.*author.*book/);
  });

  test('Tab completes the common prefix, then cycles, and Esc goes back', async () => {
    const repl = await startRepl({ args: ['--empty'] });
    await repl.enter('create table order_head; create table order_line');
    repl.type('show data o', tab);
    await repl.hasInput('simple> show data order_‸');
    for (const [key, shown] of [
      [tab, 'head'],
      [tab, 'line'],
      [tab, 'head'],
      [backTab, 'line'],
      [KEYS.escape, ''],
    ]) {
      repl.type(key);
      await repl.hasInput(`simple> show data order_${shown}‸`);
    }
  });

  test('commands complete like statements', async () => {
    const repl = await startRepl();
    repl.type('mo', tab, 'a', tab);
    await repl.hasInput('simple> mode advanced‸');
  });
});

describe('tier 3', () => {
  test.each([
    ['F1', f1],
    ['Ctrl+O', ctrl('o')],
  ])('%s in `on delete` shows both blocks, and leaves the input', async (_, key) => {
    const repl = await startRepl();
    repl.type('add 1:n relationship from publisher.id to book.publisher_id on delete ', left.repeat(4), key);
    await repl.sees(/Hint\n +Links a column of a child table.*About this clause\n.*cascade/s);
    await repl.hasInput('simple> add 1:n relationship from publisher.id to book.publisher_id on del‸ete');
    expect(repl.screen().match(/simple>/g)).toHaveLength(1);
    expect(repl.screen()).not.toContain('Error');
  });

  test('F1 does not break a Tab cycle', async () => {
    const repl = await startRepl();
    repl.type('show data ', tab, f1, tab);
    await repl.sees(/Shows the rows of a table/);
    await repl.hasInput('simple> show data publisher‸');
  });
});

describe('editing', () => {
  test('a statement runs at its terminator, and its earlier lines can be edited', async () => {
    const repl = await startRepl(ADVANCED);
    repl.type('delete from loan', enter);
    await repl.hasBelow(/End the statement with `;`/);
    repl.type('where id = 1', up, ctrl('e'), ' -- one', down, ctrl('e'), ';', enter);
    await repl.sees(/advanced> delete from loan -- one\n +… where id = 1;\nDeleted 1 row\./);
  });

  test('Enter goes on inside brackets, quotes and a trigger', async () => {
    const repl = await startRepl();
    await repl.enter("insert into publisher values (\r'Two\rLines')");
    await repl.enter(':create trigger t after delete on loan begin\rselect 1;\rend;');
    await repl.enter('show data publisher where id = 7');
    await repl.sees(/Done\..*Two␊Lines/s);
  });

  test('Enter after a forgotten quote offers the fix, which closes it on its own line', async () => {
    const repl = await startRepl(ADVANCED);
    repl.type("select name from author where city = 'Dublin;", enter);
    await repl.hasBelow(/Fix: Close it with.*is still open.*drop the input\.$/s);
    repl.type(ctrl('x'));
    await repl.sees("'Dublin';");
    repl.type(enter);
    await repl.sees('Bram Stoker');
  });

  test('a quote that was forgotten some lines before the end is offered its fix too', async () => {
    const repl = await startRepl(ADVANCED);
    repl.type("select name from author where city = 'Dublin", enter, 'order by id;', enter);
    await repl.hasBelow(/Fix: Close it with/);
    repl.type(ctrl('x'));
    await repl.sees("'Dublin'");
    repl.type(enter);
    await repl.sees('Bram Stoker');
  });

  test('a paste keeps its tabs and lines, and waits for Enter', async () => {
    const repl = await startRepl(ADVANCED);
    repl.type(paste("select\t1 as a;\r\nselect '\x1b[2J' as b;"));
    await repl.hasInput("        … select '␛[2J' as b;‸");
    expect(repl.screen()).not.toContain('1 row');
    repl.type(enter);
    await repl.sees(/│ 1 │.*│ ␛\[2J │/s);
  });

  test('a paste taller than the screen is shown once', async () => {
    const repl = await startRepl({ ...ADVANCED, rows: 10 });
    repl.type(paste(`select 0 ${Array.from({ length: 40 }, (_, index) => `\n+ ${index}`).join('')};`), up.repeat(30));
    await eventually(() => expect(repl.input()).toMatch(/\+ 9/));
    repl.type(enter);
    await repl.sees(/│ +780 │/);
    expect(repl.screen().match(/… \+ 20$/gm)).toHaveLength(1);
  });

  test('wide and combining characters move and delete as one', async () => {
    const repl = await startRepl(ADVANCED);
    repl.type("select '漢字e\u0301x'", left, left, backspace, left);
    await repl.hasInput("advanced> select '漢‸字x'");
  });

  test('a narrow terminal wraps the input, and a resize leaves one copy of it', async () => {
    const repl = await startRepl({ cols: 24 });
    repl.type('show data book where price < 10 and year');
    await repl.hasInput('ar‸');
    repl.resize(80);
    await repl.hasInput('simple> show data book where price < 10 and year‸');
    repl.resize(30);
    await repl.hasInput('price < 10 and year‸');
    expect(repl.screen().match(/simple>/g)).toHaveLength(1);
    expect(repl.screen()).toContain('`quit`');
  });

  test('history is private, lasts between sessions, and can be searched', async () => {
    const first = await startRepl(ADVANCED);
    await first.enter('select 1,\r2;');
    await first.enter('help hint');
    const file = join(first.folder, 'history.jsonl');
    expect(readFileSync(file, 'utf8')).toBe('"select 1,\\n2;"\n"help hint"\n');
    expect(statSync(file).mode & 0o077).toBe(0);

    const second = await startRepl({ ...ADVANCED, folder: first.folder });
    for (const [keys, shown] of [
      [`sel${up}`, 'advanced> help hint‸'],
      [down, 'advanced> sel‸'],
      [ctrl('r'), '        … 2;‸'],
    ]) {
      second.type(keys);
      await second.hasInput(shown);
    }
  });

  test('NO_COLOR leaves only the underline', async () => {
    const repl = await startRepl({ env: { NO_COLOR: '1' } });
    repl.type('show data bok ');
    await repl.hasBelow(/Error/);
    expect(repl.marked(underlined)).toBe('bok');
    expect(repl.marked((cell) => !cell.isFgDefault())).toBe('');
  });
});
