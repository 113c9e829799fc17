import { allOptions } from '../../../clarify/index.js';
import { type Applied, dataHints, type Problem, type Reading } from '../../../data-hints/index.js';
import { strings as dataHintStrings, type Placeholders } from '../../../generated/data-hints-strings.js';
import { numeral, textsOf } from '../../../workbench/index.js';
import { type Child, div, element, highlighted, prose } from '../../io/dom.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { grid, note } from '../widgets.js';
import type { Asked } from './answers.js';
import type { Outcome, WholeTable } from './worker.js';

export const SHOWN = { rows: 200, misfits: 10 };

const NUL_MESSAGE = textsOf<Placeholders>(dataHintStrings, strings)('message.data.bad_csv.nul');

/** The library names options of the command line, for which the page has controls. */
export function forPage({ code, message }: Problem): string {
  if (message === NUL_MESSAGE) return text('phrase.nul');
  return code === 'no_header' ? text('phrase.header.unclear') : message;
}

const problemElement = (problem: Problem) => note(problem.severity, forPage(problem));

export function readingElement(reading: Reading, questions: Child[]): HTMLElement {
  const { original, confidence, structured, meanings, problems } = reading;
  const { band, score } = confidence;
  const badge = element(
    'span',
    { className: `badge badge-${band.toLowerCase()}`, title: text('phrase.confidence.about') },
    text('phrase.confidence', { band, score }),
  );
  const hints = structured.map((hint, index) =>
    div('meaning', element('pre', {}, ...highlighted(dataHints.open(hint))), note('quiet', meanings[index] ?? '')),
  );
  return element(
    'article',
    { className: 'reading' },
    element('header', {}, element('h3', {}, original), badge),
    ...hints,
    ...problems.map(problemElement),
    ...questions,
  );
}

export function questionElement({ question, chosen, choose }: Asked, onAnswer: () => void): HTMLElement {
  const nameOf = (id: string) => `${question.id}=${id}`;
  const answer = (id: string) => {
    choose(id);
    onAnswer();
    // The question has been drawn again, so the focus goes to the new button.
    document.getElementsByName(nameOf(id))[0]?.focus();
  };
  const options = allOptions(question).map(({ id, label, description }) =>
    element(
      'button',
      { type: 'button', name: nameOf(id), ariaPressed: String(id === chosen), onclick: () => answer(id) },
      ...prose(label),
      description && element('small', {}, ...prose(description)),
    ),
  );
  return element(
    'fieldset',
    { className: chosen === undefined ? 'question open' : 'question' },
    element('legend', {}, ...prose(question.question)),
    div('actions', ...options),
  );
}

/** `counts` are the whole table's, once they are known. A hint's own problems are left out, since its card shows them. */
export function tableElements(applied: Applied, readings: readonly Reading[], counts?: WholeTable['counts']): Child[] {
  const { fields, rows, misfits, problems } = applied;
  const columns = fields.map(({ name, type }) => ({ name, detail: type ?? text('cli.value.computed') }));
  const values = rows.map((row) => fields.map(({ name }) => row[name]));
  const beside = new Set(readings.flatMap((reading) => reading.problems.map(({ message }) => message)));
  const moreMisfits = (counts?.misfits ?? misfits.length) - SHOWN.misfits;
  return [
    ...problems.filter(({ message }) => !beside.has(message)).map(problemElement),
    ...misfits
      .slice(0, SHOWN.misfits)
      .map((misfit) => note('warning', text('phrase.misfit', { line: misfit.line, message: forPage(misfit) }))),
    moreMisfits > 0 && note('quiet', text('phrase.misfits.more', { count: numeral(moreMisfits) })),
    grid(columns, values, (value) => (value === null ? text('cli.value.none') : String(value))),
    counts && counts.rows > rows.length && note('quiet', text('phrase.rows.first', { count: rows.length })),
  ];
}

export function countElement(outcome: Outcome): HTMLElement {
  if ('failure' in outcome) return note('error', text('phrase.unchecked', { reason: outcome.failure }));
  const [rows, misfits] = [numeral(outcome.counts.rows), numeral(outcome.counts.misfitRows)];
  if (outcome.counts.misfits === 0) return note('quiet', text('phrase.checked', { rows }));
  return note('warning', text('phrase.checked.misfits', { rows, misfits }));
}
