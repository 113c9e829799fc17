import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { applyHints, sampleFromCsv } from 'clausewise/data-hints';
import { expect, test } from 'vitest';
import { CORPUS, corpusText } from './corpus.js';

test.each(readdirSync(join(CORPUS, 'csv/csv-spectrum/csvs')))('csv-spectrum: %s', (name) => {
  const { rows } = applyHints('columns(all) : string', sampleFromCsv(corpusText(`csv/csv-spectrum/csvs/${name}`)));
  expect(rows).toEqual(JSON.parse(corpusText(`csv/csv-spectrum/json/${name.replace('.csv', '.json')}`)));
});

test.each([
  ['penguins', 'bill_length_mm'],
  ['penguins_raw', 'Culmen Length (mm)'],
])('%s has 344 rows with numeric measurements', (name, field) => {
  const { rows, misfits } = applyHints('', sampleFromCsv(corpusText(`csv/real/penguins/${name}.csv`)));
  expect([rows.length, rows.filter((row) => typeof row[field] === 'number').length, misfits]).toEqual([344, 342, []]);
});

test.each(['site', 'survey', 'visited'])('%s has no header, and says so', (name) => {
  expect(() => sampleFromCsv(corpusText(`csv/real/survey/${name}.csv`))).toThrow('--no-header');
});
