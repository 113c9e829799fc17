# Clauses that say which texts mean no value, that give every row the same value, or that are context.

words:
  NOTHING:
    - ((that )?(there is|(the|a) (value|data|cell|field) (is|was)) |an? |the )?(missing|nulls?|empty|blanks?|unknown|absent|nan|none|nothing|not (available|applicable|recorded|known|measured)|no (value|data|reading|answer)|gaps?( in the data)?|we (do not|don't) know|(the value|it) (wasn't|was not) (recorded|measured|entered))
  NO_ANSWER:
    - ((the|a) \w+ |they |it )?((did not|didn't) (answer|respond|say|know)|(was not|wasn't|were not|weren't|not) (recorded|measured|entered|answered|reported|given|collected|provided|stated|asked|taken))
    - no (measurement|response|result|observation|record|information)( was (taken|made|given|recorded))?|(we|i) (do not|don't) have (one|it|a value)|((the \w+|it) )?(does not|doesn't) apply|the \w+ (is|was) (unknown|missing|not (known|available))|(the|a|our) \w+ (had|has|gave|got|took|returned) no (reading|value|data|answer|signal|measurement|result)|(there was|there's) no (reading|value|data|answer|measurement)|(the|a) (sensor|meter|logger|probe|device|instrument|gauge) (failed|was (offline|down|broken|off))|there is not (any )?(data|value|answer)|unanswered|unavailable|undefined|nodata
  SAID_TO: \b(to|as|with|into|be|becomes?|means?)\s*$
  WHEN_UNKNOWN:
    - (when(ever)?|where|if) ((there('s| is| was)|(the )?\w+ (has|have|had|gets?)) (no (value|data|reading|answer|measurement)|nothing)|(the )?\w+ (doesn't|don't|didn't|do not|does not|did not) (know|answer|respond)( the (answer|value))?)
  SOMEBODY_DOES: \b(we|they|is|are|(write|put|type|use|enter|output|log|record|report|emit|send|appear)s)\b
  MARKER_LEAD:
    - (the |a |any )?(values?|strings?|text|word|cells?|anything)( of| with| marked( as)?| containing| saying| (that|which) (say|read|contain)s?)?
    - (if|when(ever)?|wherever) you see
  MARKER_NOUN: values?|entries|cells
  USUAL_MARKERS: na|nan|null|none|nil|unknown|missing|undefined
  MARKED:
    - (written|marked|shown|coded|encoded|represented|recorded|stored|given|denoted|indicated|entered|flagged|tagged|reported|labell?ed|logged)( as| by| with)?
  MEANS: means?|indicates?|denotes?|represents?|marks?|signals?|signif(y|ies)|stands? for|counts? as|becomes?|->
  USED_FOR:
    - (treated|read|interpreted|counted|parsed) as|considered|used (for|when|where|to (mean|mark|indicate|represent))
    - the same as|(a |the |our )?(placeholder|code|marker|sentinel) for
  MARKING:
    - (mean|mark|code|flag|signal|stand|count|denote|indicate|represent|signify)~|markers?|placeholders?|sentinels?
    - indicators?|tokens?|symbols?
  IS_MARKING:
    - MARKING|written|shown|shows? up|appears?|recorded|stored|entered|exported|encoded|comes?|filled
    - (?<=(we|they|system|export|file) )(writes?|records?|stores?|exports?)
  FILLS_IN: ^(HOLDING|READING|MARKING|turn|convert)\b(?! for)|\b(should|must|want|need|like|to be)\b
  LINKS: \b(is|are|be|as|for|have|to|into)\b
  AFTER_COUNT: ^(of|rows?|lines?|records?|files?|values|entries|cells|fields)\b
  NO_TEXT: ^$

  EVERY_ROW: (all|every|each)( of)?( the| these| those)? (rows?|records?|files?|lines?)|everything|all of them
  TAGS_ALL: (tag|label|mark|stamp) EVERY_ROW (with|as)|EVERY_ROW (should |must )?(ha(s|ve)|gets?)|give EVERY_ROW
  FOR_ALL: (for|on|to|in) EVERY_ROW|everywhere
  WITH_VALUE: (with|of)( the| a)?( constant| fixed)? value( of)?|(that|which) is|(set|equal) to|to be|to|as|of|[=:]
  SETTING:
    - (set|add|tag|label|mark|stamp|assign|attach|append|put|hardcode|hard-code|give|use|apply)~|hard coded?|given
    - constant|fixed|static
  SETS_FOR_ALL: SETTING|always|(for|in|on) (all|every|each)
  # What is said of these is about how to read the file, and is no constant.
  NO_CONSTANT:
    - ^(first|second|third|last)(_(row|line))?$|delimiter|separator|encoding|header|missing|null|blank|empty|comment|^dates$
    - ^(filter|drop|remove|exclude|skip|ignore|delete|omit|include|select|show)_(?!(id|type|flag|count|date|name)$)

  DATA: data|dataset|records?|exports?|files?|logs?|reports?|results|readings|invoices|transactions|measurements
  NAMED_DATA: ([\w'-]+ ){1,6}DATA( (from|of|for|about) [^,.]*[^\s,.])?
  NEW_SENTENCE: (^|[.!]\s*)$

phrases:
  no_value:
    # It must be said of what somebody does. "Put 0 when there is no value" asks to fill them in.
    - ((NO_ANSWER|NOTHING)|<after SOMEBODY_DOES> WHEN_UNKNOWN|<after SAID_TO> (na|n/a|np\.nan)) (values?|data|entries|cells?|fields?|readings?|responses?|answers?|measurements?|observations?)?
  marker_list: MARKER_LEAD? <all> <noun:MARKER_NOUN>?
  # "-999 isn't a real value, it …".
  described_markers:
    - <all>
    - <all> ((?=is|are)\w+('t)? <remainder>)? (,?\s*(it|they|that|which)(?= ))
  missing:
    - <all:described> MODALS? (all)? MEANS <no_value>
    - <all:described> BE? BEING? USED_FOR <no_value>
    - <all:described> BE <no_value>
    - (treat|read|interpret|consider|count|parse|replace|recode|convert|turn|set|map|(we |they )?use) <all> (as|with|to|into|for|to mean)? <no_value>
    - <after NO_TEXT> missing <all>
    - ((blank|null) out|nullify|(na|null)(_| )values\s*[:=](?!\s*[\[{]|\s*c\()) <all>
    - <no_value> (marker|code)? BE? BEING? MARKED <all>
    - <no_value> (marker|code)? ((appears?|shows? up) as|uses?|BE) <all>
  stop_words_in_missing:
    - MARKING
    - READING
    - HOLDING
    - (turn|convert|become)~
    - wherever(?= you)|values?|entries|cells?|fields?|strings?|text|word|way|special
    - ((when|where)(ever)?(?= (an? |the )?(value|data|cell|field|there) is))

  constant:
    set:
      - (set|add|put|create|include|hard[\s-]?code|TAGS_ALL) <target:field> FOR_ALL? (,)? WITH_VALUE <value> FOR_ALL?
      - (add|create) <target:field> with <value> FOR_ALL
    fill: ((fill|populate|add|create)(?= an? (new )?(column|field))) <target:field> ((filled )?with) <value> FOR_ALL?
    tag: TAGS_ALL <target> <value>
    is: THE? <target> <everywhere:FOR_ALL>? BE <value> <everywhere:FOR_ALL>?
    from: EVERY_ROW (belongs? to|(is|are|comes?) from) THE? <value> <target>
    from_named: EVERY_ROW (belongs? to|(is|are|comes?) from) THE? <target> <value>
  stop_words_in_constant:
    - SETTING
    - new|extra|columns?|fields?|called|named|values?|equals?|containing|holding|says?|same

  context:
    $rest: ((for |some )?(context|background)(\s*[:,]| is)) <rest>
    $said: <said:data_is_about>
    $named_data: <after NEW_SENTENCE> (this is|these are) <named_data>
  data_is_about: ((this|the|these) DATA ((is|are) (about|from)|comes? from|describes?)) <topic>
  templates: (use|apply)? THE? (templates?)? <templates> (templates?)?
