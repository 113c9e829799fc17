import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { loadLanguage } from 'clausewise/author';
import { applyEdits, openAt, textOf } from 'clausewise/testing';
import fc from 'fast-check';
import * as ohm from 'ohm-js';
import { describe, expect, test } from 'vitest';
import { randomGrammars, randomTexts } from '../support/grammars.js';
import { seeded } from '../support/seeded.js';

// From 2,000 characters on, a text with no terminator is kept in chunks, and help works on an abridged one.

const source = (name) => readFileSync(`test/cases/grammars/${name}.ohm`, 'utf8');
const script = loadLanguage({ grammar: source('script') });
const block = (index) => `function f${index}(a) {\n  if a < ${index} {\n    print a + 1; // one\n  }\n  return a;\n}\n`;
const blocks = (count) => Array.from({ length: count }, (_, index) => block(index)).join('');
const LONG = blocks(40);

// `Exp_call` is reached from outside its own left recursion, so what it matches depends on Ohm's memos.
const TANGLED = `Tangled {
  Program = Statement+
  Statement = Exp "=" Exp ";" -- set
    | Exp_call ";" -- call
    | Concept<"block", Block>
  Block = "{" Statement* "}"
  Exp = digit+ -- number
    | Exp "(" ListOf<Exp, ","> ")" -- call
    | Exp "[" Exp "]" -- index
    | name
  name = letter+
  Concept<topic, body> = body
}`;

const answersOf = (doc, cursor) => ({
  diagnostics: doc.diagnostics(),
  completion: doc.complete(cursor),
  concept: doc.conceptAt(cursor),
  statements: doc.statements(),
  highlights: doc.highlights({ from: cursor - 100, to: cursor + 100 }),
  tree: JSON.stringify(doc.tree.children),
});

const editsOf = (fragments) =>
  fc.array(
    fc.record({
      place: fc.noBias(fc.nat()),
      length: fc.constantFrom(0, 0, 1, 2, 30, 400),
      insert: fc.oneof(fc.constant(''), fragments),
      isUndone: fc.boolean(),
    }),
    { minLength: 4, maxLength: 4 },
  );

/** Makes each edit, and perhaps takes it back. `matches` gives Ohm's verdict, or nothing if it has none. */
function expectLikeFresh(language, text, edits, matches) {
  const doc = language.open(text);
  const check = (cursor) => {
    expect(answersOf(doc, cursor)).toEqual(answersOf(language.open(doc.text), cursor));
    const isRight = doc.diagnostics().length === 0;
    expect(matches(doc.text) ?? isRight).toBe(isRight);
  };
  check(0);
  for (const { place, length, insert, isUndone } of edits) {
    const from = place % doc.text.length;
    const removed = doc.text.slice(from, from + length);
    doc.edit({ from, to: from + removed.length, insert });
    check(from + insert.length);
    if (!isUndone) continue;
    doc.edit({ from, to: from + insert.length, insert: removed });
    check(from);
  }
}

const verdicts = (reference) => (text) => {
  try {
    return reference.match(text).succeeded();
  } catch {
    return undefined;
  }
};

