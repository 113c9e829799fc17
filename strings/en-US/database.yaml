# What comes of running a statement.

heading:
  column: column
  type: type
  constraints: constraints
  parent: parent
  parent_column: parent_column
  child: child
  child_column: child_column
  on_delete: on_delete
  on_update: on_update
  kind: kind

phrase:
  done: Done.
  rebuild: The table has to be made again for this change.
  rebuild.check: Unless all of it is there, the change is rolled back.
  insert: Inserted {rows}.
  replace: Inserted or replaced {rows}.
  update: Updated {rows}.
  delete: Deleted {rows}.
  rows.one: 1 row
  rows.many: "{count} rows"
  other_rows.one: Referential actions and triggers changed 1 other row.
  other_rows.many: Referential actions and triggers changed {count} other rows.
  also: It also {effects}.
  did.insert: inserted {rows} into `{table}`
  did.update: updated {rows} of `{table}`
  did.delete: deleted {rows} from `{table}`
  would.insert: insert {rows} into `{table}`
  would.update: update {rows} of `{table}`
  would.delete: delete {rows} from `{table}`
  loss.no_where: With no `where`, this would {effects}.
  loss.warning: "{message}"
  loss.doubted: As it stands, this would {effects}.
  loss.empty_test: "`{test}` is the same for every row."
  loss.parameter: A parameter has no value here, and so is null.
  loss.table: This would drop `{table}`, with its {rows}.
  loss.column: This would drop `{column}`, which has a value in {rows}.
  loss.also: It would also {effects}.
  loss.search: The full-text table `{name}` reads from it, and would stop working.
  loss.too_large: The database is over {limit} MB, so `undo` cannot take this back.
  loss.elsewhere: "`undo` cannot take back a change to a temporary or attached table, once it is committed."
  change: "`{statement}`"
  change.with_effects: "`{statement}` (it {effects})"
  change.import: the import of `{table}`
  change.transaction: the last transaction
  change.group: "{count} statements: {entries}"
  change.more: "{count} more"
  undo: Took back {what}.
  redo: Redid {what}.
  undo.elsewhere: Temporary and attached tables are left as they are.
  foreign_keys_on: "{message} The foreign keys that this input turned off are on again once no transaction is open."
  display_setting: "`{command}` is a display setting of another shell. It has no effect here."
  unbound_parameters: A parameter gets its value from a program. Here it has none, and so is null.
  rows_kept: "{message} The rows that were written before that are kept."
  rolled_back: "{message} The open transaction was rolled back."
  lost.transaction: the open transaction (rolled back)
  lost.temporary: the temporary `{name}`
  lost.setting: the setting of `{name}`
  lost.attachment: the attachment of `{name}`
  values.serial: whole numbers (`serial`)
  values.int: whole numbers (`int`)
  values.real: numbers (`real`)
  values.decimal: numbers (`decimal`)
  values.digits: numbers with at most {whole} digits before the point and {places} after it (`{type}`)
  values.text: text (`text`)
  values.bool: "`true` or `false` (`bool`)"
  values.date: real dates, written like `'2024-01-31'` (`date`)
  values.datetime: real dates and times, written like `'2024-01-31 14:30:00'` (`datetime`)
  values.blob: bytes, written like `x'CAFE'` (`blob`)

fix:
  cast: Make it a number, as `{text}`
  quote: Write it as `{text}`
  round: Round it, as `{text}`
  whole_date: Compare it with `{text}`

