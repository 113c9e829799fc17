import { END, type Guard, NON_ASCII, PROBE } from './openings.js';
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
  /** By class: the characters that are a space by themselves, and those that may start one. */
  plainSpace: Uint8Array = new Uint8Array();
  otherSpace: Uint8Array = new Uint8Array();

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
  /** The class of that token's second character. */
  second = 0;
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

  /** The class that `Openings.possibleSecond` wants for text at `at`, whose own class is `first`. */
  secondClassAt(at: number, first: number): number {
    const lower = first | 0x20;
    return lower >= 0x61 && lower <= 0x7a ? this.classAt(at + 1) : PROBE;
  }

  /** Finds the next token's start, and gives the class of its first character. */
  look(at: number, skipsSpaces: boolean): number {
    const key = skipsSpaces ? at : ~at;
    return key === this.lookedFrom ? this.code : this.lookAfresh(key);
  }

  allows({ first, second }: Guard, at: number, skipsSpaces: boolean): boolean {
    return first[this.look(at, skipsSpaces)] === 1 && second[this.second] === 1;
  }

  private lookAfresh(key: number): number {
    let next = key < 0 ? ~key : key;
    let code = this.classAt(next);
    if (key >= 0) {
      // Plain spaces need no call.
      while (this.plainSpace[code]) code = this.classAt(++next);
      if (this.otherSpace[code]) {
        next = this.skipSpaces(next);
        code = this.classAt(next);
      }
    }
    if (next > this.furthest) this.furthest = next;
    this.lookedFrom = key;
    this.next = next;
    this.second = this.secondClassAt(next, code);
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
