# `clausewise mcp`. Most of this is read by an agent.

cli:
  mcp.failed: "The MCP connection failed: {reason}"

detail:
  instructions: >-
    Clausewise checks, completes and explains SQL for SQLite and PostgreSQL, and applies hints about data files to samples. It reads no
    file that you name: pass the text or the path strings. SQL is checked with the schema and settings of the
    clausewise.yaml of the working directory, if there is one. Questions and approval are for the user, not for you to guess.

  tool.wizard_pathfinder: >-
    Extracts fields from file paths, guided by hints such as "the last folder is the client". Gives how each hint was
    read, where it came from, the first rows, and hints that were approved for like samples.
  tool.wizard_semantic_path: >-
    Detects the primitive of each segment of some file paths (fixed, prefix, year, quarter, date, number or variable),
    and extracts fields as wizard_pathfinder does.
  tool.wizard_parser: >-
    Names and types the columns of CSV text, guided by hints such as "column 2 is a date in DD/MM/YYYY". Gives how each
    hint was read, the first rows, and those that do not fit.
  tool.wizard_labeling: Gives the signature of the columns of CSV text, for a label. English that is no hint is kept as context.
  tool.answer_questions: Gives the user's answers to the questions that a wizard returned, and goes on with that run.
  tool.approve_result: >-
    Records the user's verdict on a wizard's result. The hints of an approved result are suggested for like samples.
  tool.read_more: Gives the next part of a field that a result lists under `cut`.
  tool.explain: Explains the SQL statement, the error and the clause at a cursor, in the names of the text.
  tool.complete: Lists what can be written at a cursor in SQL, best first. An item's `insert` replaces `from`..`to`.
  tool.check: Reports the mistakes in SQL, with their places and fixes. Nothing is run.

  input.sample_paths: Paths of files, as strings. They need not exist.
  input.sample_csv: The text of a CSV file, or of its first rows. Not its name.
  input.header: Whether the first row names the columns. By default it must, and one that looks like data is an error.
  input.decimal_mark: The decimal mark, where the numbers do not show it. Messages call it --decimal-mark.
  input.label: What files with these columns are called.
  input.hint: Hints in English or structured syntax, or @template, parted by `;` or line ends.
  input.hints: Hints as data.
  input.hints.type: >-
    segment: the segment `source` is the field `target`, or always has the text `value`. column: the column `source` is
    renamed `target`. type: `source` has the type `value`, and the name `target` if there is one. compute: the field
    `target` is the formula `value`. filter: rows or paths that match the regular expression `value` are left out.
    drop, keep: these `columns`. names: `columns` are the names of all columns. drop_rows, keep_rows: those where the
    condition `value` holds, such as state = "Pending". skip_first, skip_last: `value` rows of data. header: it is on
    the line `value`, or "none". delimiter: it is `value`. missing: the text `value` means no value. decimal: the mark
    is `value`. years: two-digit years start at `value`. These three hold for `source`, or else everywhere. default:
    `source` has `value` where it has none. path: `value` is a template such as {template}. partitions:
    key=value folders are fields.
  input.hints.source: >-
    A segment by position (1 is the root, -1 the file name) or by a pattern such as CLIENT-*, or a column by name or by
    position from 1.
  input.hints.target: The name of a field.
  input.hints.value: "A text, a formula, a pattern, or a type: {types}."
  input.hints.columns: Several columns, by name or by position from 1.
  input.source: The name of a source, whose saved hints are inherited.
  input.auto_approve: Approve the result at once, if it has no error. It never settles an ambiguity.
  input.rows: How many rows to give.
  input.session_id: From the wizard's result.
  input.answers: For the id of each question, the id of the option that the user chose.
  input.approved: True to approve, false to reject.
  input.text: The SQL. It may be unfinished or wrong.
  input.cursor: "An offset in UTF-16 units, from 0. Default: the end of the text."
  input.cursor_after: In place of `cursor`, puts the cursor just after the first occurrence of this text.
  input.dialect: "The database that the SQL is for. Default: that of clausewise.yaml, or sqlite."
  input.mode: "`advanced` is the database's own SQL. `simple` is the syntax for learners, on SQLite only."
  input.schema: The `create` statements of the tables to assume, in place of the project's. Not the name of a file.
  input.path: >-
    Where the text belongs, below the server's working directory. A migration is then checked against those before it.
    The file need not exist.
  input.more: The `cursor` of a field under `cut`, or that of the last part.
  input.limit: The most items to give. `total` counts them all.

  next.needs_answers: Put the questions to the user, then call answer_questions with this session_id.
  next.pending_approval: Show the result to the user, then call approve_result with this session_id.
  next.invalid: A hint has an error, and was not applied. See `problems`.
  next.declined: The user declined to answer, so the hints in question were not applied.
  next.cancelled: The user closed the questions. If they answer later, call answer_questions with this session_id.
  next.timed_out: The user did not answer in time. If they answer later, call answer_questions with this session_id.

  more.cut: >-
    The result was too long, so these fields lack items or are left out. For the rest of one, call read_more with its
    `cursor`.
  more.items: There is more. Call read_more with this `cursor`.
  more.json: >-
    One item is too long for a result, so `json` is a piece of its JSON text. Call read_more with this `cursor`, and join
    the pieces up to the one that has `ends_item`.

message:
  mcp.no_tool: There is no tool named {name}.
  mcp.bad_input: "The arguments of {tool} do not fit.\n{issues}"
  mcp.bad_state: The `requestState` is not one that this server gave.
  mcp.no_cursor: This cursor is not that of a result which is still kept. Call the first tool again.
  mcp.no_session: There is no open session {id}. It has ended, or is over {minutes} minutes old. Call the wizard again.
  mcp.open_questions: This run has open questions. Call answer_questions first.
  mcp.no_questions: This run has no open questions. Call approve_result to give the user's verdict.
  mcp.no_header: >-
    The first row looks like data, not like the names of columns. Set `header` to false if it is data, or to true if
    these are names.
  mcp.file_name: "`{field}` holds only the name of a file, and this server reads no files that you name. Pass the text of {name}."
  mcp.outside: "`path` must be below the server's working directory, {folder}."
  mcp.past_end: The cursor {cursor} is past the end of the text, which has a length of {length}.
  mcp.not_found: The text does not hold {after}.
  mcp.two_cursors: Give either `cursor` or `cursor_after`, not both.
