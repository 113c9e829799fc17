import type { Block, Highlight } from '../index.js';
import type { Lines } from './lines.js';

/** A block in the answer to the language server's request `clausewise/explain`. */
export interface ExplainedBlock extends Omit<Block, 'from' | 'to'> {
  range: ReturnType<Lines['range']>;
  /** The tokens of its `example`, by their offsets there. */
  highlights: Highlight[];
}
