import { readdirSync, readFileSync } from 'node:fs';
import { checkLanguage } from 'clausewise/author';
import { expect, test } from 'vitest';
import { sqlSource } from '../support/sql-source.js';

test('the SQL grammar and its catalogue agree', () => {
  const folder = 'strings/en-US/sql';
  const strings = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  expect(checkLanguage({ ...sqlSource, strings })).toEqual([]);
});
