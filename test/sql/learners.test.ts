import Sqlite from 'better-sqlite3';
import { schemaFromDdl, sql } from 'clausewise/sql';
import { applyEdits } from 'clausewise/testing';
import { expect, test } from 'vitest';

// Tables as they come from CSV files, with no keys.
const ddl = `
  create table surveys (record_id int, month int, day int, year int, plot_id int, species_id text, sex text, hindfoot_length real, weight real);
  create table species (species_id text, genus text, species text, taxa text);
  create table plots (plot_id int, plot_type text);
  create table users (id int, name text, is_admin int, deleted int, paid boolean);
  create table teams (id int, name text, valid_from date, is_big int);`;
const schema = schemaFromDdl(ddl);
const open = (text) => sql.open(text, { schema });
const database = new Sqlite(':memory:').exec(ddl);

/** Each case is a statement with brackets around a part, and what each fix puts in place of that part. */
function fixes(code, cases) {
  test.each(cases)(`${code}: %s`, (marked, ...parts) => {
    const filled = (part) => marked.replace(/\[(.*)\]/s, part);
    const text = filled('$1');
    const found = open(text).diagnostics();
    expect(found).toMatchObject([{ code }]);
    const fixed = found[0].fixes.map(({ edits }) => applyEdits(text, edits));
    expect(fixed).toEqual(parts.map(filled));
    for (const own of fixed) database.prepare(own);
  });
}

fixes('query.misplaced_aggregate', [
  ['select species_id from surveys where count(*) > 10'],
  ['select species_id from surveys where avg(weight) > 50'],
  ['select 1 from surveys where year = 1977 and max(weight) > 5'],
  ['select sex from surveys where weight > avg(weight) group by sex'],
  ['select 1 from surveys where year = ? and weight = max(weight)'],
  ['select 1 from surveys where day = 1 or (year = 1977 and weight = max(weight))'],
  ['select 1 from surveys where weight > 2 * [avg(weight)]', '(select avg(weight) from surveys)'],
  [
    'select 1 from surveys where (year = 1977 or day = 1) and month = 2 and weight = [max(weight)]',
    '(select max(weight) from surveys where (year = 1977 or day = 1) and month = 2)',
    '(select max(weight) from surveys)',
  ],
]);

fixes('likely.bare_value', [
  ["SELECT 1 FROM species WHERE taxa [!= 'Bird' OR 'Rodent']", "NOT IN ('Bird', 'Rodent')"],
  ["select 1 from species where taxa [<> 'a' and 'b' and 'c']", "not in ('a', 'b', 'c')"],
  ["select 1 from species where taxa [= 'a' and 'b']", "in ('a', 'b')"],
  ["select 1 from species where genus = 'x' and taxa [= 'a' or 'b' or 'c'] and species = 'y'", "in ('a', 'b', 'c')"],
  ["select 1 from species where taxa not like 'a%' [or] 'b%'", 'and taxa not like'],
  ["select 1 from species where taxa like 'a%' [or] 'b%'", 'or taxa like'],
  ["select 1 from species where genus = 'x' and [taxa like 'a%' or 'b%']", "(taxa like 'a%' or taxa like 'b%')"],
  ["select 1 from species where taxa like '%a%' and '%b%'"],
  ["select 1 from species where taxa in ('a') or 'b'"],
  ['select 1 from surveys where weight > 5 and 10'],
  ["select 1 from surveys where year = 1977 and 'DM'"],
]);

fixes('likely.list_with_and', [
  ['select year, sex, count(*) from surveys group by year[ and] sex', ','],
  ['select * from surveys order by year[ and] month', ','],
  ['select * from surveys order by year[ and] month desc', ',', ' desc,'],
  ['select year[ and month and] day from surveys', ', month,'],
  ['select min(weight)[ and] max(weight) from surveys', ','],
  ['select year, sex from surveys group by 1[ and] 2', ','],
  ['select rank() over (partition by year[ and] sex) from surveys', ','],
]);

