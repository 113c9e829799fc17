import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../render/prose.js';
import { characterEnd, lineEnd } from './characters.js';

/** Keeps line breaks and indents, and shows every other control character as a symbol. */
export function printableLines(text: string): string {
  return text.replaceAll('\t', '    ').split(/\r?\n/).map(printable).join('\n');
}

/** Lines of at most `width` columns. */
export function wrap(line: string, width: number): string[] {
  return stringWidth(line) <= width ? [line] : wrapAnsi(line, Math.max(width, 2), { hard: true }).split('\n');
}

/** As much of a line as fits in `width` columns. */
export function cut(line: string, width: number): string {
  if (stringWidth(line) <= width) return line;
  return `${wrapAnsi(line, Math.max(width - 1, 1), { hard: true, wordWrap: false, trim: false }).split('\n')[0]}…`;
}

/** `text`, with spaces after it up to `width` columns. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - stringWidth(text), 0));
}

/** Where the characters after `from` have filled `columns`, or else the end of that line. */
export function offsetAtColumn(text: string, from: number, columns: number): number {
  const end = lineEnd(text, from);
  let at = from;
  for (let used = 0; at < end; ) {
    const next = characterEnd(text, at);
    used += stringWidth(text.slice(at, next));
    if (used > columns) break;
    at = next;
  }
  return at;
}
