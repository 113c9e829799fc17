# Clauses that give a segment or a column its name, or say which value a segment always has.

words:
  TO: to be|to|as|into|with|ARROW
  RENAME: rename|relabel|retitle|alias|spell out|change the (name|header|title|label) of|set the name of
  CALLED: renamed( to| as)?|needs? renaming (to|as)|called|named|labell?ed( as)?|titled|known as
  TAKE_AS: use|treat|take|extract|capture|read|interpret|save|store|parse|keep|output|export|expose|show|emit
  TAKE_FROM: extract|get|take|set|fill|populate|read|pull|grab|capture|parse|derive
  SAID_RENAME: \b(rename|relabel|call|change)\b
  SAID_MEANS: \b(means|(short|stands) for)\b
  SAID_NAME: \b(name|label|header|heading)\b
  ARTICLE: the|our|each|(an?|one)( different| separate| single)?|its
  # After these, even a bare word is a name.
  NAMES_IT: "[=:]|holds|gives|represents|indicates|identifies|denotes|encodes|specifies|provides|captures"
  # What a column is changed to, if it is one of these, is not its name.
  NO_NEW_NAME: UNITS|BLANK|UPPER|LOWER|negative|positive|zero|absolute|percent(age)?s?|title_?case|names|codes|key
  NAMING:
    - (name|call|rename|label|relabel|title|alias|shorten|abbreviate)~|headers?|headings?|known|refer(red)? to
    - go(es)? by
  OUTPUT: (output|emit|expose|display|become)~|comes? out|results?|final
  TAKING: (extract|pull|grab|fetch|obtain|derive|infer|determine|map)~|out( of)?|off|look
  VERB_OF_SEGMENT: HOLDING|READING|TAKING|is|are|be|find|found|gets?
  # The last of the words between a column and its new name.
  LEADS_TO_NAME:
    - (\b(to|into|as|be|is|it|with|by|named?|called|call|titled|labell?ed|header|heading|label|title|use|says?|reads?)|[:=>])$
  # "Comes from the server" says where a folder is from, and not what it is.
  PLACES:
    - (?<!\b(names?(?= of)|named|labell?ed|identified) )\b(from|by|in|inside|within|on|at|of|about|via|through|with)( the| our| an?)?$
  MOVES_FILES: ^(put|save|store|write|keep|leave)\b
  BEFORE_WHOLE_NAME: (^|\b(an?|new|its|their|each|is|are|for|to|into|us|you|me)|[a-z]s|[:=>])$
  CORRECTS: \b(new|replace|better|clearer|proper|correct|right|should|must)\b
  IS_FIXED:
    - always|every time|must|ha(s|ve) to|constant|fixed|literal(ly)?|exactly
    - (expect|require|check|verify|ensure|assert|validate)~
  COUNTED_SEGMENT: ^([a-z]+ -?\d|\S+ (folder|dir\w*|segment) (?!name))
  CITED: the (literal|constant|word|text|value|string)

phrases:
  new_name:
    - THE? <name>
    - THE? ((field|column|name)( called| named)?)? <name> (field|column)?
  is_meaning:
    $verb: [<verb:BE>, MODALS? <verb:HOLDS>]
    is: [BE? BEING? (used (as|for)|treated as), ((is|are) for)]

  # The keys say how far the words alone show that a name is meant. naming.ts has what each of them asks for.
  naming:
    plain:
      - RENAME <about> TO <given>
      - rename <about> (in|by) <given>
      - ((swap|replace|change) the (name|header|heading|title|label)) <about> (for|with|to|by) <given>
      - BE? BEING? (called|named|renamed (to|as)) <given>
      - (rename|call|name|label) <about> (as)? <given>
      - <about> (name)? BE? BEING? CALLED <given>
      - <about> MODALS? (stands? for|(is )?short for|is an abbreviation (of|for)|ARROW) <given>
      - <after SAID_RENAME> <about> (to|as) <given>
    of_known:
      - (instead of|in place of|rather than) <about> (,)? (use|say|write) <given>
      - <about> <sql_as> <given>
    preferred: use <given> (instead of|in place of|rather than|as the name (of|for)) <about>
    suggested: <after SAID_NAME> (use|try) <given>
    meant: <about> MODALS? means? <given>
    changed:
      - <about> MODALS? becomes? <given>
      - (change|turn|switch) <about> TO <given>
    mapped:
      - <about> MODALS? (maps? to) <given>
      - (map|replace|assign|bind) <about> TO <given>
    taken: <shared TAKE_AS> <about> (as|for|into) (an?)? <given>
  naming_each:
    plain: (rename|call|name|label) <all> (to|as)? <names>
    likely:
      - <all> BE <names>
      - <all> BE? BEING? (called|named) <names>
  # These add nothing to a name that was just given.
  naming_again:
    - rename\s*(:)
    - <after SAID_MEANS> ((rename|change)( it)?(?=\s*(accordingly|please)?\W*$))
  quoted_names: (the )?(column|col|field|header)(?= ["'“‘`]) <about> (OUGHT|should (say|read)) <name>
  is_named:
    - <about> <verb:is_meaning> <article:ARTICLE>? <given> (field|column)? ((,?\s*(and )?not|rather than) THE? <other>)?
  segment_naming:
    - <about> (<is_meaning>|says) (which|what) <name> ((it|this|that|the (file|data)) (is|was|came|comes|belongs)) (from|for|to|in)?
    - ((the )?(files|data|paths) (is|are))? ((grouped|organi[sz]ed|split|partitioned|sorted|filed) by) <name> (in|at) <about>
    - (each|every) <name> ((has|gets) (its|their) own) <about>
    - <about:prefix> BE? BEING? (followed by) <name:given>
    - (strip|remove|drop) <about:prefix> (to get|for|and use the rest as|and the rest is) <name:given>
    - <shared TAKE_FROM> <name:given> (from|out of) <about>
    - <about> (extracts?|captures?|yields?|gives?|holds?) <name:given> ((from|as|in) (the |its )?(suffix|rest|remainder|wildcard))?
  implied_naming:
    next: (followed by) the <name>
    file: ((the |each |all )?files? (is|are) named (after|by|for|with)) (its|their)? <name:given>
  name_then_place:
    - <given> ((is|are) (in|at)|(should |must )?comes? from|lives? in|appears? in|sits? in|BE) <about>
    - <given> BE? BEING? ((found|stored|located|given|encoded|kept|taken|held) (in|at|by|from)) <about>

  is_equal:
    named: BE? BEING? (named|called)
    is:
      - BE? BEING? (equal to|fixed (to|at|as)|set to|literally)
      - BE
      - MODALS? (equals?|says?|reads?)
  segment_value:
    - <about> <is_equal> <cited:CITED>? <value>
    - ((every|each|all( the)?|the) paths? (always |must )?(starts?|begins?) with) <cited:CITED>? <value>

  stop_words_in_rename:
    - NAMING
    - OUTPUT
    - READING
    - HOLDING
    - (update|change|turn|switch|edit|fix|correct|replace|swap)~
    - instead of|in place of|new|under|clearer|columns?|fields?
  stop_words_in_segment:
    - is where|after(?= the)|(one )?(sub)?(folder|directory) per|per|own|NAMING
    - TAKING
    - READING
    - HOLDING
    - OUTPUT
    - fields?|columns?|values?|new
  stop_words_in_value:
    - (require|check|verify|assert|validate|equal|say|read|match|stay|name|call)~
    - constant|fixed|literal|same|value|text|word|string
