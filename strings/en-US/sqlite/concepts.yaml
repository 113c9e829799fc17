# SQLite's and simple mode's own clauses.

hint:
  concept:
    parameter:
      what: A gap for a value that the program supplies when it runs the statement.
      example: select title from book where author_id = :author
      concept: The value is never read as SQL. That makes parameters the safe way to use what people type in.
    json:
      what: Takes a part out of JSON text. `->` gives it as JSON, and `->>` as a plain value.
      example: select '{"size":{"pages":320}}' ->> '$.size.pages'
      concept: In a path, `$` is the whole value, `.name` is a member and `[0]` is the first item. A path that leads nowhere gives null.
    cardinality_one_to_many:
      what: One row of the parent table can have many rows in the child table. Each child row has at most one parent.
      example: add 1:n relationship from publisher.id to book.publisher_id
      concept: >-
        The link is stored on the "many" side. Each child row holds the key of its parent, in a column that
        is called a foreign key.
    cardinality_many_to_many:
      what: A row of either table can go with many rows of the other.
      example: create m:n relationship from member to book
      concept: >-
        A column holds one value in each row, so neither table can store the link. A third table does, with
        one row for each pair. That turns one m:n relationship into two 1:n relationships.
    autoincrement:
      what: New rows get numbers that no row of this table has had before, not even a deleted one.
      example: create table ticket (id integer primary key autoincrement)
      concept: An `integer primary key` numbers itself anyway. Add this only if a number must never come back.
    conflict_resolution:
      what: Says what to do with a row that breaks a constraint.
      example: insert or ignore into member (name, email) values ('Reader', 'reader@example.org')
      concept: >-
        `abort`, the default, undoes the statement. `ignore` skips the row, and `replace` deletes the rows in
        its way. `fail` stops but keeps the rows done so far, and `rollback` undoes the whole transaction.
    without_rowid:
      what: Stores the rows in the order of their primary key, with no hidden row number.
      example: create table tag (label text primary key) without rowid
      concept: It saves space when the key is not one integer. The table must have a primary key.
    strict_table:
      what: The table refuses a value that cannot be converted to its column's type.
      example: create table parcel (label text, weight real) strict
      concept: Each column then needs one of the types `int`, `integer`, `real`, `text`, `blob` or `any`.
    trigger:
      what: Statements that run once for each row that is inserted, updated or deleted.
      example: |
        create trigger forget_loans before delete on member
        begin
          delete from loan where member_id = old.id;
        end
      concept: >-
        In the body, `new` is the row as it will be and `old` is the row as it was. If the trigger fails, so
        does the statement that set it off.
