# `clausewise wizard`.

cli:
  wizard.about: say what files or folders mean, and see it applied
  wizard.name: pathfinder and semantic-path read paths; parser and labeling read CSV
  wizard.samples: CSV files; or files, folders or a list of paths; - is standard input
  wizard.hint: a hint, in English or structured syntax, or @template (repeatable)
  wizard.hint_file: a file of hints, one to a line (repeatable)
  wizard.source: inherit the saved hints of this source
  wizard.approve: approve the result without being asked, so that its hints are suggested for like samples
  wizard.rows: print all rows
  wizard.output: how --rows prints them; the default is jsonl, one JSON object to a line
  wizard.other_fields: "{file} has other fields than {first}, so their rows cannot be one CSV table. Run them one at a time."
  wizard.prompt: print the prompt for a model
  wizard.model: send the prompt to this model, at OPENAI_BASE_URL with OPENAI_API_KEY
  wizard.model.no_endpoint: --model needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.
  wizard.model.no_client: "--model needs the openai package. Install it beside Clausewise: npm install openai"
  wizard.model.bad_address: OPENAI_BASE_URL must be an address that starts with http:// or https://.
  wizard.model.refused: it refused. {reason}
  wizard.model.connection: "the connection to {address} failed ({reason})."
  wizard.model.connection.refused: "{address} refused the connection. Check OPENAI_BASE_URL, and that the server is running."
  wizard.model.status: "{address} answered with status {status}. {reason}"
  wizard.model.moved: "{address} redirects to {target}. Correct OPENAI_BASE_URL."
  wizard.model.rate_limit: "a rate limit or quota was reached at {address} (status 429). {reason}"
  wizard.model.retry: "{failure} Try again in {seconds} s."
  wizard.model.error: "{address} answered with an error. {reason}"
  wizard.model.no_completion: "the answer from {address} is not a chat completion. {reason}"
  wizard.timeout: how long to wait for the model
  wizard.no_paths: There are no files or paths in {samples}.
  wizard.paths: paths
  wizard.confirmation: Applied as shown. If that is not what you meant, give the hint in structured syntax.
  wizard.read_as: 'Read "{original}" as: {structured}'
  wizard.origin: from {origin}
  wizard.inherited: "{hint} is from {origin}."
  wizard.overridden: "{hint} gives way to {by}, from {origin}."
  wizard.overridden.same: "{hint} is also in {origin}."
  wizard.undecided: "{hint} conflicts with another hint, and waits for an answer."
  wizard.suggestions: "Approved for samples like this one, and not applied:"
  wizard.heading.segment: segment
  wizard.heading.primitive: primitive
  wizard.heading.values: values
  wizard.signature: "Signature: {signature}"
  wizard.label: "Label: {label}"
  wizard.label.question: What should files with these columns be labelled?
  wizard.label.none: "Label: none yet. Give one with --answer label=TEXT, or ask a model with --prompt or --model."
  wizard.progress: "{rows} rows…"
  wizard.summary: "Rows: {rows}. Rows that do not fit: {misfits}."
  wizard.unwritable: "Not all rows could be written: {reason}"