message:
  database.check: Every row of `{table}` must pass `check ({check})`, and one would not.
  database.crashed: The database process ended unexpectedly. All committed data is kept.
  database.crashed.with_losses: "The database process ended unexpectedly. All committed data is kept. Lost: {lost}."
  database.date: "`{date}` is a date, and `{value}` is not one. Write a whole date, like `'2024-01-31'`."
  database.date.argument: "`{value}` is not a real date. Write one in quotes, like `'2024-01-31'`."
  database.date.arithmetic: "Arithmetic on the date `{value}` would use only its year. Use `date({value}, '+1 day')` to move it, or `julianday({value})` to count days."
  database.file.in_use: "{file} is open in another program, and was left as it is. Close it there, or choose another name."
  database.file.kind: "`save` writes a database, or for a name that ends in `.sql` a script. It cannot write {file}. For rows, use `export`."
  database.file.not_a_file: "{file} is a folder or a device, not a file."
  database.file.in_transaction: A transaction is open. End it with `commit` or `rollback` before you save.
  database.file.missing: "{file} does not exist."
  database.file.original: "{file} is the open database, which is to stay as it is. Choose another name."
  database.file.no_folder: The folder for {file} does not exist.
  database.file.not_a_database: "{file} is not a SQLite database. To run a script, pipe it in: clausewise < {file}"
  database.file.same: "{file} is the open database. Each change is saved to it as it is committed."
  database.file.unopened: "{file} cannot be opened: {reason}"
  database.file.unsaved: "{file} cannot be written: {reason}"
  database.file_exists: "{file} already exists, and was left as it is."
  database.foreign_key: This would leave a row that refers to a parent row that does not exist.
  database.foreign_key.in_use: "`{child}` still refers to this `{parent}` in {rows}. Change or delete those in `{table}` first."
  database.foreign_key.no_parent: "`{child}` would hold a value that is not in `{parent}`."
  database.foreign_key.no_parent_for: "`{child}` cannot be {value}, since there is no such value in `{parent}`."
  database.inexact: "`{column}` cannot hold `{value}` exactly, since that takes more than {most} digits."
  database.inexact.large: "`{column}` takes at most {most} digits before the point, and would get more."
  database.inexact.places: "`{column}` takes {places} digits after the point, and `{value}` has more."
  database.inexact.too_complex: This calculation has too many parts or digits to be done exactly. Do it in steps.
  database.locked: The database file is locked by another program.
  database.locked.changed: Another program has just changed how the database is built. Try again.
  database.locked.table: "`{table}` cannot be used now, since another program has the database file locked."
  database.no_change.has_constraint: "`{column}` is already `{kind}`."
  database.no_change.has_relationship: There is already a relationship from `{parent}` to `{child}`.
  database.no_change.is_one_to_many: There is already a 1:n relationship from `{parent}` to `{child}`. Drop it first, or make `{child}` unique.
  database.no_change.lacks_constraint: "`{column}` has no `{kind}` constraint of its own to drop."
  database.no_change.lacks_relationship: There is no relationship from `{parent}` to `{child}`.
  database.no_change.repeated: "`{name}` is in this list already."
  database.no_driver: Running statements needs the package better-sqlite3. {reason}
  database.no_value: "`{value}` has no value in some row, and would store null there. It may divide by zero, or give a function something that it cannot read."
  database.not_a_plain_table: "`{table}` is not an ordinary table of this database, so simple mode cannot change how it is built."
  database.not_a_plain_table.generated: Simple mode cannot change the type of `{column}`, since the values of the generated column `{name}` could change.
  database.not_a_plain_table.option: "`{table}` was made with `{option}`, which rules this change out."
  database.not_null: "`{column}` needs a value in every row. It cannot be null."
  database.nul_character: There is a NUL character here, and SQLite would ignore all that follows it.
  database.one_statement: Give exactly one statement.
  database.parent_not_key: "`{parent}` is not a key, so a value of it may not pick out one row."
  database.parent_not_key.declared: A foreign key of `{child}` refers to columns of `{parent}` that are not a key.
  database.parent_not_key.table: "`{table}` has no primary key for other rows to refer to."
  database.parent_not_key.width: "`{child}` needs one column for each of `{parent}`."
  database.read_only: The database file is read-only.
  database.read_only.opened: The database was opened with `--read-only`, so it cannot be changed. To try changes on a copy, open it with `--scratch`.
  database.read_only.table: "`{table}` cannot be changed, since the database file is read-only."
  database.rebuild_in_transaction: This must rebuild `{table}`, which cannot be done while a transaction is open.
  database.refused: "SQLite says: {reason}"
  database.rows_in_the_way.check: "`check ({check})` fails for {rows} of `{table}`. Nothing was changed."
  database.rows_in_the_way.conversion: "`{column}` would take only {values}, and in {rows} its value cannot be one without changing. Nothing was changed."
  database.rows_in_the_way.foreign_key: "`{child}` has a value that is not in `{parent}` in {rows}. Nothing was changed."
  database.rows_in_the_way.key: "`{column}` cannot be the primary key, since `{name}` is null in {rows}. Nothing was changed."
  database.rows_in_the_way.not_null: "`{column}` cannot be `not null`, since it would be null in {rows}. Nothing was changed."
  database.rows_in_the_way.one_to_one: "This cannot be 1:1, since {rows} share their `{child}` with another. Nothing was changed."
  database.rows_in_the_way.together: "`{column}` cannot be unique together, since {rows} would share those values with another. Nothing was changed."
  database.rows_in_the_way.type: "`{column}` would get a value that is no `{type}` in {rows}. Nothing was changed."
  database.rows_in_the_way.unique: "`{column}` cannot be `unique`, since {rows} would share a value with another. Nothing was changed."
  database.shared_name: More than one table has a relationship named `{name}`.
  database.shell_command: "`{command}` is a command of the sqlite3 shell, and does not work here."
  database.still_needed.by_object: The {kind} `{name}` uses `{table}`. Drop it first, in advanced mode.
  database.still_needed.by_search: The full-text table `{name}` reads its text from `{source}`. Drop it first.
  database.still_needed.by_table: A check or a generated column of `{table}` would not work without this column.
  database.still_needed.key: "`{column}` is part of a primary key or a unique constraint."
  database.still_needed.key_constraint: "`{column}` is in the primary key, and so must stay `{kind}`."
  database.still_needed.object: The {kind} `{name}` would not work without this column.
  database.still_needed.relationship: "`{column}` is part of a relationship. Drop that first."
  database.still_needed.table: "`{columns}` refers to `{table}`. Drop that relationship, or its table, first."
  database.still_needed.unique: "`{column}` must stay `unique` while `{columns}` refers to it."
  database.no_query: This statement does not read or change the rows of a table.
  database.out_of_time: The query took longer than the time that it was given.
  database.stopped: Stopped. All committed data is kept.
  database.stopped.with_losses: "Stopped. All committed data is kept. Lost: {lost}."
  database.type: "`{column}` takes only {values}."
  database.type.arithmetic: "`{value}` is text, and not a number to calculate with."
  database.type.compared: "`{value}` gives text, which counts as more than any number."
  database.type.default: "This default does not fit `{column}`, which takes only {values}."
  database.type.default.kept: "`{column}` would take only {values}, and its default is `{value}`. Drop the default first."
  database.type.digits: A decimal has 1 to {precision} digits in all. Of those, up to {scale} can be after the point.
  database.type.two_defaults: "`{column}` can have only one default."
  database.type.unquoted: Without quotes, `{value}` is arithmetic, and its result would be used.
  database.type.now: The text `'now'` is not a date. Write `current_date` or `current_timestamp`.
  database.type.strict: "`{column}` takes only {type} values, and was given {given}."
  database.unconfirmed: "{losses}"
  database.undo.elsewhere.undo: "{what} changed only temporary or attached tables, and cannot be taken back. The next `undo` goes to the change before it."
  database.undo.elsewhere.redo: "{what} was never taken back. The next `redo` goes to the change after it."
  database.undo.in_transaction: There is nothing more that `undo` can take back in the open transaction. Use `rollback` to take back all of it.
  database.undo.nothing_to_redo: There is nothing to redo.
  database.undo.nothing_to_undo: There is nothing to undo.
  database.undo.off: This database was opened without undo.
  database.undo.other_program: Another program has changed the database since {what}. Its work would be overwritten, so nothing was changed.
  database.undo.other_program.now: Another program has just changed the database. Its work would be overwritten, so nothing was changed.
  database.undo.read_only: With `--read-only` there is no `undo` or `redo`. Only temporary tables can change, and they go when you quit.
  database.undo.too_large: The database was over {limit} MB, so {what} cannot be taken back.
  database.undo.too_old: There is nothing more to undo. Older changes are not kept.
  database.unique: "`{column}` must be unique, and another row already has this value."
  database.unique.index: The index `{index}` keeps `{keys}` unique in `{table}`, and another row already has this value.
  database.unique.together: "`{columns}` must be unique together, and another row already has these values."
  database.unknown_name.column: "`{table}` has no column `{name}`."
  database.unknown_name.relationship: There is no relationship named `{name}`.
  database.unknown_name.table: There is no table named `{name}`.

