import type { Row } from '../../data-hints/csv.js';
import type { Sample } from '../../data-hints/sample.js';
import { textPieces } from './files.js';

/** Rows of any number, of which only the sample has been read. */
export interface Input<Kind extends Sample = Sample> {
  sample: Kind;
  /** All rows, the sample's too, a batch at a time. It can be gone through once. */
  batches(): AsyncGenerator<Row[]>;
  close(): Promise<unknown>;
}

const LONGEST_HEAD = 32 * 2 ** 20;

/** Reads at least `lines` lines of a file or of standard input. If the `head` is `partial`, the `rest` follows it. */
export async function openText(file: string, encoding: string | undefined, lines: number) {
  const rest = textPieces(file, encoding);
  let head = '';
  let partial = true;
  for (let count = 0; partial && count <= lines && head.length < LONGEST_HEAD; ) {
    const { done, value = '' } = await rest.next();
    head += value;
    count += value.match(/\r\n?|\n/g)?.length ?? 0;
    partial = !done;
  }
  return { head, partial, rest };
}
