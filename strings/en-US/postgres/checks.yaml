# What only PostgreSQL refuses or warns of, and the blocks that teach it.

message:
  name.early_alias: "`{name}` is an alias from the select list, and `{words}` cannot use one."
  name.early_alias.expression: In `{words}`, the alias `{name}` can stand only by itself, and not inside an expression.
  name.taken.result: Two of the query's columns are named `{name}`. Give one of them an alias.
  name.taken.source: Two tables here go by the name `{name}`. Give one of them an alias.
  name.unknown_column.assigned: A column that is set has no table in front of it.
  name.unknown_column.quoted: "{problem}. Double quotes make a name, and text needs single quotes."
  name.unknown_function: "{problem}"
  likely.unknown_function.in_schema: There is no function named `{name}` in `{schema}`. Did you mean `{near}`?
  query.wrong_type.altered: "`{name}` is `{type}`, which does not turn into `{wanted}` by itself. Say how with `using`."
  name.unknown_type: There is no type named `{name}`.
  name.unknown_type.near: There is no type named `{name}`. Did you mean `{near}`?
  name.unknown_type.other: There is no type named `{name}`. Here it is `{near}`.
  name.wrong_case: With no double quotes, `{typed}` is read as `{name}`. This name is written `{written}`.
  name.wrong_case.capitals: There is no `{name}` in lower case. This name has capitals, so it is written `{written}`.
  name.wrong_case.quoted: In double quotes capitals count, so `{typed}` does not mean `{written}`.

  query.argument_count.count: To count rows, write `count(*)`.
  query.conflict_target.missing: "`do update` needs the columns that may conflict, in brackets after `on conflict`."
  query.constant_key: "`{text}` is the same for every row, so it cannot be a key of `{words}`."
  query.constant_key.explained: "{problem}"
  query.distinct_order: With `select distinct`, rows can be sorted only by what is selected, and `{text}` is not.
  query.distinct_order.on: "`order by` must start with the keys of `distinct on`, and `{text}` is not one."
  query.in_use.type: The type of `{name}` cannot be changed, since the {kind} `{user}` uses it.
  query.invalid_literal: "`{text}` cannot be read as a value of the type `{type}`."
  query.invalid_literal.enum: "`{text}` is not a value of `{type}`, which can be {values}."
  query.invalid_literal.long: This is too long for `{name}`, which holds up to {most} characters.
  query.misplaced_set: "`{name}` gives many rows, so it cannot be used in `{words}`."
  query.not_allowed.repeated: "`{name}` is given a value twice."
  query.parent_not_key: "{problem}"
  query.read_only.identity: "`{name}` is `generated always`, so the database chooses its value."
  query.read_only.materialized: "`{name}` is a materialized view, whose rows change only when it is refreshed."
  query.ungrouped_column: "`{name}` is neither grouped by nor inside an aggregate, so a group has no one value for it."
  query.ungrouped_column.no_groups: The aggregate makes one row of the whole table, which has no one value for `{name}`.
  query.ungrouped_column.star: "`{text}` takes in `{name}`, which is neither grouped by nor inside an aggregate."
  query.window.within_group: "`{name}` needs `within group (order by …)` after it."
  query.wrong_type.arguments: "`{name}` cannot take {types}."
  query.wrong_type.assigned: "`{name}` is of the type `{wanted}`, and this is `{type}`."
  query.wrong_type.cast: There is no cast from `{type}` to `{wanted}`.
  query.wrong_type.clash: This is `{type}`, and `{words}` cannot give it one type with `{wanted}`.
  query.wrong_type.condition: "`{words}` needs true or false, and this is `{type}`."
  query.wrong_type.explained: "{problem}"
  query.wrong_type.key: "`{name}` is of the type `{type}`, so it cannot refer to `{key}`, which is `{wanted}`."
  query.wrong_type.operator: There is no `{operator}` between `{left}` and `{right}`.
  query.wrong_type.operator.joining: There is no `+` between `{left}` and `{right}`. To join text, use `||`.
  query.wrong_type.operator.prefix: There is no `{operator}` for `{right}`.

  likely.missing_extension: "`{name}` comes with the extension `{extension}`, which nothing here creates."
  likely.unknown_name.added: "{problem} This fails unless the database has it."
  likely.unknown_name.near: "{problem} Did you mean `{near}`?"
  likely.unknown_type: "{problem} This fails unless the database has it."

fix:
  cast: Cast `{text}` to `{type}`

hint:
  err:
    name.early_alias:
      what: Rows are picked and grouped before the select list is worked out, so its aliases do not exist yet.
      example: select title, price * 2 as doubled from book where price * 2 > 10 order by doubled
      concept: Write the expression again, or give it its alias in a subquery. An alias alone is a valid key to sort or group by.
    name.unknown_function:
      what: No function has this name, and it looks like a slip or like another database's name for one.
      example: select coalesce(city, 'unknown'), extract(year from born) from author
      concept: Dialects name their functions differently, and some take their arguments in another order.
    name.unknown_type:
      what: A type must be built in, or be made first by `create type`, `create domain` or an extension.
      example: create table scan (taken timestamp, pages smallint, image bytea)
      concept: The type decides which values a column takes, and which operators and functions work on them.
    name.wrong_case:
      what: A bare name is turned into lower case, while one in double quotes stays as it is written.
      example: select "Full Name" from (select name as "Full Name" from author) as named
      concept: A name that was made with capitals in quotes needs those quotes every time. Names in lower case never do.
    query.constant_key:
      what: A key to sort or group by is an expression on the row, or the number of a result column.
      example: select title from book order by price
      concept: Single quotes make text, and double quotes make a name.
    query.distinct_order:
      what: Once repeats are dropped, one row stands for many, so a value that those do not share cannot place it.
      example: select distinct on (author_id) title from book order by author_id, price desc
      concept: "`distinct on` keeps the first row for each key. Sort by that key first, and then by what picks the row."
    query.invalid_literal:
      what: Text in quotes takes the type of what it meets, and must be a valid value of that type.
      example: select name from author where born < '1800-01-01'
      concept: A date is safest with the year first. The values of an enum are exact, capitals included.
    query.misplaced_set:
      what: A function that gives a set of rows can stand in `from`, or in the select list.
      example: select title from book where id = any (array[1, 2])
      concept: To test against the items of an array, use `any`. For anything else, move the call to `from`.
    query.parent_not_key:
      what: A child must point at exactly one parent, so the parent's column has to be its primary key, or unique.
      example: create table review (book_id integer references book (id))
      concept: Refer to the key, or make the parent's column unique first.
    query.ungrouped_column:
      what: Each group becomes one row, but this column can have many values in a group.
      example: select a.name, count(*) from author a join book b on b.author_id = a.id group by a.id
      concept: Group by the column too, or put it in an aggregate. Grouping by a table's primary key settles all its columns.
    query.wrong_type:
      what: Each value has one type, and the database seldom turns one type into another by itself.
      example: select title from book where id::text like '1%' and price > 5
      concept: A cast such as `::text` changes the type. Numbers are not conditions, so compare them with something.
    likely.missing_extension:
      what: The functions and types of an extension exist only in a database where it has been created.
      example: create extension if not exists plpgsql
      concept: Some hosts create extensions for you. Say so in the schema anyway, and it also works in a new database.
    likely.unknown_type:
      what: This is not a built-in type, and no statement here makes it.
      example: create type mood as enum ('calm', 'cross')
      concept: A type is made once, and any table can then use it.
