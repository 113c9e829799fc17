# What several hosts say about files, questions and values.

cli:
  check.fix: "fix: {title}"
  input.standard: <stdin>
  input.missing: "{file} does not exist."
  input.folder: "{file} is a folder, not a file."
  input.unreadable: "{file} cannot be read: {reason}"
  input.undecodable: >-
    {file} is not {encoding} text. Name the encoding that it was saved in with --encoding, as any other garbles its
    letters: windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic) or shift_jis
    (Japanese), for example.
  input.damaged: "{file} starts with the byte-order mark of {encoding}, but has bytes that are not {encoding} text."
  input.workbook: "{file} is a workbook or a zip archive, not text. Save the sheet as CSV, or unpack the archive."
  input.unknown_encoding: There is no encoding named {encoding}.
  input.too_large: "{file} is larger than the limit of {limit} MB."
  answer.bad: --answer takes ID=VALUE. It was given {given}.
  answer.resume: "To go on, run the command again and add: {flags}"
  answer.other: "or your own text. {help}"
  value.computed: computed
  value.none: (none)
  source.none.for: No hints are saved for the source {source}.
  source.none.near: No hints are saved for the source {source}. Did you mean {near}?

message:
  hint_object.needs: hints[{index}] is of type {type}, and so needs `{field}`.
  hint_object.unused: hints[{index}] is of type {type}, and has no use for `{field}`.
  hint_object.bad_number: hints[{index}] is of type {type}, and so its `value` must be a whole number.
  hint_object.bad_hint: "hints[{index}] cannot be read as one {type} hint: {hint}"
  hint_object.bad_type: "hints[{index}] names the type {name}. The types are: {known}."
  hint_object.narrow_filter: >-
    hints[{index}] cannot look only in {source}: a filter's pattern is looked for in the whole row or path. Use the type
    drop_rows, with a condition such as matches({source}, "pattern").
