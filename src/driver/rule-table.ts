export type MarkKind = 'form' | 'concept' | 'hinted';

/** A parsing expression, with all parameters filled in. */
export type Expression =
  | { op: 'text'; text: string; ignoreCase?: true }
  | { op: 'range'; from: number; to: number }
  | { op: 'unicode'; pattern: string }
  | { op: 'any' | 'end' }
  | { op: 'sequence' | 'choice'; items: Expression[] }
  | { op: 'optional' | 'star' | 'plus' | 'not' | 'ahead' | 'lexical'; body: Expression }
  /** One level of nesting: a part in the middle of a sequence that can hold the same sequence again. */
  | { op: 'nested'; body: Expression }
  | { op: 'mark'; kind: MarkKind; name: string; body: Expression; continues?: true }
  | { op: 'apply'; rule: number };

export interface Rule {
  name: string;
  body: Expression;
  description?: string;
  /** Spaces are skipped before each of its parts. */
  syntactic?: true;
  /** It is lexical and holds no marker, so it is matched as one token. */
  token?: true;
  /** It is one use of a rule with parameters. It makes no tree node. */
  parameterised?: true;
  /** Each of its alternatives is just another syntactic rule. It makes no tree node. */
  passesOn?: true;
  recursive?: true;
  /** It can apply itself before it has consumed anything, in a way that the compiler could not make a loop of. */
  leftRecursive?: true;
  /** Alternatives start alike up to it, so it is often tried again just where it has matched. */
  retried?: true;
  /** The rule that it started with now comes before it. Its node, like the span of such a marker, takes that one in. */
  continues?: true;
}

/** A compiled grammar. It is plain data, so it can be stored as JSON. */
export interface RuleTable {
  /** The name of the rule that a statement starts from, unless a mode names another. */
  start: string;
  rules: Rule[];
}

export function ruleAt(table: RuleTable, index: number): Rule {
  const rule = table.rules[index];
  if (!rule) throw new RangeError(`The rule table has no rule ${index}.`);
  return rule;
}

export function indexOfRule(table: RuleTable, name: string): number {
  const index = table.rules.findIndex((rule) => rule.name === name);
  if (index < 0) throw new RangeError(`The grammar has no rule named ${name}.`);
  if (table.rules[index]?.continues)
    throw new RangeError(`The rule ${name} is one case of another rule, and cannot be matched by itself.`);
  return index;
}

export function partsOf(expression: Expression): Expression[] {
  if ('items' in expression) return expression.items;
  return 'body' in expression ? [expression.body] : [];
}

/** Every expression that a match of `start` can try, each rule's body once. */
export function reachableFrom(table: RuleTable, start: Expression): Set<Expression> {
  const reached = new Set([start]);
  for (const expression of reached) {
    if (expression.op === 'apply') reached.add(ruleAt(table, expression.rule).body);
    for (const part of partsOf(expression)) reached.add(part);
  }
  return reached;
}

/** The markers that a match of the rule `start` can reach. */
export function markersOf(table: RuleTable, start = table.start): { kind: MarkKind; name: string }[] {
  return [...reachableFrom(table, { op: 'apply', rule: indexOfRule(table, start) })].filter(
    (part) => part.op === 'mark',
  );
}
