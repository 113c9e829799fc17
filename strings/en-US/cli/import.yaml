# The REPL's `import`.

cli:
  import.exists: There is already a table, view or index named `{table}`. `import` makes a new table, so choose another name.
  import.bad_mark: The decimal mark is `.` or `,`, not `{mark}`.
  import.not_a_file: "{file} is not an ordinary file. `import` may have to read it twice, so save it as one first."
  import.no_name: The name of the table cannot be blank.
  import.same_names: >-
    The columns `{one}` and `{other}` differ only in case, which a table does not allow. Rename one with a hint, such as
    `column({position}) -> {other}_2`.
  import.misfits: >-
    Nothing was imported. Rows that do not fit: {count}. Mend the file, or give a hint, such as `column(2) : string`,
    `missing "NA"` or `skip "^Total"`.
  import.misfits.more: …and more.
  import.unsettled: Nothing was imported, as a hint has an error or an open question.
  import.cancelled: Nothing was imported.
  import.stopped: Stopped. Nothing was imported.
  import.done.one: Imported 1 row into `{table}`.
  import.done.many: Imported {count} rows into `{table}`.
