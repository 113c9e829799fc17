import { memoize } from '../memoize.js';
import type { Extent } from './chunks.js';
import { NO_TREES, type Trees } from './forest.js';
import { FAIL } from './terminals.js';

export interface Result {
  end: number;
  trees: Trees;
  /** Set only where chunks are made. */
  extent: Extent | undefined;
}

/** Identifies a rule: its first state. */
type Key = object;

interface Memo {
  result: Result;
  cycle?: Cycle;
}

/** A rule that was found to apply itself before it had consumed anything. */
interface Cycle {
  head: Key;
  memo: Memo;
  /** The rules between the head and its use of itself. They are open from `firstInvolved` on. */
  involved: Set<Key>;
  firstInvolved: number;
  outer: Cycle | undefined;
}

/** What is known at one offset. */
interface Column {
  open: { key: Key; growing?: Cycle }[];
  memos: Map<Key, Memo>;
  cycle: Cycle | undefined;
}

const FAILED: Result = { end: FAIL, trees: NO_TREES, extent: undefined };

/**
 * Remembers what rules matched where. That keeps backtracking linear, and lets a rule start with itself.
 * What indirect left recursion matches depends on exactly when a memo is kept and used, so this follows Ohm.
 */
export class Memos {
  private readonly columns = new Map<number, Column>();

  /** It starts with all that `base` knows, and leaves that unchanged. */
  constructor(private readonly base?: Memos) {}

  /** Gives the result, if there is one to use. If not, the rule is now open and must be matched. */
  enter(key: Key, at: number): Result | undefined {
    const column = this.columnAt(at);
    const { open, memos } = column;
    const index = open.findIndex((rule) => rule.key === key);
    if (index >= 0) return this.reenter(column, key, index);
    const memo = memos.get(key);
    if (memo && !open.some((rule) => memo.cycle?.involved.has(rule.key))) return memo.result;
    open.push({ key });
    return undefined;
  }

  /** Gives the result of the open rule, or nothing if it must be matched again on top of this one. */
  leave(at: number, result: Result): Result | undefined {
    const column = this.columnAt(at);
    const rule = column.open.at(-1) as Column['open'][number];
    const cycle = rule.growing ?? (column.cycle?.head === rule.key ? column.cycle : undefined);
    if (cycle && result.end > (rule.growing ? cycle.memo.result.end : FAIL)) {
      cycle.memo.result = result;
      rule.growing = cycle;
      return undefined;
    }

    column.open.pop();
    if (cycle) {
      column.cycle = column.cycle?.outer;
      column.memos.set(rule.key, cycle.memo);
    } else if (!column.cycle?.involved.has(rule.key)) {
      column.memos.set(rule.key, { result });
    }
    return rule.growing ? rule.growing.memo.result : result;
  }

  private columnAt(at: number): Column {
    let column = this.columns.get(at);
    if (column) return column;
    for (let { base } = this; base && !column; base = base.base) column = base.columns.get(at);
    column = column ? copyOf(column) : { open: [], memos: new Map<Key, Memo>(), cycle: undefined };
    this.columns.set(at, column);
    return column;
  }

  private reenter(column: Column, key: Key, index: number): Result {
    let memo = column.memos.get(key);
    if (!memo) {
      memo = { result: FAILED };
      memo.cycle = { head: key, memo, involved: new Set(), firstInvolved: index + 1, outer: column.cycle };
      column.memos.set(key, memo);
      column.cycle = memo.cycle;
    }
    const cycle = column.cycle?.head === key ? memo.cycle : undefined;
    if (cycle) for (const rule of column.open.slice(cycle.firstInvolved)) cycle.involved.add(rule.key);
    return memo.result;
  }
}

function copyOf({ open, memos, cycle }: Column): Column {
  const copy = memoize((own: Cycle): Cycle => {
    const memo: Memo = { result: own.memo.result };
    memo.cycle = { ...own, memo, involved: new Set(own.involved), outer: own.outer && copy(own.outer) };
    return memo.cycle;
  });
  return {
    open: open.map(({ key, growing }) => (growing ? { key, growing: copy(growing) } : { key })),
    memos: new Map([...memos].map(([key, memo]) => [key, memo.cycle ? copy(memo.cycle).memo : memo])),
    cycle: cycle && copy(cycle),
  };
}
