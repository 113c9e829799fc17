# Where a data hint came from, and what is asked when two levels disagree.

phrase:
  origin.built_in_template: the built-in template @{name}
  origin.user_template: your template @{name}
  origin.source: the source {name}
  origin.source.id: the source {name}, hint {id}
  origin.file: this file's hints
  conflict.header: Conflict
  conflict: Two hints disagree about {subject}. Which holds?
  conflict.option: "{hint}, from {origin}"
  problem: "{message} The hint is from {origin}."
