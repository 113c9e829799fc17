import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { startClient, until } from '../../support/lsp.js';

const start = () => startClient({ args: [resolve('test/hosts/lsp/mail.js')] });

test('slow candidates are awaited, and the client is kept from filtering them again', async () => {
  const { open } = await start();
  const { items } = await open('send rac‸').ask('completion');
  expect(items).toMatchObject([{ label: 'grace', filterText: 'racgrace', textEdit: { newText: 'grace' } }]);
});

test('an edit or the client ends the wait, and other requests are answered meanwhile', async () => {
  const { open, connection } = await start();
  const file = open('send never‸');
  const source = new CancellationTokenSource();
  const place = { textDocument: { uri: file.uri }, position: { line: 0, character: 10 } };
  const cancelled = connection.sendRequest('textDocument/completion', place, source.token).catch((error) => error.code);
  const outdated = file.ask('completion').catch((error) => error.code);
  await file.ask('hover');
  source.cancel();
  expect(await cancelled).toBe(LSPErrorCodes.RequestCancelled);
  file.change({ text: 'send all' });
  expect(await outdated).toBe(LSPErrorCodes.ContentModified);
});

test('each function that fails is told of once, and requests are still answered', async () => {
  const { open, messages } = await start();
  const file = open('send down‸');
  for (const _ of ['first', 'again']) expect((await file.ask('completion')).items).toEqual([]);
  open('send far', 'other.txt');
  await until(() =>
    expect(messages).toEqual([
      "The language's `candidates` failed: The server is down.",
      "The language's `check` gave a finding at 0..99, which is no range in its statement's text, 0..8.",
    ]),
  );
});
