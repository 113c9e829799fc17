# Words that point at a column or at a segment of a path.

words:
  COLUMN: columns?|cols?\.?|fields?|headers?|variables?|attributes?
  ONE_COLUMN: column|col|field
  TITLED: named|called|labell?ed|titled|headed
  # Words that stand for all the data, or for a kind of value, and not for one column.
  GENERAL:
    - dates|values?|data|rows?|lines?|files?|records?|numbers|fields?|cells?|headers?|paths?|csv|dataset
    - (spread)?sheet|export|format|type|first|second|third|last
  SUCH_AS: e\.?g\.?,?|i\.?e\.?,?|like|such as|for example,?|the ones? (with|like)|currently
  NO_DESCRIPTION: should|must|day|month|first|last|rows?
  OF_COLUMNS: \bcol|field
  TYPED_COLUMNS: (integer|float|boolean|string|text) (column|field)
  SAYS_COLUMN: ^(the )?col(umn)?s? \S+$|^\W.*\W col
  DETECTED: date|year|quarter
  HEAD_OF_NAME: ((date|year|place|country|number|unit|time) of)

  FOLDER: (sub[\s-]?)?(folders?|director(y|ies)|dirs?)
  PART:
    - (path )?(segments?|segs?|components?|parts?|levels?|elements?|pieces?|(items?|positions?|bits?|sections?|things?|chunks?|tokens?)(?= (-?\d+ )?(of|in) (the|each) path))
  FILE_NAME: file\s?names?|base\s?name|name of (the|each) file
  GOING: (counting|counted|going|starting|working|reading)\s+
  ABOVE: GOING?(up )?(from|above|before) (the |each )?file(\s?name)?|up
  DIRECTLY: right|directly|immediately
  WHICH: that|which|whose names?
  OF_FOLDERS: folder|director
  OF_SEGMENTS: segment
  PRIMITIVE: year|quarter|date|number
  ABOVE_THE_FILE: ((before|above) the file(\s?name)?)
  HOLDS_THE_FILE:
    - (contain(s|ing)|hold(s|ing)|above|before|(closest|nearest|next) to) (the|each) files?(\s?name)?
    - (the|each) file (is|sits|lives) in|(where|in which) (the|each) file (is|sits|lives)( stored| saved)?

