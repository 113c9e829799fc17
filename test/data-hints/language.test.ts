import { readdirSync, readFileSync } from 'node:fs';
import { checkLanguage } from 'clausewise/author';
import { dataHints } from 'clausewise/data-hints';
import { applyEdits, openAt } from 'clausewise/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { samples } from './fixtures.js';

const { invoices, sales } = samples;
const at = (marked, sample, wizard) => openAt(dataHints, marked, { sample, wizard });

test('the grammar and its catalogue agree', () => {
  const folder = 'strings/en-US/data-hints';
  const strings = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  const modes = {
    structured: { start: 'Hint', statementText: 'statementText', terminator: 'terminator', token: 'token' },
  };
  expect(checkLanguage({ grammar: readFileSync('grammar/data-hints.ohm', 'utf8'), strings, modes })).toEqual([]);
});

test.each([
  ['segment(‸', invoices, '"CLIENT-*" -5 -3 -2 "inv_*" -1 -6 -4'],
  ['segment(-‸', invoices, '5 3 2 1 6 4'],
  ['segment(1) = ‸', invoices, '"data"'],
  ['column("t‸', sales, '"txn_date"'],
  ['column(2) : d‸', sales, 'date_dmy date datetime date_iso date_mdy'],
  ['column("amt") -> vat\ncompute x from 2 * v‸', sales, 'vat vendor'],
  ['drop rows where vendor = "‸', sales, '"Acme" "Globex"'],
  ['columns -> a, b, c, d, extra\ncolumn("e‸', sales, '"extra"'],
  ['compute x from ro‸', sales, 'round'],
  ['decimal ‸', sales, '"." ","'],
  ['path "{client}/invoices"\nsegment("{‸', invoices, '"{client}"'],
  ['p‸', sales, ''],
  ['@‸', sales, 'quarter_expansion european_dates'],
  ['s‸', sales, 'skip skip from'],
])('completion at %j', (marked, sample, inserts) => {
  const { doc, cursor } = at(marked, sample, sample === sales ? 'parser' : 'pathfinder');
  const { items } = doc.complete(cursor);
  expect(
    items
      .map(({ insert }) => insert)
      .filter((insert) => insert !== 'column')
      .join(' '),
  ).toBe(inserts);
});

test.each(['col‸umn("amt")', 'keep rows where id col‸umn("amt") >= 1'])(
  'the lone reference in %j is no symbol',
  (marked) => {
    const { doc, cursor } = at(marked, sales);
    expect(doc.symbolAt(cursor)).toBeUndefined();
  },
);

test('a segment is offered and described with its values', () => {
  const { doc, cursor } = at('segment(-‸2) = q', invoices);
  expect(doc.complete(cursor).items.find(({ label }) => label === '2').detail).toBe('quarter: Q1, Q2');
  expect(doc.symbolAt(cursor)).toMatchObject({ name: 'segment(-2)', detail: 'quarter: Q1, Q2' });
  expect(doc.explain(cursor)).toMatchObject([
    { kind: 'form', key: expect.stringContaining('name_segment') },
    { kind: 'concept', here: 'Takes the field q from the last folder.' },
  ]);
});

test('half a hint has slot prose', () => {
  const { doc, cursor } = at('skip "x"\nsegment(2) = ‸');
  expect(doc.slotAt(cursor).prose).toContain('a name for the field');
});

test('diagnostics use the sample, and their fixes work', () => {
  const doc = dataHints.open('column("vendr") : string; @europaen_dates\ncolumn(3) : integer', { sample: sales });
  const found = doc.diagnostics();
  expect(found.map(({ code }) => code)).toEqual([
    'data.unknown_column',
    'data.unknown_template',
    'data.type_disagrees',
  ]);
  const mended = applyEdits(
    doc.text,
    found.flatMap(({ fixes }) => fixes[0]?.edits ?? []),
  );
  expect(mended).toContain('column("vendor") : string; @european_dates');
});

test('a function says what it takes, and a word that is a value gets its quotes', () => {
  const { doc, cursor } = at('compute x from rou‸', sales);
  expect(doc.complete(cursor).items[0].detail).toContain('round(number, places)');
  const hint = dataHints.open('drop rows where vendor = Acme', { sample: sales });
  expect(applyEdits(hint.text, hint.diagnostics()[0].fixes[0].edits)).toBe('drop rows where vendor = "Acme"');
});

test('any text has answers at any cursor', () => {
  const piece = fc.constantFrom(
    ...'segment column columns compute from skip ( ) - 2 "a" " = : -> , @ x date * || ; drop keep rows where is missing in default header line path "{a}" round if < and \n #'.split(
      ' ',
    ),
  );
  const property = fc.property(
    fc.array(piece, { maxLength: 10 }),
    fc.constantFrom(invoices, sales),
    (pieces, sample) => {
      const doc = dataHints.open(pieces.join(' '), { sample });
      for (const { from, to } of doc.diagnostics()) expect(from).toBeLessThanOrEqual(to);
      for (let cursor = 0; cursor <= doc.text.length; cursor++) {
        expect(doc.complete(cursor).from).toBeLessThanOrEqual(cursor);
        doc.explain(cursor);
        doc.symbolAt(cursor);
      }
    },
  );
  fc.assert(property, { seed: 6, numRuns: 300 });
});
