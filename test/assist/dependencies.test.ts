import { loadLanguage } from 'clausewise/author';
import { PersistentMap } from 'clausewise/toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../support/seeded.js';

const grammar = `Names {
  Statement = "let" name number -- let
            | "use" name        -- use
            | "late" name       -- late
            | "list"            -- list
            | "strict"          -- strict
            | "obey"            -- obey
  name = lower
  number = digit
  statementText = (~terminator any)*
  terminator = ";"
}`;

/** How each shape of world is made, read and changed. */
const record = {
  make: () => ({ names: new PersistentMap() }),
  names: (world) => world.names,
  withName: (world, name, value) => ({ ...world, names: world.names.with(name, value) }),
};
const SHAPES = {
  'an object with a map': record,
  'a frozen object': { ...record, withName: (...given) => Object.freeze(record.withName(...given)) },
  'a map': { make: () => new PersistentMap(), names: (world) => world, withName: (world, ...to) => world.with(...to) },
  'an object with no map': {
    make: () => ({ names: new Map() }),
    names: (world) => world.names,
    withName: (world, name, value) => ({ ...world, names: new Map(world.names).set(name, value) }),
  },
};

function languageWith({ make, names, withName }, checked = []) {
  return loadLanguage({
    grammar,
    strings: 'message: { saw: "{what}" }',
    modes: { names: { statementText: 'statementText', terminator: 'terminator' } },
    world: make,
    effect({ text }) {
      const [verb, name, value] = text.trim().split(' ');
      if (verb === 'let') return (world) => withName(world, name, value);
      return verb === 'strict' ? (world) => ({ ...world, isStrict: true }) : undefined;
    },
    *check({ text, tree: { from, to } }, world, finalWorld) {
      checked.push(text.trim());
      const [verb, name] = text.trim().split(' ');
      const what = {
        use: () => names(world).get(name),
        late: () => names(finalWorld()).get(name),
        list: () => [...names(world).values()].join(),
        obey: () => world.isStrict,
      }[verb]?.();
      if (what) yield { from, to, message: { key: 'message.saw', values: { what: String(what) } } };
    },
  });
}

/** The statements that are checked again once `old` is replaced, and the messages then. */
function afterReplacing(shape, text, old, insert) {
  const checked = [];
  const doc = languageWith(shape, checked).open(text);
  doc.diagnostics();
  checked.length = 0;
  doc.edit({ from: text.indexOf(old), to: text.indexOf(old) + old.length, insert });
  const messages = doc.diagnostics().map(({ message }) => message);
  return { checked: checked.join('; '), messages: messages.join(' ') };
}

describe.each(['an object with a map', 'a frozen object', 'a map'])('in %s, a statement is checked again', (name) => {
  const text = 'late a; late b; let a 1; let b 2; use a; use b; use c; list';

  test('when a key that it looked up has a new value, or it read the whole map', () => {
    expect(afterReplacing(SHAPES[name], text, '1', '7')).toEqual({
      checked: 'late a; let a 7; use a; list',
      messages: '7 2 7 2 7,2',
    });
  });

  test('when a key that it found goes, or one that it missed comes', () => {
    expect(afterReplacing(SHAPES[name], text, 'b 2', 'c 2')).toEqual({
      checked: 'late b; let c 2; use b; use c; list',
      messages: '1 1 2 1,2',
    });
  });
});

test('a field matters only to the statements that read it, even if it was absent', () => {
  expect(afterReplacing(record, 'let a 1; use b; use a; obey; list', 'use b', 'strict')).toEqual({
    checked: 'strict; obey',
    messages: '1 true 1',
  });
});

test('with a world of another shape, every statement that sees the change is checked again', () => {
  expect(afterReplacing(SHAPES['an object with no map'], 'use a; let a 1; use a; use b', '1', '7')).toEqual({
    checked: 'let a 7; use a; use b',
    messages: '7',
  });
});

test('a check that copies its world depends on all of it', () => {
  const copying = { ...record, names: (world) => ({ ...world }).names };
  expect(afterReplacing(copying, 'use b; use a', 'use b', 'strict').checked).toBe('strict; use a');
});

test.each(Object.keys(SHAPES))('with %s, edits give the diagnostics of a fresh document', (name) => {
  const language = languageWith(SHAPES[name]);
  const statement = fc.constantFrom('let a 1', 'let a 2', 'let b 1', 'use a', 'use b', 'late a', 'late b', 'list');
  const changes = fc.array(fc.tuple(fc.nat(8), fc.array(statement, { maxLength: 2 })), { maxLength: 12 });
  const textOf = (statements) => statements.map((own) => `${own};`).join('');
  const property = fc.property(changes, (all) => {
    const [doc, statements] = [language.open(), []];
    for (const [index, added] of all) {
      const from = textOf(statements.slice(0, index)).length;
      doc.edit({ from, to: from + textOf(statements.splice(index, 1, ...added)).length, insert: textOf(added) });
      expect(doc.diagnostics()).toEqual(language.open(doc.text).diagnostics());
    }
  });
  fc.assert(property, seeded(200));
});
