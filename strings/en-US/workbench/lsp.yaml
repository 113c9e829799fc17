# The language server's own text.

cli:
  lsp.not_served: "{uri} gets no help, since neither its language id, {languageId}, nor its name is one that this server knows."
  lsp.not_opened: "{uri} gets no help: {reason}"
  lsp.options_ignored: "The settings are not used: {reason}"
  lsp.more_diagnostics: "More problems, which are not shown: {count}."
