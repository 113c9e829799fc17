# The VS Code extension's own text.

cli:
  vscode.no_file: Put the cursor in a statement, and this view explains the clause that it is in.
  vscode.nothing_to_explain: There is nothing to explain at the cursor.
  vscode.no_sqlite: it is a database, and this VS Code has no SQLite. Update VS Code, or give the schema as a .sql file.

  # For vscode/manifest.json, where `%about%` stands for `manifest.about`.
  manifest.about: Completion, fixes and teaching at the cursor, for SQLite, PostgreSQL and data hints.
  manifest.view: Clause at the Cursor
  manifest.explain: Explain the Clause at the Cursor
  manifest.hints: Data Hints
  manifest.untrusted: In Restricted Mode, a schema is read only from .sql files, and never from a database or over a network.
  manifest.from_project: As clausewise.yaml says
  manifest.dialect: The database that SQL files are written for. If nothing says, it is SQLite.
  manifest.schema: >-
    Where the tables are declared: `.sql` files, folders of migrations, a SQLite database, or a `postgres://` address.
    Paths start from the workspace folder. Leave it empty to use the `schema` in `clausewise.yaml`.
  manifest.mode: "`simple` reads every SQL file in simple mode, which only SQLite has. A `*.simple.sql` file always is."
  manifest.severity: How each kind of problem is reported, by the code that is shown with it.
  manifest.sample: A CSV file, whose columns data hints are completed from and checked against.
  manifest.header: Whether the sample's first row names its columns, if that is unclear and no hint says.
  manifest.decimal_mark: The decimal mark in the sample's numbers, if that is unclear and no hint says.
  manifest.from_sample: As the sample shows
