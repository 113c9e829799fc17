# Questions about commands such as "Ship today's big orders". In a phrase, # is any number and . ends a clause.

name: shipping
negations:
  [not, "no", never, "don't", dont, except, without, avoid, but, other than, instead of, rather than, faster than]
# These say which orders, or when, and not by which service.
ignore:
  [
    2 day old,
    two day old,
    "next day's",
    the next day,
    the second day of,
    the 2nd day of,
    came in overnight,
    placed overnight,
    received overnight,
    ordered overnight,
  ]

templates:
  missing_date_column:
    id: date_column
    header: Date column
    question: Which date should the orders be picked by?
    when:
      says:
        [
          today,
          todays,
          yesterday,
          yesterdays,
          tomorrow,
          tomorrows,
          tonight,
          this morning,
          this afternoon,
          week,
          weeks,
          weekend,
          month,
          months,
          this year,
          last year,
          recent,
          latest,
          newest,
          oldest,
          overdue,
          since,
          "last # days",
          "past # days",
          "next # days",
          "# days ago",
          "last # hours",
          older than,
          newer than,
          dated,
          monday,
          tuesday,
          wednesday,
          thursday,
          friday,
          saturday,
          sunday,
          january,
          february,
          march,
          april,
          in may,
          "may #",
          june,
          july,
          august,
          september,
          october,
          november,
          december,
          "on # # #",
          "from # # #",
          "before # # #",
          "after # # #",
        ]
      flagged: [date, dates, time, temporal, today, yesterday]
    columns:
      type: date
      prefer: [order date, ship by, created, date, at, "on", timestamp]
    options:
      - { id: order_date, description: When the order was placed }
      - { id: ship_by_date, description: When the order must leave }
      - { id: created_at, description: When the record was made }

  ambiguous_weight:
    id: weight_column
    header: Weight
    question: Which column holds the weight?
    when:
      says:
        [
          weight,
          weights,
          weigh,
          weighs,
          weighing,
          heavy,
          heavier,
          heaviest,
          light,
          lighter,
          lightest,
          lightweight,
          lb,
          lbs,
          pound,
          pounds,
          kg,
          kgs,
          kilo,
          kilos,
          kilograms,
          oz,
          ounces,
          grams,
        ]
      flagged: [weight, weights, heavy]
    columns:
      type: number
      named: [weight, weights, wt, wgt, mass, lb, lbs, pounds, kg, kgs, oz, ounces, grams]
      prefer: [package, total, weight]
    options:
      - { id: package_weight, description: The weight of each package }
      - { id: total_weight, description: The weight of the whole order }

  missing_dimensions:
    id: dimensions
    header: Dimensions
    question: What size are the packages?
    when:
      says:
        [
          dimension,
          dimensions,
          dimensional,
          dims,
          oversize,
          oversized,
          box size,
          package size,
          parcel size,
          custom box,
          "# x # x #",
        ]
      lacksColumns: [length, width, height]
      flagged: [dimension, dimensions, box size, package size]
    options:
      - id: default
        label: Default
        description: 10x10x10 in
        value: { length: 10, width: 10, height: 10, unit: in }
        said: [default dimensions, default box, default size]
      - { id: custom, label: Custom, description: "Type the length, width and height in inches" }
      - { id: add_column, label: Add a column, description: The sizes will be added to the table }
    placeholder: 10x12x8 or 10 × 12 × 8.5 in
    freeText:
      option: custom
      # Each side is a number above zero, which may have its unit after it.
      pattern:
        "(?P<length>[1-9]\\d{0,5}(?:\\.\\d{1,6})?|0?\\.\\d{0,5}[1-9]0?)\\s*(?:inches|inch|in|\")?\\s*(?:x|×|\\*|by)\\s*\
        (?P<width>[1-9]\\d{0,5}(?:\\.\\d{1,6})?|0?\\.\\d{0,5}[1-9]0?)\\s*(?:inches|inch|in|\")?\\s*(?:x|×|\\*|by)\\s*\
        (?P<height>[1-9]\\d{0,5}(?:\\.\\d{1,6})?|0?\\.\\d{0,5}[1-9]0?)\\s*(?:inches|inch|in\\.?|\")?"
      value: { unit: in }

  ambiguous_big:
    id: big_definition
    header: Big
    question: What makes an order big?
    when:
      says: [big, bigger, biggest, large, larger, largest, huge, bulky]
      unless: ["over #", "above #", "than #", "at least #"]
      flagged: [big, large, huge]
    options:
      - id: weight
        label: Weight
        description: Over 5 lb
        value: { by: weight, over: 5, unit: lb }
        said: [by weight]
      - id: dimensions
        label: Dimensions
        description: Any side over 12 in
        value: { by: dimensions, over: 12, unit: in }
        said: [by size, by dimensions]
      - id: value
        label: Value
        description: Over $100
        value: { by: value, over: 100, unit: USD }
        said: [by value, by price]

  missing_service:
    id: shipping_service
    header: Service
    question: Which shipping service should be used?
    when:
      says: [ship, send, dispatch, mail, deliver, shipment, shipments, shipping label, shipping labels]
      flagged: [service, carrier, shipping method]
    options:
      - id: ground
        label: Ground
        description: 3–5 business days
        # The word alone would take "ground coffee" for a service.
        said:
          [
            by ground,
            via ground,
            using ground,
            use ground,
            ups ground,
            fedex ground,
            usps ground,
            ground shipping,
            ground service,
            ground delivery,
            ground all,
            ground to,
            ground for,
            ground please,
            ground today,
            ground or,
            ground .,
          ]
      - id: 2-day
        label: 2-day
        description: 2 business days
        said: [2 day, two day, second day, 2nd day]
      - id: overnight
        label: Overnight
        description: The next business day
        said: [overnight, next day]
