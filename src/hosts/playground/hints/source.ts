import { formatHint, type Hint, type Sample, sampleFromCsv, sampleFromPaths } from '../../../data-hints/index.js';
import { strings } from '../strings.js';

/** The data, and how the page's controls say to read it. */
export interface Source {
  kind: 'csv' | 'paths';
  content: string;
  header: boolean | undefined;
  decimalMark: '.' | ',' | undefined;
}

/** Throws a `DataError` if there is nothing that can be read. */
export function sampleOf({ kind, content, header, decimalMark }: Source): Sample {
  if (kind === 'csv') return sampleFromCsv(content, { header, decimalMark, awaitsHints: true, strings });
  return sampleFromPaths(
    content.split('\n').map((line) => line.trim()),
    { strings },
  );
}

/** What the controls say, as hints, so that the hints alone give the same table. A hint of the user's outranks them. */
export function controlHints(
  { header, decimalMark }: Source,
  sample: Sample | undefined,
  own: readonly Hint[],
): string[] {
  if (sample?.kind !== 'table') return [];
  const hints: Hint[] = [];
  if (header !== undefined) hints.push({ kind: 'header', line: header ? sample.headerLine : null });
  if (decimalMark) hints.push({ kind: 'decimal', mark: decimalMark });
  const isSaid = ({ kind }: Hint) => own.some((hint) => hint.kind === kind && !('source' in hint && hint.source));
  return hints.filter((hint) => !isSaid(hint)).map(formatHint);
}
