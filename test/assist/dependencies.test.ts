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
  return { checked: checked.sort().join('; '), messages: messages.join(' ') };
}

describe.each(['an object with a map', 'a frozen object', 'a map'])('in %s, a statement is checked again', (name) => {
  const text = 'late a; late b; let a 1; let b 2; use a; use b; use c; list';

  test('when a key that it looked up has a new value, or it read the whole map', () => {
    expect(afterReplacing(SHAPES[name], text, '1', '7')).toEqual({
      checked: 'late a; let a 7; list; use a',
      messages: '7 2 7 2 7,2',
    });
  });

  test('when a key that it found goes, or one that it missed comes', () => {
    expect(afterReplacing(SHAPES[name], text, 'b 2', 'c 2')).toEqual({
      checked: 'late b; let c 2; list; use b; use c',
      messages: '1 1 2 1,2',
    });
  });
});

test('a field matters only to the statements that read it, even if it was absent', () => {
  expect(afterReplacing(record, 'let a 1; use b; use a; obey; list', 'use b', 'strict')).toEqual({
    checked: 'obey; strict',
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

test('after an edit to a declaration, statements that read other keys are not even visited', () => {
  const pausesWith = (others) => {
    const doc = languageWith(record).open(`let a 1; let b 2; use a; ${'use c; '.repeat(others)} let d 3; use a`);
    doc.diagnostics();
    doc.edit({ from: 6, to: 7, insert: '7' });
    let pauses = 0;
    while (!doc.checkUntil(() => true)) pauses++;
    expect(doc.diagnostics().map(({ message }) => message)).toEqual(['7', '7']);
    return pauses;
  };
  expect(pausesWith(1000)).toBe(pausesWith(20));
});

test('between two pauses, one statement is checked and none far ahead is read', () => {
  const checked = [];
  const doc = languageWith(record, checked).open(`late a; ${'use a; '.repeat(50)} let a 1`);
  const cursor = doc.text.length >> 1;
  for (let count = 0; !doc.checkUntil(() => true, cursor); count = checked.length)
    expect(checked.length).toBeLessThanOrEqual(count + 1);
  expect(checked).toHaveLength(25);
  expect(doc.checkUntil(() => false)).toBe(true);
  const count = checked.length;
  expect(doc.diagnostics().map(({ message }) => message)).toEqual(['1']);
  expect(checked).toHaveLength(count);
});

test.each(Object.keys(SHAPES))('with %s, edits and pauses give the diagnostics of a fresh document', (name) => {
  const language = languageWith(SHAPES[name]);
  const statement = fc.constantFrom(
    ...['let a 1', 'let a 2', 'let b 1', 'use a', 'use b', 'late a', 'late b', 'list'],
    ...(name === 'a map' ? [] : ['strict', 'obey']),
  );
  const statements = (maxLength) => fc.array(statement, { maxLength, size: 'max' });
  const change = fc.tuple(fc.nat(20), fc.nat(3), statements(3), fc.option(fc.nat(12), { freq: 2 }));
  // The space keeps an edit's neighbours out of what is split again.
  const textOf = (all) => all.map((own) => `${own.padEnd(70)};`).join('');
  const property = fc.property(statements(20), fc.array(change, { maxLength: 12 }), (script, changes) => {
    const [doc, all] = [language.open(textOf(script)), [...script]];
    for (let [index, removed, added, steps] of changes) {
      const from = textOf(all.slice(0, index)).length;
      doc.edit({ from, to: from + textOf(all.splice(index, removed, ...added)).length, insert: textOf(added) });
      if (steps === null) expect(doc.diagnostics()).toEqual(language.open(doc.text).diagnostics());
      else if (steps > 0) doc.checkUntil(() => --steps === 0);
    }
    expect(doc.diagnostics()).toEqual(language.open(doc.text).diagnostics());
  });
  fc.assert(property, seeded(300));
});
