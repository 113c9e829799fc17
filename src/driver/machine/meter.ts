import type { Extent } from './chunks.js';
import { type Frame, isMeasured } from './steps.js';

/** The parts of a machine that are measured. */
export interface Progress {
  readonly at: number;
  readonly frames: readonly Frame[];
  readonly height: number;
  furthest: number;
}

/** It stays negative whatever offset is added to it. */
const NONE = -(2 ** 29);

/** Finds the extent of each result apart from all that came before it, so that using it again is just like finding it. */
export class Meter {
  /** The `tangle` of all that has been matched, on any branch. */
  lastTangle = NONE;
  private tangle = NONE;
  private reach = 0;
  /** Unlike that of an extent, it counts from the start of the text. */
  private nesting = 0;

  /** A step may see as many as `margin` characters from the offset that it stands at. */
  constructor(
    private readonly machine: Progress,
    private readonly margin: number,
  ) {}

  read(at: number): void {
    this.reach = Math.max(this.reach, at + this.margin);
  }

  enterTangle(at: number): void {
    this.tangle = Math.max(this.tangle, at);
    this.lastTangle = Math.max(this.lastTangle, at);
  }

  /** The levels of nesting, of all kinds, that are open in the lowest `height` frames. */
  level(height = this.machine.height): number {
    for (let index = height - 1; index >= 0; index--) {
      const { step, level } = this.machine.frames[index] as Frame;
      if (step.op === 'nest' || isMeasured(step)) return level;
    }
    return 0;
  }

  /** This and `start` take the frame that has just been pushed. */
  nest(frame: Frame): void {
    frame.level = this.level(this.machine.height - 1) + 1;
    this.nesting = Math.max(this.nesting, frame.level);
  }

  start(frame: Frame): void {
    frame.level = this.level(this.machine.height - 1);
    frame.outer = this.extentFrom(0);
    frame.extra = this.lastTangle;
    this.tangle = NONE;
    this.reach = this.machine.furthest = 0;
    this.nesting = frame.level;
  }

  stop({ level, outer }: Frame): Extent {
    this.read(this.machine.at);
    const own = this.extentFrom(level);
    this.add(outer as Extent, 0);
    return own;
  }

  /** Counts a result that is used again. */
  add({ reach, furthest, nesting, tangle }: Extent, level = this.level()): void {
    this.enterTangle(tangle);
    this.reach = Math.max(this.reach, reach);
    this.nesting = Math.max(this.nesting, level + nesting);
    this.machine.furthest = Math.max(this.machine.furthest, furthest);
  }

  private extentFrom(level: number): Extent {
    return { reach: this.reach, furthest: this.machine.furthest, nesting: this.nesting - level, tangle: this.tangle };
  }
}
