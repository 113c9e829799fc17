import type { Edit } from '../index.js';

/** The one edit, as small as can be, that makes `before` into `after`. */
export function editBetween(before: string, after: string): Edit {
  let [from, tail] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
