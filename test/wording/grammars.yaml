# The same as sql.yaml, for plain grammars: each case is a file of cases/grammars, and a text.

syntax.incomplete.token: [[arithmetic, "1."]]
syntax.unexpected: [[json, "[1] 2 3"]]
syntax.unexpected.instead: [[json, '{"a" 1 2}']]
syntax.unexpected.space: [[moves, "wait "]]
name.duplicate: [[scoped, "let a = 1; let a = 2;"]]
name.unknown: [[scoped, "print total;"]]
name.unknown.early: [[scoped, "print a; let a = 1;"]]
name.unknown.near: [[scoped, "let total = 1; print totl;"], [scoped, "let sum1 = 1; let sum2 = 2; print sum;"]]
name.unknown.other_kind: [[scoped, "let f = 1; print f();"]]
name.unknown.out_of_scope: [[scoped, "{ let a = 1; } print a;"]]
