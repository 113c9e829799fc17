import { bytesToHex } from '@noble/hashes/utils.js';
import type { Rows, Value } from '../../database/browser.js';
import { text } from '../../hosts/repl/text.js';
import { characterStart } from '../layout/characters.js';

export const LONGEST_VALUE = 2000;

export function shortened(value: string): string {
  return value.length > LONGEST_VALUE ? `${value.slice(0, characterStart(value, LONGEST_VALUE + 1))}…` : value;
}

/** With `scale`, a number gets zeros up to that many places. It is never rounded. */
export function textOf(value: Value, scale?: number): string {
  if (value === null) return 'NULL';
  if (value instanceof Uint8Array) return `x'${bytesToHex(value.subarray(0, LONGEST_VALUE)).toUpperCase()}'`;
  const [, whole, part = ''] = (scale && typeof value !== 'string' && /^(-?\d+)\.?(\d*)$/.exec(String(value))) || [];
  if (scale && whole) return `${whole}.${part.padEnd(scale, '0')}`;
  if (typeof value === 'number') return /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
  // Without colour, only quotes can tell this text from a null.
  return value === 'NULL' ? "'NULL'" : String(value);
}

export function hasLongValue({ rows }: Rows): boolean {
  return rows.some((row) => row.some((value) => typeof value !== 'number' && textOf(value).length > LONGEST_VALUE));
}

export function countOf({ rows: { length: count }, isCut }: Rows): string {
  if (isCut) return text('cli.rows.cut', { count });
  return count > 1 ? text('cli.rows.many', { count }) : text(count === 1 ? 'cli.rows.one' : 'cli.rows.none');
}
