import { SAMPLE } from 'clausewise/database';
import { sql } from 'clausewise/sql';
import { expect, test } from 'vitest';
import { strings as databaseStrings } from '../../src/generated/database-strings.js';
import { strings as sqlStrings } from '../../src/generated/sql-strings.js';
import { strings as sqliteStrings } from '../../src/generated/sqlite-strings.js';
import { session } from '../support/database.js';

const strings = { ...sqlStrings, ...sqliteStrings, ...databaseStrings };

/** An example is for the mode that its key names, or else for each mode that shows its block. */
const examples = Object.entries(strings).flatMap(([key, example]) => {
  const [, block, ownMode] = /^(hint\..+)\.example(?:\.(\w+))?$/.exec(key) ?? [];
  if (!block) return [];
  const shows = (mode) => block.startsWith('hint.err.') || sql.reference(mode).blocks.some((own) => own.key === block);
  const modes = ownMode ? [ownMode] : sql.modes.filter((mode) => shows(mode) && !(`${key}.${mode}` in strings));
  return modes.map((mode) => [key, mode, example]);
});

test('the catalogue has examples', () => expect(examples.length).toBeGreaterThan(120));

test.each(examples)('%s runs in %s mode', (_, mode, example) => {
  const { attempt } = session(SAMPLE);
  const statements = sql.open(example, { mode }).statements();
  const errors = statements.map(({ from, to, mode: own }) => attempt(example.slice(from, to), own).message);
  expect(errors).toEqual(statements.map(() => undefined));
  expect(statements).not.toEqual([]);
});

test('each message of the database has its block', () => {
  const codes = Object.keys(databaseStrings).flatMap((key) => /^message\.(\w+\.\w+)/.exec(key)?.[1] ?? []);
  expect(codes.filter((code) => !(`hint.err.${code}.what` in databaseStrings))).toEqual([]);
});
