import { createInterface, type Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReadStream } from 'node:tty';
import { PASTE_WAIT } from './keyboard.js';

/** How long raw mode is on to look for pasted text: long enough for a read, and too short for a key press. */
const PEEK_MS = 5;

/** The lines of a terminal that edits each one itself. */
export class LineReader {
  private readonly reader: Interface;
  private readonly lines: string[] = [];
  private endsMidLine = false;
  private isClosed = false;
  private wake: (() => void) | undefined;

  constructor(
    private readonly input: ReadStream,
    output: NodeJS.WritableStream,
  ) {
    this.reader = createInterface({ input, terminal: false })
      .on('line', (line) => {
        this.lines.push(line);
        this.wake?.();
      })
      .on('close', () => {
        this.isClosed = true;
        this.wake?.();
      });
    input.on('data', this.onData);
    // Ctrl+C also ends a program such as `tee`. With nowhere to show its result, no further statement may run.
    output.once('error', () => {
      this.lines.length = 0;
      this.reader.close();
    });
  }

  get hasMore(): boolean {
    return this.lines.length > 0 || this.endsMidLine;
  }

  /** A line, or what came instead: Ctrl+C, or the end of the input. */
  async next(): Promise<string | { end: 'cancelled' | 'closed' }> {
    let isCancelled = false;
    const cancel = () => {
      isCancelled = true;
      this.wake?.();
    };
    process.on('SIGINT', cancel);
    while (this.lines.length === 0 && !this.isClosed && !isCancelled)
      await new Promise<void>((resolve) => (this.wake = resolve));
    process.off('SIGINT', cancel);
    if (!isCancelled) return this.lines.shift() ?? { end: 'closed' };
    // The start of a line may have been read already.
    this.input.emit('data', Buffer.from('\n'));
    this.lines.length = 0;
    return { end: 'cancelled' };
  }

  /** Whether more text came with the last line. Such a terminal does not mark pastes, so that is the only sign of one. */
  async isInPaste(): Promise<boolean> {
    if (!this.hasMore) await sleep(PASTE_WAIT);
    if (this.hasMore || this.isClosed) return this.hasMore;
    // The terminal holds back a last line that has no line end, except in raw mode.
    this.input.setRawMode(true);
    await sleep(PEEK_MS);
    await new Promise(setImmediate);
    this.input.setRawMode(false);
    return this.hasMore;
  }

  close(): void {
    this.input.off('data', this.onData);
    this.reader.close();
  }

  private readonly onData = (bytes: Buffer) => {
    this.endsMidLine = !/[\r\n]$/.test(String(bytes));
  };
}
