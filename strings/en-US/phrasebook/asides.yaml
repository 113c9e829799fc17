# What people say around a hint: why, what for, and what they have noticed. An aside is told by how it is joined to the
# hint, and may then have any words but those that would narrow the hint, take it back, or ask for something more.

words:
  # These narrow or doubt a hint, or change what its numbers count.
  RESTRICTS:
    - if|when(ever)?|unless|except|only|otherwise|else|where(ver)?|until|while|sometimes|provided|depend\w*|apart
    - besides|excluding|however|whether|other than|at least|as long as
    - (in|for|on) (some|most|certain|rows|lines|records|files)|(not|\w+n't) (true|the case|think|believe|sure)
    - exceptions?|alone|ones|(is|'s|goes) for|talking about|count(s|ing)? (from|back)\w*
    - (zero|one|0|1)[ -](based|index\w*)|(from|at) (zero|0)
  DEMANDS:
    - should|must|shall|ought|ha(s|ve) to|(?<!n't |not |never )(needs?|wants?)|'d like|would|please|also|too
    - (can|could) be
  RETRACTS:
    - wrong|incorrect|mistaken?|kidding|jok(e|ing)|lied?|wait|mind|back|doubt|true|false|right|correct|opposite
    - reversed?|instead|unsure|sure|(bad|good) idea|chang(es|ed)|var(y|ies)|differs?|different|mixed|appl(y|ies)
    - optional
  NARROWS:
    - some|most(ly)?|few|several|certain|half|usually|often|occasionally|old(er)?|new(er)?|earl(y|ier)|later?|before
    - after|rest|others?|used to
  # A statement with one of these may be a hint that was not understood.
  HINT_WORDS:
    - starts?|begins?|ends?|day|month|sum|plus|minus|times|equals?|divided|multiplied|missing|null|blank|empty|called
    - named|skip\w*|ignor\w+|format\w*|columns?|fields?|folders?|director\w+|segments?|["#=*]
  WORTH_KEEPING: important|needed|real|valid|useful|matters?|keep
  OF_NAMES: names?|label|header|heading|title|clear|descriptive|readable|obvious|helpful
  VERB:
    - (is|are|has|have|can|do|does|will)(n?'t|not)?|'(s|re|m)
    - (contain|hold|include|need|use|come|look|seem|mean|keep|get|want|expect|make)s?
  HAS_VERB: \w ?(?<![a-z](?=[a-z]))VERB\b
  IS_CLAUSE: "HAS_VERB|^(it|they|these|those) "
  # The last word of "a phone number" does not state a type.
  COMPOUND_NOUN: ' (?!an? |the |is |are |just |whole )[a-z]+ (number|count|flag)s?\b'
  # These say what a column was taken for, and not what it is.
  SEEMS: \b(looks?|seems?|detected|guessed|came|comes|was|were|got|being)\b
  AFFECTS_HINT: NEGATIONS|DEMANDS|NARROWS|RETRACTS
  INTRODUCES: '^(we|i|(this|these|the) (file|data|export|csv)s?)\b.* '
  ABOUT_US: '^(we|i|you|there)\b.* '
  ABOUT_IT:
    - ^(it|they|those|these|which|(that|this)(?=('s| is) (how|what|why|the way|an?|just) ))( (all|just|only|never|always|really))? ?(VERB|was|were|came|\w+s)\b
  ABOUT_SOMETHING: '^(excel|the|our|my|all|each|every|some|this|these|those|it|they|we|i|you|there|people)\b.* '
  GAIN:
    - NEGATIONS|can|eas(y|ier)|clear(er)?|simpler?|safe|tidy|consistent|readable|obvious|properly|correctly
    - (stay|keep|sort|work|fit|survive)s?|match(es)?|lines? up|makes? (more )?sense|know|kept|preserved
  HARM: (los|mangl|break|dropp?|stripp?|fail|mess|ruin|confus|skew|chok|complain|eat)(e?s?|ed|ing|t)
  TO_ACHIEVE:
    - (in order |so as )?to (match|avoid|prevent|stop|help|simplify|be|keep|stay|make (it|them|things|life))
  MONTHS: jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec
  HAS_MONTH: \bMONTHS

phrases:
  reason:
    because: (because|'?cause|cos|due to|given that|seeing as) <statement>
    since: (since|as(?! (long|far|soon|well))) <statement>
  concession:
    - ((even )?though|although) (it|they) ((may |might )?(looks?|seems?)( like)?) <type>
    - (for (clarity|consistency|readability|simplicity|safety|convenience|now))
    - (for \w+ (reasons|purposes))
    - (for (the |our |my )?(analysis|report(ing)?|dashboard|import|database))
  # Where the files are, which a hint cannot check in a table.
  origin: (all)? (the)? (files|data|csvs|exports) (from|in|under) <folder>
  date_example: (so|e\.?g\.?,?|i\.?e\.?,?|for example,?)? \d+[/.-]\d+([/.-]\d+)? (is|means|=) <remainder>