describe('any edits give the answers of a fresh open, and the verdict of Ohm', () => {
  const record = '{"id": 1, "tags": ["a", "b"], "size": {"w": 1.5}}';
  const fragments = fc.constantFrom('{', '}', '(', ')', '[', '"', ',', ';', '\n', 'x', 'a(1)', '/*', '//', 'if ');
  test.each([
    ['script', source('script'), `function all() {\n${LONG}}\n`],
    ['JSON', source('json'), `{"all": [\n${Array(60).fill(record).join(',\n')}\n]}`],
    ['lexical rules', source('moves'), Array(200).fill('walk east 12\nwait').join('\n')],
    ['tangled left recursion', TANGLED, `{\n${'a[1] = f(2, g(3));\n{ f(x)(y); }\n'.repeat(80)}}`],
  ])('%s', (_, grammar, text) => {
    const [language, matches] = [loadLanguage({ grammar }), verdicts(ohm.grammar(grammar))];
    expect(matches(text)).toBe(true);
    fc.assert(
      fc.property(editsOf(fragments), (edits) => expectLikeFresh(language, text, edits, matches)),
      seeded(6),
    );
  });

  test('random grammars', () => {
    let tried = 0;
    const property = fc.property(randomGrammars, editsOf(randomTexts), (random, edits) => {
      const grammar = `${random.source}\nFile <: G { Items = Item*\n Item = "{" Items "}" -- block\n | A ";" -- one }`;
      const reference = ohm.grammars(grammar).File;
      const matches = verdicts({ match: (text) => reference.match(text, 'Items') });
      const short = loadLanguage({ grammar, modes: { one: { start: 'A' } } });
      const items = fc
        .sample(randomTexts, { numRuns: 60, seed: 1 })
        .filter((text) => short.open(text).diagnostics().length === 0 && matches(`${text};\n${text};`));
      fc.pre(items.length > 0);
      const lines = Array.from({ length: 200 }, (_, index) => `${items[index % items.length]};\n`.padEnd(7)).join('');
      const language = loadLanguage({ grammar, modes: { file: { start: 'Items' } } });
      expectLikeFresh(language, `${lines}{\n${lines}}`, edits, matches);
      tried++;
    });
    fc.assert(property, seeded(12));
    expect(tried).toBe(12);
  });
});

describe('in the middle of a long text', () => {
  const around = (text) => LONG + text + LONG;
  const mistakes = (text) => {
    const doc = script.open(around(text));
    return doc.diagnostics().map((own) => [own.from - LONG.length, own.message]);
  };

  test.each(['whle a < 3 { a = 1; }\n', 'print (1 + 2;\n', 'print "a;\n', 'let = a 1;\n'])(
    '%j gets the diagnostic and the fixes that it gets in a short one',
    (text) => {
      const alone = script.open(block(1) + text + block(2));
      const doc = script.open(around(text));
      const told = (own, shift) =>
        own.diagnostics().map(({ message, from, fixes }) => ({
          message,
          from: from - shift,
          fixed: fixes.map(({ edits }) => applyEdits(own.text, edits).slice(shift, shift + text.length)),
        }));
      expect(told(doc, LONG.length)).toHaveLength(1);
      expect(told(doc, LONG.length)).toEqual(told(alone, block(1).length));
    },
  );

  test('each state of a line that is being typed is at most one mistake', () => {
    const line = 'let total = f1(a + 2) * (a - 1);';
    const counts = [...line].map((_, index) => mistakes(block(1).replace('print a + 1;', line.slice(0, index))).length);
    expect(Math.max(...counts)).toBe(1);
  });

  test('a lost closing brace is found by the indentation, though the parser stops only at the end', () => {
    const doc = script.open(around(block(1).replace('  }\n', '')));
    const [{ fixes }, other] = doc.diagnostics();
    expect([applyEdits(doc.text, fixes[0].edits), other]).toEqual([around(block(1)), undefined]);
  });

  test('help goes on after lines that no repair mends', () => {
    const doc = script.open(`${around('@ # $ % ^ ~ @ # $ % ^ ~ @ #\n'.repeat(3))}whle a { }`);
    expect(doc.diagnostics().at(-1)).toMatchObject({ code: 'syntax.misspelt_keyword' });
  });

  test('completion has the keywords, and the names from far away', () => {
    const { doc, cursor } = openAt(script, `let trillion = 1;\n${around('let tally = 2; print t‸;\n')}let tiny = 3;`);
    expect(doc.complete(cursor).items.map(({ label }) => label)).toEqual(['true', 'tally', 'tiny', 'trillion']);
  });

  test('a language sees the whole tree at a gap', () => {
    const language = loadLanguage({
      grammar: 'G { All = Use*  Use = "use" Hinted<"name", name>  name = letter+  Hinted<mode, body> = body }',
      candidates: ({ statement, at }) => [
        { label: `${statement.tree.uses.length} ${statement.text.slice(at - 4, at)}` },
      ],
    });
    const { doc, cursor } = openAt(language, `${'use it\n'.repeat(500)}use ‸\n${'use it\n'.repeat(500)}`);
    expect(doc.complete(cursor).items).toMatchObject([{ label: '1001 use ' }]);
    doc.edit({ from: doc.text.length, to: doc.text.length, insert: 'use more' });
    expect(doc.complete(cursor).items).toMatchObject([{ label: '1002 use ' }]);
  });
});

