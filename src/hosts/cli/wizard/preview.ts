import stringWidth from 'string-width';
import type { Applied, PathSample, Reading, TableSample, Value } from '../../../data-hints/index.js';
import type { Paint } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import { problemLine } from './problem-line.js';
import { text } from './text.js';

const WIDEST_CELL = 40;

/** What a hint was read as. At MEDIUM, this is the confirmation. */
export function readingBlock(reading: Reading, paint: Paint): string {
  const { original, intent, confidence, escalation, structured, meanings, problems } = reading;
  const status =
    escalation.keywords.length > 0 ? `${escalation.status} (${escalation.keywords.join(', ')})` : escalation.status;
  const lines = [
    [intent, `${confidence.band} ${confidence.score}`, status].filter(Boolean).join(' · '),
    ...structured.map((hint, index) => `${paint('green', printable(hint))}  ${printable(meanings[index] ?? '')}`),
    ...(confidence.band === 'MEDIUM' && structured.length > 0 ? [text('cli.confirmation')] : []),
    ...problems.map((problem) => problemLine(problem, paint)),
  ];
  return [paint('bold', printable(original)), ...lines.map((line) => `  ${line}`)].join('\n');
}

export function primitivesTable({ segments }: PathSample, paint: Paint): string {
  const heading = [text('cli.heading.segment'), text('cli.heading.primitive'), text('cli.heading.values')];
  const rows = segments.map(({ position, pattern, prefix, values }) => [
    String(position),
    prefix ? `${pattern} ${prefix}*` : pattern,
    values.slice(0, 3).join(', '),
  ]);
  return table([heading, ...rows], 1, paint);
}

export function signatureOf({ columns }: TableSample): string {
  return columns.map(({ name, type }) => `${name}:${type}`).join(', ');
}

export function previewTable({ fields, rows }: Applied, paint: Paint): string {
  const shown = (value: Value | undefined) => (value === null ? text('cli.no_value') : String(value));
  return table(
    [
      fields.map(({ name }) => name),
      fields.map(({ type }) => type ?? text('cli.computed')),
      ...rows.map((row) => fields.map(({ name }) => shown(row[name]))),
    ],
    2,
    paint,
  );
}

/** On a terminal, columns that do not fit go on in a further table below. */
function table(rows: readonly string[][], headings: number, paint: Paint): string {
  const cells = rows.map((row) => row.map((cell) => shortened(printable(cell))));
  const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ''))));
  const groups: number[][] = [];
  let used = Infinity;
  for (const [column, width] of widths.entries()) {
    used += width + 2;
    if (used > (process.stdout.columns || Number.MAX_VALUE)) [used] = [width, groups.push([])];
    groups.at(-1)?.push(column);
  }

  const drawn = (group: number[]) => {
    const padded = (cell = '', width = 0) => cell + ' '.repeat(width - stringWidth(cell));
    const lines = cells.map((row) =>
      group
        .map((column) => padded(row[column], widths[column]))
        .join('  ')
        .trimEnd(),
    );
    const rule = group.map((column) => '─'.repeat(widths[column] ?? 0)).join('  ');
    return [paint('bold', lines[0] ?? ''), ...lines.slice(1, headings), rule, ...lines.slice(headings)].join('\n');
  };
  return groups.map(drawn).join('\n\n');
}

/** The middle is left out, since the end of a path says the most. */
function shortened(cell: string): string {
  const characters = [...cell];
  if (characters.length <= WIDEST_CELL) return cell;
  return `${characters.slice(0, WIDEST_CELL / 4).join('')}…${characters.slice(1 - (WIDEST_CELL * 3) / 4).join('')}`;
}
