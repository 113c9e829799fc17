import { loadLanguage } from 'clausewise/author';
import fc from 'fast-check';
import * as ohm from 'ohm-js';
import { expect, test } from 'vitest';
import { OVERRIDES, randomGrammars, randomTexts } from '../support/grammars.js';
import { seeded } from '../support/seeded.js';

/** Ohm itself throws on some grammars, such as one that repeats an argument which matches nothing. */
function verdictOf(reference, text) {
  try {
    return reference.match(text).succeeded();
  } catch {
    return undefined;
  }
}

const texts = fc.array(randomTexts, { minLength: 60, maxLength: 60 });

test('on random grammars, a text has a syntax error just when Ohm does not match it', () => {
  let matches = 0;
  const property = fc.property(randomGrammars, texts, ({ source, reference }, all) => {
    const language = loadLanguage({ grammar: source });
    for (const text of [...all, '', ' ', '()', ' () ']) {
      const verdict = verdictOf(reference, text);
      if (verdict !== undefined) expect(language.open(text).diagnostics().length === 0, text).toBe(verdict);
      if (verdict) matches++;
    }
  });
  fc.assert(property, seeded(200));
  expect(matches).toBeGreaterThan(100);
});

test.each(OVERRIDES)('Ohm and the driver agree under %j', (override) => {
  const starts = [
    'S = caseInsensitive<"ab">+ digit? end',
    'S = (upper lower | letter alnum | "(" any) digit?',
    'S = NonemptyListOf<"a", "b">? #("(" listOf<"a", "b">)?',
    // Ohm lets only its own rule take a syntactic one.
    override.startsWith('applySyntactic') ? 's = applySyntactic<"a"> "b"' : 's = applySyntactic<T> "b"\n T = "a"',
  ];
  const units = ['', 'a', 'b', 'ab', 'AB', ' ', '(', ')', '1', '😀'];
  const all = new Set(units.flatMap((one) => units.flatMap((two) => [one + two, `${one + two}b`, `(${one + two})`])));
  const matched = starts.flatMap((start) => {
    const grammar = `G {\n ${start}\n ${override}\n}`;
    const [reference, language] = [ohm.grammar(grammar), loadLanguage({ grammar })];
    const byOhm = [...all].filter((text) => reference.match(text).succeeded());
    expect(
      [...all].filter((text) => language.open(text).diagnostics().length === 0),
      start,
    ).toEqual(byOhm);
    return byOhm;
  });
  expect(matched).not.toEqual([]);
});

test('a text with no statement is an error, unless its grammar allows that or it is a script', () => {
  const rules = 'space += "#" (~"\\n" any)*  -- comment\n text = (~semicolon any)*\n semicolon = ";"';
  const [one, many] = ['"go"', '"go"*'].map((body) => `G {\n S = ${body}\n ${rules}\n}`);
  const script = { script: { statementText: 'text', terminator: 'semicolon' } };
  const languages = [{ grammar: one }, { grammar: many }, { grammar: one, modes: script }].map(loadLanguage);
  for (const text of ['', ' \n', '# go', '# go\n'.repeat(1000)]) {
    const messages = languages.map((language) => language.open(text).diagnostics()[0]?.message);
    expect(messages).toEqual(['The statement is missing. It needs `go`.', undefined, undefined]);
    expect(languages[0].open(text).explain(text.length)).toEqual([]);
  }
});

test('on random grammars, what was typed before does not change an answer', () => {
  const answersOf = (language, text) => {
    const doc = language.open(text);
    return { text, items: doc.complete(text.length).items, errors: doc.diagnostics(), tree: JSON.stringify(doc.tree) };
  };
  const property = fc.property(randomGrammars, texts, ({ source, reference }, all) => {
    const [typed, cut] = [loadLanguage({ grammar: source }), loadLanguage({ grammar: source })];
    for (const whole of all.slice(0, 12)) {
      const starts = Array.from(whole, (_, index) => [...whole].slice(0, index + 1).join(''));
      const answers = starts.map((text) => answersOf(typed, text));
      expect(answers.toReversed()).toEqual(starts.toReversed().map((text) => answersOf(cut, text)));
      const isRight = answersOf(typed, whole).errors.length === 0;
      expect(isRight, whole).toBe(verdictOf(reference, whole) ?? isRight);
    }
  });
  fc.assert(property, seeded(60));
});

test('on random grammars, every answer lies within the text', () => {
  const property = fc.property(randomGrammars, randomTexts, ({ source }, text) => {
    const doc = loadLanguage({ grammar: source }).open(text);
    const ranges = [...doc.diagnostics(), ...doc.highlights()];
    for (let cursor = 0; cursor <= text.length; cursor++)
      ranges.push(
        doc.complete(cursor),
        ...doc.explain(cursor),
        ...[doc.nodeAt(cursor) ?? [], doc.conceptAt(cursor) ?? []].flat(),
      );
    expect(ranges.filter(({ from, to }) => !(0 <= from && from <= to && to <= text.length))).toEqual([]);
  });
  fc.assert(property, seeded(150));
});
