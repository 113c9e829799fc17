import type { Fix } from '../../../index.js';
import type { Schema } from '../../../sql/index.js';
import { catalogue, say } from '../../../sql/to-sql/refusal.js';
import { type Child, element, fill, plain } from '../../codemirror/dom.js';
import { applyFix } from '../../codemirror/lint.js';
import { text as replText } from '../../repl/text.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import { drawDiagram } from './diagram.js';
import { SqlEditor } from './editor.js';
import type { Mode } from './examples.js';
import type { Report, Unopened } from './protocol.js';
import { RemoteDatabase } from './remote.js';
import { reportElement } from './reports.js';
import { forgetRuns, markAsRun, type Request, requestAtCursor } from './statements.js';

const LARGEST_FILE_IN_MB = 200;
const SAMPLE_FILE = 'library.db';
const RUN_KEY = /Mac|iP/.test(navigator.platform) ? '⌘↵' : 'Ctrl ↵';

export function mount(page: HTMLElement): void {
  new SqlTab().mount(page);
}

class SqlTab {
  private readonly database = new RemoteDatabase();
  private readonly editor = new SqlEditor({
    runAtCursor: () => this.runAtCursor(),
    runAll: () => this.runAll(),
    edited: () => this.withdrawFixes(),
  });
  private readonly results = pane('results');
  private readonly diagram = pane('diagram');
  private readonly status = element('span', { className: 'visually-hidden', role: 'status' });
  private readonly transaction = element('span', { className: 'badge', hidden: true }, text('phrase.transaction'));
  private readonly stop = button(text('phrase.stop'), () => this.stopAll(), { className: 'stop', hidden: true });
  private readonly fileName = element('span', { className: 'aside' }, SAMPLE_FILE);
  private queue: Promise<unknown> = Promise.resolve();
  private drawn: Schema | undefined;
  private hasChanges = false;
  private stops = 0;

  mount(page: HTMLElement): void {
    const { editor, results, diagram } = this;
    const run = button(text('phrase.run'), () => this.runAtCursor(), {
      className: 'primary',
      title: text('phrase.run.about'),
    });
    run.append(element('kbd', { ariaHidden: 'true' }, RUN_KEY));
    const tool = (name: 'run_all' | 'open' | 'download' | 'sample' | 'enlarge', act: () => void) =>
      button(text(`phrase.${name}`), act, { title: text(`phrase.${name}.about`) });
    const picker = element('input', { type: 'file', hidden: true });
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      if (file && this.mayReplace()) this.inTurn(() => this.openFile(file));
      picker.value = '';
    };
    const enlarge = tool('enlarge', () => {
      enlarge.ariaPressed = String(enlarge.ariaPressed === 'false');
    });
    Object.assign(enlarge, { className: 'enlarge', ariaPressed: 'false' });
    const fileTools = [
      tool('open', () => picker.click()),
      tool('download', () => this.inTurn(() => this.download())),
      tool('sample', () => this.mayReplace() && this.inTurn(() => this.openSample())),
      enlarge,
    ];
    const runTools = [editor.modeSwitch.dom, tool('run_all', () => this.runAll()), run];
    fill(
      page,
      card('editor', text('heading.statements'), runTools, editor.view.dom),
      card('help', text('heading.help'), [], editor.help),
      card('results', text('heading.results'), [this.status, this.transaction, this.stop], results),
      card('database', text('heading.database'), [this.fileName, picker, ...fileTools], diagram),
    );

