# Scripts over postgres-books.sql. PostgreSQL refuses each that is listed under an error's code, and runs each that is
# listed under a warning's, or is `accepted`. A pair has the script, and what its first fix makes of it.

name.ambiguous_column:
  - - insert into loan (note) values ('a') on conflict (note) do update set book_id = book_id + 1
    - insert into loan (note) values ('a') on conflict (note) do update set book_id = loan.book_id + 1
name.early_alias:
  - [select price * 2 as dear from book where dear > 5, select price * 2 as dear from book where (price * 2) > 5]
  - - select count(*) n from book group by author_id having n > 1
    - select count(*) n from book group by author_id having count(*) > 1
  - [select lower(title) t from book order by length(t), select lower(title) t from book order by length(lower(title))]
  - select rank() over (order by id) r from book where r = 1
  - select count(*) n from book where n > 1
name.taken:
  - select 1 from book cross join book
  - select 1 from book b join author b on true
  - create view v as select a.id, b.id from author a, book b where a.id = b.author_id
  - create table t as select * from author a join book b on a.id = b.author_id
  - create index i on book (title); create index i on book (price)
name.unknown_column:
  - [select name from author where city = "Oslo", select name from author where city = 'Oslo']
  - [update book b set b.price = 1 where id = 1, update book b set price = 1 where id = 1]
name.unknown_function:
  - ["select ifnull(city, '?') from author", "select coalesce(city, '?') from author"]
  - [select year(born) from author, select extract(year from born) from author]
  - ["select iif(sold, 1, 0) from book", select case when sold then 1 else 0 end from book]
  - [select lenght(name) from author, select length(name) from author]
  - [select getdate(), select now()]
  - select group_concat(name) from author
  - select strftime('%Y', born) from author
name.unknown_type:
  - [create table t (a datetime), create table t (a timestamp)]
  - [create table t (a tinyint(1)), create table t (a smallint)]
  - [create table t (a nvarchar(9)), create table t (a varchar(9))]
  - [create table t (a blob), create table t (a bytea)]
  - [select 1::intger, select 1::integer]
  - [create table t (a moood), create table t (a mood)]
name.wrong_case:
  - [select Nick from author, select "Nick" from author]
  - [select a.nick from author a, select a."Nick" from author a]
  - [select "Name" from author, select name from author]
  - [select * from Member, select * from "Member"]
  - [select * from "Book", select * from book]
query.argument_count:
  - select lower(name, city) from author
  - select max(id, 2) from author
  - select string_agg(name) from author
  - select sum(*) from book
  - [select count() from book, select count(*) from book]
query.conflict_target:
  - insert into author (id, name) values (1, 'Ada') on conflict (name) do nothing
  - insert into author (id, name) values (1, 'Ada') on conflict do update set name = 'Ada'
query.constant_key:
  - [select name from author order by 'city', select name from author order by city]
  - select count(*) from author group by 'x'
query.distinct_order:
  - select distinct city from author order by name
  - select distinct on (author_id) title from book order by price
query.having_without_groups:
  - [select name from author having id > 1, select name from author where id > 1]
query.in_transaction:
  - begin; create index concurrently on book (title)
  - begin; vacuum
query.in_use:
  - drop table author
  - create view v as select note from loan; drop table loan
  - create view v as select note from loan; alter table loan drop note
  - create view v as select note from loan; alter table loan alter note type text
query.invalid_literal:
  - [select 1 from author where temper = 'Calm', select 1 from author where temper = 'calm']
  - [
      "insert into author (id, name, temper) values (1, 'Ada', 'cros')",
      "insert into author (id, name, temper) values (1, 'Ada', 'cross')",
    ]
  - select 1 from author where temper in ('calm', 'happy')
  - select 1 from author where id = 'one'
  - select 1 from author where born > '2020'
  - select date '2023-02-29'
  - update author set born = '' where id = 1
  - update book set tags = 'a,b' where id = 1
  - select coalesce(price, 'none') from book
  - select 1 from "Member" where id = '1'
  - select '{a:1}'::jsonb
  - insert into loan (note) values ('more than twenty letters')
  - select case temper when 'happy' then 1 end from author
