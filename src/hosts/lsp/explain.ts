import type { ExplainedBlock } from '../../workbench/index.js';
import type { OpenFile } from './open-file.js';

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
