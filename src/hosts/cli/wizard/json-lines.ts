import type { Value } from '../../../data-hints/index.js';

const LINE_FEED = 0x0a;
const QUOTE = 0x22;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const BACKSLASH = 0x5c;
const CLOSING_BRACE = 0x7d;
/** No UTF-16 unit takes more bytes than its escape, such as `\u001b`. */
const MOST_BYTES_PER_UNIT = 6;
/** Enough for any value that is not text, and for the padding of a key. */
const SPARE_BYTES = 40;
const MILLION = 1e6;

/** Writes rows as `JSON.stringify` would, but straight into bytes, which is several times faster. */
export class JsonLines {
  /** Each is copied eight bytes at a time, as a number. No UTF-8 makes one that is NaN, which would lose its bits. */
  private readonly keys: { words: number[]; length: number }[];
  private bytes = Buffer.alloc(2 ** 18);
  private spare = Buffer.alloc(2 ** 18);
  private view = new DataView(this.bytes.buffer);
  private length = 0;

  constructor(names: readonly string[]) {
    this.keys = names.map((name, index) => {
      const key = Buffer.from(`${index === 0 ? '{' : ','}${JSON.stringify(name)}:`);
      const padded = Buffer.concat([key], key.length + 7);
      return {
        words: Array.from({ length: padded.length >> 3 }, (_, word) => padded.readDoubleLE(word * 8)),
        length: key.length,
      };
    });
  }

  add(values: readonly Value[]): void {
    const { keys } = this;
    let at = this.length;
    for (let index = 0; index < keys.length; index++) {
      const { words, length } = keys[index] as (typeof keys)[number];
      const value = values[index];
      const end = at + length + SPARE_BYTES + (typeof value === 'string' ? value.length * MOST_BYTES_PER_UNIT : 0);
      if (end > this.bytes.length) this.grow(2 * end);
      const { bytes, view } = this;
      for (let word = 0; word < words.length; word++) view.setFloat64(at + word * 8, words[word] as number, true);
      at += length;
      if (typeof value === 'string') at = writeString(bytes, view, at, value);
      else at = typeof value === 'number' ? writeNumber(bytes, at, value) : writeAscii(bytes, at, String(value));
    }
    this.bytes[at++] = CLOSING_BRACE;
    this.bytes[at++] = LINE_FEED;
    this.length = at;
  }

  /** The lines so far. They stay as they are while the next lot is added, and no longer. */
  take(): Buffer {
    const taken = this.bytes.subarray(0, this.length);
    [this.bytes, this.spare] = [this.spare, this.bytes];
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset);
    this.length = 0;
    return taken;
  }

  private grow(size: number): void {
    this.bytes = Buffer.concat([this.bytes], size);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset);
  }
}

function writeAscii(bytes: Buffer, from: number, text: string): number {
  for (let index = 0; index < text.length; index++) bytes[from + index] = text.charCodeAt(index);
  return from + text.length;
}

const isPlain = (code: number) => code < 0x80 && code >= 0x20 && code !== QUOTE && code !== BACKSLASH;

function writeString(bytes: Buffer, view: DataView, from: number, text: string): number {
  const { length } = text;
  let at = from;
  let index = 0;
  bytes[at++] = QUOTE;
  // A turn of a loop costs more than a character, so two at a time is twice as fast.
  for (; index + 1 < length; index += 2, at += 2) {
    const one = text.charCodeAt(index);
    const other = text.charCodeAt(index + 1);
    if (!isPlain(one) || !isPlain(other)) break;
    view.setUint16(at, one | (other << 8), true);
  }
  for (; index < length; index++) {
    const code = text.charCodeAt(index);
    if (isPlain(code)) bytes[at++] = code;
    else if (code >= 0x80 && code < 0x800) {
      bytes[at++] = 0xc0 | (code >> 6);
      bytes[at++] = 0x80 | (code & 0x3f);
    } else return from + bytes.write(JSON.stringify(text), from);
  }
  bytes[at++] = QUOTE;
  return at;
}

/** Up to nine digits and six decimals are written without making a string. */
function writeNumber(bytes: Buffer, from: number, number: number): number {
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
