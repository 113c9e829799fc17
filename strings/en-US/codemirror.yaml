# The CodeMirror extension's own text.

cli:
  editor.help: Help at the cursor
  editor.explain: Explain
  editor.close: Close
  editor.nothing_to_explain: There is nothing to explain at the cursor.
  editor.new_name: New name
  editor.references: References
  editor.outline: Outline
