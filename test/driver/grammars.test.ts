import { loadLanguage } from 'clausewise/author';
import { openAt, textOf } from 'clausewise/testing';
import fc from 'fast-check';
import * as ohm from 'ohm-js';
import { expect, test } from 'vitest';
import { seeded } from '../support/seeded.js';

// The engine on languages that are not SQL.

const GRAMMARS = {
  'left recursion': 'G { Sum = Sum "+" Term -- plus\n | Term\n Term = Term "*" digit -- times\n | digit }',
  'indirect left recursion': 'G { A = B "a" -- more\n | "1"\n B = A "+" -- plus\n | A "*" -- times\n }',
  'lexical left recursion': 'G { A = run "+"\n run = run "a" -- more\n | "1" }',
  'lookahead and #': 'G { A = B+\n B = ~"a1" &letter any -- loose\n | "1" #"+" -- tight\n | "*" }',
  'recursion after #': 'G { A = #"a" A? "1" }',
  'a phrase with no end': 'G { A = "1" B?\n B = "a" B }',
  'lists and parameters': 'G { A = ListOf<Pair<"a">, "+"> end\n Pair<x> = x digit? }',
  'its own spaces': 'G { A = caseInsensitive<"A">+ "1"\n space := "*" }',
  inheritance: 'F { A = B+\n B = "a" }\n G <: F { B += "1"\n A := ... | "+" }',
  applySyntactic: 'G { a = "*" applySyntactic<B> "*"\n B = "a" "1"* }',
};

test.each(Object.entries(GRAMMARS))('the driver agrees with Ohm on %s', (_, grammar) => {
  const [language, reference] = [loadLanguage({ grammar }), ohm.grammars(grammar).G];
  const texts = fc.string({ unit: fc.constantFrom(...'a1+* '), maxLength: 7 }).filter((text) => /[a1+]/.test(text));
  const agrees = (text) => (language.open(text).diagnostics().length === 0) === reference.match(text).succeeded();
  fc.assert(fc.property(texts, agrees), seeded(1500));
});

test('heavy backtracking stays linear', () => {
  const language = loadLanguage({ grammar: 'G { A = B "x" -- x\n | B "y" -- y\n B = "(" A ")" -- nested\n | "b" }' });
  expect(language.open(`${'('.repeat(90)}by${')y'.repeat(90)}`).diagnostics()).toEqual([]);
});

const recipes = loadLanguage({
  grammar: `Recipe {
    Step = Form<"bake", Bake>
    Bake = bake Hinted<"dish", dish> Concept<"heat", Heat>? (until golden)?
    Heat = at Hinted<"degrees", degrees>
    degrees = digit+ concept<"unit", unit>
    unit = "C" | "F"
    dish = ~(at | until) letter+
    bake = "bake" ~letter
    at = "at" ~letter
    until = "until" ~letter
    golden = "golden" ~letter
    Form<id, body> = body
    Concept<topic, body> = body
    concept<topic, body> = body
    Hinted<mode, body> = body
  }`,
  strings: 'slot: { dish: a dish, degrees: a temperature }',
});

test('any grammar gets completion, slots, spans and fixes', () => {
  const at = (marked) => openAt(recipes, marked);
  const labels = ({ doc, cursor }) => doc.complete(cursor).items.map(({ label }) => label);
  const concept = ({ doc, cursor }) => textOf(doc, doc.conceptAt(cursor));
  expect(labels(at('bake bread ‸'))).toEqual(['at', 'until golden']);
  expect(recipes.open('bake bread at ').slotAt(14)).toEqual({ hintMode: 'degrees', prose: 'a temperature' });
  expect(concept(at('bake bread a‸t 200C'))).toBe('at 200C');
  expect(concept(at('bake bread at 200C‸'))).toBe('C');
  expect(recipes.open('bake bread untl golden').diagnostics()).toMatchObject([
    { code: 'syntax.misspelt_keyword', fixes: [{ edits: [{ insert: 'until' }] }] },
  ]);
});

test("a rule with a marker's name and another shape is an ordinary rule", () => {
  const language = loadLanguage({ grammar: 'G { A = Concept<"a", "b">\n Concept<x, y> = x y }' });
  expect(language.open('a b').diagnostics()).toEqual([]);
  expect(language.open('a b').conceptAt(1)).toBeUndefined();
});
