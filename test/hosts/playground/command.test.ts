import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { clausewise, PROGRAM, scratchFolder } from '../../support/cli.js';

test('it serves the site on loopback and nothing beside it, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [PROGRAM, 'playground', '--port', '0']);
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(`${url}?from=class`)).text()).toContain('<title>Clausewise playground');
  expect((await fetch(`${url}..%2Findex.js`)).status).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(clausewise(['playground', '--port', port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`Port ${port} cannot be used`),
  });
});

test('--out copies a site that works at any address, with its licences, and overwrites nothing', () => {
  const site = join(scratchFolder(), 'site');
  expect(clausewise(['playground', '--out', site]).status).toBe(0);
  expect(readFileSync(join(site, 'index.html'), 'utf8')).not.toMatch(/(src|href)="(\/|http)/);
  const licences = readFileSync(join(site, 'licences.txt'), 'utf8');
  for (const name of ['@codemirror/view', '@sqlite.org/sqlite-wasm', 'ohm-js']) expect(licences).toContain(name);
  expect(clausewise(['playground', '--out', site])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not empty/),
  });
});

test.each(['http', '-1', '65536'])('the port %s is refused', (port) => {
  expect(clausewise(['playground', `--port=${port}`]).status).toBe(2);
});
