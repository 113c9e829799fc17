import { excerpt } from '../../toolkit.js';
import type { Asker } from '../asker.js';
import { quarterAsMonth } from '../checks/references.js';
import { numberToAskAbout, yearToAskAbout } from '../checks/values.js';
import { type Expression, formatExpression, formatSource, type Hint, type HintOf, type Source } from '../hint.js';
import { laidOut } from '../sample/layout.js';
import { columnIndex, membersOf, profileAt, type Sample } from '../sample/sample.js';
import type { TableSample } from '../sample/table.js';
import { say } from '../text.js';
import { anyDate, datePart, FIRST_YEAR, orderedDate, pastCentury } from '../values/dates.js';
import { digitsOf, numberIn } from '../values/numbers.js';
import type { Profile } from '../values/profile.js';
import type { ValueType } from '../values/types.js';

// Asks what a hint leaves open about the data, such as the order of day and month.

/** The hint with the answers put in, and any further hints that they stand for. */
export function completed(hint: Hint, sample: Sample | undefined, asker: Asker): Hint[] {
  if (hint.kind === 'compute') return [withMonth(hint, sample, asker)];
  if (hint.kind === 'names' && sample?.kind === 'table') return [hint, ...headerAnswer(hint, sample, asker)];
  if (hint.kind !== 'type' || !sample) return [hint];
  const typed = withDateOrder(hint, sample, asker);
  if (sample.kind !== 'table') return [typed];
  const members = membersOf(hint.source, sample, hint.type);
  return [typed, ...members.flatMap((one) => notationAnswers(one, typed.type, sample, asker))];
}

/** Asks for the order of day and month, if a hint says only "date" of values that read either way. */
function withDateOrder(hint: HintOf<'type'>, sample: Sample, asker: Asker): HintOf<'type'> {
  if ((hint.type !== 'date' && hint.type !== 'datetime') || hint.source.kind === 'columns') return hint;
  const profile = profileAt(hint.source, sample);
  const readings = (value: string) => [orderedDate(datePart(value), 'dmy'), orderedDate(datePart(value), 'mdy')];
  const value = profile?.eitherWay && profile.values.find((one) => new Set(readings(one)).size > 1);
  if (!value) return hint;
  const options = (['dmy', 'mdy'] as const).map((order, index) => ({
    id: `date_${order}` as const,
    label: say(`phrase.ask.order.${order}`),
    description: say('phrase.ask.example', { value, meaning: readings(value)[index] ?? '' }),
  }));
  const question = say('phrase.ask.order', { source: formatSource(hint.source) });
  return { ...hint, type: asker.ask(say('phrase.ask.order.header'), question, options) ?? hint.type };
}

function notationAnswers(source: Source, type: ValueType, sample: TableSample, asker: Asker): Hint[] {
  const index = columnIndex(source.at, sample.columns);
  const profile = source.kind === 'column' && sample.columns[index];
  if (!profile) return [];
  const marks = askMark(`mark${index + 1}`, source, numberToAskAbout(type, profile), asker);
  return [...marks, ...askYears(`years${index + 1}`, source, yearToAskAbout(type, profile), profile, asker)];
}

function askMark(topic: string, source: Source, value = '', asker: Asker): Hint[] {
  if (!value && !asker.hasAnswer(topic)) return [];
  const marks = { point: '.', comma: ',' } as const;
  const options = (['point', 'comma'] as const).map((id) => ({
    id,
    label: say(`phrase.ask.mark.${id}`),
    description: say('phrase.ask.example', { value, meaning: numberIn(digitsOf(value), marks[id]) ?? '' }),
  }));
  const question = say('phrase.ask.mark', { source: formatSource(source) });
  const answer = asker.ask(say('phrase.ask.mark.header'), question, options, topic);
  return answer ? [{ kind: 'decimal', mark: marks[answer], source }] : [];
}

function askYears(topic: string, source: Source, value = '', { dateOrder }: Profile, asker: Asker): Hint[] {
  if (!value && !asker.hasAnswer(topic)) return [];
  const years = { past: pastCentury(), future: FIRST_YEAR };
  const options = (['past', 'future'] as const).map((id) => {
    const year = anyDate(value, dateOrder ?? 'dmy', years[id])?.slice(0, 4) ?? '';
    const label = say('phrase.ask.years.option', { first: years[id], last: years[id] + 99 });
    return { id, label, description: say('phrase.ask.years.example', { value, year }) };
  });
  const question = say('phrase.ask.years', { source: formatSource(source) });
  const answer = asker.ask(say('phrase.ask.years.header'), question, options, topic);
  return answer ? [{ kind: 'years', from: years[answer], source }] : [];
}

/** Over columns of text, nothing shows whether the names replace the first row. */
function headerAnswer(hint: HintOf<'names'>, sample: TableSample, asker: Asker): Hint[] {
  const { line, cells } = sample.first;
  const isOpen = sample.options.header === undefined && laidOut(sample, [hint]).options.header === undefined;
  if (!isOpen && !asker.hasAnswer('header')) return [];
  const options = (['names', 'data'] as const).map((id) => ({
    id,
    label: say(`phrase.ask.first_row.${id}`),
    description: say(`phrase.ask.first_row.${id}.description`),
  }));
  const question = say('phrase.ask.first_row', { line, row: excerpt(cells.join(sample.dialect.delimiter)) });
  const answer = asker.ask(say('phrase.ask.first_row.header'), question, options, 'header');
  return answer ? [{ kind: 'header', line: answer === 'names' ? line : null }] : [];
}

/** Turns a quarter into its first or last month. It asks which, unless the field is named for the start or the end. */
function withMonth(hint: HintOf<'compute'>, sample: Sample | undefined, asker: Asker): Hint {
  const quarter = quarterAsMonth(hint, sample);
  if (!quarter) return hint;
  const step = (left: Expression, operator: '+' | '-' | '*', digits: string): Expression => {
    return { kind: 'operation', operator, left, right: { kind: 'number', digits } };
  };
  const formulas = {
    first: step(step({ kind: 'bracketed', operand: step(quarter, '-', '1') }, '*', '3'), '+', '1'),
    last: step(quarter, '*', '3'),
  };
  const options = (['first', 'last'] as const).map((id) => ({
    id,
    label: say(`phrase.ask.month.${id}`),
    description: formatExpression(formulas[id]),
  }));
  const named = /^(?:(start|first)|end|last)[_ ]?month$/i.exec(hint.field);
  const question = say('phrase.ask.month', { field: hint.field });
  const implied = named && (named[1] ? 'first' : 'last');
  const which = implied ?? asker.ask(say('phrase.ask.month.header'), question, options);
  return { ...hint, expression: formulas[which ?? 'first'] };
}
