# The playground's Data hints tab.

heading:
  data: Data
  hints: Hints
  readings: How it was read
  table: Table

phrase:
  example: "Example:"
  example.csv: Sales
  example.paths: Folders
  kind: Read the data as
  kind.csv: CSV
  kind.paths: Paths
  header: First row
  header.detect: detect
  header.names: names
  header.data: data
  header.unclear: The first row looks like data, not like the names of columns. Say which it is under “First row”.
  nul: Every other character is a NUL, as in UTF-16 that has no byte-order mark. Save the file as UTF-8.
  decimal_mark: Decimal mark
  data.placeholder: Paste CSV, or paths one to a line
  hints.placeholder: "Say what the data means, such as: column 2 is a date"
  hints.none: Type a hint, in English or structured syntax, to see how it is read.
  confidence: "{band} {score}"
  confidence.about: How sure the reading is, out of 100

  open_data: Open…
  open_data.about: Open a CSV file, or a list of paths
  unopened: "`{file}` was not opened. {reason}"
  unopened.too_large: It is larger than the limit of {limit} MB. `clausewise wizard` takes files of any size.
  unopened.unreadable: "It cannot be read: {reason}"
  unopened.workbook: It is a workbook or a zip archive, not text. Save the sheet as CSV, or unpack the archive.
  unopened.undecodable: It is not {encoding} text.
  unopened.unknown_encoding: This browser does not know the encoding {encoding}.
  unopened.damaged: It starts with the byte-order mark of {encoding}, but has bytes that are not {encoding} text.
  unkept: "`{file}` was too large for the browser to keep. Open it again, and your answers still hold."
  encodings: Open it as
  encodings.choose: choose an encoding
  encodings.windows-1252: Western European (windows-1252)
  encodings.windows-1250: Central European (windows-1250)
  encodings.windows-1251: Cyrillic (windows-1251)
  encodings.macintosh: Western European on an old Mac
  encodings.shift_jis: Japanese (Shift_JIS)
  encodings.gb18030: Simplified Chinese (GB18030)
  encodings.big5: Traditional Chinese (Big5)
  encodings.euc-kr: Korean (EUC-KR)

  misfit: "Line {line}: {message}"
  misfits.more: …and {count} more.
  rows.first: Only the first {count} rows are shown.
  checking: Checking all rows…
  checked: "Rows: {rows}. All fit."
  checked.misfits: "Rows: {rows}. Rows that do not fit, and keep their text: {misfits}."
  unchecked: "The rows could not be checked: {reason}"

  export.copy: Copy
  export.download: Download
  export.copy.table: Copy the whole table as CSV
  export.download.table: Download the whole table as CSV
  export.copy.hints: Copy the exact hints, with your answers in them
  export.download.hints: Download the exact hints, for --hint-file
  copied: Copied.
  uncopied: The browser did not allow copying. Use Download.
  refused.question: Answer the open question first.
  refused.error: Mend the error first.
  refused.no_hints: There are no hints yet.
