import { PROBE } from './openings.js';
import type { MarkKind } from './rule-table.js';
import type { State } from './state.js';
import type { Span, TreeNode } from './tree.js';
import type { Token } from './vocabulary.js';

/** A token that could come next. */
export interface Expectation {
  token: Token;
  /** The hint modes that are pending for it, outermost first. */
  hintModes: readonly string[];
}

/** The tree and spans of text that stops short. Whatever is unfinished runs to the end of the text. */
export interface Unfinished {
  nodes: TreeNode[];
  spans: Span[];
  /** The tokens that could start the part that it still needs. */
  required: Expectation[];
}

/** A rule or marker that is being matched. Its nodes start at height `base`. */
interface Frame {
  kind: MarkKind | 'rule' | 'collapsing rule';
  name: string;
  base: number;
  /** The hint modes that are pending for as long as it has consumed nothing. */
  pending: readonly string[];
  outer: Frame | undefined;
}

const NONE: readonly string[] = [];

/** Watches a match run into the end of the text, and records what it wanted there. */
export class Probing {
  expected: Expectation[] = [];
  unfinished: Unfinished | undefined;
  private frame: Frame | undefined;

  constructor(private readonly state: State) {}

  enter(kind: Frame['kind'], name: string): void {
    const pending = kind === 'hinted' ? [...this.pending(), name] : this.pending();
    this.frame = { kind, name, base: this.state.nodeCount, pending, outer: this.frame };
  }

  leave(): void {
    this.frame = this.frame?.outer;
  }

  expect(token: Token): void {
    this.expected.push({ token, hintModes: this.pending() });
  }

  private pending(): readonly string[] {
    return this.frame?.base === this.state.nodeCount ? this.frame.pending : NONE;
  }

  /** A sequence has matched up to `at`. If that is the end, the branches in it that stopped short have lost. */
  advanced(at: number, skipsSpaces: boolean, unfinishedBefore: Unfinished | undefined): void {
    if (this.unfinished !== unfinishedBefore && this.state.look(at, skipsSpaces) === PROBE) {
      this.unfinished = unfinishedBefore;
    }
  }

  /** A sequence that has consumed a token fails at `at`. The first to do so at the end gives the tree. */
  stopped(at: number, skipsSpaces: boolean, expectedBefore: number): void {
    const { state, unfinished } = this;
    if (state.look(at, skipsSpaces) !== PROBE) return;
    const required = this.expected.slice(expectedBefore);
    if (unfinished) {
      this.unfinished = { ...unfinished, required: [...unfinished.required, ...required] };
      return;
    }

    const nodes = state.nodes.slice(0, state.nodeCount);
    const spans = state.spans.slice(0, state.spanCount);
    const to = state.text.length;
    for (let frame = this.frame; frame; frame = frame.outer) {
      const { kind, name, base } = frame;
      const from = nodes[base]?.from;
      if (from === undefined || kind === 'hinted') continue;
      if (kind === 'form' || kind === 'concept') spans.push({ kind, name, from, to });
      else if (kind === 'rule' || nodes.length > base + 1)
        nodes.push({ rule: name, from, to, children: nodes.splice(base) });
    }
    this.unfinished = { nodes, spans, required };
  }
}
