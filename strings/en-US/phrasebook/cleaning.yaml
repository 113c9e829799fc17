# Wordings that translate straight into structured hints. `compute _` changes the column that it reads, and a
# hint after `?` is put to the user first.

words:
  ROWS:
    - (data )?(rows?|lines?)|records?|entr(y|ies)|ones|those|anything|everything|any(one|body)|every(one|body)|transactions?
    - payments?|orders?|observations?|samples?|readings?|measurements?|results?|responses?|respondents?|participants?
    - patients?|customers?|users?|people|students?|employees?|items?|products?|events?|cases?|trades?|transfers?|wells?
    - tickets?|accounts?|members?|clients?|subjects?|invoices?|bookings?|trips?|sales|data|files?|paths?
  DROP: ((i|we) )?(do not|don't|dont) (want|need) to (see|have|keep|include|import|load)|(chop|cut|lop|trim|strip|leave|take) off|(?!strip(?! out)|\S+( not)? parse)SKIP|(SENDS) out|do without|lose|chop|lop|eliminate|scrap|erase|kill|cut(?=.* (off|out)\b)|toss|(there's |there is )?no need( (for|of|to (keep|load|import|read))|(?! to))|(do not|don't) (show|output|export)
  KEEP: keep|retain|select|include|use|load|import|read( in)?|show( me)?|output|export|return|take|process|want|need|give me|leave|pull( in| out)?|extract|consider|get|look (at|in|under)|scan|walk|(i|we)('m| am|'re| are) (after|looking for)
  KEEP_ONLY:
    - ((i|we)('m| am|'re| are)? )?only (looking (at|for)|KEEP|cares? about|interested in)|KEEP (only|just)|(?<=^(please |(i|we) (want|need) )?)only|all (i|we) (need|want) (is|are)
    - (filter|restrict|limit|narrow|trim|cut|reduce|subset)( it| this| the (data|file|table|rows|output))?( down)? (to|for|on|by(?=.*=))( only)?
    - (the )?(output|result|final table) (should|must) (only (have|contain|include|show)|(have|contain|include|show|be) (only|just))
    - (i|we)('m| am|'re| are) interested only in|(i|we) (just|really only) (want|need)( to (keep|see|load|import))?
  BUT: except( for)?|but|apart from|other than|besides
  THE_REST: (and |, ?)(DROP (the rest|everything else|(all )?(the )?other(s| columns| rows)?)|nothing else)|only|,? ?in (that|this) order
  UNWANTED:
    - (not|no longer) (needed|required|wanted|relevant|useful|used|necessary|important|of interest)|un(needed|necessary|used|wanted)
    - useless|irrelevant|redundant|junk|garbage|noise
  # Words that add nothing, where parts may stand in any order. A verb at the start would ask a question.
  GLUE:
    - (i|we|you|it|there|that)('(s|re|ll|d|ve|m))?|which|this|my|our|its|the|an?|(?<!^)(is|are|does|do|has|have)|be(ing)?
    - (?<!^)MODALS|wants?|like|needs?|to|gets?|so|THE_FILE|(in|of|from) THE_FILE|[,:]
  NOT_WANTED:
    - DROP|GOES|(?<=be )(?!comment|a comment)SKIPPED|UNWANTED|(IS )?of no (use|interest)|(ha(s|ve) )?no use for
    - IS_NOT (needed|required|wanted|relevant|useful|necessary|important|(some|any)thing (i|we) (need|want|use|care about))
    - (am |are )?not interested in|(do not|don't|doesn't|does not) (matter|count|belong)|(shouldn't|should not|must not) (count|appear)
  # "I don't want to drop it" has two such words too.
  AGAIN: (,|,? ?(and|so))( (it|they|i|we|you|can|is|are|it's|they're|just|please))* NOT_WANTED(?! (it |them )?to )
  AROUND_DROP: AGAIN|UNWANTED|FROM_OUTPUT|in the (output|results?)|off|out|away|(to|for) (me|us)|at all|any ?more|anyway|safely|and|GLUE
  AROUND_COLUMN:
    - AROUND_DROP|whole|entire|(mostly|completely|totally|all|(?<=always |entirely )) ?(empty|blank)|free text|an? (old )?(row )?index
    - at the (end|start)|on the (far )?(right|left)
  AROUND_ROWS: AROUND_DROP|them|they|those|these|all
  # Between a marker and "missing", in that order. "Use 0 for missing" asks to fill the gaps.
  AROUND_MARKER:
    - (?<=(is|are) )used( (for|where|when|if|to (mean|mark|show|indicate)))?|(code|marker|placeholder|sentinel|stands?) for
    - (?<=^(please )?)(replace|convert|change|turn|set|recode|map)|(treat|read|count|consider|interpret)~|MEANS|converted|replaced|changed
    - IS_NOT (an? )?(real|valid|actual|possible)( values?| readings?)?|(can't|cannot) be|values?|figures?|readings?|cells?|data
    - as|with|into|they|them|those|all|any|and|was|were|GLUE
  # Between the gaps of a column and what fills them. With "are", the value could be how the gaps are written.
  AROUND_FILLING:
    - (is|are) (treated|read|counted|filled|replaced|set|to)|FILL|filled|replaced|treated|counted|assumed?|use|put|write|says?
    - reads?|shows?|means?|becomes?|defaults?|if|when(ever)?|where(ver)?|then|as|with|by|it's|them|they|values?|cells?|(?!is|are|has|have)GLUE
  AROUND_ZEROS: keeps?|getting|being|their|in|from|of|on|by|codes?|numbers|all|GLUE
  AROUND_CHANGE: CONVERT|converted|changed|made|written|values?|text|all|everything|them|they|in(to)?|for|of|as|enough|only|GLUE
  ALSO: also|too|as well|in addition
  # "The values in note" can be cleared without dropping the column.
  NO_CONTENTS: (?!(all )?(the )?(values|dates|numbers|entries|data|contents|cells|everything) (in|of|under) )
  BEFORE_CLEANING: (read|load|parse|import|open) THE_FILE (with|using)|(in|for) THE_FILE,?
  AFTER_CLEANING: (in|from|of|for) THE_FILE|(when|before) (importing|loading|reading)( THE_FILE)?|on import
  WANTED: (?<=(^|[.,] )(just|(i|we)( want| need|'d like| would like)( just)?) )
  GOES: (MODALS|((is|are) )?to)( all| safely)? be (SKIPPED)|needs? (removing|dropping|deleting)|(can|should|must|ha(s|ve) to) go|(should|must)( not|n't) be (included|imported|loaded|kept|there|counted|used|read|shown)
  FROM_OUTPUT: (from|out of) the (output|results?|table|file|data(set)?|import|export|csv)|altogether|completely
  SO: '[,.:—–-]?\s*(so|and)|[,.:—–-]'

  BLANKS:
    - (any |all |the |an? )?((missing|blank|empty|null|nan|na)( (values?|cells?|entries|fields?|data|strings?|ones))|blanks?|nulls?|nans?|nas|gaps|empties|missing|empty)
  # "3 values are missing" counts them.
  NO_COUNT: (?![1-9]\d? (values|cells|entries|readings|figures))
  MARKER_START: MARKER_LEAD|an?|the|all|any
  FILL: fill( in)?|replace|substitute|impute|treat|count|read|set|make|turn|convert|change|default|interpret|consider|recode
  AS: as|with|to|into|by|to be
  IN: in|for|of|under|within|on|from
  STAND_FOR: (MODALS )?(MEANS|default to|be( (treated|read|counted|filled( in)?|replaced|set|converted|changed))?( AS)?)|is|are|=|ARROW
  IS_NO_VALUE: (IS_NOT (an? )?(real|valid|actual|possible)( \w+)?(,| and|, it|, so it) )?((IS )?USED_FOR|STAND_FOR)
  # With "are", "missing values" could be written as the value, or be meant to become it.
  EMPTIES: (any |all |the |an? )?((blank|empty)( (values?|cells?|entries|fields?))?|blanks|empties)
  BECOME: (?!(is|are|=) )STAND_FOR
  # Words that can fill a gap without quotes, and words that say how to fill it.
  FILLINGS: unknown|other|yes|no|true|false|unspecified|uncategori[sz]ed
  NO_FILLING: null|nan?|n/a|none|nat|mean|median|mode|average|previous|today|now
  NO_NEW_TEXT: NO_FILLING|NO_NEW_NAME|nothing
  MARKER_NAME: (an? |the |our )?((sentinel|placeholder)( value)?|(fill|error|no\s?data|null|na|missing( (data|value))?) (value|(code|marker|flag|indicator)s?))
  NOT_MISSING: (DOES_NOT mean|IS_NOT) NOTHING( values?)?
  IS_REAL: IS (an? )?(real|valid|genuine|actual|true)( (values?|readings?|codes?|zero))?
  BLANK_THEM: (blank|null) (it|them) out|(make|set|treat|leave) (it|them|those) ((as|to) )?(BLANK)
  FAILS: fail(s|ed)|drop(s|ped) out|IS (broken|offline|down|off|unplugged|disconnected)|ha[sd] no reading
  WHEN_BLANK: (if|when(ever)?|where(ver)?) ((it|they)('s|'re| is| are) )?BLANK

  DECIMALS: decimal (places?|points?|digits?)|decimals?|places?|digits? after the (decimal )?point|d\.?p\.?
  WHOLE: (the )?(nearest|closest) (whole (number|dollar|euro|pound|unit)|integer|int|dollar|euro|pound|unit|degree)|(an? )?(whole numbers?|integers?)|no decimals?( places)?
  UPPER: (all )?(upper[\s-]?case[d]?|caps|capital letters|capitals)|upper
  LOWER: (all )?(lower[\s-]?case[d]?|small letters)|lower
  CONVERT: convert|change|make|turn|put|set|transform|force|normali[sz]e|standardi[sz]e|write|store|show|output
  OUGHT: (should|must|needs? to|ha(s|ve) to|ought to)( all)? be
  SPACES: (any |the |all )?((leading|trailing) (and|or|/) (leading|trailing)|leading/trailing|leading|trailing|surrounding|extra|stray|padding)? ?(white\s?space|spaces|padding)
  EDGES: (any |the |all )?((leading|trailing) (and|or|/) (leading|trailing)|leading/trailing|leading|trailing|surrounding) (white\s?space|spaces|blanks)
  REMOVE: remove|strip( out| off)?|drop|delete|get rid of|take (out|off)|clean( up| out)?|ignore|lose
  BACKWARDS: reversed|backwards|inverted|flipped|the wrong way (a)?round
  FLIP_IT: (SO) ?(flip|reverse|invert|negate) (it|them)
  IN_UNIT: IS (stored |given |recorded )?(in (UNITS|thousands|millions|tenths( of an? \w+)?|hundredths)|an? (fraction|percentage))(SO)
  TO_GET_UNIT: to (get|give|make it|convert( it)? to) (UNITS|an? (fraction|percentage))
  OTHERWISE: ",? ?(and |or )?(otherwise|else)"
  OR_FALSE: OTHERWISE false|,? ?(and )?false otherwise
  EACH_OF: (every|each|all)( the)?( values? (in|of))?
  DEBIT: debits?|withdrawals?|out(flow|going)?s?|spent|expenses?
  CREDIT: credits?|deposits?|in(flow|coming)?s?|received|income
  DEBITS_NEGATIVE: '[,(]? ?(with |where |and )?(make )?(the |money |paid )?DEBIT (as |are |is |being |should be )?negative(,? (and )?(money |paid )?CREDIT (as |are |is )?positive)?\)?'
  NEGATE: negate|((flip|invert|reverse|swap|switch|change) the signs? (of|on|in|for))|invert

  CURRENCY:
    - (an? |the |any |all )?(leading |trailing )?((dollar|euro|pound|currency|rupee|yen|[$€£¥]) (signs?|symbols?|prefix|suffix)|["']?[$€£¥]["']?)
  GROUPING: (the |any )?(thousands?'? (separators?|commas)|commas( (as|for) (the )?thousands?( separators?)?)?)
  BRACKETS: (round )?(parenthes[ei]s|brackets|parens)|(a )?trailing (minus( signs?)?|dash)|(a |the )?minus( sign)? (at the end|after the (number|amount|value))
  IN_BRACKETS: '[$€£]?\([$€£]?\d[\d.,]*\)|\d[\d.,]*-'
  NEGATIVES: (the |an? |all )?(negatives|negative( (numbers?|values?|amounts?|ones))?|debits|credits|losses|refunds)|it's negative|minus
  PERCENT_SIGN: (an? |the |any )?(trailing )?(percent(age)?|%) (signs?|symbols?)|(the )?["']?%["']?
  FRACTION: (an? )?(decimal )?(fractions?|proportions?)
  AS_NUMBER: ((and |so |then )?(make|convert|parse|read|treat|turn|cast)( it| them)?( as| to| into)?|to get|so (that )?it('s| is| becomes)) (an? )?(numbers?|numeric|floats?|decimals?)

  AROUND_YEARS: (birth |(two|2) digit )?years?|dates|belongs?|means?|read|treated|as|in|from|all|GLUE
  AROUND_PARTITIONS:
    - use|uses|parse|read|detect|extract|turn|make|follows?|named|looks?|these|FOLDER|paths?|names|data(set)?|layout|scheme
    - (as|into) (fields|columns)|,? ?\(?SUCH_AS \S+=[^\s)]+\)?|with|in|style|GLUE
  IN_FILE_NAME: (in|of) (the|each) FILE_NAME
  FILE_IN_LAYOUT: (files?|file_?name|name|\*)(\..*)?
  PARTITIONS:
    - (hive|spark|athena)([\s-]style)? partition(s|ing|ed)?( folders| directories| layout| paths| keys| columns)?|hive[\s-]style( folders| directories| layout| paths)?
    - (key|name|column)=value( pairs)?( style)?( FOLDER| partitions| segments| names| pairs)?|partition (FOLDER|keys|columns)|partitioned hive[\s-]style

phrases:
  # "Blanks in out or in" are those of either.
  columns:
    "$any_columns[\n]": <any_columns+OR>
  markers:
    "$marker[\n]": NO_COUNT MARKER_START? <marker+AND_OR> MARKER_NOUN?
  meaning: ["((?!NOTHING)(the |an? )?[a-z]+( (?!not|and)[a-z]+){0,3})"]
  # Markers that the sample has.
  present:
    "$cell[\n]": NO_COUNT MARKER_START? <cell+AND_OR> MARKER_NOUN?
  cleaning_columns:
    drop $columns[, ]:
      - DROP <columns:named> FROM_OUTPUT? ((,? ?but (keep|not|leave)) <kept:named>)?
      - SENDS <columns:named> (out|off)
      - <columns:named> (<description> and)? GOES
      - ((the )?COLUMN to (drop|remove|ignore|delete|exclude)( is| are|:):?) <columns:named>
      - <columns:named> <description> SO <drop_it>
      - NOT_WANTED & <columns:named+OR> & AROUND_COLUMN*
      - <after NO_TEXT> without <columns:named>
      - (KEEP|select)? (everything|all( of)?( the)?( COLUMN)?|every COLUMN|\*) BUT <columns:named>
    keep $columns[, ]:
      - KEEP_ONLY ((these|the following) COLUMN:?|the COLUMN)? <columns:named> THE_REST?
      - (keep|retain|select|(?<=\bjust )WANTED) <columns:several> THE_REST?
      - (KEEP|<after NO_TEXT>) <columns:named> THE_REST
      - <columns:named> (IS (all that|what|the only (ones?|COLUMN) that) matters?)
      - <columns:several> (is|are) (all|the only (ones|COLUMN)) ((that )?(i|we) (need|want|care about))
      - (the (only )?COLUMN (that )?((i|we) (need|want|care about|use)|to keep|of interest) (is|are):?|COLUMN to keep:) <columns:named>
      - DROP (everything( else)?|all( of)?( the)?( other)?( COLUMN)?|every( other)? COLUMN) BUT <columns:named>
  drop_it:
    - (MODALS|(we|you) can)? DROP (it|(that|the) column)
    - it GOES
    - SENDS it (out|off)

  cleaning_rows:
    drop rows where $some_rows:
      - DROP <some_rows> FROM_OUTPUT?
      - SENDS <some_rows> out
      - (WORTHLESS|NOT_WANTED) & <some_rows> & AROUND_ROWS*
      - <some_rows> <description> SO (<skip_them>|(they|it)? GOES)
      - <some_rows> ((ha(s|ve)|did|do)(n't| not) \w+( yet)?) SO <skip_them>
      - (KEEP)? (everything|every(one|body)|all( the)? ROWS) BUT <some_rows>
    drop rows where $condition:
      - (if|when(ever)?|where) <condition> (,|then|, then)? DROP ((the|that|this)( whole| entire)? (row|line|record|reading|entry|transaction|sample|observation))
      - (if|when(ever)?|where) <condition> (,|then|, then)? (SENDS (the|that) (row|line|record) (out|away))
      - DROP (where|if|when) <condition>
      - (exclude|filter out) (the)? <condition:comparison>
    drop rows where $cell_of_row:
      - (?!remove|strip|cut|delete|erase)NOT_WANTED & <cell_of_row> & AROUND_ROWS*
      - (remove|delete) (the|all( the)?) <cell_of_row>
      - <after NO_TEXT> (no|without|(KEEP )?(everything|every(one|body)|all( the)?( ROWS)?) BUT) <cell_of_row>
    keep rows where $some_rows:
      - (KEEP_ONLY|keep|retain|select|WANTED) <some_rows> THE_REST?
      - (KEEP|<after NO_TEXT>) <some_rows> THE_REST
      - DROP (everything|all( the)?( other)? ROWS) BUT <some_rows>
    keep rows where $condition:
      - (KEEP_ONLY|keep|filter) (where|if|when) <condition>
      - (KEEP_ONLY|filter:?|(?<=\bjust )WANTED) (the)? <condition>
      - (KEEP|<after NO_TEXT>) (the)? <condition:comparison> only
      - DROP ANY? ROWS unless <condition>
      - (keep|include) (an?|the)? ROWS (only (if|when|where)) <condition>
    keep rows where $cell_of_row:
      - (KEEP_ONLY|(?<=\bjust )WANTED) THE? <cell_of_row> THE_REST?
      - (KEEP|<after NO_TEXT>) THE? <cell_of_row> only
      - KEEP_ONLY <cell_of_row:time_of_row>
      - (KEEP|<after NO_TEXT>) <cell_of_row:time_of_row> only
      - DROP (everything|(all( the)? )?ROWS) BUT <cell_of_row>
    keep rows where $in_segment: KEEP_ONLY THE? <in_segment> (files|data|paths)?
    keep rows where $paths: (KEEP_ONLY|(?<=\bjust )WANTED|only look (in|at|under)) <paths> THE_REST?

  occasion: (if|when(ever)?|where|for) <remainder>
  plural:
    $marker: (?=-?\d+'?s\b|zeroe?s) <marker>
  marker_pair:
    missing $markers in $columns: <markers> IN <columns>
  gaps:
    $columns:
      - BLANKS IN <columns>
      - (there('s| is| are) no|BLANK) <columns>
      - <columns> 's BLANKS
      - <columns> (IS (left )?BLANK|has no value)
  cleaning_gaps:
    default $filling in $columns:
      - FILL BLANKS IN <columns> AS? <filling>
      - FILL BLANKS AS <filling> IN <columns>
      - FILL (the |any |all )?BLANK <columns> (values?|cells?|entries)? AS <filling>
      - (an?|the|any)? (BLANK|no) <columns> (values?|cells?|entries)? BECOME <filling>
      - EMPTIES <columns> (values?|cells?|entries)? (is|are|=) <filling>
      - (BLANKS IN <columns> BECOME|EMPTIES IN <columns> (is|are|=)) <filling>
      - (BLANKS BECOME|EMPTIES (is|are|=)) <filling> IN <columns>
      - IN <columns> (,)? (BLANKS BECOME|EMPTIES (is|are)) <filling>
      - IN <columns> (,)? FILL BLANKS AS <filling>
      - (if|when(ever)?|where(ver)?) <columns> IS (left)? BLANK (,|then|, then)? ((use|put|assume|write|FILL( it| them)?( AS)?|it('s| is| should be| means))) <filling>
      - (use|put|assume) <filling> (if|when(ever)?|where(ver)?) <columns> IS BLANK
      - (use|put|assume) <filling> (for|in) BLANKS? IN? <columns> WHEN_BLANK
      - (use|put|assume) <filling> (for|in|in place of) (an?|the|any)? <columns:gaps>
      - (set|FILL) <columns> AS <filling> WHEN_BLANK
      - <columns> STAND_FOR <filling> WHEN_BLANK
      - <columns> MODALS? (defaults? to) <filling> WHEN_BLANK?
      - default <columns> (to|is|=) <filling> WHEN_BLANK?
      - (the)? (default( value)?) IN <columns> BE <filling>
      - default <filling> IN <columns>
      - <columns> IS BLANK <occasion> SO <AROUND_FILLING+> <filling>
      - <filling> ((should|must|can) be (used|assumed)) (for|in place of) <columns:gaps>
      - <AROUND_FILLING+>? <columns:gaps> <AROUND_FILLING+> <filling>
    missing $marker in $columns; default $filling in $columns:
      - FILL (?=(na|n/a|nan|null)\b) <marker> (AS <filling> IN <columns>|IN <columns> AS <filling>)
      - IN <columns> ([,:])? FILL (?=(na|n/a|nan|null)\b) <marker> AS <filling>
    default $filling in columns(all):
      - (fill( in)?|replace) BLANKS (with|by) <filling> (everywhere|in (all|every) COLUMN)?
    missing $markers in $columns:
      - <markers> IN <columns> IS_NO_VALUE <no_value>
      - <markers> IS_NO_VALUE <no_value> ((but )?only)? IN <columns> (only)?
      - (treat|read|count|replace|recode|convert|turn|set|change|interpret|consider|make) <markers> IN <columns> AS? <no_value>
      - (treat|read|count|replace|recode|convert|turn|set|change|interpret|consider) <markers> AS <no_value> (,? ?(but )?only)? IN <columns> (only)?
      - (IN <columns> (only)? ([,:])?|<columns> (:)) <markers> IS_NO_VALUE <no_value>
      - IN <columns> (only)? ([,:])? (treat|read|replace|convert) <markers> AS <no_value>
      - <columns> (uses?|has|have|contains?|shows?) <markers> (for|as|to (mean|mark|indicate)|when|where|if) ((it|they)('s| is| are))? <no_value>
      - (an?)? <columns> (values?|readings?)? (of|=|==)? <markers> IS_NO_VALUE <no_value>
      - <no_value> IN <columns> IS? MARKED <markers>
      - (?!blank|empt)NOTHING (values?|data)? IN <columns> IS <markers:present>
      - BLANK <columns> (values?)? IS MARKED <markers>
      - (missing|(blank|null) out) <markers> IN <columns>
      - (set|make|treat|change) <columns> AS? <no_value> ((where|when|if) (it|they)('s| is| are| equals?)) <markers>
      - ((if|when|where)(ever)?) <columns> (IS|=|==|equals) <markers> (,|then|, then)? ((it|that)('s| is| means| should be)|(treat|set|make|count) it( AS)?) <no_value>
      - <columns> (shows?|reads?|says?|reports?|has|uses?|IS) <markers:present> ((when|if|where)(ever)? (the |a )?\w+ FAILS)
      - <AROUND_MARKER+>? <markers> IN <columns> <AROUND_MARKER+> <no_value>
      - <AROUND_MARKER+>? <markers> <AROUND_MARKER+> <no_value> IN <columns>
      - <markers> <columns> IS_NO_VALUE <no_value>
      - <columns> (IS|shows?|reads?|says?|has|gets?) <markers:present> ((when|if|where)(ever)?( (it|they)('s| is| are| was))?) <no_value>
      - THE? MARKER_NAME IN <columns> BE <markers>
      - <markers:present> IS MARKER_NAME IN <columns>
      - <markers:present> IN <columns> IS MARKER_NAME
      - <columns> (values?|readings?)? of <markers> <description>? SO? BLANK_THEM
      - <markers:present> IN <columns> <description>? SO BLANK_THEM
      - (ignore|blank out|null out|mask) <markers:present> IN <columns>
      - <columns> (shows?|reads?|says?|has|uses?|IS) <markers:present> <occasion>? SO? <AROUND_MARKER+> <no_value>
      - <columns> ((can't|cannot|can never) be) <markers> <AROUND_MARKER+> <no_value>
      - <kept:present> IN <columns> NOT_MISSING (,? ?but|,) (only)? <markers:present> (does|is|do|are)
      - <kept:present> IN <columns> IS_REAL (,? ?but|,) (only)? <markers:present> IS_NO_VALUE <no_value>
    "$worded : string":
      - <present> IN <worded> (IS|MEANS) <meaning> (,? ?(and )?not) <no_value>
      - <present> IN <worded> (NOT_MISSING|IS_REAL(,? (and )?not NOTHING( values?)?)?) ((, ?it('s| is| means)) <meaning>)?
      - <present> IN <worded> (IS|MEANS) <meaning> SO ((do not|don't) (treat|read|count) it as) <no_value>
      - <present> (NOT_MISSING|IS_REAL) IN <worded>
      - ((do not|don't) (treat|read|count)) <present> (IN <worded> as <no_value>|as <no_value> IN <worded>)
    $pairs[; ]; missing $markers in $columns:
      - <pairs:marker_pair+AND> AND <markers> IN <columns> IS_NO_VALUE <no_value>
    missing $markers:
      - <AROUND_MARKER+>? <markers:present> <AROUND_MARKER+> <no_value>
      - <AROUND_MARKER+>? <markers:plural> <AROUND_MARKER+> <no_value>
      - (treat|read|count)? <markers:present> (IS_NO_VALUE|as) <no_value>
      - <markers:present> IS MARKER_NAME
      - THE? MARKER_NAME BE <markers>
      - (ignore|mask) <markers:present> (?<=(values|entries|cells)\W*)
      - (clear|empty|blank( out)?) (the|all( the)?|any)? (cells (that (say|read|contain)|with|containing|saying)) <markers:present>
      - <markers:present> (IS what (we|they|people) WRITES) <no_value>
      - <markers:present> (IS (the|our) \w+('s)? way of saying|IS how (the |our )?\w+ (says?|shows?|marks?|writes?)) <no_value>
      - <markers:present> (IS|=|MEANS) ((not|no) \w+( \w+)?) SO? ((treat|read|count|make|set)( it| them)?( as| to)?) <no_value>
      - (an? (single|lone)) <markers> IS_NO_VALUE <no_value>

  cleaning_values:
    compute _ from round($columns, $places):
      - (round( off)?) <columns> (off)? to <places>
      - round <columns> \( <places> \)
      - <columns> (OUGHT rounded( off)? to|rounded to|to|(only )?needs?( only)?|should (only )?have( only)?) <places>
      - (limit|cut|reduce|show|report|give|output|write|keep) <columns> (to|with|at) <places>
      - <columns> & (round(ed|ing)?( off)?) & <places> & AROUND_CHANGE*
      - <places> (IS (enough|plenty|fine)) for <columns>
      - (keep|use|WANTED) (only)? <places> IN <columns>
    compute _ from round($columns):
      - (round( off)?) <columns> (off)? (to WHOLE)
      - <columns> (OUGHT rounded( off)?) (to WHOLE)
    "?compute _ from round($columns)":
      - (round( off)?) <columns> (off)?
      - <columns> (OUGHT rounded( off)?)
      - (no decimals?( places)?) (on|for) <columns>
    compute _ from upper($columns):
      - (upper[\s-]?case) <columns:wordy>
      - CONVERT <columns:wordy> (to|into|in|as)? UPPER
      - <columns:wordy> (OUGHT( converted to| in)?|to|in|ARROW|(?=all )) UPPER
      - (CONVERT|WANTED) (all)? <columns:wordy> (all)? <AROUND_CHANGE+>? UPPER
    compute _ from lower($columns):
      - (lower[\s-]?case) <columns:wordy>
      - CONVERT <columns:wordy> (to|into|in|as)? LOWER
      - <columns:wordy> (OUGHT( converted to| in)?|to|in|ARROW|(?=all )) LOWER
      - (CONVERT|WANTED) (all)? <columns:wordy> (all)? <AROUND_CHANGE+>? LOWER
    compute _ from trim($columns):
      - trim <columns>
      - (trim|strip) SPACES (IN|around|off) <columns>
      - REMOVE EDGES IN <columns>
      - REMOVE SPACES around <columns>
      - <columns> (has|have) (EDGES|SPACES (around (it|them|the values)|at (the|both) ends?)) (SO (trim|strip|remove) (it|them))?
      - <columns> (has|have) SPACES SO (trim|strip) (it|them)
      - <columns> (OUGHT trimmed|needs? trimming)
    compute _ from -$columns:
      - NEGATE <columns>
      - (flip|invert|reverse) <columns> ('s)? signs?
      - <columns> ((has|have) the (wrong|opposite) sign|signs? IS BACKWARDS) FLIP_IT?
      - (the signs?) IN <columns> IS BACKWARDS FLIP_IT?
    compute _ from abs($columns):
      - ((take|use) the absolute values? (of|for)) <columns>
      - make <columns> (positive|absolute)
      - REMOVE ((the )?(minus|negative) signs?) IN <columns>
    compute _ from $columns * $amount:
      - multiply <columns> by <amount> TO_GET_UNIT?
      - <columns> IN_UNIT? (multiply( it| them)?|(OUGHT|needs) multipl(ied|ying)) by <amount> TO_GET_UNIT?
    compute _ from $columns / $amount:
      - divide <columns> by <amount> TO_GET_UNIT?
      - <columns> IN_UNIT? (divide( it| them)?|(OUGHT|needs) divid(ed|ing)) by <amount> TO_GET_UNIT?
    compute _ from $amounts / 100:
      - <amounts> (IS (stored |given )?in (cents|pence)) SO (CONVERT|WANTED) (it|them)? (to|into|in)? (dollars|euros|pounds)
      - CONVERT <amounts> (from (cents (to|into) (dollars|euros)|pence (to|into) pounds))
    compute _ from $amounts + $amount:
      - add <amount> to EACH_OF? <amounts>
      - (increase|increment|raise|bump) <amounts> (up)? by <amount>
    compute _ from $amounts * (100 + $share) / 100: (increase|raise) <amounts> by <share:SHARE> (%|percent)
    # To a rate, points may be added.
    "?compute _ from $amounts * (100 + $share) / 100": add <share:SHARE> (%|percent) to <amounts>
    compute _ from $amounts * (100 - $share) / 100:
      - (decrease|reduce|lower) <amounts> by <share:SHARE> (%|percent)
    compute _ from ($amounts - 32) * 5 / 9: CONVERT <amounts> (from (°?f|fahrenheit) (to|into) (°?c|celsius))
    compute _ from $amounts * 9 / 5 + 32: CONVERT <amounts> (from (°?c|celsius) (to|into) (°?f|fahrenheit))
    compute _ from $amounts $rescaled: CONVERT <amounts> from <rescaled>
    compute _ from $quoted || $column: (prefix <column> with <quoted>|(add|put|prepend) <quoted> (to the (start|front|beginning) of|in front of) <column>)
    compute _ from $column || $quoted: (suffix <column> with <quoted>|(add|append) <quoted> (to the end of) <column>)
    compute _ from extract($column, "^(?:$escaped)?(.*)"):
      - REMOVE THE? (leading|prefix) <escaped> (from|in|off) <column>
      - REMOVE THE? <escaped> (prefix (from|in|off)|from the (start|front|beginning) of) <column>
    compute _ from extract($column, "^(.*?)(?:$escaped)?$"):
      - REMOVE THE? (trailing|suffix) <escaped> (from|in|off) <column>
      - REMOVE THE? <escaped> (suffix (from|in|off)|from the end of) <column>
    compute $target from $column: (copy|duplicate) <column> (to|into|as) (?=an? (new )?(column|field)) <target>
    compute _ from $amounts * 2: double <amounts>
    compute _ from $amounts / 2: halve <amounts>
    compute _ from $recoding: <recoding>
    compute _ from if($amounts = $old, $new, $amounts):
      - (change|recode|replace|turn) <old:amount> (to|into|as|with|by) <new:amount> IN <amounts>
      - (change|recode|replace|turn) <old:amount> IN <amounts> (to|into|as|with|by) <new:amount>
      - IN <amounts> ([,:])? (change|recode|replace) <old:amount> (to|into|as|with|by) <new:amount>
    compute _ from extract($column, "^.{0,$count}"):
      - (KEEP_ONLY|keep|take) THE? first <count> (characters|chars) (of|in|from) <column>
      - (cut|trim|truncate|shorten) <column> (down)? to (the first|its first)? <count> (characters|chars)
    compute _ from extract($column, ".{0,$count}$"): (KEEP_ONLY|keep|take) THE? last <count> (characters|chars) (of|in|from) <column>
    compute $target from $condition: COMPUTE <target> (,)? ((that|which) is|=|:)? true (if|when(ever)?|where) <condition> OR_FALSE?
    compute $target from if($condition, $yes, $no):
      - COMPUTE? <target> (:|=|(that|which) is|as|with|should be|to) <yes:code_value> (if|when|where) <condition> OTHERWISE <no:code_value>
      - COMPUTE? <target> (:|=|(that|which) is|as|with|should be|to) <yes:code_value> (if|when|where) <condition> (,|,? ?and) <no:code_value> otherwise
    compute _ from $amounts - $amount:
      - (subtract|deduct|take( away)?) <amount> (from|off) EACH_OF? <amounts>
      - (decrease|decrement|reduce|lower) <amounts> by <amount>
    "$debit : float; $credit : float; compute $target from coalesce($credit, 0) - coalesce($debit, 0)":
      - JOIN (<debit> AND_WITH <credit>|<credit> AND_WITH <debit>) (into|as) (one|an? single)? <target> DEBITS_NEGATIVE <priced>
      - COMPUTE (one|an? single)? <target> (from|out of) (<debit> and <credit>|<credit> and <debit>) DEBITS_NEGATIVE <priced>
    compute $target from coalesce($credit, 0) - coalesce($debit, 0):
      - JOIN (<debit> AND_WITH <credit>|<credit> AND_WITH <debit>) (into|as) (one|an? single)? <target> DEBITS_NEGATIVE
      - COMPUTE (one|an? single)? <target> (from|out of) (<debit> and <credit>|<credit> and <debit>) DEBITS_NEGATIVE
    "?compute $target from coalesce($credit, 0) - coalesce($debit, 0)":
      - JOIN (<debit> AND_WITH <credit>|<credit> AND_WITH <debit>) (into|as) (one|an? single)? <target> (?=\W*$)
    compute _ from -abs($column):
      - make <column> negative
      - <column> OUGHT negative
      - <column> ((should|must) have an? minus( sign)?)
    compute _ from $column * if($condition, -1, 1): NEGATE <column> (if|when(ever)?|where|(for|in|on) ROWS WHERE) <condition>
    compute _ from abs($column) * if($condition, -1, 1):
      - make <column> negative (if|when(ever)?|where|(for|in|on) ROWS WHERE) <condition>
      - <column> OUGHT negative (if|when(ever)?|where|(for|in|on) ROWS WHERE) <condition>
      - (if|when(ever)?) <condition> (,|then|, then)? (make <column>|<column> OUGHT) negative
    compute _ from abs($column) * if($some_rows, -1, 1): (make <column>|<column> OUGHT) negative (for|in|on) <some_rows>
    compute _ from replace($columns, $old, ""):
      - REMOVE (the|all( the)?|any)? <old:punctuation> IN <columns>
      - (take|strip|cut) (the|all( the)?|any)? <old:punctuation> (out of) <columns>
      - (remove|strip) <old:quoted> from <columns>
    compute _ from replace($worded, " ", "_"): replace (the)? spaces ((with|by) underscores IN <worded>|IN <worded> (with|by) underscores)
    compute _ from replace($columns, $old, $new):
      - replace <old:piece> (with|by) <new:piece> IN <columns>
      - replace <old:piece> IN <columns> (with|by) <new:piece>
      - IN <columns:worded> ([,:])? replace <old:piece> (with|by) (<new:piece>|<new:new_text>)
      - replace <old:piece> (with|by) <new:new_text> IN <columns:worded>

  cleaning_numbers:
    "$amounts : float":
      - (REMOVE|take) <marks+AND> (IN|off|out of) <amounts> (,)? AS_NUMBER?
      - <amounts> (has|have|contains?|includes?|uses?|comes? with|(IS )?(written|formatted|prefixed) with|starts? with|ends? with) <marks+AND> (in (it|them|front( of (it|them|(each|every|the) (value|number|amount)s?))?)|(before|after|on) (each|every|the) (value|number|amount)s?|at the (start|end|front))? (SO REMOVE (it|them|those))? (,)? AS_NUMBER?
      - <amounts> (uses?|has|have) BRACKETS (for|around|to (show|mean|mark|indicate)) NEGATIVES
      - <amounts> (shows?|has|have|writes?|puts?) NEGATIVES (in|with) BRACKETS
      - <amounts> (IS( formatted as| written as| in)? (currency|money),? with) (NEGATIVES in BRACKETS|BRACKETS for NEGATIVES|CURRENCY)
      - <amounts:with_currency> (IS in (us )?(dollars|pounds|euros|usd|gbp|eur))
      - <amounts> (values?)? (looks? like|IS (written |formatted )?like) [(-]?[$€£][\d,.]*\d\)?
      - <amounts> (IS (an? )?(FLOAT|numbers?)) with <marks+AND>
      - <amounts> (IS in|uses?) (accounting (format|style|notation))
      - (get|cut|clean) <marks+AND> (off|out of) <amounts> (,)? AS_NUMBER?
      - <amounts> ((should|must)( not|n't) (have|contain|include)) <marks+AND> (in (it|them)|in front)?
      - (WANTED|give me) <amounts> (without|with no) <marks+AND_OR>
      - NEGATIVES IN <amounts> IS? (MARKED|wrapped|enclosed|put)? (in|with|have|use)? BRACKETS
      - (treat|read)? ((numbers|values|amounts|anything) in)? BRACKETS IN <amounts> (STAND_FOR|as) NEGATIVES
      - <amounts> (values?)? in BRACKETS STAND_FOR NEGATIVES
    "$bracketed : float":
      - NEGATIVES IS? (MARKED|wrapped|enclosed|put)? (in|with|have|use)? BRACKETS (,? ?SUCH_AS IN_BRACKETS)? <bracketed>
      - NEGATIVES IS? (MARKED|looks? like)? (as|like)? IN_BRACKETS <bracketed>
      - IN_BRACKETS STAND_FOR (-[$€£]?[\d.,]*\d|NEGATIVES) <bracketed>
      - (treat|read)? ((numbers|values|amounts|anything) (in|wrapped in|with))? BRACKETS (STAND_FOR|as) NEGATIVES <bracketed>
    "$columns : string":
      - <columns> & (?<!\b(wants?|needs?|like|should|must)\b.*)(leading zero(e?s)? (are |get |getting |keep getting )?(stripped|lost|dropped|cut off|disappear(ing)?)) & AROUND_ZEROS*
      - <columns> ((should|must)( not|n't) be (turned into|converted to|(read|parsed|treated) as) (an? )?(numbers?|dates?))
      - ((do not|don't) (convert|turn|parse|read)|stop (converting|turning|parsing|reading|treating)) <columns> ((to|into|as) (an? )?numbers?)
      - (leave|keep) <columns> ((exactly )?as (it is|they are|is|written|typed))
    "$priced : float":
      - (REMOVE|take) CURRENCY ((IN|off) ((all )?(the )?(amounts|values|prices|numbers|columns)|everything))? <priced>
      - ((all )?(the )?(amounts|values|prices|numbers)) (have|include|come with|start with) CURRENCY <priced>
    "$shares : percent; compute _ from $shares * 100": REMOVE PERCENT_SIGN IN <shares> (,)? AS_NUMBER?
    "$with_percent : percent": CONVERT ((all )?(the )?percent(age)?s) (to|into|as) FRACTION <with_percent>
    "$shares : percent":
      - (CONVERT|WANTED) <shares> (from (an? )?percent(age)?s?)? (to|into|as) FRACTION
      - <shares> (has|have|ends? (with|in)|contains?|includes?) PERCENT_SIGN (SO (CONVERT|WANTED) (it|them) (to|into|as) FRACTION)?
    years from $century$within:
      - ((birth |(two|2) digit )?years?) <within>? & <century> & AROUND_YEARS*
      - <within:of_column> & <century> & AROUND_YEARS*
  punctuation:
    '"-"': dash(es)?|hyphens?
    '"_"': underscores
    '" "': (?<=all (the )?)(spaces|white\s?space)
    '"*"': asterisks|stars
  rescaled:
    / 100: (cm|centimet(re|er)s) (to|into) (m|met(re|er)s)
    "* 100": (m|met(re|er)s) (to|into) (cm|centimet(re|er)s)
    / 1000: ((g|grams) (to|into) (kg|kilograms)|(m|met(re|er)s) (to|into) (km|kilomet(re|er)s)|(mm|millimet(re|er)s) (to|into) (m|met(re|er)s)|(ms|milliseconds) (to|into) (s|seconds))
    "* 1000": ((kg|kilograms) (to|into) (g|grams)|(km|kilomet(re|er)s) (to|into) (m|met(re|er)s))
    / 60: (seconds (to|into) minutes|minutes (to|into) hours)
  recoding:
    - (change|recode|rename|turn|replace) <cell> (to|into|as|with|by) <text> IN <column>
    - (change|recode|rename|turn|replace) <cell> IN <column> (to|into|as|with|by) <text>
    - IN <column> ([,:])? (change|recode|rename|replace) <cell> (to|into|as|with|by) <text>
  marks: [CURRENCY, GROUPING]
  places:
    $count: <count> DECIMALS
    1: (the )?(nearest|closest) tenth|a single decimal( place)?|1dp
    3: 3dp
    4: 4dp
    2: (the )?(nearest|closest) (cent|penny|hundredth)|cents|2dp
  century:
    1900: 1900'?s|19xx|19yy|(20th|twentieth|last) century
    2000: 2000'?s|20xx|20yy|(21st|twenty first|this) century
  within:
    " in $column": IN <column>

  cleaning_paths:
    path $template:
      - ((the |all |my |our |each )?(file )?(paths?|files|FOLDER|layout|structure|pattern|template)( (structure|layout|pattern|template|format))?|they('re)?|it('s)?|everything)? <laid_out>? (:)? <template>
      - ((the |all |my |our |each )?(file )?(paths?|files|FOLDER|layout|structure)( (structure|layout|pattern|format))?|it|they)? <laid_out>? (:)? <template:bare_template>
    path "$file_prefix{$name}.*":
      - THE? (number|digits) (after|following) <file_prefix> IN_FILE_NAME? (is|are|gives?) THE? <name>
      - THE? <name> (is|are) the (number|digits) (after|following) <file_prefix> IN_FILE_NAME?
    compute $name from extract(segment(-1), "$escaped(\d+)"):
      - THE? (number|digits) (after|following) <escaped> IN_FILE_NAME (is|are|gives?) THE? <name>
      - THE? <name> (is|are) the (number|digits) (after|following) <escaped> IN_FILE_NAME
    compute $name from extract(segment(-1), "^(.*?)$escaped"):
      - THE? (part|bit|text|everything) (of (the|each) FILE_NAME)? before (the first)? <escaped> IN_FILE_NAME? (is|gives) THE? <name> <after FILE_NAME>
    compute $name from extract(segment(-1), "^(.*)\.[^.]*$"):
      - THE? FILE_NAME ((without|minus) (the |its )?extension) (is|gives) THE? <name>
      - THE? <name> is THE? FILE_NAME ((without|minus) (the |its )?extension)
    $segment matches $regex: <segment> MODALS? (match(es)?) (the)? (pattern|regexp?|regular expression)? <regex>
    partitions:
      - PARTITIONS & AROUND_PARTITIONS*
      - (FOLDER (named )?like \w+=\w+) (are|become|should be) (fields|columns|partitions)
    skip $regex:
      - SKIP (?=/\S+/$) <regex>
      - SKIP ((anything|everything|ROWS) matching)? (the)? (pattern|regexp?|regular expression) (:)? <regex>
  laid_out:
    - BE? (laid out|organi[sz]ed|structured|stored|named|arranged|saved)? (as|like|under|in|of the form)
    - (looks? like|follows?|match(es)?|uses?|go(es)?|ha(s|ve)) (the (pattern|template|layout|form|structure))?
    - BE
