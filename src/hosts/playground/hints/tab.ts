import { autocompletion } from '@codemirror/autocomplete';
import { Compartment } from '@codemirror/state';
import { placeholder } from '@codemirror/view';
import type { Question } from '../../../clarify/index.js';
import { applyHints, DataError, interpret, type Sample } from '../../../data-hints/index.js';
import { type Child, element, fill } from '../../codemirror/dom.js';
import { clausewise } from '../../codemirror/index.js';
import { hintsWithEnglish } from '../../shared/english-hints.js';
import { createEditor, replaceText } from '../editor.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import { DataInput } from './data.js';
import { EXAMPLES } from './examples.js';
import { MOST_ROWS, questionElement, readingElement, tableElements } from './views.js';

/** A question is asked beside the editor, with buttons for its answers. */
const severity = { 'data.question': 'off' } as const;

export function mount(page: HTMLElement): void {
  const [readings, table] = [pane('readings'), pane('results')];
  const language = new Compartment();
  const data = new DataInput(readData);
  const hints = createEditor({
    key: 'hints.text',
    label: text('heading.hints'),
    example: EXAMPLES.csv.hints,
    extensions: [
      language.of([]),
      // English wants no list at each word.
      autocompletion({ activateOnTyping: false }),
      placeholder(text('phrase.hints.placeholder')),
    ],
    onPause: readHints,
  });
  /** By the hint and the question's own words. Its id would pass to another hint when a line is added above. */
  const chosen = new Map<string, string>();
  let sample: Sample | undefined;

  function readData(): void {
    try {
      sample = data.sample();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      sample = undefined;
      // The library's message speaks of options of the command line.
      fill(table, note('error', error.problem.code === 'no_header' ? text('phrase.header.unclear') : error.message));
    }
    readHints();
  }

  /** An answer may raise a further question. Those that are answered stay, so that the answer can be changed. */
  function settle(given: string | string[]) {
    const answers: Record<string, string> = {};
    const asked = new Map<string, { question: Question; at: number; key: string }>();
    for (;;) {
      const interpretation = interpret(given, { sample, answers });
      const known = Object.keys(answers).length;
      for (const { questions, original, from: at } of interpretation.readings) {
        // What follows an open question assumes its first option.
        for (const question of questions.slice(0, 1)) {
          const key = `${original}\n${question.question}`;
          const answer = chosen.get(key);
          asked.set(question.id, { question, at, key });
          if (answer !== undefined) answers[question.id] = answer;
        }
      }
      if (Object.keys(answers).length === known) return { interpretation, answers, asked: [...asked.values()] };
    }
  }

  function readHints(): void {
    const typed = hints.state.doc.toString();
    const { interpretation, answers, asked } = settle(typed.trim() ? typed : []);
    hints.dispatch({ effects: language.reconfigure(clausewise(hintsWithEnglish, { sample, answers, severity })) });
    const questionsAt = (from: number): Child[] =>
      asked
        .filter(({ at }) => at === from)
        .map(({ question, key }) =>
          questionElement(question, chosen.get(key), (id) => {
            chosen.set(key, id);
            readHints();
            readings.querySelector<HTMLElement>(`[name="${CSS.escape(`${question.id}=${id}`)}"]`)?.focus();
          }),
        );
    const shown = interpretation.readings.map((reading) => readingElement(reading, questionsAt(reading.from)));
    fill(readings, ...shown, shown.length === 0 && note('quiet', text('phrase.hints.none')));
    const typing = interpretation.readings.findLastIndex(({ from }) => from <= hints.state.selection.main.head);
    if (hints.hasFocus) readings.scrollTop = (shown[typing]?.offsetTop ?? 0) - (shown[0]?.offsetTop ?? 0);
    if (!sample) return;
    fill(
      table,
      ...tableElements(applyHints(interpretation, sample, { limit: MOST_ROWS + 1 }), interpretation.readings),
    );
  }

  const examples = (['csv', 'paths'] as const).map((kind) =>
    button(text(`phrase.example.${kind}`), () => {
      replaceText(data.view, EXAMPLES[kind].data);
      replaceText(hints, EXAMPLES[kind].hints);
    }),
  );
  const exampleLabel = element('span', { className: 'aside' }, text('phrase.example'));
  fill(
    page,
    card(
      'data',
      text('heading.data'),
      [data.kindSwitch.dom, exampleLabel, ...examples],
      data.view.dom,
      data.csvOptions,
    ),
    card('hints', text('heading.hints'), [], hints.dom),
    card('reading', text('heading.reading'), [], readings),
    card('table', text('heading.table'), [], table),
  );
  readData();
}
