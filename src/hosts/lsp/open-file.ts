import type { Diagnostic, Document, Edit } from '../../index.js';
import type { LineIndex } from './line-index.js';
import type { Service } from './set-up.js';

/** What the editor has open, whether or not a language serves it. */
export interface EditorText {
  readonly uri: string;
  readonly languageId: string;
  version: number;
  readonly lines: LineIndex;
}

/** A text that a language serves. Its owner keeps the `source` in step with each `edit`. */
export class OpenFile {
  readonly document: Document;
  readonly lines: LineIndex;
  private found: Diagnostic[] | undefined;

  constructor(
    readonly source: EditorText,
    public service: Service,
  ) {
    this.lines = source.lines;
    this.document = service.language.open(source.lines.text, service.options);
  }

  edit(edit: Edit): void {
    this.found = undefined;
    this.document.edit(edit);
  }

  diagnostics(): Diagnostic[] {
    this.found ??= this.document.diagnostics();
    return this.found;
  }
}
