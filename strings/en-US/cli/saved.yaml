# `clausewise source` and `clausewise template`.

cli:
  source.about: keep hints for all the files of a source
  source.hint.about: add, list and remove the hints of a source
  source.name: a name of your choice, to give to `wizard --source`
  source.add: save a hint for a source
  source.list: list the hints of a source, or of all sources
  source.remove: remove a hint from a source
  source.id: the number of the hint, as `list` shows it
  source.wizard: "the one wizard that it is for (default: all)"
  source.priority: among the hints of a source, the higher wins
  source.facts: "{source} · hint {id} · {wizard} · priority {priority}"
  source.added: Saved hint {id} for {source}.
  source.removed: Removed hint {id} from {source}.
  source.no_such_hint: The source {source} has no hint {id}. `clausewise source hint list` shows the numbers.
  source.none: No hints are saved.
  template.about: keep hints under a name, to use as @name
  template.name: the name, without the @
  template.add: save a template
  template.list: list the templates
  template.remove: remove a template of your own
  template.description: what it is for, in a few words
  template.applies_to: "the wizards that it is for, with commas between (repeatable; default: all)"
  template.wizard: the same as --applies-to
  template.replace: replace a template that has this name
  template.added: Saved the template @{name}.
  template.removed: Removed the template @{name}.
  template.unknown: There is no template named @{name}.
  template.origin.built_in: built in
  template.origin.saved: saved
  template.origin.file: from hint_templates.yaml
  template.facts: "{origin} · {wizards} · uses: {count}"
  saved.hint: a hint, in English or structured syntax (repeatable)
  saved.whole_number: Give a whole number.
  saved.all_wizards: all wizards
  saved.unread: '"{hint}" is not understood without a sample. It is saved as it is, and will be read against each sample.'
