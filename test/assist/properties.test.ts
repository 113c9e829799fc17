import { render } from 'clausewise';
import { sql } from 'clausewise/sql';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { schema } from '../support/books.js';
import { edited } from '../support/cursor.js';
import { seeded } from '../support/sentences.js';
import { sqlTexts } from '../support/sql-source.js';

const cursorsIn = (text) => Array.from({ length: text.length + 1 }, (_, cursor) => cursor);
const isIn = (text, { from, to }) => 0 <= from && from <= to && to <= text.length;

function answersAt(doc, cursor) {
  const node = doc.nodeAt(cursor);
  return {
    concept: doc.conceptAt(cursor),
    slot: doc.slotAt(cursor),
    completion: doc.complete(cursor),
    symbol: doc.symbolAt(cursor),
    blocks: doc.explain(cursor),
    node: node && { rule: node.rule, from: node.from, to: node.to },
  };
}

describe.each(['advanced', 'simple'])('%s mode', (mode) => {
  const texts = sqlTexts[mode];
  const open = (text) => sql.open(text, { mode, schema });

  test('no cursor throws, and every range is in the text', () => {
    const property = fc.property(
      texts.all.filter(({ length }) => length < 160),
      (text) => {
        const doc = open(text);
        const ranges = [...doc.highlights(), ...doc.statements(), ...doc.diagnostics()];
        for (const cursor of cursorsIn(text)) {
          const { concept, completion, symbol, blocks, node } = answersAt(doc, cursor);
          ranges.push(...[concept, completion, symbol, node, ...blocks].filter(Boolean));
          expect(completion.from <= cursor && cursor <= completion.to).toBe(true);
          expect(render(blocks)).not.toMatch(/undefined|\{\w+\}|\b(here|phrase|message)\.[a-z]/);
        }
        expect(ranges.filter((range) => !isIn(text, range))).toEqual([]);
      },
    );
    fc.assert(property, seeded(40));
  });

  test('concept spans nest, and highlights do not overlap', () => {
    const property = fc.property(texts.all, (text) => {
      const doc = open(text);
      const found = cursorsIn(text).flatMap((cursor) => doc.conceptAt(cursor) ?? []);
      const spans = [...new Map(found.map((span) => [`${span.from} ${span.to}`, span])).values()];
      const crossing = spans.filter((one) =>
        spans.some((other) => one.from < other.from && other.from < one.to && one.to < other.to),
      );
      expect(crossing).toEqual([]);
      expect(doc.highlights().filter(({ from }, index, all) => from < (all[index - 1]?.to ?? 0))).toEqual([]);
    });
    fc.assert(property, seeded(300));
  });

  test('any edits give the same answers as opening the final text', () => {
    const piece = fc.oneof(
      texts.all,
      fc.constantFrom('', ';', '\n', "'", '"', '(', ')', '--', '/*', '*/', ':', '; end;', 'begin'),
    );
    const script = fc.array(fc.tuple(texts.all, fc.constantFrom(';', ';\n', '\n', ';\r\n')), { maxLength: 6 });
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece, fc.boolean()), { minLength: 1, maxLength: 6 });
    const property = fc.property(script, edits, fc.nat(), (statements, changes, place) => {
      let text = statements.flat().join('');
      const doc = open(text);
      for (const [start, length, insert, asks] of changes) {
        if (asks) doc.diagnostics();
        const from = start % (text.length + 1);
        const edit = { from, to: Math.min(from + length, text.length), insert };
        doc.edit(edit);
        text = edited(text, [edit]);
      }
      const cursor = place % (text.length + 1);
      const everything = (own) => [
        answersAt(own, cursor),
        own.text,
        own.statements(),
        own.diagnostics(),
        own.highlights(),
      ];
      expect(everything(doc)).toEqual(everything(open(text)));
    });
    fc.assert(property, seeded(150));
  });

  test('accepting any item at the end of a valid prefix leaves a valid prefix', () => {
    const mistakesIn = (text) =>
      open(text)
        .diagnostics()
        .filter(
          ({ code, fixes }) =>
            code.startsWith('syntax.') &&
            code !== 'syntax.incomplete' &&
            !(code === 'syntax.unclosed' && /\)$/.test(fixes[0]?.edits[0].insert)),
        );
    const property = fc.property(texts.prefixes, (text) => {
      fc.pre(mistakesIn(text).length === 0);
      const { from, to, items } = open(text).complete(text.length);
      const accepted = items.map(({ insert }) => edited(text, [{ from, to, insert }]));
      expect(accepted.filter((result) => mistakesIn(result).length > 0)).toEqual([]);
    });
    fc.assert(property, seeded(120));
  });

  test('a fix removes its diagnostic', () => {
    const property = fc.property(texts.all, (text) => {
      const diagnostics = open(text).diagnostics();
      for (const { code, message, fixes } of diagnostics) {
        const countIn = (all) => all.filter((other) => other.code === code && other.message === message).length;
        for (const { edits } of fixes)
          expect(countIn(open(edited(text, edits)).diagnostics())).toBeLessThan(countIn(diagnostics));
      }
    });
    fc.assert(property, seeded(600));
  });
});
