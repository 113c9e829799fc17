# What can be wrong with a hint, a row or a model's reply. Each message names the cause and suggests the repair.

message:
  data.empty: The hint is empty. Say what a segment or a column means, such as "column 2 is a date".
  data.too_long: A hint is longer than the limit of {limit} characters. Split it into several lines.
  data.too_long.many: There are more hints than the limit of {limit}.
  data.too_long.last: No more than {limit} rows can be skipped at the end. Drop them by a condition.
  data.unrecognised_syntax.paths: >-
    {said} was not understood. Say it in other words, such as "the last folder is the client", or write
    segment(-2) = client.
  data.unrecognised_syntax.table: >-
    {said} was not understood. Say it in other words, such as "column 1 is text", or write column(1) : string.
  data.unrecognised_syntax.files: >-
    {said} was not understood. Say it in other words, such as "the file name is the title", or write segment(-1) = title.
  data.unrecognised_syntax.option: >-
    {said} has an option of another CSV reader that no hint can express. Leave it out, or say in words what the file is
    like. For an encoding, use --encoding.
  data.unrecognised_syntax.obstacle: >-
    {said} is not applied, because the negation or condition in it ({word}) was not understood. Say it in other words,
    or say what holds for all rows, or pass it to a model.
  data.unrecognised_syntax.fault: >-
    {said} was not understood. Say what is right, such as "dates are day first" or "the header is on line 3".
  data.unrecognised_syntax.day_numbers: >-
    {said} is not applied. Day numbers are refused as dates, since programs count from different days. Format the
    column as dates in the program that made it, and save the file again.
  data.unrecognised_syntax.unix_time: >-
    {said} is not applied, because no hint can turn a Unix timestamp into a date. Convert the numbers afterwards, or
    pass it to a model.
  data.unrecognised_syntax.duplicates: >-
    {said} is not applied, because a hint sees one row at a time and cannot find duplicates. Remove them afterwards,
    as with SELECT DISTINCT, or pass it to a model.
  data.unrecognised_syntax.sorting: >-
    {said} is not applied, because no hint can change the order of rows. Sort them afterwards, as with ORDER BY.
  data.unrecognised_syntax.reshaping: >-
    {said} is not applied, because no hint can group rows or turn them into columns. Do that afterwards, or pass it to
    a model.
  data.unrecognised_syntax.other_rows: >-
    {said} is not applied, because a hint sees one row at a time and cannot take a value from other rows. Do that
    afterwards, or pass it to a model.
  data.unrecognised_syntax.time_zones: >-
    {said} is not applied, because no hint can set or change a time zone. Times are kept as they are written.
  data.unrecognised_syntax.file_part: >-
    {said} is not applied, because it does not say which part of a name such as {file} is meant. Name the parts, as in
    path "{template}"
  data.unrecognised_syntax.structured: "{said} cannot be read. {reason}"
  data.aside: Took {words} for a remark that changes nothing. If it asks for something, give it as a hint of its own.
  data.unread_words: In {said}, {words} was not understood. It is kept for the prompt.
  data.outside_lookup: >-
    {said} needs data from outside the sample, which cannot be looked up here. Join that data to the file first, or
    give the value as a constant, such as region = "north".
  data.unknown_template: There is no template named @{name}. {repair}
  data.unknown_template.endless: The template @{name} never stops expanding. Take out the templates that use each other.
  data.wrong_wizard.template: "@{name} is for another wizard. Use it with {wizards}."
  data.wrong_wizard.paths: "{source} is about a table, and the sample is paths. Use segment(...), or the parser wizard."
  data.wrong_wizard.table: "{source} is about paths, and the sample is a table. Use column(...), or the pathfinder wizard."
  data.wrong_wizard.paths.hint: "`{hint}` is about a table, and the sample is paths. Use the parser wizard."
  data.wrong_wizard.table.hint: "`{hint}` is about paths, and the sample is a table. Use the pathfinder wizard."
  data.segment_out_of_bounds: >-
    There is no {source}: the deepest path has {depth} segments ({path}). Use 1 to {depth} from the root, or -1 to
    -{depth} from the file.
  data.segment_out_of_bounds.pattern: No segment matches {source}. Check its spelling and case against a path, such as {path}.
  data.segment_out_of_bounds.zero: There is no segment 0. Use 1 for the first from the root, or -1 for the file name.
  data.segment_out_of_bounds.template: >-
    No path fits {template}. Check it against one, such as {path}. Write ** for any number of folders.
  data.segment_out_of_bounds.partitions: No folder is named key=value in the paths, such as {path}.
  data.unknown_column: There is no column named {name}. {repair}
  data.unknown_column.field: There is no field named {name}. {repair}
  data.unknown_column.bare: There is no field named {name}. If it is a text, put it in quotes.
  data.unknown_column.position: There is no column {position}. Use 1 to {count}.
  data.unknown_column.zero: There is no column 0. Use 1 for the first.
  data.incompatible_type: "{source} cannot be {type}: none of its values fits, such as {value}. {repair}"
  data.incompatible_type.default: "{value} cannot be the default of {source}, which is {type}. To mix them, write {source} : string."
  data.incompatible_type.date: A date cannot be compared with {value}. Write it in quotes with the year first, as in "2024-01-15".
  data.incompatible_type.month: >-
    {field} would hold a quarter, not a month. Its first month is (quarter - 1) * 3 + 1, and its last is quarter * 3.
  data.type_disagrees: Some values of {source} are not {type}, such as {value}. They are reported and kept as text. {repair}
  data.unexpected_value: "{source} is {value} here, not {expected}. Check the hint, or skip such paths."
  data.conflict: "`{first}` and `{second}` cannot both hold. Keep one of them."
  data.conflict.taken: "`{hint}` would hide the field {name}, which exists already. Choose another name, or rename that one."
  data.conflict.no_columns: No column would be left. Keep at least one.
  data.bad_call: "`{call}` cannot be worked out. Write {usage}."
  data.bad_layout.zero: There is no line 0. Use 1 for the first.
  data.bad_layout.header: No row starts on line {line} near the start of the file. Lines count from 1, blank ones too.
  data.bad_layout.delimiter: '{text} cannot be a delimiter. Give one character, or "\t" for a tab.'
  data.bad_layout.unsplit: The rows cannot be split at {text}. Check which character stands between their values.
  data.bad_layout.decimal: '{text} cannot be a decimal mark. Write "." or ",".'
  data.bad_layout.years: Write the first of the hundred years in full, as in years from 1930.
  data.bad_layout.names: The rows have {width} columns, and the names are for {count}. Give one name for each.
  data.bad_layout.twice: The name {name} is given twice. Each field needs its own.
  data.bad_layout.unnamed.names: A name is empty. Give one for each column.
  data.bad_layout.unnamed.path: The template names no field. Put the name of each in braces.
  data.bad_pattern: "{pattern} is not a regular expression ({reason}). Put a backslash before a character that stands for itself."
  data.skips_all: "{pattern} skips every row of the sample. Tie it down with ^ or $, or make it longer."
  data.skips_all.rows: None of the rows that were read is left. Check the hints that skip or drop rows.
  data.no_effect: "`{hint}` changes nothing, as the sample has no such column. Name the column itself."
  data.no_effect.condition: "The condition of `{hint}` holds for none of the rows that were read. Case counts in a text."
  data.missing_detected: "In {fields}, {values} is taken to mean no value. To keep it, write a hint such as {source} : string."
  data.ambiguous_date: >-
    The dates in {source}, such as {value}, could have the day or the month first, so they are kept as text. Write
    {source} : date_dmy or {source} : date_mdy.
  data.ambiguous_date.short: >-
    The values in {source}, such as {value}, could be dates or codes, so they are kept as text. Write {source} : date,
    or {source} : string.
  data.ambiguous_number: >-
    In {source}, the mark in {value} could be a decimal mark or could group thousands, so the values are kept as text.
    Write decimal "." or decimal ",".
  data.ambiguous_number.odd: >-
    The values in {source}, such as {value}, have another decimal mark than the file's numbers, so they are kept as
    text. Write {source} : float, or {source} : string.
  data.ambiguous_year: >-
    In {source}, the year in {value} would be in the future, so the dates are kept as text. Write years from {past} if
    they are all past, or else years from {usual}.
  data.ambiguous_year.segment: >-
    In {source}, the year in {value} would be far in the future, so the dates are kept as text. If that is right, write
    {source} : date.
  data.ambiguous_year.typed: >-
    In {source}, the year in {value} is read as one in the future. Write years from {past} if they are all past, or else
    years from {usual}.
  data.amounts: "{source} is kept as text, since {value} is more than a number. For numbers, write {source} : {type}."
  data.mixed_currencies: "{source} has amounts in {units}. As numbers they cannot be told apart, and none is converted."
  data.widened: >-
    {field} is text, because {value} on line {line} is not {type} as the first rows are. {repair} To have such
    values reported, write {source} : {type}.
  data.short_rows: >-
    {count} rows have fewer than {width} cells, the first on line {line}. The cells that they lack have no value. If they
    are no data, skip them.
  data.short_rows.one: >-
    The row on line {line} has fewer than {width} cells. Those that it lacks have no value. If it is no data, skip it.
  data.empty_formula: "{field} has no value in any row. In the first that fails, {why}."
  data.empty_formula.inputs: "{field} has no value in any row, because in each of them {inputs} has none."
  data.empty_formula.sum: >-
    {field} has no value in any row, because in each of them {inputs} has none. If a blank counts as zero, write
    default 0 in {columns}.
  data.empty_formula.unmatched: "{field} has no value in any row, because its condition or pattern fits none of them."
  data.mixed_values: >-
    Most values of {source} are {type}, but {value} is not, so all are kept as text. {repair} To have such
    values reported, write {source} : {type}.
  data.second_header: >-
    Line {line} looks like a second row of the header ({text}), and makes the columns under it text. To leave it out,
    write {hint}.
  data.stray_row: Line {line} looks like a note ({text}), and makes columns text. To leave it out, write {hint}.
  data.stray_row.footer: >-
    A footer seems to start on line {line} ({text}), and makes columns text. To leave it out, write {hint}.
  data.second_header.again: Line {line} repeats the header, and makes the columns text. To leave it out, write skip {pattern}.
  data.total_row: Line {line} looks like a row of totals, and is kept as data. To leave it out, write "skip the total row".
  data.misfit: "{value} in {field} is not {type}, and is kept as text."
  data.misfit.digits: "{value} in {field} would be rounded as {type}, and is kept as text. Make the field a string."
  data.row_shape.long: "The row has {count} cells, not {width}. These have no column: {extra}. Is a value not quoted?"
  data.row_shape.single: >-
    The row has {count} cells, but the file is read as one column. If the table starts further down, write header line
    and its number. If the rows are split at another character, write delimiter and that character in quotes.
  data.row_shape.segment: The path has no {source}.
  data.row_shape.partition: None of the first paths has the key {key}, so it is no field. Put this path first, or skip it.
  data.cannot_compute.condition: "The row is kept, as `{hint}` cannot be worked out: {why}."
  data.cannot_compute: "{field} has no value, because {why}."
  data.model_timeout: The model gave no reply within {seconds} s. Allow more time with --timeout, or try another model.
  data.model_failed: "The model could not be asked: {reason}"
  data.model_failed.empty: The model's reply is empty. Try again, or try another model.
  data.model_cut: The model stopped before its reply was finished, for the reason {reason}. Try again, or try another model.
  data.model_cut.length: >-
    The model reached its limit of tokens before its reply was finished. Raise the limit on its server, or try another
    model.
  data.model_cut.content_filter: >-
    A content filter held back some or all of the model's reply. Check the sample and the hints, or try another model.
  data.prompt_cut: >-
    The model saw only {shown} of the {total} columns or segments. Name those that matter in a hint, so that they are
    among them.
  data.hint_declined: "The model declined the hint {hint}: {reason}"
  data.hint_unaccounted: The reply does not say whether the hint {hint} was applied. Check it before you use it.

