import type { Row } from './csv.js';
import { distinct, type Profile, profileOf } from './detect.js';
import type { ColumnGroup, Hint, Source } from './hint.js';
import { cellAt, type PathRow, type PathSample, segmentsOf, slashed } from './paths.js';
import { searcher, wildcard } from './patterns.js';
import { type Column, columnsOf, type TableSample } from './table.js';
import { isDateType, type ValueType } from './values.js';

export type Sample = PathSample | TableSample;

/** A segment or a column, as found in a sample. */
export interface Place {
  /** The same for all references to it. */
  key: string;
  profile: Profile;
  cell(cells: readonly string[]): string | undefined;
}

export function locate({ kind, at }: Source, sample: Sample): Place | undefined {
  if (sample.kind === 'table') {
    const index = kind === 'column' ? columnIndex(at, sample.columns) : -1;
    const profile = sample.columns[index];
    return profile && { key: `column ${index}`, profile, cell: (cells) => cells[index] };
  }
  if (kind !== 'segment') return undefined;
  if (typeof at === 'number') {
    const profile = at > 0 ? sample.fromRoot[at - 1] : sample.segments.find(({ position }) => position === at);
    const depth = sample.segments.length;
    const position = at < 0 && sample.rows.every(({ cells }) => cells.length === depth) ? depth + 1 + at : at;
    return profile && { key: `segment ${position}`, profile, cell: (cells) => cellAt(cells, at) };
  }

  const match = wildcard(at);
  const cell = (cells: readonly string[]) => {
    for (const segment of cells) {
      const found = match(segment);
      if (found !== undefined) return found;
    }
    return undefined;
  };
  if (sample.rows.every(({ cells }) => cell(cells) === undefined)) return undefined;
  let profile: Profile | undefined;
  return {
    key: `pattern ${at}`,
    cell,
    get profile() {
      profile ??= profileOf(distinct(sample.rows.map(({ cells }) => cell(cells) ?? '')), '.');
      return profile;
    },
  };
}

const indexes = new WeakMap<readonly Column[], Record<'exact' | 'loose', Map<string, number>>>();

/** Case, and spaces against underscores, count only where they tell two columns apart. */
export function columnIndex(at: number | string, columns: readonly Column[]): number {
  if (typeof at === 'number') return at - 1;
  let index = indexes.get(columns);
  if (!index) {
    index = { exact: new Map(), loose: new Map() };
    for (const [position, { name }] of columns.entries()) {
      index.exact.set(name, position);
      index.loose.set(loosely(name), index.loose.has(loosely(name)) ? -1 : position);
    }
    indexes.set(columns, index);
  }
  return index.exact.get(at) ?? index.loose.get(loosely(at)) ?? -1;
}

export function loosely(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** A column by its name, unless that cannot be written in a hint. */
export function columnSource({ name }: Column, index: number): Source {
  return { kind: 'column', at: /[\r\n]/.test(name) ? index + 1 : name };
}

/** The columns that `columns(...) : type` is about. A hint on the order of day and month passes ISO dates by. */
export function columnsIn({ at }: ColumnGroup, type: ValueType, sample: Sample): Source[] {
  const isMeant = (column: Column) => {
    const found = column.nearly?.type ?? column.type;
    if (at !== 'date') return at === 'all' || found === at;
    const isIso = /^\d{4}/.test(column.values[0] ?? '');
    return isDateType(found) && !(isIso && (type === 'date_dmy' || type === 'date_mdy'));
  };
  if (sample.kind !== 'table') return [];
  return sample.columns.flatMap((column, index) => (isMeant(column) ? columnSource(column, index) : []));
}

/** The segments or columns whose values are all years, quarters, dates or numbers. */
export function sourcesHolding(kind: string, sample: Sample): Source[] {
  if (sample.kind === 'paths')
    return sample.segments.flatMap(({ pattern, position }) =>
      pattern === kind ? { kind: 'segment', at: position } : [],
    );
  return sample.columns.flatMap((column, index) =>
    column.type === kind || (kind === 'date' && isDateType(column.type)) ? columnSource(column, index) : [],
  );
}

export function textsOfKind(kind: 'skip' | 'missing' | 'context', hints: readonly Hint[]): string[] {
  return hints.flatMap((hint) => (hint.kind === kind ? hint.text : []));
}

/** A pattern is looked for in a row without its quotes, or else in a path and in its file name. */
function searchedTexts(row: Row, sample: Sample): string[] {
  if (sample.kind === 'table') return [row.cells.join(sample.dialect.delimiter)];
  return [slashed((row as PathRow).path), row.cells.at(-1) ?? ''];
}

export function skipper(patterns: readonly string[], sample: Sample, textsOf = searchedTexts): (row: Row) => boolean {
  const searchers = patterns.map(searcher);
  const isIn = (text: string) => searchers.some((search) => search(text));
  return patterns.length === 0 ? () => false : (row) => textsOf(row, sample).some(isIn);
}

const sampleTexts = new WeakMap<Row, string[]>();

/** For the rows of the sample itself, which are searched again and again. */
export function sampleSkipper(patterns: readonly string[], sample: Sample): (row: Row) => boolean {
  return skipper(patterns, sample, (row) => {
    const texts = sampleTexts.get(row) ?? searchedTexts(row, sample);
    sampleTexts.set(row, texts);
    return texts;
  });
}

/** The sample as it is detected without the rows that hints skip, and without the texts that mean no value. */
export function refined<Kind extends Sample>(sample: Kind, hints: readonly Hint[]): Kind {
  const [skips, missing] = [textsOfKind('skip', hints), textsOfKind('missing', hints)];
  if (skips.length + missing.length === 0) return sample;
  return recalled(sample, ['hints', skips, missing], () => {
    const isSkipped = sampleSkipper(skips, sample);
    const kept = sample.rows.filter((row) => !isSkipped(row));
    const found = missing.filter((text) => kept.some(({ cells }) => cells.some((cell) => cell.trim() === text)));
    if (kept.length === 0 || (found.length === 0 && kept.length === sample.rows.length)) return sample;
    // As a pattern is typed, most keys change nothing in what it matches.
    return recalled(sample, ['rows', kept.map(({ line }) => line), found], () => without(sample, kept, new Set(found)));
  });
}

const refinements = new WeakMap<Sample, Map<string, Sample>>();
const REFINEMENTS_KEPT = 16;

/** Keeps those that were last used, since a dialog asks for the same at every key. */
function recalled<Kind extends Sample>(sample: Kind, about: unknown, refine: () => Kind): Kind {
  const known = refinements.get(sample) ?? new Map<string, Sample>();
  refinements.set(sample, known);
  const key = JSON.stringify(about);
  const result = (known.get(key) as Kind | undefined) ?? refine();
  known.delete(key);
  known.set(key, result);
  const [oldest = ''] = known.keys();
  if (known.size > REFINEMENTS_KEPT) known.delete(oldest);
  return result;
}

function without<Kind extends Sample>(sample: Kind, kept: readonly Row[], missing: ReadonlySet<string>): Kind {
  const blanked = kept.map((row) => ({
    ...row,
    cells: missing.size === 0 ? row.cells : row.cells.map((cell) => (missing.has(cell.trim()) ? '' : cell)),
  }));
  if (sample.kind === 'paths') return { ...sample, rows: blanked, ...segmentsOf(blanked) };
  const names = sample.columns.map(({ name }) => name);
  return { ...sample, rows: blanked, columns: columnsOf(names, blanked, sample.options) };
}

/** A few real values, to show. */
export function examplesOf({ values }: Profile): string[] {
  return values.slice(0, 3);
}
