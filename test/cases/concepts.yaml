# The answers in this file are model-labelled.
# ‸ is the cursor. topic: what conceptAt gives, or null for none. The mode is advanced unless stated.
- { mode: simple, text: "add 1:n relation‸ship from author.id to book.author_id", topic: cardinality_one_to_many }
- { mode: simple, text: "add ‸1:n relationship from author.id to book.author_id", topic: cardinality_one_to_many }
- {
    mode: simple,
    text: "add 1:n‸ relationship from author.id to book.author_id on delete cascade",
    topic: cardinality_one_to_many,
  }
- { mode: simple, text: "a‸dd 1:n relationship from author.id to book.author_id", topic: null }
- { mode: simple, text: "add 1:n relationship from auth‸or.id to book.author_id", topic: null }
- {
    mode: simple,
    text: "add 1:n relationship from author.id to book.author_id on delete cascade‸",
    topic: referential_actions,
  }
- {
    mode: simple,
    text: "add 1:n relationship from author.id to book.author_id on delete ‸",
    topic: referential_actions,
  }
- {
    mode: simple,
    text: "add 1:n relationship from author.id to book.author_id on upd‸ate set null",
    topic: referential_actions,
  }
- { mode: simple, text: "create m:‸n relationship from author to book", topic: cardinality_many_to_many }
- { mode: simple, text: "create table shelf with p‸k id(serial)", topic: primary_key }
- { mode: simple, text: "create table shelf with pk(room, ‸", topic: primary_key }
- { mode: simple, text: "add column to book: isbn(text) uni‸que", topic: unique }
- { mode: simple, text: "add column to book: pages(int) check (pag‸es > 0)", topic: check }
- { mode: simple, text: ":create table t (a int refer‸ences author(id))", topic: foreign_key }
- { text: "create table t (a int primary k‸ey)", topic: primary_key }
- { text: "create table t (a int, b int, primary key (a, ‸b))", topic: primary_key }
- { text: "create table t (a int references aut‸hor(id) on delete cascade)", topic: foreign_key }
- { text: "create table t (a int references author(id) on del‸ete cascade)", topic: referential_actions }
- { text: "create table t (a int references author(id) on delete set nu‸ll)", topic: referential_actions }
- { text: "create table t (a int, fore‸ign key (a) references author(id))", topic: foreign_key }
- { text: "create table t (a int check (a > ‸", topic: check }
- { text: "create table t (a int check (a > 0)‸unique)", topic: unique } # both touch the cursor: the later start wins
- { text: "cre‸ate table t (a int primary key)", topic: null }
- { text: "create table t (a text default 'on delete cas‸cade' /* unique */)", not: [referential_actions, unique] }
- { text: "selec 1; create table t (a int uni‸que)", topic: unique }
- { text: "create table t (a int,, b int uni‸que)", topic: unique } # after an error in the same statement
