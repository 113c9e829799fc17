# Clauses that say which rows or paths to skip, by their text.

words:
  SKIP:
    - skip( over)?|ignore|exclude|drop|omit|discard|remove|delete|disregard|filter out|leave out|throw (away|out)
    - get rid of|strip( out)?|take out|(cut|weed|screen|toss) out|pass over|bypass|reject|purge|ditch|hide
    - (do not|don't) bother (reading|loading|importing)
    - ((we|i) )?(do not|don't|dont|never) (want|need|include|import|read|load|process|keep|parse|use|bother with|care about)
  SKIPPED:
    - skipped|ignored|excluded|dropped|omitted|discarded|removed|filtered out|left out|deleted|disregarded
    - stripped( out)?|thrown (away|out)|taken out|comments?|a comment|comment lines
  WORTHLESS:
    - (is|are)( not|n't) (real )?(data|needed|wanted)|(do not|don't) count
    - (is|are) (just )?(junk|noise|garbage|(sub)?totals|headers|footers|notes|metadata|tests?)
  NOT_READ:
    - no need (to (load|read|import|keep|include|parse|process)|for)
    - (should|must|need)( not|n't) be (loaded|read|imported|kept|included|parsed|processed)
  SENDS: leave|filter|take|throw|cut|weed|strip|keep
  THEM: them( all)?|those|these|it
  ANY: (all|any|every|each)( of)?( the)?|the|those|an?
  # Before a condition, such a word only says why they are skipped.
  KIND: ((comment|temp|temporary|backup|summary|footer|junk|metadata|note|sidecar|log|scratch|test|dummy) )?
  # Without quotes, a word such as "errors" or "blanks" may be the text or may describe it.
  DESCRIBES: "[a-z]+[^s]s|missing|empty|blank|null|invalid|bad|whitespace|text|data|zero|nothing"
  FORMATS: tmp|bak|log|pdf|txt|zip|json|xml|png|jpg|csv|tsv|xlsx?|docx?|html|dcm|nii|tiff?|jpeg|wav|mp[34]|gz|parquet|fastq|dat|md|xmp|heic|gif|svg|mov|bam|vcf|ya?ml|ini|py|sql
  WHOSE: (that|which|whose names?|where (the (line|row|text|name|path)|it)|with names?|if (they|it)|when they)( are| is)?
  INSIDE: (anything|everything|(all )?files|look|search) (in|under|inside)
  NO_FOLDER_NAME: first|second|third|fourth|fifth|last|top|parent|empty|hidden|\d+\w\w
  SAID_COMMENTS: \bcomments?\b

phrases:
  unit:
    row: (KIND)(lines?|rows?)|records?|entries|paths?|comments|anything|everything
    file: (KIND)files?(\s?names?)?
    folder: (KIND)FOLDER
  place_in_text:
    start: (start|begin)(s|n?ing)? (with|in)|open(s|ing)? with|prefixed (with|by)|whose first character is|with (the |a )?(prefix|leading)
    end: (end(s|ing)?|finish(es|ing)?) (with|in)|of type(?= \.)|with (the |an? )?(suffix|extension|trailing)
    within: contain(s|ing)?|includ(es?|ing)|mention(s|ing)?|ha(s|ve|ving)|with|say(s|ing)?|(marked|flagged|tagged|labell?ed)( as| with)?
    whole: named|called|equal to
    pattern: (match(es|ing)?( the)?( regex| pattern| regular expression)?)
  edge_of_text:
    start: at the (start|beginning|front)|in front|prefix
    end: at the end|extension|suffix
  kind_of_character:
    \d: digit|number
    \pL: letter
    \s: space

  # What is skipped by its text: where the text is, and in what.
  skipped_by_text:
    $place $unit:
      - ANY? <unit> WHOSE? <place> <values> (((any|some)where )?in (them|it|the name|their names?))?
      - ANY? <unit> (that|which)? (with|ha(s|ve|ving)) <values> <place:edge>
      - ANY? (<unit>|<unit:things>) ([,(:—–-]?\s*(they( all)?|which|those|the ones( that)?|i\.e\.,?( those)?)) <place> <values>
    whole folder: INSIDE THE? <values>
    start row: ANY? (comments?( lines| rows)?) \( <values> \)
  # What is skipped by a pattern. The slots are escaped.
  skipped_by_pattern:
    ^$kind_of_character: ANY? <rows> (that|which)? <starting> an? <kind_of_character>
    $kind_of_character$: ANY? <rows> (that|which)? <ending> an? <kind_of_character>
    $extension$:
      - ANY? <extension+AND_OR> (KIND)files?
      - <extension:dotted>
    \.pdf$: ANY? pdfs
    \.csv$: ANY? csvs
    \.docx?$: ANY? (word (documents|docs|files))
    \.xlsx?$: ANY? (excel (files|workbooks))
    $quoted: ANY? <quoted> (lines?|rows?|records?|entries)
    ^\s*$: ANY? ((blank|empty) (lines|rows))
    ^\.[^/]*$: ANY? (hidden files|dot\s?files)
    ^$symbol: ANY? <symbol> ((comment )?(lines|rows)|comments)
  total_row: ANY? ((grand |sub[\s-]?)?totals? (rows?|lines?)) (at the (end|bottom))?
  comment_lines: ANY? (comment(ed)?( out)? (lines|rows)|comments)
  skipped_folders: INSIDE? ANY? <values> FOLDER

  skip_them:
    - SKIP THEM
    - SENDS THEM (out|away)
    - (they|those)? BE? BEING? SKIPPED
  skip:
    - SKIP <all>
    - <all> BE? BEING? (SKIPPED|can go)
    - SENDS <all> (out|away)
    # "Rows with VOID are cancelled orders, so leave them out."
    - <all> <description>? ([,.:—–-]?\s*(so|and)|[,.:—–-]) <skip_them>
  comment_marker:
    - THE? (comments?( lines| rows)?) ((start|begin)s? with|(are|is) (marked|prefixed) (with|by)|(character|marker|prefix) is) <values>
    - <values> ((marks?|starts?|begins?|indicates?|denotes?|means?|is) (an? |the )?comments?( lines?| character)?)
  # "Comments start with #, so skip them."
  skip_comments: <after SAID_COMMENTS> <skip_them>
  skip_cue: SKIP|SKIPPED|WORTHLESS|NOT_READ|skipping|ignoring|dropping|removing|excluding
  stop_words_in_skip:
    - WORTHLESS
    - and|(if|when|whenever)(?= an? (line|row|record|file|path) )|(?<=there are )(some|several|a few)
    - over|junk|noise|garbage|useless|irrelevant|comments?
