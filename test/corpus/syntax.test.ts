import { readdirSync } from 'node:fs';
import { sql } from 'clausewise/sql';
import { expect, test } from 'vitest';
import { clausewise } from '../support/cli.js';
import { CORPUS, corpusRows, corpusText } from './corpus.js';

const rows = ['queries', 'queries-dqs', 'queries-rejected', 'syntax/verdicts'].flatMap((name) =>
  corpusRows(`sql/${name}.jsonl`),
);
const hasSyntaxError = (text) =>
  sql
    .open(text)
    .diagnostics()
    .some(({ code }) => code.startsWith('syntax.'));

test('no statement that SQLite accepts has a syntax error', () => {
  const accepted = rows.filter(({ result = 'ok' }) => result === 'ok' || result === 'dqs');
  expect(accepted.length).toBeGreaterThan(4000);
  expect(accepted.map((row) => row.sql).filter(hasSyntaxError)).toEqual([]);
});

test('every statement in which SQLite finds a syntax error has one', () => {
  const refused = rows.filter(({ result }) => result === 'syntax');
  expect(refused.length).toBeGreaterThan(900);
  expect(refused.map((row) => row.sql).filter((text) => !hasSyntaxError(text))).toEqual([]);
});

test.each(readdirSync(`${CORPUS}/sql`).filter((name) => name.endsWith('.sql')))('%s has no error', (name) => {
  const errors = sql
    .open(corpusText(`sql/${name}`))
    .diagnostics()
    .filter(({ severity }) => severity === 'error');
  expect(errors).toEqual([]);
});

test('explain teaches an ON DELETE clause of Sakila', () => {
  const lines = corpusText('sql/sakila-schema.sql').split('\n');
  const line = lines.findIndex((text) => text.includes('ON DELETE'));
  const place = `${line + 1}:${lines[line].indexOf('ON DELETE') + 5}`;
  const { stdout } = clausewise(['explain', '--file', `${CORPUS}/sql/sakila-schema.sql`, '--at', place, '--json']);
  expect(JSON.parse(stdout).map(({ key }) => key)).toEqual([
    'hint.cmd.create_table',
    'hint.concept.referential_actions',
  ]);
});
