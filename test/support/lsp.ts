import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CURSOR } from 'clausewise/testing';
import { onTestFinished, vi } from 'vitest';
import { createMessageConnection, SemanticTokenTypes } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { PROGRAM, scratchFolder } from './cli.js';

export const MODERN = {
  workspace: { workspaceEdit: { documentChanges: true } },
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    publishDiagnostics: { versionSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
    semanticTokens: { tokenTypes: Object.values(SemanticTokenTypes) },
  },
};

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A client of a real server process, in a folder that holds `files`. */
export async function startClient({
  files = {},
  args = [PROGRAM, 'lsp'],
  capabilities = MODERN,
  settings,
  requests,
  root,
  initializes = true,
} = {}) {
  const folder = scratchFolder(files);
  const server = spawn(process.execPath, args, { cwd: folder });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const [published, messages] = [new Map(), []];
  connection.onNotification('textDocument/publishDiagnostics', (params) => published.set(params.uri, params));
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  for (const [method, handler] of Object.entries(requests ?? {})) connection.onRequest(method, handler);
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });

  const rootUri = pathToFileURL(folder).href;
  const start = { processId: null, rootUri, ...root, capabilities, initializationOptions: settings };
  async function initialize() {
    const result = await connection.sendRequest('initialize', start);
    connection.sendNotification('initialized', {});
    return result.capabilities;
  }
  const offered = initializes && (await initialize());

  /** The client's own copy of a file. A cursor marker in its text is where requests are made. `name` can be a URI. */
  function open(marked, name = 'query.sql', languageId = 'sql') {
    const uri = /^\w+:/.test(name) ? name : pathToFileURL(resolve(folder, name)).href;
    const text = marked.replace(CURSOR, '');
    const copy = TextDocument.create(uri, languageId, 1, text);
    connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
    const position = copy.positionAt(marked.indexOf(CURSOR));
    return {
      uri,
      copy,
      ask: (method, params) =>
        connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, position, ...params }),
      change(...contentChanges) {
        const next = copy.version + 1;
        for (const { range, text } of contentChanges) {
          const whole = range ? TextDocument.applyEdits(copy, [{ range, newText: text }]) : text;
          TextDocument.update(copy, [{ text: whole }], next);
        }
        const textDocument = { uri, version: copy.version };
        connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
      },
      close: () => connection.sendNotification('textDocument/didClose', { textDocument: { uri } }),
      /** The diagnostics of its latest version. */
      diagnostics: () =>
        until(() => {
          const { version = copy.version, diagnostics } = published.get(uri);
          if (version !== copy.version) throw new Error(`The diagnostics are of version ${version}.`);
          return diagnostics;
        }),
      codes: () => published.get(uri)?.diagnostics.map(({ code }) => code),
    };
  }
  return { folder, server, connection, offered, published, messages, initialize, open };
}
