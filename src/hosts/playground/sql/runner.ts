import type { EditorState } from '@codemirror/state';
import type { Diagnostic } from '../../../index.js';
import { sql } from '../../../sql/index.js';
import { documentOf, finishTyping } from '../../codemirror/index.js';
import { element } from '../../io/dom.js';
import { strings } from '../strings.js';
import { text } from '../text.js';
import { button, note } from '../widgets.js';
import { withoutCommands } from './entries.js';
import type { Mode } from './examples.js';
import type { TabParts } from './parts.js';
import type { Report, RunOptions } from './protocol.js';
import { Question } from './question.js';
import { statementElement } from './reports.js';
import { Run } from './run.js';
import { markAsRun } from './run-statements.js';
import { type Request, type Target, targetOf } from './target.js';

/** Runs text from the editor, asks before much would be lost, and shows what came of it. */
export class Runner {
  private question: Question | undefined;

  constructor(private readonly parts: TabParts) {}

  runAtCursor(): void {
    const { state } = this.parts.editor.view;
    const target = targetOf(state);
    this.begin();
    if (target && target.kind !== 'unclear') this.run(target.request);
    // It is queued, or the result of an earlier run would replace it.
    else this.parts.enqueue(async () => this.explainUnrun(target, state), { isRun: true });
  }

  runAll(): void {
    this.begin();
    this.run({ from: 0, to: this.parts.editor.view.state.doc.length });
  }

  run({ from, to, mode = this.parts.editor.mode }: Request): void {
    const { view } = this.parts.editor;
    const { state } = view;
    this.start(() => {
      // A run that has waited for its turn is checked against the schema as it is now.
      const warnings = this.warningsOf(view.state.doc === state.doc ? view.state : state);
      return new Run(state.sliceDoc(from, to), mode, { doc: state.doc, from, warnings });
    });
  }

  /** Runs text that is not in the editor. */
  runText(script: string, mode: string = this.parts.editor.mode): void {
    this.start(() => new Run(script, mode));
  }

  agree(): void {
    this.question?.agree();
  }

  /** Disables the open fixes and question, which hold only for the text and the database as they were. */
  withdraw(): void {
    this.parts.results.withdrawOffers();
    this.question?.withdraw();
  }

  private begin(): void {
    finishTyping(this.parts.editor.view);
    this.parts.results.reveal();
  }

  private explainUnrun(whole: Target | undefined, state: EditorState): void {
    const { editor, results } = this.parts;
    if (whole) {
      const properties = { className: 'offer', disabled: editor.view.state.doc !== state.doc };
      const offer = button(text('phrase.selection.run_whole'), () => this.run(whole.request), properties);
      results.show(
        note('warning', text('phrase.selection.unclear')),
        statementElement(state.sliceDoc(whole.from, whole.to), editor.mode, 'whole'),
        element('div', { className: 'actions' }, offer),
      );
    } else results.show(note('quiet', text('phrase.results.no_target')));
  }

  private start(make: () => Run): void {
    this.withdraw();
    this.parts.enqueue(() => this.proceed(make()), { isRun: true });
  }

  /** Runs up to the end, an error or a question. */
  private async proceed(run: Run, options: RunOptions = {}): Promise<void> {
    const { editor, database, results } = this.parts;
    const { view } = editor;
    const result = await database.call('run', run.script, run.mode, { asks: true, ...options });
    run.add(result);
    if (result.mode !== run.mode) editor.setMode(result.mode as Mode);
    // Offsets mean nothing in a text that has changed since.
    const origin = view.state.doc === run.origin?.doc ? run.origin : undefined;
    if (origin) {
      const ran = result.ran.map(({ from, to }) => ({ from: origin.from + from, to: origin.from + to }));
      view.dispatch({ effects: markAsRun.of(ran) });
    }

    const asked = result.question === undefined ? undefined : result.reports.at(-1);
    const end = origin && asked && origin.from + asked.to;
    this.question = asked && this.ask(run, asked, result.question, end);
    const remedy = (statement: string, failed: Report) => this.runText(`${statement};\n${failed.text}`, result.mode);
    // In a transaction a remedy would run, but not the rebuild that it is for.
    const controls = { view: origin && view, remedy: database.status.inTransaction ? undefined : remedy };
    results.show(...run.elements({ ...controls, question: this.question?.dom }));
    if (run.origin && !origin) this.question?.withdraw();
    else if (asked) {
      editor.inviteTyping(end);
      results.reveal();
    }
  }

  /** `end` is where the statement ends in the editor, which is where a `where` would go. */
  private ask(run: Run, { outcome }: Report, agreed: number | undefined, end: number | undefined): Question {
    const { editor, enqueue } = this.parts;
    const question = new Question(outcome.ok ? '' : outcome.message, {
      agree: () => {
        editor.inviteTyping();
        // Anything else that ran in between has replaced the question, and may have changed the database.
        enqueue(async () => (question.dom.isConnected ? this.proceed(run, { agreed }) : undefined), { isRun: true });
      },
      keepTyping: () => editor.typeAt(end),
    });
    return question;
  }

  /** The warnings about the text. Errors are left for the database to report. */
  private warningsOf(state: EditorState): Diagnostic[] {
    const { editor, database } = this.parts;
    const statements = withoutCommands(state);
    const document = statements
      ? sql.open(statements, { mode: editor.mode, schema: database.schema, strings })
      : documentOf(state);
    return document.diagnostics().filter(({ severity }) => severity !== 'error');
  }
}
