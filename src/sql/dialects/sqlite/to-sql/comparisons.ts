import * as Kind from '../../../../generated/sql-kinds.js';
import { type Edit, excerpt, replacing } from '../../../../toolkit.js';
import { isComparing, isTested, listedIn } from '../../../model/expressions.js';
import { periodOf, timestampOf } from './dates.js';
import { Refusal, say } from './refusal.js';
import { inQuotes, type Node, numeralOf, required, stringIn, unwrapped } from './syntax.js';
import { typeError } from './types.js';
import type { ExpressionTypes, ValueKind } from './value-types.js';

type Writer = ExpressionTypes & { sql(node: Node, wanted?: ValueKind): string };

/**
 * The SQL of each value that a test or a `case` compares, so that they compare as their types say. Left to itself,
 * SQLite would find every date greater than `'1850'`, which it takes for a number, and would compare times as text.
 */
export function comparedValues(expressions: Writer, node: Node): [Node, string][] {
  const test = isTested(node) ? node.tests[0] : undefined;
  const others = node.rule === Kind.Case ? node.whens.map(({ condition }) => condition) : valuesIn(test);
  const subject = isTested(node) || node.rule === Kind.Case ? node.subject : undefined;
  const values = subject && others ? [subject, ...others.map(required)] : [];
  const sqlOf = writerFor(expressions, test, values);
  return values.map((value) => [value, sqlOf(value)]);
}

/** What a test compares its subject with, if it compares at all. */
function valuesIn(test: Node | undefined): readonly (Node | undefined)[] | undefined {
  if (test?.rule === Kind.In) return listedIn(test);
  if (test?.rule === Kind.Between) return [test.low, test.high];
  return isComparing(test) ? [test.operand] : undefined;
}

const timestampIn = (value: Node) => timestampOf(stringIn(unwrapped(value)) ?? '');
const bareText = (value: Node) => stringIn(value) ?? value.text;

function writerFor(expressions: Writer, test: Node | undefined, values: Node[]): (value: Node) => string {
  const date = values.find((value) => expressions.kindOf(value)?.startsWith('date'));
  if (!date && !values.every(timestampIn)) {
    const columns = values.flatMap((value) => expressions.columnAt(value) ?? []);
    const bool = columns.find(({ checked }) => checked === 'bool');
    const word = values.find((value) => !/^[01]$/.test(stringIn(value) ?? '0'));
    if (bool && word) throw new Refusal(typeError(bool.name, 'bool'), word);
    const call = values.find((value) => value.rule === Kind.Call && expressions.kindOf(value) === 'text');
    if (call && values.some((value) => numeralOf(value) !== undefined)) {
      const text = `cast(${call.text} as int)`;
      const fix = { title: say('fix.cast', { text: excerpt(text) }), edits: [replacing(call, text)] };
      throw new Refusal(say('message.database.type.compared', { value: excerpt(call.text) }), call, fix);
    }
    const hasDecimal = values.some((value) => expressions.hasDecimal(value));
    const wanted = columns.some(({ kind }) => kind === 'text') ? 'text' : hasDecimal ? 'decimal' : undefined;
    return (value) => expressions.sql(value, wanted);
  }

  // A column that has no check may hold its dates in any form, so there only what is plainly wrong is refused.
  const isChecked = !date || !expressions.isUnchecked(date);
  const nonDates = values.filter((value) => {
    const isNoDate = /^(integer|decimal|real)$/.test(expressions.kindOf(value) ?? '');
    return isNoDate || (stringIn(unwrapped(value)) !== undefined && !timestampIn(value));
  });
  const wrong = nonDates.find((value) => isChecked || /^(1[5-9]|20)\d\d$/.test(bareText(value)));
  if (wrong && date) {
    const named = { date: excerpt(date.text), value: excerpt(wrong.text) };
    const edits = values[0] === date ? wholeDates(expressions, test, date, nonDates) : undefined;
    const fix = edits && { title: say('fix.whole_date', { text: edits.map(({ insert }) => insert.trim()) }), edits };
    throw new Refusal(say('message.database.date', named), wrong, fix);
  }

  const hasTime = values.some((value) => timestampIn(value)?.hasTime ?? expressions.kindOf(value) === 'datetime');
  const isTimed = (hasTime || !isChecked) && nonDates.length === 0;
  return (value) => (isTimed ? `julianday(${expressions.sql(value)})` : expressions.sql(value));
}

/** The edits that put days in place of a year or a month. After 1850 is after its last day. */
function wholeDates(expressions: Writer, test: Node | undefined, date: Node, wrong: Node[]): Edit[] | undefined {
  const operator = isComparing(test) ? test.operator?.text : undefined;
  const low = test?.rule === Kind.Between ? test.low : undefined;
  const edits: Edit[] = [];
  for (const value of wrong) {
    const [firstDay, lastDay] = periodOf(bareText(value)) ?? [];
    if (!firstDay || !lastDay) return undefined;
    const first = inQuotes(firstDay, "'");
    const last = inQuotes(expressions.kindOf(date) === 'datetime' ? `${lastDay} 23:59:59.999` : lastDay, "'");
    const takesFirst = low ? value === low : operator === '<' || operator === '>=';
    if (takesFirst || first === last) edits.push(replacing(value, first));
    else if (low || operator === '>' || operator === '<=') edits.push(replacing(value, last));
    else if (!operator) return undefined;
    else {
      const words = operator.startsWith('=') ? 'between' : 'not between';
      edits.push(replacing({ from: date.to, to: value.to }, ` ${words} ${first} and ${last}`));
    }
  }
  return edits;
}
