# Clauses that compute a field. A formula is put into structured syntax, so that the grammar alone decides precedence.

words:
  JOIN: (combine|concatenate|concat|join|merge)~|(the )?concatenation of
  AND_WITH: ',?\s*(and|with)|,'
  NEW_FIELD:
    - (an? )?((new|constant|fixed|static|computed|calculated|derived|extra|additional),? ){0,2}(column|field|tag)( called| named)?
  COMPUTE: give (me|us)|compute|calculate|derive|generate|create|add|make|define|set|work out|build|get
  COMPUTED_AS:
    - ((that|which) )?(is|equals)( equal to)?|as|from|by|using|that|which|equal to|to be|to|with( the formula)?|[=:]
  INTO:
    - into|as|gives( you| us)?|to (get|give|make|form|create|produce|compute|calculate)|and call (it|the result)
    - giving
  COMPUTING:
    - (compute|calculate|derive|generate|create|add|define|produce|build|equal|call|name)~|work(ed)? out|figure out
    - result|new|extra|columns?|fields?|values?|formula
  QUARTER: ((the |each |every )?quarters?( folders?| director(y|ies)| segments?| columns?| values?)?)
  QUARTER_MONTHS:
    - (the |an? |its |their )?((start(ing)?|first)([\s_]month)?( and |\s?[/&]\s?)(the |an )?(end(ing)?|last)[\s_]months?|month ranges?|range of months|months)
  # What links a quarter with its months, in each order.
  INTO_MONTHS: \b(to|into|as|(give|comput|calculat|deriv|generat|produc|get|expand)\w*)\b
  MONTHS_FROM: \b(from|for|of|on|using)\b
  YEAR_NAME: years?|yr|yy(yy)?|y
  MONTH_NAME: months?|mon?|mth|mm|m
  DAY_NAME: day(?!_?of_?[yw])|dy|dd|dom|d
  AROUND_DATE:
    - COMPUTE|JOIN|made|built|assembled|construct|assemble|turn(ed)?|convert(ed)?|forms?|split|spread|stored|together|up
    - (in |as )?(three |3 |two |2 )?(separate|different) (columns|fields)|and(?= (i|we) )|(using|with|as|on) the (first|1st) (day )?of the month|from|into|out of|using|by|them|as|GLUE
  FUNCTION: (abs|coalesce|date|lower|replace|round|trim|upper)\(
  NUMBER: -?\d+(\.\d+)?
  SHARE: \d+(\.\d+)?

phrases:
  operator:
    "*": "[*×]|times|multiplied by|x"
    /: "[/÷]|divided by|over"
    +: \+|plus
    "-": "[-−]|minus|less"
    "%": "%|mod(ulo)?"
    "||": \|\|
  call:
    $function$inner[, ]): <function:FUNCTION> <inner+COMMA> \)
  operand:
    $number: <number:NUMBER>
    $call: <call>
    $field: THE? <field> (column|field)?
    ($inner): \( <inner> \)
  step:
    $operator $operand: <operator> <operand>
  chain:
    $operand $step[ ]: <operand> <step+>
    $operand: <operand>
  operands:
    "$first\n$rest[\n]": <first:operand> AND_WITH <rest:operand+AND_WITH>
  separator_name:
    '" "': space
    '"-"': dash|hyphen
    '"_"': underscore
    '","': comma
    '"/"': slash
  separator:
    $text: ((separated|joined) (by|with)|with|using) (an?)? (<text:quoted>|<text:separator_name>) ((in )?between( them)?)?

  formula:
    $operands[ + ]: ((the )?(sum|total) of|(add|sum)~( up)?) <operands> (together|up)?
    $operands[ * ]: ((the )?product of|(multiply)~) <operands>
    $a * $b: (multiply)~ <a:operand> by <b:operand>
    $a / $b: ((divide)~|(the )?ratio of) <a:operand> (by|to) <b:operand>
    $b + $a: (add)~ <a:operand> to <b:operand>
    $b - $a: ((subtract|deduct|take)~( away)?) <a:operand> ((away )?from|off) <b:operand>
    $a - $b: ((the )?difference (between|of)) <a:operand> and <b:operand>
    $operand * $operand: <operand> squared
    $operand * 2: (twice|double) <operand>
    $operand / 2: (half( of)?) <operand>
    $operand * $share / 100: <share:SHARE> (%|percent) of <operand>
  rounded:
    round($chain, $count): <chain> (,)? (rounded to) <count> DECIMALS
  average: ((the )?(average|mean) of|(average)~) <operands>
  joined:
    - <operands> (joined|concatenated|combined) <separator>
    - JOIN <operands> <separator>?
  joined_into: JOIN <operands> INTO <target> <separator>

  new_field:
    - NEW_FIELD (:)? <name>
    - (an?( new| constant| fixed| single)?|the|one)? <name> (column|field|tag)
    - (an?|the)? <name>
  compute:
    - COMPUTE <target> (,)? COMPUTED_AS <formula>
    - <target> BE? BEING? ((computed|calculated|derived) (as|from|by)|equal to) <formula>
    - <target> BE <formula>
    - <target> ((should )?equals?|(,\s*)?(which|that)( is| equals)?|equal to|comes? from) <formula>
    - (compute|calculate|use)? <formula> INTO <target>
  date_from_parts:
    - (?=(the )?date ) <target> (from|IS|=) <operands>
    - (<operands> COLUMN?) & ((an?|one|the)( single| proper| real| full| new)? date( column| field)?) & AROUND_DATE*
    - (JOIN|turn|convert|put|use|assemble) THE? <operands> (columns|fields) (together)? (INTO|to|for) <target>
    - (<target> =)? (pd\.)?to_datetime\(FRAME\[\[ <operands> \]\]\)
    - (COMPUTE|construct|assemble|form|parse) (an? (single|proper|real|full)|one)? <target> (from|out of|using|by combining|based on) THE? <operands>
    - (JOIN|turn|convert|put|use|assemble) THE? <operands> (together)? (INTO|to|for) (an? (single|proper|real|full)|one)? <target>
    - THE? <target> (IS (split|spread|stored|given|held)( up)? (across|over|into|in|between)|IS made( up)? (of|from)|comes from|IS in) ((three|3|two|2|separate) COLUMN:?)? <operands>
    - THE? <operands> (together)? (make( up)?|form|give|are the parts of|(?<=together )are|should (be (combined|merged|joined) into|be|become)) (an? (single|proper|real|full)|one)? <target>
  month_of_quarter: (COMPUTE|TAKE_FROM) <target> (from|out of|using|based on) <quarter>
  compute_for: (to (get|find|compute|calculate|work out)|for) <target> (,)? <formula>
  convert_by:
    $field / $operand: (convert|turn) <field> (to|into) <name> by (dividing( it)? by) <operand>
    $field * $operand: (convert|turn) <field> (to|into) <name> by (multiplying( it)? by) <operand>

  stop_words_in_formula: [COMPUTING, HOLDING, and]
  stop_words_in_months:
    - COMPUTING
    - (use|expand|convert|turn|split|map|translate|give|break)~
    - based|out|down
