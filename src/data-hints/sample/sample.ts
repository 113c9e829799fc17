import { formatSource, type Source, type Target } from '../hint.js';
import { wildcard } from '../patterns.js';
import { distinct, mayBeDates, type Profile, profileOf } from '../values/profile.js';
import { isDateType, type ValueType } from '../values/types.js';
import type { Column } from './columns.js';
import { cellAt, type PathSample, partName } from './paths.js';
import type { TableSample } from './table.js';

export type Sample = PathSample | TableSample;

/** A segment or a column that was found in a sample. */
export interface Place {
  /** Equal for all ways to refer to it, such as by name and by position. */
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
  const firstMatch = (cells: readonly string[]) => {
    for (const segment of cells) {
      const found = match(segment);
      if (found !== undefined) return found;
    }
    return undefined;
  };
  const cell = sample.parts?.get(partName(at) ?? '') ?? firstMatch;
  if (sample.rows.every(({ cells }) => cell(cells) === undefined)) return undefined;
  let profile: Profile | undefined;
  return {
    key: `pattern ${at}`,
    cell,
    get profile() {
      profile ??= profileOf(distinct(sample.rows.map(({ cells }) => cell(cells) ?? '')), { decimalMark: '.' });
      return profile;
    },
  };
}

/** Equal for two references to one segment or column. Without a sample, only for two that are written alike. */
export function keyOf(source: Target, sample: Sample | undefined): string {
  return (sample && source.kind !== 'columns' && locate(source, sample)?.key) || formatSource(source);
}

export function profileAt(source: Target | undefined, sample: Sample | undefined): Profile | undefined {
  return source && source.kind !== 'columns' && sample ? locate(source, sample)?.profile : undefined;
}

/** Works a thing out once for each object, such as a sample. */
export function cached<Key extends object, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => (known.get(key) ?? known.set(key, make(key)).get(key)) as Result;
}

const indexesOf = cached((columns: readonly Column[]) => {
  const folded = new Map<string, number>();
  for (const [index, { name }] of columns.entries())
    folded.set(foldName(name), folded.has(foldName(name)) ? -1 : index);
  return { folded, exact: new Map(columns.map(({ name }, index) => [name, index])) };
});

/** The index of a column, or -1. Case, spaces and underscores in a name count only where they tell two apart. */
export function columnIndex(at: number | string, columns: readonly Column[]): number {
  if (typeof at === 'number') return at - 1;
  const { exact, folded } = indexesOf(columns);
  return exact.get(at) ?? folded.get(foldName(at)) ?? -1;
}

export function foldName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** A column by its name, unless that cannot be written in a hint. */
export function columnSource({ name }: Column, index: number): Source {
  return { kind: 'column', at: /[\r\n]/.test(name) ? index + 1 : name };
}

/** The one source that a hint is about, or the columns of its group. A `type` that orders day and month skips ISO dates. */
export function membersOf(source: Target, sample: Sample, type: ValueType = 'string'): Source[] {
  if (source.kind !== 'columns') return [source];
  const { at } = source;
  const isMeant = (column: Column) => {
    const found = column.nearly?.type ?? column.type;
    if (at !== 'date') return at === 'all' || found === at;
    const isIso = /^\d{4}/.test(column.values[0] ?? '');
    return isDateType(found) ? !(isIso && (type === 'date_dmy' || type === 'date_mdy')) : mayBeDates(column);
  };
  return columnsWhere(sample, isMeant);
}

export function columnsWhere(sample: Sample | undefined, test: (column: Column) => unknown): Source[] {
  const columns = sample?.kind === 'table' ? sample.columns : [];
  return columns.flatMap((column, index) => (test(column) ? columnSource(column, index) : []));
}

/** What a name in a formula means, if no hint makes such a field: a column, or the only quarter, year or date. */
export function impliedSource(name: string, sample: Sample): Source | undefined {
  if (sample.kind === 'table' && columnIndex(name, sample.columns) >= 0) return { kind: 'column', at: name };
  const [only, other] = ['quarter', 'year', 'date'].includes(name) ? sourcesHolding(name, sample) : [];
  return other ? undefined : only;
}

/** The segments or columns whose values are all years, quarters, dates or numbers. */
export function sourcesHolding(kind: string, sample: Sample): Source[] {
  if (sample.kind === 'table')
    return columnsWhere(sample, ({ type }) => type === kind || (kind === 'date' && isDateType(type)));
  return sample.segments.flatMap(({ pattern, position }) =>
    pattern === kind ? { kind: 'segment', at: position } : [],
  );
}

/** A few real values, to show. */
export function examplesOf({ values }: Profile): string[] {
  return values.slice(0, 3);
}
