import type { NodeSource } from '../node.js';
import { Forest, type Heights, NO_TREES, type Trees } from './forest.js';
import { FAILED, Memos, type Result } from './memo.js';
import { classAt, END, PROBE } from './openings.js';
import { closedAt, type Probing } from './probing.js';
import { FAILING, type Point, SEES_TOKENS, SKIPS_SPACES, type Step } from './steps.js';
import { FAIL, type Test } from './terminals.js';
import type { Words } from './words.js';

export const DEEPEST_NESTING = 100;
/** Different kinds of nesting each count their own levels. This bounds them together, and so the depth of a tree. */
const MOST_FRAMES = 8000;

/** What a run gives, besides the offset where its match ends and `FAIL`. */
export const TOO_DEEP = -2;
/** It has backtracked so much that it should start again with memos. */
export const OUT_OF_FUEL = -3;

/** Characters that may be read again for each one that is reached, before a run is out of fuel. */
const FUEL_PER_CHARACTER = 16;
const SPARE_FUEL = 4000;
const LONG_RUN = 1000;

/** A step that has gone inside something, and how things stood then. */
export interface Frame extends Heights {
  step: Step;
  at: number;
  /** How many branches had stopped short at the end of the text. */
  needCount: number;
  /** For `nest`, its level. For `not`, the furthest offset before it. */
  extra: number;
}

/** A machine part way through a text. It can go on from there in any text that starts in the same way. */
export interface Checkpoint {
  point: Point;
  at: number;
  negations: number;
  frames: readonly Frame[];
  trees: Trees;
}

export interface Task {
  /** Without it, no tree is made. */
  source: NodeSource | undefined;
  remembersAll: boolean;
  probing?: Probing | undefined;
  resume?: Checkpoint | undefined;
}

/** Runs a program's steps over a text. Its stack is its own, so no text can overflow JavaScript's. */
export class Machine {
  readonly forest = new Forest();
  private readonly frames: Frame[] = [];
  private height = 0;

  /** The last offset at which a token was looked for. */
  furthest = 0;
  /** The last offset from which it backtracked. */
  reach = 0;

  private text = '';
  private at = 0;
  private probing: Probing | undefined;
  private memos: Memos | undefined;
  /** The last result of each rule that is retried. That is all that alternatives which start alike need. */
  private readonly lastResults: (Result & { run: number; at: number })[] = [];
  private runs = 0;
  private fuel = 0;
  /** How many `~` are open. What must not come next is not expected. */
  private negations = 0;

  /** The last look: from where and how it was taken, where the token starts, and its class. */
  private lookedAt = 0;
  private lookedWith = 0;
  private from = 0;
  private nextClass = 0;

  /** Each of many openers that never close would read to the end of the text, if long runs were not kept. */
  private readonly longRuns = new Map<Step, { from: number; to: number }>();

  constructor(
    private readonly words: Words,
    private readonly spaces: { skipSpaces: Test },
  ) {}

  run(start: Point, text: string, at: number, { source, remembersAll, probing, resume }: Task): number {
    if (this.longRuns.size > 0 && text !== this.text) this.longRuns.clear();
    this.text = text;
    this.at = this.furthest = this.reach = at;
    this.probing = probing;
    this.memos = undefined;
    this.runs = (this.runs + 1) % 2 ** 30;
    this.fuel = remembersAll ? -1 : SPARE_FUEL;
    this.height = this.negations = this.lookedWith = 0;
    this.forest.reset(source, resume?.trees ?? NO_TREES);
    if (resume) this.restore(resume);
    return this.steps(resume?.point ?? start);
  }

