import stringWidth from 'string-width';
import {
  type Applied,
  describeOrigin,
  type InheritedReading,
  type PathSample,
  type Reading,
  type Value,
} from '../../../data-hints/index.js';
import type { HintSession, HintSuggestion } from '../../../workbench/hints/index.js';
import { type Paint, printable } from '../../../workbench/index.js';
import { fill, padded } from '../../../workbench/layout/index.js';
import { strings, text } from '../text.js';
import { misfitLine, problemLine } from './problem-line.js';

const WIDEST_CELL = 40;

/** Output to a pipe or a file has no limit on its width. */
const screenWidth = () => process.stdout.columns || Number.MAX_VALUE;

interface Preview {
  applied: Applied;
  /** The name of the input, for messages that give a line number. */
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
    signature && printable(text('cli.wizard.signature', { signature })),
    signature &&
      printable(
        label === undefined ? text('cli.wizard.label.none') : text('cli.wizard.label', { label: String(label) }),
      ),
    previewTable(applied, paint),
    [
      ...general.map((problem) => wrapped(problemLine(problem, paint))),
      ...applied.misfits.map((misfit) => wrapped(misfitLine(misfit, name))),
    ].join('\n'),
  ];
  return sections.filter(Boolean).join('\n\n');
}

export function drawOffers(offers: readonly HintSuggestion[]): string {
  const lines = offers.map(({ hint, question }) => wrapped(`${printable(hint)}  (${question})`, '  '));
  return lines.length > 0 ? [wrapped(text('cli.wizard.suggestions')), ...lines].join('\n') : '';
}

/** Wraps at spaces, since the terminal would break a long line in the middle of a word. */
export function wrapped(line: string, indent = ''): string {
  const room = screenWidth() - indent.length;
  return indent + (line.length <= room ? line : fill(line.split(' '), room).join(`\n${indent}`));
}

/** Shows what a hint was read as. At MEDIUM confidence, it adds a line that asks the user to check it. */
function readingBlock(reading: InheritedReading, showsOrigins: boolean, paint: Paint): string {
  const { original, intent, confidence, escalation, structured, meanings, origins, overridden, problems } = reading;
  const from = (origin = reading.origin) =>
    showsOrigins ? `  (${text('cli.wizard.origin', { origin: describeOrigin(origin, strings) })})` : '';
  const lines = [
    [intent, `${confidence.band} ${confidence.score}`, escalationLine(escalation)].filter(Boolean).join(' · '),
    ...structured.map(
      (hint, index) => `${paint('green', printable(hint))}  ${printable(meanings[index] + from(origins[index]))}`,
    ),
    ...overridden.map(({ hint, by, origin }) => {
      const key = hint === by ? 'cli.wizard.overridden.same' : 'cli.wizard.overridden';
      return printable(text(key, { hint, by, origin: describeOrigin(origin, strings) }));
    }),
    ...reading.undecided.map((hint) => printable(text('cli.wizard.undecided', { hint }))),
    ...(confidence.band === 'MEDIUM' && structured.length > 0 ? [text('cli.wizard.confirmation')] : []),
    ...problems.map((problem) => problemLine(problem, paint)),
  ];
  return [wrapped(paint('bold', printable(original))), ...lines.map((line) => wrapped(line, '  '))].join('\n');
}

export function escalationLine({ status, keywords }: Reading['escalation']): string {
  return keywords.length > 0 ? `${status} (${keywords.join(', ')})` : status;
}

function primitivesTable({ segments }: PathSample, paint: Paint): string {
  const heading = [
    text('cli.wizard.heading.segment'),
    text('cli.wizard.heading.primitive'),
    text('cli.wizard.heading.values'),
  ];
  const rows = segments.map(({ position, pattern, prefix, values }) => [
    String(position),
    prefix ? `${pattern} ${prefix}*` : pattern,
    values.slice(0, 3).join(', '),
  ]);
  return table([heading, ...rows], 1, paint);
}

function previewTable({ fields, rows }: Applied, paint: Paint): string {
  const shown = (value: Value | undefined) => (value === null ? text('cli.value.none') : String(value));
  return table(
    [
      fields.map(({ name }) => name),
      fields.map(({ type }) => type ?? text('cli.value.computed')),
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
    const lines = cells.map((row) =>
      group
        .map((column) => padded(row[column] ?? '', widths[column] ?? 0))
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
