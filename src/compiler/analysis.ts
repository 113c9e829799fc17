import { type Expression, partsOf, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';

/** An expression and all that is inside it, short of the rules that it applies. */
export function within(expression: Expression): Expression[] {
  return [expression, ...partsOf(expression).flatMap(within)];
}

/** Facts about a rule table as it is now. They are worked out on first use. */
export class Analysis {
  private readonly emptyRules = new Set<Rule>();
  private readonly reached = new Map<Rule, Set<Rule>>();
  private readonly applied = new Map<Expression, Rule[]>();
  private readonly sizes = new Map<Rule, number>();

  constructor(private readonly table: RuleTable) {
    for (let known = -1; known < this.emptyRules.size; ) {
      known = this.emptyRules.size;
      for (const rule of table.rules) if (this.canBeEmpty(rule.body)) this.emptyRules.add(rule);
    }
  }

  canBeEmpty(expression: Expression): boolean {
    switch (expression.op) {
      case 'text':
        return expression.text === '';
      case 'range':
      case 'unicode':
      case 'any':
        return false;
      case 'choice':
        return expression.items.some((item) => this.canBeEmpty(item));
      case 'apply':
        return this.emptyRules.has(ruleAt(this.table, expression.rule));
      case 'sequence':
      case 'plus':
      case 'lexical':
      case 'nested':
      case 'mark':
        return partsOf(expression).every((part) => this.canBeEmpty(part));
      default:
        return true;
    }
  }

  /** The rules that an expression itself names. */
  appliedBy(expression: Expression): Rule[] {
    const rules =
      this.applied.get(expression) ??
      within(expression).flatMap((part) => (part.op === 'apply' ? ruleAt(this.table, part.rule) : []));
    this.applied.set(expression, rules);
    return rules;
  }

  /** The rules that a match of `rule` can apply. It is among them only if it is recursive. */
  reachedFrom(rule: Rule): Set<Rule> {
    let reached = this.reached.get(rule);
    if (!reached) {
      reached = new Set(this.appliedBy(rule.body));
      for (const { body } of reached) for (const next of this.appliedBy(body)) reached.add(next);
      this.reached.set(rule, reached);
    }
    return reached;
  }

  /** How many parts a rule has, with those of each rule with parameters that it uses, other than tokens. */
  writtenOutSize(rule: Rule): number {
    if (!this.sizes.has(rule)) {
      // A rule that is met again on the way has no end.
      this.sizes.set(rule, Infinity);
      const inner = this.appliedBy(rule.body).filter(({ parameterised, token }) => parameterised && !token);
      this.sizes.set(
        rule,
        inner.reduce((size, own) => size + this.writtenOutSize(own), within(rule.body).length),
      );
    }
    return this.sizes.get(rule) ?? Infinity;
  }

  /** Whether `start` can apply `rule` before it has consumed anything. */
  appliesFirst(start: Expression, rule: Rule): boolean {
    return this.appliedFirst(start).has(rule);
  }

  /** The rules that `start` can apply before it has consumed anything. Those that are `closed` are not looked into. */
  appliedFirst(start: Expression, closed?: ReadonlySet<Rule>): Set<Rule> {
    const [leading, rules] = [new Set([start]), new Set<Rule>()];
    for (const expression of leading) {
      if (expression.op === 'apply') {
        const target = ruleAt(this.table, expression.rule);
        rules.add(target);
        if (!closed?.has(target)) leading.add(target.body);
      }
      for (const part of partsOf(expression)) {
        leading.add(part);
        if (expression.op === 'sequence' && !this.canBeEmpty(part)) break;
      }
    }
    return rules;
  }
}
