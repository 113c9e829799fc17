import { excerpt } from '../toolkit.js';
import { ARITIES, type Expression, formatExpression, type HintOf, type Input, partsOf, quoted } from './hint.js';
import { absence, unknownName } from './objection.js';
import { patternMistake } from './patterns.js';
import type { Issue } from './problem.js';
import { impliedSource, locate, type Sample } from './sample.js';
import { say } from './text.js';
import { isDateType } from './values.js';

export function patternIssues(pattern: string): Issue[] {
  const reason = patternMistake(pattern);
  return reason ? [{ message: say('message.data.bad_pattern', { pattern: quoted(pattern), reason }) }] : [];
}

/** What is wrong with the calls in an expression, whatever the data. */
export function callIssues(expression: Expression): Issue[] {
  return partsOf(expression).flatMap((part) => {
    if (part.kind !== 'call') return [];
    const { name, operands } = part;
    const [fewest, most] = ARITIES[name];
    const [, pattern] = operands;
    const takesPattern = name === 'matches' || name === 'extract';
    if (operands.length < fewest || operands.length > most || (takesPattern && pattern?.kind !== 'text'))
      return {
        message: say('message.data.bad_call', {
          call: excerpt(formatExpression(part)),
          usage: say(`detail.function.${name}`),
        }),
      };
    return takesPattern && pattern?.kind === 'text' ? patternIssues(pattern.text) : [];
  });
}

/** The inputs that do not exist. `fields` are those that the expression can read by name. */
export function inputIssues(expression: Expression, fields: readonly string[], sample: Sample): Issue[] {
  const parts = partsOf(expression);
  const isUnknown = (part: Expression) =>
    part.kind === 'field' && !fields.includes(part.name) && !impliedSource(part.name, sample);
  // In `state = Pending`, the word is most likely a text without its quotes.
  const subjects = new Map(parts.filter(isEquality).map(({ left, right }) => [right, left]));
  return parts.flatMap((part): Issue | Issue[] => {
    if ('at' in part) return absence(part, sample) ?? [];
    if (part.kind === 'operation') return dateIssues(part, sample);
    if (part.kind !== 'field' || !isUnknown(part)) return [];
    const [unknown, subject] = [unknownName(part.name, fields, 'field'), subjects.get(part)];
    const isValue = subject !== undefined && holdsWord(subject, part.name, sample);
    if (!subject || (unknown.respelling && !isValue)) return unknown;
    const meant = quoted(part.name);
    const message = say('message.data.unknown_column.bare', { name: meant });
    return { message, ...(isValue && { respelling: { written: part.name, meant, isSyntax: true } }) };
  });
}

type Operation = Expression & { kind: 'operation' };

function isEquality(part: Expression): part is Operation {
  return part.kind === 'operation' && (part.operator === '=' || part.operator === '!=');
}

function profileAt(part: Expression, sample: Sample) {
  const source = part.kind === 'field' ? impliedSource(part.name, sample) : 'at' in part ? part : undefined;
  return source && locate(source, sample)?.profile;
}

function holdsWord(subject: Expression, word: string, sample: Sample): boolean {
  return /^(?:true|false)$/i.test(word) || (profileAt(subject, sample)?.values.includes(word) ?? false);
}

/** Without quotes 2024-01-15 is a subtraction, and a date in any other form than ISO would never be equal to one. */
function dateIssues({ operator, left, right }: Operation, sample: Sample): Issue[] {
  const profile = /[=<>]/.test(operator) ? profileAt(left, sample) : undefined;
  if (!profile || !isDateType(profile.type) || partsOf(right).some((part) => part.kind === 'field' || 'at' in part))
    return [];
  if (right.kind === 'call' || (right.kind === 'text' && /^$|^\d{4}-\d\d(?:-\d\d(?:T|$)|$)/.test(right.text)))
    return [];
  return [{ message: say('message.data.incompatible_type.date', { value: formatExpression(right) }) }];
}

/** The quarter, if a formula would put it in a field for a month as it is. */
export function quarterAsMonth(
  { field, expression }: HintOf<'compute'>,
  sample: Sample | undefined,
): Input | undefined {
  if (!/month/i.test(field) || !(expression.kind === 'field' || 'at' in expression)) return undefined;
  const isNamed = expression.kind === 'field' && /^(?:quarter|qtr)$/i.test(expression.name);
  return isNamed || (sample && profileAt(expression, sample)?.type === 'quarter') ? expression : undefined;
}
