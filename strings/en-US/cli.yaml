cli:
  about: Help at the cursor for SQL, in simple mode and advanced mode.
  explain.about: explain the statement and the clause at a cursor
  explain.text: the text to explain, or - for standard input
  explain.file: read the text from a file, or - for standard input
  explain.at: "the cursor: an offset from 0, or LINE:COLUMN from 1 (default: the end of the text)"
  explain.nothing: There is nothing to explain at that place.
  explain.no_text: Give the text to explain, or a file with --file.
  explain.both: Give either a text or --file, not both.
  explain.bad_place: --at takes an offset, such as 12, or a line and a column, such as 3:7. It was given {place}.
  explain.past_end: The offset {place} is past the end of the text, which has a length of {length}.
  explain.no_line: There is no line {line}. The last line is {last}.
  explain.no_column: Line {line} has no column {column}. Its last column is {last}.
  check.about: report the mistakes in scripts
  check.files: the files to check, or - for standard input
  check.fix: "fix: {title}"
  check.clean: No problems found.
  check.summary: "Errors: {errors}. Warnings: {warnings}."
  option.mode: the syntax to read
  option.schema: "the tables to assume: a .sql file or a database file"
  option.encoding: the encoding of the files, such as utf-16le or windows-1252
  option.json: print the answer as JSON
  input.standard: <stdin>
  input.missing: "{file} does not exist."
  input.folder: "{file} is a folder, not a file."
  input.unreadable: "{file} cannot be read: {reason}"
  input.undecodable: "{file} is not {encoding} text. Name its encoding with --encoding, such as utf-16le or windows-1252."
  input.unknown_encoding: There is no encoding named {encoding}.
  input.too_large: "{file} is larger than the limit of {limit} MB."
  schema.no_driver: "{file} is a database file. To read it, install the package better-sqlite3, version 12."
  schema.problem: "{file}:{line}:{column}: this part of the schema may be misread: {message}"
