import { NO_CHILDREN, Node, type NodeSource } from '../node.js';
import type { Span, TreeNode } from '../tree.js';

/** Nodes side by side, and the spans that have closed among them. */
export interface Trees {
  nodes: readonly TreeNode[];
  spans: readonly Span[];
}

/** How much of a forest there was at some moment. */
export interface Heights {
  nodeCount: number;
  spanCount: number;
}

interface Kind {
  name: string;
  kindId: number;
}

export const NO_TREES: Trees = { nodes: [], spans: [] };

/**
 * Stands for an array literal. Once V8 has seen a literal's arrays survive, it puts all later ones in the old generation,
 * where they keep the short-lived trees of a large document alive.
 */
const listOf = (...nodes: TreeNode[]) => nodes;

/** What a run has matched so far. Its stacks keep their own heights, as backtracking is far cheaper than resizing. */
export class Forest implements Heights {
  nodeCount = 0;
  spanCount = 0;
  private nodes: TreeNode[] = [];
  private spans: Span[] = [];
  private source: NodeSource | undefined = undefined;

  /** With no `source` it stays empty, for runs that need only a verdict. */
  reset(source: NodeSource | undefined, { nodes, spans }: Trees): void {
    this.source = source;
    this.nodeCount = source ? nodes.length : 0;
    this.spanCount = source ? spans.length : 0;
    if (!source) return;
    this.nodes = nodes.length > 0 ? nodes.slice() : [];
    this.spans = spans.length > 0 ? spans.slice() : [];
  }

  get last(): TreeNode | undefined {
    return this.nodes[this.nodeCount - 1];
  }

  cutBack({ nodeCount, spanCount }: Heights): void {
    this.nodeCount = nodeCount;
    this.spanCount = spanCount;
  }

  addToken({ name, kindId }: Kind, from: number, to: number): void {
    if (this.source && to > from)
      this.nodes[this.nodeCount++] = new Node(this.source, name, kindId, from, to, NO_CHILDREN);
  }

  /** Replaces the nodes from height `base` up with one that holds them, if there are any. */
  closeNode({ name, kindId }: Kind, base: number): void {
    const { nodes, nodeCount, source } = this;
    const count = nodeCount - base;
    if (!source || count < 1) return;
    const first = nodes[base] as TreeNode;
    const last = nodes[nodeCount - 1] as TreeNode;
    // Most nodes are this small, and listing their children is much faster than `slice`.
    let children: TreeNode[];
    if (count === 1) children = listOf(first);
    else if (count === 2) children = listOf(first, last);
    else children = count === 3 ? listOf(first, nodes[base + 1] as TreeNode, last) : nodes.slice(base, nodeCount);
    nodes[base] = new Node(source, name, kindId, first.from, last.to, children);
    this.nodeCount = base + 1;
  }

  closeSpan(kind: Span['kind'], name: string, base: number): void {
    if (!this.source || this.nodeCount <= base) return;
    const [{ from }, { to }] = [this.nodes[base] as TreeNode, this.last as TreeNode];
    this.spans[this.spanCount++] = { kind, name, from, to };
  }

  spanAt(index: number): Span | undefined {
    return index < 0 ? undefined : this.spans[index];
  }

  addSpan(span: Span): void {
    this.spans[this.spanCount++] = span;
  }

  add({ nodes, spans }: Trees): void {
    for (const node of nodes) this.nodes[this.nodeCount++] = node;
    for (const span of spans) this.spans[this.spanCount++] = span;
  }

  since({ nodeCount, spanCount }: Heights): Trees {
    if (!this.source) return NO_TREES;
    const isOne = this.nodeCount === nodeCount + 1;
    return {
      nodes: isOne ? [this.last as TreeNode] : this.nodes.slice(nodeCount, this.nodeCount),
      spans: this.spanCount > spanCount ? this.spans.slice(spanCount, this.spanCount) : NO_TREES.spans,
    };
  }

  copy(): { nodes: TreeNode[]; spans: Span[] } {
    const nodes = this.nodeCount === 1 ? [this.last as TreeNode] : this.nodes.slice(0, this.nodeCount);
    return { nodes, spans: this.spanCount > 0 ? this.spans.slice(0, this.spanCount) : [] };
  }
}
