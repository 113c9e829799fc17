# Text that every language shares. A language's own catalogue lies over it.

heading:
  form: Hint
  concept: About this clause
  slot: What goes here
  error: Error
  warning: Warning
  info: Note

phrase:
  code: "`{text}`"
  plain: "{text}"
  and: "{most} and {last}"
  or: "{most} or {last}"
  some_text: some text
  line_end: a new line
  space: a space
  tab: a tab
  character: any character
  character.such_as: a character such as `{text}`
  such_as: "{some}, for example"
  noun: a {name}
  noun.vowel: an {name}
  rename.unsupported: Names cannot be renamed in this language.

fix:
  bracket: Put it in brackets
  close: Close it with `{closer}`
  escape: Put `{prefix}` in front, to run it in {mode} mode
  insert: Insert `{text}`
  insert.after: Insert `{text}` after `{last}`
  insert.before: Insert `{text}` before `{found}`
  line_ends: End all lines with a line feed alone
  move: Move `{clause}` in front of `{other}`
  plain_characters: Use plain keyboard characters
  remove: Remove `{text}`
  remove_space: Remove the space
  replace: Change it to `{text}`
  spaces: Use a space for each tab
  swap_tokens: Swap `{first}` and `{second}`

message:
  syntax.clause_order: "`{clause}` must come before `{other}`."
  syntax.incomplete: The statement is not finished. More must follow `{last}`.
  syntax.incomplete.needs: The statement is not finished. After `{last}` comes {wanted}.
  syntax.incomplete.blank: The statement is missing. It needs {wanted}.
  syntax.incomplete.token: "`{word}` is not finished."
  syntax.incomplete.word: "`{word}` is only the start of a keyword."
  syntax.missing: "`{text}` is missing before `{found}`."
  syntax.missing.after: "Something is missing after `{last}`: {wanted}."
  syntax.missing.before: "Something is missing before `{found}`: {wanted}."
  syntax.missing.brackets: "`{text}` needs brackets around it."
  syntax.missing.opener: The block after `{head}` has no `{opener}` to open it.
  syntax.missing.something: Something is missing before `{found}`.
  syntax.missing.something.after: Something is missing after `{last}`.
  syntax.missing.symbol: "`{text}` is missing after `{last}`."
  syntax.missing_comma: A comma is missing between `{left}` and `{right}`.
  syntax.missing_comma.or: "Something is missing between `{left}` and `{right}`: a comma, or else {others}."
  syntax.missing_terminator: Another statement starts after `{last}`, with no `{terminator}` between the two.
  syntax.misspelt_keyword: "`{word}` is not a keyword. Did you mean `{keyword}`?"
  syntax.misspelt_keyword.several: "`{word}` is not a keyword. Did you mean {keywords}?"
  syntax.other_mode: This is written for {mode} mode, and you are in {live} mode.
  syntax.other_mode.escape: This is written for {mode} mode. Start it with `{prefix}` to run just this statement there.
  syntax.pasted_character.dash: This is a typeset dash, not the plain `-` of a keyboard.
  syntax.pasted_character.invisible: There is an invisible character here.
  syntax.pasted_character.quote: This is a curly quote. Only straight quotes work.
  syntax.pasted_character.space: This is a no-break space or another special one, not a plain space.
  syntax.reserved_word: "`{word}` is a keyword, so it can be a name only in quotes."
  syntax.swapped: "`{first}` and `{second}` are the wrong way round."
  syntax.too_deep: This nests more than {limit} levels deep.
  syntax.trailing_comma: Nothing stands between this comma and `{next}`.
  syntax.trailing_comma.doubled: There are two commas in a row.
  syntax.trailing_comma.last: Nothing follows this comma.
  syntax.unclosed.block: The block after `{head}` ends here, with no `{closer}` to close it.
  syntax.unclosed.bracket: This `{opener}` is never closed.
  syntax.unclosed.line: This line opens a block, and ends with no `{closer}` to close it.
  syntax.unclosed.quote: This quote is never closed. It needs a {quote} at its end.
  syntax.unexpected: "`{found}` cannot follow `{last}` here."
  syntax.unexpected.carriage_return: This line ends in a carriage return, as Windows saves it. The language does not allow that.
  syntax.unexpected.instead: "`{found}` does not fit here. This is the place for {wanted}."
  syntax.unexpected.repeated: "`{found}` is written twice."
  syntax.unexpected.space: This space cannot follow `{last}` here.
  syntax.unexpected.space.at_edge: This line cannot have spaces here.
  syntax.unexpected.start: No statement starts with `{found}`.
  syntax.unexpected.tab: A tab is not allowed here.
  syntax.unopened: This `{closer}` has no opening bracket to close.

hint:
  err:
    syntax.clause_order:
      what: The parts of a statement have a fixed order, and this one comes too late.
    syntax.incomplete:
      what: All is well so far, but the statement stops before its end.
    syntax.missing:
      what: A part that the statement needs has been left out.
    syntax.missing_comma:
      what: The items of a list need a comma between each two.
    syntax.missing_terminator:
      what: One statement must be ended before the next one starts.
    syntax.misspelt_keyword:
      what: A keyword is known only by its exact spelling.
    syntax.other_mode:
      what: Each mode has its own syntax, and this statement uses that of another.
    syntax.pasted_character:
      what: >-
        Slides and word processors swap quotes, dashes and spaces for typeset ones. They look much the
        same, but are different characters.
    syntax.reserved_word:
      what: Some words shape a statement, and cannot also be bare names.
    syntax.swapped:
      what: Two neighbours have changed places, and the statement makes sense once they change back.
    syntax.too_deep:
      what: There is a limit to how far parts can nest inside each other. Split this into smaller steps.
    syntax.trailing_comma:
      what: A comma promises another item, so the last item of a list has none after it.
    syntax.unclosed:
      what: Quotes and brackets come in pairs, and this one has no partner.
    syntax.unexpected:
      what: The statement makes sense up to here, but cannot go on in this way.
    syntax.unopened:
      what: Brackets come in pairs, and there is one more closing bracket than opening ones.
