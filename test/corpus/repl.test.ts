import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../support/cli.js';
import { everything, session } from '../support/database.js';
import { corpusText } from './corpus.js';

test.each([
  ['chinook.sql', 'from Artist.ArtistId to Album.ArtistId', 'from Employee.EmployeeId to Employee.ReportsTo'],
  [
    'sakila-schema.sql',
    'from address.address_id to customer.address_id',
    'from language.language_id to film.language_id',
  ],
])('%s loads as SQLite itself loads it, and loses nothing when relationships change', (name, ...links) => {
  const script = corpusText(`sql/${name}`);
  const file = join(scratchFolder(), 'loaded.db');
  expect(clausewise([file, '--mode', 'advanced'], { input: script })).toMatchObject({ status: 0, stderr: '' });
  const expected = everything(session(script).sqlite);
  const loaded = session('', file);
  const keys = () => loaded.rows('select count(*) from sqlite_schema, pragma_foreign_key_list(name)')[0][0];
  const before = keys();
  expect(everything(loaded.sqlite)).toEqual(expected);

  for (const [verb, count] of [
    ['drop', before - links.length],
    ['add 1:n', before],
  ]) {
    const input = links.map((link) => `${verb} relationship ${link}`).join('\n');
    expect(clausewise([file], { input })).toMatchObject({ status: 0, stderr: '' });
    expect(keys()).toBe(count);
    expect(everything(loaded.sqlite)).toEqual(expected);
  }
  expect(loaded.rows('pragma foreign_key_check')).toEqual([]);
});