test('nesting is counted through text that has not changed', () => {
  const deep = `${'if a {\n'.repeat(60)}${LONG}${'}\n'.repeat(60)}`;
  const doc = script.open(deep + LONG);
  expect(doc.diagnostics()).toEqual([]);
  doc.edit({ from: 0, to: 0, insert: 'if a {\n'.repeat(60) });
  expect(doc.diagnostics()).toMatchObject([{ code: 'syntax.too_deep' }]);
});

describe.each([
  ['short', ''],
  ['long', 'put 1;\n'.repeat(400)],
])('in a %s file', (_, filler) => {
  const language = loadLanguage({
    grammar: `G { All = Step*
      Step = Put | Group
      Put = "put" number ";"
      Group = "group" "{" Step* "}"
      number = digit+ }`,
    *check({ tree }) {
      const waiting = [tree];
      for (const { rule, text, from, to, children } of waiting) {
        if (rule === 'number' && Number(text) === 0) yield { from, to, message: 'Zero is nothing.' };
        waiting.push(...children);
      }
    },
  });

  test.each([
    'put 00;\nput\nput 000;',
    'put 00;\ngroup {\n  put\n}\nput 000;',
    'put 00;\nput 000;\ngroup {\n  put',
    'put 00;\n? ? ?\nput 000;',
    '?\nput 00;\nput 000;',
  ])('an unfinished line hides no finding of a check, and causes none: %j', (text) => {
    const doc = language.open(text.replace('\n', `\n${filler}`));
    const found = doc.diagnostics();
    expect(found.filter(({ code }) => code.startsWith('syntax.'))).toHaveLength(1);
    expect(found.filter(({ code }) => !code.startsWith('syntax.')).map((own) => textOf(doc, own))).toEqual([
      '00',
      '000',
    ]);
  });
});

test.each([
  ['A = "x" | A "+" "y" -- add\n | "y"', ['x', 'x+y', 'y+y+y']],
  ['A = A "*" -- star\n | "x" | A "+" -- plus\n | "y"', ['x*', 'x+', 'y+*+', 'x*+']],
  ['A = "x" | A "+" -- plus', ['x', 'x+']],
  ['A = B<"x">\n B<t> = B<t> "+" t -- add\n | t', ['x+x+x', 'x+']],
])('left recursion matches as in Ohm, whatever the order of its cases: %j', (rules, texts) => {
  const grammar = `G { ${rules}\n }`;
  const [language, reference] = [loadLanguage({ grammar }), ohm.grammar(grammar)];
  expect(texts.map((text) => language.open(text).diagnostics().length === 0)).toEqual(texts.map(verdicts(reference)));
});

test('typing at many places does not keep the text as it was at each', () => {
  const program = `
    import { loadLanguage } from 'clausewise/author';
    const lines = Array.from({ length: 10000 }, (_, index) => \`let aNameOfSomeLength\${index} = 1;\\n\`);
    const doc = loadLanguage({ grammar: ${JSON.stringify(source('script'))} }).open(lines.join(''));
    for (let index = 0; index < 10000; index += 25) {
      const at = doc.text.indexOf('1;', doc.text.indexOf(\`Length\${index} \`));
      doc.edit({ from: at, to: at + 1, insert: 'a' });
      doc.complete(at + 1);
    }
    console.log(doc.diagnostics().length);`;
  const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=80', '--input-type=module', '-e', program]);
  expect(String(stdout)).toBe('0\n');
});
