/** Where each kind of candidate starts. Clues in the statement then move it by a few points to a few tens. */
export const Rank = {
  joinCondition: 110,
  allowedValue: 100,
  /** A name in its natural place: a column of the query, or a table after `from`. */
  name: 50,
  outerColumn: 38,
  /** A column of any table, before there is a `from` to say which. */
  anyColumn: 36,
  sourceName: 34,
  commonFunction: 32,
  function: 12,
  /** Added when the next token shows that nothing else can stand here. */
  certain: 100,
} as const;
