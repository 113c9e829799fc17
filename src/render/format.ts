import type { Block } from '../assist/answers.js';

/** How one format writes each part of a block. */
export interface Format<Part = string> {
  heading(block: Block): Part;
  prose(text: string): Part;
  /** Prose about the user's own text. */
  here(text: string): Part;
  example(text: string): Part;
}

/** What stands under a block's heading, in order. */
export function partsOf<Part>(block: Omit<Block, 'from' | 'to'>, write: Omit<Format<Part>, 'heading'>): Part[] {
  const what = write.prose(block.what);
  const here = block.here && write.here(block.here);
  // An error starts with the user's own case, and a concept with the general rule.
  return [
    ...(block.kind === 'error' ? [here, what] : [what, here]),
    block.example && write.example(block.example),
    block.concept && write.prose(block.concept),
  ].filter((part): part is Part => Boolean(part));
}
