import { formatSource, type Hint, type Source } from '../hint.js';
import { isName, readHint, splitHints } from '../syntax.js';

// Helpers for the wordings that translate into structured syntax.

/** Stands for "it" until the clause before is known. No column has this position. */
export const IT_TEXT = 'column(0)';

export function inFormula(source: Source): string {
  const { kind, at } = source;
  return kind === 'column' && typeof at === 'string' && isName(at) ? at : formatSource(source);
}

export function hintsIn(text: string): Hint[] | undefined {
  const all = splitHints(text).map((line) => readHint(line)?.hints as Hint[] | undefined);
  return all.every((hints) => hints !== undefined) ? all.flat() : undefined;
}