  private steps(start: Point): number {
    for (let point = start; ; ) {
      let step = point.only;
      if (step === undefined) {
        const nextClass = this.look(point);
        step = point.steps[nextClass] ?? point.stepFor(nextClass);
      }
      switch (step.op) {
        case 'leave':
          point = this.leave(this.frames[--this.height] as Frame);
          continue;
        case 'enter':
          this.at = this.lookedAt = this.from;
          break;
        case 'try':
          break;
        case 'word':
          point = this.take(step, this.words.end);
          continue;
        case 'take':
          point = this.take(step, this.from + step.length);
          continue;
        case 'fail': {
          const back = this.backtrack();
          if (back === undefined) return this.fuel === 0 ? OUT_OF_FUEL : FAIL;
          point = back;
          continue;
        }
        case 'run':
          this.at = this.runEnd(step);
          point = step.next;
          continue;
        case 'test': {
          const end = (step.test as Test)(this.text, this.from);
          point = end === FAIL ? FAILING : this.take(step, end);
          continue;
        }
        case 'finish':
          return this.at;
        case 'expect':
          point = this.expect(step);
          continue;
        case 'nest':
          if (this.push(step, this.levelOf(step)).extra > DEEPEST_NESTING) return TOO_DEEP;
          point = step.inside;
          continue;
        case 'not':
          this.push(step, this.furthest);
          this.negations++;
          point = step.inside;
          continue;
        case 'go':
          point = step.next;
          continue;
        case 'retry': {
          this.at = this.lookedAt = this.from;
          const last = this.lastResults[step.slot];
          if (last?.run !== this.runs || last.at !== this.at) break;
          point = this.replay(step, last);
          continue;
        }
        case 'remember': {
          this.at = this.lookedAt = this.from;
          this.memos ??= new Memos();
          const known = this.memos.enter(step.inside, this.at);
          if (!known) break;
          point = this.replay(step, known);
          continue;
        }
      }
      if (this.height >= MOST_FRAMES) return TOO_DEEP;
      this.push(step, 0);
      point = step.inside;
    }
  }

  private look(point: Point): number {
    const { sight } = point;
    const { at } = this;
    if (sight !== 0) return at === this.lookedAt && sight === this.lookedWith ? this.nextClass : this.lookAfresh(point);
    this.from = at;
    this.lookedWith = 0;
    return classAt(this.text, at);
  }

  private lookAfresh(point: Point): number {
    const { sight } = point;
    const { text, at, probing } = this;
    const from = sight & SKIPS_SPACES ? this.spaces.skipSpaces(text, at) : at;
    let nextClass = classAt(text, from);
    if (sight & SEES_TOKENS) {
      if (from > this.furthest) this.furthest = from;
      if (nextClass !== END) nextClass = this.words.classOf(text, from, nextClass);
      else if (probing) {
        if (!this.memos) probing.checkpoint ??= this.checkpoint(point);
        if (this.negations === 0) nextClass = PROBE;
      }
    }
    this.lookedAt = at;
    this.lookedWith = sight;
    this.from = from;
    this.nextClass = nextClass;
    return nextClass;
  }

  private take(step: Step, to: number): Point {
    if (step.name !== '') this.forest.addToken(step, this.from, to);
    this.at = to;
    return step.next;
  }

  private runEnd(step: Step): number {
    const { text, from, longRuns } = this;
    const takes = step.takes as Uint8Array;
    const known = longRuns.size > 0 ? longRuns.get(step) : undefined;
    const start = known && known.from <= from && from < known.to ? known.to : from;
    let to = start;
    while (takes[classAt(text, to)] === 1) to++;
    if (to - start > LONG_RUN) longRuns.set(step, { from, to });
    return to;
  }

  private push(step: Step, extra: number): Frame {
    const { at, probing } = this;
    const { nodeCount, spanCount } = this.forest;
    const needCount = probing === undefined ? 0 : probing.needs.length;
    let frame = this.frames[this.height++];
    if (frame === undefined) {
      frame = { step, at, nodeCount, spanCount, needCount, extra };
      this.frames.push(frame);
    }
    frame.step = step;
    frame.at = at;
    frame.nodeCount = nodeCount;
    frame.spanCount = spanCount;
    frame.needCount = needCount;
    frame.extra = extra;
    return frame;
  }

  private levelOf(step: Step): number {
    for (let height = this.height - 1; height >= 0; height--) {
      const frame = this.frames[height] as Frame;
      if (frame.step.op === 'nest' && frame.step.slot === step.slot) return frame.extra + 1;
    }
    return 1;
  }

