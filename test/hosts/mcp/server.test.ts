import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clausewise, scratchFolder } from '../../support/cli.js';
import { connect } from '../../support/mcp.js';

const sample_paths = ['/data/mission_1/2024-01-15/a.csv', '/data/mission_2/2024-01-16/b.csv'];
const sample_csv = 'id,day,amt\n1,03/04/2024,2.5\n';
const ambiguous = { sample_paths, hint: 'the second folder is the thing', auto_approve: true };

test('it lists its tools', async () => {
  const { tools } = await (await connect()).client.listTools();
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'wizard_pathfinder wizard_semantic_path wizard_parser wizard_labeling answer_questions approve_result explain complete check read_more',
  );
  expect(tools[0].inputSchema).toMatchObject({
    required: ['sample_paths'],
    properties: { hint: { type: 'string' }, hints: { type: 'array' }, auto_approve: { default: false } },
  });
});

test('a null stands for any optional argument', async () => {
  const { client, call } = await connect();
  const required = { sample_paths, sample_csv, text: 'select 1' };
  const { tools } = await client.listTools();
  const tried = tools.filter(({ inputSchema }) => inputSchema.required.every((name) => name in required));
  expect(tried).toHaveLength(7);
  for (const { name, inputSchema } of tried) {
    const answerTo = async (names) => {
      const result = await call(name, Object.fromEntries(names.map((own) => [own, required[own] ?? null])));
      expect(result.error).toBeUndefined();
      return { ...result, session_id: undefined };
    };
    expect(await answerTo(Object.keys(inputSchema.properties))).toEqual(await answerTo(inputSchema.required));
  }
  expect((await call('check', { text: null })).error).toContain('text');
});

test('only an approved result is suggested again', async () => {
  const { call } = await connect();
  const run = { sample_paths, hint: 'segment(-3) = mission' };
  const suggestions = async () => (await call('wizard_pathfinder', { sample_paths })).suggestions;
  const { session_id, ...result } = await call('wizard_pathfinder', run);
  expect(result).toMatchObject({ status: 'pending_approval', rows: [{ mission: 'mission_1' }, {}] });
  expect(await suggestions()).toEqual([]);
  expect(await call('approve_result', { session_id, approved: true })).toMatchObject({
    status: 'approved',
    saved: true,
  });
  expect((await call('approve_result', { session_id, approved: true })).error).toContain('no open session');
  expect((await call('wizard_pathfinder', { ...run, auto_approve: true })).status).toBe('approved');
  expect((await call('wizard_pathfinder', { ...run, hint: `${run.hint}; @nope`, auto_approve: true })).status).toBe(
    'invalid',
  );
  expect(await suggestions()).toMatchObject([{ hint: run.hint, question: 'used 2 times; use again?' }]);
});

test('hints may be given as data', async () => {
  const { call } = await connect();
  const paths = await call('wizard_semantic_path', {
    sample_paths,
    hints: [
      { type: 'segment', source: 'mission_*', target: 'mission' },
      { type: 'segment', source: '-2', target: 'day' },
      { type: 'segment', source: 'segment(1)', value: 'data' },
      { type: 'type', source: 'day', value: 'date_iso' },
      { type: 'compute', target: 'next', value: 'mission + 1' },
      { type: 'filter', value: '^b"; x = "' },
    ],
  });
  expect(paths.structured).toEqual([
    'segment("mission_*") = mission',
    'segment(-2) = day',
    'segment(1) = "data"',
    'segment(-2) : date_iso',
    'compute next from mission + 1',
    'skip "^b""; x = """',
  ]);
  const table = (...hints) => call('wizard_parser', { sample_csv, hints });
  const typed = await table(
    { type: 'column', source: 3, target: 'net amount' },
    { type: 'type', source: 'day', value: 'date_mdy' },
  );
  expect(typed.rows).toEqual([{ id: 1, day: '2024-03-04', 'net amount': 2.5 }]);
  expect((await table({ type: 'compute', target: 'a', value: '1; skip "."' })).error).toContain('as one compute hint');
  expect((await table({ type: 'column', target: 'a' })).error).toContain('needs `source`');
  expect((await table({ type: 'type', source: 1, value: 'colour' })).error).toContain('The types are');
});

