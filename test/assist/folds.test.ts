import { loadLanguage } from 'clausewise/author';
import { sql } from 'clausewise/sql';
import { CURSOR } from 'clausewise/testing';
import { expect, test } from 'vitest';
import { loadExample } from '../support/example-grammars.js';

const languages = {
  sql,
  json: loadExample('json'),
  scoped: loadExample('scoped'),
  blocks: loadLanguage({
    grammar: `G {
      File = block*
      block = "set" " {" lines "\\n}"
      lines = "\\n" line ("\\n" line)*
      line = " " letter+ ": " letter+
    }`,
  }),
  words: loadLanguage({
    grammar: 'G { P = S*  S = "go" digit  -- go\n | Head S* "end"  -- loop\n  Head = "repeat" digit }',
  }),
};

test.each([
  ['scoped', 'let a = 1;\nfn f() {«\n  for i in a {«\n    print i;\n  »}\n»}\nprint f(«1,\n 2»);'],
  ['scoped', '# one«\r\n# two»\r\n\r\n# three\r\nlet a = 1; # four\r\n# five'],
  ['scoped', 'fn f() {«\n  print 1 +\n  print 2;\n»}'],
  ['json', '{«"a": [\n1\n], "b": []\n»}'],
  ['json', '[{«\n"a": 1\n»}]'],
  ['blocks', 'set {«\n a: b\n c: d\n}»\nset {«\n a: b\n}»'],
  ['words', 'go 1\nrepeat 2«\n  go 2\nend»\ngo 3'],
  ['sql', 'select 1; -- a\n-- b\nselect a«\nfrom t\nwhere a in («\n  1\n»)»;\n/* c«\n d */»'],
  ['sql', 'create table t («\n  a,\n  b\n»);'],
])('%s folds as %j', (name, marked) => {
  const text = marked.replace(/[«»]/g, '');
  const doc = languages[name].open(text);
  const folds = doc.folds();
  const marks = (offset) =>
    '»'.repeat(folds.filter(({ to }) => to === offset).length) + (folds.some(({ from }) => from === offset) ? '«' : '');
  expect([...text, ''].map((character, offset) => marks(offset) + character).join('')).toBe(marked);
  for (let from = 0; from < text.length; from++)
    expect(doc.folds({ from, to: from + 2 })).toEqual(folds.filter((own) => from <= own.from && own.from <= from + 2));
});

test.each([
  [
    'scoped',
    'print 1; print f(a + b‸, 2);',
    ['b', 'a + b', 'a + b, 2', 'f(a + b, 2)', 'print f(a + b, 2);', 'print 1; print f(a + b, 2);'],
  ],
  ['sql', 'select 1; select a where ‸b = 1', ['b', 'b = 1', 'where b = 1', 'select a where b = 1']],
  ['sql', 'select 1;  ‸ ', []],
])('in %s, a selection at %j grows', (name, marked, wanted) => {
  const doc = languages[name].open(marked.replace(CURSOR, ''));
  expect(doc.selectionRanges(marked.indexOf(CURSOR)).map(({ from, to }) => doc.text.slice(from, to))).toEqual(wanted);
});
