# For each message key of the engine and of SQL, texts that bring it about in advanced mode, over cases/books.sql.

syntax.apostrophe: update book set title = 'Gulliver's Travels' where id = 1
syntax.clause_order:
  - select * from book order by id where price > 1
  - from book select title
  - select id from book order by id union select id from author
syntax.clause_order.distinct: select name, distinct city from author
syntax.foreign_dialect:
  - select * from book where id = 1 && price > 2
  - select price::int from book
  - select * from book fetch first 3 rows only
syntax.foreign_dialect.absent:
  - create database shop
  - create table t (a int) engine = InnoDB
syntax.foreign_dialect.alterations: alter table book add column a text, add column b text
syntax.foreign_dialect.cascade: drop table loan cascade
syntax.foreign_dialect.default: update book set price = default where id = 1
syntax.foreign_dialect.guard: alter table book add column if not exists a text
syntax.foreign_dialect.index: create table t (a int, key by_a (a))
syntax.foreign_dialect.numbering: create table t (id integer autoincrement primary key)
syntax.foreign_dialect.update_join: update book join author on author.id = book.author_id set price = 1
syntax.foreign_dialect.top: select top 3 title from book
syntax.incomplete: explain
syntax.incomplete.needs: select * from
syntax.incomplete.token: select 0x
syntax.incomplete.word: sel
syntax.missing:
  - insert book (title) values ('Emma')
  - select * from book price > 1
syntax.missing.before: select * from where id = 1
syntax.missing.brackets: select * from book where id in 1, 2
syntax.missing.brackets.default: create table t (at text default datetime('now'))
syntax.missing.quotes: select * from author where city = New York
syntax.missing.something: "select * from ( book where "
syntax.missing.where_true: insert into author (name) select title from book on conflict do nothing
syntax.missing_comma: insert into author (name city) values ('Ada', 'Oslo')
syntax.missing_terminator: "select * from book\nselect * from author"
syntax.misspelt_keyword: selec title from book
syntax.other_mode: show data book
syntax.pasted_character.dash: select price – 1 from book
syntax.pasted_character.invisible: "select\u200B * from book"
syntax.pasted_character.quote: select * from author where city = ‘New York’
syntax.pasted_character.space: "select\u00A0* from book"
syntax.reserved_word: create table order (id int)
syntax.trailing_comma: select title, from book
syntax.trailing_comma.doubled: select title,, price from book
syntax.trailing_comma.last: select title from book order by id,;
syntax.unclosed.bracket: select * from book where (id = 1
syntax.unclosed.quote: select * from author where city = 'Oslo
syntax.unexpected.comma: select * from book where id = 1, price > 2
syntax.unexpected.default_values: create trigger t after insert on book begin insert into "order line" default values; end
syntax.unexpected.instead: drop table 12
syntax.unexpected.repeated: select * from from book
syntax.unexpected.start: 42 books
syntax.unexpected.where: select * from book where id = 1 where price > 2
syntax.unexpected.wording: select * from book where title is like 'The%'
syntax.unopened: select * from book where id = 1)

name.ambiguous_column: select id from author join book on author_id = author.id
name.ambiguous_column.unnamed: select title from book, book
name.hidden_by_alias: select author.name from author a
name.taken: create table shelf (id int); create table shelf (room text)
name.taken.column: alter table book add column title text
name.unknown_column: select publisher from book
name.unknown_column.alias: select price * 2 as doubled, doubled + 1 from book
name.unknown_column.elsewhere: select b.city from book b join author a on a.id = b.author_id
name.unknown_column.near: select titel from book
name.unknown_column.no_from: select title
name.unknown_column.excluded: update book set title = excluded.title where id = 1
name.unknown_column.no_new: create trigger t after delete on author begin delete from book where author_id = new.id; end
name.unknown_column.no_old: create trigger t after insert on author begin delete from book where author_id = old.id; end
name.unknown_column.no_trigger: delete from book where author_id = old.id
name.unknown_column.qualifier:
  - select b.title from book
  - select x.title from book
