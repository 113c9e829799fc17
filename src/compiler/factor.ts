import { type Expression, type Rule, type RuleTable, ruleAt } from '../driver/rule-table.js';
import type { Analysis } from './analysis.js';

// Takes the rule that alternatives start with out in front of them. They match the same, and make the same tree.

/** What is left of an alternative without its leading rule, and likewise of the rules on the way there. */
interface Tail {
  expression: Expression;
  cuts: { use: Expression & { op: 'apply' }; body: Expression; keepsWhole: boolean }[];
}

/** Makes the function that gives the tail of an alternative of `owner`, if it starts with `head` and then takes more. */
function tailFinder(table: RuleTable, analysis: Analysis) {
  const uses = new Map<Rule, number>();
  for (const { body } of table.rules)
    for (const rule of analysis.appliedBy(body)) uses.set(rule, (uses.get(rule) ?? 0) + 1);

  const tailOf = (expression: Expression, head: Rule, owner = head): Tail | undefined => {
    switch (expression.op) {
      case 'sequence': {
        const [first, ...items] = expression.items;
        const rest: Expression = { op: 'sequence', items };
        const startsWithHead = first?.op === 'apply' && ruleAt(table, first.rule) === head;
        return startsWithHead && !analysis.canBeEmpty(rest) ? { expression: rest, cuts: [] } : undefined;
      }
      case 'choice': {
        const tails = expression.items.flatMap((item) => tailOf(item, head, owner) ?? []);
        return tails.length === expression.items.length ? either(tails) : undefined;
      }
      case 'mark': {
        // A rule with parameters leaves no single node for a span or another node to take in.
        const tail =
          expression.kind === 'hinted' || head.parameterised ? undefined : tailOf(expression.body, head, owner);
        return tail && { ...tail, expression: { ...expression, body: tail.expression, continues: true } };
      }
      case 'apply': {
        const rule = ruleAt(table, expression.rule);
        // A rule that can be entered from elsewhere would lead the recursion itself.
        const isOwn = rule !== head && rule !== owner && uses.get(rule) === 1 && rule.name !== table.start;
        const isAlike = rule.syntactic === owner.syntactic && (rule.parameterised || !head.parameterised);
        const tail = isOwn && isAlike ? tailOf(rule.body, head, owner) : undefined;
        if (!tail) return undefined;
        // Outside a left recursion, any rule but a labelled case may be wanted whole, as a mode's start.
        const isCase = head === owner || rule.name.startsWith(`${owner.name}_`);
        const use = { ...expression };
        return { expression: use, cuts: [...tail.cuts, { use, body: tail.expression, keepsWhole: !isCase }] };
      }
      default:
        return undefined;
    }
  };
  return tailOf;
}

/**
 * Turns direct left recursion, `Sum = Sum "+" Term | Term`, into the loop `Term ("+" Term)*`. A seed grows only by the
 * alternatives in front of it, since before any later one is tried it would itself match again.
 */
export function loopLeftRecursion(table: RuleTable, analysis: Analysis): void {
  const tailOf = tailFinder(table, analysis);
  const loops = table.rules.flatMap((head) => {
    if (head.body.op !== 'choice' || analysis.canBeEmpty(head.body)) return [];
    const tails: Tail[] = [];
    const groups: { seeds: Expression[]; tails: Tail[] }[] = [];
    for (const item of head.body.items) {
      const [tail, last] = [tailOf(item, head), groups.at(-1)];
      if (tail) tails.push(tail);
      else if (last?.tails.length === tails.length) last.seeds.push(item);
      else groups.push({ seeds: [item], tails: [...tails] });
    }
    const isTangled = groups.some(({ seeds }) => seeds.some((seed) => analysis.appliesFirst(seed, head)));
    return tails.length === 0 || groups.length === 0 || isTangled ? [] : { head, groups };
  });

  for (const { head, groups } of loops) {
    cutDown(table, either(groups.at(-1)?.tails ?? []));
    const { description: _, ...plain } = head;
    const part = (own: Partial<Rule>): Expression => ({
      op: 'apply',
      rule: table.rules.push({ ...plain, ...own }) - 1,
    });
    const items = groups.map((group): Expression => {
      const seed = part({ body: { op: 'choice', items: group.seeds } });
      if (group.tails.length === 0) return seed;
      const body = part({ body: either(group.tails).expression, continues: true });
      return { op: 'sequence', items: [seed, { op: 'star', body }] };
    });
    Object.assign(head, { body: items.length > 1 ? { op: 'choice', items } : items[0], passesOn: true });
  }
}

/** Turns `Power = Atom "^" Power | Atom` into `Atom ("^" Power)?`. */
export function factorOptionalTails(table: RuleTable, analysis: Analysis): void {
  const tailOf = tailFinder(table, analysis);
  const found = table.rules.flatMap((owner) => {
    const alternatives = owner.body.op === 'choice' && !owner.continues ? owner.body.items : [];
    const first = alternatives.at(-1);
    if (first?.op !== 'apply') return [];
    // It must make just one node, and the same whichever alternative applies it.
    // A token is quick to read again, and completion finds phrases such as `union all` only in one sequence.
    const head = ruleAt(table, first.rule);
    if (head.token || head.parameterised || analysis.canBeEmpty(first) || analysis.appliesFirst(first, owner))
      return [];
    const tails = alternatives.slice(0, -1).map((item) => tailOf(item, head, owner));
    const others = tails.lastIndexOf(undefined) + 1;
    const tail = either(tails.slice(others).flatMap((own) => own ?? []));
    return others < tails.length ? { owner, first, tail, before: alternatives.slice(0, others) } : [];
  });

  for (const { owner, first, tail, before } of found) {
    cutDown(table, tail);
    const factored: Expression = { op: 'sequence', items: [first, { op: 'optional', body: tail.expression }] };
    owner.body = before.length > 0 ? { op: 'choice', items: [...before, factored] } : factored;
  }
}

function cutDown(table: RuleTable, { cuts }: Tail): void {
  for (const { use, body, keepsWhole } of cuts) {
    if (keepsWhole) use.rule = table.rules.push({ ...ruleAt(table, use.rule) }) - 1;
    Object.assign(ruleAt(table, use.rule), { body, continues: true });
  }
}

function either(tails: Tail[]): Tail {
  return {
    expression: { op: 'choice', items: tails.map(({ expression }) => expression) },
    cuts: tails.flatMap(({ cuts }) => cuts),
  };
}
