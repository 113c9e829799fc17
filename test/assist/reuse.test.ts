import { sql } from 'clausewise/sql';
import { applyEdits } from 'clausewise/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { schema } from '../support/books.js';
import { seeded } from '../support/seeded.js';
import { sqlTexts } from '../support/sql-source.js';

// A document reuses earlier work wherever it can. None of that may show in an answer.

describe.each(sql.modes)('%s mode', (mode) => {
  const { all } = sqlTexts[mode];

  test('each keystroke gets the answers of a document opened on that text', () => {
    const property = fc.property(all, fc.constantFrom('', ' from book', ';\nselect 1'), (whole, after) => {
      const doc = sql.open(after, { mode, schema });
      for (const [from, insert] of whole.slice(0, 80).split('').entries()) {
        doc.edit({ from, to: from, insert });
        const answersOf = (own) => [own.complete(from + 1), own.slotAt(from + 1), own.diagnostics()];
        expect(JSON.stringify(answersOf(doc))).toBe(JSON.stringify(answersOf(sql.open(doc.text, { mode, schema }))));
      }
    });
    fc.assert(property, seeded(60));
  });

  test('the highlights of a range are those of the whole that overlap it', () => {
    const property = fc.property(fc.array(all, { maxLength: 3 }), fc.nat(), fc.nat(40), (texts, start, length) => {
      const doc = sql.open(texts.join('; /* c */ '), { mode });
      const from = start % (doc.text.length + 1);
      const overlapping = doc.highlights().filter((own) => own.from < from + length && from < own.to);
      expect(doc.highlights({ from, to: from + length })).toEqual(overlapping);
    });
    fc.assert(property, seeded(300));
  });
});

test('a change to the schema reaches every statement that it concerns', () => {
  const statement = fc.constantFrom(
    ...['create table t (a, b)', 'create table t (a)', 'create temp table t (c)', 'create table if not exists t (z)'],
    ...['create table u (a references t (a))', 'create unique index i on t (a)', 'create view v as select a from t'],
    ...['drop table t', 'alter table t drop b', 'alter table t rename to u', 'begin', 'rollback', "attach 'f' as f"],
    ...['select b from t', 'select a from u', 'select * from v', 'select c', 'insert into t values (1, 2)', 'select 1'],
    ...['alter table u rename a to c', 'create index i on u (a)', 'drop index i', 'select * from tt', 'commit'],
    ...[
      'alter table t add c',
      'create view v as select * from t',
      'create table u as select * from v',
      'select b from v',
    ],
  );
  const scripts = fc.array(statement, { minLength: 1, maxLength: 16, size: 'max' });
  const questions = [
    () => {},
    (doc) => doc.diagnostics(),
    (doc, at) => doc.complete(at),
    (doc, at) => doc.explain(at),
    (doc, at) => doc.checkUntil(() => at-- % 9 === 0),
    (doc) => doc.configure({ schema }),
  ];
  const change = fc.tuple(fc.nat(), fc.nat(3), fc.array(statement, { maxLength: 2 }), fc.constantFrom(...questions));
  const property = fc.property(scripts, fc.array(change, { maxLength: 8 }), fc.nat(70), (script, changes, width) => {
    const textOf = (statements) => statements.map((own) => `${own.padEnd(width)};\n`).join('');
    const statements = [...script];
    const doc = sql.open(textOf(statements), { schema });
    doc.diagnostics();
    for (const [place, count, added, ask] of changes) {
      const index = place % (statements.length + 1);
      const from = textOf(statements.slice(0, index)).length;
      const removed = statements.splice(index, count, ...added);
      // Some of what is removed comes back in another order.
      const back = removed.slice(1).reverse();
      statements.splice(index, 0, ...back);
      doc.edit({ from, to: from + textOf(removed).length, insert: textOf([...back, ...added]) });
      ask(doc, (place >> 8) % (doc.text.length + 1));
    }
    const answersOf = (own) => [own.diagnostics(), own.complete(0), own.definitionOf({ kind: 'table', name: 't' })];
    expect(answersOf(doc)).toEqual(answersOf(sql.open(textOf(statements), { schema })));
  });
  fc.assert(property, seeded(1500));
});

test('a script too long to keep its trees answers like a short one', () => {
  const statement = 'select titel from book where id = 1;\n';
  const doc = sql.open(statement.repeat(8000), { schema });
  expect(doc.diagnostics()).toHaveLength(8000);
  const [{ fixes }] = doc.diagnostics();
  doc.edit(fixes[0].edits);
  expect(doc.diagnostics()).toHaveLength(7999);
  expect(doc.symbolAt(statement.length + 30)).toMatchObject({ name: 'id', owner: 'book' });
  expect(doc.text.startsWith(applyEdits(statement, fixes[0].edits))).toBe(true);
});

test('a script too long to keep its statements still answers about each, before and after an edit', () => {
  const insert = `insert into t values (1, '${'x'.repeat(2000)}');\n`;
  const doc = sql.open(`create table t (a, b);\n${insert.repeat(2200)}select c from t`, { schema });
  expect(doc.diagnostics().map(({ code }) => code)).toEqual(['name.unknown_column']);
  expect(doc.symbolAt(35)).toMatchObject({ name: 't', definition: { from: 13, to: 14 } });
  expect(doc.statements({ from: 30, to: 30 })).toMatchObject([{ from: 23, form: 'insert' }]);
  doc.edit({ from: 16, to: 16, insert: 'c, ' });
  expect(doc.diagnostics()).toHaveLength(2200);
});

test('an edit to one table does not reach the readers of views and altered tables that do not use it', () => {
  const pausesWith = (readers) => {
    const declarations = `create table first (a); ${' '.repeat(70)}create table t (a); create unique index i on t (a);
      create view v as select * from t; alter table t add b; create view w as with c as (select b from t) select * from c;`;
    const doc = sql.open(declarations + 'select * from t, v, w;'.repeat(readers), { schema });
    doc.diagnostics();
    doc.edit({ from: 21, to: 21, insert: ', b' });
    let pauses = 0;
    while (!doc.checkUntil(() => true)) pauses++;
    return pauses;
  };
  expect(pausesWith(100)).toBe(pausesWith(10));
});
