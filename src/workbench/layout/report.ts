import stringWidth from 'string-width';
import type { Diagnostic } from '../../index.js';
import { type Paint, SEVERITY_COLOURS } from '../../render/paint.js';
import { printable } from '../../render/prose.js';
import type { Lines } from '../lines.js';
import type { Text } from '../text.js';

/** Characters shown on each side of a mistake in a long line. */
const CONTEXT = 72;

/** A diagnostic as compilers print it: its place and message, then its line with carets under the mistake. */
export function report(diagnostic: Diagnostic & { file: string }, lines: Lines, paint: Paint, text: Text): string {
  const { file, severity, code, message, fixes } = diagnostic;
  const { line, column } = lines.placeOf(diagnostic.from);
  const [source, offset] = [lines.line(line - 1), lines.startOf(line - 1)];
  const from = diagnostic.from - offset;
  const to = Math.min(diagnostic.to - offset, source.length, from + CONTEXT);
  const shown = (start: number, end: number) => printable(source.slice(start, end).replaceAll('\t', '    '));
  const before = (from > CONTEXT ? '…' : '') + shown(Math.max(from - CONTEXT, 0), from);
  const mistake = shown(from, to);
  const after = shown(to, to + CONTEXT) + (to + CONTEXT < source.length ? '…' : '');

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
