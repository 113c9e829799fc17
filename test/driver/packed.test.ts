import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from '../../scripts/pack.js';
import { compileGrammars } from '../../src/compiler/compile.js';
import { unpack } from '../../src/driver/packed.js';
import { randomGrammars } from '../support/grammars.js';
import { seeded } from '../support/seeded.js';
import { sqlSource } from '../support/sql-source.js';

/** Only generated types need to know which children are required. */
const atRunTime = (table) =>
  JSON.parse(JSON.stringify(table, (key, value) => (key === 'required' ? undefined : value)));

function expectRoundTrips(tables) {
  const unpacked = [];
  for (const [index, table] of tables.entries())
    unpacked.push(unpack(table.start, JSON.stringify(pack(table, tables[index - 1])), unpacked[index - 1]));
  expect(unpacked.map(atRunTime)).toEqual(tables.map(atRunTime));
}

test('each SQL grammar, packed against the one that it extends, unpacks to the same table', () => {
  expectRoundTrips(Object.values(compileGrammars(sqlSource.grammar)));
});

test('a random grammar, packed against any other, unpacks to the same table', () => {
  const property = fc.property(randomGrammars, randomGrammars, (one, other) =>
    expectRoundTrips([one, other, other].flatMap(({ source }) => Object.values(compileGrammars(source)))),
  );
  fc.assert(property, seeded(20));
});
