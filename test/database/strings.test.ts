import loadSqlite from '@sqlite.org/sqlite-wasm';
import { openDatabase, SAMPLE } from 'clausewise/database';
import { MemoryDatabase } from 'clausewise/database/browser';
import { toSql } from 'clausewise/sql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { RUNAWAY } from '../support/processes.js';

const strings = {
  phrase: { done: 'Fertig.', undo: 'Zurück: {what}', rebuild: 'Umbau', rows: { many: '{count} Zeilen' } },
  'heading.column': 'Spalte',
  'message.database.unique': '{column} doppelt',
  'message.database.stopped': 'Angehalten.',
  'message.database.file.not_a_file': '{file}: keine Datei',
  'message.database.file.unopened': '{file} bleibt zu',
  'message.database.unknown_name.table': '{name} fehlt',
  'hint.err.name.unknown_column.what': 'Keine solche Spalte.',
};

async function open(options) {
  const database = await openDatabase({ script: SAMPLE, strings, ...options });
  onTestFinished(() => database.close());
  return database;
}

describe.each([
  ['a child process', () => open()],
  ['this process', () => open({ interruptible: false, undo: true })],
  [
    'Wasm',
    async () =>
      new MemoryDatabase(await loadSqlite(), { contents: SAMPLE, undo: true, strings, isStopped: () => false }),
  ],
])('in %s', (_, opened) => {
  test('notes, headings, comments and failures take the given text, and the rest stays', async () => {
    const database = await opened();
    const run = (text) => database.run(text, { mode: 'simple' });
    expect((await run('create table tag with pk')).notes).toEqual(['Fertig.']);
    expect((await run('undo')).notes).toEqual(['Zurück: `create table tag with pk`']);
    expect((await run('delete from loan')).notes).toEqual(['Deleted 6 Zeilen.']);
    expect((await run('show table book')).result.columns).toEqual(['Spalte', 'type', 'constraints']);
    expect((await run('add column to book: code(text) unique')).sql).toMatch(/^-- Umbau\n/);
    expect((await run('update book set id = 1')).message).toBe('book.id doppelt');
    expect((await run('show data book where titel = 1')).blocks.map(({ what }) => what)).toContain(
      'Keine solche Spalte.',
    );
    expect((await database.run('select 1', { signal: AbortSignal.abort() })).message).toBe('Angehalten.');
  });
});

test('the text outlasts a stopped process, and reaches errors about files', async () => {
  const [database, folder] = [await open(), scratchFolder()];
  expect((await database.run(RUNAWAY, { signal: AbortSignal.timeout(100) })).message).toBe('Angehalten.');
  expect((await database.run('create table tag (label)')).notes).toEqual(['Fertig.']);
  await expect(database.save(folder)).rejects.toThrow(`${folder}: keine Datei`);
  await expect(open({ file: folder })).rejects.toThrow(`${folder} bleibt zu`);
});

test('toSql takes it for refusals and comments, for that call alone', () => {
  const ddl = 'create table tag (id integer primary key)';
  expect(() => toSql('drop table nothing_here', { strings })).toThrow('nothing_here fehlt');
  expect(toSql('add column to tag: label(text) unique', { ddl, strings })).toMatch(/^-- Umbau\n/);
  expect(toSql('add column to tag: label(text) unique', { ddl })).not.toContain('Umbau');
});
