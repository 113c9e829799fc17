import stringWidth from 'string-width';
import { text } from '../../hosts/io/console.js';
import type { Diagnostic } from '../../index.js';
import { type Paint, SEVERITY_COLOURS } from '../../render/paint.js';
import { printable } from '../../render/prose.js';
import type { Lines, Position } from '../lines.js';

/** Characters shown on each side of a mistake in a long line. */
const CONTEXT = 72;

/** A diagnostic as compilers print it: its place and message, then its line with carets under the mistake. */
export function report(diagnostic: Diagnostic & Position & { file: string }, lines: Lines, paint: Paint): string {
  const { file, line, column, severity, code, message, from, fixes } = diagnostic;
  const range = lines.range(line) ?? diagnostic;
  const to = Math.min(diagnostic.to, range.to, from + CONTEXT);
  const shown = (start: number, end: number) => printable(lines.text.slice(start, end).replaceAll('\t', '    '));
  const [start, end] = [Math.max(range.from, from - CONTEXT), Math.min(range.to, to + CONTEXT)];
  const before = (start > range.from ? '…' : '') + shown(start, from);
  const mistake = shown(from, to);
  const after = shown(to, end) + (end < range.to ? '…' : '');

  const colour = SEVERITY_COLOURS[severity];
  const margin = ' '.repeat(String(line).length);
  const carets = ' '.repeat(stringWidth(before)) + paint(colour, '^'.repeat(Math.max(stringWidth(mistake), 1)));
  return [
    `${paint('bold', `${printable(file)}:${line}:${column}:`)} ${paint(colour, `${severity}:`)} ${printable(message)} [${code}]`,
    ` ${line} | ${before}${mistake}${after}`,
    ` ${margin} | ${carets}`,
    ...fixes.map(({ title }) => ` ${margin} = ${printable(text('cli.check.fix', { title }))}`),
    '',
  ].join('\n');
}
