import type { LayoutRepairs } from '../repair-search.js';
import { unmatchedBlock } from './blocks.js';
import { byLines, onUnfinishedLine } from './lines.js';

export const layoutRepairs: LayoutRepairs = {
  unmatchedBlock,
  byLines: (stop, token, found) => onUnfinishedLine(stop, token, byLines(stop, token, found)),
};