query.misplaced_aggregate:
  - select 1 from book where count(*) > 1
  - update book set price = max(author.id) from author where author.id = author_id
query.misplaced_set:
  - select 1 from book where unnest(tags) = 'a'
  - select count(unnest(tags)) from book
query.not_allowed:
  - update book set price = 1, price = 2 where id = 1
  - insert into author (id, name, name) values (1, 'a', 'b')
  - select count(distinct id) over () from book
  - select count(*) from book for update
query.parent_not_key:
  - [create table t (a integer references book (author_id)), create table t (a integer references book (id))]
query.read_only:
  - insert into loan (id) values (1)
  - ["insert into loan values (null, null)", "insert into loan values (default, null)"]
  - update loan set id = 2 where id = 1
  - update book set doubled = 2 where id = 1
  - insert into book (title, doubled) values ('Emma', 2)
  - delete from tally where books = 0
  - merge into loan using book b on b.id = book_id when not matched then insert (id) values (1)
query.recursion:
  - with recursive n (i) as (select 1 union all select max(i) from n) select * from n
query.stored_expression:
  - create index on book (title) where added > now()
  - create index on book (to_char(added, 'YYYY'))
  - create table t (a date, b integer generated always as (current_date - a) stored)
  - create table t (a integer check (a > (select 1)))
  - create table t (a integer default (select 1))
query.subquery_columns:
  - select 1 from book where id in (select id, name from author)
  - select 1 from book where id = any (select id, name from author)
  - select 1 from book where (id, title) = (1, 'a', 2)
  - with c (a, b) as (select 1) select * from c
query.ungrouped_column:
  - [
      "select city, name, count(*) from author group by city",
      "select city, name, count(*) from author group by city, name",
    ]
  - ["select city, count(*) from author", "select city, count(*) from author group by city"]
  - select * from author group by city
  - select city from author group by city order by name
  - select city from author group by city having id > 1
  - select name from author order by count(*)
  - select book_id from loan group by note
  - select name from author group by rollup (id)
  - select a.name from author a join book b on a.id = b.author_id group by b.author_id
  - select added from book group by date_trunc('month', added)
  - select to_char(added, 'MM') from book group by extract(month from added)
  - select (select count(*) from book where author_id = a.id) from author a group by city
  - select name from (select * from author) a group by id
query.value_count:
  - insert into "Member" values (gen_random_uuid(), 2)
  - insert into author (id, name) values (1)
query.window:
  - select percentile_cont(0.5) from book
query.wrong_kind:
  - [drop view tally, drop materialized view tally]
query.wrong_type:
  - [select 1 from book where facts -> 'cover' like 'a%', select 1 from book where facts ->> 'cover' like 'a%']
  - ["select 1 from book where facts#>'{a}' like 'a%'", "select 1 from book where facts#>>'{a}' like 'a%'"]
  - [alter table author alter city type integer, alter table author alter city type integer using city::integer]
  - [select 1 from book where sold = 1, select 1 from book where sold = true]
  - [select 1 from book where title = 1984, select 1 from book where title = '1984']
  - [select 1 from book where id like '1%', select 1 from book where id::text like '1%']
  - [select name + city from author, select name || city from author]
  - ["select round(weight, 1) from book", "select round(weight::numeric, 1) from book"]
  - [select 1 from book where sold && (id = 1), select 1 from book where sold and (id = 1)]
  - [select 1 from book where 1, select 1 from book where true]
  - [select 1 from book where id = 1 or 2, "select 1 from book where id in (1, 2)"]
  - [select 1 from author where born > 2020-01-31, select 1 from author where born > '2020-01-31']
  - [update book set title = 'a' and price = 2 where id = 1, "update book set title = 'a', price = 2 where id = 1"]
  - [select 1 from book order by title and price, "select 1 from book order by title, price"]
  - [create table t (a boolean default 0), create table t (a boolean default false)]
  - select 1 from book b join author a on b.title = a.id
  - select 1 from book b join author a on b.author_id
  - select 1 from book where id in (select name from author)
  - select 1 from book where id = any (tags)
  - select 1 from book where facts ->> 'pages' > 100
  - select 1 from author where temper = name
  - select sum(sold) from book
  - select sum(title) from book
  - select length(id) from book
  - select case when sold then price else title end from book
  - select id from book union select name from author
  - select born::integer from author
  - update book set price = title where id = 1
  - insert into author (id, name) select title, title from book
  - select extract(year from title) from book
  - select substring(added from 1 for 4) from book
  - select array[id, title] from book
  - select 1 from book where title is true
  - select 1 from information_schema.columns where is_nullable
  - create table t (a text references book)