hint:
  err:
    database.check:
      what: A check is a condition that each row must pass when it is inserted or updated. Give values that pass it.
      concept: By default, a statement that breaks a rule for one row changes none.
    database.crashed:
      what: Statements run in a process of their own. It has been started again, on the data as it was last committed.
    database.date:
      what: >-
        A date is a whole day, written year first and in quotes. It is no number: to compare it with a year, name the
        first or the last day of that year, and to move it, use `date` with a step such as `'+14 days'`.
      example:
        simple: show data author where born > '1850-12-31'
        advanced: select * from author where born > '1850-12-31'
    database.file:
      what: A database is one file, in a folder that you may write to.
    database.file_exists:
      what: A file is never replaced unless you agree to it. Choose another name, or add `--replace` to the command.
    database.foreign_key:
      what: >-
        A relationship promises that each value in the child's column is null or matches a row of the parent. So
        insert a parent before its children, and delete children before their parent.
      example:
        simple: show data book where author_id = 1
        advanced: select * from book where author_id = 1
      concept: With `on delete cascade` or `on delete set null`, the database deals with the children for you.
    database.inexact:
      what: >-
        A decimal is stored exactly or not at all. Where a result has more digits than its column can hold, say with
        `round` how many to keep.
      example: update book set price = round(price / 3, 2) where id = 1
    database.locked:
      what: >-
        Only one program can write to a database file at a time. Commit or close the work in the other one, then try
        again.
    database.no_change:
      what: The database is already as this statement would leave it, or a name in it is not the one that you meant.
      example:
        simple: show table book
    database.no_driver:
      what: The database is an optional part of Clausewise. Help at the cursor works without it.
    database.no_value:
      what: >-
        A calculation that cannot be done gives null, which would take the place of what is stored. Leave those rows out
        with `where`, or say with `case` what they are to get.
      example: update book set price = round(price / pages, 2) where pages <> 0
    database.not_a_plain_table:
      what: Views, virtual tables, the tables of an attached database, and what only SQL can declare are changed in advanced mode.
    database.not_null:
      what: A `not null` column must have a value. One that an `insert` leaves out is null, unless it has a default.
      example: insert into author (name) values ('George Eliot')
    database.nul_character:
      what: >-
        Remove it, or write `char(0)` for one in a value. A script with many is probably in UTF-16 with no
        byte-order mark, which `--encoding utf-16le` reads.
    database.one_statement:
      what: Statements are run one at a time, so that each has its own result.
    database.parent_not_key:
      what: A child row must point at exactly one parent, so the parent's column must be its primary key or be unique.
      example:
        simple: "add constraint to publisher.name: unique"
        advanced: create unique index publisher_name on publisher (name)
    database.read_only:
      what: >-
        This database can be read but not changed. `clausewise --scratch FILE` works on a temporary copy of it, and
        `save` makes a copy to keep.
    database.rebuild_in_transaction:
      what: >-
        This change is made by dropping the table and making it again, with foreign keys off meanwhile. They
        cannot be turned off in a transaction, so end it first with `:commit` or `:rollback`.
    database.refused:
      what: The database could not carry this statement out, for the reason that it gives.
    database.rows_in_the_way:
      what: A new rule holds for the rows that are already there too. Update or delete those that break it, then try again.
      example:
        simple: update book set price = 5 where price is null
    database.shared_name:
      what: Give the two columns of the relationship instead of its name.
      example:
        simple: drop relationship from author.id to book.author_id
    database.shell_command:
      what: Lines that start with a dot are for another program. Type `help` to see what you can use here.
    database.still_needed:
      what: Another part of the database relies on this one, and would stop working without it. Remove that part first.
      example:
        simple: show relationships
    database.no_query:
      what: "`steps` and `plan` go before a query, an `update` or a `delete`."
    database.out_of_time:
      what: A query that only shows how another works has a budget of time. Nothing is lost when that runs out.
    database.stopped:
      what: >-
        A statement is stopped by closing the connection to the database, and opening another. What was not committed
        is undone. Settings made with `pragma` are kept.
    database.type:
      what: Each column has a type, and takes only values of that type. Text and dates go in single quotes, and numbers do not.
      example: insert into author (name, born) values ('George Eliot', '1819-11-22')
    database.unconfirmed:
      what: A statement that would remove or overwrite much is run only once you agree. A `where` picks fewer rows.
      example: delete from loan where returned is not null
    database.undo:
      what: >-
        `undo` takes back your latest changes, one at a time, and `redo` makes them again. A committed transaction
        counts as one change.
    database.unique:
      what: >-
        No two rows may have the same value in a primary key or a unique column. Use another value, or update the row
        that has it.
      concept: Leave out a key that numbers itself, and it gets a number that is free.
    database.unknown_name:
      what: A statement can name only what is in the database.
      example:
        simple: show tables
