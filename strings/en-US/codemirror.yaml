# The CodeMirror extension's own text.

phrase:
  help: Help at the cursor
  explain: Explain
  close: Close
  nothing_to_explain: There is nothing to explain at the cursor.
