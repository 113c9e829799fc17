import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startClient } from '../../support/lsp.js';

const files = { 'a.csv': 'day,qty,amt\n03/02/2024,2,1.25\n11/02/2024,1,18.5\n' };
const start = (settings) => startClient({ files, settings: { sample: 'a.csv', ...settings } });
const placed = ({ range, code }) => `${range.start.line}:${range.start.character} ${code}`;

test('English is no mistake, and structured hints can use the fields that it makes', async () => {
  const { open } = await start();
  const hints = ['rename amt to amount', 'compute total from qty times amount', 'compute half from total / 2'];
  expect(await open(hints.join('\r\n'), 'a.hints').diagnostics()).toEqual([]);
});

test('mistakes of both kinds are found, and a structured one keeps its exact range', async () => {
  const { open } = await start();
  const hints = ['purple monkeys dance', 'column("qtyy") -> count', 'column(2) : itneger', 'region = '];
  expect((await open(hints.join('\n'), 'a.hints').diagnostics()).map(placed)).toEqual([
    '0:0 data.unrecognised_syntax',
    expect.stringMatching(/^1:8 data\./),
    '2:12 syntax.misspelt_keyword',
    expect.stringMatching(/^3:\d+ syntax.incomplete/),
  ]);
});

test('hover gives the reading, and the grammar neither colours English nor prompts in it', async () => {
  const { open } = await start();
  const file = open('skip the lines starting ‸with #', 'a.hints');
  expect((await file.ask('hover')).contents.value).toMatch(/How it was read.*skip "\^#"/s);
  expect([await file.ask('signatureHelp'), (await file.ask('semanticTokens/full')).data]).toEqual([null, []]);
});

test('a question is a warning, whose fixes write its answers', async () => {
  const { open } = await start();
  const file = open('rename amt to amount\nday is a date', 'a.hints');
  const diagnostics = await file.diagnostics();
  expect(diagnostics.map(placed)).toEqual(['1:0 data.question']);
  const fixes = await file.ask('codeAction', { range: diagnostics[0].range, context: { diagnostics } });
  expect(fixes.map(({ edit }) => TextDocument.applyEdits(file.copy, edit.documentChanges[0].edits))).toEqual([
    'rename amt to amount\ncolumn("day") : date_dmy',
    'rename amt to amount\ncolumn("day") : date_mdy',
  ]);
});

test('its diagnostics can be turned off', async () => {
  const { open } = await start({ severity: { 'data.question': 'off' } });
  expect(await open('day is a date', 'a.hints').diagnostics()).toEqual([]);
});
