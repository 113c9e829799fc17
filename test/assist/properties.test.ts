import { sql } from 'clausewise/sql';
import { standardProperties } from 'clausewise/testing';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { schema } from '../support/books.js';
import { seeded } from '../support/seeded.js';
import { samples } from '../support/sql-source.js';

const fragments = ['--', '/*', '*/', ':', '; end;', 'begin'];
const runsOf = (name) => (name.startsWith('every cursor') ? 40 : name.startsWith('edits') ? 150 : 600);

describe.each(sql.modes)('%s mode', (mode) => {
  test.each(Object.entries(standardProperties(sql, { mode, schema, samples, fragments })))('%s', (name, property) =>
    fc.assert(property, seeded(runsOf(name))),
  );
});
