import { defineLanguage, LanguageError } from 'clausewise';
import { compileGrammars, loadLanguage } from 'clausewise/author';
import { describe, expect, test } from 'vitest';

const grammar = `Notes {
  Line = "show" Concept<"name", Name>
  Name = Hinted<"name", name>
  name = letter+
  statementText = (~terminator any)*
  terminator = ";"
  Hinted<mode, body> = body
  Concept<topic, body> = body
}`;
const strings = 'hint: { concept: { name: { what: A name. } } }';
const modes = { notes: { statementText: 'statementText', terminator: 'terminator' } };

async function askEverything(fields, options) {
  const doc = loadLanguage({ grammar, strings, modes, ...fields }).open('show a; show b; show 1', options);
  doc.slotAt(5);
  doc.complete(0);
  doc.explain(5);
  doc.symbolAt(5);
  doc.definitionOf({ kind: 'name', name: 'a' });
  await doc.completeAsync(5);
  return doc.diagnostics();
}

const fail = () => {
  throw new Error('Oops.');
};
const finding = (fields) => ({ check: () => [{ from: 0, to: 4, message: 'No.', ...fields }] });
const fix = (...edits) => finding({ fixes: [{ title: 'Fix it', edits }] });
const CALLED = [
  'effect',
  'check',
  'candidates',
  'rankKeywords',
  'prose',
  'symbolAt',
  'definitionOf',
  'here',
  'repairs',
];

describe.each([
  ...CALLED.map((key) => [{ [key]: fail }, `\`${key}\` failed: Oops.`]),
  [{ candidates: async () => fail() }, '`candidates` failed: Oops.'],
  [{ effect: () => fail }, '`effect` failed: Oops.'],
  [{ effect: () => ({ a: 1 }) }, 'Write `(statement) => (world) => nextWorld`'],
  [{ world: () => [], effect: () => () => {} }, 'must return the next world'],
  [{ check: async () => fail() }, '`check` is asynchronous'],
  [{ check: () => ({ from: 0, to: 1, message: 'No.' }) }, 'must give an array of findings'],
  [{ check: () => ['No.'] }, 'gave the string "No." as a finding'],
  [finding({ to: undefined }), 'a finding whose `to` is missing'],
  [finding({ message: new Error('No.') }), '`message` must be a string, or `{ key, values }`'],
  [finding({ message: { key: 'phrase.code', values: { text: {} } } }), 'with strings or numbers as values'],
  [finding({ severity: 'warn' }), '`severity` must be `error`, `warning` or `info`'],
  [finding({ to: 99 }), "at 0..99, which is no range in its statement's text, 0..6"],
  [finding({ from: 3, to: 2 }), 'at 3..2, which is no range'],
  [finding({ fixes: [{ title: 'Fix it' }] }), 'a fix whose `edits` is missing'],
  [fix({ from: 0, to: 1, text: 'x' }), 'an edit whose `insert` is missing'],
  [fix({ from: 0, to: 2, insert: '' }, { from: 1, to: 3, insert: '' }), 'an edit at 1..3 that overlaps another'],
  [{ candidates: () => ['a'] }, 'gave the string "a" as a candidate, which is `{ label,'],
  [{ candidates: async () => [{ name: 'a' }] }, 'a candidate whose `label` is missing'],
  [{ candidates: () => ({ options: [] }) }, 'must give an array of candidates'],
  [{ rankKeywords: () => 1 }, 'Write `(gap) => (keyword) => ({ rank })`'],
  [{ rankKeywords: () => () => 1 }, 'gave 1 as a ranking'],
  [{ prose: () => 1 }, '`prose` gave a result that must be a string'],
  [{ symbolAt: () => ({ from: 0, to: 1, kind: 'name', name: 'a' }) }, 'a symbol whose `detail` is missing'],
  [{ definitionOf: () => 3 }, 'gave 3 as a range'],
  [
    { repairs: () => [{ from: 0, to: 1, message: 'No.', edits: [{ from: 0, to: 99, insert: '' }] }] },
    'an edit at 0..99',
  ],
])('a function that goes wrong (%#)', (fields, message) => {
  test(`is named: ${message}`, async () => {
    const error = await askEverything(fields).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LanguageError);
    expect(error.message).toContain(message);
  });

  test('counts as giving nothing if `onError` takes the error', async () => {
    const errors = [];
    const diagnostics = await askEverything(fields, { onError: (error) => errors.push(error) });
    expect(errors[0].message).toContain(message);
    expect(diagnostics.map(({ code }) => code)).toEqual([expect.stringMatching(/^syntax\./)]);
  });
});

test('a function may give nothing', async () => {
  const fields = Object.fromEntries(CALLED.map((key) => [key, () => null]));
  expect(await askEverything(fields)).toHaveLength(1);
});

test('a candidate may have null for what it leaves out', () => {
  const candidates = () => [{ label: 'a', insert: null, kind: null, detail: null, rank: null }];
  const { items } = loadLanguage({ grammar, candidates }).open('show ').complete(5);
  expect(items).toEqual([{ label: 'a', insert: 'a', kind: 'name' }]);
});

test('candidates may come from an asynchronous generator', async () => {
  async function* candidates() {
    yield { label: 'a' };
  }
  const { items } = await loadLanguage({ grammar, candidates }).open('show ').completeAsync(5);
  expect(items).toMatchObject([{ label: 'a' }]);
});

test('a message whose key is not in the catalogue says so', async () => {
  const [first] = await askEverything(finding({ message: { key: 'message.name.odd' } }));
  expect(first).toMatchObject({ code: 'name.odd', message: 'The catalogue has no text for `message.name.odd`.' });
});

const { Notes } = compileGrammars(grammar);
const mode = (fields) => ({ modes: { notes: { grammar: Notes, ...fields } } });

test.each([
  [{}, '`modes` is missing'],
  [{ grammar }, 'use `loadLanguage`'],
  [{ modes: {} }, '`modes` is empty'],
  [{ ...mode(), candidate: () => [] }, '`candidate` is not a known key. Write `candidates`.'],
  [{ ...mode(), validate: () => [] }, 'The choices are `modes`,'],
  [{ ...mode(), world: {} }, '`world` must be a function, not an object'],
  [{ ...mode(), strings }, '`strings` must be an object'],
  [{ ...mode(), highlights: { keyword: ['name'] } }, '`highlights.keyword` must be a string'],
  [mode({ grammar }), '`modes.notes.grammar` must be one of the rule tables'],
  [mode({ start: 'line' }), 'there is no rule named line. Write `Line`.'],
  [mode({ terminater: 'terminator' }), 'Write `terminator`'],
  [mode({ terminator: ';' }), 'there is no rule named ;. Name a rule'],
  [mode({ terminator: 'terminator' }), '`modes.notes.statementText` is missing'],
  [mode({ escape: { rule: 'name', mode: 'other' } }), 'there is no mode named other'],
])('a wrong definition is refused at once (%#)', (definition, message) => {
  expect(() => defineLanguage(definition)).toThrow(message);
});
