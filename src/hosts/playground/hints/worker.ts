import { applyHints, type Interpretation } from '../../../data-hints/index.js';
import { csvLine } from '../../../workbench/index.js';
import { strings } from '../strings.js';
import { type Source, sampleOf } from './source.js';

export interface Request {
  source: Source;
  interpretation: Interpretation;
  /** How many rows and misfits to send back. */
  kept: { rows: number; misfits: number };
}

export type WholeTable = ReturnType<typeof wholeTable>;
export type Outcome = WholeTable | { failure: string };

/** Applies the hints to all the rows. */
function wholeTable({ source, interpretation, kept }: Request) {
  const applied = applyHints(interpretation, sampleOf(source), { strings });
  const { fields, rows, misfits } = applied;
  const names = fields.map(({ name }) => name);
  return {
    start: { ...applied, rows: rows.slice(0, kept.rows), misfits: misfits.slice(0, kept.misfits) },
    counts: { rows: rows.length, misfits: misfits.length, misfitRows: new Set(misfits.map(({ line }) => line)).size },
    csv: csvLine(names) + rows.map((row) => csvLine(names.map((name) => row[name]))).join(''),
  };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  try {
    postMessage(wholeTable(data));
  } catch (error) {
    postMessage({ failure: (error as Error).message });
  }
});