test('a whole cleaning job may be given as data', async () => {
  const { call } = await connect();
  const { structured, rows } = await call('wizard_parser', {
    sample_csv:
      'Bank|X\nS|Born|Out|Memo\n-|-|-|-\nPosted|15/01/45|1,500|?\nPending|16/01/45|2|a\nPosted|17/01/45||b\nEnd\n',
    hints: [
      { type: 'delimiter', value: '|' },
      { type: 'header', value: 2 },
      { type: 'names', columns: ['state', 'dob', 'paid out', 'memo'] },
      { type: 'skip_first', value: 1 },
      { type: 'skip_last', value: '1' },
      { type: 'drop_rows', value: 'state = "Pending"' },
      { type: 'drop', source: 1 },
      { type: 'missing', source: 'memo', value: '?' },
      { type: 'default', source: 'paid out', value: 0 },
      { type: 'decimal', value: ',' },
      { type: 'years', source: 'dob', value: 1930 },
    ],
  });
  expect(structured).toHaveLength(11);
  expect(rows).toEqual([
    { dob: '1945-01-15', 'paid out': 1.5, memo: null },
    { dob: '1945-01-17', 'paid out': 0, memo: 'b' },
  ]);
  const paths = await call('wizard_pathfinder', {
    sample_paths: ['/lake/eu/year=2023/a.csv'],
    hints: [{ type: 'path', value: '/lake/{region}/**' }, { type: 'partitions' }],
  });
  expect(paths.rows).toMatchObject([{ region: 'eu', year: 2023 }]);
});

test('rows below those that are given are checked too', async () => {
  const csv = `zip,n\n${'10001,1\n'.repeat(3000)}00601,many\n`;
  expect(
    await (await connect()).call('wizard_parser', { sample_csv: csv, hint: 'n is an integer', rows: 1 }),
  ).toMatchObject({
    rows: [{ zip: '10001', n: 1 }],
    row_count: 3001,
    misfits: [{ line: 3002 }],
    misfit_count: 1,
  });
});

test.each([
  [{ type: 'drop_rows', source: 'day', value: 'amt' }, 'no use for `source`'],
  [{ type: 'drop', source: 'day', value: 'x' }, 'no use for `value`'],
  [{ type: 'keep' }, 'needs `columns`'],
  [{ type: 'skip_last', value: '1); skip "x"' }, 'a whole number'],
  [{ type: 'keep_rows', value: '1; skip "."' }, 'as one keep_rows hint'],
])('%j is refused', async (hint, words) => {
  expect((await (await connect()).call('wizard_parser', { sample_csv, hints: [hint] })).error).toContain(words);
});

describe('with elicitation', () => {
  test('an ambiguity is asked about, in rounds', async () => {
    const folder = scratchFolder();
    clausewise(['source', 'hint', 'add', 'shop', '--hint', 'day is text'], { env: { CLAUSEWISE_HOME: folder } });
    const asked = [];
    const elicit = ({ requestedSchema: { properties } }) => {
      asked.push(...Object.keys(properties));
      return { action: 'accept', content: { [asked.at(-1)]: 'date_dmy' } };
    };
    const { call } = await connect({ elicit, folder });
    const result = await call('wizard_parser', {
      sample_csv,
      hint: 'day is a date',
      source: 'shop',
      auto_approve: true,
    });
    expect(result).toMatchObject({ status: 'approved', rows: [{ day: '2024-04-03' }], origins: [{ level: 'file' }] });
    expect(asked).toEqual(['hint1', 'conflict1']);
  });

  test.each([
    ['declined', () => ({ action: 'decline' })],
    ['cancelled', () => ({ action: 'cancel' })],
    ['timed_out', () => new Promise(() => {})],
    ['needs_answers', () => ({ action: 'accept' })],
    ['needs_answers', () => ({ action: 'accept', content: { hint1: 'none of them' } })],
    ['needs_answers', () => Promise.reject(new Error('No screen.'))],
  ])('%s (%#) applies nothing', async (status, elicit) => {
    const { call } = await connect({ elicit, args: status === 'timed_out' ? ['--timeout', '0.2'] : [] });
    const { session_id, ...result } = await call('wizard_pathfinder', ambiguous);
    expect(result).toMatchObject({ status, structured: [], questions: [{ id: 'hint1' }] });
    if (status === 'declined') expect(session_id).toBeUndefined();
    else expect((await call('answer_questions', { session_id, answers: { hint1: 2 } })).status).toBe('approved');
  });
});

test('without elicitation, the questions are answered through a second tool', async () => {
  const { call } = await connect();
  const { status, session_id, questions } = await call('wizard_pathfinder', ambiguous);
  expect([status, questions[0].options[0].description]).toEqual(['needs_answers', 'mission_1, mission_2']);
  const answer = (answers) => call('answer_questions', { session_id, answers });
  expect((await call('approve_result', { session_id, approved: true })).error).toContain('open questions');
  expect((await answer({ hint1: '9' })).error).toContain('only one of its options');
  expect((await answer({ hint2: '2' })).error).toContain('no question named hint2');
  expect(await answer({ hint1: '2' })).toMatchObject({ status: 'approved', structured: ['segment(2) = thing'] });
  expect((await answer({ hint1: '2' })).error).toContain('no open session');
});

