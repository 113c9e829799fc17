import { applyHints, inheritHints, interpret, sampleFromCsv, sampleFromPaths } from 'clausewise/data-hints';
import { expect, test } from 'vitest';

const sample = sampleFromCsv('id,day,amt,total\n1,03/04/2024,2.5,3\n');
const paths = sampleFromPaths(['/data/CLIENT-A/2024/a.csv', '/data/CLIENT-B/2025/b.csv']);
const templates = { mine: { description: '', hint: 'segment("CLIENT-*") = customer; region = "north"' } };
const from = (...hints) =>
  hints.map((hint, index) => ({ id: index + 1, source: 'shop', ...(hint.hint ? hint : { hint }) }));
const levels = ({ origins }) => origins.map(({ hint, level }) => `${hint} < ${level}`);

test('with nothing to inherit, it is `interpret`', () => {
  const hints = ['rename amt to amount; day is a date', 'column(1) : integer; column(1) : string', 'nonsense'];
  expect(inheritHints(hints, { sample })).toMatchObject(interpret(hints, { sample }));
});

test('each level outranks the one before, wherever it is written', () => {
  const options = { sample: paths, templates };
  expect(levels(inheritHints('@client_prefix', options))).toEqual([
    'segment("CLIENT-*") = client_id < built_in_template',
  ]);
  expect(levels(inheritHints('@mine; @client_prefix', options))).toEqual([
    'segment("CLIENT-*") = customer < user_template',
    'region = "north" < user_template',
  ]);
  const sourceHints = from('segment("CLIENT-*") = buyer', 'region = "south"');
  expect(levels(inheritHints('region = "east"; @mine; @client_prefix', { ...options, sourceHints }))).toEqual([
    'segment("CLIENT-*") = buyer < source',
    'region = "east" < file',
  ]);
});

test.each([
  [['rename amt to amount'], 'column(1) : string', ['column("amt") -> amount', 'column(1) : string']],
  [['rename amt to amount'], 'column(3) -> price', ['column(3) -> price']],
  [['rename amt to amount'], 'rename total to amount', ['column("total") -> amount']],
  [['rename gone to amount'], 'rename total to amount', ['column("total") -> amount']],
  [['column("day") : date_dmy'], 'column("day") : date_dmy', ['column("day") : date_dmy']],
  [['@european_dates'], 'column("day") : date_mdy', ['columns(date) : date_dmy', 'column("day") : date_mdy']],
  [[{ hint: 'a = 1', priority: 60 }, 'a = 2'], [], ['a = 1']],
  [[{ hint: 'a = 1', wizard: 'labeling' }, 'the last folder is the day; b = 2', '@client_prefix'], [], ['b = 2']],
  [['compute a from amt; compute b from a'], 'compute a from id', ['compute a from id', 'compute b from a']],
])('the source has %j, and the file %j', (saved, own, structured) => {
  const result = inheritHints(own, { sample, wizard: 'parser', sourceHints: from(...saved) });
  expect(result).toMatchObject({ structured, problems: [], questions: [] });
});

test.each([
  [['column("id") : string'], 'id is an integer', ['integer', 'string']],
  [['column("day") : date_dmy'], 'columns(date) : date_mdy', ['date_mdy', 'date_dmy']],
  [[], '@european_dates; columns(date) : date_mdy', ['date_mdy', 'date_dmy']],
  [['a = 1'], 'a = "one"', ['string', 'number']],
  [['a = 1', 'a = 2'], [], ['1', '2']],
])('%j against %j asks', (saved, own, ids) => {
  const options = { sample, sourceHints: from(...saved) };
  const { structured, questions } = inheritHints(own, options);
  expect([structured, questions.map(({ options }) => options.map(({ id }) => id))]).toEqual([[], [ids]]);
  const rows = ids.map((conflict1) => {
    const result = inheritHints(own, { ...options, answers: { conflict1 } });
    expect(result).toMatchObject({ problems: [], questions: [] });
    return applyHints(result, sample).rows;
  });
  expect(rows[0]).not.toEqual(rows[1]);
});

test('three levels that disagree are settled one question at a time', () => {
  const options = { sample, sourceHints: from('column(1) : string', { hint: 'column(1) : float', priority: 70 }) };
  const after = (answers) => inheritHints('column(1) : integer', { ...options, answers });
  expect(after({})).toMatchObject({ structured: [], questions: [{ id: 'conflict1' }] });
  expect(after({ conflict1: 'float' })).toMatchObject({ structured: [], questions: [{ id: 'conflict2' }] });
  expect(after({ conflict1: 'float', conflict2: 'string' }).structured).toEqual(['column(1) : string']);
});

test("a field's type follows it to another segment", () => {
  const sourceHints = from('segment(-3) = key; segment(-3) : string');
  const result = inheritHints('segment(-2) = key', { sample: paths, sourceHints });
  expect(applyHints(result, paths).rows[0]).toEqual({ path: '/data/CLIENT-A/2024/a.csv', key: '2024' });
});

test('a revision replaces a hint with no question', () => {
  const { structured, readings } = inheritHints('id is an integer', { sample, revisions: ['id is text'] });
  expect(structured).toEqual(['column("id") : string']);
  expect(readings[0].overridden).toMatchObject([{ hint: 'column("id") : integer', by: 'column("id") : string' }]);
});

test("a source's hint names itself in its problems, and leaves the ids of the file's questions alone", () => {
  const result = inheritHints('day is a date', { sample, sourceHints: from('column("gone") : float') });
  expect(result.problems[0].message).toContain('from the source shop, hint 1');
  expect(result.questions[0].id).toBe('hint1');
});

test("a source's English may name a segment by its field, or by what it holds", () => {
  const sample = sampleFromPaths(['/data/7/2023/a.csv', '/data/8/2024/b.csv']);
  const saved = ['segment(-3) = shop', 'shop is text', 'rename year to season', 'rename amt to amount', 'amt is text'];
  const sourceHints = saved.map((hint, id) => ({ id, source: 'shops', hint }));
  const { structured, problems } = inheritHints([], { wizard: 'pathfinder', sample, sourceHints });
  expect(structured).toEqual(['segment(-3) = shop', 'segment(-3) : string', 'segment(-2) = season']);
  expect(problems).toEqual([]);
});
