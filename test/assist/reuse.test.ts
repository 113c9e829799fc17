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
  );
  const scripts = fc.array(statement, { minLength: 1, maxLength: 7 });
  const changes = fc.array(fc.tuple(fc.nat(), fc.array(statement, { maxLength: 2 }), fc.boolean()), { maxLength: 6 });
  const textOf = (statements) => statements.map((own) => `${own};\n`).join('');
  const property = fc.property(scripts, changes, (script, all) => {
    const statements = [...script];
    const doc = sql.open(textOf(statements), { schema });
    for (const [place, added, asks] of all) {
      if (asks) doc.diagnostics();
      else doc.complete(place % (doc.text.length + 1));
      const index = place % (statements.length + 1);
      const from = textOf(statements.slice(0, index)).length;
      doc.edit({ from, to: from + textOf(statements.splice(index, 1, ...added)).length, insert: textOf(added) });
    }
    expect(doc.diagnostics()).toEqual(sql.open(textOf(statements), { schema }).diagnostics());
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
