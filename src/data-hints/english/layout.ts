import type { Hint } from '../hint.js';
import type { Sample } from '../sample/sample.js';
import type { TableSample } from '../sample/table.js';
import { isOneOf } from './lexicon.js';
import type { Input, Phrase } from './phrase.js';
import { rule } from './phrasebook.js';
import { cardinal } from './words.js';

// "The first three rows" may stand above the header or under it. The sample shows which.

/** In front of a translated hint, this says that the user must confirm it. */
export const ASK_FIRST = '?';

const MOST_LINES = 1000;
const MOST_NOTES = 8;

function linesOf(sample: Sample | undefined): string[][] {
  if (sample?.kind !== 'table') return [];
  return sample.text.split(/\r\n?|\n/, MOST_LINES).map((line) => line.split(sample.dialect.delimiter));
}

const isBlank = (cells: readonly string[]) => cells.every((cell) => cell.trim() === '');
/** A year does not count, since it may be the name of a column. */
const isNumeric = (cell: string) => /^\W*\d[^a-z]*$/i.test(cell) && !/^"?(?:19|20)\d\d"?$/.test(cell);

/** The first line after `line` that has any text. */
function lineAfter(line: number, lines: readonly string[][]): number {
  const found = lines.findIndex((cells, index) => index >= line && !isBlank(cells));
  return Math.max(found, line) + 1;
}

/** Whether a line exists, has no numbers, and fills more than half as many cells as the next line has. */
function mayBeHeader(line: number, sample: TableSample): boolean {
  const lines = linesOf(sample);
  const [cells, next = cells] = [lines[line - 1], lines[lineAfter(line, lines) - 1]];
  return cells !== undefined && !cells.some(isNumeric) && cells.filter(Boolean).length * 2 > (next?.length ?? 0);
}

const bare = (cell: string) => cell.replaceAll('"', '').trim();
const isUnits = (cells: readonly string[] = []) =>
  cells.filter((cell) => !isOneOf('UNIT_CELL', bare(cell))).length * 2 < cells.length;

/** The hint for words about the top of a file. `kind` is a key of `top_lines` in the phrasebook. */
function topHint(kind: string, count: number, sample: TableSample, said: string): string | undefined {
  const lines = linesOf(sample);
  const hasNumbers = (line: number) => lines[line - 1]?.some(isNumeric);
  const isTitles = (line: number) => mayBeHeader(line, sample) && hasNumbers(lineAfter(line, lines));
  const { headerLine } = sample;
  const [first, next] = [lineAfter(headerLine, lines), lineAfter(count, lines)];
  // Of two rows of words, the second may be the units, or the first may be a note that was taken for the header.
  const hasTwo = mayBeHeader(headerLine, sample) && !hasNumbers(first) && hasNumbers(lineAfter(first, lines));
  const hasUnits = hasTwo && isUnits(lines[first - 1]);
  const isNote = hasTwo && !hasUnits && isOneOf('LABEL_CELL', bare(lines[headerLine - 1]?.[0] ?? ''));
  const second = `${isNote ? '' : ASK_FIRST}header line ${first}`;

  if (kind === 'units' || kind === 'line')
    return hasTwo && (!count || count === first) ? `${isNote ? ASK_FIRST : ''}skip first(1)` : undefined;
  if (kind === 'above') {
    const below = lines.slice(headerLine, headerLine + MOST_NOTES).map((_, index) => headerLine + index + 1);
    const rival = below.find((line) => isTitles(line) && !isUnits(lines[line - 1]));
    if (rival) return rival === first ? second : `${ASK_FIRST}header line ${rival}`;
    return headerLine > 1 ? `header line ${headerLine}` : undefined;
  }
  if (kind === 'data') {
    if (hasTwo && count === lineAfter(first, lines)) return hasUnits ? 'skip first(1)' : second;
    if (count === first && isTitles(first) && !hasUnits) return second;
    if (count === first || count === headerLine) return `header line ${headerLine}`;
    const above = lines.findLastIndex((cells, index) => index < count - 1 && !isBlank(cells)) + 1;
    if (isTitles(count)) return `header line ${count}`;
    return `${isTitles(above) && !isUnits(lines[above - 1]) ? '' : ASK_FIRST}header line ${above}`;
  }
  if (kind === 'preamble' || next === headerLine) return `header line ${next}`;
  if (isTitles(next)) return hasTwo && next === first ? second : `header line ${next}`;
  // "Skip the first row" is often said of the header itself.
  const isAllData = lines.slice(headerLine, next).every((cells) => isBlank(cells) || cells.some(isNumeric));
  const isSure = count > 1 && headerLine === 1 && isAllData && !/line/i.test(said);
  return `${isSure ? '' : ASK_FIRST}skip first(${count})`;
}

/** Whether the sample makes a hint unlikely, though it would pass the checks. */
export function isUnlikely(hint: Hint, { sample, text }: Input): boolean {
  if (sample?.kind !== 'table') return false;
  if (hint.kind === 'header') return hint.line !== null && hint.line > 1 && !mayBeHeader(hint.line, sample);
  // pandas counts these from the top of the file.
  if (hint.kind === 'skip_first') return sample.headerLine > 1 && /skiprows ?= ?\[/.test(text);
  if (hint.kind === 'delimiter') return !sample.text.includes(hint.text.replace('\\t', '\t'));
  // "A footer" may be longer than one line, or may not be there.
  if (hint.kind !== 'skip_last' || /\d|last|final|bottom (?:row|line)/i.test(text)) return false;
  const lines = linesOf(sample).filter((cells) => !isBlank(cells));
  const isFull = (cells: readonly string[] = []) => cells.length === sample.columns.length && !cells.includes('');
  const [kept = [], skipped] = lines.slice(-hint.count - 1);
  return kept.length * 2 < sample.columns.length || (isFull(skipped) && !/total|sum|balance/i.test(text));
}

export const topLines = (slots: Record<string, Phrase<unknown>>) =>
  rule('top_lines', slots, ({ means }, { sample, text }, { from, to }) => {
    const [kind = '', count = 0] = means.split(' ');
    if (sample?.kind === 'table') return topHint(kind, Number(count), sample, text.slice(from, to));
    if (kind === 'units') return !count || count === '2' ? 'skip first(1)' : undefined;
    const hint = `header line ${Number(count) + 1}`;
    return kind === 'preamble' ? hint : kind === 'lines' ? ASK_FIRST + hint : undefined;
  });

export const lineSlots = {
  after_lines: cardinal.map((count, { sample }) => lineAfter(count, linesOf(sample))),
  rows_in_lines: cardinal.map((count, { sample }) => count - linesOf(sample).slice(0, count).filter(isBlank).length),
  // pandas counts from 0, and passes over blank lines.
  nonblank_line: cardinal.map((count, { sample }) => {
    const lines = linesOf(sample);
    let line = 0;
    for (let seen = 0; seen <= Math.min(count, MOST_LINES); seen++) line = lineAfter(line, lines);
    return line;
  }),
};
