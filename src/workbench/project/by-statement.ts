import type { Diagnostic, Document, Range } from '../../index.js';

interface Group {
  statement: Range & { form?: string | undefined };
  diagnostics: Diagnostic[];
}

/** Groups diagnostics, which are in order, by their statement. One that is outside any stands for itself. */
export function byStatement(diagnostics: readonly Diagnostic[], document: Document): Group[] {
  const groups: Group[] = [];
  for (const found of diagnostics) {
    const last = groups.at(-1);
    const { from } = found;
    if (last && from < last.statement.to) last.diagnostics.push(found);
    else groups.push({ statement: document.statements({ from, to: from }).at(-1) ?? found, diagnostics: [found] });
  }
  return groups;
}
