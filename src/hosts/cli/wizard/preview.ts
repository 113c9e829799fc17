import stringWidth from 'string-width';
import type { Applied, InheritedReading, PathSample, Reading, Value } from '../../../data-hints/index.js';
import { describeOrigin } from '../../../data-hints/origin.js';
import { fill } from '../../../render/fill.js';
import type { Paint } from '../../../render/paint.js';
import { printable } from '../../../render/prose.js';
import type { HintSession } from '../../../workbench/hints/session.js';
import type { Offer } from '../../io/saved-hints.js';
import { misfitLine, problemLine } from './problem-line.js';
import { text } from './text.js';

const WIDEST_CELL = 40;

/** What goes to a pipe or a file has no limit. */
const screenWidth = () => process.stdout.columns || Number.MAX_VALUE;

export interface Preview {
  applied: Applied;
  /** What a line number is a line of. */
  name: string;
  label?: unknown;
}

/** How each hint was read, and the first rows that come of them. */
export function drawPreview(
  { wizard, sample, result, signature }: HintSession,
  { applied, name, label }: Preview,
  paint: Paint,
): string {
  const { readings, origins } = result;
  const general = applied.problems.filter((problem) => !readings.some(({ problems }) => problems.includes(problem)));
  const inherits = [...origins, ...readings.map(({ origin }) => origin)].some(({ level }) => level !== 'file');
  const sections = [
    ...readings.map((reading) => readingBlock(reading, inherits, paint)),
    wizard === 'semantic_path' && sample.kind === 'paths' && primitivesTable(sample, paint),
    signature && printable(text('cli.signature', { signature })),
    signature && printable(label === undefined ? text('cli.label.none') : text('cli.label', { label: String(label) })),
    previewTable(applied, paint),
    [
      ...general.map((problem) => wrapped(problemLine(problem, paint))),
      ...applied.misfits.map((misfit) => wrapped(misfitLine(misfit, name))),
    ].join('\n'),
  ];
  return sections.filter(Boolean).join('\n\n');
}

export function drawOffers(offers: readonly Offer[]): string {
  const lines = offers.map(({ hint, question }) => wrapped(`${printable(hint)}  (${question})`, '  '));
  return lines.length > 0 ? [wrapped(text('cli.suggestions')), ...lines].join('\n') : '';
}

/** A terminal would break a long line in the middle of a word. */
export function wrapped(line: string, indent = ''): string {
  const room = screenWidth() - indent.length;
  return indent + (line.length <= room ? line : fill(line.split(' '), room).join(`\n${indent}`));
}

/** What a hint was read as. At MEDIUM, this is the confirmation. */
function readingBlock(reading: InheritedReading, showsOrigins: boolean, paint: Paint): string {
  const { original, intent, confidence, escalation, structured, meanings, origins, overridden, problems } = reading;
  const from = (origin = reading.origin) =>
    showsOrigins ? `  (${text('cli.origin', { origin: describeOrigin(origin) })})` : '';
  const lines = [
    [intent, `${confidence.band} ${confidence.score}`, escalationLine(escalation)].filter(Boolean).join(' · '),
    ...structured.map(
      (hint, index) => `${paint('green', printable(hint))}  ${printable(meanings[index] + from(origins[index]))}`,
    ),
    ...overridden.map(({ hint, by, origin }) => {
      const key = hint === by ? 'cli.overridden.same' : 'cli.overridden';
      return printable(text(key, { hint, by, origin: describeOrigin(origin) }));
    }),
    ...reading.undecided.map((hint) => printable(text('cli.undecided', { hint }))),
    ...(confidence.band === 'MEDIUM' && structured.length > 0 ? [text('cli.confirmation')] : []),
    ...problems.map((problem) => problemLine(problem, paint)),
  ];
  return [wrapped(paint('bold', printable(original))), ...lines.map((line) => wrapped(line, '  '))].join('\n');
}

export function escalationLine({ status, keywords }: Reading['escalation']): string {
  return keywords.length > 0 ? `${status} (${keywords.join(', ')})` : status;
}

function primitivesTable({ segments }: PathSample, paint: Paint): string {
  const heading = [text('cli.heading.segment'), text('cli.heading.primitive'), text('cli.heading.values')];
  const rows = segments.map(({ position, pattern, prefix, values }) => [
    String(position),
    prefix ? `${pattern} ${prefix}*` : pattern,
    values.slice(0, 3).join(', '),
  ]);
  return table([heading, ...rows], 1, paint);
}

function previewTable({ fields, rows }: Applied, paint: Paint): string {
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
    if (used > screenWidth()) [used] = [width, groups.push([])];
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