test('labeling gives the signature', async () => {
  const result = await (await connect()).call('wizard_labeling', { sample_csv, hint: 'what was sold', label: 'Sales' });
  expect(result).toMatchObject({ signature: 'id:integer, day:date, amt:float', label: 'Sales' });
});

test('the SQL help', async () => {
  const { call } = await connect();
  const schema = 'create table book (id integer primary key, title text)';
  expect(await call('check', { text: 'select 1;\nselect titel from book', schema })).toMatchObject({
    errors: 1,
    diagnostics: [{ line: 2, column: 8, fixes: [{ edits: [{ insert: 'title' }] }] }],
  });
  const { items } = await call('complete', { text: 'select t from book', cursor_after: 'select t', schema });
  expect(items[0].label).toBe('title');
  expect((await call('check', { text: 'select titel from book' })).diagnostics).toEqual([]);
  const { blocks } = await call('explain', { text: 'create table t (a unique' });
  expect(blocks.map(({ kind }) => kind)).toContain('concept');
  expect((await call('explain', { text: 'select', cursor: 7 })).error).toContain('past the end');
  expect((await call('check', { text: ' '.repeat(12e6) })).error).toContain('5000000');
  expect((await call('check', { text: 'show tables', mode: 'simple' })).total).toBe(0);
});

test('it reads no file that is named', async () => {
  const folder = scratchFolder({
    'a.csv': 'secret,b\n1,2\n',
    'a.txt': '/secret/a.csv\n',
    'a.sql': 'create table secret (a)',
  });
  const { call } = await connect({ folder });
  const results = [
    await call('wizard_parser', { sample_csv: join(folder, 'a.csv') }),
    await call('complete', { text: 'select * from ', schema: join(folder, 'a.sql') }),
    await call('wizard_pathfinder', { sample_paths: [join(folder, 'a.txt')] }),
    await call('wizard_pathfinder', { sample_paths: [folder] }),
  ];
  expect(results.map(({ error, rows }) => rows?.length ?? error.includes('reads no files'))).toEqual([
    true,
    true,
    1,
    1,
  ]);
  expect(JSON.stringify(results)).not.toContain('secret');
});

test('it answers what it has read and ends, when its input does', () => {
  const capabilities = { elicitation: {} };
  const input = [
    {
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities, clientInfo: { name: 'a', version: '1' } },
    },
    { id: 2, method: 'tools/call', params: { name: 'wizard_pathfinder', arguments: ambiguous } },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const { status, stdout } = clausewise(['mcp', '--timeout', '3600'], { input: input.join(''), timeout: 60_000 });
  const { result } = stdout
    .trim()
    .split('\n')
    .map(JSON.parse)
    .findLast(({ id }) => id === 2);
  expect([status, result.structuredContent.questions.length]).toEqual([0, 1]);
});

test('no part of a hint object is dropped, and a null is no part', async () => {
  const { call } = await connect();
  const parse = (...hints) => call('wizard_parser', { sample_csv, hints });
  const typed = { type: 'type', source: 'day', target: 'paid', value: 'date_dmy' };
  const { rows } = await parse(typed, { type: 'column', source: 'amt', target: 'sum', value: null });
  expect(rows).toEqual([{ id: 1, paid: '2024-04-03', sum: 2.5 }]);
  expect((await parse({ type: 'filter', source: 'id', value: '2' })).error).toContain('only in column("id")');
  expect((await parse({ type: 'filter', source: 'line', value: '^#' })).structured).toEqual(['skip "^#"']);
});

test('a first row of data names the argument that settles it', async () => {
  const { call } = await connect();
  expect((await call('wizard_parser', { sample_csv: '1,2\n3,4\n' })).error).toContain('Set `header` to false');
});

test('the oldest sessions make room once their samples are too large together', async () => {
  const { call } = await connect();
  const large = `id,note\n${`1,${'x'.repeat(997)}\n`.repeat(4900)}`;
  const ids = [];
  for (const own of [large, sample_csv, large, large, large, large])
    ids.push((await call('wizard_parser', { sample_csv: own, rows: 0 })).session_id);
  const verdicts = await Promise.all(ids.map((session_id) => call('approve_result', { session_id, approved: false })));
  expect(verdicts.map(({ status }) => status)).toEqual([undefined, ...Array(5).fill('rejected')]);
  expect(verdicts[0].error).toContain('Call the wizard again');
});
