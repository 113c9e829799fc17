import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ErrorCodes } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startClient, until } from '../../support/lsp.js';

const codeOf = (request) => request.then(() => 'answered').catch(({ code }) => code);
const codesIn = async (file) => (await file.diagnostics()).map(({ code }) => code);
const at = (line, character) => ({ line, character });

test('only what comes between `initialize` and `shutdown` is served', async () => {
  const { connection, server, published, initialize, open } = await startClient({ initializes: false });
  const early = open('selec‸ 1', 'early.sql');
  const codes = () => Promise.all(['hover', 'rename', 'unknown'].map((method) => codeOf(early.ask(method))));
  expect(await codes()).toEqual(Array(3).fill(ErrorCodes.ServerNotInitialized));

  await initialize();
  expect(await codeOf(initialize())).toBe(ErrorCodes.InvalidRequest);
  expect(await codes()).toEqual(['answered', 'answered', ErrorCodes.MethodNotFound]);
  const file = open('selec 1');
  expect(await codesIn(file)).toEqual(['syntax.misspelt_keyword']);

  expect(await connection.sendRequest('shutdown')).toBeNull();
  open('selec 1', 'late.sql');
  file.close();
  expect(await codes()).toEqual(Array(3).fill(ErrorCodes.InvalidRequest));
  expect(await codeOf(connection.sendRequest('shutdown'))).toBe(ErrorCodes.InvalidRequest);
  connection.sendNotification('exit');
  expect(await once(server, 'close')).toEqual([0, null]);
  expect([...published.keys(), ...file.codes()]).toEqual([file.uri, 'syntax.misspelt_keyword']);
});

test.each([false, true])('`exit` with no `shutdown` that counts gives 1 (initialized: %s)', async (initializes) => {
  const { connection, server } = await startClient({ initializes });
  if (!initializes) expect(await codeOf(connection.sendRequest('shutdown'))).toBe(ErrorCodes.ServerNotInitialized);
  connection.sendNotification('exit');
  expect(await once(server, 'exit')).toEqual([1, null]);
});

test('a lone carriage return ends a line, and so a comment or a hint', async () => {
  const { open } = await startClient();
  const file = open('create table t (a, b); -- note\rselect a\rfrom t\rlimit 1 where a\r= 1;\r');
  const diagnostics = await file.diagnostics();
  expect(diagnostics.map(({ range }) => range.start.line)).toEqual([3]);
  const [fix] = await file.ask('codeAction', { range: diagnostics[0].range, context: { diagnostics } });
  const fixed = TextDocument.applyEdits(file.copy, fix.edit.documentChanges[0].edits);
  expect(fixed).toMatch(/^[^\n]*where a\r= 1\slimit 1;\r$/);

  const typed = open('-- note', 'typed.sql');
  // A position past the end of its line is at that end.
  typed.change({ range: { start: at(0, 99), end: at(0, 99) }, text: '\rselec 1' });
  expect(await typed.diagnostics()).toMatchObject([{ range: { start: at(1, 0), end: at(1, 5) } }]);
  expect(await codesIn(open('# note\rcolumn a is integer\rcolumn b is text', 'a.hints'))).toEqual(
    await codesIn(open('# note\ncolumn a is integer\ncolumn b is text', 'b.hints')),
  );
});

test("a file is known by the name in its URI's path, whatever the scheme", async () => {
  const { open } = await startClient();
  const simple = ['file:///a.simple.sql?v=1', 'file:///b.simple.sql#L1', 'git:/c.simple.sql?{"ref":"HEAD"}'];
  for (const uri of [...simple, 'untitled:d.simple.sql', 'file:///e%2Esimple.SQL'])
    expect(await codesIn(open('show tables;', uri, 'text')), uri).toEqual([]);
  for (const uri of ['file:///f.sql?was=f.simple.sql', 'file:///g.sql#g.hints', 'untitled:Untitled-1', 'file:////'])
    expect(await codesIn(open('selec 1;', uri)), uri).toEqual(['syntax.misspelt_keyword']);
  expect(await open('sel‸ect 1', 'file:///h.txt?h.sql', 'text').ask('hover')).toBeNull();
});

test('a rename changes a file, and not another revision of it that is open', async () => {
  const files = { 'clausewise.yaml': 'schema: schema.sql', 'schema.sql': 'create table t (a);' };
  const { open, folder } = await startClient({ files });
  const schema = `${pathToFileURL(folder)}/schema.sql`;
  open('\ncreate table t (a);', `${schema}?ref=old`);
  const { documentChanges } = await open('select ‸a from t').ask('rename', { newName: 'b' });
  expect(documentChanges.map(({ textDocument }) => textDocument.uri)).toContain(schema);
});

test('no symbol has a blank name, and no message has a link', async () => {
  const { open, messages } = await startClient({ settings: { schema: '[a](command:b)' } });
  const symbols = await open('create table " " (a)').ask('documentSymbol');
  expect(symbols[0].name).toBe('" "');
  await until(() => expect(messages).toEqual([expect.stringContaining('[a] (command:b)')]));
});

test('`clausewise/explain` gives the blocks at a position, with their ranges and the tokens of their examples', async () => {
  const { open, connection } = await startClient();
  const { uri } = open('create table t (a);\nselect a from t group by a');
  const blocks = await connection.sendRequest('clausewise/explain', { textDocument: { uri }, position: at(1, 19) });
  const { range, example, highlights } = blocks.find(({ kind }) => kind === 'concept');
  expect(range).toEqual({ start: at(1, 16), end: at(1, 26) });
  expect(highlights.map(({ from, to, kind }) => `${kind} ${example.slice(from, to)}`)).toContain('keyword group');
});
