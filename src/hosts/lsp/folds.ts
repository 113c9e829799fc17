import {
  type ClientCapabilities,
  type FoldingRange,
  FoldingRangeKind,
  type SelectionRange,
  type SelectionRangeParams,
} from 'vscode-languageserver/node';
import { windowsOf } from '../../workbench/index.js';
import type { OpenFile } from './open-file.js';
import type { Work } from './work.js';

/** Folds are of whole lines, which every client takes. */
export function* foldsIn({ document, lines }: OpenFile, { textDocument }: ClientCapabilities): Work<FoldingRange[]> {
  const folds = [];
  for (const window of windowsOf(document, { from: 0, to: lines.length })) {
    if (window.from > 0) yield;
    for (const fold of document.folds(window))
      if (fold.from < window.to) folds.push({ kind: fold.kind, ...lines.range(fold) });
  }
  const startLines = new Set(folds.map(({ start }) => start.line));
  const ranges = folds.flatMap(({ start, end, kind }) => {
    // The last line stays in view if it only closes the brackets, or if another fold starts on it.
    const onlyCloses = kind === 'brackets' && lines.line(end.line).slice(0, end.character).trim() === '';
    const endLine = onlyCloses || startLines.has(end.line) ? end.line - 1 : end.line;
    const range = { startLine: start.line, endLine, ...(kind === 'comment' && { kind: FoldingRangeKind.Comment }) };
    return endLine > start.line ? [range] : [];
  });
  return ranges.slice(0, textDocument?.foldingRange?.rangeLimit);
}

/** Each position must have a range around it, so one between statements gets an empty one. */
export function selectionRangesAt(
  { document, lines }: OpenFile,
  { positions }: SelectionRangeParams,
): SelectionRange[] {
  return positions.map((position) => {
    const cursor = lines.offsetAt(position);
    let parent: SelectionRange | undefined;
    for (const own of document.selectionRanges(cursor).reverse())
      parent = { range: lines.range(own), ...(parent && { parent }) };
    return parent ?? { range: lines.range({ from: cursor, to: cursor }) };
  });
}
