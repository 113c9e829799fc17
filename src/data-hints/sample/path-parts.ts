import { RE2JS } from 're2js';
import { escaped } from '../patterns.js';
import { type PathSample, pathRows, slashed } from './paths.js';

// The named parts of a path: those of a template, and folders that are named key=value.

type Cells = readonly string[];
export type PathPart = [name: string, valueIn: (cells: Cells) => string | undefined];

const PLACEHOLDER = /\{([^{}/\\]+)\}/g;
/** What Hive and Spark write for no value. */
const NO_PARTITION = '__HIVE_DEFAULT_PARTITION__';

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
  return [...keys].map((key) => [
    unescaped(key),
    (cells) => {
      const value = cells
        .find((cell, at) => at < cells.length - 1 && cell.startsWith(`${key}=`))
        ?.slice(key.length + 1);
      return value === NO_PARTITION ? '' : value && unescaped(value);
    },
  ]);
}

/** Partitions are written with `%2F` for a slash, and so on. A percent sign that starts no such code stands for itself. */
export function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
