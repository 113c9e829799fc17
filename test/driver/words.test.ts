import { loadLanguage } from 'clausewise/author';
import { applyEdits, openAt, standardProperties, textOf } from 'clausewise/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadExample } from '../support/example-grammars.js';
import { seeded } from '../support/seeded.js';

// What counts as a word follows from the grammar, and from what it expects at the place.

const languages = { shell: loadExample('shell'), requests: loadExample('requests') };

function labelsAt(language, marked) {
  const { doc, cursor } = openAt(language, marked);
  return doc.complete(cursor).items.map(({ label }) => label);
}

const printed = (node) =>
  node.children.length > 0 ? `${node.rule}(${node.children.map(printed).join('|')})` : node.text;
const treeOf = (grammar, text) => printed(loadLanguage({ grammar }).open(text).tree.children[0]);

describe('completion', () => {
  test.each([
    ['shell', 'run $total; run $‸;', 'run $total; run $total;'],
    ['shell', 'run @ann; run @a‸x;', 'run @ann; run @ann;'],
    ['shell', 'run -‸', 'run --dry-run'],
    ['shell', 'run --dry-r‸', 'run --dry-run'],
    ['shell', 'run --no-cache --no-‸;', 'run --no-cache --no-cache;'],
    ['shell', 'run my-file my-‸', 'run my-file my-file'],
    ['shell', 'run ) ; run $total $t‸', 'run ) ; run $total $total'],
    ['shell', 'open ./a/b.txt open ./‸', 'open ./a/b.txt open ./a/b.txt'],
    ['shell', 'open a/b run amount am‸;', 'open a/b run amount amount;'],
    ['shell', 'if a !‸b {}', 'if a !=b {}'],
    ['shell', 'if amount / am‸ { open a/b }', 'if amount / amount { open a/b }'],
    ['shell', 'if a < b {} e‸', 'if a < b {} else'],
    ['requests', 'auth:‸', 'auth:basic'],
    ['requests', 'send {\n}\nauth:api-‸ {\n}', 'send {\n}\nauth:api-key {\n}'],
    ['requests', 'send {\n X-Id: 1\n X-‸: 2\n}', 'send {\n X-Id: 1\n X-Id: 2\n}'],
    ['requests', 'send {\n a: <host>/b\n c: see <h‸>/d\n}', 'send {\n a: <host>/b\n c: see <host>/d\n}'],
  ])('%s turns %j into %j', (name, marked, result) => {
    const { doc, cursor } = openAt(languages[name], marked);
    const { from, to, items } = doc.complete(cursor);
    expect(applyEdits(doc.text, [{ from, to, insert: items[0].insert }])).toBe(result);
  });

  test('operators come after keywords, and punctuation only where no word can', () => {
    expect(labelsAt(languages.shell, 'if a ‸')).toEqual(['in', '!=', '<', '/']);
    expect(labelsAt(languages.shell, 'run a ‸')).toEqual(['--dry-run']);
    expect(labelsAt(languages.shell, 'if a < b ‸')).toEqual(['{']);
  });

  test('a word is offered after a lookahead for the end of the text', () => {
    const language = loadLanguage({ grammar: 'G { rows = row ("\\n" ~end row)* "\\n"?  row = "on" | "off" }' });
    expect(labelsAt(language, 'on\n‸')).toEqual(['on', 'off']);
  });

  test('keywords that touch are offered as one', () => {
    const language = loadLanguage({ grammar: 'G { Tags = tag*  tag = "<" " "* "end" ("if" | "for") ">" }' });
    expect(labelsAt(language, '< endf‸')).toEqual(['endfor']);
  });

  test('a symbol is part of the word only where the grammar takes it so', () => {
    const language = loadLanguage({ grammar: 'G { Query = ("-"? "label" ":" tag)+  tag = (letter | "-")+ }' });
    expect(labelsAt(language, 'label:-la -l‸')).toEqual(['label']);
  });

  test('a quote in free text opens no string, wherever the cursor was before', () => {
    const doc = languages.shell.open('open "ab open "a');
    doc.complete(14);
    expect(doc.complete(16)).toEqual(languages.shell.open(doc.text).complete(16));
  });

  test('in free text, only a keyword that would end it is offered', () => {
    const language = loadLanguage({ grammar: 'G { Books = book*  book = "add " (~"by" any)+ ("by " letter+)? }' });
    expect(labelsAt(language, 'add War and ‸')).toEqual(['by']);
  });

  test('a reading as free text does not hide the keywords of another', () => {
    const language = loadLanguage({
      grammar:
        'G { Tag = test | other  test = "<" w " " "and" " " w ">"  other = "<" " "? (~">" any)* ">"  w = letter+ }',
    });
    expect(labelsAt(language, '<a ‸')).toContain('and');
  });

  test('a sigil that is a token of its own opens the list of names', () => {
    const language = loadLanguage({
      grammar: 'G { Sum = ListOf<Variable, "+">  Variable = "$" name  name = letter+ }',
    });
    expect(labelsAt(language, '$total + $‸')).toEqual(['total']);
  });

  describe('with candidates for one hint mode', () => {
    const definition = {
      grammar: `G { Query = NonemptyListOf<Test, ";">
        Test = Hinted<"field", name> ("=" | "like") name | "title" ":" Hinted<"title", title>
        name = ~"title" letter+
        title = (~";" any)+
        Hinted<mode, body> = body }`,
      candidates: ({ hintModes }) =>
        (hintModes.includes('title') ? ['War and Peace'] : ['status']).map((label) => ({ label })),
    };
    const language = loadLanguage(definition);

    test('the other gaps keep their operators and words', () => {
      expect(labelsAt(language, 'status ‸')).toEqual(['like', '=']);
      expect(labelsAt(language, 'status = stale; status = st‸')).toEqual(['status', 'stale']);
      expect(labelsAt(language, 'status = stale; st‸')).toEqual(['status']);
    });

    test('free text is completed as a whole', () => {
      expect(language.open('title: War an').complete(13)).toMatchObject({
        from: 7,
        items: [{ label: 'War and Peace' }],
      });
    });

    test('onlyCandidates leaves both out', () => {
      const strict = loadLanguage({ ...definition, onlyCandidates: true });
      expect(labelsAt(strict, 'status ‸')).toEqual(['like']);
      expect(labelsAt(strict, 'status = stale; status = st‸')).toEqual([]);
    });
  });
});

