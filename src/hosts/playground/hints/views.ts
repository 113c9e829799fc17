import { allOptions, type Question } from '../../../clarify/question.js';
import { type Applied, dataHints, type Reading } from '../../../data-hints/index.js';
import { type Problem, phrase } from '../../../data-hints/problem.js';
import { say } from '../../../data-hints/text.js';
import { text as wizardText } from '../../cli/wizard/text.js';
import { type Child, element, prose } from '../../codemirror/dom.js';
import { highlighted } from '../../codemirror/highlighting.js';
import { text } from '../text.js';
import { type Cell, grid, note } from '../widgets.js';

export const MOST_ROWS = 200;
const MOST_MISFITS = 10;

/** The library names an option of the command line, for which the page has a control. */
function forPage(message: string): string {
  return message.replace(phrase(say('phrase.repair.decimal_mark')), text('phrase.decimal_mark.unclear'));
}

const problemElement = ({ severity, message }: Problem) => note(severity, forPage(message));

export function readingElement(reading: Reading, questions: Child[]): HTMLElement {
  const { original, confidence, structured, meanings, problems } = reading;
  const { band, score } = confidence;
  const badge = element(
    'span',
    { className: `badge badge-${band.toLowerCase()}`, title: text('phrase.confidence.about') },
    text('phrase.confidence', { band, score }),
  );
  const hints = structured.map((hint, index) =>
    element(
      'div',
      { className: 'meaning' },
      element('pre', {}, ...highlighted(dataHints.open(hint))),
      note('quiet', meanings[index] ?? ''),
    ),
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

export function questionElement(question: Question, chosen: string | undefined, choose: (id: string) => void) {
  const options = allOptions(question).map(({ id, label, description }) =>
    element(
      'button',
      { type: 'button', name: `${question.id}=${id}`, ariaPressed: String(id === chosen), onclick: () => choose(id) },
      ...prose(label),
      description && element('small', {}, ...prose(description)),
    ),
  );
  return element(
    'fieldset',
    { className: chosen === undefined ? 'question open' : 'question' },
    element('legend', {}, ...prose(question.question)),
    element('div', { className: 'actions' }, ...options),
  );
}

/** `applied` has one row more than is shown, if there are more. The problems of single hints stand beside those. */
export function tableElements({ fields, rows, misfits, problems }: Applied, readings: readonly Reading[]): Child[] {
  const columns = fields.map(({ name, type }) => ({ name, detail: type ?? wizardText('cli.computed') }));
  const cells = rows.slice(0, MOST_ROWS).map((row) =>
    fields.map(({ name }): Cell => {
      const value = row[name];
      if (value === null) return { text: wizardText('cli.no_value'), kind: 'null' };
      return { text: String(value), kind: typeof value === 'number' ? 'number' : undefined };
    }),
  );
  return [
    ...problems
      .filter((problem) => !readings.some((reading) => reading.problems.includes(problem)))
      .map(problemElement),
    ...misfits
      .slice(0, MOST_MISFITS)
      .map(({ line, message }) => note('warning', text('phrase.misfit', { line, message: forPage(message) }))),
    misfits.length > MOST_MISFITS &&
      note('quiet', text('phrase.misfits.more', { count: misfits.length - MOST_MISFITS })),
    grid(columns, cells),
    rows.length > MOST_ROWS && note('quiet', text('phrase.rows.first', { count: MOST_ROWS })),
  ];
}
