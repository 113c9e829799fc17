import type { Range as LspRange } from 'vscode-languageserver/node';
import type { Block, Highlight } from '../../index.js';
import type { OpenFile } from './open-file.js';

/** A block in the answer to the request `clausewise/explain`. */
export interface ExplainedBlock extends Omit<Block, 'from' | 'to'> {
  range: LspRange;
  /** The tokens of its `example`, by their offsets there. */
  highlights: Highlight[];
}

export function explainAt({ document, lines, service }: OpenFile, cursor: number): ExplainedBlock[] {
  const { language, options } = service;
  // The settings may name a mode that there is not.
  const mode = language.modes.find((own) => own === options?.mode);
  return document.explain(cursor).map(({ from, to, ...block }) => ({
    ...block,
    range: lines.range({ from, to }),
    highlights: block.example ? language.open(block.example, { mode }).highlights() : [],
  }));
}
