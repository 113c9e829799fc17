import { readdirSync, readFileSync } from 'node:fs';
import { defineLanguage } from 'clausewise';
import { compileGrammars } from 'clausewise/author';
import { sql } from 'clausewise/sql';
import { openAt } from 'clausewise/testing';
import { describe, expect, test } from 'vitest';
import { addQuery } from '../../src/sql/analysis/bind/sources.js';
import { sqlDefinition } from '../../src/sql/analysis/language.js';
import { sqlite } from '../../src/sql/dialects/sqlite/dialect.js';
import { parts } from '../../src/sql/dialects/sqlite/language.js';
import { namesFrom, unquote } from '../../src/sql/model/names.js';
import { casesIn, schema } from '../support/books.js';
import { sqlSource } from '../support/sql-source.js';

const { Toy, CoreSql } = compileGrammars(`${sqlSource.grammar}
  Toy <: Sqlite {
    Command := ... | Form<"checkpoint", checkpoint> | Form<"peek", Peek>
    Peek = peek Table

    Source += Lateral
    Lateral = lateral Aliased<Subquery>

    ProductLevel := Product | PowerLevel
    Product := Chain<multiplicative, PowerLevel>
    PowerLevel = Power | ConcatLevel
    Power = Chain<"**", ConcatLevel>

    checkpoint = caseInsensitive<"checkpoint"> ~nameChar
    lateral = caseInsensitive<"lateral"> ~nameChar
    peek = caseInsensitive<"peek"> ~nameChar
  }`);

function languageOf(grammar, changes) {
  const advanced = { ...sqlite, syntax: { ...sqlite.syntax, grammar }, ...changes };
  const { revise: _, ...definition } = sqlDefinition({ ...parts, dialects: { ...parts.dialects, advanced } });
  return defineLanguage(definition);
}

const codesIn = (language, text) =>
  language
    .open(text, { schema })
    .diagnostics()
    .map(({ code }) => code);

describe('a dialect with new statements, a new operator and `lateral`', () => {
  // Unlike other subqueries in `from`, it reads the sources before it.
  const Lateral = (node, context, binder) => addQuery(node, context, context, binder);
  const toy = languageOf(Toy, { scopeRules: { ...sqlite.scopeRules, Lateral } });

  test('keeps every check', () => {
    const codes = new Set();
    for (const { text } of casesIn('mistakes')) {
      const expected = codesIn(sql, text);
      if (expected.some((code) => code.startsWith('syntax.'))) continue;
      expect(toy.open(text, { schema }).diagnostics(), text).toEqual(sql.open(text, { schema }).diagnostics());
      for (const code of expected) codes.add(code);
    }
    expect(codes.size).toBeGreaterThan(20);
  });

  test.each([
    ['checkpoint', []],
    ['checkpoint; select titel from book', ['name.unknown_column']],
    ['peek book', []],
    ['peek boook', ['name.unknown_table']],
    ['select price ** 2 * 3 from book', []],
    ['select 2 ** prise from book', ['name.unknown_column']],
    ['select title from book where 2 ** sum(price) > 1', ['query.misplaced_aggregate']],
    ['select title from book where price ** 2 = null', ['likely.equals_null']],
    ['select n from author a, lateral (select count(*) n from book where author_id = a.id)', []],
    ['select n from author a, (select count(*) n from book where author_id = a.id)', ['name.unknown_column']],
    ['select m from author a, lateral (select a.nam n)', ['name.unknown_column', 'name.unknown_column']],
  ])('checks %s', (text, codes) => {
    expect(codesIn(toy, text)).toEqual(codes);
  });

  test('completes inside what it adds', () => {
    const { doc, cursor } = openAt(toy, 'select * from author a, lateral (select 2 ** a.ci‸)', { schema });
    expect(doc.complete(cursor).items.map(({ label }) => label)).toEqual(['city']);
  });
});

test('the core grammar is a dialect by itself, and a dialect says how names compare', () => {
  const { quote, enclose } = sqlite.semantics.names;
  const read = (token) => (token.startsWith('"') ? unquote(token) : token.toLowerCase());
  const semantics = { ...sqlite.semantics, names: namesFrom({ read, fold: (name) => name, quote, enclose }) };
  const strict = languageOf(CoreSql, { semantics });
  const script = 'create table t ("A" int, b int);';
  expect(codesIn(strict, `${script} select "A", B, "b" from T`)).toEqual([]);
  expect(codesIn(strict, `${script} select a from t`)).toEqual(['name.unknown_column']);
  expect(codesIn(strict, 'vacuum')).toEqual(['syntax.unexpected']);
});

test('no code names a rule of the SQL grammars in a string', () => {
  const rules = new Set(sqlSource.grammar.match(/(?<=^ {2})[A-Z]\w+/gm));
  const named = ['sql', 'database', 'workbench', 'hosts']
    .flatMap((folder) => readdirSync(`src/${folder}`, { recursive: true }).map((file) => `src/${folder}/${file}`))
    // PostgreSQL has a step of a plan that is called `Result`, and editors a kind of completion that is called `Field`.
    .filter((file) => file.endsWith('.ts') && !/(postgres\/query-plan|workbench\/completion)\.ts$/.test(file))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?<!opcode === )'(\w+)'/g)]
        .filter(([, word]) => rules.has(word))
        .map(([text]) => `${file}: ${text}`),
    );
  expect(named).toEqual([]);
});
