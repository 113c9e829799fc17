# The answers in this file are model-labelled.
# Advanced mode over books.sql. at: text whose first occurrence the diagnostic's range touches. fixed: the text after its first fix.
# syntax.*, name.* and query.* are errors: the database refuses them. likely.* are warnings: it runs them
# (double-quoted text, only in some builds).
- { text: "selec title from book", code: syntax.misspelt_keyword, at: selec, fixed: "select title from book" }
- { text: "select title form book", code: syntax.misspelt_keyword, at: form, fixed: "select title from book" }
- {
    text: "select * from book wher id = 1",
    code: syntax.misspelt_keyword,
    at: wher,
    fixed: "select * from book where id = 1",
  }
- { text: "select title, from book", code: syntax.trailing_comma, at: ",", fixed: "select title from book" }
- { text: "create table t (a int, b int,)", code: syntax.trailing_comma, fixed: "create table t (a int, b int)" }
- {
    text: "insert into author (name city) values ('a', 'b')",
    code: syntax.missing_comma,
    fixed: "insert into author (name, city) values ('a', 'b')",
  }
- {
    text: "select * from book order by id where price > 1",
    code: syntax.clause_order,
    at: where,
    fixed: "select * from book where price > 1 order by id",
  }
- { text: "select * from book where (id = 1", code: syntax.unclosed, fixed: "select * from book where (id = 1)" }
- { text: "select * from author where city = 'Oslo", code: syntax.unclosed, at: "'Oslo" }
- {
    text: "select top 3 title from book",
    code: syntax.foreign_dialect,
    at: top,
    fixed: "select title from book limit 3",
  }
- {
    text: "select * from book where id = 1 && price > 2",
    code: syntax.foreign_dialect,
    at: "&&",
    fixed: "select * from book where id = 1 and price > 2",
  }
- { text: "select titel from book", code: name.unknown_column, at: titel, fixed: "select title from book" }
- {
    text: "select * from author where city = Oslo",
    code: name.unknown_column,
    at: Oslo,
    fixed: "select * from author where city = 'Oslo'",
  }
- { text: "select * from books", code: name.unknown_table, at: books, fixed: "select * from book" }
- { text: "select id from author join book on author_id = author.id", code: name.ambiguous_column, at: id }
- {
    text: "select author.name from author a",
    code: name.hidden_by_alias,
    at: author,
    fixed: "select a.name from author a",
  }
- { text: "select * from book where price > avg(price)", code: query.misplaced_aggregate, at: avg }
- { text: "select * from book where id in (select id, name from author)", code: query.subquery_columns }
- { text: "insert into author (name, city) values ('Ada')", code: query.value_count }
- {
    text: "select * from author where city = null",
    code: likely.equals_null,
    fixed: "select * from author where city is null",
  }
- { text: "select name, count(*) from author group by city", code: likely.ungrouped_column, at: name }
- { text: "select * from author join book", code: likely.missing_join_condition }
- { text: "select name city from author", code: likely.missing_comma, fixed: "select name, city from author" }
- {
    text: 'select * from author where city = "Oslo"',
    code: likely.double_quoted_text,
    fixed: "select * from author where city = 'Oslo'",
  }
- { text: "select * from book where id = 1 or 2", code: likely.bare_value }
- { text: "select * from book where 1 < price < 6", code: likely.chained_comparison }
- { text: "select * from book where id = 1 and id = 2", code: likely.contradiction }
- {
    text: "select * from author where name = 'A%'",
    code: likely.wildcard,
    fixed: "select * from author where name like 'A%'",
  }
- { text: "select * from book where price > 'cheap'", code: likely.type_mismatch }
- {
    text: "select * from author a left join book b on b.author_id = a.id where b.price > 1",
    code: likely.left_join_cancelled,
  }
- {
    text: "update author set name = 'x' and city = 'y' where id = 1",
    code: likely.set_with_and,
    fixed: "update author set name = 'x', city = 'y' where id = 1",
  }
- { text: "delete from book", code: likely.whole_table }
- { text: "create table t (a int references shelf(id))", code: likely.missing_parent, at: shelf }
- { text: "create table t (a text references author(city))", code: likely.parent_not_key, at: city }
- {
    text: "create table t (a int not null references author(id) on delete set null)",
    code: likely.set_null_on_not_null,
  }
# Right as they stand: no error and no warning.
- { text: "select a.name, count(*) from author a join book b on b.author_id = a.id group by a.id", code: null }
- { text: "select title, max(price) from book", code: null }
- { text: "select * from author a, book b where b.author_id = a.id", code: null }
- { text: "select * from author cross join book", code: null }
- { text: "create table t (a int references later(id)); create table later (id integer primary key)", code: null }
- { text: "select * from author a left join book b on b.author_id = a.id where b.id is null", code: null }
- { text: "select rowid, key from book where id = :id", code: null }
- { text: "update author set city = null where id = 1", code: null }
- { text: "create table tag (label text); insert into tag values ('a; b'); select label from tag", code: null }
