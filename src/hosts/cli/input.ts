import type { Row, Sample } from '../../data-hints/index.js';
import { UsageError } from '../../workbench/index.js';
import { Spool } from './spool.js';
import { text, textPieces } from './text.js';

/** A source of rows, of which only the sample has been read so far. */
export interface Input<Kind extends Sample = Sample> {
  sample: Kind;
  /**
   * Reads all rows, a batch at a time. They are split like those of `laidOut`, the sample as the hints lay it out.
   * A second pass is possible only if the first was made with `mayRepeat`.
   */
  batches(laidOut: Kind, mayRepeat?: boolean): AsyncGenerator<Row[]>;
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

/** Keeps text that can be read only once, as from a pipe, so that it can be read again. */
export class Replay {
  private readonly spool = new Spool();
  private hasStarted = false;

  constructor(private readonly source: AsyncIterable<string>) {}

  async *pieces(mayRepeat: boolean): AsyncGenerator<string> {
    if (this.hasStarted) {
      for (const piece of this.spool.pieces()) yield piece.toString();
      return;
    }
    this.hasStarted = true;
    for await (const piece of this.source) {
      if (mayRepeat) this.keep(piece);
      yield piece;
    }
  }

  close(): void {
    this.spool.close();
  }

  private keep(piece: string): void {
    try {
      this.spool.add(Buffer.from(piece));
    } catch (error) {
      throw new UsageError(text('cli.input.no_room', { reason: (error as Error).message }));
    }
  }
}