  private leave(frame: Frame): Point {
    const { step } = frame;
    const base = frame.nodeCount - step.back;
    switch (step.closes) {
      case 'node':
        this.forest.closeNode(step, base);
        return step.next;
      case 'nothing':
        return step.next;
      case 'repeat':
        return this.at > frame.at ? step.next : (step.otherwise as Point);
      case 'token':
        this.from = frame.at;
        this.lookedWith = 0;
        return this.take(step, this.at);
      case 'concept':
      case 'form':
        this.forest.closeSpan(step.closes, step.name, base);
        return step.next;
      case 'ahead':
      case 'not':
        this.rewind(frame);
        return this.fuel === 0 ? FAILING : step.next;
      case 'memo':
        return this.leaveMemo(frame, { end: this.at, trees: this.forest.since(frame) });
      case 'last':
        this.keepLast(frame, this.at, this.forest.since(frame));
        return step.next;
    }
  }

  private keepLast({ step, at }: Frame, end: number, trees: Trees): void {
    // What a rule does inside `~` counts neither as progress nor as expected, so outside it must be done again.
    if (this.negations === 0) this.lastResults[step.slot] = { run: this.runs, at, end, trees };
  }

  /** Gives nothing if there is no way left, or no fuel. */
  private backtrack(): Point | undefined {
    while (this.height > 0 && this.fuel !== 0) {
      const frame = this.frames[--this.height] as Frame;
      const { otherwise, closes } = frame.step;
      if (otherwise === undefined) continue;
      if (closes === 'memo') return this.leaveMemo(frame, FAILED);
      if (closes === 'last') this.keepLast(frame, FAIL, NO_TREES);
      this.rewind(frame);
      return otherwise;
    }
    if (this.at > this.reach) this.reach = this.at;
    return undefined;
  }

  private rewind(frame: Frame): void {
    const { at, reach, fuel } = this;
    const gained = at > reach ? at - reach : 0;
    this.reach += gained;
    if (fuel > 0) this.fuel = Math.max(fuel + FUEL_PER_CHARACTER * gained - (at - frame.at) - 1, 0);
    this.at = frame.at;
    this.forest.cutBack(frame);
    if (frame.step.closes !== 'not') return;
    // How far the forbidden part got is no progress.
    this.furthest = frame.extra;
    this.negations--;
    this.lookedWith = 0;
  }

  private leaveMemo(frame: Frame, matched: Result): Point {
    this.rewind(frame);
    const result = this.memos?.leave(frame.at, matched);
    if (result) return this.replay(frame.step, result);
    this.height++;
    return frame.step.inside;
  }

  private replay({ next }: Step, { end, trees }: Result): Point {
    if (end === FAIL) return FAILING;
    this.forest.add(trees);
    this.at = end;
    return next;
  }

  private expect({ expected = [], ends, next }: Step): Point {
    const probing = this.probing as Probing;
    probing.reached(this.height > 0 ? this.frames[this.height - 1] : undefined, expected);
    probing.hasEnded = next !== FAILING && (ends || probing.hasEnded);
    if (next === FAILING && probing.needs.push(expected) === 1) {
      probing.unfinished = closedAt(probing.source, this.frames.slice(0, this.height), this.forest.copy());
    }
    return next;
  }

  private checkpoint(point: Point): Checkpoint {
    return {
      point,
      at: this.at,
      negations: this.negations,
      frames: this.frames.slice(0, this.height).map(({ step, at, nodeCount, spanCount, needCount, extra }) => ({
        step,
        at,
        nodeCount,
        spanCount,
        needCount,
        extra,
      })),
      trees: this.forest.copy(),
    };
  }

  private restore({ at, negations, frames }: Checkpoint): void {
    for (const own of frames) {
      const frame = this.push(own.step, own.extra);
      frame.at = own.at;
      frame.nodeCount = own.nodeCount;
      frame.spanCount = own.spanCount;
    }
    this.at = this.furthest = at;
    this.negations = negations;
  }
}
