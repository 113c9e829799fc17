import type { Block } from '../assist/answers.js';
import { markdown } from './markdown.js';
import { terminal } from './terminal.js';

export interface RenderOptions {
  /** Default: `text`. */
  format?: 'text' | 'ansi' | 'markdown' | undefined;
  /** In terminal columns. Default: 80. */
  width?: number | undefined;
}

/** How one format writes each part of a block. */
export interface Format {
  heading(block: Block): string;
  prose(text: string): string;
  /** Prose about the user's own text. */
  pointed(text: string): string;
  example(text: string): string;
}

const NARROWEST = 10;

export function render(blocks: readonly Block[], { format = 'text', width = 80 }: RenderOptions = {}): string {
  if (!['text', 'ansi', 'markdown'].includes(format)) throw new RangeError(`There is no format named ${format}.`);
  const columns = Math.max(Math.floor(width) || NARROWEST, NARROWEST);
  const write = format === 'markdown' ? markdown(columns) : terminal(columns, format === 'ansi');
  return blocks
    .map((block) => {
      const what = write.prose(block.what);
      const here = block.here && write.pointed(block.here);
      // An error is told from the particular to the general, and a concept the other way round.
      const parts = [
        ...(block.kind === 'error' ? [here, what] : [what, here]),
        block.example && write.example(block.example),
        block.concept && write.prose(block.concept),
      ];
      return `${write.heading(block)}\n${parts.filter(Boolean).join('\n\n')}`;
    })
    .join('\n\n');
}
