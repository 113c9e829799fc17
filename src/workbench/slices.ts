import type { Document, Range } from '../index.js';

/** Short enough that a few slices, and the host's own work, fit in one frame. */
const SLICE_MS = 4;
const WINDOW_LENGTH = 4000;

/** Starts a slice of work. The function that it gives says whether the slice is used up. */
export function newSlice(): () => boolean {
  const end = performance.now() + SLICE_MS;
  return () => performance.now() >= end;
}

/** Divides a range into short ones. A long statement is not divided, since each part would go through all its tree. */
export function* windowsOf(document: Document, range: Range): Generator<Range> {
  let { from } = range;
  do {
    const end = from + WINDOW_LENGTH;
    const statement = end < range.to ? document.statements({ from: end, to: end }).at(-1) : undefined;
    const to = Math.min(statement?.to ?? end, range.to);
    yield { from, to };
    from = to;
  } while (from < range.to);
}
