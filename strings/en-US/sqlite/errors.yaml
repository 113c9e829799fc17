# SQLite's own diagnostic codes.

hint:
  err:
    query.autoincrement:
      what: A column numbers itself only if it is the primary key and its type is the very word `integer`.
      example:
        advanced: create table ticket (id integer primary key autoincrement)
      concept: Such a column is the row's own number in the table. `int` and `bigint` make ordinary columns.
    likely.double_quoted_text:
      what: Single quotes make text, and double quotes make a name.
      example:
        simple: show data author where city = 'London'
        advanced: select name from author where city = 'London'
      concept: Some builds of the database take an unknown name in double quotes as text, and others refuse it.
    likely.odd_type:
      what: Any words after a column's name are accepted as its type, so an unknown constraint is silently ignored.
      example:
        advanced: create table shelf (id integer primary key, label text unique)
      concept: The table is made, but without the rule that you wanted.
