import { excerpt, type Wording } from '../toolkit.js';
import { digitsOf } from './amounts.js';
import { anyDate, datePart, FIRST_YEAR, orderedDate } from './dates.js';
import type { Profile } from './detect.js';
import { pastCentury } from './doubts.js';
import { type Expression, formatExpression, formatSource, type Hint, type HintOf, type Source } from './hint.js';
import { laidOut } from './layout.js';
import { numberIn } from './numbers.js';
import { quarterAsMonth } from './review-formulas.js';
import { doubtfulNumber, doubtfulYear } from './review-values.js';
import { columnIndex, locate, membersOf, type Sample } from './sample.js';
import type { TableSample } from './table.js';
import { say } from './text.js';
import type { ValueType } from './values.js';

// What a hint leaves open about the data, put as questions.

export interface Choice<Id> {
  id: Id;
  label: Wording;
  description: Wording | string;
}

/**
 * Gives the answer, if there is one yet. A `topic` makes the question's id, which is otherwise counted. One that is not
 * open is not asked, though an earlier answer to it is given.
 */
export type Ask = <Id extends string>(
  topic: string | undefined,
  header: Wording,
  question: Wording,
  options: readonly Choice<Id>[],
  isOpen?: boolean,
) => Id | undefined;

export function completed(hint: Hint, sample: Sample | undefined, ask: Ask): Hint[] {
  if (hint.kind === 'compute') return [withMonth(hint, sample, ask)];
  if (hint.kind === 'names' && sample?.kind === 'table') return [hint, ...headerAnswer(hint, sample, ask)];
  if (hint.kind !== 'type' || !sample) return [hint];
  const typed = withDateOrder(hint, sample, ask);
  if (sample.kind !== 'table') return [typed];
  return [
    typed,
    ...membersOf(hint.source, sample, hint.type).flatMap((one) => notationAnswers(one, typed.type, sample, ask)),
  ];
}

/** "A date" does not say enough of dates that read either way. */
function withDateOrder(hint: HintOf<'type'>, sample: Sample, ask: Ask): HintOf<'type'> {
  if ((hint.type !== 'date' && hint.type !== 'datetime') || hint.source.kind === 'columns') return hint;
  const profile = locate(hint.source, sample)?.profile;
  const readings = (value: string) => [orderedDate(datePart(value), 'dmy'), orderedDate(datePart(value), 'mdy')];
  const value = profile?.eitherWay && profile.values.find((one) => new Set(readings(one)).size > 1);
  if (!value) return hint;
  const options = (['dmy', 'mdy'] as const).map((order, index) => ({
    id: `date_${order}` as const,
    label: say(`phrase.ask.order.${order}`),
    description: say('phrase.ask.example', { value, meaning: readings(value)[index] ?? '' }),
  }));
  const question = say('phrase.ask.order', { source: formatSource(hint.source) });
  return { ...hint, type: ask(undefined, say('phrase.ask.order.header'), question, options) ?? hint.type };
}

function notationAnswers(source: Source, type: ValueType, sample: TableSample, ask: Ask): Hint[] {
  const index = columnIndex(source.at, sample.columns);
  const profile = source.kind === 'column' && sample.columns[index];
  if (!profile) return [];
  const mark = askMark(`mark${index + 1}`, source, doubtfulNumber(type, profile), ask);
  const from = askYears(`years${index + 1}`, source, doubtfulYear(type, profile), profile, ask);
  const hints: Hint[] = mark ? [{ kind: 'decimal', mark, source }] : [];
  return from ? [...hints, { kind: 'years', from, source }] : hints;
}

function askMark(topic: string, source: Source, value = '', ask: Ask): string | undefined {
  const marks = { point: '.', comma: ',' } as const;
  const options = (['point', 'comma'] as const).map((id) => ({
    id,
    label: say(`phrase.ask.mark.${id}`),
    description: say('phrase.ask.example', { value, meaning: numberIn(digitsOf(value), marks[id]) ?? '' }),
  }));
  const question = say('phrase.ask.mark', { source: formatSource(source) });
  const answer = ask(topic, say('phrase.ask.mark.header'), question, options, value !== '');
  return answer && marks[answer];
}

function askYears(topic: string, source: Source, value = '', { dateOrder }: Profile, ask: Ask): number | undefined {
  const years = { past: pastCentury(), future: FIRST_YEAR };
  const options = (['past', 'future'] as const).map((id) => {
    const year = anyDate(value, dateOrder ?? 'dmy', years[id])?.slice(0, 4) ?? '';
    const label = say('phrase.ask.years.option', { first: years[id], last: years[id] + 99 });
    return { id, label, description: say('phrase.ask.years.example', { value, year }) };
  });
  const question = say('phrase.ask.years', { source: formatSource(source) });
  const answer = ask(topic, say('phrase.ask.years.header'), question, options, value !== '');
  return answer && years[answer];
}

/** Over columns of text, nothing shows whether the names replace the first row. */
function headerAnswer(hint: HintOf<'names'>, sample: TableSample, ask: Ask): Hint[] {
  const { line, cells } = sample.first;
  const isOpen = sample.options.header === undefined && laidOut(sample, [hint]).options.header === undefined;
  const options = (['names', 'data'] as const).map((id) => ({
    id,
    label: say(`phrase.ask.first_row.${id}`),
    description: say(`phrase.ask.first_row.${id}.description`),
  }));
  const question = say('phrase.ask.first_row', { line, row: excerpt(cells.join(sample.dialect.delimiter)) });
  const answer = ask('header', say('phrase.ask.first_row.header'), question, options, isOpen);
  return answer ? [{ kind: 'header', line: answer === 'names' ? line : null }] : [];
}

/** A quarter has three months. A field that is named for its start or its end says which. */
function withMonth(hint: HintOf<'compute'>, sample: Sample | undefined, ask: Ask): Hint {
  const quarter = quarterAsMonth(hint, sample);
  if (!quarter) return hint;
  const operation = (left: Expression, operator: '+' | '-' | '*', digits: string): Expression => ({
    kind: 'operation',
    operator,
    left,
    right: { kind: 'number', digits },
  });
  const formulas = {
    first: operation(operation({ kind: 'bracketed', operand: operation(quarter, '-', '1') }, '*', '3'), '+', '1'),
    last: operation(quarter, '*', '3'),
  };
  const options = (['first', 'last'] as const).map((id) => ({
    id,
    label: say(`phrase.ask.month.${id}`),
    description: formatExpression(formulas[id]),
  }));
  const named = /^(?:(start|first)|end|last)[_ ]?month$/i.exec(hint.field);
  const question = say('phrase.ask.month', { field: hint.field });
  const which = named
    ? named[1]
      ? 'first'
      : 'last'
    : ask(undefined, say('phrase.ask.month.header'), question, options);
  return { ...hint, expression: formulas[which ?? 'first'] };
}
