# Text for the names that a grammar marks with `Declares` and `Refers`. A language's own catalogue lies over it.

phrase:
  rename.broken: "A syntax error leaves it unsure what `{name}` means. Fix that first."
  rename.capture: Renaming it to `{name}` would change what a use of `{name}` means.
  rename.clash: The {kind} `{name}` is already declared in this scope.
  rename.invalid: "`{name}` cannot be a name here."
  rename.invalid.blank: The new name is blank.
  rename.keyword: "`{name}` is a keyword."
  rename.no_name: There is no name to rename here.
  rename.undeclared: "`{name}` is not declared in this text."

detail:
  built_in: built-in {kind}

message:
  name.duplicate: The {kind} `{name}` is already declared in this scope.
  name.unknown: There is no {kind} named `{name}`.
  name.unknown.early: "`{name}` is used before it is declared."
  name.unknown.near: There is no {kind} named `{name}`. Did you mean {near}?
  name.unknown.other_kind: There is no {kind} named `{name}`, only the {other} `{name}`.
  name.unknown.out_of_scope: "`{name}` is declared in another scope, and is not seen here."

hint:
  err:
    name.duplicate:
      what: In one scope a name stands for one thing. Give this one another name.
    name.unknown:
      what: A name can be used only where its declaration is seen.
