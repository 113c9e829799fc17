import { readFileSync } from 'node:fs';
import { checkLanguage } from 'clausewise/author';
import { expect, test } from 'vitest';
import { catalogueFiles, sqlSource } from '../support/sql-source.js';

test('the SQL grammar and its catalogue agree', () => {
  const strings = catalogueFiles.map((file) => readFileSync(file, 'utf8'));
  expect(checkLanguage({ ...sqlSource, strings })).toEqual([]);
});