query.wrong_value:
  - insert into author (id) values (1)
  - insert into author (name) values ('Ada')
  - insert into book (id, title) values (null, 'Emma')

likely.equals_null:
  - [select 1 from author where null = city, select 1 from author where city is null]
likely.fails_later:
  - update author set name = null where id = 1
likely.not_in_null:
  - select 1 from author where id not in (select author_id from book)

accepted:
  - alter table author alter born type text, alter city type varchar(20)
  - create unique index i on book (title); alter table book add constraint c unique using index i; create index i on book (title)
  - update book set title = a.name from author a where a.id = 1
  - delete from loan using book where book.id = book_id and sold
  - select a.*, count(*) from author a join book b on b.author_id = a.id group by a.id
  - select lower(city) c, count(*) from author group by c order by c
  - select id + 1 + 2, cast(born as text) from author group by id + 1, born::text
  - select date(added), count(*) from book group by added::date order by count
  - select city, name, grouping(city) from author group by grouping sets ((city, name), rollup (city), ())
  - select id, count(*) from author join book using (id) group by author.id
  - select sum(count(*)) over (order by city) from author group by city
  - select 1 from author having count(*) > 1
  - select 1 from author order by count(*)
  - select percentile_cont(0.5) within group (order by price), rank(3) within group (order by id) from book
  - select string_agg(distinct title, ',') from book
  - select distinct lower(a.city) from author a order by lower(city), 1
  - select distinct on (author_id, sold) title from book order by sold, author_id, price
  - select distinct on (author_id, sold) title from book order by sold
  - select (1, 2), row(id, name) = (1, 'a'), (id, name) in (select id, title from book) from author
  - select 1 from author where (id, name) = any (select id, title from book)
  - select 1 from book where id = '1' and sold = 'yes' and added > '2020-02-29' and price in ('1.5', 2)
  - select tags || 'a'::text, facts || '{}', title || id, added - interval '1 day', facts -> 'a' ->> 0 from book
  - select born + 1, born - born, -id, 2 ^ id, id % 2, age(born), extract(year from born) from author
  - select array[1, 'a'::text]::text[], int8range(1, 2), mood('calm'), text(1), make_interval(days => 1)
  - select 1 from book where id between symmetric 2 and 1
  - insert into author values (1, 'Ada')
  - insert into book (title, doubled) values ('Emma', default)
  - insert into book (title, price) values (1, '2')
  - insert into loan (id) overriding system value values (1)
  - insert into loan default values
  - insert into loan (note) values ('a') on conflict on constraint loan_note_key do nothing
  - update book set (price, doubled) = (1, default), tags[1] = 'a', tags[2] = 'b' where id = 1
  - with c (a) as (select 1, 2) select * from c
  - with recursive n (i) as (select 1 union all select i + 1 from (select * from n) m where i < 3) select * from n
  - create index on author (lower(name)) where born > '2000-01-01'
  - create table t (a book, b "Member"[], c double precision, d timestamp(3) with time zone, e _int4)
  - begin; begin
  - select json_object() from unnest(array[1], array[2])
  - select 1 from book where title similar to 'a*'
  - >-
    create table t (a int not null, b int, unique (a, b), foreign key (a, b) references t (a, b) on delete set null (b))
  - create table t (a bigint references book, b text references loan (note))
  - create view v as select 1; create or replace view v as select 2
  - create view v as select note from loan; alter table loan drop book_id, drop note cascade
  - drop materialized view tally; drop table author, book, loan
