import { RE2JS } from 're2js';
import type { Source } from '../hint.js';
import { escaped } from '../patterns.js';
import { DataError, type Problem } from '../problem.js';
import { say, type TextOptions } from '../text.js';
import { distinct, type Profile, profileOf } from '../values/profile.js';
import { isDateType } from '../values/types.js';
import type { Row } from './csv.js';
import { SAMPLE_ROWS } from './table.js';

export interface Segment extends Profile {
  /** From 1 at the root, or from -1 at the file name. */
  position: number;
  pattern: 'fixed' | 'prefix' | 'year' | 'quarter' | 'date' | 'number' | 'variable';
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

type Cells = readonly string[];

/** A named part of a path: a placeholder of a template, or a folder that is named key=value. */
type PathPart = [name: string, valueIn: (cells: Cells) => string | undefined];

const PLACEHOLDER = /\{([^{}/\\]+)\}/g;
/** What Hive and Spark write for no value. */
const NO_PARTITION = '__HIVE_DEFAULT_PARTITION__';

/** The field that holds the whole path. */
export const PATH_FIELD = 'path';

/** `segment("{subject}")` is the part of a path that a template or a partition calls `subject`. */
export function partName(at: string): string | undefined {
  return /^\{(.+)\}$/.exec(at)?.[1];
}

export function partSource(name: string): Source {
  return { kind: 'segment', at: `{${name}}` };
}

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name.trim());
}

/** The parts that a template names. Each placeholder matches as little of its segment as it can. */
export function templateParts(template: string): PathPart[] {
  const segments = pathRows([template], 1)[0]?.cells ?? [];
  const body = segments.map((segment) => {
    if (segment === '**') return '(?:[^/]+/)*';
    const pieces = segment.split(/(\{[^{}]+\}|\*+)/);
    return `${pieces.map((piece, at) => (at % 2 === 0 ? escaped(piece) : piece.startsWith('{') ? '([^/]+?)' : '[^/]*')).join('')}/`;
  });
  // A template from the root still fits when its first folder has been moved into another.
  const isRooted = /^(?:[a-z]:)?\//i.test(slashed(template));
  const start = !isRooted ? '(?:[^/]+/)*' : /[{*]/.test(segments[0] ?? '') ? '' : '(?:[^/]+/)*?';
  // A template that ends with a slash must be followed by at least the file name.
  const pattern = RE2JS.compile(`^${start}${body.join('')}${/[/\\]$/.test(template) ? '[^/]' : ''}`);

  const names = placeholdersIn(template);
  let last: { cells: Cells; values: (string | undefined)[] } | undefined;
  const valuesIn = (cells: Cells) => {
    if (last?.cells !== cells) {
      const matcher = pattern.matcher(`${cells.join('/')}/`);
      last = { cells, values: matcher.find() ? names.map((_, index) => matcher.group(index + 1) ?? '') : [] };
    }
    return last.values;
  };
  return names.map((name, index) => [name, (cells) => valuesIn(cells)[index]]);
}

export function partitionKeys(cells: Cells): string[] {
  return cells.slice(0, -1).flatMap((cell) => (cell.indexOf('=') > 0 ? cell.slice(0, cell.indexOf('=')) : []));
}

export function partitionParts({ rows }: PathSample): PathPart[] {
  const keys = new Set(rows.flatMap(({ cells }) => partitionKeys(cells)));
  return [...keys].map((key) => [unescaped(key), (cells) => partitionValue(key, cells)]);
}

function partitionValue(key: string, cells: Cells): string | undefined {
  const value = cells.find((cell, at) => at < cells.length - 1 && cell.startsWith(`${key}=`))?.slice(key.length + 1);
  return value === NO_PARTITION ? '' : value && unescaped(value);
}

/** Partitions are written with `%2F` for a slash, and so on. A percent sign that starts no such code stands for itself. */
export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
