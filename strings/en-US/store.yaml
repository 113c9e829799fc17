# Saved data hints: what can go wrong with the store.

message:
  store.no_driver: Saved hints need the package better-sqlite3. {reason}
  store.newer: >-
    {file} was written by a newer Clausewise (format {found}; this one reads format {known}). It is left untouched.
    Upgrade Clausewise, or set CLAUSEWISE_HOME to another folder.
  store.damaged: >-
    {file} is damaged, or is not a store of hints ({reason}). It is left untouched. Restore it from a backup, or move
    it away to start afresh.
  store.unavailable: "{file} cannot be used: {reason}. Set CLAUSEWISE_HOME to a folder that you can write to."
  store.bad_hint: "{reason}"
  store.bad_name: A template's name has only letters, digits, `_` and `-`, so it cannot be "{name}".
  store.bad_name.source: The name of a source cannot be blank.
  store.bad_priority: A priority is a whole number, not {priority}.
  store.bad_wizard: "There is no wizard named {name}. The wizards are: {known}."
  store.exists: There is already a template named @{name}. Choose another name, or replace it with --replace.
  store.built_in: "@{name} is built in, and cannot be removed."
  store.in_file: "@{name} is written in {file}. Change it there."
  store.bad_templates: "{file} cannot be read: {reason}"

phrase:
  foreign: its tables are not a store's
  encoding: it is neither UTF-8 text nor UTF-16 with a byte-order mark
  yaml.syntax: "{reason}. A hint that holds `: ` or starts with `@` must be in quotes."
  yaml.shape: The file holds `templates:`, then each name, and under that `description`, `hint` and `applies_to`.
  yaml.unknown_key: This key is not known. Under `templates:` and a name go `description`, `hint` and `applies_to`.
  yaml.space: This line has a tab or a no-break space where YAML needs a plain space.
  yaml.no_hint: It needs a `hint`.
  yaml.text: It must be text. Put it in quotes.
