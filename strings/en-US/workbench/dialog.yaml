# The hint dialog, and the review of a result at a terminal.

cli:
  dialog.prompt: hint>
  dialog.heading.sample: Sample
  dialog.heading.suggestions: Suggestions
  dialog.heading.templates: Templates
  dialog.more: "…and {count} more"
  dialog.offer.one: used once; use again?
  dialog.offer.many: used {count} times; use again?
  dialog.keys.paths: Tab suggestions · @ templates · Ctrl+Space segments · F1 help · Esc cancel
  dialog.keys.table: Tab suggestions · @ templates · Ctrl+Space columns · F1 help · Esc cancel

  dialog.state.parsing: "… parsing:"
  dialog.state.valid: "✓ valid:"
  dialog.state.needs_clarification: "? needs clarification:"
  dialog.state.warning: "! warning:"
  dialog.state.invalid: "✗ invalid:"
  dialog.confidence: "Confidence: {bar} {score} {band}"
  dialog.purpose: "Intent: {intent} · Escalation: {escalation}"
  dialog.entities: "Entities: {entities}"
  dialog.will_ask: "{question} Enter shows the choices."
  dialog.rephrase: Choose, or type the hint in other words.
  dialog.empty: The hint is empty. Type one, or press Esc to go back.

  dialog.progress: "{subject}, waiting for {wanted}"
  dialog.progress.bare: waiting for {wanted}
  dialog.segment: segment {at}
  dialog.wanted.start.paths: a hint, such as "the last folder is the client"
  dialog.wanted.start.table: a hint, such as "column 2 is a date"
  dialog.wanted.more: the rest of the hint
  dialog.wanted.field: a field name
  dialog.wanted.type: a type
  dialog.wanted.name_or_type: a type or a new name

  dialog.explain.english: >-
    Say what a part of the sample means, in English or in structured syntax. Several hints are parted by `;`.
  dialog.explain.reading: "This is read as `{structured}`. {meanings}"
  dialog.explain.factors: "Its confidence of {score} comes from: {factors}."
  dialog.explain.keys: >-
    `Enter` submits. `Tab` steps through the suggestions, or completes. `@` lists the templates. `Ctrl+Space` or `Ctrl+T` steps through
    the segments or columns. `F1` or `Ctrl+O` explains, `Ctrl+U` clears, and `Esc` cancels.

  dialog.menu.hint: "[h] hint"
  dialog.menu.undo: "[u] undo the last hint"
  dialog.menu.approve: "[a] approve"
  dialog.menu.approve.import: "[a] approve and import"
  dialog.menu.reject: "[r] reject"
  dialog.menu.quit: "[q] quit"
  dialog.not_yet: A result cannot be approved while a hint has an error or an open question.
  dialog.approved: Approved.
  dialog.approved.remembered: "Approved. These hints will be suggested for samples like this one, and can be given with --hint:"
  dialog.rejected: Rejected.
  dialog.unsaved: "The verdict was not saved. {reason}"
  dialog.unread_store: "Saved hints are left out. {reason}"
