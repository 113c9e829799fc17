import { createReadStream } from 'node:fs';
import type { Row } from '../../data-hints/csv.js';
import type { Sample } from '../../data-hints/sample.js';
import { decoderFor, nameOf, unreadable } from './files.js';
import { text, UsageError } from './output.js';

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

async function* textPieces(file: string, encoding = 'utf-8'): AsyncGenerator<string, undefined> {
  const decoder = decoderFor(encoding);
  try {
    for await (const bytes of file === '-' ? process.stdin : createReadStream(file))
      yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw unreadable(file, error);
    throw new UsageError(text('cli.input.undecodable', { file: nameOf(file), encoding }));
  }
}
