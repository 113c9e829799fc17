import type { Value } from '../../../data-hints/index.js';

export const LINE_FEED = 0x0a;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const MILLION = 1e6;

/** Writes rows straight into bytes. By way of strings, `--rows` takes half as long again. */
export abstract class ByteLines {
  protected bytes = Buffer.alloc(2 ** 18);
  protected view = new DataView(this.bytes.buffer);
  protected length = 0;
  private spare = Buffer.alloc(2 ** 18);

  abstract add(values: readonly Value[]): void;

  /** Gives the lines so far. Two buffers alternate, so the result is valid only until the next call. */
  take(): Buffer {
    const taken = this.bytes.subarray(0, this.length);
    [this.bytes, this.spare] = [this.spare, this.bytes];
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset);
    this.length = 0;
    return taken;
  }

  protected grow(size: number): void {
    this.bytes = Buffer.concat([this.bytes], size);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset);
  }
}

export function writeAscii(bytes: Buffer, from: number, text: string): number {
  for (let index = 0; index < text.length; index++) bytes[from + index] = text.charCodeAt(index);
  return from + text.length;
}

/** Up to nine digits and six decimals are written without making a string. */
export function writeNumber(bytes: Buffer, from: number, number: number): number {
  const size = Math.abs(number);
  const whole = size | 0;
  let millionths = ((size - whole) * MILLION + 0.5) | 0;
  if (size !== whole && (size >= 1e9 || (whole * MILLION + millionths) / MILLION !== size))
    return writeAscii(bytes, from, String(number));

  let at = from;
  if (number < 0) bytes[at++] = MINUS;
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) at++;
  let digit = at++;
  for (let rest = whole; rest > 0 || digit === at - 1; rest = (rest / 10) | 0) bytes[digit--] = ZERO + (rest % 10);
  if (millionths > 0) bytes[at++] = POINT;
  for (; millionths > 0; millionths = (millionths % 100_000) * 10) bytes[at++] = ZERO + ((millionths / 100_000) | 0);
  return at;
}
