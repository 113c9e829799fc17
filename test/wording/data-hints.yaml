# For each message key of data hints, what brings it about: hints, and a sample by name or as `csv` or `paths`.
# With `reply`, a model is asked and gives that. The test adds the cases that are too long to write here.

samples:
  sales:
    csv: "id,sold,amt,vendor,quarter\n1,2024-01-15,100.50,Acme,Q1\n2,2024-04-22,250.00,Globex,Q2\n"
  missions:
    paths: [/data/mission_042/2024/acme_01.csv, /data/mission_043/2025/globex_02.csv]

cases:
  empty: { hints: " " }
  empty.file: { csv: "" }
  empty.paths: { paths: [] }
  too_long.last: { hints: skip last(100001) }

  unrecognised_syntax.paths: { sample: missions, hints: colourless green ideas }
  unrecognised_syntax.table: { sample: sales, hints: colourless green ideas }
  unrecognised_syntax.files: { paths: [a.csv, b.csv], hints: colourless green ideas }
  unrecognised_syntax.option: { sample: sales, hints: index_col=0 }
  unrecognised_syntax.obstacle: { sample: sales, hints: "if it rains, amt is a float" }
  unrecognised_syntax.fault: { sample: sales, hints: the dates are wrong }
  unrecognised_syntax.day_numbers: { sample: sales, hints: id holds Excel serial dates }
  unrecognised_syntax.unix_time: { sample: sales, hints: id is a unix timestamp }
  unrecognised_syntax.duplicates: { sample: sales, hints: remove duplicates }
  unrecognised_syntax.sorting: { sample: sales, hints: sort by amt }
  unrecognised_syntax.reshaping: { sample: sales, hints: pivot on vendor }
  unrecognised_syntax.other_rows: { sample: sales, hints: forward fill vendor }
  unrecognised_syntax.time_zones: { sample: sales, hints: convert sold to UTC }
  unrecognised_syntax.file_part: { sample: missions, hints: pull the vendor out of the file name }
  unrecognised_syntax.structured: { hints: "column(1) : intger" }
  aside: { sample: sales, hints: amt is a float because it has cents }
  unread_words: { sample: sales, hints: "amt is a float, colourless green ideas" }
  outside_lookup: { sample: sales, hints: look up the region in the vendors table }

  unknown_template: [{ hints: "@european_date" }, { hints: "@mine" }]
  unknown_template.endless: { hints: "@loop", templates: { loop: { description: "", hint: "@loop" } } }
  wrong_wizard.template: { hints: "@european_dates", wizard: pathfinder }
  wrong_wizard.paths: { sample: missions, hints: "column(1) : string" }
  wrong_wizard.table: { sample: sales, hints: segment(1) = client }
  wrong_wizard.paths.hint: { sample: missions, hints: header none }
  wrong_wizard.table.hint: { sample: sales, hints: partitions }

  segment_out_of_bounds: { sample: missions, hints: segment(9) = client }
  segment_out_of_bounds.pattern: { sample: missions, hints: segment("CLIENT-*") = client }
  segment_out_of_bounds.zero: { hints: segment(0) = client }
  segment_out_of_bounds.template: { sample: missions, hints: 'path "/study/{subject}/*"' }
  segment_out_of_bounds.partitions: { sample: missions, hints: partitions }
  unknown_column: [{ sample: sales, hints: drop column("vendr") }, { sample: sales, hints: drop column("memo") }]
  unknown_column.field: { sample: sales, hints: compute twice from amtt * 2 }
  unknown_column.bare: { sample: sales, hints: drop rows where vendor = Acme }
  unknown_column.position: { sample: sales, hints: drop column(9) }
  unknown_column.zero: { hints: drop column(0) }

  incompatible_type:
    - { sample: sales, hints: 'column("vendor") : integer' }
    - { sample: sales, hints: 'column("amt") : percent' }
    - { csv: "day\n45306\n45307\n", hints: 'column("day") : date' }
  incompatible_type.default: { sample: sales, hints: default "none" in column("amt") }
  incompatible_type.date: { sample: sales, hints: keep rows where sold > 2024-01-15 }
  incompatible_type.month: { sample: sales, hints: compute month from quarter }
  type_disagrees: { csv: "qty\n1\n2\nmany\n", hints: 'column("qty") : integer' }
  unexpected_value: { sample: missions, hints: segment(2) = "mission_042" }
  conflict: { sample: sales, hints: 'column("id") : string; column("id") : float' }
  conflict.taken: { sample: sales, hints: column("amt") -> vendor }
  conflict.no_columns: { csv: "id\n1\n", hints: drop column(1) }
  bad_call: { sample: sales, hints: "compute loud from upper(vendor, 2)" }
  bad_pattern: { hints: skip "(" }

  bad_layout.zero: { hints: header line 0 }
  bad_layout.header: { sample: sales, hints: header line 9 }
  bad_layout.delimiter: { hints: delimiter "ab" }
  bad_layout.unsplit: { csv: "\"a\",\"b\"\n1,2\n", hints: delimiter ";" }
  bad_layout.decimal: { hints: decimal ";" }
  bad_layout.years: { hints: years from 30 }
  bad_layout.names: { sample: sales, hints: "columns -> a, b" }
  bad_layout.twice: { hints: "columns -> a, a" }
  bad_layout.unnamed.names: { hints: 'columns -> a, ""' }
  bad_layout.unnamed.path: { hints: path "/data/*" }

  skips_all: { sample: sales, hints: skip "2024" }
  skips_all.rows: { sample: sales, hints: skip first(5) }
  no_effect: { sample: sales, hints: "columns(boolean) : string" }
  no_effect.condition: { sample: sales, hints: drop rows where vendor = "acme" }

  missing_detected: { csv: "qty\n1\nNA\n2\n" }
  ambiguous_date: { csv: "day\n03/04/2024\n05/06/2024\n" }
  ambiguous_date.short: { csv: "id,day\n1,22.02.18\n2,23.02.18\n" }
  ambiguous_number: { csv: "name;people\nNorth;1.613\nSouth;379\n" }
  ambiguous_number.odd: { csv: "amount;ref\n-337,49;1875.6094\n12,50;1875.6094\n7,25;1875.6095\n" }
  ambiguous_year: { csv: "name,dob\nAda,15/01/65\nBo,23/06/62\n" }
  ambiguous_year.segment: { paths: [/data/15-Jan-67/a.csv, /data/16-Jan-67/b.csv] }
  ambiguous_year.typed: { csv: "id,due\n1,15/01/67\n2,23/06/68\n", hints: 'column("due") : date_dmy' }
  amounts: { csv: "id,price\n1,$20.00\n2,$7.50\n" }
  mixed_currencies: { csv: "id,price\n1,$20.00\n2,€7.50\n", hints: 'column("price") : money' }
  mixed_values: { csv: "qty\n1\n2\n3\n4\nmany\n" }

  short_rows: { csv: "a,b,c\n1,2,3\n4,5,6\n7,8,9\n1,2\n3,4\n" }
  short_rows.one: { csv: "a,b,c\n1,2,3\n4,5,6\n1,2\n" }
  empty_formula: { sample: sales, hints: compute twice from vendor * 2 }
  empty_formula.inputs: { csv: "id,qty\n1,\n2,\n", hints: compute twice from qty * 2 }
  empty_formula.sum: { csv: "paid,owed\n1,\n,2\n", hints: compute net from paid - owed }
  empty_formula.unmatched: { sample: sales, hints: 'compute code from extract(vendor, "\d+")' }
  second_header: { csv: "mass,length\nkg,cm\n1,2\n3,4\n5,6\n7,8\n" }
  second_header.again: { csv: "id,qty\n1,2\nid,qty\n3,4\n" }
  stray_row: { csv: "id,qty,price\n1,2,3\n4,5,6\n7,8,9\n2,2,2\nchecked by hand\n1,3,5\n" }
  stray_row.footer: { csv: "id,qty,price\n1,2,3\n4,5,6\n7,8,9\n2,2,2\nEnd of report\n" }
  total_row: { csv: "item,qty\npen,2\nink,3\nTotal,5\n" }

  misfit: { csv: "qty\n1\n2\nmany\n", hints: 'column("qty") : integer' }
  misfit.digits: { csv: "id\n1\n12345678901234567891\n", hints: 'column("id") : integer' }
  row_shape.long: { csv: "id,city\n1,Oslo\n2,Rome\n3,Bern,CH\n" }
  row_shape.single: { csv: "id\n1\n2\n3,4\n" }
  row_shape.segment: { paths: [/data/a/x.csv, /y.csv], hints: segment(3) = file }
  cannot_compute: { sample: sales, hints: compute each from amt / (id - 1) }
  cannot_compute.condition: { sample: sales, hints: keep rows where vendor > 1 }

  bad_csv.quote: { csv: "id,name\n1,\"Ada\n2,Bo\n" }
  bad_csv.nul: { csv: "i\0d\0\n\0" }
  no_header: { csv: "1,2.5\n2,3.5\n" }
  no_header.spaces: { csv: "1 2.5\n2 3.5\n" }
  no_header.names: { csv: "Ada,Oslo\nBo,Rome\n", hints: "columns -> who, where" }
  one_column: { csv: "id qty\n1 2\n3 4\n" }
  short_header: { csv: "name,city\nAda,Rome,x\nBo,Oslo,y\nCy,Bern,z\n" }
  title: { csv: "Stock report\nid,qty,price\n1,2,3\n4,5,6\n" }
  renamed: { csv: "id,id\n1,2\n" }

  model_failed.empty: { sample: sales, reply: "" }
  model_cut: { sample: sales, reply: { text: class, cutBy: abort } }
  model_cut.length: { sample: sales, reply: { text: class, cutBy: length } }
  model_cut.content_filter: { sample: sales, reply: { text: "", cutBy: content_filter } }
  hint_declined: { sample: sales, hints: "column(1) : string", reply: "hint 1: declined, ids are numbers" }
  hint_unaccounted: { sample: sales, hints: "column(1) : string", reply: Here is the parser. }
