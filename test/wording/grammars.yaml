# The same as sql.yaml, for plain grammars: each case is a file of cases/grammars, and a text.

syntax.incomplete.token: [[arithmetic, "1."]]
syntax.unexpected: [[json, "[1] 2 3"]]
syntax.unexpected.instead: [[json, '{"a" 1 2}']]
syntax.unexpected.space: [[moves, "wait "]]
