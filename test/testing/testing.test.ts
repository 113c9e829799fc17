import { loadLanguage } from 'clausewise/author';
import { dataHints } from 'clausewise/data-hints';
import { applyEdits, openAt, sentencesOf, standardProperties, textOf } from 'clausewise/testing';
import fc from 'fast-check';
import * as ohm from 'ohm-js';
import { describe, expect, test } from 'vitest';
import { seeded } from '../support/seeded.js';

const GRAMMARS = {
  'left recursion': 'G { E = E "+" E -- plus\n | "(" E ")" -- group\n | number\n number = digit+ ("." digit+)? }',
  'reserved words': 'G { A = "let" name ("=" text)?\n name = ~"let" letter alnum*\n text = "\'" (~"\'" any)* "\'" }',
  'its own spaces': 'G { A = "a" digit+ "b"\n space := "*" }',
  '#': 'G { A = "a" #("b" digit) "c"? }',
  applySyntactic: 'G { a = "<" applySyntactic<B> ">"\n B = ListOf<upper, ","> }',
  'a rule with no end': 'G { A = (B | "1") B?\n B = "a" B }',
};

test.each(Object.entries(GRAMMARS))('Ohm takes the sentences of a grammar with %s', (_, grammar) => {
  const { sentences } = sentencesOf(loadLanguage({ grammar }));
  const reference = ohm.grammar(grammar);
  expect(fc.sample(sentences, seeded(100)).filter((text) => reference.match(text).failed())).toEqual([]);
});

test('sentences vary, use the samples, and shrink to the shortest that fails', () => {
  const language = loadLanguage({ grammar: GRAMMARS['left recursion'] });
  const { sentences } = sentencesOf(language, { samples: ['7', 'seven'] });
  const some = fc.sample(sentences, seeded(100));
  expect([new Set(some).size > 30, /^[ 7()+]+$/.test(some.join(''))]).toEqual([true, true]);
  const hasNoBracket = fc.property(sentences, (text) => !text.includes('('));
  expect(fc.check(hasNoBracket, seeded(100)).counterexample).toEqual(['( 7 )']);
});

test('a text that is a list is seldom empty', () => {
  const { sentences } = sentencesOf(loadLanguage({ grammar: 'G { Program = Step*\n Step = "go" digit }' }));
  expect(fc.sample(sentences, seeded(200)).filter((text) => text === '').length).toBeLessThan(80);
});

test('a grammar that takes nothing is reported, and not searched for ever', () => {
  const { sentences } = sentencesOf(loadLanguage({ grammar: 'G { A = ~"a" "a" }' }));
  expect(() => fc.sample(sentences, 1)).toThrow('No sentence was found');
});

test('a marker gives the cursor', () => {
  const { doc, cursor } = openAt(dataHints, 'ski‸');
  const { items, ...range } = doc.complete(cursor);
  expect([textOf(doc, range), applyEdits(doc.text, [{ ...range, ...items[0] }])]).toEqual(['ski', 'skip']);
  expect(() => openAt(dataHints, 'a‸b‸')).toThrow('Put one ‸');
});

describe('the standard properties', () => {
  test.each(Object.entries(standardProperties(dataHints)))('hold for data hints: %s', (_, property) =>
    fc.assert(property, seeded(100)),
  );

  const grammar = 'G { A = "say" Hinted<"word", word>\n word = letter+\n Hinted<mode, body> = body }';
  const strings = 'slot: { word: a word }\nmessage: { word.bad: Bad. }';
  const message = { key: 'message.word.bad' };
  let calls = 0;

  test.each([
    [
      'A range is not in the text',
      { symbolAt: () => ({ from: 0, to: 0, kind: 'word', name: '', detail: '', definition: { from: 0, to: 999 } }) },
    ],
    ['A string or a value is missing', { check: () => [{ from: 0, to: 1, message: { key: 'message.word.odd' } }] }],
    ['A completion makes a mistake', { candidates: () => [{ label: '?', kind: 'word', rank: 0 }] }],
    [
      'A diagnostic outlives its fix',
      { check: () => [{ from: 0, to: 1, message, fixes: [{ title: message, edits: [] }] }] },
    ],
    ['The answers differ', { check: () => (calls++ % 2 ? [{ from: 0, to: 1, message }] : []) }],
  ])('catch this: %s', (problem, functions) => {
    const properties = Object.values(standardProperties(loadLanguage({ grammar, strings, ...functions })));
    const failures = properties.flatMap(
      (own) => fc.check(own, { ...seeded(200), endOnFailure: true }).errorInstance ?? [],
    );
    expect(failures.map((error) => error.message)).toEqual([expect.stringContaining(problem)]);
  });
});
