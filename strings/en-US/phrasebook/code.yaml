# Hints as pandas, R and SQL spell them. The keys are structured hints.

words:
  # These would parse as constants, but are options of a CSV reader.
  READER_OPTION:
    - (skip_?rows|skip_?footer|nrows|n_max|dayfirst|yearfirst|na_values|na_filter|null_values|nullstr|keep_default_na|usecols)\s*=
    - (converters|index_col|parse_dates|date_?format|dtypes?|low_memory|chunksize|skipinitialspace|skip_blank_lines|on_bad_lines)\s*=
    - (quotechar|escapechar|lineterminator|true_values|false_values|delim_whitespace|has_header|col_names|inplace)\s*=
    - (sep|delim(iter)?|separator|dec(imal)?|thousands|comment)\s*=\s*r?["']([^\w\s]+|\\t|\\s\+| )["']
    - format\s*=\s*["']%
    - (header|skip)(=\d|\s*=\s*(none|true|false))|na\s*=\s*["'c]|encoding\s*=\s*["'](utf|latin|cp|iso|windows|ascii)
  CALLS: mutate|head|filter|subset|select|cast|coalesce|ifnull|nvl|nullif|round|upper|lower|trim|abs|drop|dropna|fillna|rename|astype|query|read_csv|to_datetime|to_numeric
  STARTS_WITH_CALL: ^CALLS\(
  STARTS_WITH_OPTION: ^READER_OPTION
  HAS_OPTION: \b(READER_OPTION|read[_.]csv\()
  EQ: =|<-
  COMMA: ","
  OPEN: '[\[(]|c\('
  CLOSE: '[\])]'
  IS_TRUE: true|t|1
  IS_FALSE: false|f|0
  ASSIGN: FRAME\s*EQ
  METHOD: (FRAME)?\.?
  IN_PLACE: ',\s*inplace\s*=\s*true'
  AXIS: ',\s*axis\s*=\s*(1|["'']columns["''])'
  IN_PLACE_CALL: (round|upper|lower|trim|abs)\(
  UPDATES: "[-+*/]"
  TABLE: '[a-z_][\w.]*|"[^"]+"'

phrases:
  # These say nothing about the data.
  selected: <column> (as <name>)?
  code_around:
    - ASSIGN? (pd\.|pandas\.|pl\.)?read[_.](csv|table|delim)\( (["'][^"']*["']|\w+(?=\s*[,)]))
    - (engine\s*=\s*["'](python|c|pyarrow)["']|(low_memory|index_col|stringsasfactors)\s*=\s*(false|none))
  texts:
    $text: [<text:quoted>, OPEN <text:item+COMMA> CLOSE]
  digits:
    '"$number"': <number:NUMBER>
  item:
    $text: [<text:quoted>, <text:digits>]
  code_column:
    $column: [<column:quoted_column>, <column:zero_based>]
  code_columns:
    $code_column: [<code_column>, OPEN <code_column+COMMA> CLOSE]
  code_type:
    string: (["']?(str|string|object|category|character)["']?)
    integer: (["']?(np\.)?u?int(eger|8|16|32|64)?["']?)
    float: (["']?(np\.)?(float(32|64)?|double|numeric)["']?)
    boolean: (["']?bool(ean)?["']?)
  sql_type:
    string: text|string|n?(var)?char(\(\d+\))?
    integer: (big|small|tiny)?int(eger)?
    float: float|real|double( precision)?|numeric|decimal
    boolean: bool(ean)?
    date: date
    datetime: timestamp|datetime
  typed_pair:
    "$column : $code_type": <column:code_column> (:) <code_type>
  renamed_pair:
    $column -> $quoted: <column:quoted_column> (:) <quoted>
  filled_pair:
    default $item in $column: <column:quoted_column> (:) <item:code_value>
  rounded_pair:
    compute _ from round($column, $count): <column:quoted_column> (:) <count>
  missing_pair:
    missing $texts in $column: <column:quoted_column> (:) (<texts>|<texts:digits>)
  code_value:
    $value: [<value:quoted>, <value:amount>]

  cleaning_code:
    header line $line:
      - (skip_?rows|skip) = <line:after_lines> (,\s*header\s*=\s*(0|true))?
      - header = <line:nonblank_line>
    header none; skip first($rows_in_lines):
      - (skip_?rows|skip) = <rows_in_lines> , (header|has_header|col_names) = (none|false|f)
      - (header|has_header|col_names) = (none|false|f) , (skip_?rows|skip) = <rows_in_lines>
    header line 1: (header|has_header|col_names) = (true|t)
    header none: (header|has_header|col_names) = (none|false|f)
    skip first(1): skiprows = \[1\]
    skip first(2): skiprows = (\[1,\s*2\])
    skip last($count):
      - skip_?footer = <count>
      - ASSIGN? FRAME(\.iloc)?\[:- <count> \]
      - ASSIGN? (METHOD)head\(- <count> \)
    skip first($count): ASSIGN? FRAME(\.iloc)?\[ <count> :\]
    missing $items: ASSIGN? (METHOD)replace\( (<items:texts>|<items:digits>) , ((np\.|pd\.)?(nan|na|none)) IN_PLACE? \)
    drop rows where $every_field[ is missing or ] is missing: ASSIGN? (METHOD)dropna\(\) <every_field>
    delimiter $delimiter: (sep|delim(iter)?|separator) = <delimiter>
    keep first($count):
      - (nrows|n_max) = <count>
      - ASSIGN? (METHOD)head\( <count> \)
      - (select \*( from TABLE)?)? limit <count>
    delimiter " ": delim_whitespace = IS_TRUE
    decimal $mark:
      - dec(imal)? = <mark>
      - thousands = <mark:other_mark>
    skip "^$escaped": comment(\.char|_prefix)? = <escaped>
    missing $texts: (na_values|na\.strings|null_values|nullstr|na) = (<texts>|<texts:digits>)
    "columns(date) : date_dmy": dayfirst = IS_TRUE
    "columns(date) : date_mdy": dayfirst = IS_FALSE
    "columns(date) : $form": (date_?)?format = <form>
    "columns(all) : string": (dtype|colclasses) = (["']?(str|string|object|character)["']?)
    "$code_columns : date": parse_dates = <code_columns>
    "$code_columns : date_dmy": parse_dates = <code_columns> , dayfirst = IS_TRUE
    columns -> $texts[, ]:
      - (names|col[._]names|new_columns) = <texts>
      - FRAME\.columns = <texts>
    keep $code_columns[, ]:
      - usecols = <code_columns>
      - ASSIGN? FRAME\[ <code_columns:listed_columns> \]
    drop $code_columns[, ]:
      - ASSIGN? (METHOD)drop\( (columns\s*= <code_columns>|<code_columns> AXIS) IN_PLACE? \)
      - del <code_columns:indexed>
    $pairs:
      - (dtypes?|converters) = \{ <pairs:typed_pair+COMMA> \}
      - na_values = \{ <pairs:missing_pair+COMMA> \}
      - ASSIGN? (METHOD)astype\(\{ <pairs:typed_pair+COMMA> \}\)
      - ASSIGN? (METHOD)rename\( columns\s*=\s*\{ <pairs:renamed_pair+COMMA> \} IN_PLACE? \)
      - ASSIGN? (METHOD)round\(\{ <pairs:rounded_pair+COMMA> \}\)
      - ASSIGN? (METHOD)fillna\(\{ <pairs:filled_pair+COMMA> \} IN_PLACE? \)
    default $code_value in columns(all): ASSIGN? (METHOD)fillna\( <code_value> IN_PLACE? \)
    drop rows where $code_columns[ is missing or ] is missing: ASSIGN? (METHOD)dropna\(subset\s*= <code_columns> IN_PLACE? \)
    keep rows where $condition:
      - ASSIGN? FRAME(\.loc)?\[ <condition> \]
      - ASSIGN? (METHOD)query\(["'] <condition> ["']\)
      - (select \*( from TABLE)?|<after NO_TEXT>) where <condition>
      - (filter|subset)\((FRAME,)? <condition> \)
    drop rows where $condition: (delete from TABLE) where <condition>
    "$column : $code_type": <column:indexed> \.astype\( <code_type> \)
    missing $item in $column:
      - nullif\( <column> , <item> \)
      - <column:indexed> \.replace\( <item> , ((np\.|pd\.)?(nan|na|none)) \)
    "default $code_value in $column; $column : $code_type": <column:indexed> \.fillna\( <code_value> \)\.astype\( <code_type> \)
    compute _ from round($column, $count): <column:indexed> \.round\( <count> \)
    compute _ from upper($column): <column:indexed> \.str\.upper\(\)
    compute _ from lower($column): <column:indexed> \.str\.lower\(\)
    compute _ from trim($column): <column:indexed> \.str\.strip\(\)
    compute _ from $column $operator $amount: <column:indexed> <operator:UPDATES> = <amount>
    compute $target from $chain:
      - mutate\((FRAME,)? <target> = <chain> \)
      - ASSIGN? (METHOD)assign\( <target> = <chain> \)
    $column -> $new_name: rename\((FRAME,)? <new_name:name> = <column> \)
    compute _ from -$column: "- <column:indexed>"
    compute _ from abs($column): <column:indexed> \.abs\(\)
    "$column : float":
      - <column:indexed> ((\.str)?\.replace\(r?["'](\\?[$€£]|\[\\?[$€£],\])["'],\s*["']{2}(,\s*regex=\w+)?\)\.astype\(float\))
      - (pd\.)?to_numeric\( <column:indexed> \)
    "$column : date": (pd\.)?to_datetime\( <column:indexed> \)
    "$column : date_dmy": (pd\.)?to_datetime\( <column:indexed> , dayfirst = IS_TRUE \)
    "$column : $form": (pd\.)?to_datetime\( <column:indexed> , format = <form> \)

    "$column : $sql_type":
      - cast\s*\( <column> as <sql_type> \)
      - "<column> :: <sql_type>"
      - (alter table TABLE)? (alter( column)?) <column> ((set data )?type) <sql_type>
    default $code_value in $column:
      - <column:indexed> \.fillna\( <code_value> IN_PLACE? \)
      - (coalesce|ifnull|nvl)\( <column> , <code_value> \)
    compute _ from $function$column$more): <function:IN_PLACE_CALL> <column> <more:more_digits>? \)
    drop $column: (alter table TABLE drop( column)?) <column>
    $column -> $name: (alter table TABLE rename( column)?) <column> to <name>
    drop $columns[, ]: select \* (except|exclude) \(? <columns:named> \)? (from TABLE)?
    $selection:
      - select <selection> (from TABLE)?
      - select\((FRAME,)? <selection> \)
    $selection; keep rows where $condition: select <selection> (from TABLE)? where <condition>
  more_digits:
    ", $count": (,) <count>
  listed_columns:
    $quoted_column: \[ <quoted_column+COMMA> \]
