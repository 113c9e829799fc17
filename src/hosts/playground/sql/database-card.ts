import type { Status } from '../../../database/browser.js';
import type { Schema } from '../../../sql/index.js';
import { type Child, element, fill } from '../../io/dom.js';
import { text as replText } from '../../repl/text.js';
import { workspaceId } from '../storage/saved.js';
import { text } from '../text.js';
import { button, card, note, pane } from '../widgets.js';
import { drawDiagram } from './diagram.js';
import type { Report, Unopened } from './protocol.js';
import { forgetRuns } from './ran.js';
import { reportElement } from './reports.js';
import type { Parts } from './tab.js';

const LARGEST_FILE_IN_MB = 200;

/** The diagram, and the buttons that open, download and reset the database. */
export class DatabaseCard {
  readonly dom: HTMLElement;
  private readonly diagram = pane('diagram');
  private readonly fileName = element('span', { className: 'aside' });
  /** What Download has to say is said here, so that the results stay. */
  private readonly notice = element('div', { className: 'notice', role: 'status' });
  private drawn: Schema | undefined;
  private isDownloading = false;

  constructor(private readonly parts: Parts) {
    const inTurn = (replace: () => Promise<void>) => {
      if (parts.database.isBusy) fill(this.notice, note('quiet', text('phrase.replace.waits')));
      parts.inTurn(() => {
        fill(this.notice);
        return replace();
      });
    };
    const tool = (name: 'open' | 'download' | 'sample' | 'enlarge', act: () => void) =>
      button(text(`phrase.${name}`), act, { title: text(`phrase.${name}.about`) });
    const picker = element('input', { type: 'file', hidden: true });
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      if (file) inTurn(() => this.openFile(file));
      picker.value = '';
    };
    const enlarge = tool('enlarge', () => {
      enlarge.ariaPressed = String(enlarge.ariaPressed === 'false');
    });
    Object.assign(enlarge, { className: 'enlarge', ariaPressed: 'false' });
    const tools = [
      tool('open', () => picker.click()),
      tool('download', () => this.requestDownload()),
      tool('sample', () => inTurn(() => this.openSample())),
      enlarge,
    ];
    this.dom = card('database', text('heading.database'), [this.fileName, picker, ...tools], this.notice, this.diagram);
    new ResizeObserver(() => this.draw()).observe(this.diagram, { box: 'border-box' });
  }

  /** Opens the database that the browser has kept, or else the sample. Tells whether it is the sample, as expected. */
  async start(): Promise<boolean> {
    const { database, results } = this.parts;
    const { isRestored, unreadable } = await database.call('start', workspaceId());
    results.show(
      unreadable !== undefined && note('error', text('phrase.kept.unreadable', { reason: unreadable })),
      isRestored && note('quiet', text('phrase.kept.restored')),
      note('quiet', text('phrase.results.none')),
    );
    return !isRestored && unreadable === undefined;
  }

  /** Catches up with the database. */
  update(): void {
    const { file, schema } = this.parts.database;
    this.fileName.textContent = file?.name ?? '';
    if (file?.wasWritten && file.hasChanges && !this.isDownloading) fill(this.notice);
    if (schema !== this.drawn) this.draw();
  }

  private mayReplace(): boolean {
    const { file, hasTransientData } = this.parts.database;
    return !(file?.hasChanges || hasTransientData) || confirm(text('phrase.replace'));
  }

  private async openSample(): Promise<void> {
    if (!this.mayReplace()) return;
    await this.parts.database.call('openSample');
    this.opened(note('quiet', text('phrase.results.none')));
  }

  private async openFile(file: File): Promise<void> {
    if (!this.mayReplace()) return;
    const { database, editor } = this.parts;
    const unopened: Unopened | undefined =
      file.size > LARGEST_FILE_IN_MB * 2 ** 20
        ? { reason: text('phrase.file.too_large', { limit: LARGEST_FILE_IN_MB }) }
        : await database.call('openFile', file.name, new Uint8Array(await file.arrayBuffer()));
    if (unopened) return this.explainUnopened(file.name, unopened);
    const [first] = database.schema?.tables ?? [];
    if (first) editor.startOn(first);
    this.opened(note('success', text('phrase.opened', { file: file.name })));
  }

  private explainUnopened(file: string, { reason, script }: Unopened): void {
    const { editor, results } = this.parts;
    const onLine = ({ from, outcome }: Report) => {
      const line = script?.slice(0, from + (outcome.ok ? 0 : outcome.from)).split('\n').length ?? 1;
      return note('quiet', replText('cli.error_on_line', { line }));
    };
    const offer = script && button(text('phrase.to_editor'), () => editor.add(script));
    results.show(
      note('error', text('phrase.not_opened', { file })),
      ...(typeof reason === 'string' ? [note('quiet', reason)] : [onLine(reason), reportElement(reason, 'advanced')]),
      offer && element('div', { className: 'actions' }, offer),
    );
  }

  private opened(message: HTMLElement): void {
    this.parts.editor.view.dispatch({ effects: forgetRuns.of(null) });
    this.parts.results.show(message);
    fill(this.notice);
  }

  private requestDownload(): void {
    if (this.isDownloading) return;
    this.isDownloading = true;
    if (this.parts.database.isBusy) fill(this.notice, note('quiet', text('phrase.download.waits')));
    this.parts.inTurn(async () => {
      this.isDownloading = false;
      fill(this.notice, ...(await this.download()));
    });
  }

  private async download(): Promise<Child[]> {
    const { database } = this.parts;
    const { status, file } = database;
    const bytes = await database.call('download').catch((error: Error) => error);
    if (bytes instanceof Error) return [note('error', bytes.message)];
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/vnd.sqlite3' }));
    const name = (file?.name ?? '').replace(/(\.\w+)?$/, '.db');
    element('a', { href, download: name }).click();
    URL.revokeObjectURL(href);
    const omitted = leftOut(status).join(', ');
    return [omitted !== '' && note('warning', text('phrase.download.left_out', { file: name, omitted }))];
  }

  private draw(): void {
    const { schema } = this.parts.database;
    if (!schema || this.diagram.offsetWidth === 0) return;
    this.drawn = schema;
    drawDiagram(this.diagram, schema);
  }
}

function leftOut({ temporary, attached }: Status): string[] {
  return [
    ...temporary.map((name) => text('phrase.download.temporary', { name })),
    ...attached.map((name) => text('phrase.download.attached', { name })),
  ];
}