name.unknown_column.result: select title from book union select name from author order by price
name.unknown_column.text: select * from author where city = Oslo
name.unknown_table.elsewhere: create temp table t (a); delete from main.t where a
name.unknown_table: select * from publisher
name.unknown_table.near: select * from books

query.argument_count: select length(title, 1) from book
query.autoincrement: create table t (id int primary key autoincrement)
query.column_position: select title from book order by 2
query.compared_list: select * from book where id = (1, 2)
query.compound_columns: select id, title from book union select id from author
query.having_without_groups: select title from book having price > 1
query.misplaced_aggregate: update book set price = max(price) where id = 1
query.misplaced_aggregate.alias: select count(*) as n from book where n > 1 group by author_id
query.misplaced_aggregate.nested: select max(count(*)) from book group by author_id
query.misplaced_aggregate.order: select title from book order by count(*)
query.misplaced_aggregate.where:
  - select * from book where price > avg(price)
  - select author_id from book where count(*) > 1 group by author_id
query.misplaced_window: select * from book where row_number() over () = 1
query.misplaced_window.bare: select row_number() from book
query.second_primary_key: create table t (a int primary key, b int primary key)
query.subquery_columns: select * from book where id in (select id, name from author)
query.value_count: insert into author (name, city) values ('Ada')
query.value_count.unlisted: insert into author values ('Ada')
query.wrong_kind: drop view book

likely.bare_value: select * from author where city = 'Oslo' or 'Rome'
likely.chained_comparison: select * from book where 1 < price < 5
likely.chained_comparison.pipes: select * from book where id = 1 || id = 2
likely.contradiction: select * from book where id = 1 and id = 2
likely.contradiction.always: select * from book where id <> 1 or id <> 2
likely.contradiction.range: select * from book where price between 5 and 1
likely.contradiction.value: select * from book where state = 'lost'
likely.double_quoted_text: select * from author where city = "Oslo"
likely.equals_null: select * from book where price = null
likely.equals_null.case: select case price when null then 0 end from book
likely.equals_null.list: select * from book where id not in (1, null)
likely.equals_null.order: select * from book where price > null
likely.fails_later: create view v as select length(title, 1) from book
likely.left_join_cancelled: select * from author a left join book b on b.author_id = a.id where b.price > 1
likely.missing_comma: select title price from book
likely.missing_comma.type: create table t (a int b text)
likely.missing_join_condition: select * from author, book
likely.missing_join_condition.target: update book set price = 0 from author where city = 'Oslo'
likely.missing_join_condition.one_sided: select * from author a join book b on b.author_id = b.id
likely.missing_parent: create table t (a int references publisher)
likely.missing_parent.column: create table t (a int references book (isbn))
likely.misspelt_keyword: select * from author iner join book on author_id = 1
likely.odd_type: create table t (a int uniqe)
likely.odd_type.numbering: create table t (a int auto_increment)
likely.parent_not_key: create table t (a text references book (title))
likely.parent_not_key.keyless: create table p (a int); create table t (a int references p)
likely.parent_not_key.width: create table p (a int, b int, primary key (a, b)); create table t (a int references p)
likely.pasted_character: create table t (a–b int)
likely.set_null_on_not_null: create table t (a int not null references book on delete set null)
likely.set_with_and: update book set price = 1 and title = 'Emma' where id = 1
likely.type_mismatch: select * from book where price = 'cheap'
likely.type_mismatch.call: select * from author where strftime('%Y', born) = 1900
likely.type_mismatch.date: select * from author where born > 1900-01-15
likely.type_mismatch.text: select * from book where title > 9
likely.type_mismatch.year: select * from author where born > 1900
likely.ungrouped_column: select title, count(*) from book group by author_id
likely.ungrouped_column.no_groups: select title, count(*) from book
likely.unknown_function: select levenshtein(title, key) from book
likely.unknown_function.near: select lenght(title) from book
likely.unknown_name: create view v as select titel from book
likely.whole_table: delete from book
likely.whole_table.update: update book set price = 1
likely.wildcard: select * from book where title = 'The%'
likely.wildcard.list: select * from book where title in ('The%', 'A%')
likely.wildcard.star: select * from book where title like 'The*'
