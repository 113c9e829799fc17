import type { Diagnostic, Document, DocumentOptions, Edit } from '../../index.js';
import { diagnosticsOfFile, editBetween, type Lines, newSlice, withLineFeeds } from '../../workbench/index.js';
import type { Service } from './set-up.js';
import { Tokens } from './tokens.js';

const LONE_RETURN = /\r(?!\n)/;

/** What the editor has open, whether or not a language serves it. */
export interface EditorText {
  readonly uri: string;
  readonly languageId: string;
  version: number;
  readonly lines: Lines;
}

/** A text that a language serves. Its owner makes each edit in the `source` first. */
export class OpenFile {
  readonly document: Document;
  readonly lines: Lines;
  private knownTokens: Tokens | undefined;
  private found: Diagnostic[] | undefined;
  /** Any edit of such a text can change whether `withLineFeeds` takes them for line ends. */
  private hasLoneReturns: boolean;

  constructor(
    readonly source: EditorText,
    public service: Service,
    private readonly options: DocumentOptions,
  ) {
    this.lines = source.lines;
    const { text } = source.lines;
    this.hasLoneReturns = LONE_RETURN.test(text);
    this.document = service.language.open(this.hasLoneReturns ? withLineFeeds(text) : text, options);
  }

  edit(edit: Edit): void {
    this.found = undefined;
    const changed = this.document.edit(this.forDocument(edit));
    this.knownTokens?.forget(changed);
  }

  /** The document's edits for the editor. Text that they move has the line ends that the document saw. */
  forEditor(edits: readonly Edit[]): readonly Edit[] {
    if (!this.hasLoneReturns || this.document.text === this.lines.text) return edits;
    return edits.map((edit) => ({ ...edit, insert: edit.insert.replace(/(?<!\r)\n/g, '\r') }));
  }

  private forDocument(edit: Edit): Edit {
    if (!this.hasLoneReturns && !LONE_RETURN.test(edit.insert)) return edit;
    const { text } = this.lines;
    this.hasLoneReturns = LONE_RETURN.test(text);
    return editBetween(this.document.text, withLineFeeds(text));
  }

  tokens(legend: readonly string[]): Tokens {
    this.knownTokens ??= new Tokens(this.document, this.lines, legend);
    return this.knownTokens;
  }

  /** Gives whether the check has ended. One that fails has too, and `diagnostics` then throws its error. */
  checkSlice(): boolean {
    try {
      return this.document.checkUntil(newSlice());
    } catch {
      return true;
    }
  }

  diagnostics(): Diagnostic[] {
    const { document, service } = this;
    this.found ??=
      service.diagnostics?.(document) ??
      diagnosticsOfFile(document, (text) => service.language.open(text, this.options));
    return this.found;
  }
}
