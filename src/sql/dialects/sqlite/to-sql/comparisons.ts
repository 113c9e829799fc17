import { type Edit, excerpt, replacing, type TreeNode } from '../../../../toolkit.js';
import { inQuotes } from '../../../names.js';
import { child, children, itemsOf, unwrapped } from '../../../tree.js';
import { periodOf, timestampOf } from './dates.js';
import type { Expressions } from './expressions.js';
import { say } from './refusal.js';
import { valuesOf } from './types.js';

/**
 * The SQL of each value that a test or a `case` compares, so that they compare as their types say. Left to itself,
 * SQLite compares a date with `'1850'` as with a number, which every date is more than, and two times letter by letter.
 */
export function comparedValues(expressions: Expressions, node: TreeNode): [TreeNode, string][] {
  const values = node.rule === 'PlainCall' ? [] : comparedIn(node);
  const sqlOf = writerFor(expressions, node, values);
  return values.map((value) => [value, sqlOf(value)]);
}

/** The value that is tested, then those that it is compared with. */
function comparedIn(node: TreeNode): TreeNode[] {
  const [first, second] = node.children;
  if (!first || !second) return [];
  if (node.rule === 'Case')
    return second.rule === 'When' ? [] : [second, ...children(node, 'When').flatMap((when) => when.children[1] ?? [])];
  if (second.rule === 'In') return [first, ...itemsOf(child(second, 'ValueList'))];
  const isCompared = second.rule === 'Comparison' || second.rule === 'Between';
  return isCompared ? [first, ...second.children.filter((_, index) => index % 2 === 1)] : [];
}

function writerFor(expressions: Expressions, test: TreeNode, values: TreeNode[]): (value: TreeNode) => string {
  const { context } = expressions;
  const timestampIn = (value: TreeNode) => {
    const inner = unwrapped(value);
    return inner.rule === 'string' ? timestampOf(context.nameOf(inner)) : undefined;
  };
  const date = values.find((value) => expressions.kindOf(value)?.startsWith('date'));
  if (!date && !values.every(timestampIn)) {
    const columns = values.flatMap((value) => expressions.columnAt(value) ?? []);
    const bool = columns.find(({ isBool }) => isBool);
    const word = values.find((value) => value.rule === 'string' && !/^[01]$/.test(context.nameOf(value)));
    if (bool && word)
      throw context.refusal(say('message.database.type', { column: bool.name, values: valuesOf('bool') }), word);
    const call = values.find((value) => value.rule === 'PlainCall' && expressions.kindOf(value) === 'text');
    if (call && values.some((value) => expressions.numeralOf(value) !== undefined)) {
      const text = `cast(${context.textOf(call)} as int)`;
      const fix = { title: say('fix.cast', { text: excerpt(text) }), edits: [replacing(call, text)] };
      throw context.refusal(say('message.database.type.compared', { value: excerpt(context.textOf(call)) }), call, fix);
    }
    const hasDecimal = values.some((value) => expressions.hasDecimal(value));
    const wanted = columns.some(({ kind }) => kind === 'text') ? 'text' : hasDecimal ? 'decimal' : undefined;
    return (value) => expressions.sql(value, wanted);
  }

  // A column that has no check may hold its dates in any form, so there only what is plainly wrong is refused.
  const isChecked = !date || expressions.columnAt(date)?.isChecked !== false;
  const nonDates = values.filter((value) => {
    const isNoDate = /^(integer|decimal|real)$/.test(expressions.kindOf(value) ?? '');
    return isNoDate || (unwrapped(value).rule === 'string' && !timestampIn(value));
  });
  const wrong = nonDates.find((value) => isChecked || /^(1[5-9]|20)\d\d$/.test(bareText(expressions, value)));
  if (wrong && date) {
    const named = { date: excerpt(context.textOf(date)), value: excerpt(context.textOf(wrong)) };
    const edits = values[0] === date && wholeDates(expressions, test, values, nonDates);
    const text = edits ? edits.map(({ insert }) => insert.trim()) : [];
    const fix = edits && { title: say('fix.whole_date', { text }), edits };
    throw context.refusal(say('message.database.date', named), wrong, fix || undefined);
  }

  const hasTime = values.some((value) => timestampIn(value)?.hasTime ?? expressions.kindOf(value) === 'datetime');
  const isTimed = (hasTime || !isChecked) && nonDates.length === 0;
  return (value) => (isTimed ? `julianday(${expressions.sql(value)})` : expressions.sql(value));
}

function bareText({ context }: Expressions, value: TreeNode): string {
  return value.rule === 'string' ? context.nameOf(value) : context.textOf(value);
}

/** The edits that put days in place of a year or a month. After 1850 is after its last day. */
function wholeDates(
  expressions: Expressions,
  test: TreeNode,
  values: TreeNode[],
  wrong: TreeNode[],
): Edit[] | undefined {
  const [date = test] = values;
  const clause = test.children[1];
  const comparator = clause?.rule === 'Comparison' ? clause.children[0] : undefined;
  const operator = comparator && expressions.context.textOf(comparator);
  const edits: Edit[] = [];
  for (const value of wrong) {
    const [firstDay, lastDay] = periodOf(bareText(expressions, value)) ?? [];
    if (!firstDay || !lastDay) return undefined;
    const first = inQuotes(firstDay, "'");
    const last = inQuotes(expressions.kindOf(date) === 'datetime' ? `${lastDay} 23:59:59.999` : lastDay, "'");
    const takesFirst = clause?.rule === 'Between' ? value === values[1] : operator === '<' || operator === '>=';
    if (takesFirst || first === last) edits.push(replacing(value, first));
    else if (clause?.rule === 'Between' || operator === '>' || operator === '<=') edits.push(replacing(value, last));
    else if (!operator) return undefined;
    else {
      const words = operator.startsWith('=') ? 'between' : 'not between';
      edits.push(replacing({ from: date.to, to: value.to }, ` ${words} ${first} and ${last}`));
    }
  }
  return edits;
}
