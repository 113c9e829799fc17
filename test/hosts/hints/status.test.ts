import { sampleFromCsv, sampleFromPaths } from 'clausewise/data-hints';
import { expect, test } from 'vitest';
import { HintSession } from '../../../src/workbench/hints/session.js';
import { statusOf } from '../../../src/workbench/hints/status.js';

const paths = ['/data/mission_1/2024-01-15/a.csv', '/data/mission_2/2024-01-16/b.csv'];
const tree = new HintSession('pathfinder', sampleFromPaths(paths), [], {});
const table = new HintSession('parser', sampleFromCsv('id,amt\n1,2.5\n2,3\n'), ['rename amt to amount'], {});

test.each([
  [tree, '', 'parsing: waiting for a hint'],
  [tree, 'seg', 'parsing: waiting for the rest'],
  [tree, 'segment 2', 'parsing: segment 2, waiting for a field name'],
  [tree, 'the last folder is', 'parsing: segment -2, waiting for a field name'],
  [tree, 'segment 2 is the', 'parsing: segment 2, waiting for a field name'],
  [tree, 'segment(2) =', 'parsing: segment 2, waiting for a field name'],
  [tree, 'segment(2) : int', 'parsing: segment 2, waiting for a type'],
  [tree, '@cli', 'parsing: waiting for the name of a template'],
  [tree, 'segment 2 is the mission', 'valid: segment(2) = mission'],
  [tree, 'the second folder is the thing', 'needs_clarification: Which segment'],
  [tree, 'segment(9) = a', 'invalid: There is no segment(9)'],
  [tree, 'segment(2) = = ', 'invalid'],
  [tree, 'blah blah', 'invalid'],
  [table, 'column 2 is a', 'parsing: column 2, waiting for a type'],
  [table, 'id is text; rename amt to', 'parsing: column "amt", waiting for a field name'],
  [table, 'column("am', 'parsing: waiting for the name of a column'],
  [table, 'header line ', 'parsing: waiting for the'],
  [table, 'missing "0" in col', 'parsing'],
  [table, 'columns -> a', 'invalid'],
  [table, 'amt is an integer', 'warning: Some values'],
  [table, 'compute half from amount / 2', 'valid'],
  [table, 'make it text', 'valid: column("amt") : string'],
  [table, 'column(2) -> price', 'valid'],
])('state %#', (session, hint, expected) => {
  const { state, message } = statusOf(hint, session, expected.startsWith('invalid') ? 'paused' : 'typing');
  expect(`${state}: ${message}`.slice(0, expected.length)).toBe(expected);
});

test.each([
  [tree, 'the second to last folder is the mission'],
  [tree, 'segment("mission_*") = mission; segment(-2) : date_iso'],
  [table, 'column("amt") : float'],
  [table, 'compute twice from column("id") * 2'],
  [table, 'ignore lines starting with #'],
  [table, 'keep rows where amount > 2 and id is not missing'],
  [table, 'compute id from round(id, 1)'],
  [table, 'columns -> key, amt'],
  [table, 'years from 1930'],
])('%#: a good hint is never invalid on its way', (session, hint) => {
  const halves = [...hint].map((_, index) => hint.slice(0, index + 1));
  expect(halves.filter((half) => statusOf(half, session, 'typing').state === 'invalid')).toEqual([]);
});

test.each([
  [tree, '@quarter_expansion'],
  [tree, '@nope'],
  [table, 'column("price") : float'],
])('%#: a whole structured hint that is wrong is invalid at once', (session, hint) => {
  expect(statusOf(hint, session, 'typing').state).toBe('invalid');
});
