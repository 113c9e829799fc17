import { type Expression, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';
import type { Analysis } from './analysis.js';

/** What is left of an alternative without its leading use of the rule, and likewise of the rules on the way there. */
interface Tail {
  expression: Expression;
  bodies: [Rule, Expression][];
}

/**
 * Turns the usual kind of left recursion, `Sum = Sum "+" Term | Term`, into the loop `Term ("+" Term)*`.
 * That matches the same, makes the same tree, and needs no memos. Any other kind is left as it is.
 */
export function loopLeftRecursion(table: RuleTable, analysis: Analysis): void {
  const uses = new Map<Rule, number>();
  for (const { body } of table.rules)
    for (const rule of analysis.appliedBy(body)) uses.set(rule, (uses.get(rule) ?? 0) + 1);

  const tailOf = (expression: Expression, head: Rule): Tail | undefined => {
    switch (expression.op) {
      case 'sequence': {
        const [first, ...items] = expression.items;
        const rest: Expression = { op: 'sequence', items };
        const startsWithHead = first?.op === 'apply' && ruleAt(table, first.rule) === head;
        return startsWithHead && !analysis.canBeEmpty(rest) ? { expression: rest, bodies: [] } : undefined;
      }
      case 'choice': {
        const tails = expression.items.flatMap((item) => tailOf(item, head) ?? []);
        return tails.length === expression.items.length ? either(tails) : undefined;
      }
      case 'mark': {
        const tail = expression.kind === 'hinted' ? undefined : tailOf(expression.body, head);
        return tail && { ...tail, expression: { ...expression, body: tail.expression, continues: true } };
      }
      case 'apply': {
        const rule = ruleAt(table, expression.rule);
        // A rule that can be entered from elsewhere would lead the recursion itself.
        const isOwn = rule !== head && uses.get(rule) === 1 && rule.name !== table.start;
        const tail = isOwn && rule.syntactic === head.syntactic ? tailOf(rule.body, head) : undefined;
        return tail && { expression, bodies: [...tail.bodies, [rule, tail.expression]] };
      }
      default:
        return undefined;
    }
  };

  const loops = table.rules.flatMap((head) => {
    if (head.body.op !== 'choice' || head.parameterised || analysis.canBeEmpty(head.body)) return [];
    const all = head.body.items.map((item) => tailOf(item, head));
    const count = all.indexOf(undefined);
    const seed: Expression = { op: 'choice', items: head.body.items.slice(count) };
    if (count <= 0 || analysis.appliesFirst(seed, head)) return [];
    return { head, seed, tail: either(all.slice(0, count).flatMap((tail) => tail ?? [])) };
  });

  for (const { head, seed, tail } of loops) {
    for (const [rule, body] of tail.bodies) Object.assign(rule, { body, continues: true });
    const { description: _, ...plain } = head;
    const part = (own: Partial<Rule>): Expression => ({
      op: 'apply',
      rule: table.rules.push({ ...plain, ...own }) - 1,
    });
    const items: Expression[] = [
      part({ body: seed }),
      { op: 'star', body: part({ body: tail.expression, continues: true }) },
    ];
    Object.assign(head, { body: { op: 'sequence', items }, passesOn: true });
  }
}

function either(tails: Tail[]): Tail {
  return {
    expression: { op: 'choice', items: tails.map(({ expression }) => expression) },
    bodies: tails.flatMap(({ bodies }) => bodies),
  };
}
