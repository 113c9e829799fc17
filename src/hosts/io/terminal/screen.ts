import type { WriteStream } from 'node:tty';
import stringWidth from 'string-width';
import type { Frame } from './layout.js';

const up = (rows: number) => (rows > 0 ? `\x1b[${rows}A` : '');
const toColumn = (column: number) => `\x1b[${column + 1}G`;
/** From the top left corner, erasing the rest of the screen makes some terminals file it in their scrollback. */
const ERASE_ROW_AND_BELOW = '\r\x1b[K\x1b[C\x1b[J\r';

/** The rows at the foot of the terminal that are drawn again at each key. */
export class Screen {
  private shown: Frame | undefined;

  constructor(private readonly output: WriteStream) {}

  /** One column is left free, since terminals differ on where the cursor is once a row is full. */
  get width(): number {
    return Math.max(this.columns - 1, 2);
  }

  get height(): number {
    return this.output.rows || 24;
  }

  draw(frame: Frame): void {
    const { rows, row, column } = frame;
    this.output.write(this.erasure() + rows.join('\n') + up(rows.length - 1 - row) + toColumn(column));
    this.shown = frame;
  }

  /** Replaces the frame with `text`, which stays in the scrollback. */
  leave(text: string): void {
    this.output.write(`${this.erasure()}${text}\n`);
    this.shown = undefined;
  }

  erase(): void {
    this.output.write(this.erasure());
    this.shown = undefined;
  }

  clear(): void {
    this.output.write('\x1b[H\x1b[2J');
    this.shown = undefined;
  }

  private get columns(): number {
    return this.output.columns || 80;
  }

  /** The codes that erase the frame. They allow for a terminal that has become narrower, and wrapped its rows again. */
  private erasure(): string {
    if (!this.shown) return '';
    const { rows, row, column } = this.shown;
    const heights = rows.slice(0, row).map((text) => Math.max(Math.ceil(stringWidth(text) / this.columns), 1));
    return up(heights.reduce((sum, height) => sum + height, Math.floor(column / this.columns))) + ERASE_ROW_AND_BELOW;
  }
}
