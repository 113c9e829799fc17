import { END, NON_ASCII, PROBE } from './openings.js';
import type { Probing } from './probing.js';
import type { Shortcuts } from './shortcuts.js';
import type { Range, Span, TreeNode } from './tree.js';

/** Takes an offset, and gives the offset where its match ends, or `FAIL`. A failure leaves the state as it was. */
export type Matcher = (at: number) => number;
export const FAIL = -1;

/** What the matchers of one grammar share while they run over one text. */
export class State {
  text = '';
  /** Tells runs apart, so that caches need no clearing. */
  run = 0;
  probing: Probing | undefined;
  shortcuts: Shortcuts | undefined;
  skipSpaces: Matcher = (at) => at;

  // Stacks with their own heights, as backtracking is far cheaper than resizing an array.
  nodes: TreeNode[] = [];
  nodeCount = 0;
  spans: Span[] = [];
  spanCount = 0;

  /** The last offset at which a token was looked for. */
  furthest = 0;
  /** The last offset that a token rule read before it backtracked. */
  reach = 0;
  /** How many recursive rules are open, and how many more may be entered before memos are needed. */
  depth = 0;
  fuel = 0;

  /** Where the token that `look` found starts. */
  next = 0;
  private lookedFrom = 0;
  private code = 0;

  /** Starts a run of token rules alone. */
  read(text: string): void {
    this.text = text;
    this.run++;
    this.reach = 0;
  }

  /** Starts a run that makes a tree. */
  reset(text: string, probing?: Probing, shortcuts?: Shortcuts): void {
    this.read(text);
    this.shortcuts = shortcuts;
    this.probing = probing;
    this.nodes = [];
    this.spans = [];
    this.nodeCount = this.spanCount = this.furthest = this.depth = 0;
    this.forgetLook();
  }

  /** The class of the character at `at`: its ASCII code, `NON_ASCII` or `END`. */
  classAt(at: number): number {
    if (at >= this.text.length) return END;
    const code = this.text.charCodeAt(at);
    return Math.min(code, NON_ASCII);
  }

  /** Finds the next token's start, and gives the class of its first character. */
  look(at: number, skipsSpaces: boolean): number {
    const key = skipsSpaces ? at : ~at;
    return key === this.lookedFrom ? this.code : this.lookAfresh(key);
  }

  private lookAfresh(key: number): number {
    const next = key < 0 ? ~key : this.skipSpaces(key);
    const code = this.classAt(next);
    if (next > this.furthest) this.furthest = next;
    this.lookedFrom = key;
    this.next = next;
    this.code = code === END && this.probing ? PROBE : code;
    return this.code;
  }

  forgetLook(): void {
    this.lookedFrom = this.text.length + 1;
  }

  /** The range of the nodes from height `base` up. */
  rangeFrom(base: number): Range {
    return { from: this.nodes[base]?.from ?? 0, to: this.nodes[this.nodeCount - 1]?.to ?? 0 };
  }

  /** Replaces the nodes from height `base` up with one node that holds them. */
  closeNode(rule: string, base: number): void {
    const { from, to } = this.rangeFrom(base);
    this.nodes[base] = { rule, from, to, children: this.nodes.slice(base, this.nodeCount) };
    this.nodeCount = base + 1;
  }
}
