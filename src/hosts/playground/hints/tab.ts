import { autocompletion } from '@codemirror/autocomplete';
import { placeholder } from '@codemirror/view';
import { applyHints, DataError, type Interpretation, type Sample } from '../../../data-hints/index.js';
import { hintsWithEnglish, isError } from '../../../workbench/hints/index.js';
import { clausewise } from '../../codemirror/index.js';
import { element, fill, span } from '../../io/dom.js';
import { Editor, mayReplace } from '../editor.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import { clearAnswers, interpretWithAnswers } from './answers.js';
import { TableChecker } from './checker.js';
import { createDataCard } from './data.js';
import { EXAMPLES } from './examples.js';
import { type Export, exportTools } from './exports.js';
import { controlHints, sampleOf } from './source.js';
import { countElement, forPage, questionElement, readingElement, SHOWN, tableElements } from './views.js';
import type { Outcome } from './worker.js';

/** A question is asked beside the editor, with buttons for its answers. A doubt about the header stands by the table. */
const severity = { 'data.question': 'off', 'data.no_header': 'off' } as const;

export function mount(page: HTMLElement): void {
  const [readings, table] = [pane('readings'), pane('results')];
  const count = element('div', { className: 'options count', role: 'status' });
  const checker = new TableChecker();
  const data = createDataCard({
    onChange: readData,
    onReplace: clearAnswers,
    // The example's hints are not about the user's file.
    onOpen: () => hints.holdsExample && hints.replace(''),
  });
  const hints = new Editor({
    key: 'hints.text',
    label: text('heading.hints'),
    examples: [EXAMPLES.csv.hints, EXAMPLES.paths.hints],
    // In English, a list of completions at each word would be in the way.
    extensions: [autocompletion({ activateOnTyping: false }), placeholder(text('phrase.hints.placeholder'))],
    onPause: readHints,
  });
  let source = data.source();
  let sample: Sample | undefined;
  let interpretation: Interpretation;
  let checked: Promise<Outcome | undefined>;

  function readData(): void {
    source = data.source();
    data.csvOptions.hidden = source.kind !== 'csv';
    try {
      sample = sampleOf(source);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      sample = undefined;
      fill(table, note('error', forPage(error.problem)));
    }
    readHints();
  }

  function readHints(): void {
    const read = interpretWithAnswers(hints.text.trim() ? hints.text : [], sample);
    interpretation = read.interpretation;
    hints.setLanguage(clausewise(hintsWithEnglish, { sample, answers: read.answers, severity, strings }));

    const shown = interpretation.readings.map((reading) => {
      const questions = read.asked
        .filter(({ at }) => at === reading.from)
        .map((one) => questionElement(one, readHints));
      return readingElement(reading, questions);
    });
    fill(readings, ...shown, shown.length === 0 && note('quiet', text('phrase.hints.none')));
    const typing = interpretation.readings.findLastIndex(({ from }) => from <= hints.view.state.selection.main.head);
    if (hints.view.hasFocus) readings.scrollTop = (shown[typing]?.offsetTop ?? 0) - (shown[0]?.offsetTop ?? 0);
    checked = showTable(interpretation);
  }

  /** Shows the sample's rows at once, and then what all the rows make of them. */
  async function showTable(interpretation: Interpretation): Promise<Outcome | undefined> {
    checker.stop();
    count.hidden = !sample;
    if (!sample) return undefined;
    const start = applyHints(interpretation, sample, { limit: SHOWN.rows, strings });
    fill(table, ...tableElements(start, interpretation.readings));
    fill(count, note('quiet', text('phrase.checking')));

    const outcome = await checker.check({ source, interpretation, kept: SHOWN });
    if (!outcome) return undefined;
    fill(count, countElement(outcome));
    if ('start' in outcome) fill(table, ...tableElements(outcome.start, interpretation.readings, outcome.counts));
    return outcome;
  }

  /** Why nothing can be exported: an error or an open question, which would stop `wizard --rows` too. */
  function refusal(): Export | undefined {
    // The editors report a change only once typing pauses.
    if (data.editor.text !== source.content || hints.text.trim() !== interpretation.original.trim()) readData();
    if (!sample || interpretation.problems.some(isError)) return { refusal: text('phrase.refused.error') };
    return interpretation.questions.length > 0 ? { refusal: text('phrase.refused.question') } : undefined;
  }

  function exportHints(): Export {
    const lines = [...controlHints(source, sample, interpretation.hints), ...interpretation.structured];
    if (lines.length === 0) return { refusal: text('phrase.refused.no_hints') };
    return { content: `${lines.join('\n')}\n`, fileName: `${data.baseName()}.hints` };
  }

  async function exportTable(): Promise<Export> {
    const outcome = await checked;
    // An edit has stopped that check, and started another.
    if (!outcome) return refusal() ?? exportTable();
    if ('failure' in outcome || outcome.start.problems.some(isError)) return { refusal: text('phrase.refused.error') };
    return { content: outcome.csv, fileName: `${data.baseName()}.clean.csv` };
  }

  const examples = (['csv', 'paths'] as const).map((kind) =>
    button(text(`phrase.example.${kind}`), () => {
      if (!mayReplace(data.editor, hints)) return;
      data.editor.replace(EXAMPLES[kind].data);
      hints.replace(EXAMPLES[kind].hints);
    }),
  );
  const hintTools = exportTools('hints', () => refusal() ?? exportHints());
  const tableTools = exportTools('table', () => refusal() ?? exportTable());
  fill(
    page,
    data.dom,
    card('hints', text('heading.hints'), [span('outcome', text('phrase.example')), ...examples], hints.view.dom),
    card('reading', text('heading.readings'), hintTools, readings),
    card('table', text('heading.table'), tableTools, table, count),
  );
  readData();
}
