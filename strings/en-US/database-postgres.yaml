# What comes of running a statement on PostgreSQL. It is laid over database.yaml.

heading:
  described.schema: schema
  described.name: name
  described.kind: kind
  described.owner: owner
  described.table: table
  described.column: column
  described.type: type
  described.nullable: nullable
  described.default: default
  described.arguments: arguments
  described.result: result
  described.attributes: attributes
  described.encoding: encoding
  described.definition: Query
  described.partitioning: Partitioned by
  described.indexes: Indexes
  described.checks: Checks
  described.foreign_keys: Foreign keys
  described.referrers: Referred to by
  described.triggers: Triggers
  described.policies: Policies

phrase:
  name: "`{name}`"
  described: The {kind} `{name}`
  relation.table: table
  relation.partitioned: partitioned table
  relation.foreign: foreign table
  relation.view: view
  relation.materialized: materialized view
  relation.sequence: sequence
  relation.index: index
  relation.type: type
  merged: Merged {rows}.
  copied_rows: Copied {rows}.
  notification: A notification has come on the channel `{channel}`.
  notification.payload: "A notification has come on the channel `{channel}`: {payload}"
  now_aborted: "{message} The open transaction has failed, and takes nothing more until you `rollback`."
  rows.all: every row
  rows.unknown: an unknown number of rows
  uncounted.update: update {rows} of `{table}`
  uncounted.delete: delete {rows} from `{table}`
  loss.reached: Rows of {tables} that depend on them would be deleted or changed too.
  loss.dropped: This would drop `{table}`, with {rows}.
  loss.truncate: This would empty `{table}`, which has {rows}.
  loss.cascade: With `cascade`, all that depends on what is dropped goes too, which may be whole tables or columns.
  loss.cascade.truncate: With `cascade`, every table that refers to an emptied one is emptied too.
  loss.database: This would drop a whole database, with all that is in it.
  loss.owned: This would drop all that a role owns in this database, tables included.
  loss.unread: Clausewise cannot read this statement, and so cannot tell how much it would remove.
  loss.retyped: As `{type}`, the value of `{column}` would change in {rows}.
  loss.code: This code may change or delete rows, or drop tables. How much cannot be told before it runs.
  loss.for_good: There is no undo here.
  loss.until_commit: There is no undo here, but `rollback` can take it back until you commit.
  lost.reason: "The connection was lost: {reason}."
  lost.server.ended: The connection to the server was lost.
  lost.server.given_up: The server did not stop when it was asked to, so the connection was closed. It may still be at work.
  lost.pglite.ended: The database process ended unexpectedly. All committed data is kept.
  lost.pglite.given_up: The statement did not stop when it was asked to, so the database process was ended. All committed data is kept.
  lost.with: "{cause} Lost: {lost}."
  lost.not_run: This was not run.
  lost.unfinished: This did not finish, and was not tried again.
  lost.unknown: It is not known whether this statement took effect, so check before you run it again.

message:
  database.aborted: An earlier statement in this transaction failed, so nothing more runs in it. End it with `rollback`.
  database.aborted.commit: The transaction had failed, so it was rolled back. Nothing in it was committed.
  database.check.named: Every row of `{table}` must pass the check `{constraint}`, and one would not. {detail}
  database.foreign_key.still_used: "`{child}` still refers to `{values}` in `{parent}`. Change or delete those rows of `{table}` first."
  database.lost: "{loss} {outcome}"
  database.may_write: "`{name}` is a volatile function, which may change things, so it was not called."
  database.no_copy_data: This `copy` reads rows from the lines after it, and there are none. End them with a line of just `\.`.
  database.no_files: PGlite cannot see your files or run programs. Use `\copy` on one line, with a file's name in single quotes.
  database.no_files.instead: "PGlite cannot see your files. Use `{command}`"
  database.no_undo: There is no `undo` or `redo` on PostgreSQL. To be able to take changes back, start with `begin`.
  database.nul_byte: There is a NUL character here, which PostgreSQL takes in no statement or text.
  database.only_reading: The database was opened with `--read-only`, and this could change it.
  database.only_reading.function: The database was opened with `--read-only`, and `{name}` is a volatile function, which could change it.
  database.parameter: "`{name}` gets its value from a program, and has none here. Write the value in its place."
  database.psql_command: "`{command}` is a command of psql's that does not work here. End the statement with `;`."
  database.rejected: "PostgreSQL says: {reason}"
  database.rejected.show: Here `show` gives only the value of a setting. To list {things}, use `{command}`.
  database.too_much_printed: This printed more than {megabytes} MB, which is too much to hold. Use `\copy` to a file, `export table`, or a query with `--output`.
  database.unique.value: "`{columns}` must be unique, and another row already has `{values}`."
  database.unique.values: "`{columns}` must be unique together, and another row already has `({values})`."
  database.unreachable.bad_address: "The address cannot be read. It looks like postgres://USER:PASSWORD@HOST:PORT/DATABASE. In a password, write / as %2F, ? as %3F and # as %23."
  database.unreachable.failed: "Cannot connect to {address}: {reason}"
  database.unreachable.no_package: "A PostgreSQL server is reached with the package pg. Install it with: npm install pg"
  database.unreachable.no_password: The server at {address} asks for a password. Put it in the address, or in PGPASSWORD. For an address in a project's file, set PGHOST to its host too.
  database.unreachable.pglite.failed: "PGlite could not be started: {reason}"
  database.unreachable.pglite.no_package: "PostgreSQL with no server needs the package PGlite. Install it with: npm install @electric-sql/pglite"

hint:
  err:
    database.aborted:
      what: >-
        A transaction takes effect whole or not at all, so one error spoils it. `rollback` ends it and takes back all of
        it. If you made a savepoint before the error, `rollback to` it keeps what came earlier, and lets you go on.
    database.lost:
      what: >-
        The next statement makes a new connection. What belonged to the old one is gone: an open transaction, temporary
        tables, settings, prepared statements, cursors and locks. Nothing is run again unless you enter it again.
    database.may_write:
      what: A function is volatile unless it is declared otherwise. If yours only reads, declare it `stable`.
    database.no_copy_data:
      what: The rows of `copy … from stdin` start on the line after its `;`. To load a file, use `\copy TABLE from 'FILE'`.
    database.no_files:
      what: With `copy`, the database opens the file itself. With `\copy`, Clausewise does, and passes the rows on.
    database.no_undo:
      what: A change is final once it is committed. After `begin`, nothing is until `commit`, and `rollback` takes all of it back.
    database.nul_byte:
      what: Remove it. A script with many is probably in UTF-16 with no byte-order mark, which `--encoding utf-16le` reads.
    database.only_reading:
      what: >-
        Only queries run, with the statements that act on the session alone, such as `set` and `begin`. A function is
        volatile unless it is declared otherwise, so one of yours that only reads must be declared `stable`.
    database.parameter:
      what: To try a statement with parameters, give it a name with `prepare`, and its values with `execute`.
    database.psql_command:
      what: Commands that start with a backslash are for another program. Type `\?` to see those that work here.
    database.rejected:
      what: The database could not carry this statement out, for the reason that it gives.
    database.stopped:
      what: The database was asked to cancel the statement. What that had not committed is undone, and the session goes on.
    database.too_much_printed:
      what: What `copy … to stdout` prints comes all at once. The rows of a query come in batches, and have no such limit.
    database.unreachable:
      what: No connection could be made, so nothing was run. The next statement tries again.
