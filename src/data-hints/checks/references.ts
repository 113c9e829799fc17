import { listed, nearMisses } from '../../toolkit.js';
import {
  type Expression,
  formatExpression,
  formatSource,
  type HintOf,
  isInput,
  partsOf,
  quoted,
  type Source,
} from '../hint.js';
import { error, type Issue } from '../problem.js';
import { impliedSource, locate, profileAt, type Sample } from '../sample/sample.js';
import { say } from '../text.js';
import { ISO_DATE } from '../values/dates.js';
import { isDateType } from '../values/types.js';

// Checks what hints refer to: segments, columns, and the inputs of formulas.

const MOST_NAMES_LISTED = 12;

/** Why there is no such segment or column, if there is none. */
export function unknownSource(source: Source, sample: Sample | undefined): Issue | undefined {
  const { kind, at } = source;
  const written = formatSource(source);
  const code = kind === 'column' ? 'unknown_column' : 'segment_out_of_bounds';
  if (at === 0) return error(say(`message.data.${code}.zero`));
  if (!sample || locate(source, sample)) return undefined;
  if ((kind === 'column') !== (sample.kind === 'table'))
    return error(say(`message.data.wrong_wizard.${sample.kind}`, { source: written }));

  if (sample.kind === 'paths') {
    const depth = sample.segments.length;
    const about = { source: written, depth, path: sample.rows.find(({ cells }) => cells.length === depth)?.path ?? '' };
    return error(say(`message.data.segment_out_of_bounds${typeof at === 'number' ? '' : '.pattern'}`, about));
  }
  const names = sample.columns.map(({ name }) => name);
  if (typeof at === 'string') return unknownName(at, names, 'column');
  return error(say('message.data.unknown_column.position', { position: at, count: names.length }));
}

function unknownName(name: string, names: readonly string[], kind: 'column' | 'field'): Issue {
  const words = (text: string) => text.toLowerCase().split(/[\s_-]+/);
  const sharesWord = (other: string) => words(other).some((word) => word.length > 2 && words(name).includes(word));
  const [meant] = nearMisses(name, names);
  const likely = meant === undefined ? names.filter(sharesWord) : [meant];
  const offered = likely.length > 0 ? likely : names;
  const more = offered.length - MOST_NAMES_LISTED;
  const first = offered.slice(0, MOST_NAMES_LISTED).map(quoted);
  const items = more > 0 ? [...first, say('phrase.more_names', { count: more })] : first;
  const repair =
    likely.length > 0
      ? say('phrase.did_you_mean', { names: listed(items, 'or') })
      : say('phrase.there_are', { names: more > 0 ? listed(items, 'and') : items });
  const message = say(`message.data.unknown_column${kind === 'field' ? '.field' : ''}`, { name: quoted(name), repair });
  return { message, ...(meant !== undefined && { respelling: { written: name, meant } }) };
}

/** What is wrong with the inputs of an expression. `fields` are those that the expression can read by name. */
export function inputIssues(expression: Expression, fields: readonly string[], sample: Sample): Issue[] {
  const parts = partsOf(expression);
  // In `state = Pending`, the word is most likely a text without its quotes.
  const equalities = parts.filter((part) => part.kind === 'operation').filter(({ operator }) => /^!?=$/.test(operator));
  const subjects = new Map(equalities.map(({ left, right }) => [right, left]));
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

function inputProfile(part: Expression, sample: Sample) {
  const source = part.kind === 'field' ? impliedSource(part.name, sample) : 'at' in part ? part : undefined;
  return profileAt(source, sample);
}

function holdsWord(subject: Expression, word: string, sample: Sample): boolean {
  return /^(?:true|false)$/i.test(word) || (inputProfile(subject, sample)?.values.includes(word) ?? false);
}

/** Without quotes 2024-01-15 is a subtraction, and a date in any other form than ISO would never be equal to one. */
function dateIssues({ operator, left, right }: Expression & { kind: 'operation' }, sample: Sample): Issue[] {
  const profile = /[=<>]/.test(operator) ? inputProfile(left, sample) : undefined;
  if (!profile || !isDateType(profile.type) || partsOf(right).some(isInput)) return [];
  if (right.kind === 'call' || (right.kind === 'text' && (!right.text || ISO_DATE.test(right.text)))) return [];
  return [error(say('message.data.incompatible_type.date', { value: formatExpression(right) }))];
}

/** The input of a formula that copies a quarter, unchanged, into a field that is named for a month. */
export function quarterAsMonth({ field, expression }: HintOf<'compute'>, sample?: Sample): Expression | undefined {
  if (!/month/i.test(field) || !isInput(expression)) return undefined;
  const isNamed = expression.kind === 'field' && /^(?:quarter|qtr)$/i.test(expression.name);
  return isNamed || (sample && inputProfile(expression, sample)?.type === 'quarter') ? expression : undefined;
}
