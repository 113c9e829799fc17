const each = (items, make) => items.flatMap(make);
const TABLES = ['a', 'b', 'app.a', 'app.b'];
const NAMES = [...TABLES, 'c', 'app.c'];

export const START = [
  'create schema app',
  `create function fill() returns trigger language plpgsql as $$ begin new.name = 'x'; return new; end $$`,
  ...each(
    ['a', 'b', 'app.a'],
    (table) => `create table ${table} (id int primary key, name text not null, code int, link int)`,
  ),
].join(';\n');

export const CHANGES = [
  ...each(NAMES, (table) => [
    `create unique index on ${table} (code)`,
    `create unique index by_code on ${table} (code)`,
    `create unique index on ${table} (code) where code > 0`,
    `create trigger filling before update or insert on ${table} for each row execute function fill()`,
    `create trigger filling before update on ${table} for each row execute function fill()`,
    `create or replace trigger filling after insert on ${table} for each row execute function fill()`,
    `drop trigger filling on ${table}`,
    `drop index ${table}_code_idx`,
    `drop table ${table}`,
    `alter table ${table} rename to b`,
    `alter table ${table} rename to c`,
    `alter table ${table} set schema app`,
    `alter table ${table} set schema public`,
    `create view v as select code from ${table}`,
    `create view app.v as select code from ${table}`,
    `alter table a add foreign key (link) references ${table}`,
  ]),
  ...each(['', 'app.'], (schema) => [
    `drop index ${schema}by_code`,
    `alter index ${schema}by_code rename to other`,
    `alter view ${schema}v rename to w`,
    `drop view ${schema}v`,
    `drop view ${schema}w`,
  ]),
];

/** Statements whose fate depends on keys, triggers and views. */
export const PROBES = each(NAMES, (table) => [
  `insert into ${table} (id) values (1)`,
  `insert into ${table} (id, name) values (1, 'x') on conflict (code) do nothing`,
  `insert into ${table} (id, name) values (1, 'x') on conflict (code) where code > 0 do nothing`,
  `drop table ${table}`,
  `alter table ${table} drop code`,
]);
