import { type Expression, partsOf, type RuleTable, ruleAt } from '../driver/rule-table.js';

// What kind of text a part of a lexical rule takes.

export const KEYWORD = /^\p{L}[\p{L}\p{N}_]+$/u;
const TERMINALS = ['text', 'range', 'unicode', 'any'];
const A_SPACE: Expression = { op: 'text', text: ' ' };

export const takesText = ({ op }: Expression) => op !== 'not' && op !== 'ahead';
export const isRepetition = ({ op }: Expression) => op === 'star' || op === 'plus';

/** An expression and all that is inside it, short of the rules that it applies and of what it only looks ahead at. */
export function taken(expression: Expression): Expression[] {
  return takesText(expression) ? [expression, ...partsOf(expression).flatMap(taken)] : [];
}

/** The same through the rules that it applies. The rule `space` counts as a space, whatever comments it has. */
function expanded(table: RuleTable, expression: Expression): Expression[] {
  const reached = new Set(taken(expression));
  for (const part of reached) {
    const rule = part.op === 'apply' ? ruleAt(table, part.rule) : undefined;
    if (rule) for (const inner of taken(rule.name === 'space' ? A_SPACE : rule.body)) reached.add(inner);
  }
  return [...reached];
}

/** Whether it can take text, and only by terminals that fit `pattern`. */
export function takesOnly(table: RuleTable, expression: Expression, pattern: RegExp): boolean {
  const terminals = expanded(table, expression).filter(({ op }) => TERMINALS.includes(op));
  return terminals.length > 0 && terminals.every((part) => part.op === 'text' && pattern.test(part.text));
}

export function isBlank(table: RuleTable, expression: Expression): boolean {
  return takesOnly(table, expression, /^\s+$/);
}

/** Whether it can be a keyword, or a run of characters such as a name. */
export function isWord(table: RuleTable, expression: Expression): boolean {
  const isLong = (part: Expression) =>
    part.op === 'text' ? KEYWORD.test(part.text) : isRepetition(part) && !isBlank(table, part);
  return expanded(table, expression).some(isLong);
}

/** Whether it has no repetition, so that its length is bounded unless it is recursive. */
export function isShort(table: RuleTable, expression: Expression): boolean {
  return !expanded(table, expression).some(isRepetition);
}

/** Whether it never takes more than one character. */
export function isCharacter(table: RuleTable, expression: Expression): boolean {
  return expanded(table, expression).every((part) => {
    if (part.op === 'text') return [...part.text].length <= 1;
    return !isRepetition(part) && (part.op !== 'sequence' || part.items.filter(takesText).length <= 1);
  });
}

/** Whether it can take a character that the grammar does not spell out, as `letter` and `any` do. */
export function hasClass(table: RuleTable, expression: Expression): boolean {
  return expanded(table, expression).some(({ op }) => op !== 'text' && TERMINALS.includes(op));
}
