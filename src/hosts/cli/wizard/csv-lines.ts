import type { Value } from '../../../data-hints/index.js';
import { csvCell, csvLine } from '../../../workbench/index.js';
import { ByteLines, LINE_FEED, writeAscii, writeNumber } from './byte-lines.js';

const COMMA = 0x2c;
const SPACE = 0x20;
const HYPHEN = 0x2d;
/** From this code up to 0x7ff, no character is a space or a sign, so none needs quotes. */
const FIRST_ACCENTED = 0xc0;
/** The most bytes that one UTF-16 unit takes in UTF-8. A doubled quote takes fewer. */
const MOST_BYTES_PER_UNIT = 3;
/** Enough for any value that is not text, and for what goes around a text. */
const SPARE_BYTES = 40;
/** By code, the characters that need no care, unless a space is at an end of the text or a hyphen starts it. */
const PLAIN = Uint8Array.from({ length: 0x80 }, (_, code) => Number(/[\w .:/#&()'-]/.test(String.fromCharCode(code))));

/** Writes rows as `csvLine` would. */
export class CsvLines extends ByteLines {
  constructor(private readonly width: number) {
    super();
  }

  add(values: readonly Value[]): void {
    const { width } = this;
    let at = this.length;
    for (let index = 0; index < width; index++) {
      const value = values[index] ?? '';
      const end = at + SPARE_BYTES + (typeof value === 'string' ? value.length * MOST_BYTES_PER_UNIT : 0);
      if (end > this.bytes.length) this.grow(2 * end);
      const { bytes } = this;
      if (index > 0) bytes[at++] = COMMA;
      if (typeof value === 'string') at = writeText(bytes, at, value);
      else at = typeof value === 'number' ? writeNumber(bytes, at, value) : writeAscii(bytes, at, String(value));
    }
    if (at === this.length) at = writeAscii(this.bytes, at, csvLine([]));
    else this.bytes[at++] = LINE_FEED;
    this.length = at;
  }
}

function writeText(bytes: Buffer, from: number, text: string): number {
  const { length } = text;
  if (length === 0) return from;
  const first = text.charCodeAt(0);
  let isPlain = first !== SPACE && first !== HYPHEN && text.charCodeAt(length - 1) !== SPACE;
  let at = from;
  for (let index = 0; isPlain && index < length; index++) {
    const code = text.charCodeAt(index);
    if (code < PLAIN.length && PLAIN[code] === 1) bytes[at++] = code;
    else if (code >= FIRST_ACCENTED && code < 0x800) {
      bytes[at++] = 0xc0 | (code >> 6);
      bytes[at++] = 0x80 | (code & 0x3f);
    } else isPlain = false;
  }
  return isPlain ? at : from + bytes.write(csvCell(text), from);
}