    new ResizeObserver(() => this.draw()).observe(diagram, { box: 'border-box' });
    addEventListener('beforeunload', (event) => this.hasChanges && event.preventDefault());
    if (matchMedia('(pointer: fine)').matches) editor.view.focus();
    const example = editor.holdsExample && requestAtCursor(editor.view.state);
    this.inTurn(() => this.openSample());
    if (example) this.run(example, { reveal: false });
  }

  private runAtCursor(): void {
    this.run(requestAtCursor(this.editor.view.state));
  }

  private runAll(): void {
    this.run({ from: 0, to: this.editor.view.state.doc.length });
  }

  private run({ from, to, most }: Request, { reveal = true } = {}): void {
    const { editor } = this;
    const { view, mode } = editor;
    const { doc } = view.state;
    if (reveal) this.results.parentElement?.scrollIntoView({ block: 'nearest' });
    this.inTurn(async () => {
      const result = await this.database.call('run', doc.sliceString(from, to), mode, most);
      const { reports, count, isCutShort, wrote, ran } = result;
      this.hasChanges ||= wrote;
      if (result.mode !== mode) editor.setMode(result.mode as Mode);
      // Offsets mean nothing in a text that has changed since.
      const isAsRun = view.state.doc === doc;
      if (isAsRun)
        view.dispatch({ effects: markAsRun.of(ran.map((own) => ({ from: from + own.from, to: from + own.to }))) });

      const shown = reports.map((report) => {
        const start = from + report.from;
        const fix = ({ title, edits }: Fix) => {
          const moved = edits.map((edit) => ({ ...edit, from: start + edit.from, to: start + edit.to }));
          applyFix(view, { title, edits: moved });
        };
        const remedy = (statement: string) => this.inTurn(() => this.remedy(statement, report, mode));
        return reportElement(report, mode, isAsRun ? { fix, remedy } : undefined);
      });
      this.show(
        count === 0 && note('quiet', text('phrase.results.nothing_to_run')),
        count > shown.length && note('quiet', text('phrase.results.earlier', { count: shown.length, total: count })),
        ...shown,
        isCutShort && note('quiet', replText('cli.cut_short')),
      );
    });
  }

  /** Runs the statement that a failed one needs, and then that one again. */
  private async remedy(statement: string, failed: Report, mode: string): Promise<void> {
    const { reports, wrote } = await this.database.call('run', `${statement};\n${failed.text}`, mode);
    this.hasChanges ||= wrote;
    this.show(...reports.map((report) => reportElement(report, mode)));
  }

  private withdrawFixes(): void {
    for (const fix of this.results.querySelectorAll<HTMLButtonElement>('.fix')) fix.disabled = true;
  }

  private mayReplace(): boolean {
    return !this.hasChanges || confirm(text('phrase.replace'));
  }

  private async openSample(): Promise<void> {
    await this.database.call('openSample');
    this.opened(SAMPLE_FILE, note('quiet', text('phrase.results.none')));
  }

  private async openFile(file: File): Promise<void> {
    const unopened: Unopened | undefined =
      file.size > LARGEST_FILE_IN_MB * 2 ** 20
        ? { reason: text('phrase.file.too_large', { limit: LARGEST_FILE_IN_MB }) }
        : await this.database.call('openFile', new Uint8Array(await file.arrayBuffer()));
    if (unopened) return this.explainUnopened(file.name, unopened);
    const [first] = this.database.schema?.tables ?? [];
    if (first) this.editor.startOn(first);
    this.opened(file.name, note('success', text('phrase.opened', { file: file.name })));
  }

  private explainUnopened(file: string, { reason, script }: Unopened): void {
    const onLine = ({ from, outcome }: Report) => {
      const line = script?.slice(0, from + (outcome.ok ? 0 : outcome.from)).split('\n').length ?? 1;
      return note('quiet', replText('cli.error_on_line', { line }));
    };
    const offer = script && button(text('phrase.to_editor'), () => this.editor.add(script));
    this.show(
      note('error', text('phrase.not_opened', { file })),
      ...(typeof reason === 'string' ? [note('quiet', reason)] : [onLine(reason), reportElement(reason, 'advanced')]),
      offer && element('div', { className: 'actions' }, offer),
    );
  }

  private opened(file: string, message: HTMLElement): void {
    this.hasChanges = false;
    this.fileName.textContent = file;
    this.editor.view.dispatch({ effects: forgetRuns.of(null) });
    this.show(message);
  }

  private async download(): Promise<void> {
    if (this.database.inTransaction)
      return this.show(note('error', catalogue.phrase(say('message.database.file.in_transaction'))));
    const bytes = await this.database.call('copy');
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/vnd.sqlite3' }));
    element('a', { href, download: this.fileName.textContent.replace(/(\.\w+)?$/, '.db') }).click();
    URL.revokeObjectURL(href);
    this.hasChanges = false;
  }

  /** Scrolls to the last statement's result, and has a screen reader say how it ended. */
  private show(...content: Child[]): void {
    const { results } = this;
    fill(results, ...content);
    const reports = results.querySelectorAll<HTMLElement>('.report');
    results.scrollTop = reports.length > 1 ? (reports[reports.length - 1]?.offsetTop ?? 0) : 0;
    const said = results.querySelector('.note-error') ?? [...results.querySelectorAll('.note')].at(-1);
    fill(this.status, plain(said?.textContent ?? ''));
  }

  /** The database does one thing at a time. Whatever it did, the page then catches up with it. */
  private inTurn(work: () => Promise<void>): void {
    const { stops } = this;
    this.queue = this.queue.then(async () => {
      if (this.stops > stops) return;
      const { database, results, stop } = this;
      [results.ariaBusy, stop.hidden] = ['true', false];
      fill(this.status, text('phrase.running'));
      await work().catch(({ message }: Error) => this.show(note('error', message)));
      [results.ariaBusy, stop.hidden, this.transaction.hidden] = [null, true, !database.inTransaction];
      this.editor.setSchema(database.schema);
      if (database.schema !== this.drawn) this.draw();
    });
  }

  /** Also drops what waits, which may be the same endless statement again. */
  private stopAll(): void {
    this.stops++;
    this.database.stop();
  }

  private draw(): void {
    const { schema } = this.database;
    if (!schema || this.diagram.offsetWidth === 0) return;
    this.drawn = schema;
    drawDiagram(this.diagram, schema);
  }
}
