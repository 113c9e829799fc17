import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { PROGRAM, scratchFolder } from '../../support/cli.js';

const KEY = 'sk-not-a-real-key';
const APPLIED = 'class Parser: pass\n# hint 1: applied';

const answering =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
const replying = (message, finish_reason = 'stop') => answering(200, { choices: [{ message, finish_reason }] });

/** `answer` is what a server on the loopback address does with a response. Without it, nothing listens there. */
async function consult(answer, { args = ['--model', 'small'], key = KEY, base = (host) => `http://${host}/v1` } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, login: request.headers.authorization, ...(await json(request)) });
    answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  if (answer) onTestFinished(() => server.close().closeAllConnections());
  else await once(server.close(), 'close');

  const cwd = scratchFolder({ 'sales.csv': 'vendor,amt\nAcme,2.5\n' });
  const env = { CLAUSEWISE_HOME: cwd, OPENAI_BASE_URL: base(host), OPENAI_API_KEY: key };
  const command = [PROGRAM, 'wizard', 'parser', 'sales.csv', '--hint', 'if it is Acme, double amt', ...args];
  return new Promise((resolve) =>
    execFile(process.execPath, command, { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr: stderr.replaceAll(host, 'HOST'), requests }),
    ),
  );
}

test('only --model sends the prompt, and the reply is shown as text', async () => {
  const answer = replying({ content: 'class Parser:\r\n\t\x1b[2J\n# hint 1: applied' });
  const printed = await consult(answer, { args: ['--prompt'] });
  expect(printed.requests).toEqual([]);
  const messages = [{ content: printed.stdout.trimEnd() }];
  expect(await consult(answer)).toMatchObject({
    status: 0,
    stdout: 'class Parser:\n\t␛[2J\n# hint 1: applied\n',
    requests: [{ url: '/v1/chat/completions', login: `Bearer ${KEY}`, model: 'small', messages }],
  });
});

test("another server's login, query and shape of reply", async () => {
  const answer = replying({ content: [{ type: 'text', text: APPLIED }] }, 'eos_token');
  expect(await consult(answer, { key: '', base: (host) => `http://ada:p%40ss@${host}/v1/?v=2` })).toMatchObject({
    status: 0,
    requests: [{ url: '/v1/chat/completions?v=2', login: `Basic ${btoa('ada:p@ss')}` }],
  });
});

test.each([
  ['amt would change [hint_declined]', replying({ content: '# hint 1: declined: amt would change' })],
  ['[hint_unaccounted]', replying({ content: 'class Parser: pass' })],
  ['limit of tokens', replying({ content: APPLIED }, 'length')],
  ['A content filter', replying({ content: null }, 'content_filter')],
  ['it refused. Not this.', replying({ refusal: 'Not this.' })],
  [
    'http://HOST/v1 answered with status 401. Wrong key *** [',
    answering(401, { error: { message: `Wrong key ${KEY}` } }),
  ],
  ['status 404. No such model [', answering(404, { detail: 'No such model' })],
  ['status 502. Bad Gateway [', answering(502, '<html><title>Bad Gateway</title><body>…</body></html>')],
  ['(status 429). Slow down. Try again in 3600 s.', answering(429, { error: 'Slow down' }, { 'retry-after': 3600 })],
  ['redirects to http://HOST/v2.', answering(308, '', { location: '/v2?token=1' })],
  ['answered with an error. Overloaded [', answering(200, { error: { message: 'Overloaded' } })],
  ['is not a chat completion. It works [', answering(200, 'It works')],
  ['the connection to http://HOST/v1 failed', (response) => response.destroy()],
  ['failed (aborted)', (response) => response.write('{"choices":', () => response.destroy())],
])('%s, after one request', async (message, answer) => {
  expect(await consult(answer)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
    requests: { length: 1 },
  });
});

test('a reply that never ends runs out of time', async () => {
  const { status, stderr } = await consult((response) => response.write('{'), {
    args: ['--model', 'a', '--timeout', '0.5'],
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('no reply within 0.5 s')]);
});

test('a refused connection or a bad address is reported, with no secret', async () => {
  const refused = await consult(undefined, { base: (host) => `http://ada:hunter2@${host}/v1?key=hunter3` });
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('http://HOST/v1 refused the connection'),
  });
  const bad = await consult(undefined, { base: (host) => `ada:hunter2@${host}/v1` });
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringContaining('starts with http://') });
  expect(refused.stderr + bad.stderr).not.toMatch(/hunter|sk-/);
});
