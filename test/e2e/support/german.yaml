phrase:
  run_all: Alles ausführen
cli:
  repl.mode: "Modus: {mode}"
message:
  name.unknown_table: Die Tabelle gibt es nicht.
