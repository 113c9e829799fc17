import type { Document, DocumentOptions, Edit, Language, Range } from '../../index.js';
import { editBetween, Lines, newSlice } from '../../workbench/index.js';
import type { editor, IPosition, IRange, languages, Model } from './types.js';

/** Monaco's `EndOfLinePreference.LF`. */
const LINE_FEED = 1;

/**
 * A document with a model's text. Its lines end in line feeds, whatever the model's do, so that a grammar gives the same
 * answers on Windows. Offsets are therefore the document's, and not the model's.
 */
export class Mirror {
  readonly lines = new Lines('');
  private readonly own: Document;
  /** The version of the model whose text the document has. */
  private version = -1;
  private isClosed = false;

  constructor(
    readonly model: Model,
    language: Language,
    options: DocumentOptions,
  ) {
    this.own = language.open('', options);
  }

  /** The whole text is compared only if a change could not be followed. */
  get document(): Document {
    const version = this.model.getVersionId();
    if (version !== this.version) this.edit(editBetween(this.own.text, this.model.getValue(LINE_FEED)));
    this.version = version;
    return this.own;
  }

  follow({ changes, versionId, isFlush, isEolChange }: editor.IModelContentChangedEvent): void {
    if (isFlush || isEolChange || versionId !== this.version + 1) return;
    this.version = -1;
    // They come in an order in which each can be made after the one before.
    for (const { range, text } of changes) this.edit({ ...this.offsets(range), insert: text.replace(/\r\n?/g, '\n') });
    this.version = versionId;
  }

  /**
   * Checks in slices, until all is done or, with a `position`, all that questions there need.
   * It gives nothing if the text is changed first.
   */
  async checked(position?: IPosition): Promise<Document | undefined> {
    const { document, version } = this;
    const cursor = position && this.offsetAt(position);
    while (!document.checkUntil(newSlice(), cursor)) {
      await new Promise((resolve) => setTimeout(resolve));
      if (this.isClosed || this.model.getVersionId() !== version) return undefined;
    }
    return document;
  }

  close(): void {
    this.isClosed = true;
  }

  offsetAt({ lineNumber, column }: IPosition): number {
    return this.lines.offsetAt({ line: lineNumber - 1, character: column - 1 });
  }

  offsets(range: IRange): Range {
    return {
      from: this.offsetAt({ lineNumber: range.startLineNumber, column: range.startColumn }),
      to: this.offsetAt({ lineNumber: range.endLineNumber, column: range.endColumn }),
    };
  }

  range(offsets: Range): IRange {
    const { start, end } = this.lines.range(offsets);
    return {
      startLineNumber: start.line + 1,
      startColumn: start.character + 1,
      endLineNumber: end.line + 1,
      endColumn: end.character + 1,
    };
  }

  location(offsets: Range): languages.Location {
    return { uri: this.model.uri, range: this.range(offsets) };
  }

  /** Monaco gives the inserted lines the model's own ending. */
  textEdit(edit: Edit): languages.TextEdit {
    return { range: this.range(edit), text: edit.insert };
  }

  /** Monaco refuses it once the text has changed. */
  workspaceEdit(edits: readonly Edit[]): languages.WorkspaceEdit {
    const common = { resource: this.model.uri, versionId: this.version };
    return { edits: edits.map((edit) => ({ ...common, textEdit: this.textEdit(edit) })) };
  }

  private edit(edit: Edit): void {
    this.own.edit(edit);
    this.lines.edit(edit);
  }
}
