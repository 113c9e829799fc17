import { loadLanguage } from 'clausewise/author';
import { applyEdits } from 'clausewise/testing';
import { expect, test } from 'vitest';
import { loadExample } from '../support/example-grammars.js';

const languages = {
  script: loadExample('script'),
  json: loadExample('json'),
  rules: loadLanguage({
    grammar: `Rules {
      File = Rule*
      Rule = Tests ";"
      Tests = NonemptyListOf<Test, "and">
      Test = name ("=" | "<") name
      name = letter+
    }`,
  }),
  lines: loadLanguage({
    grammar: `Lines {
      Tests = NonemptyListOf<Test, "and">
      Test = name "=" name
      name = letter+
      statementText = (~terminator any)*
      terminator = ";"
    }`,
    modes: { lines: { statementText: 'statementText', terminator: 'terminator' } },
  }),
};

/** The text that each fix of the one diagnostic gives. */
function fixed(name, text) {
  const diagnostics = languages[name].open(text).diagnostics();
  expect(diagnostics).toHaveLength(1);
  return diagnostics[0].fixes.map(({ edits }) => applyEdits(text, edits));
}

test.each([
  ['script', 'x let = 1;', 'let x = 1;'],
  ['script', 'let x = 1; print f(x;)', 'let x = 1; print f(x);'],
  ['script', 'print (f x, 1);', 'print f( x, 1);'],
  ['script', 'if a { print 1}; print 2;', 'if a { print 1;} print 2;'],
  ['json', '{"a": [1, 2,] "b": 3}', '{"a": [1, 2], "b": 3}'],
])('%s swaps two tokens in %j', (name, text, expected) => {
  expect(fixed(name, text)).toContain(expected);
});

test.each([
  ['printt 1;', 'print 1;'],
  ['whle (a < f(b, c)) { a = 1; }', 'while (a < f(b, c)) { a = 1; }'],
  ['x = 1; iff (a < b + 1) { a = 1; }', 'x = 1; if (a < b + 1) { a = 1; }'],
])('a misspelt keyword that parses as something else is the only fix for %j', (text, expected) => {
  expect(fixed('script', text)).toEqual([expected]);
});

test.each([
  ['script', 'f a, b);', 'f (a, b);'],
  ['script', 'print 1', 'print 1;'],
  ['script', 'let a = 1\nb = 2;', 'let a = 1;\nb = 2;'],
  ['script', 'if a {\r\n  if b {\r\n    f();\r\n  g();\r\n}', 'if a {\r\n  if b {\r\n    f();\r\n  }\r\n  g();\r\n}'],
  ['json', '"a": 1}', '{"a": 1}'],
  ['json', '{\n  "a": {\n    "b": 1\n  ,\n  "c": 2\n}', '{\n  "a": {\n    "b": 1\n  },\n  "c": 2\n}'],
  ['json', '{\n  "a":\n    "b": 1\n  }\n}', '{\n  "a": {\n    "b": 1\n  }\n}'],
])('%s puts in the one symbol that %j lacks', (name, text, expected) => {
  expect(fixed(name, text)).toEqual([expected]);
});

test('an opener that is missing in a long file gets the fix of a short one', () => {
  const lines = 'let a = f(1, 2);\n'.repeat(500);
  const block = `if a {\n${lines}}`;
  expect(fixed('script', `${lines}f a);\n${block}`)).toEqual([`${lines}f (a);\n${block}`]);
});

test('every token that fits is offered', () => {
  expect(fixed('rules', 'a b;')).toEqual(['a = b;', 'a < b;']);
});

test('a message names every operator of a token', () => {
  const language = loadLanguage({ grammar: 'G { Term = "owner" operator letter+\n operator = "!=" | "=" }' });
  expect(language.open('owner').diagnostics()[0].message).toContain('`!=` or `=`');
});

test('the token that the text uses in such places comes first', () => {
  expect(fixed('rules', 'a < b; c d;')).toEqual(['a < b; c < d;', 'a < b; c = d;']);
});

test("within a line a list's separator comes before a terminator, and at its end the terminator stands alone", () => {
  expect(fixed('rules', 'e = f; a = b c = d;')).toEqual(['e = f; a = b and c = d;', 'e = f; a = b; c = d;']);
  expect(fixed('rules', 'a = b\nc = d;')).toEqual(['a = b;\nc = d;']);
  expect(fixed('lines', 'a = b c = d')).toEqual(['a = b and c = d']);
  expect(fixed('lines', 'a = b\nc = d')).toEqual(['a = b;\nc = d']);
});

test('the word that says what a statement does is offered only beside others', () => {
  expect(fixed('script', 'f(a) { return a; }')).toEqual(
    ['function', 'if', 'while'].map((word) => `${word} f(a) { return a; }`),
  );
  const language = loadLanguage({ grammar: 'G { A = "wipe" "from" letter+ -- wipe\n | "list" }' });
  expect(language.open('from book').diagnostics()).toMatchObject([{ fixes: [] }]);
});

test("another language's operator is not taken for a swap", () => {
  expect(fixed('script', 'a = b +* c;')).toEqual([]);
  expect(fixed('script', 'if a =< b { }')).toContain('if a <= b { }');
});
