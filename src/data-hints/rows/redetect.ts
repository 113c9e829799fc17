import { type Hint, hintsOfKind } from '../hint.js';
import { columnsOf } from '../sample/columns.js';
import type { Row } from '../sample/csv.js';
import { cachedSample, laidOut } from '../sample/layout.js';
import { segmentsOf } from '../sample/paths.js';
import { locate, type Sample } from '../sample/sample.js';
import { cachedTexts, skipTest } from '../sample/skipping.js';
import { missingTest } from './cells.js';
import { Converter } from './converter.js';

/** The sample as hints lay it out, with its types detected again without skipped rows and missing values. */
export function redetected<Kind extends Sample>(given: Kind, hints: readonly Hint[]): Kind {
  const cleaned = withoutSkipped(laidOut(given, hints), hints);
  if (hintsOfKind(hints, 'drop_rows', 'keep_rows').length === 0) return cleaned;
  return cachedSample(cleaned, ['conditions', hints], () => {
    const converter = new Converter(hints, cleaned);
    const kept = cleaned.rows.filter((row) => converter.convert(row));
    return kept.length === 0 || kept.length === cleaned.rows.length ? cleaned : withRows(cleaned, kept);
  });
}

function withoutSkipped<Kind extends Sample>(sample: Kind, hints: readonly Hint[]): Kind {
  const own = hintsOfKind(hints, 'skip', 'missing');
  if (own.length === 0) return sample;
  return cachedSample(sample, ['hints', own], () => {
    const isSkipped = skipTest(hintsOfKind(own, 'skip'), sample, cachedTexts);
    const kept = sample.rows.filter((row) => !isSkipped(row));
    const blanked = kept.map(blanker(own, sample));
    const changed = blanked.filter((row, index) => row !== kept[index]);
    if (kept.length === 0 || (changed.length === 0 && kept.length === sample.rows.length)) return sample;
    // This is cached by its result too, since most keys that are typed in a pattern do not change what it matches.
    return cachedSample(sample, ['rows', kept.map(({ line }) => line), changed], () => withRows(sample, blanked));
  });
}

/** Makes the function that empties the cells that mean no value. A row that has none is given back as it is. */
function blanker(hints: readonly Hint[], sample: Sample): (row: Row) => Row {
  const [kind, places] =
    sample.kind === 'table' ? (['column', sample.columns] as const) : (['segment', sample.fromRoot] as const);
  const tests = places.map((_, index) => {
    const place = locate({ kind, at: index + 1 }, sample);
    return place && missingTest(place, hints, sample);
  });
  const isMissing = (cell: string, index: number) => tests[index]?.(cell.trim());
  return (row) =>
    row.cells.some(isMissing) ? { ...row, cells: row.cells.map((cell, at) => (isMissing(cell, at) ? '' : cell)) } : row;
}

function withRows<Kind extends Sample>(sample: Kind, rows: readonly Row[]): Kind {
  if (sample.kind === 'paths') return { ...sample, rows, ...segmentsOf(rows) };
  return { ...sample, rows, columns: columnsOf(sample.headings, rows, sample.dialect.delimiter) };
}
