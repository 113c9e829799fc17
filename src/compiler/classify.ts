import { type Expression, partsOf, type Rule, type RuleTable, reachableFrom, ruleAt } from '../driver/rule-table.js';

/** Works out, once and ahead of run time, which rules are tokens, which recurse, and where text nests. */
export function classifyRules(table: RuleTable): void {
  const canBeEmpty = emptiness(table);
  const applied = (expression: Expression) =>
    [...reachableFrom(table, expression)].flatMap((part) => (part.op === 'apply' ? ruleAt(table, part.rule) : []));

  for (const rule of table.rules) {
    const reached = applied(rule.body);
    const marked = [...reachableFrom(table, rule.body)].some((part) => part.op === 'mark');
    if (!rule.syntactic && !marked && !reached.some((other) => other.syntactic)) rule.token = true;
    if (rule.syntactic && passesOn(table, rule.body)) rule.passesOn = true;
    if (!reached.includes(rule)) continue;

    rule.recursive = true;
    if (appliesFirst(table, rule, canBeEmpty)) rule.leftRecursive = true;
    if (!rule.token) markNesting(rule.body, (part) => applied(part).includes(rule), canBeEmpty);
  }
}

type Test = (expression: Expression) => boolean;

function passesOn(table: RuleTable, expression: Expression): boolean {
  if (expression.op === 'apply') {
    const { syntactic, parameterised } = ruleAt(table, expression.rule);
    return syntactic === true && !parameterised;
  }
  if (expression.op !== 'choice' && expression.op !== 'mark') return false;
  return partsOf(expression).every((part) => passesOn(table, part));
}

function emptiness(table: RuleTable): Test {
  const emptyRules = new Set<Rule>();
  const canBeEmpty: Test = (expression) => {
    switch (expression.op) {
      case 'text':
        return expression.text === '';
      case 'range':
      case 'unicode':
      case 'any':
        return false;
      case 'choice':
        return expression.items.some(canBeEmpty);
      case 'apply':
        return emptyRules.has(ruleAt(table, expression.rule));
      case 'sequence':
      case 'plus':
      case 'lexical':
      case 'nested':
      case 'mark':
        return partsOf(expression).every(canBeEmpty);
      default:
        return true;
    }
  };
  for (let known = -1; known < emptyRules.size; ) {
    known = emptyRules.size;
    for (const rule of table.rules) if (canBeEmpty(rule.body)) emptyRules.add(rule);
  }
  return canBeEmpty;
}

/** Whether `rule` can apply itself before it has consumed anything. */
function appliesFirst(table: RuleTable, rule: Rule, canBeEmpty: Test): boolean {
  const leading = new Set([rule.body]);
  for (const expression of leading) {
    if (expression.op === 'apply') {
      const target = ruleAt(table, expression.rule);
      if (target === rule) return true;
      leading.add(target.body);
    }
    for (const part of partsOf(expression)) {
      leading.add(part);
      if (expression.op === 'sequence' && !canBeEmpty(part)) break;
    }
  }
  return false;
}

function markNesting(expression: Expression, recurses: Test, canBeEmpty: Test): void {
  for (const part of partsOf(expression)) markNesting(part, recurses, canBeEmpty);
  if (expression.op !== 'sequence') return;
  const consumes = expression.items.map((item) => !canBeEmpty(item));
  const [first, last] = [consumes.indexOf(true), consumes.lastIndexOf(true)];
  expression.items = expression.items.map((item, index) =>
    first < index && index < last && recurses(item) ? { op: 'nested', body: item } : item,
  );
}
