import { loadLanguage } from 'clausewise/author';
import { dataHints } from 'clausewise/data-hints';
import { schemaFromDdl, sql } from 'clausewise/sql';
import { describe, expect, test } from 'vitest';

const NAMES = ['__proto__', 'constructor', 'toString', 'hasOwnProperty'];
const ODD = ['\0', '\ud83d', '\ude00', ...NAMES];

const answersOf = (doc) =>
  [-1, ...Array(doc.text.length + 2).keys()].flatMap((cursor) => [
    doc.complete(cursor),
    ...doc.explain(cursor),
    ...doc.diagnostics(),
    ...doc.highlights({ from: cursor, to: cursor + 3 }),
    ...[doc.symbolAt(cursor) ?? []].flat(),
  ]);

describe.each([
  ['advanced SQL', (odd) => sql.open(`select ${odd}, '${odd}', ${odd}(1) from ${odd} ${odd} -- ${odd}`)],
  ['simple SQL', (odd) => sql.open(`show data ${odd} where ${odd} = "${odd}`, { mode: 'simple' })],
  ['data hints', (odd) => dataHints.open(`column("${odd}") -> ${odd}; @${odd}`)],
])('%s', (_, open) => {
  test.each(ODD)('has ranges within the text around %j', (odd) => {
    const doc = open(odd);
    expect(answersOf(doc).filter(({ from, to }) => !(0 <= from && from <= to && to <= doc.text.length))).toEqual([]);
  });
});

test.each(NAMES)('%s is a name like any other', (name) => {
  const schema = schemaFromDdl(`create table ${name} (${name} text)`);
  const text = `select ${name}.${name} from ${name} where ${name.slice(0, 4)}`;
  expect(sql.open(text, { schema }).complete(text.length).items[0]).toMatchObject({ label: name, kind: 'column' });
  expect(sql.open(text + name.slice(4), { schema }).diagnostics()).toEqual([]);
  expect(sql.open(`select 1 from ${name}`, { schema: { tables: [] } }).diagnostics()).toMatchObject([
    { code: 'name.unknown_table' },
  ]);
});

test('a hint mode or a keyword can have such a name', () => {
  const language = loadLanguage({
    grammar: 'G { A = "constructor" Hinted<"__proto__", digit>\n Hinted<mode, body> = body }',
  });
  expect(language.open('con').complete(3).items).toMatchObject([{ label: 'constructor' }]);
  expect(language.open('constructor ').diagnostics()[0].message).toContain('comes a digit');
});
