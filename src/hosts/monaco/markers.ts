import type { Diagnostic, Document } from '../../index.js';
import { bySeverity, MOST_DIAGNOSTICS, printable, withoutPremature } from '../../workbench/index.js';
import type { Mirror } from './mirror.js';
import type { Editor, editor, IRange, languages, Monaco } from './types.js';

const OWNER = 'clausewise';
const SEVERITIES = { error: 'Error', warning: 'Warning', info: 'Info' } as const;

/** One model's markers, and their fixes. */
export class Markers {
  /** The editor in which the user last typed, while its cursor is still there. */
  private typist: Editor | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly monaco: Monaco,
    private readonly mirror: Mirror,
  ) {}

  renew(delay = 0): void {
    clearTimeout(this.timer);
    const timer = setTimeout(async () => {
      const document = await this.mirror.checked();
      if (!document || this.timer !== timer) return;
      const shown = bySeverity(this.diagnosticsIn(document)).slice(0, MOST_DIAGNOSTICS);
      this.show(shown.map((diagnostic) => this.markerOf(diagnostic)));
    }, delay);
    this.timer = timer;
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.show([]);
  }

  /** Until `finishTyping`, what more typing may put right is not marked. */
  startTyping(editor: Editor): void {
    this.typist = editor;
  }

  finishTyping(): void {
    if (this.typist) this.renew();
    this.typist = undefined;
  }

  async fixesIn(range: IRange): Promise<languages.CodeAction[]> {
    const { mirror } = this;
    const document = await mirror.checked();
    const asked = mirror.offsets(range);
    return (document ? this.diagnosticsIn(document) : [])
      .filter(({ from, to }) => from <= asked.to && asked.from <= to)
      .slice(0, MOST_DIAGNOSTICS)
      .flatMap((diagnostic) =>
        diagnostic.fixes.map(({ title, edits }) => ({
          title: printable(title),
          kind: 'quickfix',
          edit: mirror.workspaceEdit(edits),
          diagnostics: [this.markerOf(diagnostic)],
          isPreferred: diagnostic.fixes.length === 1,
        })),
      );
  }

  private diagnosticsIn(document: Document): Diagnostic[] {
    if (this.mirror.lines.length === 0) return [];
    const position = this.typist?.getModel() === this.mirror.model && this.typist.getPosition();
    return position ? withoutPremature(document, this.mirror.offsetAt(position)) : document.diagnostics();
  }

  private markerOf(diagnostic: Diagnostic): editor.IMarkerData {
    const { code, severity, message } = diagnostic;
    const range = this.mirror.range(diagnostic);
    return { code, severity: this.monaco.MarkerSeverity[SEVERITIES[severity]], message: printable(message), ...range };
  }

  private show(markers: editor.IMarkerData[]): void {
    this.monaco.editor.setModelMarkers(this.mirror.model, OWNER, markers);
  }
}
