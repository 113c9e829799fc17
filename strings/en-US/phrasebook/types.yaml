# Types, and the clauses that give a segment or a column its type.

words:
  DATE_MARK: ([-/._]|,?\s)?
  DAY: "%?dd?|days?"
  MONTH: "%?m{1,4}|mon|months?|%b"
  YEAR: "%?y{1,4}|years?"
  TIME: ([\st]%?hh?:%?m[mi]?(:%?ss?)?)?
  STYLE: (-(style|format(ted)?))?
  FIRST_THEN: ( (comes |goes )?first)?,? (and )?(then|followed by) (the )?
  THEN_YEAR: (,? (and |then |and then )(the )?year)?
  COMES: s? ((comes?|is|goes|coming) )?
  DAY_FIRST:
    - (DAY)(DATE_MARK)(MONTH)(DATE_MARK)(YEAR)(TIME)|dd/mm|(the )?day(FIRST_THEN)month(THEN_YEAR)
    - (the )?day(COMES)(first|(at|in) (the )?(front|start)|before (the )?months?)|(the )?month(COMES)(second|after (the )?days?)|(the )?first (number|part) is the day|first (is )?(the )?day,? (then|after( that)?) (the )?month|day[/-]month|(starts?|begins?|leads?) with the day
    - (european|euro|eu|uk|british|australian|german|french)STYLE|(the way|like|as) (we|they) (do|write)( it| them)? in (europe|britain|the uk|england|germany|france|australia)|date_dmy
  MONTH_FIRST:
    - (MONTH)(DATE_MARK)(DAY)(DATE_MARK)(YEAR)(TIME)|mm/dd|(the )?month(FIRST_THEN)day(THEN_YEAR)
    - (the )?month(COMES)(first|(at|in) (the )?(front|start)|before (the )?days?)|(the )?day(COMES)(second|after (the )?months?)|(the )?first (number|part) is the month|(the )?day (is )?in the middle|first (is )?(the )?month,? (then|after( that)?) (the )?day|month[/-]day|(starts?|begins?|leads?) with the month
    - (american|(?<!(gives?|tells?|shows?) )usa?)STYLE|u\.s\.?|(the way|like|as) (we|they) (do|write)( it| them)? in (america|the (usa?|states))|date_mdy
  YEAR_FIRST:
    - (YEAR)(DATE_MARK)(MONTH)(DATE_MARK)(DAY)(TIME)|iso([\s-]?8601)?STYLE|(the )?year (comes )?first|date_iso
  INTEGER:
    - ((positive|unsigned|signed) )?integers?|ints?|int(32|64)|(big|small)int|(whole|round)(?= numbers?)|counts?
    - (no|0|zero) decimals?( places|(?! places))(?! (on|for) )
  FLOAT:
    - floats?|float(32|64)|floating point|decimals?( places| points?)?|doubles?|real(?= numbers?)|real valued|(scientific|exponential|e) notation|amounts?(?= in (us )?(dollars|pounds|euros|usd|gbp|eur))
    - fractional|continuous|(money|monetary)( amounts?)?|(dollar|cash) amounts?
    - currency(?= (amount|value))( amounts?)?
  BOOLEAN:
    - bool(ean)?s?|flags?|checkbox(es)?|binary|logical
    - (either )?((true|yes|y|t|1)(\s?/\s?| or | and | )(false|no|n|f|0)|0(/| or )1)
    - (1|y|yes) (means|is|for) (true|yes)(,? and|,) (0|n|no) (means|is|for) (false|no)
  STRING: strings?|str|(plain |free( form)? |raw )?text(ual)?|(n?var)?char(acters?)?|alphanumeric|categorical|(?<=(treated|read) as an? )(label|identifier|code)
  TYPE_NOUN:
    - (data )?(types?|formats?|formatting|formatted|style|notation|order(ing)?|form|convention|standard|way|layout|pattern|values?|answers?|questions?|data|columns?|fields?)
  TYPE_LINK: (,\s*)?((written|formatted|stored|given|expressed) )?(in|as|with|using|like|of)|formatted|,
  LOSE: (los|dropp?|stripp?|remov)(e|ing)?
  ZEROS:
    - ((so( that)?|to|because|since|as|and|with) )?((it|we|you|they|of) )?((los(es|ing)|keep(s|ing)?|preserv(es?|ing)|retains?|has|have|(do not|don't|doesn't|won't|avoid|without|or (we|you|it)('ll| will)?) LOSEs?) )?(((the|its|their|any) )?leading (zero(e?s)?|0s?)|(?<=(keep|preserve) )(its|their) zeroe?s)( (are|get|stay) (kept|preserved|intact)| (aren't|are not|don't get) (lost|dropped|stripped)| matter| survive)?
  UNITS:
    - (us )?dollars|pounds|euros|cents|pence|usd|gbp|eur|(kilo|milli|centi)?(grams|met(re|er)s|seconds)|kg|km|[cm]m
    - miles|minutes|hours|days|degrees( celsius)?|celsius|percent
  RATHER_THAN: (and |but )?not( as| in)?|rather than( as)?|instead of
  LOOKS_LIKE: \b(looks?|is|are|written|formatted) like\s*$

  READ:
    - treated|parsed|read|interpreted|stored|formatted|written|encoded|coded|entered|typed|cast|converted|kept|left
    - loaded|imported|handled|given|expressed|recorded|saved|set|changed|considered
  READ_AS:
    - (we|they|people|users|respondents|staff) (write|wrote|stored?|record(ed)?|enter(ed)?|typed?)|treat|parse|read
    - interpret|store|format|cast|convert|coerce|keep|leave|load|import|handle|make|set|change|force|mark|turn
    - consider|use|type|declare|extract|capture
  NEEDS_READING: needs? (casting|converting|parsing|reading|treating|changing)
  HAS_FORM: HOLDS|uses?|follows?|puts?|comes? (in|as)|stays?( as)?|remains?|becomes?
  ASPECT: (data\s?|date )?(d?type|format|fmt)
  PAUSE: ([,(:—–-]|\band)\s*$
  USE: use|expect|assume|apply
  # This says what goes wrong, and not what is wanted.
  COMPLAINT: \b(comes( in| through| out)?|(shows|ends) up|(gets|(is|are) being|keeps? (being|getting)) \w+) as (an? )?(text|strings?|objects?)\b
  # "The third folder is the year" gives a name and not a type.
  NAMES_SEGMENT: \S the ((date|timestamp)(?! format)|(\w+ )?(year|quarter|date|number|timestamp|count)$)(?! (folder|dir|seg))
  THE_THING: ^the (?!.*(type|format|way|style|order|first|before|then|column|field| and ))
  # "European" is about dates only if something says so.
  OF_DATES: date|dob|day|time|year|_at\b|dd|yy|dmy|mdy|ymd|%d|8601
  # "Convert the dates to ISO" says how they should come out, not how they are written.
  CHANGES_FORM:
    - (?<!they )(change|convert|turn|switch|export)~(?= .*(to|as)\b)|(should|must|to) be (shown|exported|written)
    - ^(show|write|put|give|format)

phrases:
  # "Number" and "date" give way to a more exact word beside them.
  type_term:
    date_dmy: DAY_FIRST
    date_mdy: MONTH_FIRST
    date_iso: YEAR_FIRST
    datetime: date[\s/_-]?times?|time\s?stamps?|dates? (and|with|plus|&) (an? )?times?
    date: (calendar )?dates?
    integer: INTEGER
    float: FLOAT
    money: (?<!(the|not a) )currency(?! (signs?|symbols?|codes?|amounts?|values?))
    percent: (?<!the )percent(age)?s?(?! (signs?|symbols?))
    number: numbers?|numeric(al)?
    boolean: BOOLEAN
    string: STRING
    year: ((four|4) digit |calendar )?years?(,? \(?(with )?(four|4) digits\)?)?|yyyy
    quarter: (fiscal |calendar )?quarters?|q1( to | through | )q4
  type_in_words:
    $term:
      - (an?|the)? (TYPE_NOUN( of)?)? <term> TYPE_NOUN?
      - \( <term> TYPE_NOUN? \)
  boolean_coding:
    - (1|y|t|yes) (=|is|means|for) (true|yes)
    - (0|n|f|no) (=|is|means|for) (false|no)
  # Each of these remarks goes with the types that it is listed under.
  type_remark:
    string: ZEROS
    float: (with ([1-9]|one|two|three|four) (decimals?( places?)?|dp))
    integer float: (?<=(integer|whole|a) (number|count) )of [a-z]+s|in UNITS
    boolean: (with|where)? <boolean_coding+AND>
  type_aside:
    - RATHER_THAN <denied>
    - (like|e\.?g\.?,?|such as|for example,?|as in) <example>
    - <type_remark>
  type_with_aside:
    - <type>
    # Anywhere else, "only" brings in a condition.
    - <type> only(?=\s*([.!]|$))
    - <type> ([,(–—-])? <aside> (!?\))?
    - an? <name> ((stored|written|formatted|encoded|given|expressed|held) as) <type>
    - not <denied> (,?\s*but( rather)?) <type>

  is_of_type:
    $verb:
      - <verb:BE> (in|of|like)?
      - BE? BEING? (<verb:READ>|<verb:NEEDS_READING>) (as|in|to|into|with|using|like)?
      - MODALS? <verb:HAS_FORM>
    has: (contains?|holds?|has|have) only|only (contains?|holds?|has|have)
    as: as|in|ARROW
    to: to
  has_type: <all> ASPECT? <verb:is_of_type>? <type>
  read_as_type: <verb:shared READ_AS> (the ASPECT (of|for))? <all> ASPECT? (as|to be|to|into|in|with|using|like)? <type>
  type_for: <verb:USE>? <type> (for|in|on) <all>
  from_type: (convert|parse|change|switch|cast) <all> from <written> (to|into) <wanted>
  # "…, an integer" leans on the subject before it.
  type_of_it: (<is_of_type>|<after PAUSE>) <type>
  same_type:
    - ((the )?same (goes |thing )?(for|with)|ditto( for)?|likewise( for)?|(so|as) (is|are|should)) <all>
    - <all> (is|are)? (too|as well|likewise|the same$)

  stop_words_in_type:
    - READING
    - HOLDING
    - OF_VALUES
    - (change|convert|turn|switch|become|stick)~
    - numbers|small|big|long|short|(?<=plain )old
  stop_words_in_form: [READING, HOLDING, OF_VALUES, (stick)~]
