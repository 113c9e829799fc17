# Projects: clausewise.yaml, schemas and folders of SQL.

cli:
  schema.no_driver: "{file} is a database file. Reading it needs the package better-sqlite3. {reason}"
  schema.problem: "{file}:{line}:{column}: this part of the schema may be misread: {message}"
  schema.untrusted: The schema is in a database, which is not opened until you trust this workspace.
  project.untrusted: "{file} names a path on another machine, so it is not used until you trust this workspace."
  schema.empty_folder: "{file} is a folder with no .sql file in it."
  project.none: Name the files or folders to read, or list them in a clausewise.yaml in this folder or one above it.
  project.no_match: No .sql file matches {pattern}.
  project.bad_version: must be a version in quotes, such as "3.35".
  project.no_version: is for SQLite only, and does not go with the dialect {dialect}.
  project.bad_choice: "must be one of: {choices}."
  project.unknown_key: "is not a setting. The settings here are: {keys}."
  project.unknown_code: is not a code. Each diagnostic gives its code in square brackets.
  project.near_code: is not a code. Did you mean {near}?
  project.no_list: must be a list, such as [a, b].
  dialect.other.flag: "This looks like {other}, but is read as {own}. Use `--dialect {name}`, or put `dialect: {name}` in clausewise.yaml."
  dialect.other.setting: "This looks like {other}, but is read as {own}. Put `dialect: {name}` in clausewise.yaml, or in the editor's settings."
  dialect.other.input: "This looks like {other}, but is read as {own}. Pass `dialect: {name}`, or put that in clausewise.yaml."
  dialect.hidden: "{notice} To see the {count} other problems instead, add `-- clausewise-ignore-file syntax.other_dialect`."
  dialect.no_simple_mode: Simple mode runs on SQLite, so it does not go with the dialect {dialect}.
  dialect.no_simple_file: "{file} is in simple mode, which runs on SQLite, so it does not go with the dialect {dialect}."
  dialect.no_database_file: "{file} is a SQLite database, so it cannot be the schema for the dialect {dialect}. Give .sql files in its place."
  dialect.address: An address is that of a PostgreSQL database, so it does not go with the dialect sqlite.
  dialect.address_first: An address gives a whole schema, so it must come first. Files after it are read as changes to it.
  dialect.no_version: "`version` in clausewise.yaml is a version of SQLite, so it does not go with the dialect {dialect}."
  rename.database: "`{name}` is declared in the database {file}, which a rename does not change."
  rename.in_file: "{file}: {reason}"
  rename.program: "The migration {file} has `{name}`, and is a program, which a rename does not change."
  rename.unlisted: "{file} has `{name}` too, and may or may not use this schema. Describe the project in a clausewise.yaml."
  rename.unread: "The name may be in a file that cannot be read. {reason}"
  rewrite.failed: "{file} is left as it was: {reason}"
  rewrite.not_a_file: it is not an ordinary file.
  rewrite.changed: it has changed since it was read.
  rewrite.inexact: its encoding would not give the same bytes again.
