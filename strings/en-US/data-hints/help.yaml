# Help at the cursor, and what a hint means in plain words.

hint:
  cmd:
    name_segment:
      what: Makes a field from one part of each path.
      example: segment(-3) = mission_id
      concept: Folders often hold facts that the files do not, such as whose data it is or which day it is from.
    expect_segment:
      what: Says that one part of each path is always this text. A path in which it is not is reported.
      example: segment(-2) = "archive"
      concept: The quotes make the difference. Without them, the word would name a field.
    set_type:
      what: Says how the values of a segment or a column are to be read.
      example: 'column("txn_date") : date_dmy'
      concept: Your type outranks the detected one. A value that does not fit is reported and kept as it was written.
    rename_column:
      what: Gives a column another name in the result.
      example: column("amt") -> amount
      concept: Other structured hints still refer to the column by the name that it has in the file.
    compute:
      what: Adds fields that are worked out from the others.
      example: compute start_month from (quarter - 1) * 3 + 1, end_month from quarter * 3
      concept: A formula can use any field, and those that were computed before it.
    skip:
      what: Leaves out the rows or paths in which a pattern is found.
      example: skip "^#"
      concept: Skipped rows have no say in the detection of types.
    missing:
      what: Names a text that stands for no value.
      example: missing "NA"
      concept: It holds for every field, and must be the whole of a value.
    context:
      what: Tells a model what the data is about. It changes no value.
      example: context "clinic billing"
      concept: It is only passed on to the prompt.
    template:
      what: Stands for the hints of a template.
      example: "@european_dates"
      concept: A template is a saved text, with a description and the wizards that it suits.
    constant:
      what: Adds a field that has the same value in every row.
      example: department = "sales"
      concept: Use it for what you know of the data, but the data does not say.
  concept:
    segment:
      what: One part of a path, between two slashes.
      example: segment(-2) = day
      concept: >-
        Segments count from 1 at the root, and from -1 at the file name, so the last folder is -2. Counting from the
        end still holds when the files are moved.
    wildcard:
      what: Picks the first segment that has this shape, wherever it is. The field takes what `*` matched.
      example: segment("CLIENT-*") = client_id
      concept: "`*` stands for any text. All other characters stand for themselves, and case counts."
    column:
      what: One column, by its name in quotes or by its position from 1.
      example: "column(3) : integer"
      concept: A name still holds when the columns are put in another order.
    columns:
      what: All columns that are detected to have this type, or `all` of them.
      example: "columns(date) : date_dmy"
      concept: A hint on one column outranks this. ISO dates are left alone by a hint on the order of day and month.
    type:
      what: What kind of value the text stands for.
      example: "segment(-2) : date_iso"
      concept: Dates come out in ISO form. No value is rounded to make it fit.
    pattern:
      what: A regular expression. It may match anywhere, unless `^` ties it to the start or `$` to the end.
      example: skip "\.tmp$"
      concept: The syntax is RE2's, which has no back-references or look-around, and so never runs for long.
    expression:
      what: A formula of numbers, texts, fields, brackets, `+ - * / %`, and `||` to join texts.
      example: compute code from region || "-" || year
      concept: A quarter counts as 1 to 4. If an input has no value, the result has none.

slot:
  hint: a hint, such as `segment(-2) = day` or `column(1) -> id`
  segment: the position of a segment, or a pattern in quotes
  from_end: a position from the end, where 1 is the file name
  segment_meaning: a name for the field, or in quotes the text that the segment always has
  column: the name of a column in quotes, or its position
  column_kind: a type, or `all`
  type: a type, such as `integer` or `date_dmy`
  new_field: a name for the field
  operand: a field, a number or a text in quotes
  pattern: a regular expression in quotes
  missing_text: the text that means no value, in quotes
  context_text: what the data is about, in quotes
  template: the name of a template
  constant: a number, or a text in quotes

here:
  name: Takes the field {field} from {source}.
  type: Reads {source} as {type}.
  expect: Checks that {source} is {value}.
  constant: Sets {field} to {value} in every row.
  compute: Works out {field} as {formula}.
  skip: Leaves out whatever matches {text}.
  missing: Takes {text} for no value.
  context: Tells the model {text}.

detail:
  values: "{type}: {values}"
  type.string: text
  type.integer: a whole number
  type.float: a number
  type.boolean: true or false
  type.date: a date
  type.date_iso: a date with the year first
  type.date_dmy: a date with the day first
  type.date_mdy: a date with the month first
  type.datetime: a date and a time
  type.year: a year
  type.quarter: a quarter, Q1 to Q4
  template.quarter_expansion: The first and last month of each quarter
  template.european_dates: Dates have the day before the month
  template.client_prefix: The client's id follows CLIENT- in the name of a folder
  factor.understood: something was understood
  factor.exact_reference: an exact reference
  factor.single_reading: a single reading
  factor.type_keyword: a type is named
  factor.domain_keyword: a field is named
  factor.structured_syntax: structured syntax
  factor.several_readings: it can be read in several ways
  factor.words_left_over: words are left over
  factor.most: no score is over 100

phrase:
  source.all: every column
  source.columns: every {type} column
  source.column: column {at}
  source.wildcard: the segment like {pattern}
  source.from_root: segment {at} from the root
  source.up: the folder {levels} up from the file
  source.parent: the last folder
  source.file: the file name
  ask.segment.header: Segment
  ask.segment: Which segment is meant in "{said}"?
  ask.column.header: Column
  ask.column: Which column is meant in "{said}"?
  ask.order.header: Date order
  ask.order: Which comes first in the dates of {source}?
  ask.order.dmy: The day
  ask.order.mdy: The month
  ask.order.example: "{value} is {date}"
  ask.confirm.header: Reading
  ask.partial: 'Part of "{said}" was not understood: {unread}. Apply the rest?'
  ask.doubt: Does "{said}" mean this?
  ask.yes: "Yes"
  ask.no: "No"
  ask.no.description: Apply nothing, and keep the words for the prompt
