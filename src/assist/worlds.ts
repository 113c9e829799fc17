import { firstIndex } from '../driver/tree.js';
import type { AnyDefinition } from './definition.js';
import { DirtyRange } from './dirty-range.js';
import { type Segments, type Splice, spliced } from './segments.js';

/** Stands for no world, since a language's own may be `undefined`. */
const NO_WORLD = Symbol('no world');

/** The world that a statement starts from, and the one that it leaves. */
export interface Transition {
  before: unknown;
  after: unknown;
}

/** A statement that has an effect, with the worlds of its latest run. */
interface Step extends Transition {
  /** The index of the statement's segment. `offset` is where it starts in that segment. */
  index: number;
  readonly offset: number;
  readonly effect: (world: unknown) => unknown;
}

/** Carries what statements declare on to those after them. After an edit, only statements that declare are visited. */
export class Worlds {
  private initial: unknown = undefined;
  private steps: Step[] = [];
  /** For each segment, whether its statements are among the steps. */
  private isListed: boolean[];
  /** Where steps may be missing or out of date. It runs on for as long as the next step's world turns out new. */
  private readonly stale = new DirtyRange();

  constructor(
    private readonly definition: AnyDefinition,
    private readonly segments: Segments,
    /** Told when a statement in the segment at `index` comes, goes or runs on another world. */
    private readonly onChange: (index: number, old: Transition | undefined, now: Transition | undefined) => void,
  ) {
    this.isListed = segments.list.map(() => false);
  }

  /** The first segment whose effects may not have been applied. It is infinite if all have. */
  get firstStale(): number {
    return this.definition.effect ? this.stale.from : Infinity;
  }

  /** Sets the world before the first statement. */
  startFrom(world: unknown): void {
    this.initial = world;
    this.stale.add(0, this.isListed.length);
  }

  follow(splice: Splice): void {
    const { first, removed, added, origins } = splice;
    const [from, to] = [this.stepsBefore(first), this.stepsBefore(first + removed.length)];
    const listed = origins.map((origin) => origin !== undefined && this.isListed[origin] === true);
    this.isListed = spliced(this.isListed, first, removed.length, listed);
    this.stale.follow(splice);
    if (added !== removed.length) for (const step of this.steps.slice(to)) step.index += added - removed.length;
    if (from === to) return;
    const indexes = new Map(origins.map((origin, index) => [origin, first + index]));
    const kept = this.steps.slice(from, to).filter((step) => {
      step.index = indexes.get(step.index) ?? -1;
      if (step.index < 0 && step.before !== NO_WORLD) this.onChange(first, step, undefined);
      return step.index >= 0;
    });
    this.steps = spliced(this.steps, from, to - from, kept);
  }

  /** The world that the statement at `offset` in the segment at `index` starts from. */
  before(index: number, offset = 0): unknown {
    this.applyEffects(offset > 0 ? index + 1 : index);
    return this.afterSteps(this.stepsBefore(index, offset));
  }

  final(): unknown {
    return this.before(this.isListed.length);
  }

  /** Brings the steps up to date for the segments before `until`. */
  applyEffects(until: number): void {
    while (this.firstStale < until) {
      const index = this.stale.from;
      let count = this.stepsBefore(index);
      if (!this.isListed[index]) this.list(index, count);
      let before = this.afterSteps(count);
      let step = this.steps[count];
      for (; step?.index === index; step = this.steps[++count]) {
        if (step.before !== before) {
          const after = step.effect(before);
          this.onChange(index, step.before === NO_WORLD ? undefined : step, { before, after });
          [step.before, step.after] = [before, after];
        }
        before = step.after;
      }
      this.stale.advance(step && step.before !== before ? step.index : Infinity);
    }
  }

  /** Puts the steps of the segment at `index` after the first `count`. */
  private list(index: number, count: number): void {
    const found: Step[] = [];
    for (const statement of this.segments.at(index).statements) {
      const effect = statement.range && this.definition.effect?.(statement.parsed());
      if (effect) found.push({ index, offset: statement.offset, effect, before: NO_WORLD, after: NO_WORLD });
    }
    for (const step of found) this.steps.splice(count++, 0, step);
    this.isListed[index] = true;
  }

  private stepsBefore(index: number, offset = 0): number {
    return firstIndex(this.steps, (step) => step.index > index || (step.index === index && step.offset >= offset));
  }

  private afterSteps(count: number): unknown {
    return count > 0 ? this.steps[count - 1]?.after : this.initial;
  }
}
