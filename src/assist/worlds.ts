import type { Finding } from '../driver/finding.js';
import type { LanguageDefinition } from './definition.js';
import { NO_WORLD, type Segments, type Splice } from './segments.js';
import type { Statement } from './statement.js';

/** What one statement did to, and found in, the world that it last saw. */
export interface Memory {
  effect: ((world: unknown) => unknown) | undefined;
  steppedFrom: unknown;
  steppedTo: unknown;
  checkedIn: unknown;
  /** The world after the last statement, if the check asked for it. */
  finalWorld: unknown;
  findings: readonly Finding[];
  /** The language's test of whether they are the same in another world. */
  holdsIn: ((world: unknown) => boolean) | undefined;
}

const NO_FINDINGS: readonly Finding[] = [];

/** The segments that some work is still to be done on. It is empty while `from` is infinite. */
class Stretch {
  from = 0;

  constructor(public to: number) {}

  cover(from: number, to: number): void {
    // Work that had gone past `to` is unfinished at least as far as it got.
    this.to = this.from === Infinity ? to : Math.max(this.to, this.from + 1, to);
    this.from = Math.min(this.from, from);
  }

  follow({ first, removed, added }: Splice): void {
    const moved = (index: number) => (index > first ? Math.max(index + added - removed, first) : index);
    [this.from, this.to] = [moved(this.from), moved(this.to)];
    this.cover(first, first + added);
  }
}

/** Carries what statements declare on to those after them, and redoes only the work that an edit outdates. */
export class Worlds {
  /** Those whose `before` and `after` may not hold. It runs on for as long as a segment's world turns out new. */
  private readonly stale: Stretch;
  private readonly unchecked: Stretch;
  /** In order, the indexes of the checked segments that have findings, or that the final world could give some. */
  private noted: number[] = [];

  constructor(
    private readonly definition: LanguageDefinition<unknown, unknown>,
    private readonly segments: Segments,
    private readonly initial: unknown,
  ) {
    this.stale = new Stretch(segments.list.length);
    this.unchecked = new Stretch(segments.list.length);
  }

  follow(splice: Splice): void {
    const { first, removed, added } = splice;
    this.stale.follow(splice);
    this.unchecked.follow(splice);
    if (added !== removed)
      this.noted = this.noted
        .filter((index) => index < first || index >= first + removed)
        .map((index) => (index < first ? index : index + added - removed));
  }

  /** The world that the statement at `offset` in the segment at `index` starts from. */
  before(index: number, offset = 0): unknown {
    if (!this.definition.effect) return this.initial;
    this.settle(index);
    let world = index === 0 ? this.initial : this.segments.at(index - 1).after;
    if (offset > 0)
      for (const own of this.segments.at(index).statements) if (own.offset < offset) world = this.after(own, world);
    return world;
  }

  final(): unknown {
    return this.before(this.segments.list.length);
  }

  /** Visits each statement that has findings. The cost follows what edits have changed, not the document's length. */
  forEachWithFindings(visit: (statement: Statement, index: number, findings: readonly Finding[]) => void): void {
    this.checkAll();
    for (const index of this.noted) {
      let world = this.before(index);
      for (const statement of this.segments.at(index).statements) {
        const findings = this.findings(statement, world);
        if (findings.length > 0) visit(statement, index, findings);
        world = this.after(statement, world);
      }
    }
  }

  /** Syntax errors and the language's own findings, in the statement's offsets as typed. */
  findings(statement: Statement, world: unknown): readonly Finding[] {
    const memory = this.memoryOf(statement);
    if (memory.checkedIn !== world && memory.holdsIn?.(world)) memory.checkedIn = world;
    if (memory.checkedIn === world && (memory.finalWorld === NO_WORLD || memory.finalWorld === this.final()))
      return memory.findings;

    memory.checkedIn = memory.finalWorld = NO_WORLD;
    memory.holdsIn = undefined;
    const found = this.check(statement, world, memory);
    memory.findings = found.length === 0 ? statement.errors : [...statement.errors, ...found];
    memory.checkedIn = world;
    return memory.findings;
  }

  /** Makes `before` and `after` hold for the segments before `until`. */
  private settle(until: number): void {
    const { stale, segments } = this;
    while (stale.from < until) {
      const index = stale.from;
      const segment = segments.at(index);
      let world = index === 0 ? this.initial : segments.at(index - 1).after;
      const isKnown = segment.before === world;
      if (!isKnown) {
        const before = world;
        for (const statement of segment.statements) world = this.after(statement, world);
        [segment.before, segment.after] = [before, world];
        this.unchecked.cover(index, index + 1);
      }
      stale.from = (isKnown && index >= stale.to) || index + 1 === segments.list.length ? Infinity : index + 1;
    }
  }

  private checkAll(): void {
    const { stale, unchecked, segments } = this;
    const first = Math.min(unchecked.from, stale.from);
    if (first === Infinity) return;
    const noted = this.noted.filter((index) => index < first);
    let index = first;
    // Each segment is checked right after it is walked, while its tree is still kept.
    for (; index < segments.list.length && (index < unchecked.to || stale.from < Infinity); index++) {
      this.settle(index + 1);
      const segment = segments.at(index);
      let world = segment.before;
      let isNoted = false;
      for (const statement of segment.statements) {
        if (this.findings(statement, world).length > 0 || statement.memory?.finalWorld !== NO_WORLD) isNoted = true;
        world = this.after(statement, world);
      }
      if (isNoted) noted.push(index);
    }
    this.noted = [...noted, ...this.noted.filter((later) => later >= index)];
    unchecked.from = Infinity;
  }

  private after(statement: Statement, world: unknown): unknown {
    const memory = this.memoryOf(statement);
    if (!memory.effect) return world;
    if (memory.steppedFrom !== world) [memory.steppedTo, memory.steppedFrom] = [memory.effect(world), world];
    return memory.steppedTo;
  }

  private check(statement: Statement, world: unknown, memory: Memory): readonly Finding[] {
    const { walk } = statement;
    if (!walk.sound || !this.definition.check) return NO_FINDINGS;
    const finalWorld = () => {
      memory.finalWorld = this.final();
      return memory.finalWorld;
    };
    const holdsIf = (test: Memory['holdsIn']) => {
      memory.holdsIn = test;
    };
    const found = [...this.definition.check(statement.parsed(), world, finalWorld, holdsIf)];
    if (walk.draft.isAsTyped) return found;

    const mapped = found.map((finding) => ({
      ...finding,
      ...walk.draft.toTyped(finding),
      fixes: (finding.fixes ?? []).map(({ title, edits }) => ({ title, edits: walk.draft.editsToTyped(edits) })),
    }));
    // Text that a syntax error already points at gets no second diagnostic.
    return mapped.filter(({ from, to }) => !statement.errors.some((error) => from < error.to && error.from < to));
  }

  private memoryOf(statement: Statement): Memory {
    statement.memory ??= {
      effect: statement.range && this.definition.effect?.(statement.parsed()),
      steppedFrom: NO_WORLD,
      steppedTo: NO_WORLD,
      checkedIn: NO_WORLD,
      finalWorld: NO_WORLD,
      findings: NO_FINDINGS,
      holdsIn: undefined,
    };
    return statement.memory;
  }
}
