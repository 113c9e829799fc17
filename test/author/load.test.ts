import { GrammarError, loadLanguage } from 'clausewise/author';
import * as ohm from 'ohm-js';
import { expect, test } from 'vitest';

test('a grammar that Ohm has made is taken, with its super-grammars', () => {
  const { Loud } = ohm.grammars('Base { Say = "say" } Loud <: Base { Say += "shout" } Other { A = "a" }');
  const { items } = loadLanguage({ grammar: Loud }).open('s').complete(1);
  expect(items.map(({ label }) => label).sort()).toEqual(['say', 'shout']);
  expect(loadLanguage({ grammar: ohm.ohmGrammar }).open('G { A = "a" }').diagnostics()).toEqual([]);
});

test('an indentation-sensitive one is refused by name', () => {
  const grammar = ohm.grammar('G <: IndentationSensitive { A = "a" indent }', {
    IndentationSensitive: ohm.ExperimentalIndentationSensitive,
  });
  expect(() => loadLanguage({ grammar })).toThrow('IndentationSensitive is not supported');
});

test('a fault is placed in its own source', () => {
  const load = () => loadLanguage({ grammar: ['A { a = "a" }', { name: 'b.ohm', text: '\nB <: A { b = "😀" c }' }] });
  expect(load).toThrow(GrammarError);
  expect(load).toThrow('b.ohm:2:18: Rule c is not declared in grammar B');
});

test("a language's own functions get its options and worlds", () => {
  const language = loadLanguage({
    grammar: `G {
      Use = ("let" | "use") Hinted<"name", name>
      name = letter+
      text = (~stop any)*
      stop = ";"
      Hinted<mode, body> = body
    }`,
    modes: { only: { statementText: 'text', terminator: 'stop' } },
    world: ({ names }) => names,
    effect:
      ({ text, tree }) =>
      (names) => [...names, text.slice(tree.children[1].from, tree.to)],
    candidates: ({ world }) => world.map((label) => ({ label, kind: 'variable', rank: 0 })),
  });
  const { items } = language.open('let b; use ', { names: ['a'] }).complete(11);
  expect(items.map(({ label }) => label)).toEqual(['a', 'b']);
});
