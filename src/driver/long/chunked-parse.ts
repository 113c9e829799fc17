import { ChunkNode, type Items } from '../machine/chunker.js';
import { once } from '../memoize.js';
import { NO_CHILDREN, Node, type NodeSource } from '../node.js';
import type { Range, Span, TreeNode } from '../tree.js';

const EVERYWHERE = { from: 0, to: Infinity };

const overlaps = (range: Range, from: number, to: number) => from <= range.to && range.from <= to;

/** The parse of a long text. Its chunks are opened, into plain nodes and spans, only where it is read. */
export class ChunkedParse {
  private readonly wholeTree = once(() => this.treeAround(EVERYWHERE));

  constructor(
    /** It has the right range, but has chunks in it and no text. */
    readonly root: TreeNode,
    private readonly chunkedSpans: readonly Span[],
    private readonly source: NodeSource,
  ) {}

  get tree(): TreeNode {
    return this.wholeTree();
  }

  /** The tree, with all the nodes that touch `range`. Others may be left out, and `onLeftOut` gets their chunks. */
  treeAround(range: Range, onLeftOut?: (node: ChunkNode, start: number) => void): TreeNode {
    const roots: TreeNode[] = [];
    const waiting = [{ nodes: [this.root] as readonly TreeNode[], next: 0, shift: 0, copies: roots }];
    for (let top = waiting.at(-1); top; top = waiting.at(-1)) {
      const { shift, copies } = top;
      const node = top.nodes[top.next++];
      if (!node) waiting.pop();
      else if (node instanceof ChunkNode) {
        const [{ trees, origin, length }, start] = [node.chunk, node.start + shift];
        if (overlaps(range, start, start + length))
          waiting.push({ nodes: trees.nodes, next: 0, shift: start - origin, copies });
        else onLeftOut?.(node, start);
      } else {
        const children: TreeNode[] | undefined = node.children.length > 0 ? [] : undefined;
        const [from, to] = [node.from + shift, node.to + shift];
        copies.push(new Node(this.source, node.rule, Node.kindIdOf(node), from, to, children ?? NO_CHILDREN));
        if (children) waiting.push({ nodes: node.children, next: 0, shift, copies: children });
      }
    }
    return roots[0] as TreeNode;
  }

  /** The spans of markers that touch `range`, in the order in which they end. */
  spansAround(range: Range = EVERYWHERE): Span[] {
    return opened(this.chunkedSpans, [range]).filter(
      ({ kind, from, to }) => kind !== 'items' && overlaps(range, from, to),
    );
  }
}

/** The spans, with those of each chunk that touches one of the `ranges` in its place. */
function opened(spans: readonly Span[], ranges: readonly Range[]): Span[] {
  const all: Span[] = [];
  const waiting = [{ spans, next: 0, shift: 0 }];
  for (let top = waiting.at(-1); top; top = waiting.at(-1)) {
    const span = top.spans[top.next++] as Items | undefined;
    if (!span) {
      waiting.pop();
      continue;
    }
    const { kind, name, chunk } = span;
    const [from, to] = [span.from + top.shift, span.to + top.shift];
    if (chunk && ranges.some((range) => overlaps(range, from, to)))
      waiting.push({ spans: chunk.trees.spans, next: 0, shift: from - chunk.origin });
    else all.push({ kind, name, from, to });
  }
  return all;
}

/** The longest runs of items of one list that touch nothing `kept`, in order. How they fall into chunks has no part in it. */
export function listsOutside(spans: readonly Span[], kept: readonly Range[]): Range[] {
  const runs: Span[] = [];
  for (const span of opened(spans, kept)) {
    if (span.kind !== 'items' || kept.some((range) => overlaps(range, span.from, span.to))) continue;
    while ((runs.at(-1)?.from ?? -1) >= span.from) runs.pop();
    const last = runs.at(-1);
    if (last?.to === span.from && last.name === span.name) last.to = span.to;
    else runs.push(span);
  }
  return runs;
}