phrases:
  column_number:
    $cardinal: (number|no\.|#|(at|in) position)? <cardinal>
    $letter: <letter>
  last_column:
    1: last|final|rightmost
    2: penultimate|next to last
    $ordinal: <ordinal> ((to |from )?(the )?last)

  # A position, which counts from the end if it is negative.
  column_position:
    $column_number: COLUMN <column_number>
    $ordinal:
      - <ordinal> COLUMN (from the left)?
      - <after OF_COLUMNS> <ordinal> (one)?
    1: leftmost COLUMN (from the left)?
    -$last_column: <last_column> COLUMN
    -$ordinal: <ordinal> COLUMN (from the (end|right))
  named_column:
    - COLUMN TITLED? <exact>
    - <exact> COLUMN?
  column_beside:
    1: COLUMN ((right )?after) <source>
    -1: COLUMN ((right )?before) <source>
  unknown_column:
    $word: ONE_COLUMN TITLED? <word>
    $name: <name> ONE_COLUMN

  column_group:
    date:
      - (all( of)?)? THE? (dates|date (columns|fields|values|formats?)|timestamps)
      - ((every|each|any) date( column| field)?)
    all: all( of)?( the)? (columns|fields|values)|(every|each) (column|field|value)|everything
  the_ordinal:
    $ordinal: THE? <ordinal>
  # Positions, of which `a b` is a range.
  several_columns:
    $first $last: (columns|cols|fields) <first:column_number> (to|through|thru|-|–) <last:column_number>
    $span: COLUMN <span>
    $column_number: COLUMN <column_number+AND>
    $the_ordinal: <the_ordinal+AND> COLUMN
    1 $cardinal: first <cardinal> COLUMN
    -$cardinal -1: last <cardinal> COLUMN
  examples:
    "$text[\n]": SUCH_AS? <text+AND_OR> (\.{3}|…)?
  # A column that has a name may be described: "fee (the amount charged)".
  described_reference:
    - <about> \( <examples> \)
    - <about> ,\s*(?=SUCH_AS) <examples> ,
    - <about> (\((?=the |an? |which |in UNITS)|,\s*which) <remainder> [,)]
  named_range:
    - (columns|cols|fields) (from)? <first> (through|thru) <last>
    - ((everything|(all (the )?)?columns|every column) (after|to the right of)) <first>
  references:
    - (all)? THE? ((values|dates|numbers|entries|data|contents|cells|everything) (in|of|under)) <all>
    - <all> (values|columns|fields|codes|entries|(names|numbers|addresses|figures)(?= (should|must|are|need|to|in)|$))?
    - (all( of)? the) <all> (values|codes|names)?

  segment_kind:
    folder: FOLDER( levels?)?|levels? FOLDER
    part: PART
  noun:
    $segment_kind: <segment_kind> (names?)? ((of|in) (the|each|every) (file )?path)?
  way:
    end: GOING?(back(wards)? )?from (the )?(end|right|back|bottom|last)|counting backwards
    root: GOING?(down )?(from|below|under|after|at) (the )?(root|top|start|left|beginning)|down
    file: ABOVE
  direction:
    $way: [<way>, "[,(] <way> [,)]"]
  last_segment:
    2: last but one|next to last|penultimate
    1: (very )?last|final|deepest|innermost|lowest|bottom|leaf
    $ordinal: <ordinal> ((to |from )?(the )?last)
  side:
    1: after|under(neath)?|below|beneath|inside|following
    -1: before|above

  # The count, what is counted, and where from.
  counted_segment:
    $last_segment folder end:
      - <last_segment> <noun> ABOVE_THE_FILE
      - <after OF_FOLDERS> <last_segment> (one)?
    $last_segment $noun end: <last_segment> <noun>
    $ordinal $noun $direction:
      - <ordinal> <noun> <direction>?
      - <ordinal> <direction> <noun>
    $cardinal folder end: <noun>? <cardinal> ((FOLDER|levels?) ABOVE)
    $ordinal folder: <after OF_FOLDERS> <ordinal> (one)?
    $ordinal part: <after OF_SEGMENTS> <ordinal> (one)?
    $last_segment part end: <after OF_SEGMENTS> <last_segment> (one)?
  numbered_segment: <noun> ((at )?(number|no\.|position|level|depth)|#)? <position> <direction>?
  fixed_segment:
    1: (top( level|most)?|outermost|root( level)?) <noun>
    -2:
      - ((file's )?(immediate |direct )?(parent|containing|enclosing)) <noun> (of (the|each) file)?
      - (file's ((own )?FOLDER|parent))
      - <noun> WHICH? DIRECTLY? HOLDS_THE_FILE
      - (files? (sits?|lives?|is|are)( stored| kept| saved)? in an?) FOLDER
    -3: grand\s?parent <noun>?
    -1: FILE_NAME|file itself|file(?= (is|must be|will be) (always )?(called|named) ["'“‘])
  # Counted from the segment that was just spoken of.
  next_segment:
    1: next (<noun>|one) (down)?
    $side: (<noun>|one) DIRECTLY? <side> (it|that( one)?)

  segment_by_affix:
    prefix:
      - <noun> WHICH? ((start|begin)(s|n?ing)? with|prefixed (with|by)|with (the |a )?prefix) <affix>
    suffix:
      - <noun> WHICH? (end(s|ing)? (with|in)|with (the |a )?suffix) <affix>
      - <noun> (with the) <affix> suffix
    before: ((part|text|bit|whatever comes|what comes|(every|any)thing) before) <affix>
  segment_by_glob: <noun>? WHICH? (match(es|ing)?( the pattern)?|(looks? |named )?like|named|of the form)? <glob> <noun>?
  segment_after:
    - ((part|text|bit|value|name|number|portion|(every|any)thing) (after|following)) THE? <affix> (prefix)?
    - (what(ever)? (comes (after|following)|follows)) THE? <affix> (prefix)?
  segment_by_prefix: (<noun> with)? <prefix> <noun>?
  segment_beside: <noun> DIRECTLY? <side> THE? <text> <noun>?
  segment_by_values: <noun> WHICH? (with|(looks? )?like|named|called|says?|containing|such as) <values> (in it)?
  described_segment:
    $kind: <noun> (with the|containing the) <kind:PRIMITIVE>
    $text: <text> <noun>
  segments_by_ordinal:
    $the_ordinal: <the_ordinal+AND> <noun>
  segments_at_edge:
    root: THE? (first|top) <cardinal> <noun>
    end: THE? last <cardinal> <noun>
  prefix:
    $affix: [THE? <affix> prefix, ((the )?prefix) <affix>]
  # "Wheat and maize" or "Q1, Q2 and Q3" are one segment, if it holds them all.
  segment_holding: <noun>? <text> (AND_OR <second:text>)? (AND_OR <third:text>)?
  segment_reference: (the (names?|values?) of (the|each)|the|each|every|any|all( the)?)? (<about>|<of_paths> <about:by_content>)
