# Hints in English, in an editor.

heading:
  reading: How it was read

fix:
  write: Write `{hint}`
