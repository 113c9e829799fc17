import { sql } from 'clausewise/sql';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { schema } from '../support/books.js';
import { seeded } from '../support/seeded.js';

const LINES = ['select title from book where id = 1', 'select name form author', 'delete from book where price > 2'];

test('in a long run of statements with no `;`, completion after edits is that of a fresh open', () => {
  const text = Array.from({ length: 120 }, (_, index) => LINES[index % LINES.length]).join('\n');
  const place = fc.nat(text.length - 200);
  const step = fc.record({ from: place, insert: fc.constantFrom('', ' union ', '(', "'", '/*', '\n'), cursor: place });
  const property = fc.property(fc.array(step, { minLength: 4, maxLength: 4 }), (steps) => {
    const doc = sql.open(text, { schema });
    for (const { from, insert, cursor } of steps) {
      doc.complete(doc.text.length);
      doc.edit({ from, to: from, insert });
      for (const at of [doc.text.length, cursor])
        expect(doc.complete(at)).toEqual(sql.open(doc.text, { schema }).complete(at));
    }
  });
  fc.assert(property, seeded(15));
});
