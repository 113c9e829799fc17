import { checkedEdits } from '../assist/edits.js';
import { applyEdits as applyInOrder } from '../driver/draft.js';
import type { Document, DocumentOptions, Edit, Language, Range } from '../index.js';

export const CURSOR = '‸';

/** Opens a text that has one cursor marker in it. */
export function openAt<Options>(
  language: Language<Options>,
  marked: string,
  options?: DocumentOptions & Options,
): { doc: Document<Options>; cursor: number } {
  const [before = '', after, more] = marked.split(CURSOR);
  if (after === undefined || more !== undefined) throw new Error(`Put one ${CURSOR} in the text: ${marked}`);
  return { doc: language.open(before + after, options), cursor: before.length };
}

export function textOf({ text }: { text: string }, { from, to }: Range): string {
  return text.slice(from, to);
}

/** Applies edits, such as those of a fix, to a plain string. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  return applyInOrder(text, checkedEdits(edits, text.length));
}
