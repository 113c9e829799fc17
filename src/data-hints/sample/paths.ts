import { DataError, type Problem } from '../problem.js';
import { say, type TextOptions } from '../text.js';
import { distinct, type Profile, profileOf } from '../values/profile.js';
import { isDateType } from '../values/types.js';
import type { Row } from './csv.js';
import { SAMPLE_ROWS } from './table.js';

export type Primitive = 'fixed' | 'prefix' | 'year' | 'quarter' | 'date' | 'number' | 'variable';

export interface Segment extends Profile {
  /** From 1 at the root, or from -1 at the file name. */
  position: number;
  pattern: Primitive;
  /** What all its values start with, such as `CLIENT-`. */
  prefix?: string;
}

export interface PathRow extends Row {
  path: string;
}

export interface PathSample {
  kind: 'paths';
  paths: readonly string[];
  /** The first paths. */
  rows: PathRow[];
  /** The segments counted from the file name, in the order of a path. */
  segments: Segment[];
  /** The segments counted from the root. They are not the same ones if the paths differ in depth. */
  fromRoot: Segment[];
  /** What `path` and `partitions` hints take from the segments of a path, by name. */
  parts?: ReadonlyMap<string, (cells: readonly string[]) => string | undefined>;
  problems: Problem[];
}

/** Detects the pattern of each segment. Paths may be written as on Windows, whose drive counts as the root. */
export function sampleFromPaths(paths: readonly string[], { strings }: TextOptions = {}): PathSample {
  const rows = pathRows(paths, 1, SAMPLE_ROWS);
  if (rows.length === 0) throw new DataError(say('message.data.empty.paths'), strings);
  return { kind: 'paths', paths, rows, ...segmentsOf(rows), problems: [] };
}

/** Blank lines are left out, and so are the quotes that "Copy as path" puts around one. */
export function pathRows(paths: readonly string[], firstLine: number, most = Infinity): PathRow[] {
  const rows: PathRow[] = [];
  for (let index = 0; index < paths.length && rows.length < most; index++) {
    const path = (paths[index] ?? '').replace(/^\uFEFF|\r$/g, '').replace(/^"(.*)"$/, '$1');
    const cells = slashed(path)
      .replace(/^(?:\/\/\?\/)?[a-z]:(?=\/)/i, '')
      .split('/')
      .filter((cell) => cell !== '' && cell !== '.');
    if (path.trim()) rows.push({ line: firstLine + index, cells, path });
  }
  return rows;
}

/** In a path that starts at the root of a Unix system, a backslash is part of a name. */
export function slashed(path: string): string {
  return path.startsWith('/') ? path : path.replaceAll('\\', '/');
}

export function segmentsOf(rows: readonly Row[]): Pick<PathSample, 'segments' | 'fromRoot'> {
  const depth = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const segmentAt = (position: number): Segment => {
    const values = distinct(rows.map(({ cells }) => cellAt(cells, position) ?? ''));
    const profile = profileOf(values, { decimalMark: '.' });
    return { ...profile, position, ...patternOf(profile, rows.length) };
  };
  const segments = Array.from({ length: depth }, (_, index) => segmentAt(index - depth));
  const isEven = rows.every(({ cells }) => cells.length === depth);
  const fromRoot = segments.map((same, index) => (isEven ? { ...same, position: index + 1 } : segmentAt(index + 1)));
  return { segments, fromRoot };
}

export function cellAt(cells: readonly string[], position: number): string | undefined {
  return cells[position > 0 ? position - 1 : cells.length + position];
}

function patternOf({ type, values }: Profile, paths: number): Pick<Segment, 'pattern' | 'prefix'> {
  const all = (form: RegExp) => values.every((value) => form.test(value));
  if (all(/^(?:19|20)\d\d$/)) return { pattern: 'year' };
  if (type === 'quarter') return { pattern: 'quarter' };
  if (isDateType(type) || all(/^(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/)) return { pattern: 'date' };
  if (all(/^\d+(?:\.\d+)?$/)) return { pattern: 'number' };

  // A single value has a prefix only if it plainly looks like one and comes from a single path. In several, it is fixed.
  const [first = ''] = values;
  const shape = values.length > 1 ? /^\p{L}+(?:[-_= ]|(?=\d))/u : /^(?:\p{Lu}+-|\p{L}+=|\p{L}+[-_](?=\d))/u;
  const [prefix] = shape.exec(first) ?? [];
  if (prefix && (values.length > 1 || paths === 1) && values.every((value) => value.startsWith(prefix)))
    return { pattern: 'prefix', prefix };
  return { pattern: values.length === 1 ? 'fixed' : 'variable' };
}
