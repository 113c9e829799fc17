import { ALL_COLUMNS, type Hint, type HintOf, hintsOfKind } from '../hint.js';
import { patternMistake, searcher } from '../patterns.js';
import { DataError } from '../problem.js';
import { columnsOf } from './columns.js';
import { type Dialect, type Row, startsComment } from './csv.js';
import { type PathSample, partitionParts, pathRows, segmentsOf, templateParts } from './paths.js';
import { cached, columnIndex, foldName, membersOf, type Sample } from './sample.js';
import { RANGE_KINDS, RowRange, searcherOf } from './skipping.js';
import { type CsvOptions, type Layout, readTable, SAMPLE_ROWS, type TableSample } from './table.js';

const NOTATION_KINDS = ['decimal', 'years'] as const;
const LAYOUT_KINDS = ['header', 'delimiter', 'names', 'path', 'partitions', ...RANGE_KINDS, ...NOTATION_KINDS] as const;

/** For each sample that `laidOut` made, the one that it started from. */
const originals = new WeakMap<Sample, Sample>();

/**
 * The sample as hints lay it out: where its table is, what its columns or parts are called, and how numbers and years
 * are written. These hints replace any earlier ones that it was laid out by. One that cannot be followed changes nothing.
 */
export function laidOut<Kind extends Sample>(sample: Kind, hints: readonly Hint[]): Kind {
  const original = (originals.get(sample) ?? sample) as Kind;
  const own: Hint[] = hintsOfKind(hints, ...LAYOUT_KINDS);
  if (original.kind === 'table') own.push(...skipsNearTop(original, hints));
  if (own.length === 0) return sample;
  return cachedSample(original, ['layout', own], () => {
    const result = original.kind === 'paths' ? withParts(original, own) : withNotation(withTable(original, own), own);
    if (result !== original) originals.set(result, original);
    return result as Kind;
  });
}

const LINES_AT_TOP = 10;

/** The `skip` hints that match near the top of the file. Only those can change where the table is found. */
function skipsNearTop({ text, first }: TableSample, hints: readonly Hint[]): Hint[] {
  const skips = hintsOfKind(hints, 'skip').filter((hint) => !patternMistake(hint.text));
  const lines = skips.length > 0 ? text.replace(/^\uFEFF/, '').split(/\r\n?|\n/, first.line + LINES_AT_TOP) : [];
  return skips.filter((hint) => lines.map((line) => line.replaceAll('"', '')).some(searcher(hint.text)));
}

/** The character that a `delimiter` hint gives. A tab is written `\t`, since it cannot be typed everywhere. */
export function delimiterIn(written: string): string | undefined {
  return written === '\\t' ? '\t' : /^[^"\r\n]$/.test(written) ? written : undefined;
}

function inRange<Kind extends Row>(rows: readonly Kind[], hints: readonly Hint[], sample: Sample): Kind[] {
  const range = new RowRange(hints, sample);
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
    const table = readPastSkipped(sample.text, options, layout, hintsOfKind(hints, 'skip'));
    const { looksLike, cells } = table.first;
    // With new names, the first row is a header if it looks like one or repeats a name, and data if it looks like data.
    const repeatsName = naming?.names.some((name, index) => foldName(name) === foldName(cells[index] ?? ''));
    if (!naming || options.header !== undefined || (looksLike === 'unknown' && !repeatsName)) return table;
    return { ...table, options: { ...options, header: looksLike !== 'data' } };
  } catch (error) {
    if (error instanceof DataError) return sample;
    throw error;
  }
}

/** A pattern for rows of data may be found in the header too, which then stays unless it is a comment or a title. */
function readPastSkipped(text: string, options: CsvOptions, layout: Layout, skips: HintOf<'skip'>[]): TableSample {
  const whole = readTable(text, options, layout);
  if (skips.length === 0) return whole;
  const isSkipped = searcherOf(skips);
  const rest = readTable(text, options, { ...layout, isSkipped });
  const line = whole.first.cells.join(whole.dialect.delimiter);
  const isComment = startsComment(line) && /^\W+\s/.test(line);
  const isHeader = whole.headerLine === whole.first.line && whole.columns.length >= rest.columns.length && !isComment;
  return isSkipped(line) && isHeader && rest.first.looksLike !== 'header' ? whole : rest;
}

function withNotation(sample: TableSample, hints: readonly Hint[]): TableSample {
  const stated = hintsOfKind(hints, ...NOTATION_KINDS);
  if (stated.length === 0) return sample;
  const headings = [...sample.headings];
  // A hint on one column outranks one on a group, and that one on the whole file.
  const rankOf = ({ source }: (typeof stated)[number]) => (source ? (source.kind === 'columns' ? 1 : 2) : 0);
  for (const hint of stated.toSorted((one, other) => rankOf(one) - rankOf(other))) {
    for (const { at } of membersOf(hint.source ?? ALL_COLUMNS, sample)) {
      const index = columnIndex(at, sample.columns);
      const heading = headings[index];
      if (!heading) continue;
      if (hint.kind === 'years') headings[index] = { ...heading, firstYear: hint.from };
      else if (hint.mark === '.' || hint.mark === ',') headings[index] = { ...heading, decimalMark: hint.mark };
    }
  }
  return { ...sample, headings, columns: columnsOf(headings, sample.rows, sample.dialect.delimiter) };
}

const derivedSamples = cached((_: Sample) => new Map<string, Sample>());
const MOST_CACHED = 16;

/** Caches a sample that is derived from another. The latest are kept, since a dialog asks for the same at every key. */
export function cachedSample<Kind extends Sample>(sample: Kind, inputs: unknown, derive: () => Kind): Kind {
  const [known, key] = [derivedSamples(sample), JSON.stringify(inputs)];
  const result = (known.get(key) as Kind | undefined) ?? derive();
  known.delete(key);
  const [oldest = ''] = known.set(key, result).keys();
  if (known.size > MOST_CACHED) known.delete(oldest);
  return result;
}
