import type { Schema } from '../../../sql/index.js';
import { div, fill, span } from '../../io/dom.js';
import { workspaceId } from '../storage/saved.js';
import { text } from '../text.js';
import { button, card, downloadFile, filePicker, note, pane, tool } from '../widgets.js';
import { drawDiagram } from './diagram.js';
import type { SqlEditor } from './editor.js';
import { forgetRuns } from './hidden-errors.js';
import type { RemoteDatabase } from './remote.js';
import { outcomeElements, reportElement } from './reports.js';
import type { Results } from './results.js';
import type { OpenFailure } from './service.js';

const LARGEST_FILE_IN_MB = 200;

/** The diagram, and the buttons that open, download and reset the database. */
export class DatabaseCard {
  readonly dom: HTMLElement;
  private readonly diagram = pane('diagram');
  private readonly fileName = span('aside');
  /** Messages about a download go here, so that they do not replace the results. */
  private readonly notice = Object.assign(div('notice'), { role: 'status' });
  private drawn: Schema | undefined;
  private isDownloading = false;

  constructor(
    private readonly editor: SqlEditor,
    private readonly database: RemoteDatabase,
    private readonly results: Results,
  ) {
    const toggleSize = () => enlarge.setAttribute('aria-pressed', String(enlarge.ariaPressed === 'false'));
    const enlarge = tool('enlarge', toggleSize, { className: 'enlarge', ariaPressed: 'false' });
    const tools = [
      ...filePicker('open_database', (file) => this.requestReplacement(file)),
      tool('download', () => this.requestDownload()),
      tool('sample', () => this.requestReplacement()),
      enlarge,
    ];
    this.dom = card('database', text('heading.database'), [this.fileName, ...tools], this.notice, this.diagram);
    new ResizeObserver(() => this.draw()).observe(this.diagram, { box: 'border-box' });
  }

  /** Opens the database that the browser has kept, or else the sample. */
  async start(): Promise<void> {
    const reason = await this.database.call('start', workspaceId());
    this.results.show(
      reason !== undefined && note('error', text('phrase.kept.unreadable', { reason })),
      this.database.state.file?.source === 'own' && note('quiet', text('phrase.kept.restored')),
      note('quiet', text('phrase.results.none')),
    );
  }

  /** Shows the database's current file name and schema. */
  update(): void {
    const { file, schema } = this.database.state;
    this.fileName.textContent = file?.name ?? '';
    if (file?.wasWritten && file.hasChanges && !this.isDownloading) fill(this.notice);
    if (schema !== this.drawn) this.draw();
  }

  /** Replaces the database with a file, or else with the sample, once any running statement has ended. */
  private requestReplacement(file?: File): void {
    const { editor, database, results } = this;
    if (database.pending) fill(this.notice, note('quiet', text('phrase.replace_database.waits')));
    database.enqueue(async () => {
      fill(this.notice);
      const wouldLoseChanges = database.state.file?.hasChanges || database.hasTransientData;
      if (wouldLoseChanges && !confirm(text('phrase.replace_database'))) return;
      if (file) {
        const failure = await this.open(file);
        if (failure) return this.explainFailure(file.name, failure);
        editor.startOn(database.state.schema?.tables[0]);
        results.show(note('success', text('phrase.opened', { file: file.name })));
      } else {
        await database.call('openSample');
        results.show(note('quiet', text('phrase.results.none')));
      }
      editor.view.dispatch({ effects: forgetRuns.of(null) });
      fill(this.notice);
    });
  }

  private async open(file: File): Promise<OpenFailure | undefined> {
    const limit = LARGEST_FILE_IN_MB;
    if (file.size > limit * 2 ** 20) return { reason: text('phrase.file.too_large', { limit }) };
    return this.database.call('openFile', file.name, new Uint8Array(await file.arrayBuffer()));
  }

  private explainFailure(file: string, { reason, script = '' }: OpenFailure): void {
    const shown = [note('error', text('phrase.not_opened', { file }))];
    if (typeof reason === 'string') shown.push(note('quiet', reason));
    else {
      const { from, outcome } = reason;
      const line = script.slice(0, from + (outcome.ok ? 0 : outcome.from)).split('\n').length;
      shown.push(note('quiet', text('cli.repl.error_on_line', { line })));
      shown.push(reportElement(reason, 'advanced', outcomeElements(outcome)));
    }
    const offer = button(text('phrase.to_editor'), () => this.editor.add(script));
    this.results.show(...shown, script !== '' && div('actions', offer));
  }

  private requestDownload(): void {
    if (this.isDownloading) return;
    this.isDownloading = true;
    if (this.database.pending) fill(this.notice, note('quiet', text('phrase.download.waits')));
    this.database.enqueue(async () => {
      this.isDownloading = false;
      fill(this.notice, await this.download().catch(({ message }: Error) => note('error', message)));
    });
  }

  /** Gives a warning if the file leaves something out. */
  private async download(): Promise<HTMLElement | false> {
    const { status, file } = this.database.state;
    const name = (file?.name ?? '').replace(/(\.\w+)?$/, '.db');
    downloadFile(name, new Blob([await this.database.call('download')], { type: 'application/vnd.sqlite3' }));
    const omitted = [
      ...status.temporary.map((name) => text('phrase.download.temporary', { name })),
      ...status.attached.map((name) => text('phrase.download.attached', { name })),
    ].join(', ');
    return omitted !== '' && note('warning', text('phrase.download.left_out', { file: name, omitted }));
  }

  private draw(): void {
    const { schema } = this.database.state;
    if (!schema || this.diagram.offsetWidth === 0) return;
    this.drawn = schema;
    drawDiagram(this.diagram, schema);
  }
}
