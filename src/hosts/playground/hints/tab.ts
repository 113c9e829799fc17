import './tab.css';
import { autocompletion } from '@codemirror/autocomplete';
import { Compartment } from '@codemirror/state';
import { placeholder } from '@codemirror/view';
import { applyHints, DataError, type Interpretation, type Sample } from '../../../data-hints/index.js';
import { hintsWithEnglish, isError } from '../../../workbench/hints/index.js';
import { clausewise } from '../../codemirror/index.js';
import { element, fill } from '../../io/dom.js';
import { createEditor, replaceText, replaceWork } from '../editor.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import { Answers, type Asked } from './answers.js';
import { DataInput } from './data.js';
import { EXAMPLES } from './examples.js';
import { type Export, exportTools } from './exports.js';
import { controlHints, sampleOf } from './source.js';
import { countElement, forPage, questionElement, readingElement, SHOWN, tableElements } from './views.js';
import { type Outcome, TableChecker } from './whole-table.js';

/** A question is asked beside the editor, with buttons for its answers. A doubt about the header stands by the table. */
const severity = { 'data.question': 'off', 'data.no_header': 'off' } as const;

export function mount(page: HTMLElement): void {
  new HintsTab().showIn(page);
}

class HintsTab {
  private readonly readings = pane('readings');
  private readonly table = pane('results');
  private readonly count = element('div', { className: 'options count', role: 'status' });
  private readonly answers = new Answers();
  private readonly checker = new TableChecker();
  private readonly language = new Compartment();
  private readonly data = new DataInput({
    onChange: () => this.readData(),
    onReplace: () => this.answers.clear(),
    onOpen: () => this.dropExampleHints(),
  });
  private readonly hints = createEditor({
    key: 'hints.text',
    label: text('heading.hints'),
    example: EXAMPLES.csv.hints,
    extensions: [
      this.language.of([]),
      // English wants no list at each word.
      autocompletion({ activateOnTyping: false }),
      placeholder(text('phrase.hints.placeholder')),
    ],
    onPause: () => this.readHints(),
  });
  private source = this.data.source();
  private sample: Sample | undefined;
  private interpretation!: Interpretation;
  private outcome: Promise<Outcome | undefined> | undefined;

  showIn(page: HTMLElement): void {
    const { data, hints } = this;
    const exampleTexts = Object.values(EXAMPLES).flatMap((example) => [example.data, example.hints]);
    const examples = (['csv', 'paths'] as const).map((kind) =>
      button(text(`phrase.example.${kind}`), () =>
        replaceWork(
          [
            [data.view, EXAMPLES[kind].data],
            [hints, EXAMPLES[kind].hints],
          ],
          exampleTexts,
        ),
      ),
    );
    const exampleLabel = element('span', { className: 'outcome' }, text('phrase.example'));
    const dataTools = [data.fileName, data.kindSwitch.dom, ...data.opener.tools];
    const hintTools = exportTools('hints', async () => this.exactHints());
    const tableTools = exportTools('table', () => this.wholeTable());
    fill(
      page,
      card('data', text('heading.data'), dataTools, data.opener.refusal, data.view.dom, data.csvOptions),
      card('hints', text('heading.hints'), [exampleLabel, ...examples], hints.dom),
      card('reading', text('heading.readings'), hintTools, this.readings),
      card('table', text('heading.table'), tableTools, this.table, this.count),
    );
    this.readData();
  }

  /** Clears the example's hints, which are not about the user's file. */
  private dropExampleHints(): void {
    const typed = this.hints.state.doc.toString();
    if (Object.values(EXAMPLES).some(({ hints }) => hints === typed)) replaceText(this.hints, '');
  }

  private readData(): void {
    this.source = this.data.source();
    this.data.csvOptions.hidden = this.source.kind !== 'csv';
    try {
      this.sample = sampleOf(this.source);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.sample = undefined;
      fill(this.table, note('error', forPage(error.problem)));
    }
    this.readHints();
  }

  private readHints(): void {
    const { hints, readings, sample } = this;
    const typed = hints.state.doc.toString();
    const { interpretation, answers, asked } = this.answers.interpretWith(typed.trim() ? typed : [], sample);
    this.interpretation = interpretation;
    hints.dispatch({
      effects: this.language.reconfigure(clausewise(hintsWithEnglish, { sample, answers, severity, strings })),
    });

    const shown = interpretation.readings.map((reading) => {
      const questions = asked.filter(({ at }) => at === reading.from).map((one) => this.questionElement(one));
      return readingElement(reading, questions);
    });
    fill(readings, ...shown, shown.length === 0 && note('quiet', text('phrase.hints.none')));
    const typing = interpretation.readings.findLastIndex(({ from }) => from <= hints.state.selection.main.head);
    if (hints.hasFocus) readings.scrollTop = (shown[typing]?.offsetTop ?? 0) - (shown[0]?.offsetTop ?? 0);
    this.outcome = this.showTable();
  }

  private questionElement({ question, chosen, choose }: Asked): HTMLElement {
    return questionElement(question, chosen, (id) => {
      choose(id);
      this.readHints();
      this.readings.querySelector<HTMLElement>(`[name="${CSS.escape(`${question.id}=${id}`)}"]`)?.focus();
    });
  }

  /** Shows the sample's rows at once, and then what all the rows make of them. */
  private async showTable(): Promise<Outcome | undefined> {
    const { source, sample, interpretation, table, count } = this;
    this.checker.stop();
    count.hidden = !sample;
    if (!sample) return undefined;
    fill(
      table,
      ...tableElements(applyHints(interpretation, sample, { limit: SHOWN.rows, strings }), interpretation.readings),
    );
    fill(count, note('quiet', text('phrase.checking')));

    const outcome = await this.checker.check({ source, interpretation, kept: SHOWN });
    if (!outcome) return undefined;
    fill(count, countElement(outcome));
    if ('start' in outcome) fill(table, ...tableElements(outcome.start, interpretation.readings, outcome.counts));
    return outcome;
  }

  /** Why nothing can be exported: an error or an open question, which would stop `wizard --rows` too. */
  private refusal(): Export | undefined {
    // The editors report a change only once typing pauses.
    const isStale =
      this.data.source().content !== this.source.content ||
      this.hints.state.doc.toString().trim() !== this.interpretation.original.trim();
    if (isStale) this.readData();
    const { problems, questions } = this.interpretation;
    if (!this.sample || problems.some(isError)) return { refusal: text('phrase.refused.error') };
    return questions.length > 0 ? { refusal: text('phrase.refused.question') } : undefined;
  }

  private exactHints(): Export {
    const refusal = this.refusal();
    if (refusal) return refusal;
    const lines = [
      ...controlHints(this.source, this.sample, this.interpretation.hints),
      ...this.interpretation.structured,
    ];
    if (lines.length === 0) return { refusal: text('phrase.refused.no_hints') };
    return { content: `${lines.join('\n')}\n`, fileName: this.named('hints') };
  }

  private async wholeTable(): Promise<Export> {
    const refusal = this.refusal();
    if (refusal) return refusal;
    const outcome = await this.outcome;
    if (!outcome) return this.wholeTable();
    if ('failure' in outcome || outcome.start.problems.some(isError)) return { refusal: text('phrase.refused.error') };
    return { content: outcome.csv, fileName: this.named('clean.csv') };
  }

  private named(ending: string): string {
    return `${this.data.fileName.textContent.replace(/\.\w+$/, '') || 'data'}.${ending}`;
  }
}
