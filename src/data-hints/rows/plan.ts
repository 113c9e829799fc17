import type { Strings } from '../../index.js';
import type { Wording } from '../../toolkit.js';
import { type Hint, hintsOfKind, listedIn, quoted, type Source, shown } from '../hint.js';
import { expectation } from '../patterns.js';
import { type Problem, problemOf, problemsOf, warning } from '../problem.js';
import { type Row, usedWidth } from '../sample/csv.js';
import { type PathRow, partitionKeys, unescaped } from '../sample/paths.js';
import { locate, type Sample } from '../sample/sample.js';
import { RANGE_KINDS, RowRange, skipTest } from '../sample/skipping.js';
import { footerAt, isNote, isTotalRow } from '../sample/stray-rows.js';
import { formatHint } from '../syntax.js';
import { say } from '../text.js';
import type { Value } from '../values/types.js';
import { Converter, type Field } from './converter.js';
import { madeField } from './fields.js';
import { redetected } from './redetect.js';
import { detectionIssues, markerNotes, unexpectedValue, whyEmpty } from './warnings.js';

/** A row that does not fit. Its value is kept as the text that it was. */
export interface Misfit extends Problem {
  line: number;
  /** The path, if the row is one. A path that was found in a folder has no line that a user could look up. */
  path?: string;
}

/** What one pass over the rows has seen. */
interface Pass {
  widenings: number;
  range: RowRange;
  lastKept?: Row;
  /** The first and the last of the latest run of rows that look like notes. */
  notes?: { first: Row; last: Row };
  short?: { line: number; count: number };
}

/**
 * Hints that have passed the checks, prepared for any number of rows. A detected type is a guess about all of them, so a
 * late row may make a field text. The pass is then `stale`: go on to its end, `restart`, and give the rows again.
 */
export class Plan<Kind extends Sample = Sample> {
  /** The sample as the hints lay it out. Its `dialect` is the one to read the rows with. */
  readonly sample: Kind;
  /** A detected type changes as its field widens. */
  readonly fields: Field[];
  /** Notes on what detection assumed, and on what it left as text. */
  readonly problems: Problem[];
  private readonly converter: Converter;
  private readonly isSkipped: (row: Row) => boolean;
  private readonly checks: ((row: Row) => Wording | undefined)[];
  private readonly headerLine: number;
  private readonly width: number;
  /** Where the fields are among the converter's values, if `keep` or `drop` names one that a hint makes. */
  private readonly slots: number[] | undefined;
  private pass: Pass;

  constructor(
    private readonly hints: readonly Hint[],
    given: Kind,
    private readonly report: (misfit: Misfit) => void,
    private readonly strings?: Strings,
  ) {
    const sample: Sample = redetected(given, hints);
    this.sample = sample as Kind;
    this.converter = new Converter(hints, sample);
    const { fields } = this.converter;
    this.slots = chosenSlots(this.converter, hints, sample);
    this.fields = this.slots?.flatMap((slot) => fields[slot] ?? []) ?? fields;
    this.problems = problemsOf(detectionIssues(this.converter.read, sample), strings);
    this.isSkipped = skipTest(hintsOfKind(hints, 'skip'), sample);
    this.checks = pathChecks(hints, sample);
    [this.headerLine, this.width] = sample.kind === 'table' ? [sample.headerLine, sample.columns.length] : [0, 0];
    this.pass = { widenings: 0, range: new RowRange(hints, sample) };
  }

  /** Whether any row could make the pass stale. */
  get mayWiden(): boolean {
    return this.converter.readers.some(({ mayWiden }) => mayWiden);
  }

  /** Rows of this pass were given with a type that their field no longer has. */
  get isStale(): boolean {
    return this.converter.widenings.length > this.pass.widenings;
  }

  restart(): void {
    this.pass = { widenings: this.converter.widenings.length, range: new RowRange(this.hints, this.sample) };
  }

  /**
   * Takes each row of the file in turn, and gives values in the order of `fields` (more may follow them), or `undefined`
   * for a row that is left out. The next call overwrites them. With `skip last`, they are those of an earlier row.
   */
  convert(given: Row): Value[] | undefined {
    const row = given.line <= this.headerLine ? undefined : this.pass.range.next(given);
    const { converter, width } = this;
    if (!row || this.isSkipped(row) || !converter.convert(row)) return undefined;
    if (row.cells.length !== width) this.checkShape(row);
    this.pass.lastKept = row;
    for (const message of converter.failures) this.fail(row, message);
    return this.slots?.map((slot) => converter.values[slot] ?? null) ?? converter.values;
  }

