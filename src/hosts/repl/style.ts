import { styleText } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../render/prose.js';

export type Style = 'bold' | 'dim' | 'underline' | 'inverse' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';
export type Paint = (style: Style, text: string) => string;

/** `marks` are the styles that need no colour, and that an editor cannot do without. */
export function paintWith(level: 'colours' | 'marks' | 'none'): Paint {
  return (style, text) => {
    const shows = level === 'colours' || (level === 'marks' && (style === 'underline' || style === 'inverse'));
    return shows && text ? styleText(style, text, { validateStream: false }) : text;
  };
}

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
