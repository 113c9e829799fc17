# `clausewise ask`, and what it shares with `clausewise wizard`: questions and CSV files.

cli:
  ask.about: ask what a command leaves open, and print the answers as values
  ask.command: the command, such as "Ship today's big orders"
  ask.questions: "the question pack: shipping, or a YAML file"
  ask.sample: a CSV file, whose columns become the options
  ask.unknown_pack: There is no question pack named {name}. Give shipping, or the path of a YAML file.
  ask.nothing: Nothing needs to be asked.
  answer.option: answer a question without being asked (repeatable)
  csv.header: take the first row for names, even if it looks like data
  csv.no_header: the first row is data
  csv.decimal_mark: the decimal mark, where the numbers do not show it
  csv.problem: "{file}: {message}"
