import type { Block } from '../assist/answers.js';
import { partsOf } from './format.js';
import { markdown } from './markdown.js';
import { terminal } from './terminal.js';

export interface RenderOptions {
  /** Default: `text`. */
  format?: 'text' | 'ansi' | 'markdown' | undefined;
  /** In terminal columns. Default: 80. */
  width?: number | undefined;
}

const NARROWEST = 10;

export function render(blocks: readonly Block[], { format = 'text', width = 80 }: RenderOptions = {}): string {
  if (!['text', 'ansi', 'markdown'].includes(format)) throw new RangeError(`There is no format named ${format}.`);
  const columns = Math.max(Math.floor(width) || NARROWEST, NARROWEST);
  const write = format === 'markdown' ? markdown(columns) : terminal(columns, format === 'ansi');
  return blocks.map((block) => `${write.heading(block)}\n${partsOf(block, write).join('\n\n')}`).join('\n\n');
}
