import type { Edit } from '../driver/tree.js';

/** In UTF-16 units. */
const LONGEST_DOCUMENT = 50 * 1024 * 1024;

export function checkLength(length: number): void {
  if (length > LONGEST_DOCUMENT)
    throw new RangeError(`A document holds at most ${LONGEST_DOCUMENT} characters, not ${length}.`);
}

/** Checks all the edits before any is made, so that a bad one loses nothing. Gives them in order. */
export function checkedEdits(edits: readonly Edit[], length: number): Edit[] {
  const ordered = edits.toSorted((one, other) => one.from - other.from || one.to - other.to);
  let [previousEnd, newLength] = [0, length];
  for (const { from, to, insert } of ordered) {
    if (typeof insert !== 'string') throw new TypeError('An edit needs `insert`, a string.');
    if (!Number.isInteger(from) || !Number.isInteger(to) || from < 0 || to < from || to > length) {
      throw new RangeError(`The edit ${from}..${to} is not a range in a text of length ${length}.`);
    }
    if (from < previousEnd) throw new RangeError(`The edit ${from}..${to} overlaps another.`);
    previousEnd = to;
    newLength += insert.length - (to - from);
  }
  checkLength(newLength);
  return ordered;
}
