import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps data in a temporary file, so that memory stays flat. The file is unlinked at once, so it ends with the process. */
export class Spool {
  size = 0;
  private readonly lengths: number[] = [];
  private descriptor: number | undefined;

  /** Throws if the disk will not take it. */
  add(piece: Uint8Array): void {
    this.descriptor ??= namelessFile();
    writeFileSync(this.descriptor, piece);
    this.lengths.push(piece.length);
    this.size += piece.length;
  }

  /** Reads the pieces back into two alternating buffers, so each is valid only until the next but one is read. */
  *pieces(): Generator<Buffer> {
    const longest = this.lengths.reduce((most, length) => Math.max(most, length), 0);
    const buffers = [Buffer.alloc(longest), Buffer.alloc(longest)];
    let position = 0;
    for (const [index, length] of this.lengths.entries()) {
      const buffer = buffers[index % 2] as Buffer;
      position += readSync(this.descriptor as number, buffer, 0, length, position);
      yield buffer.subarray(0, length);
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    this.size = this.lengths.length = 0;
  }
}

/** It has no folder of its own, since Windows may not remove one until its files are closed. */
function namelessFile(): number {
  const file = join(tmpdir(), `clausewise-${crypto.randomUUID()}`);
  const descriptor = openSync(file, 'wx+', 0o600);
  unlinkSync(file);
  return descriptor;
}
