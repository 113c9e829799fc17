import type { Value } from '../../../data-hints/index.js';
import { ByteLines, LINE_FEED, writeAscii, writeNumber } from './byte-lines.js';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const CLOSING_BRACE = 0x7d;
/** No UTF-16 unit takes more bytes than its escape, such as `\u001b`. */
const MOST_BYTES_PER_UNIT = 6;
/** Enough for any value that is not text, and for the padding of a key. */
const SPARE_BYTES = 40;

/** Writes rows as `JSON.stringify` would. */
export class JsonLines extends ByteLines {
  /** Each key is copied eight bytes at a time, as floats. No UTF-8 text reads as NaN, whose bits would not survive. */
  private readonly keys: { words: number[]; length: number }[];

  constructor(names: readonly string[]) {
    super();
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
}

const isPlain = (code: number) => code < 0x80 && code >= 0x20 && code !== QUOTE && code !== BACKSLASH;

function writeString(bytes: Buffer, view: DataView, from: number, text: string): number {
  const { length } = text;
  let at = from;
  let index = 0;
  bytes[at++] = QUOTE;
  // The loop costs more than the copy, so two characters at a time is twice as fast.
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
