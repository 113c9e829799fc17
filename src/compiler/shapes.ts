import {
  type Expression,
  partsOf,
  type Rule,
  type RuleTable,
  ruleAt,
  withoutLookaheads,
} from '../driver/rule-table.js';
import type { Analysis } from './analysis.js';
import { ShapeBuilder } from './shape-builder.js';

// What the nodes of each rule look like. That follows from the rule's own text, whatever other rules say.

/** Marks the rules with an alternative that is just another syntactic rule, whose node then stands in their place. */
export function markPassingOn(table: RuleTable): void {
  for (const rule of table.rules.filter(({ syntactic, parameterised }) => syntactic && !parameterised)) {
    const withNodes = (expression: Expression): Expression => {
      const { length } = passedOn(table, expression);
      if (length === 0) return { op: 'mark', kind: 'node', name: rule.name, body: expression };
      if (length === choicesOf(table, expression).length) return expression;
      if (expression.op === 'apply') {
        const marker = ruleAt(table, expression.rule);
        return { op: 'apply', rule: table.rules.push({ ...marker, body: withNodes(marker.body) }) - 1 };
      }
      const isLookahead = ({ op }: Expression) => expression.op === 'sequence' && (op === 'not' || op === 'ahead');
      if ('items' in expression)
        return { ...expression, items: expression.items.map((item) => (isLookahead(item) ? item : withNodes(item))) };
      return 'body' in expression ? { ...expression, body: withNodes(expression.body) } : expression;
    };
    if (passedOn(table, rule.body).length > 0) Object.assign(rule, { body: withNodes(rule.body), passesOn: true });
  }
}

/** The alternatives of an expression, without the lookaheads and the markers for help around them. */
function choicesOf(table: RuleTable, expression: Expression): Expression[] {
  const part = withoutLookaheads(expression);
  if (part.op === 'choice' || (part.op === 'mark' && part.kind !== 'field' && part.kind !== 'node'))
    return partsOf(part).flatMap((inner) => choicesOf(table, inner));
  // In a tangle of left recursion, the compiler leaves each marker as a rule of its own.
  const rule = part.op === 'apply' ? ruleAt(table, part.rule) : undefined;
  const isMarker =
    rule?.syntactic && rule.parameterised && rule.body.op === 'mark' && rule.body.kind === rule.name.toLowerCase();
  return isMarker ? choicesOf(table, rule.body) : [part];
}

function passedOn(table: RuleTable, expression: Expression): Rule[] {
  return choicesOf(table, expression)
    .flatMap((part) => (part.op === 'apply' ? ruleAt(table, part.rule) : []))
    .filter(({ syntactic, parameterised }) => syntactic && !parameterised);
}

/** `starts` are the rules that can be the root of a tree, and so need a shape even if they only pass nodes on. */
export function shapesOf(
  table: RuleTable,
  analysis: Analysis,
  starts?: readonly string[],
): Pick<RuleTable, 'shapes' | 'unions'> {
  const rules = table.rules.filter(({ token, parameterised }) => !token && !parameterised);
  const makesNodes = ({ passesOn, body }: Rule) =>
    !passesOn || choicesOf(table, body).length > passedOn(table, body).length;
  const unions = new Map<string, string[]>();
  for (const rule of rules.filter(({ passesOn }) => passesOn)) {
    const reached = new Set([rule]);
    for (const { passesOn, body } of reached)
      if (passesOn) for (const inner of passedOn(table, body)) reached.add(inner);
    const kinds = [...reached].filter(makesNodes).map(({ name }) => name);
    unions.set(rule.name, kinds);
  }
  const shapes = rules
    .filter((rule) => makesNodes(rule) || (starts?.includes(rule.name) ?? true))
    .map((rule) => [rule.name, new ShapeBuilder(table, analysis).shapeOf(rule, unions)]);
  return { shapes: Object.fromEntries(shapes), unions: Object.fromEntries(unions) };
}
