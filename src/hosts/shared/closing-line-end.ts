import type { Diagnostic, Document } from '../../index.js';

/** Editors close a file with a line end. A grammar that skips no spaces has no place for it, and that is no mistake. */
export function diagnosticsOfFile(document: Document, open: (text: string) => Document): Diagnostic[] {
  const found = document.diagnostics();
  const last = found.at(-1);
  if (last?.code !== 'syntax.unexpected' || last.to - last.from > '\r\n'.length) return found;
  const { text } = document;
  return /^\r?\n$/.test(text.slice(last.from)) ? open(text.slice(0, last.from)).diagnostics() : found;
}
