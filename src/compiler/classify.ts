import { type Expression, partsOf, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';
import { Analysis, within } from './analysis.js';
import { factorOptionalTails, loopLeftRecursion } from './factor.js';
import { joinRuns } from './runs.js';
import { markPassingOn, shapesOf } from './shapes.js';
import { markTokens } from './tokens.js';

/** Works out, once and ahead of run time, which rules are tokens, which make nodes, which recurse, and where text nests. */
export function classifyRules(table: RuleTable, starts?: readonly string[]): void {
  const asWritten = new Analysis(table);
  markTokens(table, asWritten);
  joinRuns(table, asWritten);
  markPassingOn(table);
  Object.assign(table, shapesOf(table, asWritten, starts));
  for (const rule of table.rules) rule.body = withoutFields(rule.body);
  for (const { body } of table.rules)
    for (const part of within(body)) if (part.op === 'choice') expectForbidden(table, part.items);
  loopLeftRecursion(table, new Analysis(table));
  factorOptionalTails(table, new Analysis(table));

  const analysis = new Analysis(table);
  for (const rule of table.rules.filter((own) => analysis.reachedFrom(own).has(own))) {
    rule.recursive = true;
    if (analysis.appliesFirst(rule.body, rule)) rule.leftRecursive = true;
    if (!rule.token) markNesting(rule.body, rule, analysis);
  }
  for (const { body } of table.rules)
    for (const part of within(body)) if (part.op === 'choice') markRetried(table, part.items, analysis);
}

/** Once the shapes have the names of children, their markers have done their work. */
function withoutFields(expression: Expression): Expression {
  if ('items' in expression) return { ...expression, items: expression.items.map(withoutFields) };
  if (!('body' in expression)) return expression;
  const body = withoutFields(expression.body);
  return expression.op === 'mark' && expression.kind === 'field' ? body : { ...expression, body };
}

/**
 * In `If ~else | If else Block`, the first alternative matches at the end of the text, so the second is never asked
 * what could come there. The first gets a lookahead that changes no match, and shows that `else` could.
 */
function expectForbidden(table: RuleTable, alternatives: readonly Expression[]): void {
  const sequenceOf = (expression: Expression): Expression[] => {
    const own = expression.op === 'apply' ? ruleAt(table, expression.rule) : undefined;
    const body = own && !own.token ? own.body : expression;
    if (expression.op === 'mark') return sequenceOf(expression.body);
    return body.op === 'sequence' ? body.items : [];
  };
  const sequences = alternatives.map(sequenceOf);
  for (const [index, items] of sequences.entries()) {
    const last = items.at(-1);
    if (last?.op !== 'not' || items.length < 2) continue;
    const longer = JSON.stringify([...items.slice(0, -1), last.body]);
    if (sequences.slice(index + 1).some((other) => JSON.stringify(other.slice(0, items.length)) === longer))
      items.splice(-1, 0, { op: 'optional', body: { op: 'ahead', body: last.body } });
  }
}

/** As in `"if" Test Block "else" Block | "if" Test Block`. Only rules that can hold others of their kind are worth it. */
function markRetried(table: RuleTable, alternatives: readonly Expression[], analysis: Analysis): void {
  const partsInOrder = (expression: Expression, opensRule: boolean): Expression[] => {
    if (expression.op === 'apply' && opensRule) return partsInOrder(ruleAt(table, expression.rule).body, false);
    if (expression.op === 'mark' || expression.op === 'nested') return partsInOrder(expression.body, opensRule);
    return expression.op === 'sequence' ? expression.items.flatMap((item) => partsInOrder(item, false)) : [expression];
  };
  const starts = new Set<string>();
  for (const alternative of alternatives) {
    const own = new Set<string>();
    // An alternative is often a rule of its own, as one with a case label is.
    for (const parts of [partsInOrder(alternative, false), partsInOrder(alternative, true)]) {
      let start = '';
      for (const part of parts) {
        start += JSON.stringify(part);
        own.add(start);
        for (const rule of starts.has(start) ? analysis.appliedBy(part) : [])
          if (rule.recursive && !rule.continues) rule.retried = true;
      }
    }
    for (const start of own) starts.add(start);
  }

  // As in `Call | New`, which both come to `Member` first. Of such rules, the outermost keeps the others' work too.
  const earlier = new Set<Rule>();
  for (const alternative of alternatives) {
    for (const rule of analysis.appliedFirst(alternative, earlier))
      if (earlier.has(rule) && rule.recursive && !rule.token && !rule.continues) rule.retried = true;
    for (const rule of analysis.appliedFirst(alternative)) earlier.add(rule);
  }
}

function markNesting(expression: Expression, rule: Rule, analysis: Analysis): void {
  for (const part of partsOf(expression)) markNesting(part, rule, analysis);
  if (expression.op !== 'sequence') return;
  const consumes = expression.items.map((item) => !analysis.canBeEmpty(item));
  const [first, last] = [consumes.indexOf(true), consumes.lastIndexOf(true)];
  const recurses = (item: Expression) =>
    analysis.appliedBy(item).some((other) => analysis.reachedFrom(other).has(rule));
  expression.items = expression.items.map((item, index) =>
    first < index && index < last && recurses(item) ? { op: 'nested', body: item } : item,
  );
}
