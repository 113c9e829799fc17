import { referencesOf } from './hint.js';
import type { Interpretation } from './reading/interpret.js';
import { impliedSource, profileAt, type Sample } from './sample/sample.js';
import type { Profile } from './values/profile.js';

const ROWS_SHOWN = 10;
const MOST_COLUMNS = 200;
/** A cell is cut at the first of these lengths with which the sample fits. */
const LONGEST_CELLS = [200, 50];
const [LONGEST_NAME, CELLS_IN_A_PATH] = [200, 5];
/** In characters. The sample has this much with its patterns, and the hints as much again. */
export const ROOM = 40_000;

interface ShownSample {
  /** These two are lines of JSON. */
  rows: string[];
  patterns: string[];
  /** Set if some columns or segments are left out. */
  part: { shown: number; total: number } | undefined;
}

export function jsonLine(data: unknown): string {
  const asEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(data).replace(/[<\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, asEscape);
}

export function fits(lines: readonly string[]): boolean {
  return lines.reduce((sum, { length }) => sum + length + 1, 0) <= ROOM;
}

/** As much of the sample as fits in a prompt. Cells are shortened first, and columns that hints name go last. */
export function shownSample(sample: Sample, { readings }: Interpretation): ShownSample {
  const all: readonly Profile[] = sample.kind === 'paths' ? sample.segments : sample.columns;
  const weights = weightsIn(readings, sample);
  const wanted = [...all.entries()].sort(([, one], [, other]) => (weights.get(other) ?? 0) - (weights.get(one) ?? 0));
  for (let most = MOST_COLUMNS; ; most = Math.floor(most * 0.75)) {
    const kept = new Set(wanted.slice(0, most).map(([index]) => index));
    const part = kept.size < all.length ? { shown: kept.size, total: all.length } : undefined;
    for (const longest of LONGEST_CELLS) {
      const isShown = (_: unknown, index: number) => (part ? kept.has(index) : index < most);
      const rows = rowsOf(sample, isShown, longest).map(jsonLine);
      const patterns = patternsOf(sample, longest).filter(isShown).map(jsonLine);
      if (most === 0 || fits([...rows, ...patterns])) return { rows, patterns, part };
    }
  }
}

/** A column matters most if a hint speaks of it alone, and less if that hint is about thousands. */
function weightsIn(readings: Interpretation['readings'], sample: Sample): Map<Profile | undefined, number> {
  const weights = new Map<Profile | undefined, number>();
  for (const { hints } of readings) {
    const references = hints.flatMap(referencesOf);
    for (const one of references) {
      const profile = profileAt('name' in one ? impliedSource(one.name, sample) : one, sample);
      weights.set(profile, (weights.get(profile) ?? 0) + 1 / references.length);
    }
  }
  return weights;
}

function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

function rowsOf(sample: Sample, isShown: (cell: unknown, index: number) => boolean, longest: number): unknown[] {
  if (sample.kind === 'paths')
    return sample.rows.slice(0, ROWS_SHOWN).map(({ path }) => cut(path, CELLS_IN_A_PATH * longest));
  const headerLine = sample.options.header === false ? null : sample.headerLine;
  const layout = { delimiter: sample.dialect.delimiter, header_line: headerLine };
  const rows = sample.rows
    .slice(0, ROWS_SHOWN)
    .map(({ cells }) => cells.filter(isShown).map((cell) => cut(cell, longest)));
  return [layout, sample.columns.filter(isShown).map(({ name }) => cut(name, LONGEST_NAME)), ...rows];
}

function patternsOf(sample: Sample, longest: number): object[] {
  const about = ({ type, eitherWay, missing, decimalMark, values }: Profile) => ({
    type,
    ...(eitherWay && { day_and_month_could_be_either_way: true }),
    ...(type === 'float' && { decimal_mark: decimalMark }),
    ...(missing.length > 0 && { missing }),
    examples: values.slice(0, 3).map((value) => cut(value, longest)),
  });
  if (sample.kind === 'table')
    return sample.columns.map((one, index) => ({
      column: index + 1,
      name: cut(one.name, LONGEST_NAME),
      ...about(one),
    }));
  return sample.segments.map((one) => ({
    segment: one.position,
    pattern: one.pattern,
    prefix: one.prefix && cut(one.prefix, LONGEST_NAME),
    ...about(one),
  }));
}