phrase:
  did_you_mean: Did you mean {names}?
  there_are: "There are: {names}."
  more_names: "{count} more"
  repair.skip: If its row is no data, write {hint}.
  repair.correct: If it is a mistake, correct it in the file.
  repair.detected: The values look like {type}.
  repair.missing: If it means no value, write missing {value}.
  repair.decimal_mark: If the decimal mark is the other one, write decimal {mark} in {source}.
  repair.serial: >-
    It looks like a spreadsheet's day number, probably for {date}. Format the column as dates there, and save it again.
  repair.percent: "To read 5% as 0.05, write {source} : percent."
  repair.no_percent: "Without a percent sign, 5 could be 5% or 500%. For the number as it is, write {source} : float."
  repair.order: Write date_dmy or date_mdy.
  not_a_number: "{value} is not a number"
  two_numbers: "the mark in {value} could be a decimal mark or could group thousands"
  not_a_truth: "{value} is neither true nor false"
  no_order: "{one} and {other} are not both numbers or both dates in ISO form"
  no_such_day: there is no day with the year, month and day {parts}
  by_zero: it divides by zero
  too_large: a number in it is too large to be exact
  no_reason: it gave no reason.

hint:
  err:
    data.too_long: { what: Hints are short statements. There is a limit to their length and number. }
    data.unrecognised_syntax: { what: A hint is applied only if it is understood. Nothing is guessed. }
    data.aside: { what: "A reason or a remark is passed over, and is kept for the prompt." }
    data.unread_words:
      { what: "Words that are not understood may change the meaning, so the rest waits for your word." }
    data.outside_lookup: { what: Hints work on the sample alone. Nothing is fetched from elsewhere. }
    data.unknown_template: { what: A template is known only by its exact name. }
    data.wrong_wizard: { what: "Paths have segments and tables have columns, and a wizard reads one or the other." }
    data.segment_out_of_bounds: { what: No path in the sample has this segment. }
    data.unknown_column: { what: The sample has no such column or field. }
    data.incompatible_type: { what: The data outranks a hint that none of it fits. }
    data.type_disagrees: { what: "A hint outranks detection, but no value is changed to fit it." }
    data.unexpected_value: { what: A segment does not have the text that a hint says it always has. }
    data.conflict: { what: "Two hints decide one thing in different ways, so neither is applied." }
    data.bad_pattern:
      { what: "A pattern is a regular expression, in which characters such as `(` and `*` have a meaning." }
    data.skips_all: { what: "A pattern may match anywhere in a row, and a count starts under the header." }
    data.no_effect: { what: A group of columns goes by the types that were detected. }
    data.missing_detected: { what: "Among numbers or dates, a text such as NA stands for a gap." }
    data.ambiguous_date: { what: 03/04/2024 is in April in most of the world and in March in the United States. }
    data.ambiguous_number: { what: "1,234 is over a thousand in some countries and just over one in others." }
    data.ambiguous_year: { what: A year of two digits does not say its century. }
    data.amounts: { what: A currency or a percent sign is dropped only if a hint says so. }
    data.mixed_currencies: { what: A sum over several currencies means nothing. }
    data.widened: { what: "A detected type must fit the whole file, and not only its first rows." }
    data.short_rows:
      { what: Some programs leave out the empty cells at the end of a row. A note or a cut-off row looks the same. }
    data.empty_formula: { what: "Where an input has no value, a formula has none." }
    data.bad_call: { what: "A function takes a set number of values, and a pattern must be a text in quotes." }
    data.bad_layout: { what: A hint on how the file is laid out must fit the file. }
    data.mixed_values: { what: A type is detected only if every value of the sample fits it. }
    data.second_header:
      { what: Only one row names the columns. A row of units or subheadings under it is read as data. }
    data.stray_row: { what: "A note among the rows, or under them, is read as data." }
    data.total_row: { what: A row of totals would be counted twice in any sum. }
    data.misfit: { what: A value that does not fit its type is never rounded or dropped. }
    data.row_shape: { what: A row has more or fewer parts than the others. }
    data.cannot_compute: { what: A formula cannot be worked out for this row. }
    data.model_timeout: { what: The model took longer than it was given. }
    data.model_failed: { what: No reply came from the model. }
    data.model_cut: { what: "The reply is not whole, so it cannot be used as it is." }
    data.prompt_cut: { what: "A prompt has a bound, and a very wide sample does not fit in it." }
    data.hint_declined: { what: The model says that it did not follow a hint. }
    data.hint_unaccounted: { what: "The model is asked to account for each hint, and left this one out." }
