import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { clausewise, scratchFolder } from '../../support/cli.js';
import { serverIn } from '../../support/mcp.js';

const NEWEST = '2026-07-28';
const ambiguous = { sample_csv: 'id,day\n1,03/04/2024\n', hint: 'day is a date', auto_approve: true };

/** The official client, in its version 2, held to one revision. */
async function connectAt(revision, elicit, folder) {
  const speaks =
    revision === NEWEST
      ? { versionNegotiation: { mode: { pin: revision } } }
      : { supportedProtocolVersions: [revision] };
  const client = new Client(
    { name: 'test', version: '1' },
    { ...speaks, capabilities: elicit ? { elicitation: {} } : {} },
  );
  if (elicit) client.setRequestHandler('elicitation/create', ({ params }) => elicit(params));
  await client.connect(new StdioClientTransport(serverIn(folder)));
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  return async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
}

test.each([
  ['2025-06-18', ['enum', 'enumNames']],
  ['2025-11-25', ['oneOf']],
  [NEWEST, ['oneOf']],
])('a client of %s is asked in rounds, with %s', async (revision, keys) => {
  const folder = scratchFolder();
  clausewise(['source', 'hint', 'add', 'shop', '--hint', 'day is text'], { env: { CLAUSEWISE_HOME: folder } });
  const asked = [];
  const elicit = ({ requestedSchema: { properties } }) => {
    const [[id, { type, title, description, ...choices }]] = Object.entries(properties);
    asked.push([id, ...Object.keys(choices)]);
    return { action: 'accept', content: { [id]: 'date_dmy' } };
  };
  const call = await connectAt(revision, elicit, folder);
  const result = await call('wizard_parser', { ...ambiguous, source: 'shop' });
  expect(result).toMatchObject({ status: 'approved', rows: [{ day: '2024-04-03' }] });
  expect(asked).toEqual(['hint1', 'conflict1'].map((id) => [id, ...keys]));
});

test('on the newest revision, questions that are not answered apply nothing', async () => {
  const results = [
    { action: 'decline' },
    { action: 'cancel' },
    { action: 'accept' },
    { action: 'accept', content: { hint1: 'neither' } },
  ];
  const call = await connectAt(NEWEST, () => results.shift());
  for (const status of ['declined', 'cancelled', 'needs_answers', 'needs_answers'])
    expect(await call('wizard_parser', ambiguous)).toMatchObject({ status, structured: [] });
});

test.each(['2024-11-05', NEWEST])('a client of %s that shows no forms answers through the tool', async (revision) => {
  const call = await connectAt(revision);
  const { session_id } = await call('wizard_parser', ambiguous);
  expect((await call('answer_questions', { session_id, answers: { hint1: 'date_mdy' } })).status).toBe('approved');
});
