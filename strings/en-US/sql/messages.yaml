# One-line diagnostics and the titles of their fixes.

message:
  syntax.apostrophe: This apostrophe ends the text early. Inside text, write it twice.
  syntax.clause_order.distinct: "`distinct` comes once, right after `select`, and covers the whole row."
  syntax.foreign_dialect: "`{foreign}` comes from another language or dialect. Here it is `{local}`."
  syntax.foreign_dialect.absent: "`{foreign}` belongs to another dialect of SQL, and does not exist here."
  syntax.foreign_dialect.index: Here an index has its own statement, `create index`.
  syntax.foreign_dialect.top: "`top` belongs to another dialect of SQL. Here, end the query with `{limit}`."
  syntax.foreign_dialect.update_join: "An update has no join here. Write `update … set … from … where …`."
  syntax.missing.quotes: "Text needs single quotes around it: `{quoted}`."
  syntax.unexpected.comma: Conditions are joined by `and` or `or`, not by commas.
  syntax.unexpected.wording: Here `{foreign}` is written `{local}`.
  syntax.unexpected.where: A statement has only one `where`. Join its conditions with `and` or `or`.

  name.ambiguous_column: "`{name}` could mean more than one column: {tables} each have one."
  name.ambiguous_column.unnamed: "`{name}` could mean more than one column. Give each table its own alias, and put one in front."
  name.hidden_by_alias: "`{name}` has the alias `{alias}` in this statement, and is known only by that."
  name.taken: There is already a table or view named `{name}`.
  name.taken.column: The table already has a column named `{name}`.
  name.unknown_column: "{problem}."
  name.unknown_column.alias: "`{name}` is an alias made in this same list, and the list cannot use it."
  name.unknown_column.elsewhere: "`{table}` has no column named `{name}`, but `{other}` has."
  name.unknown_column.near: "{problem}. Did you mean `{near}`?"
  name.unknown_column.excluded: "`excluded` can be used only in the `do update` of an `insert … on conflict`."
  name.unknown_column.no_new: A `delete` trigger has no `new` row, only `old`.
  name.unknown_column.no_old: An `insert` trigger has no `old` row, only `new`.
  name.unknown_column.no_trigger: "`{name}` is not one of the tables or aliases here. Only a trigger has `new` and `old` rows."
  name.unknown_column.no_from: There is no `from` to say which table `{name}` is in.
  name.unknown_column.qualifier: "`{name}` is not one of the tables or aliases that this part of the statement reads."
  name.unknown_column.result: "`order by` after `union`, `intersect` or `except` can use only result columns, and `{name}` is not one."
  name.unknown_column.text: "{problem}. If it is text, it needs single quotes."
  name.unknown_table: There is no table named `{name}`.
  name.unknown_table.elsewhere: There is no table named `{name}` in `{database}`. There is one in `{other}`.
  name.unknown_table.near: There is no table named `{name}`. Did you mean `{near}`?

  query.argument_count: "`{name}` cannot take this many arguments ({count}). It is written `{signature}`."
  query.column_position: There is no result column {position}. The query gives {columns}.
  query.compared_list: "`{operator}` compares with one value. For a list, use `{words}`."
  query.compound_columns: This part gives {columns}, but the first gives {first}.
  query.having_without_groups: "`having` picks groups, and this query makes none."
  query.misplaced_aggregate: "`{name}` sums up many rows, and cannot be used here, where rows are taken one by one."
  query.misplaced_aggregate.alias: "`{name}` stands for an aggregate, which is not known until rows are grouped."
  query.misplaced_aggregate.nested: "`{name}` is inside another aggregate. Work it out in a subquery first."
  query.misplaced_aggregate.order: To sort by `{name}`, the query needs `group by`.
  query.misplaced_aggregate.where: "`{name}` sums up many rows, but `where` looks at one row at a time."
  query.misplaced_window: "`{name}` has a window, so it can stand only in the select list or in `order by`."
  query.misplaced_window.bare: "`{name}` is a window function, and needs `over` after it."
  query.second_primary_key: The table already has a primary key. For a key of two columns, write `primary key (a, b)` once.
  query.subquery_columns: This query gives {columns}, where there is room for {wanted}.
  query.value_count: This gives {values} for {columns}.
  query.value_count.unlisted: "This gives {values}, but `{table}` takes {columns}: {names}."
  query.wrong_kind: "`{name}` is a {kind}, so it is dropped with `drop {kind}`."

  likely.bare_value: "`{value}` stands alone as a condition. It is not compared with anything."
  likely.chained_comparison: Comparisons do not chain. `{first}` gives 0 or 1, and that is what is compared next.
  likely.chained_comparison.pipes: "`||` joins text in SQL. To join conditions, use `or`."
  likely.contradiction: No row can have both `{first}` and `{second}`.
  likely.contradiction.always: Every value passes one of `{first}` and `{second}`, so this leaves out only nulls.
  likely.contradiction.range: Nothing lies between {low} and {high}. The lower end goes first.
  likely.contradiction.value: "`{column}` can only be {values}, so this is never true."
  likely.equals_null: A comparison with `{operator} null` is never true. Use `{words} null`.
  likely.equals_null.case: "`when null` compares with `=`, and so never matches. Write `case when ... is null`."
  likely.equals_null.list: Null in a list matches nothing, and makes `not in` never true. Test for it with `is null`.
  likely.equals_null.order: A comparison with null by `{operator}` is never true.
  likely.fails_later: "{problem} This is accepted for now, and fails once it is used."
  likely.left_join_cancelled: This test on `{column}` drops the rows that the outer join kept for having no match in `{table}`.
  likely.missing_comma: With no comma, this shows `{left}` under the name `{right}`, and not the column `{right}`.
  likely.missing_join_condition: Nothing says how `{table}` matches the other tables, so each of its rows is paired with all of theirs.
  likely.missing_join_condition.target: Nothing says which rows of `{table}` match the other tables, so they do not narrow down what is changed.
  likely.missing_join_condition.one_sided: Both sides of this come from `{table}`, so it does not match the tables with each other.
  likely.missing_parent: There is no table named `{name}` for this key to refer to.
  likely.missing_parent.column: "`{table}` has no column named `{name}` for this key to refer to."
  likely.misspelt_keyword: "`{word}` is read as an alias of the table. Did you mean `{keyword}`?"
  likely.parent_not_key: "`{columns}` is neither the primary key of `{table}` nor unique, so it cannot identify a parent row."
  likely.parent_not_key.keyless: "`{table}` has no primary key for this to refer to."
  likely.parent_not_key.width: The primary key of `{table}` has {columns}, so this needs as many.
  likely.pasted_character: "{problem} It has become part of a name."
  likely.set_null_on_not_null: "`{column}` is `not null`, so `set null` will always fail."
  likely.set_with_and: With `and`, all of this is one condition whose truth goes into `{column}`. Separate the columns with commas.
  likely.type_mismatch: "`{column}` holds numbers, and `{value}` is not one."
  likely.type_mismatch.date: Without quotes, `{value}` is arithmetic, and not a date or other text.
  likely.type_mismatch.year: "`{column}` holds dates as text. `{value}` is taken for a number, and any text counts as more than a number."
  likely.type_mismatch.text: "`{column}` holds text, so it is compared with `{value}` letter by letter, where 9 comes after 10."
  likely.ungrouped_column: "`{name}` is neither grouped by nor inside an aggregate, so its value comes from any one row of each group."
  likely.ungrouped_column.no_groups: The aggregate makes one row of the whole table, so `{name}` comes from any one row.
  likely.unknown_function: There is no built-in function named `{name}`.
  likely.unknown_function.near: There is no built-in function named `{name}`. Did you mean `{near}`?
  likely.unknown_name: "{problem} This is accepted for now, and fails once it is used."
  likely.whole_table: With no `where`, this deletes every row of `{table}`.
  likely.whole_table.update: With no `where`, this changes every row of `{table}`.
  likely.wildcard: With `{operator}`, a `%` is just a percent sign. To match a pattern, use `{words}`.
  likely.wildcard.list: In a list, a `%` is just a percent sign. To match patterns, join `like` tests with `or`.
  likely.wildcard.star: In a `like` pattern, `*` is just a star. Any run of characters is `%`.

fix:
  add_alias: Give `{table}` the alias `{alias}`
  distinct_first: Move `distinct` to the front
  group_by: Group by `{name}`
  move_to_having: Move the condition to `having`
  move_to_on: Make the test part of `on`
  repeat_expression: Write the expression again
  split_comparison: Write two comparisons, joined by `and`
  swap: Swap the two ends
  use: Use `{text}`

phrase:
  no_column: There is no column named `{name}` here
  no_column_in: "`{table}` has no column named `{name}`"
  one_column: 1 column
  columns: "{count} columns"
  one_value: 1 value
  values: "{count} values"
