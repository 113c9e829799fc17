import type { Status } from '../../../database/browser.js';
import type { Schema } from '../../../sql/index.js';
import { type Child, element, fill } from '../../io/dom.js';
import { workspaceId } from '../storage/saved.js';
import { text } from '../text.js';
import { button, card, downloadFile, filePicker, note, pane } from '../widgets.js';
import { drawDiagram } from './diagram.js';
import type { TabParts } from './parts.js';
import type { OpenFailure, Report } from './protocol.js';
import { reportElement } from './reports.js';
import { forgetRuns } from './run-statements.js';

const LARGEST_FILE_IN_MB = 200;

/** The diagram, and the buttons that open, download and reset the database. */
export class DatabaseCard {
  readonly dom: HTMLElement;
  private readonly diagram = pane('diagram');
  private readonly fileName = element('span', { className: 'aside' });
  /** Messages about a download go here, so that they do not replace the results. */
  private readonly notice = element('div', { className: 'notice', role: 'status' });
  private drawn: Schema | undefined;
  private isDownloading = false;

  constructor(private readonly parts: TabParts) {
    const enqueue = (replace: () => Promise<void>) => {
      if (parts.database.isBusy) fill(this.notice, note('quiet', text('phrase.replace_database.waits')));
      parts.enqueue(() => {
        fill(this.notice);
        return replace();
      });
    };
    const tool = (name: 'download' | 'sample' | 'enlarge', act: () => void) =>
      button(text(`phrase.${name}`), act, { title: text(`phrase.${name}.about`) });
    const enlarge = tool('enlarge', () => {
      enlarge.ariaPressed = String(enlarge.ariaPressed === 'false');
    });
    Object.assign(enlarge, { className: 'enlarge', ariaPressed: 'false' });
    const tools = [
      ...filePicker(text('phrase.open_database'), text('phrase.open_database.about'), (file) =>
        enqueue(() => this.openFile(file)),
      ),
      tool('download', () => this.requestDownload()),
      tool('sample', () => enqueue(() => this.openSample())),
      enlarge,
    ];
    this.dom = card('database', text('heading.database'), [this.fileName, ...tools], this.notice, this.diagram);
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

  /** Shows the database's current file name and schema. */
  update(): void {
    const { file, schema } = this.parts.database;
    this.fileName.textContent = file?.name ?? '';
    if (file?.wasWritten && file.hasChanges && !this.isDownloading) fill(this.notice);
    if (schema !== this.drawn) this.draw();
  }

  private mayReplace(): boolean {
    const { file, hasTransientData } = this.parts.database;
    return !(file?.hasChanges || hasTransientData) || confirm(text('phrase.replace_database'));
  }

  private async openSample(): Promise<void> {
    if (!this.mayReplace()) return;
    await this.parts.database.call('openSample');
    this.opened(note('quiet', text('phrase.results.none')));
  }

  private async openFile(file: File): Promise<void> {
    if (!this.mayReplace()) return;
    const { database, editor } = this.parts;
    const failure: OpenFailure | undefined =
      file.size > LARGEST_FILE_IN_MB * 2 ** 20
        ? { reason: text('phrase.file.too_large', { limit: LARGEST_FILE_IN_MB }) }
        : await database.call('openFile', file.name, new Uint8Array(await file.arrayBuffer()));
    if (failure) return this.explainOpenFailure(file.name, failure);
    const [first] = database.schema?.tables ?? [];
    if (first) editor.startOn(first);
    this.opened(note('success', text('phrase.opened', { file: file.name })));
  }

  private explainOpenFailure(file: string, { reason, script }: OpenFailure): void {
    const { editor, results } = this.parts;
    const onLine = ({ from, outcome }: Report) => {
      const line = script?.slice(0, from + (outcome.ok ? 0 : outcome.from)).split('\n').length ?? 1;
      return note('quiet', text('cli.repl.error_on_line', { line }));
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
    this.parts.enqueue(async () => {
      this.isDownloading = false;
      fill(this.notice, ...(await this.download()));
    });
  }

  private async download(): Promise<Child[]> {
    const { database } = this.parts;
    const { status, file } = database;
    const bytes = await database.call('download').catch((error: Error) => error);
    if (bytes instanceof Error) return [note('error', bytes.message)];
    const name = (file?.name ?? '').replace(/(\.\w+)?$/, '.db');
    downloadFile(name, new Blob([bytes], { type: 'application/vnd.sqlite3' }));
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
