# The CodeMirror extension's own text.

phrase:
  help: Help at the cursor
  explain: Explain
  close: Close
  nothing_to_explain: Put the cursor in a statement to read about it.
