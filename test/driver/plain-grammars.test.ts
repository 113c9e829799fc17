import { readdirSync, readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';
import { openAt, standardProperties, textOf } from 'clausewise/testing';
import fc from 'fast-check';
import * as ohm from 'ohm-js';
import { describe, expect, test } from 'vitest';
import { loadExample } from '../support/example-grammars.js';
import { seeded } from '../support/seeded.js';

// Grammars with no markers and no catalogue.

const languages = {
  ...Object.fromEntries(['arithmetic', 'json', 'script', 'moves', 'settings'].map((name) => [name, loadExample(name)])),
  ohm: loadLanguage({ grammar: ohm.ohmGrammar.source.sourceString }),
};

test.each([
  ['script', '‸', 'let function if while print return'],
  ['script', 'if x { print 1; } el‸', 'else'],
  ['script', 'let total = 1; print t‸', 'true total'],
  ['script', 'let x = 1 @ 2; let y = ‸', 'true false'],
  ['script', 'let x = 5 // c‸', ''],
  ['json', '{"a": ‸', 'true false null'],
  ['moves', 'wait\nwalk ‸', 'north south east west'],
  ['settings', '[a]‸', ''],
  ['arithmetic', '1 + ‸', '( -'],
  ['ohm', 'G { digits = digit+\n number = (sign di‸) }', 'digits digit'],
])('%s completes %j', (name, marked, labels) => {
  const { doc, cursor } = openAt(languages[name], marked);
  expect(
    doc
      .complete(cursor)
      .items.map(({ label }) => label)
      .sort(),
  ).toEqual(labels.split(' ').filter(Boolean).sort());
});

test.each([
  ['arithmetic', '1 + * 2', ['Something is missing before `*`: a variable, a number, `(` or `-`.']],
  ['json', '{"a": ', ['The statement is not finished. After `:` comes a value.']],
  ['json', '{a: 1}', ['`a` does not fit here. This is the place for a string or `}`.']],
  ['json', '[1, 2}', ['`}` does not fit here. This is the place for `]`.']],
  ['script', 'let if = 1;', ['`if` does not fit here. This is the place for a name.']],
  ['script', 'print 1 + ;', ['Something is missing before `;`: a name, a number or a text, for example.']],
  ['script', 'print "a\n;', ['This quote is never closed. It needs a " at its end.']],
  ['script', 'print "a;\nprint 2;', ['This quote is never closed. It needs a " at its end.']],
  ['script', 'print 1; /* a', ['This `/*` is never closed.']],
  ['script', 'print 1 /* a', ['This `/*` is never closed.']],
  ['script', 'if a = 1 { }', ['`=` does not fit here. This is the place for `==`.']],
  ['json', '[True]', ['`True` is not a keyword. Did you mean `true`?']],
  ['arithmetic', '2 * 1.', ['`1.` is not finished.']],
  ['settings', 'a = \nb = 2', ['Something is missing before `↵`: a number.']],
  ['settings', 'a = 1 b = 2', ['`↵` is missing before `b`.']],
  ['moves', 'walk\nwait', ['`↵` does not fit here. This is the place for a space.']],
  ['moves', 'walk north x', ['`x` does not fit here. This is the place for a number of steps.']],
  ['moves', 'wait ', ['This space cannot follow `wait` here.']],
  ['ohm', 'G { A = (b c }', ['This `(` is never closed.']],
  [
    'script',
    'let x = ;\nlet y = 2\nprint y;\nwhle y < 3 { y = 1; }',
    [
      'Something is missing before `;`: an expression.',
      '`;` is missing after `2`.',
      '`whle` is not a keyword. Did you mean `while`?',
    ],
  ],
])('%s says what is wrong in %j', (name, text, messages) => {
  expect(
    languages[name]
      .open(text)
      .diagnostics()
      .map(({ message }) => message),
  ).toEqual(messages);
});

test('a file with no terminator gets an error for each of many mistakes, and help after them', () => {
  const text = `${'if x < 2 { print x + 1; }\nlet y = ;\n'.repeat(60)}print 1;\nwhi`;
  const doc = languages.script.open(text);
  expect(doc.diagnostics()).toHaveLength(61);
  expect(doc.complete(text.length).items).toMatchObject([{ label: 'while' }]);
});

test('a name that is typed in full comes before a keyword that starts with it', () => {
  expect(languages.script.open('let t = 1; print t').complete(18).items).toMatchObject([
    { label: 't' },
    { label: 'true' },
  ]);
});

test('with nothing else to explain, an unfinished text is', () => {
  expect(languages.script.open('let x = ').explain(8)).toMatchObject([{ key: 'hint.err.syntax.incomplete' }]);
});

test('tokens are coloured by their shape', () => {
  const doc = languages.script.open('print f(1, "a"); // done');
  expect(doc.highlights().map((own) => `${textOf(doc, own)} ${own.kind}`)).toEqual([
    ...['print keyword', 'f name', '( punctuation', '1 number', ', punctuation', '"a" string'],
    ...[') punctuation', '; punctuation', '// done comment'],
  ]);
});

test('left recursion leans left, however long the chain', () => {
  const doc = languages.arithmetic.open('1 - 2 + 3');
  const around = (node) => (node ? [`${node.rule} ${textOf(doc, node)}`, ...around(node.parent)] : []);
  expect(around(doc.nodeAt(2))).toEqual(['- -', 'Sum_minus 1 - 2', 'Sum_plus 1 - 2 + 3', 'Sum 1 - 2 + 3']);
  expect(languages.arithmetic.open(`${'1 + '.repeat(20_000)}1`).highlights()).toHaveLength(40_001);
});

test('an alternative keeps the rule that it starts with, though others start with it too', () => {
  const doc = languages.arithmetic.open('2 ^ 3');
  expect(doc.nodeAt(2).parent).toMatchObject({
    rule: 'Power_raised',
    children: [{ rule: 'Atom' }, { rule: '^' }, { rule: 'Atom' }],
  });
});

test('a mode can start from a rule that is an alternative of another, unless that is left-recursive', () => {
  const grammar = `G { Line = Set | Sum
    Set = Sum "=" Sum
    Sum = Add | digit
    Add = Sum "+" digit }`;
  const startingAt = (start) => loadLanguage({ grammar, modes: { only: { start } } });
  expect(startingAt('Set').open('1 = 2 + 3').diagnostics()).toEqual([]);
  expect(() => startingAt('Add')).toThrow('Add is one case of another rule');
});

test('a keyword is offered alone and as the start of a phrase', () => {
  const language = loadLanguage({ grammar: 'G { A = union "all" -- all\n | union\n union = "union" ~letter }' });
  expect(
    language
      .open('')
      .complete(0)
      .items.map(({ label }) => label),
  ).toEqual(['union all', 'union']);
});

test('keywords are found beside other tokens, and before a space', () => {
  const language = loadLanguage({
    grammar: 'G { A = set level\n set = "set" space+\n level = "on" | "off" | digit+ }',
  });
  const labels = (text) =>
    language
      .open(text)
      .complete(text.length)
      .items.map(({ label }) => label);
  expect([labels(''), labels('set o')]).toEqual([['set'], ['on', 'off']]);
});

test('of several forms in one text, the innermost at the cursor is explained', () => {
  const language = loadLanguage({
    grammar: `G { All = Step*
      Step = Form<"go", "go"> | Form<"twice", Twice>
      Twice = "twice" "{" Step* "}"
      Form<id, body> = body }`,
    strings: 'hint: { cmd: { go: { what: Goes. }, twice: { what: Repeats. } } }',
  });
  const doc = language.open('go twice { go } go');
  expect([1, 5, 12].map((cursor) => textOf(doc, doc.explain(cursor)[0]))).toEqual(['go', 'twice { go }', 'go']);
});

test('an indentation-sensitive grammar is refused by name', () => {
  expect(() => loadLanguage({ grammar: 'G <: IndentationSensitive { A = "a" indent "b" dedent }' })).toThrow(
    'Indentation-sensitive grammars are not supported',
  );
});

test.each(readdirSync('grammar', { recursive: true }).filter((file) => file.endsWith('.ohm')))(
  "Ohm's own grammar reads %s",
  (file) => {
    const doc = languages.ohm.open(readFileSync(`grammar/${file}`, 'utf8'));
    expect(doc.diagnostics()).toEqual([]);
    expect(new Set(doc.highlights().map(({ kind }) => kind))).toEqual(
      new Set(['comment', 'name', 'operator', 'punctuation', ...(doc.text.includes('"') ? ['string'] : [])]),
    );
  },
);

describe.each(Object.entries(languages))('%s', (_, language) => {
  test.each(Object.entries(standardProperties(language)))('%s', (_, property) => fc.assert(property, seeded(60)));
});

test.each([
  ['Orders { Order = "ship" name "now"  name = upper+ }', 'AB now', 'ship'],
  ['Orders { Order = "ship" name "now"  name = upper+ }', 'undo AB now', 'ship'],
  [
    'Steps { Steps = Step*  Step = "set" name "=" digit -- set\n | "{" Step* "}" -- block\n name = upper }',
    'set A = 1 { B = 2 }',
    'set',
  ],
])('no fix supplies the word that starts a statement: %s, %j', (grammar, text, word) => {
  const found = loadLanguage({ grammar }).open(text).diagnostics();
  expect(found).not.toEqual([]);
  expect(
    found.flatMap(({ fixes }) => fixes.flatMap(({ edits }) => edits.map(({ insert }) => insert.trim()))),
  ).not.toContain(word);
});

test('curly quotes that a grammar takes are no mistake in unfinished text', () => {
  const language = loadLanguage({ grammar: 'Quotes { Pair = text "and" text  text = "“" (~"”" any)* "”" }' });
  expect(language.open('“a” and').diagnostics()).toMatchObject([{ code: 'syntax.incomplete' }]);
});
