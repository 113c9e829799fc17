import { applyEdits } from 'clausewise/testing';
import { expect, test } from 'vitest';
import { loadExample } from '../support/example-grammars.js';

/** The marked text and the message of the one diagnostic, and then the text that each of its fixes gives. */
function report(name, text) {
  const diagnostics = loadExample(name).open(text).diagnostics();
  expect(diagnostics).toHaveLength(1);
  const [{ from, to, message, fixes }] = diagnostics;
  return [text.slice(from, to), message, ...fixes.map(({ edits }) => applyEdits(text, edits))];
}

test.each([1, 300])('one fix mends %i pairs of Windows line ends', (count) => {
  const text = 'print a\nprint "b"\n'.repeat(count);
  expect(report('blocks', text.replaceAll('\n', '\r\n'))).toEqual(['\r\n', expect.stringContaining('Windows'), text]);
});

test.each([0, 300])('a block that lacks its keyword gets it where its indentation ends, among %i lines', (count) => {
  const [head, tail] = [`${'print a\n'.repeat(count)}if a\n  print b\n`, 'print c\n'.repeat(count + 1)];
  expect(report('blocks', head + tail)).toEqual([
    'b',
    'The block after `if a` ends here, with no `end` to close it.',
    `${head}end\n${tail}`,
  ]);
});

test('a line that is indented to continue a statement is no block', () => {
  expect(report('blocks', 'if a\nprint "b\n  c"\nprint d\n')).toHaveLength(2);
});

test.each([
  ['blocks', 'if a\n\tprint b\nend', '\t', 'A tab is not allowed here.', 'if a\n print b\nend'],
  ['blocks', 'print "a\nprint "- b"\n', '"a', expect.stringContaining('never closed'), 'print "a"\nprint "- b"\n'],
  ['braces', 'func f() => 1;', '=>', '`=>` does not fit here. This is the place for `->`.', 'func f() -> 1;'],
  ['braces', 'Main {\n  return a\n  return b;\n}', 'a', '`;` is missing after `a`.', expect.stringContaining('a;')],
  [
    'braces',
    'Main {\n  if a { b;\n  c;\n}\nMain {\n}',
    ';',
    'This line opens a block, and ends with no `}` to close it.',
    'Main {\n  if a { b; }\n  c;\n}\nMain {\n}',
  ],
])('%s finds the cause in %j', (name, text, ...expected) => {
  expect(report(name, text)).toEqual(expected);
});

test.each([
  ['braces', 'Main { a = b; }', '=', '`=` does not fit here. This is the place for `;`.'],
  ['braces', 'func f(\nfunc g();', '(', 'Something is missing after `(`: `)`.'],
  ['times', '08:73;', '7', '`7` does not fit here. This is the place for a character such as `0`.'],
  ['times', '#', '#', 'The statement is not finished. After `#` comes any character.'],
])('%s offers no fix that only happens to parse for %j', (name, text, ...expected) => {
  expect(report(name, text)).toEqual(expected);
});

test.each([
  ['"no', '"no', expect.stringContaining('never closed'), expect.stringContaining('"no"\n')],
  ['"note"', '"note"', 'Something is missing after `"note"`: `:`.'],
])('a member that is typed as far as %s is the one that is marked', (typed, ...expected) => {
  expect(report('json', `{\n  "id": 1,\n  ${typed}\n  "item": 2,\n  "price": 3\n}`)).toEqual(expected);
});

test.each([1, 150])('a method that lacks its round bracket is one error, with %i after it', (count) => {
  const method = '  run = (\n    | a b |\n    a + b\n  )\n';
  const text = `A = (\n${method.repeat(count + 1)})\n`;
  expect(report('methods', text.replace('\n  )', ''))).toEqual(['b', expect.stringContaining('ends here'), text]);
});

test.each([
  ['methods', 'A = (\n  f = (\n    a + b) + c\n  )\n)', ')', 'This `)` has no opening bracket to close.'],
  ['methods', 'A = (\n  f = (\n    a\n  )\n\n  g h = (\n    a\n  )\n)', 'h', expect.stringContaining('`=`')],
  ['notes', 'count 90-95\n', '-', '`-` cannot follow `90` here.'],
  ['notes', 'count 15g\n', 'g', '`g` cannot follow `15` here.'],
  ['notes', '  count 1\n', '  ', 'This line cannot have spaces here.', 'count 1\n'],
  ['notes', 'group\n  item\n  end', '  ', 'This line cannot have spaces here.', 'group\n  item\nend'],
  ['procedures', 'to a\n  b\nedn\nc\n', 'edn', expect.stringContaining('`end`?'), 'to a\n  b\nend\nc\n'],
  ['procedures', 'ot a\n  b\n  c\nend\n', 'ot', expect.stringContaining('`to`?'), 'to a\n  b\n  c\nend\n'],
])('%s blames the slip in %j, and not what it passes for', (name, text, ...expected) => {
  expect(report(name, text)).toEqual(expected);
});

test('a message does not ask for the very kind of token that it refuses', () => {
  expect(report('procedures', 'to a b\n  c\nend\n')[1]).not.toContain('a name');
});

test('a keyword that has one case keeps it in messages', () => {
  expect(report('braces', 'Main { }\nfunc f();\nf();').join()).not.toContain('Func');
});

test('no two fixes have the same title', () => {
  const [{ fixes }] = loadExample('braces').open('Main {\n  f(g(a + g(b + g(c)));\n}').diagnostics();
  expect(fixes.length).toBeGreaterThan(2);
  expect(new Set(fixes.map(({ title }) => title)).size).toBe(fixes.length);
});

test('an empty line between two others completes, though their line ends are one token', () => {
  const { items } = loadExample('blocks').open('print a\n\nprint b').complete(8);
  expect(items.map(({ label }) => label)).toEqual(['if', 'print']);
});

test('a rule and a keyword of one name have their own colours', () => {
  const text = 'func f() -> number; func g() -> 12;';
  const kinds = loadExample('braces').open(text).highlights();
  const kindOf = (word) => kinds.find(({ from }) => from === text.indexOf(word)).kind;
  expect([kindOf('number'), kindOf('12')]).toEqual(['keyword', 'number']);
});
