import { bytesToHex } from '@noble/hashes/utils.js';
import type { Rows, Value } from '../../database/browser.js';
import { characterStart } from '../layout/characters.js';
import type { Text } from '../text.js';

const LONGEST_VALUE = 2000;

export function shortened(value: string): string {
  return value.length > LONGEST_VALUE ? `${value.slice(0, characterStart(value, LONGEST_VALUE + 1))}…` : value;
}

/** With `scale`, a number gets zeros up to that many places. It is never rounded. */
function textOf(value: Value, scale?: number): string {
  if (value === null) return 'NULL';
  if (value instanceof Uint8Array) return `x'${bytesToHex(value.subarray(0, LONGEST_VALUE)).toUpperCase()}'`;
  const [, whole, part = ''] = (scale && typeof value !== 'string' && /^(-?\d+)\.?(\d*)$/.exec(String(value))) || [];
  if (scale && whole) return `${whole}.${part.padEnd(scale, '0')}`;
  if (typeof value === 'number') return /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
  // Without colour, only quotes can tell this text from a null.
  return value === 'NULL' ? "'NULL'" : String(value);
}

export function cellText(value: Value, scale?: number): string {
  return shortened(textOf(value, scale));
}

/** What is said under a result: that rows or values were cut, and with `isCounted` how many rows there are. */
export function notesUnder({ rows, isCut }: Rows, isCounted: boolean, text: Text): string[] {
  const count = rows.length;
  const notes: string[] = [];
  if (isCut) notes.push(text('cli.repl.rows.cut', { count }));
  else if (isCounted)
    notes.push(
      count > 1
        ? text('cli.repl.rows.many', { count })
        : text(count === 1 ? 'cli.repl.rows.one' : 'cli.repl.rows.none'),
    );
  if (rows.some((row) => row.some((value) => typeof value !== 'number' && textOf(value).length > LONGEST_VALUE)))
    notes.push(text('cli.repl.values_cut', { count: LONGEST_VALUE }));
  return notes;
}