test.each([
  [
    'requests',
    'auth:basic {\n  user: Ann Lee\n  tries: 3\n}',
    'auth:basic keyword, { punctuation, user name, : punctuation, Ann Lee string, tries name, : punctuation, 3 number, } punctuation',
  ],
  [
    'shell',
    'run $a --b /c d/ $$e f$$; open x/y',
    'run keyword, $a name, --b name, /c d/ string, $$e f$$ string, ; punctuation, open keyword, x/y name',
  ],
  ['shell', 'run (a,b);', 'run keyword, ( punctuation, a name, , punctuation, b name, ) punctuation, ; punctuation'],
])('%s colours %j', (name, text, colours) => {
  const doc = languages[name].open(text);
  expect(
    doc
      .highlights()
      .map((own) => `${textOf(doc, own)} ${own.kind}`)
      .join(', '),
  ).toBe(colours);
});

test.each([
  ['requests', 'auth:basci {\n}', 'auth:basci', 'auth:basic {\n}'],
  ['requests', 'atuh:api-key {\n}', 'atuh:api-key', 'auth:api-key {\n}'],
  ['requests', 'send {\n a: b\n c d\n}', 'd', undefined],
  ['shell', 'run "a long \\q text" b;', 'q', undefined],
  ['shell', 'run 2024-01-x1;', 'x', undefined],
  ['shell', 'run $$a b;', '$$a b', 'run $$a b$$;'],
])('%s finds the mistake in %j', (name, text, place, fixed) => {
  const doc = languages[name].open(text);
  const [first, ...others] = doc.diagnostics();
  expect([textOf(doc, first), others]).toEqual([place, []]);
  if (fixed) expect(applyEdits(text, first.fixes[0].edits)).toBe(fixed);
});

test('a mistake is not mended by making its line a path', () => {
  const language = loadLanguage({
    grammar:
      'G { Lines = Line*  Line = name "=" name ";" -- set\n | "-r" path -- read\n name = letter+  path = (~"\\n" any)+ }',
  });
  expect(language.open('a = b;\nc = d % ;\ne = f;').diagnostics()).toMatchObject([{ from: 13 }]);
});

describe('a lexical rule', () => {
  test.each([
    ['blanks between its parts', 'a = letter+ " "+ digit+', 'ab  12', 'S(a(ab|  |12))'],
    ['a separator between words', 'a = w "=" w  w = letter+', 'ab=cd', 'S(a(ab|=|cd))'],
    ['such a rule in it', 'a = "<" b  b = letter alnum* ": " (~";" any)*', '<a1: b c', 'S(a(<|b(a1|: |b c)))'],
    ['text among such rules', 'a = (t | any)*  t = "{" " "* letter "}"', 'x y{ b}{z', 'S(a(x y|t({| |b|})|{z))'],
    ['lines in it', 'a = (w | "\\n")*  w = letter+', 'ab\ncd', 'S(a(ab|\n|cd))'],
  ])('is a node if it has %s', (_, rules, text, tree) => {
    expect(treeOf(`G { S = a  ${rules} }`, text)).toBe(tree);
  });

  test.each([
    ['a name with symbols in it', 'a = "$" w ("-" w)*  w = letter+', '$ab-cd'],
    ['quoted', 'a = "\'" w " " w "\'"  w = letter+', "'ab cd'"],
    ['only keywords', 'a = "not" space+ "in"', 'not  in'],
    ['described', 'a (a pair) = letter+ " " letter+', 'ab cd'],
  ])('is one token if it is %s', (_, rules, text) => {
    expect(treeOf(`G { S = a\n ${rules} }`, text)).toBe(`S(${text})`);
  });

  test('is coloured as a whole if the language gives it a kind', () => {
    const language = loadLanguage({
      grammar: 'G { S = time  time = digit+ " " letter+ }',
      highlights: { time: 'number' },
    });
    expect(language.open('12 pm').highlights()).toEqual([{ from: 0, to: 5, kind: 'number' }]);
  });

  test('has the same name and text as a node that it would have as a token', () => {
    const { tree } = loadLanguage({ grammar: 'G { S = "at" time "!"  time = digit+ " " letter+ " "* }' }).open(
      'at 12 pm !',
    );
    expect(tree.children[0].time).toMatchObject({ rule: 'time', text: '12 pm ' });
  });
});

describe.each(Object.entries(languages))('%s', (_, language) => {
  test.each(Object.entries(standardProperties(language)))('%s', (_, property) => fc.assert(property, seeded(60)));
});

test('a fenced token ends at the fence that opened it', () => {
  const grammar = `G {
    Texts = text+
    text = fenced<fence>
    fence = "#"+
    fenced<fence> = fence (~fence any)* fence
  }`;
  expect(treeOf(grammar, '## a # b ## #c#')).toBe('Texts(## a # b ##|#c#)');
  expect(loadLanguage({ grammar }).open('## a #').diagnostics()).not.toEqual([]);
});
