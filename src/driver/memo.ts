import { FAIL, type Matcher, type State } from './state.js';
import type { Span, TreeNode } from './tree.js';

interface Result {
  end: number;
  nodes: TreeNode[];
  spans: Span[];
  /** Set while the rule is still being matched: how many other such rules surround it. */
  openAt: number | undefined;
  calledItself: boolean;
}

/** Remembers what rules matched where. That keeps backtracking linear, and lets a rule start with itself. */
export class Memos {
  private openCount = 0;
  /** The outermost open rule whose unfinished result has been used. */
  private outermostUsed = Infinity;
  private run = 0;

  constructor(private readonly state: State) {}

  remember(match: Matcher): Matcher {
    const { state } = this;
    const results = new Map<number, Result>();
    let run = 0;
    return (at) => {
      if (run !== state.run) {
        run = state.run;
        results.clear();
      }
      return this.replay(results.get(at) ?? this.workOut(match, at, results));
    };
  }

  private workOut(match: Matcher, at: number, results: Map<number, Result>): Result {
    const { state } = this;
    if (this.run !== state.run) [this.run, this.openCount, this.outermostUsed] = [state.run, 0, Infinity];
    const { nodeCount, spanCount } = state;
    const usedBefore = this.outermostUsed;
    const openAt = this.openCount++;
    const result: Result = { end: FAIL, nodes: [], spans: [], openAt, calledItself: false };
    results.set(at, result);
    this.outermostUsed = Infinity;

    // A left-recursive rule is matched again on top of its last result, for as long as that grows.
    for (let grew = true; grew; grew &&= result.calledItself) {
      const end = match(at);
      grew = end > result.end;
      if (grew) {
        result.end = end;
        result.nodes = state.nodes.slice(nodeCount, state.nodeCount);
        result.spans = state.spans.slice(spanCount, state.spanCount);
      }
      state.nodeCount = nodeCount;
      state.spanCount = spanCount;
    }

    this.openCount--;
    result.openAt = undefined;
    const restsOnOuterRule = this.outermostUsed < openAt;
    if (restsOnOuterRule) results.delete(at);
    this.outermostUsed = restsOnOuterRule ? Math.min(usedBefore, this.outermostUsed) : usedBefore;
    return result;
  }

  private replay(result: Result): number {
    const { state } = this;
    if (result.openAt !== undefined) {
      result.calledItself = true;
      this.outermostUsed = Math.min(this.outermostUsed, result.openAt);
    }
    for (const node of result.nodes) state.nodes[state.nodeCount++] = node;
    for (const span of result.spans) state.spans[state.spanCount++] = span;
    return result.end;
  }
}
