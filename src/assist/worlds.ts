import type { Message } from '../catalogue/wording.js';
import type { Finding } from '../driver/finding.js';
import type { AnyDefinition } from './definition.js';
import { Dependencies } from './dependencies.js';
import { type Segments, type Splice, spliced } from './segments.js';
import type { Statement } from './statement.js';

/** Stands for no world, since a language's own may be `undefined`. */
const NO_WORLD = Symbol('no world');

/** What one statement does to a world, and what its latest check found. */
interface Analysis {
  readonly statement: Statement;
  readonly effect: ((world: unknown) => unknown) | undefined;
  /** The world that it last started from, and the one that it then left. */
  before: unknown;
  after: unknown;
  findings: readonly Finding<Message>[];
  /** What the check read of its own world, and of the final world if it asked for that. */
  reads: Dependencies | undefined;
  finalReads: Dependencies | undefined;
}

/** The indexes of the segments that some work is still to be done on. It is empty while `from` is infinite. */
class DirtyRange {
  from = Infinity;
  to = 0;

  add(from: number, to: number): void {
    // Work that had gone past `to` is unfinished at least as far as it got.
    this.to = this.from === Infinity ? to : Math.max(this.to, this.from + 1, to);
    this.from = Math.min(this.from, from);
  }

  follow({ first, removed, added }: Splice): void {
    const moved = (index: number) => (index > first ? Math.max(index + added - removed, first) : index);
    [this.from, this.to] = [moved(this.from), moved(this.to)];
    this.add(first, first + added);
  }
}

/** Carries what statements declare on to those after them, and redoes only the work that an edit outdates. */
export class Worlds {
  private initial: unknown;
  /** For each segment that has been looked at, an analysis of each of its statements. */
  private analyses: (Analysis[] | undefined)[];
  /** Where `before` and `after` may be out of date. It runs on for as long as a segment's world turns out new. */
  private readonly stale = new DirtyRange();
  private readonly unchecked = new DirtyRange();
  /** In order, the indexes of the checked segments that have findings, or that the final world could give some. */
  private toReport: number[] = [];

  constructor(
    private readonly definition: AnyDefinition,
    private readonly segments: Segments,
  ) {
    this.analyses = segments.list.map(() => undefined);
  }

  /** Sets the world before the first statement. */
  startFrom(world: unknown): void {
    this.initial = world;
    for (const range of [this.stale, this.unchecked]) range.add(0, this.analyses.length);
  }

  follow(splice: Splice): void {
    const { first, removed, added, origins } = splice;
    const kept = origins.map((origin) => (origin === undefined ? undefined : this.analyses[origin]));
    this.analyses = spliced(this.analyses, first, removed, kept);
    this.stale.follow(splice);
    this.unchecked.follow(splice);
    if (added !== removed)
      this.toReport = this.toReport
        .filter((index) => index < first || index >= first + removed)
        .map((index) => (index < first ? index : index + added - removed));
  }

  /** The world that the statement at `offset` in the segment at `index` starts from. */
  before(index: number, offset = 0): unknown {
    if (!this.definition.effect) return this.initial;
    this.applyEffects(offset > 0 ? index + 1 : index);
    const previous = offset > 0 && this.analysesOf(index).findLast(({ statement }) => statement.offset < offset);
    return previous ? previous.after : this.afterSegment(index - 1);
  }

  final(): unknown {
    return this.before(this.analyses.length);
  }

  /** Visits each statement that has findings. The cost follows what edits have changed, not the document's length. */
  forEachWithFindings(
    visit: (statement: Statement, index: number, findings: readonly Finding<Message>[]) => void,
  ): void {
    this.checkAll();
    for (const index of this.toReport) {
      for (const analysis of this.analysesOf(index)) {
        const findings = this.findingsIn(analysis, analysis.before);
        if (findings.length > 0) visit(analysis.statement, index, findings);
      }
    }
  }

  /** Syntax errors and the language's own findings, in the statement's offsets as typed. */
  findings(statement: Statement, index: number): readonly Finding<Message>[] {
    const analysis = this.analysesOf(index).find((own) => own.statement === statement);
    return analysis ? this.findingsIn(analysis, this.before(index, statement.offset)) : [];
  }

  private analysesOf(index: number): Analysis[] {
    this.analyses[index] ??= this.segments.at(index).statements.map((statement) => ({
      statement,
      effect: statement.range && this.definition.effect?.(statement.parsed()),
      before: NO_WORLD,
      after: NO_WORLD,
      findings: statement.errors,
      reads: undefined,
      finalReads: undefined,
    }));
    return this.analyses[index];
  }

  private afterSegment(index: number): unknown {
    return index < 0 ? this.initial : this.analysesOf(index).at(-1)?.after;
  }

  /** Brings `before` and `after` up to date for the segments before `until`. */
  private applyEffects(until: number): void {
    const { stale } = this;
    while (stale.from < until) {
      const index = stale.from;
      const analyses = this.analysesOf(index);
      let world = this.afterSegment(index - 1);
      const isKnown = analyses[0]?.before === world;
      if (!isKnown) {
        for (const analysis of analyses) {
          analysis.after = analysis.effect ? analysis.effect(world) : world;
          analysis.before = world;
          world = analysis.after;
        }
        this.unchecked.add(index, index + 1);
      }
      stale.from = (isKnown && index >= stale.to) || index + 1 === this.analyses.length ? Infinity : index + 1;
    }
  }

  private checkAll(): void {
    const { stale, unchecked } = this;
    const first = Math.min(unchecked.from, stale.from);
    if (first === Infinity) return;
    const toReport = this.toReport.filter((index) => index < first);
    let index = first;
    // Each segment is checked right after it is parsed, while its tree is still cached.
    for (; index < this.analyses.length && (index < unchecked.to || stale.from < Infinity); index++) {
      this.applyEffects(index + 1);
      let isReported = false;
      for (const analysis of this.analysesOf(index))
        if (this.findingsIn(analysis, analysis.before).length > 0 || analysis.finalReads) isReported = true;
      if (isReported) toReport.push(index);
    }
    this.toReport = [...toReport, ...this.toReport.filter((later) => later >= index)];
    unchecked.from = Infinity;
  }

  private findingsIn(analysis: Analysis, world: unknown): readonly Finding<Message>[] {
    const { statement, reads, finalReads } = analysis;
    const { definition } = this;
    if (!definition.check || !statement.isChecked) return statement.errors;
    if (reads?.areSameIn(world) && (finalReads?.areSameIn(this.final()) ?? true)) return analysis.findings;

    // Nothing is kept from a check that throws.
    analysis.reads = analysis.finalReads = undefined;
    const own = new Dependencies(world);
    const finalWorld = () => {
      analysis.finalReads ??= new Dependencies(this.final());
      return analysis.finalReads.recordingView();
    };
    analysis.findings = statement.checkedBy(
      (parsed) => definition.check?.(parsed, own.recordingView(), finalWorld) ?? [],
    );
    analysis.reads = own;
    return analysis.findings;
  }
}