fixes('likely.missing_join_condition', [
  ['select 1 from surveys s join plots on [s.plot_id]', 's.plot_id = plots.plot_id'],
  ['select 1 from surveys s left join plots p on [s.plot_id and p.plot_id]', 's.plot_id = p.plot_id'],
  ['select 1 from surveys s join plots on s.year'],
]);

fixes('name.unknown_column', [
  ['select [hindfoot length] from surveys', 'hindfoot_length'],
  ['select avg([hindfoot length]) from surveys', 'hindfoot_length'],
  ['select 1 from surveys s where s.[hindfoot length] > 5', 'hindfoot_length'],
  ['select 1 from surveys order by [species id]', 'species_id'],
  ['select plot type from surveys'],
  ['select valid from teams'],
  ['select 1 from teams where id is big'],
]);

fixes('syntax.unexpected', [
  ['select * from surveys order by year desc[ and] month', ','],
  ['SELECT * FROM surveys ORDER BY year [DESCENDING]', 'DESC'],
  ['select * from surveys order by year\n[ascending], month', 'asc'],
]);

fixes('syntax.missing', [
  ["select * from surveys where species_id in ['DM','DO'] and year = 1", "('DM','DO')"],
  ['select * from surveys where year not in [1977, 1978, 1979]', '(1977, 1978, 1979)'],
  ['select * from surveys where weight > 5 and []< 10', 'weight '],
  ['select sex from surveys group by sex having count(*) <= 5 or []>= 10', 'count(*) '],
]);

fixes('syntax.missing_comma', [
  ['select avg(weight) as [mean weight] from surveys', 'mean_weight', 'mean, weight'],
  ['select taxa, count(*) as [taxa count] from species group by taxa', 'taxa_count'],
  ['select avg(weight) [mean body mass], count(*) from surveys', 'mean_body_mass'],
  ['select year as [y\nmonth] from surveys', 'y,\nmonth'],
]);

test('a word that is no column is not put down to a missing comma', () => {
  const found = open('select * from surveys order by year downwards').diagnostics();
  expect(found.map(({ code }) => code).sort()).toEqual(['name.unknown_column', 'syntax.unexpected']);
});

test.each([
  'select is_admin and deleted, paid and id from users order by is_admin and paid',
  'select year and month as dated, day > 1 and month > 1 from surveys where year and month',
  'select 1 and 0',
  'select 1 from teams join users on is_admin',
])('%s is fine', (text) => {
  expect(open(text).diagnostics()).toEqual([]);
});

test.each([
  ['select count(*) from surveys group by year and sex', 'group'],
  ['select * from surveys order by year and month', 'order'],
  ['select distinct year and month from surveys', 'distinct'],
  ['select 1 from surveys s join plots on s.plot_id', 'join'],
])('no sentence confirms %s', (text, word) => {
  const sentences = (own) =>
    open(own)
      .explain(own.indexOf(word) + 1)
      .flatMap(({ here }) => here ?? []);
  expect(sentences(text)).toEqual([]);
  expect(sentences(text.replace(' and', ',').replace('s.plot_id', '$& = plots.plot_id'))).toHaveLength(1);
});

test('an unknown column is traced to the table that has it', () => {
  expect(open('select genus from surveys').diagnostics()[0].message).toContain('There is one in `species`');
});

test.each([
  ['select * from surveys join species on ', ['surveys.species_id = species.species_id']],
  ['select * from users join teams on ', []],
  ['select * from plots a join plots b on ', []],
])('with no keys, columns of one name complete %j', async (text, conditions) => {
  const labels = (await open(text).complete(text.length)).items.map(({ label }) => label);
  expect(labels.filter((label) => label.includes(' = '))).toEqual(conditions);
  expect(labels.slice(0, conditions.length)).toEqual(conditions);
});
