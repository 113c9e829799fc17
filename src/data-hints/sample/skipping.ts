import { type Hint, hintsOfKind } from '../hint.js';
import { patternMistake, searcher, type TextTest } from '../patterns.js';
import type { Row } from './csv.js';
import { type PathRow, slashed } from './paths.js';
import { cached, type Sample } from './sample.js';

// Which rows the hints leave out by their text or their position.

/** A pattern is looked for in a row without its quotes, or else in a path and in its file name. */
function searchedTexts(row: Row, sample: Sample): string[] {
  if (sample.kind === 'table') return [row.cells.join(sample.dialect.delimiter)];
  return [slashed((row as PathRow).path), row.cells.at(-1) ?? ''];
}

/** Makes the test for a text in which one of these hints finds its pattern. */
export function searcherOf(hints: readonly { text: string }[]): TextTest {
  const searchers = hints.map(({ text }) => searcher(text));
  return (text) => searchers.some((search) => search(text));
}

/** Makes the same test for a row. */
export function skipTest(hints: readonly { text: string }[], sample: Sample, textsOf = searchedTexts) {
  const isIn = searcherOf(hints);
  return hints.length === 0 ? () => false : (row: Row) => textsOf(row, sample).some(isIn);
}

/** `searchedTexts` for the rows of the sample itself, which are searched again at every key that is typed. */
export const cachedTexts: typeof searchedTexts = (row, sample) => textsBySample(sample)(row);
const textsBySample = cached((sample: Sample) => cached((row: Row) => searchedTexts(row, sample)));

export const RANGE_KINDS = ['skip_first', 'skip_last', 'skip_from', 'keep_first'] as const;

/**
 * Where the rows of data start and end. `skip last` counts back from the end of the file, or from the row that
 * `skip from` finds, and `keep first` counts the rows that are then left.
 */
export class RowRange {
  private toSkip: number;
  private toKeep: number;
  private isOver = false;
  private readonly skipLast: number;
  private readonly endsData: (row: Row) => boolean;
  /** A ring buffer of the latest rows, held back because they may be the ones that `skip last` leaves out. */
  private readonly held: Row[] = [];
  private seen = 0;

  constructor(hints: readonly Hint[], sample: Sample) {
    // This is used to lay out the sample, before any pattern has been checked.
    const usable = hintsOfKind(hints, 'skip_from').filter(({ text }) => !patternMistake(text));
    this.endsData = skipTest(usable, sample);
    const countOf = (kind: 'skip_first' | 'skip_last' | 'keep_first') => hintsOfKind(hints, kind)[0]?.count;
    this.toSkip = countOf('skip_first') ?? 0;
    this.skipLast = countOf('skip_last') ?? 0;
    this.toKeep = countOf('keep_first') ?? Infinity;
  }

  /** Takes each row in turn, and gives the one that is now known to be in range, if any. It may be an earlier one. */
  next(row: Row): Row | undefined {
    if (this.toSkip > 0 && this.toSkip--) return undefined;
    this.isOver ||= this.toKeep === 0 || this.endsData(row);
    if (this.isOver) return undefined;
    let known: Row | undefined = row;
    if (this.skipLast > 0) {
      const at = this.seen++ % this.skipLast;
      known = this.held[at];
      this.held[at] = row;
    }
    if (known) this.toKeep--;
    return known;
  }
}
