import { compileGrammars, loadLanguage } from 'clausewise/author';
import { sql } from 'clausewise/sql';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomGrammars, randomTexts } from '../support/grammars.js';
import { seeded } from '../support/seeded.js';

const MARKERS = 'Field<label, body> = body  Form<id, body> = body  name = letter+  number = digit+';

const treeOf = (rules, text) => loadLanguage({ grammar: `G { ${rules} ${MARKERS} }` }).open(text).tree.children[0];
const printed = ({ rule, text, children }) =>
  children.length > 0 ? `${rule}(${children.map(printed).join(' ')})` : text;
const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

describe('shapes', () => {
  test('an alternative that is just a syntactic rule passes its node on, and any other makes one', () => {
    const rules = 'All = Item+  Item = Pair | number | ~"x" Word  Pair = "(" Item Item ")"  Word = name';
    expect(printed(treeOf(rules, '(1 a)'))).toBe('All(Pair(( Item(1) Word(a) )))');
  });

  test.each(['Form<"stop", stop>', '"go" "on" -- on', 'Halt+'])(
    'a sub-grammar that adds %s changes no other tree',
    (added) => {
      const base = `G { All = Command+  Command = Form<"dim", Dim>  Dim = "dim" name ${MARKERS} }`;
      const sub = `H <: G { Command := ... | ${added}\n stop = "stop"  Halt = "halt" }`;
      const [before, after] = [base, `${base} ${sub}`].map(
        (grammar) => loadLanguage({ grammar }).open('dim hall').tree,
      );
      expect(printed(after)).toBe(printed(before));
      expect(after.children[0].commands[0].name.text).toBe('hall');
    },
  );

  test('the start rule always has a node', () => {
    expect(treeOf('Command = Dim  Dim = "dim" name', 'dim hall').dim.name.text).toBe('hall');
  });
});

describe('named children', () => {
  test('are named after their rules, in the plural if there can be several', () => {
    const tree = treeOf(
      'Call = name "(" ListOf<Entry, ","> ")" Box* Address* Entry = number  Box = "#"  Address = "@"',
      'f(1, 2) # @',
    );
    expect([tree.name.text, tree.entries.map(({ text }) => text), tree.boxes.length, tree.addressList.length]).toEqual([
      'f',
      ['1', '2'],
      1,
      1,
    ]);
  });

  test('take a suffix where the name is taken', () => {
    const tree = treeOf('Move = From where Where to  From = name  Where = number  where = "@"  to = "!"', 'a @ 1 !');
    expect([tree.from, tree.fromNode.text, tree.whereToken.text, tree.where.text, tree.toToken.text]).toEqual([
      0,
      'a',
      '@',
      '1',
      '!',
    ]);
  });

  test.each([
    ['b', undefined, 'b'],
    ['a.b', 'a', 'b'],
  ])('of one kind are told apart by their place in %s', (text, owner, own) => {
    const tree = treeOf('Path = (Field<"owner", name> ".")? Field<"own", name>', text);
    expect([tree.owner?.text, tree.own.text]).toEqual([owner, own]);
  });

  test.each(['L{0}<g> "+" L{1}<g>', 'L{1}<g> "+" L{1}<g>'])(
    'are found in many levels with parameters, as in %s',
    (sum) => {
      const levels = Array.from({ length: 30 }, (_, level) => {
        const written = sum.replace(/\{(\d)\}/g, (_, deeper) => level + Number(deeper));
        return `L${level}<g> = ${written} -- sum\n | L${level + 1}<g>\n`;
      });
      const tree = treeOf(`Top = "=" L0<"x">  ${levels.join('')} L30<g> = number`, '= 1 + 2');
      expect(tree.numbers.map(({ text }) => text)).toEqual(['1', '2']);
    },
  );

  test('follow left recursion', () => {
    const { sum } = treeOf(
      'Exp = Sum | Term  Sum = Field<"left", Exp> Field<"sign", ("+" | "-")> Field<"right", Term>  Term = number',
      '1 - 2 + 3',
    );
    expect([sum.left.text, sum.sign.text, sum.right.text, sum.left.right.text]).toEqual(['1 - 2', '+', '3', '2']);
  });

  test('leave out what recovery put in, and keep their names', () => {
    const tree = treeOf(
      'Move = "move" Field<"what", name> "to" Field<"where", name> "now" "please"',
      'move box shed now please',
    );
    expect([tree.children.length, tree.what.text, tree.where.text]).toEqual([5, 'box', 'shed']);
  });

  test('of any grammar have one name each, and are there when their types say so', () => {
    let seen = 0;
    const property = fc.property(randomGrammars, fc.array(randomTexts, { minLength: 40 }), ({ source }, texts) => {
      const language = loadLanguage({ grammar: source });
      const { shapes, rules } = Object.values(compileGrammars(source)).at(-1);
      for (const doc of texts.map((text) => language.open(text)).filter((own) => own.diagnostics().length === 0)) {
        for (const node of doc.tree.children.flatMap(nodesOf).filter(({ children }) => children.length > 0)) {
          const { single, lists, required } = shapes[node.rule];
          // A bare terminal has no name, and its kind is its own text.
          const isOfRule = ({ rule, text }) =>
            rule !== text && rules.some(({ name }) => name === rule && name !== 'any');
          const named = Object.keys({ ...single, ...lists }).flatMap((name) => node[name] ?? []);
          expect(named.filter(isOfRule).sort((one, other) => one.from - other.from)).toEqual(
            node.children.filter(isOfRule),
          );
          for (const name of required) expect(node[name], `${node.rule}.${name} in ${doc.text}`).toBeDefined();
          seen++;
        }
      }
    });
    fc.assert(property, seeded(150));
    expect(seen).toBeGreaterThan(100);
  });
});

test('a token says which alternative it was', () => {
  const tokens = nodesOf(sql.open(`select a, "b", [c], 0x1F, 1 <= 2`).tree).filter(({ rule }) =>
    /^(name|number|ordering)$/.test(rule),
  );
  expect(tokens.map(({ alternative }) => alternative).join(' ')).toBe(
    'word quotedName bracketedName hexadecimal decimalNumber <= decimalNumber',
  );
});

describe('the tree of a document', () => {
  const text = '-- all\nselect /* both */ a, b from t;\n delete from t -- gone';

  test('has each statement, in offsets of the document, and the comments', () => {
    const { tree } = sql.open(text);
    for (const node of [...nodesOf(tree), ...tree.comments]) expect(node.text).toBe(text.slice(node.from, node.to));
    expect(tree.children.map(({ command }) => command.rule)).toEqual(['Select', 'Delete']);
    expect(tree.comments.map((comment) => comment.text)).toEqual(['-- all', '/* both */', '-- gone']);
  });

  test('is read-only, and stays as it is after an edit', () => {
    const doc = sql.open(text);
    const { tree } = doc;
    doc.edit({ from: 0, to: text.indexOf('delete'), insert: '' });
    expect([tree.children.length, doc.tree.children.length]).toEqual([2, 1]);
    expect(tree.children[1].text).toBe('delete from t');
    expect(JSON.parse(JSON.stringify(tree)).children[1].rule).toBe('Statement');
    expect(() => tree.children[0].children.pop()).toThrow(TypeError);
  });
});
