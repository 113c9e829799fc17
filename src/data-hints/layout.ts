import { columnsOf } from './columns.js';
import { type Dialect, type Row, startsComment } from './csv.js';
import { type Hint, hintsOfKind } from './hint.js';
import { partitionParts, templateParts } from './path-parts.js';
import { type PathSample, pathRows, segmentsOf } from './paths.js';
import { patternMistake, searcher } from './patterns.js';
import { DataError } from './problem.js';
import { recalled } from './recall.js';
import { RANGE_KINDS, RowRange } from './row-range.js';
import { columnIndex, loosely, membersOf, type Sample, skipPatterns, skipper } from './sample.js';
import { type CsvOptions, type Layout, readTable, SAMPLE_ROWS, type TableSample } from './table.js';

const LAYOUT_KINDS = [
  'header',
  'delimiter',
  'names',
  ...RANGE_KINDS,
  'decimal',
  'years',
  'path',
  'partitions',
] as const;

const originals = new WeakMap<Sample, Sample>();

/**
 * The sample as hints lay it out: where its table is, what its columns or parts are called, and how numbers and years
 * are written. They replace any that it was laid out by. A hint that cannot be followed changes nothing.
 */
export function laidOut<Kind extends Sample>(sample: Kind, hints: readonly Hint[]): Kind {
  const original = (originals.get(sample) ?? sample) as Kind;
  const own: Hint[] = hintsOfKind(hints, ...LAYOUT_KINDS);
  if (original.kind === 'table') own.push(...skipsNearTop(original, hints));
  if (own.length === 0) return sample;
  return recalled(original, ['layout', own], () => {
    const result = original.kind === 'paths' ? withParts(original, own) : withNotation(withTable(original, own), own);
    if (result !== original) originals.set(result, original);
    return result as Kind;
  });
}

const LINES_AT_TOP = 10;

/** The `skip` hints that could move the table. Any other would only have it read again to the same result. */
function skipsNearTop({ text, first }: TableSample, hints: readonly Hint[]): Hint[] {
  const skips = hintsOfKind(hints, 'skip').filter((hint) => !patternMistake(hint.text));
  const lines = skips.length > 0 ? text.replace(/^\uFEFF/, '').split(/\r\n?|\n/, first.line + LINES_AT_TOP) : [];
  return skips.filter((hint) => lines.map((line) => line.replaceAll('"', '')).some(searcher(hint.text)));
}

const MOST_READINGS = 3;

/** Reads hints again until they have been read against the sample that they lay out, whatever their order. */
export function readAgainstLayout<Result extends { drafts: readonly { hints: readonly Hint[] }[] }>(
  given: Sample | undefined,
  read: (sample: Sample | undefined) => Result,
): Result {
  for (let [sample, count] = [given, 1]; ; count++) {
    const result = read(sample);
    const next =
      sample &&
      laidOut(
        sample,
        result.drafts.flatMap(({ hints }) => hints),
      );
    if (next === sample || count === MOST_READINGS) return result;
    sample = next;
  }
}

/** A tab cannot be typed everywhere. */
export function delimiterIn(written: string): string | undefined {
  return written === '\\t' ? '\t' : /^[^"\r\n]$/.test(written) ? written : undefined;
}

export function rangeOf(hints: readonly Hint[], sample: Sample): RowRange {
  const patterns = hintsOfKind(hints, 'skip_from').map(({ text }) => text);
  return new RowRange(
    hints,
    skipper(
      patterns.filter((pattern) => !patternMistake(pattern)),
      sample,
    ),
  );
}

function inRange<Kind extends Row>(rows: readonly Kind[], hints: readonly Hint[], sample: Sample): Kind[] {
  const range = rangeOf(hints, sample);
  return rows.flatMap((row) => (range.next(row) as Kind | undefined) ?? []);
}

function withParts(sample: PathSample, hints: readonly Hint[]): PathSample {
  const parts = hints.flatMap((hint) =>
    hint.kind === 'path' ? templateParts(hint.text) : hint.kind === 'partitions' ? partitionParts(sample) : [],
  );
  const ranged = hintsOfKind(hints, ...RANGE_KINDS).length > 0 ? inRange(pathRows(sample.paths, 1), hints, sample) : [];
  const rows = ranged.slice(0, SAMPLE_ROWS);
  return { ...sample, parts: new Map(parts), ...(rows.length > 0 && { rows, ...segmentsOf(rows) }) };
}

function withTable(sample: TableSample, hints: readonly Hint[]): TableSample {
  if (hints.every(({ kind }) => kind === 'decimal' || kind === 'years')) return sample;
  const [[header], [naming]] = [hintsOfKind(hints, 'header'), hintsOfKind(hints, 'names')];
  const layout = {
    headerLine: header?.line || undefined,
    delimiter: delimiterIn(hintsOfKind(hints, 'delimiter')[0]?.text ?? ''),
    names: naming?.names,
    range: {
      pick: (rows: Row[], dialect: Dialect) => inRange(rows, hints, { ...sample, dialect }),
      spare: hintsOfKind(hints, 'skip_first', 'skip_last').reduce((sum, { count }) => sum + count, 0),
    },
  };
  try {
    const options = header ? { ...sample.options, header: header.line !== null } : sample.options;
    const table = readPastSkipped(sample.text, options, layout, skipPatterns(hints));
    const { looksLike, cells } = table.first;
    // Names settle a first row that is plainly data or a header, or that has one of them in its place.
    const repeatsName = naming?.names.some((name, index) => loosely(name) === loosely(cells[index] ?? ''));
    if (!naming || options.header !== undefined || (looksLike === 'unknown' && !repeatsName)) return table;
    return { ...table, options: { ...options, header: looksLike !== 'data' } };
  } catch (error) {
    if (error instanceof DataError) return sample;
    throw error;
  }
}

/** A pattern for rows of data may be found in the header too, which then stays unless it is a comment or a title. */
function readPastSkipped(text: string, options: CsvOptions, layout: Layout, patterns: string[]): TableSample {
  if (patterns.length === 0) return readTable(text, options, layout);
  const searchers = patterns.map(searcher);
  const isSkipped = (line: string) => searchers.some((search) => search(line));
  const whole = readTable(text, options, layout);
  const rest = readTable(text, options, { ...layout, isSkipped });
  const line = whole.first.cells.join(whole.dialect.delimiter);
  const isComment = startsComment(line) && /^\W+\s/.test(line);
  const isHeader = whole.headerLine === whole.first.line && whole.columns.length >= rest.columns.length && !isComment;
  return isSkipped(line) && isHeader && rest.first.looksLike !== 'header' ? whole : rest;
}

function withNotation(sample: TableSample, hints: readonly Hint[]): TableSample {
  const stated = hintsOfKind(hints, 'decimal', 'years');
  if (stated.length === 0) return sample;
  const headings = [...sample.headings];
  // A hint on one column outranks one on a group, and that one on the whole file.
  const rankOf = ({ source }: (typeof stated)[number]) => (source ? (source.kind === 'columns' ? 1 : 2) : 0);
  for (const hint of stated.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    for (const { at } of membersOf(hint.source ?? { kind: 'columns', at: 'all' }, sample)) {
      const index = columnIndex(at, sample.columns);
      const heading = headings[index];
      if (!heading) continue;
      if (hint.kind === 'years') headings[index] = { ...heading, firstYear: hint.from };
      else if (hint.mark === '.' || hint.mark === ',') headings[index] = { ...heading, decimalMark: hint.mark };
    }
  }
  return { ...sample, headings, columns: columnsOf(headings, sample.rows, sample.dialect.delimiter) };
}
