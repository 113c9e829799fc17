# The language server's own text.

cli:
  not_served: "{uri} gets no help, since neither its language id, {languageId}, nor its name is one that this server knows."
  not_opened: "{uri} gets no help: {reason}"
  options_ignored: "The settings are not used: {reason}"
  more_diagnostics: "More problems, which are not shown: {count}."
