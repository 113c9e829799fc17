import { excerpt } from '../../toolkit.js';
import {
  ARITIES,
  type Expression,
  type FormulaInput,
  formatExpression,
  type HintOf,
  isInput,
  partsOf,
  quoted,
} from '../hint.js';
import { patternMistake } from '../patterns.js';
import { error, type Issue } from '../problem.js';
import { impliedSource, profileAt, type Sample } from '../sample/sample.js';
import { say } from '../text.js';
import { ISO_DATE } from '../values/dates.js';
import { isDateType } from '../values/types.js';
import { unknownName, unknownSource } from './references.js';

export function patternIssues(pattern: string): Issue[] {
  const reason = patternMistake(pattern);
  return reason ? [error(say('message.data.bad_pattern', { pattern: quoted(pattern), reason }))] : [];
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
      return error(
        say('message.data.bad_call', { call: excerpt(formatExpression(part)), usage: say(`detail.function.${name}`) }),
      );
    return takesPattern && pattern?.kind === 'text' ? patternIssues(pattern.text) : [];
  });
}

/** What is wrong with the inputs of an expression. `fields` are those that the expression can read by name. */
export function inputIssues(expression: Expression, fields: readonly string[], sample: Sample): Issue[] {
  const parts = partsOf(expression);
  // In `state = Pending`, the word is most likely a text without its quotes.
  const subjects = new Map(parts.filter(isEquality).map(({ left, right }) => [right, left]));
  return parts.flatMap((part): Issue | Issue[] => {
    if ('at' in part) return unknownSource(part, sample) ?? [];
    if (part.kind === 'operation') return dateIssues(part, sample);
    if (part.kind !== 'field' || fields.includes(part.name) || impliedSource(part.name, sample)) return [];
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

function inputProfile(part: Expression, sample: Sample) {
  const source = part.kind === 'field' ? impliedSource(part.name, sample) : 'at' in part ? part : undefined;
  return profileAt(source, sample);
}

function holdsWord(subject: Expression, word: string, sample: Sample): boolean {
  return /^(?:true|false)$/i.test(word) || (inputProfile(subject, sample)?.values.includes(word) ?? false);
}

/** Without quotes 2024-01-15 is a subtraction, and a date in any other form than ISO would never be equal to one. */
function dateIssues({ operator, left, right }: Operation, sample: Sample): Issue[] {
  const profile = /[=<>]/.test(operator) ? inputProfile(left, sample) : undefined;
  if (!profile || !isDateType(profile.type) || partsOf(right).some(isInput)) return [];
  if (right.kind === 'call' || (right.kind === 'text' && (!right.text || ISO_DATE.test(right.text)))) return [];
  return [error(say('message.data.incompatible_type.date', { value: formatExpression(right) }))];
}

/** The input of a formula that copies a quarter, unchanged, into a field that is named for a month. */
export function quarterAsMonth(
  { field, expression }: HintOf<'compute'>,
  sample: Sample | undefined,
): FormulaInput | undefined {
  if (!/month/i.test(field) || !isInput(expression)) return undefined;
  const isNamed = expression.kind === 'field' && /^(?:quarter|qtr)$/i.test(expression.name);
  return isNamed || (sample && inputProfile(expression, sample)?.type === 'quarter') ? expression : undefined;
}
