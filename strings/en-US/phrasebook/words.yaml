# Words, values and names, as any clause may use them.

words:
  THE: the|this|that|our|my
  MODALS:
    - should|must|will|shall|can|needs? to|ha(s|ve) to|ought to|(is|are) (supposed|meant|going) to
    - (seems?|appears?) to|might|may|could|would
  BE:
    - (MODALS|to) (all |both |always |really |actually |just |probably |only (ever )?)?be|(is|are)( all| each)?
    - looks? like|==?|::?|'s|'re
  BEING: to be|being|gets?
  AND: ',?\s*(and|&|as well as)|,'
  AND_OR: ',?\s*(and|or|&|as well as)|,'
  ARROW: ->|=>|→
  HOLDS:
    - contains?|holds?|stores?|has|have|gives?|represents?|indicates?|identif(y|ies)|denotes?|encodes?|specif(y|ies)
    - shows?|carr(y|ies)|provides?|records?|lists?|names|marks|captures?|tracks?|tells? (you|us|me)|corresponds? to
    - refers? to|consists? of
  NEGATIONS:
    - not|no|never|rarely|seldom|hardly|none|neither|nor|without|cannot|\w+n['’]t|dont|doesnt|isnt|arent|stop|avoid
    - undo|wrong|incorrect|false
  CONDITIONS:
    - if|when|whenever|unless|except|only|otherwise|else|where|wherever|until|while|sometimes|provided|depending
    - depends|apart|other|besides|excluding|but|however|whether
  # A negation or a condition, which could reverse the hint that it stands in.
  OBSTACLE: (?<![\w"'-])(NEGATIONS|CONDITIONS)(?![\w-])
  CARDINALS: one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
  ORDINALS: first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth
  # What may stand between two clauses.
  JOINT:
    - "[,.!?:()—–•*-]|and|then|so|&|plus|as well|too|whereas|ok(ay)?|now|next|finally|lastly|oh"
    - ^(no|nope|yes|yeah|right|well|hmm+|ah)(?=[,.!])|^\d{1,2}[.)](?= )|right(?=\?)
    - (with|using)(?= (an? |the )?(decimal (comma|point)|commas? (as|for)|no (header|column names)|semi-?colons? as|header))
  SPECULATION: \b(HEDGES|might|may|could be|seems?|appears?|looks? like|not sure)\b|\?$
  OUTSIDE_DATA: database|api|internet|web\s?site|online|another (file|table)|external

  # Words that shape a sentence, and so are no part of a name.
  FUNCTION_WORDS:
    - NEGATIONS|CONDITIONS|HEDGES|a|an|the|this|that|these|those|it|its|they|them|their|there|i|we|you|my|our|me|us
    - is|are|was|were|be|been|being|has|have|had|do|does|should|must|will|shall|can|could|would|might|and|or|so|then
    - than|because|since|as|at|by|for|from|in|into|of|on|onto|to|with|within|via|after|before|which|who|what|how|all
    - each|every|any|some|both|either|always|usually|often|used|formerly|previously|mostly|please|thanks|too|also
    - instead|rather|everything|nothing|something|anything|another|one|ones|called|named|contains?|holds?|means|uses?
    - using|column|columns|col|segments?|rename|put|add|set|make|keep|treat|give|let|get|assume|consider|folders?
    - director(y|ies)|plus|minus|times
  # In a name that is joined by underscores, these judge a thing and do not name it: "is the same".
  REMARKS:
    - (^|_)(same|right|correct|best|worst|bad|good|most|least|important|problem|issue|culprit|reason|(primary|foreign|unique|sort|join)_key|header|root|parent|default|optional|required|useless|irrelevant|sum|product_of|difference|upper_?case|lower_?case|snake_?case|camel_?case|caps|capitals|bold|shorter|longer|clearer|better|previous|next|junk|stuff|garbage|noise|rubbish|mess)(_|$)
    - ^word_|^((title|proper|sentence|mixed|pascal|kebab)_?)?case$
    - (^|_)(excel|unix|posix|epoch|julian)_(?!(id|name|file|number)$)|serial_(date|day)|date_serial|_values$
    - ^(negative|duplicated?|invalid|mixed|missing|encoded|weird|strange|random|extra|trailing|leading)_\w+s$
    - ^(first|second|third|last|key|index|rest|data|files|[a-z]{2,}(?<!qu|t|gu|harv|inter|for|manif|dig)est|[a-z]{3,}(ed|ful|less|ous))$
  # Words that the name of a field often ends in.
  FIELD_NOUNS:
    - id|identifier|name|number|code|date|time|timestamp|type|kind|year|quarter|month|week|day|hour|region|country
    - state|city|site|location|address|category|class|status|version|client|customer|vendor|supplier|user|owner
    - author|team|department|project|product|company|org|organi[sz]ation|tenant|account|environment|host|server
    - service|device|sensor|mission|experiment|study|subject|patient|sample|batch|run|session|source|language|price
    - cost|amount|total|quantity|count|weight|age|email|phone|title|description|label|score|rate|currency|value|key
    - tag|group|unit|size|length|height|width|temperature|gender|sex|species|station|store|branch|division|lab|camera
    - model|platform|channel|partner|school|course|invoice|order|period|stage|level|brand|job|task|ticket|note
    - comment|summary|text|url|balance|fee|tax|salary|income|revenue|discount|duration|distance|rating|flag|zone|area
    - market|campaign|event|topic|dataset|table|format|shift|employee|doctor|hospital|clinic|student|participant
    - respondent|trial|instrument|machine|plant|factory|warehouse|office|surname|county|district|province|box|lot
    - crop|owner|author|artist|genre|vehicle|route|building|floor|room|cohort|condition|treatment|protocol|release
    - build|cluster|bucket|app|application|module|component|subtotal|profit|margin
  # "An integer box number" has a type in it, and "a reading stored as text" a verb. An identifier is a name of its own.
  NO_NAME:
    - ^(like|such|integer|int|numeric|float|boolean|iso|match(?= (?!id|date|day|n))|avoid) .|. field .|^(categorical|numeric)$
    - ' (stored|written|formatted|encoded|followed)$| \w+_|\b(col[ou]+[mn]+|feild|fodler) '
  # The words that carry a hint, and that are long enough for a slip in them to be told from another word.
  KEY_WORDS:
    - rename|renamed|called|column|columns|folder|folders|directory|segment|filename|second|third|fourth|integer|float
    - decimal|number|numeric|boolean|string|timestamp|datetime|quarter|format|european|american|skip|ignore|exclude
    - lines|starting|ending|containing|contains|missing|treat|parse|should|always|compute|calculate|parent|fifth|sixth
    - penultimate|beginning|matching|prefix|divided|multiplied|subtract|constant|values|dates|year|month|means|empty
    - holds|whole|separator|separated|delimiter|delimited|semicolon|comma|header|remove|delete|drop|keep|rows|thousands
    - negative|uppercase|lowercase|replace|round|divide|multiply|blank|where|first|last|places|currency|percentage|greater

  # Fillers may stand anywhere in a hint, and add nothing to it. Where two start alike, the longer comes first.
  FILLERS: HEDGES|REQUESTS|POLITE_CONDITIONS|GREETINGS|SIGNPOSTS|ADVERBS
  HEDGES:
    - probably|maybe|perhaps|possibly|likely|presumably|apparently|i (think|believe|guess|suspect)( that)?
    - i'm (pretty|fairly) sure( that)?
  REQUESTS:
    - ^(please|pls|kindly) to|please|pls|plz|kindly|(can|could) (you|we)|would you|let's|go ahead and|try to
    - (i|we)( want| need|'d like| would like|'d prefer|( would)? prefer)(( you)? to)?|(i|we)('d| would) rather
    - you('ll| will| may| might)? (want|need|have) to|(you|we) (should|can|must)|for (me|us)
    - (is it|would it be) possible to|is there a way to|any chance (you|we) (can|could)|^why not|^how about
    - make sure( that| to)?|be sure to|(remember|(don't|do not) forget) (that|to)
  POLITE_CONDITIONS:
    - if (possible|you (can|could|would|don't mind)|that helps|that's (ok(ay)?|all ?right)|it's not too much trouble)(?=\W*$|,)
    - when you (get|have) a (chance|moment)
  GREETINGS:
    - hey|hi|hello|good (morning|afternoon|evening)|thanks (a lot|in advance)|(many )?thanks|thank you|thx|cheers
    - ^(sorry,? )?(what )?i meant?( is| was)?( that)?|^sorry
  SIGNPOSTS:
    - heads up|(just )?so you know|watch out|(be )?careful,|beware|quick note|note that|nb|fyi|btw
    - (warning|reminder|note|hint|important|todo):|^(constant|fixed value|types?|naming|filter|formula):|by the way
    - (one (more|last|other)|another) thing|for the record|for your information|fwiw|afaik|imo|to be clear
    - as you can see|as far as i (know|can tell)|(as|like) (i said|discussed|agreed|mentioned|before|usual)
    - (according to|as per|per) the (docs|documentation|spec|readme|data dictionary|codebook)
  ADVERBS:
    - always|just|simply|actually|really|also|both|here|definitely|respectively|etc|instead(?! of)|currently
    - basically|entirely|obviously|of course|clearly|accordingly|throughout
    - in (this|the|each|every) (file|csv|data|dataset|table|sheet|spreadsheet|export|extract|report|dump|feed|upload|path|output|result)(?!\s*name)

  # Stop words join the parts of a hint and add nothing to them. A word that denies, restricts, compares, looks back
  # or asks for a change of the values must never be listed here. The plain ones may be in any hint.
  PLAIN:
    - every time|all the time|at all times|in fact|across the board
    - (i|we|you|they|it|that|there|here|what)('(s|re|ll|d|ve|m))?|me|us|them|their|its|itself|'s|my|our|your|the|an?
    - this|these|those|which|all|any|each|every|everything|anything|everywhere|whole(?! numbers?)|entire|is|are|am|be
    - been|being|do|does|has|have|having|gets?|got|can|could|would|should|shall|must|will|ought|let|to|of|in|on|at|as
    - for|from|with|by|into|across|within|inside|through|using|via|about|regarding|so|meant|supposed|going|able|sure
    - aware|mind|bear|good|great|nice|fine|safe|ok(ay)?|best|better|help(ful)?
    - (want|need|like|prefer|know|note|notice|remember|see|find|expect|assume|intend|ensure|make)~|seen|found|made
    - (ideal|strict|pure|essential|effective|technical|literal|exact|consistent|total|complete|safe|proper|explicit|direct)ly
    - only ever|already|still|now|again|anyway|indeed|how|ever|right|correct(ly)?|anywhere|SOURCES
  SOURCES:
    - files?|csv|data(set)?|table|(spread)?sheets?|exports?|input|source|paths?|rows?|lines?|records?|systems?
    - software|app|tool|erp|crm|helpdesk|bank|team|wizard|parser
  HOLDING:
    - (contain|hold|include|store|keep|save|record|represent|carry|encode|consist|comprise|populate|report|log|give|show|list|provide|supply|capture|track|indicate|identify|denote|signify|describe|reflect|tell|say|correspond|refer|relate|live|sit|reside|appear|come|arrive|follow|use|write|enter|export|express|format|put)~
    - held|kept|given|shown|written|go(es)?|located|full|filled|made up|serves? as|acts? as
    - (was|were)(?= (exported|written|entered|recorded))
  READING:
    - (treat|read|parse|interpret|handle|load|import|ingest|process|cast|coerce|force|enforce|regard|consider|view|take|recognise|recognize|define|declare|specify|mark|model|classify|set|assign|apply|stay|remain|leave|preserve|retain|type|pick)~
    - think|understood|taken|left|brought|bring|(ends?|picked|shows?) up
  OF_VALUES:
    - values?|entries|entry|cells?|contents?|codes?|(data\s?|d)?types?|kind|formats?|formatting|style|order(ing)?
    - notation|convention|way|columns?|cols?|fields?|variable|plain|simple|regular|standard|ordinary|normal|actual
    - pure|usual|proper|real|valid
  # Stop words that together ask, look back, give a purpose or pick out some rows. `…` stands for a part.
  NOT_STOP_WORDS:
    - ^(is|are|does|has|(do|should|would|could|can|will) …)|\bused to (be|think|have)|….*… to\b
    - (?<!(all|of) )\b(these|those|this|that) (rows?|lines?|records?)
    - (?<!(tag|label|mark|stamp) (all|every|each)( the)? )\b(row|line|record|file)s? (that|which|with|having)\b
  # What the maker of the data does: "our receptionist types".
  WRITES:
    - (write|put|use|store|save|record|export|output|emit|enter|type|log|report|send|give|mark|name|format|keep)s?
  NO_MAKER: \b(old|new|previous|legacy|first|second|last|some|dont|nobody|never|rarely)\b|\d

  SIGN: sign|symbol|character|mark
  OWNED: name|id|identifier|number|code|date|type
  PERIOD: year|month|day|quarter|week
  HEAD_OF: date|year|place|country|number|unit|time|day|point|cost

phrases:
  stop_word: [PLAIN, HOLDING, READING, OF_VALUES]

  # "ID of the client" is `client_id`.
  name_with_of:
    $owner $head: <head:OWNED> (of (the|each|a)) <owner>
    $head: <head:PERIOD> (of the) <owner>
    $head of $owner: <head:HEAD_OF> of <owner>

  character:
    "#": hash(tag)?(es)?|pound|number sign
    ;: semi[\s-]?colon
    //: ((double|two) slash(es)?)
    /: slash
    "%": percent
    "*": asterisk|star
    "-": dash|hyphen
    _: underscore
    .: dot|period
    "!": exclamation
    "?": (question mark)
    "~": tilde
