import * as Kind from '../../generated/core-sql-kinds.js';
import type { Diagnostic, Document } from '../../index.js';

/** A select list is typed before its `from`. Until then no name in it can be known, and no alias until `from` ends. */
export function awaitsFrom({ code, from }: Diagnostic, document: Document): boolean {
  if (code.startsWith('syntax.')) return false;
  const token = document.nodeAt(from);
  let select = token;
  while (select && select.rule !== Kind.SelectCore) select = select.parent;
  if (!select || document.text.slice(select.to).trim() !== '') return false;
  const clauses = select.children.map(({ rule }) => rule);
  return (
    !clauses.includes(Kind.FromClause) || (clauses.at(-1) === Kind.FromClause && token?.parent?.rule === Kind.Qualifier)
  );
}