  /** The problems that are known only once all rows have been seen. */
  problemsAtEnd(): Problem[] {
    const { converter, pass, sample, width } = this;
    const { lastKept, short, notes } = pass;
    const footer = notes?.last === lastKept ? notes?.first : undefined;
    const warnings = converter.widenings
      .filter(({ line }) => !footer || line < footer.line)
      .map(({ message }) => message);
    if (footer && sample.kind === 'table' && warnings.length < converter.widenings.length)
      warnings.push(footerAt(footer, sample.dialect.delimiter).message);
    if (short) warnings.push(say(`message.data.short_rows${short.count > 1 ? '' : '.one'}`, { ...short, width }));
    for (const { hint, hasHeld } of converter.conditions)
      if (!hasHeld) warnings.push(say('message.data.no_effect.condition', { hint: formatHint(hint) }));
    const leavesOut = hintsOfKind(this.hints, 'drop_rows', ...RANGE_KINDS).length > 0;
    if (!lastKept && leavesOut) warnings.push(say('message.data.skips_all.rows'));
    for (const computation of lastKept ? converter.computations : [])
      if (!computation.hasValue) warnings.push(whyEmpty(computation));
    if (lastKept && sample.kind === 'table' && isTotalRow(lastKept))
      warnings.push(say('message.data.total_row', { line: lastKept.line }));
    return problemsOf([...warnings.map(warning), ...markerNotes(converter.readers)], this.strings);
  }

  private checkShape(row: Row): void {
    const { width, pass } = this;
    const count = row.cells.length;
    if (this.sample.kind === 'paths') {
      for (const message of this.checks.map((check) => check(row))) if (message) this.fail(row, message);
    } else if (count < width) {
      pass.short ??= { line: row.line, count: 0 };
      pass.short.count++;
      if (isNote(row, width))
        pass.notes = { first: pass.notes && pass.notes.last === pass.lastKept ? pass.notes.first : row, last: row };
    } else if (usedWidth(row) > width) {
      const about = { count, width, extra: row.cells.slice(width).map(quoted) };
      this.fail(row, say(`message.data.row_shape.${width === 1 ? 'single' : 'long'}`, about));
    }
  }

  private fail(row: Row | PathRow, message: Wording): void {
    this.report({ line: row.line, ...('path' in row && { path: row.path }), ...problemOf({ message }, this.strings) });
  }
}

/** The indexes of the fields in the result, if `keep` or `drop` names a constant or computed field. */
function chosenSlots({ fields, read }: Converter, hints: readonly Hint[], sample: Sample): number[] | undefined {
  const isMade = (source: Source) => madeField(source, hints, sample) !== undefined;
  const slotOf = (source: Source) =>
    isMade(source)
      ? fields.findIndex(({ name }) => name === source.at)
      : read.findIndex(({ place }) => place.key === locate(source, sample)?.key);
  const [kept, dropped] = [listedIn(hints, 'keep'), listedIn(hints, 'drop').filter(isMade).map(slotOf)];
  if (!kept.some(isMade) && dropped.length === 0) return undefined;
  const slots = kept.some(isMade) ? new Set(kept.map(slotOf)) : fields.keys();
  return [...slots].filter((slot) => slot >= 0 && !dropped.includes(slot));
}

function pathChecks(hints: readonly Hint[], sample: Sample): ((row: Row) => Wording | undefined)[] {
  if (sample.kind !== 'paths') return [];
  const expectations = hintsOfKind(hints, 'expect').map((hint) => {
    const [isExpected, place] = [expectation(hint), locate(hint.source, sample)];
    return ({ cells }: Row) => {
      const value = place?.cell(cells) ?? '';
      return isExpected(value) ? undefined : unexpectedValue(hint, value);
    };
  });
  const unknownKey = ({ cells }: Row) => {
    const key = partitionKeys(cells).find((one) => !sample.parts?.has(unescaped(one)));
    return key === undefined ? undefined : say('message.data.row_shape.partition', { key: shown(key) });
  };
  return hintsOfKind(hints, 'partitions').length > 0 ? [...expectations, unknownKey] : expectations;
}
