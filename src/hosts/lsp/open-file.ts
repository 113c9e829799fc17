import type { Diagnostic, Document, Edit } from '../../index.js';
import type { LineIndex } from '../../workbench/line-index.js';
import { diagnosticsOfFile } from '../shared/closing-line-end.js';
import type { Service } from './set-up.js';
import { Tokens } from './tokens.js';

/** What the editor has open, whether or not a language serves it. */
export interface EditorText {
  readonly uri: string;
  readonly languageId: string;
  version: number;
  readonly lines: LineIndex;
}

/** A text that a language serves. Its owner makes each edit in the `source` first. */
export class OpenFile {
  readonly document: Document;
  readonly lines: LineIndex;
  private knownTokens: Tokens | undefined;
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
    const changed = this.document.edit(edit);
    this.knownTokens?.forget(changed);
  }

  tokens(legend: readonly string[]): Tokens {
    this.knownTokens ??= new Tokens(this.document, this.lines, legend);
    return this.knownTokens;
  }

  diagnostics(): Diagnostic[] {
    const { language, options } = this.service;
    this.found ??= diagnosticsOfFile(this.document, (text) => language.open(text, options));
    return this.found;
  }
}
