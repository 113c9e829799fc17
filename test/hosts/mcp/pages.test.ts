import { applyHints, sampleFromCsv } from 'clausewise/data-hints';
import { expect, test } from 'vitest';
import { connect } from '../../support/mcp.js';

// `call` holds each result to the bound.

const series = (length, item) => Array.from({ length }, (_, index) => item(index));

/** All the items of a field, got as the results say. */
async function whole(call, result, field) {
  const items = Array.isArray(result[field]) ? [...result[field]] : [];
  let json = '';
  for (let { cursor } = result.cut[field]; cursor; ) {
    const part = await call('read_more', { cursor });
    expect(part.from).toBe(items.length);
    json += part.json ?? '';
    items.push(...(part.ends_item ? [JSON.parse(json)] : (part.items ?? [])));
    if (part.ends_item) json = '';
    ({ cursor } = part);
  }
  expect(items).toHaveLength(result.cut[field].total);
  return items;
}

test('a sample of 500 by 500 comes in parts, which add up to all of it', async () => {
  const { call } = await connect();
  const lines = [series(500, (column) => `column_${column}`), ...series(500, (row) => series(500, (n) => row * n))];
  const sample_csv = lines.join('\n');
  const result = await call('wizard_parser', { sample_csv, rows: 500 });
  expect(result).toMatchObject({
    status: 'pending_approval',
    row_count: 500,
    more: expect.stringContaining('read_more'),
  });
  expect((await call('approve_result', { session_id: result.session_id, approved: true })).status).toBe('approved');
  const { rows, fields } = applyHints([], sampleFromCsv(sample_csv));
  expect(JSON.stringify(await whole(call, result, 'rows')) === JSON.stringify(rows)).toBe(true);
  expect(await whole(call, result, 'fields')).toEqual(fields);
});

test('an item or a text that is longer than a result comes in pieces', async () => {
  const { call } = await connect();
  const note = '😀\\\u0001語'.repeat(10_000);
  const result = await call('wizard_labeling', { sample_csv: `id,note\n1,a\n2,${note}\n3,c\n`, label: note });
  expect((await whole(call, result, 'rows')).map((row) => row.note)).toEqual(['a', note, 'c']);
  expect(await whole(call, result, 'label')).toEqual([note]);
});

test('so do the answers about SQL, while their results are kept', async () => {
  const { call } = await connect();
  const schema = `create table t (${series(3000, (n) => `column_${n}`)})`;
  const listed = await call('complete', { text: 'select  from t', cursor: 7, schema, limit: 10_000 });
  expect(await whole(call, listed, 'items')).toHaveLength(listed.total);
  const check = () => call('check', { text: 'selec 1;\n'.repeat(300), limit: 1000 });
  expect((await whole(call, await check(), 'diagnostics')).map(({ line }) => line)).toEqual(series(300, (n) => n + 1));
  await Promise.all(series(19, check));
  expect((await call('read_more', { cursor: listed.cut.items.cursor })).error).toContain('Call the first tool again');
});

test('an error is bounded too', async () => {
  const { call } = await connect();
  const long = 'x'.repeat(1e6);
  expect((await call('explain', { text: 'select', cursor_after: long })).error).toContain('does not hold');
  expect((await call('check', { text: '', [long]: 1 })).error).toContain('Unrecognized key');
  expect((await call('wizard_pathfinder', { sample_paths: series(5000, Number) })).error).toContain('sample_paths[0]');
});
