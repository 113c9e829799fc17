import { NO_CHILDREN, Node, type NodeSource } from '../node.js';
import { type Range, type Span, type TreeNode, touches } from '../tree.js';
import type { Chunk, Chunks, Extent } from './chunks.js';
import type { Forest, Heights } from './forest.js';
import { Meter, type Progress } from './meter.js';
import { DEEPEST_NESTING, type Frame } from './steps.js';

/** Items are gathered until they are this long. An edit has one or two such chunks matched again. */
const SHORTEST_CHUNK = 200;

/** Stands in a tree for the nodes of a chunk. */
export class ChunkNode extends Node {
  constructor(
    source: NodeSource,
    readonly chunk: Chunk,
    readonly start: number,
  ) {
    const { nodes } = chunk.trees;
    const shift = start - chunk.origin;
    super(source, '', 0, (nodes[0] as TreeNode).from + shift, (nodes.at(-1) as TreeNode).to + shift, NO_CHILDREN);
  }
}

/** Where items started, and how high the forest was then. */
interface Start extends Heights {
  at: number;
  lastTangle: number;
}

/** It is named after a list, and covers one of its items with the spaces before it, or a `chunk`, for whose spans it stands. */
export interface Items extends Span {
  kind: 'items';
  chunk: Chunk | undefined;
  /** For a single item these cover all the items since the last chunk of its list. */
  start: Start;
  extent: Extent;
}

/** What a chunker needs to know of a grammar. */
export interface ChunkedGrammar {
  /** How far past its own offset one step may see. */
  margin: number;
  /** How far the text was read for comments, since this was last called. */
  takeSpacesReach(): number;
  source: NodeSource;
}

/**
 * Gathers the items that a machine matches into chunks, and puts those in their place in the forest. Neighbours of
 * about the same length are joined, so a list of any length is a few dozen chunks, and an edit spoils as many.
 *
 * What a tangle of left recursion matches depends on the memos that earlier readings left at its offset. So a chunk is
 * kept or first used only where there are none, and a run that then needs those that it skipped `mustRestart`.
 */
export class Chunker {
  readonly meter: Meter;
  /** The spans that had closed when the machine first looked for a token at or after `until`. */
  arrival: readonly Span[] | undefined = undefined;
  mustRestart = false;
  private readonly forest: Forest;
  /** The chunks with tangles that this run has made or used, and where those lie that it has skipped. */
  private readonly used = new Set<Chunk>();
  private readonly skipped: Range[] = [];

  constructor(
    machine: Progress & { forest: Forest },
    private readonly grammar: ChunkedGrammar,
    private readonly chunks: Chunks,
    private readonly textLength: number,
    private readonly until = Infinity,
  ) {
    this.meter = new Meter(machine, grammar.margin);
    this.forest = machine.forest;
    grammar.takeSpacesReach();
  }

  /** Notes that the machine looks for a token, and tells whether there is no use in going on. */
  look(at: number, isNegated: boolean): boolean {
    this.meter.read(Math.max(at, this.grammar.takeSpacesReach()));
    if (at >= this.until && !isNegated && !this.mustRestart) this.arrival ??= this.forest.copy().spans;
    return this.arrival !== undefined || this.mustRestart;
  }

  enterTangle(at: number): void {
    if (at <= (this.skipped.at(-1)?.to ?? -1) && this.skipped.some((range) => touches(range, at)))
      this.mustRestart = true;
    this.meter.enterTangle(at);
  }

  /** Adds the items of `list` that are known at `at`, if any are, and gives their end. */
  skip(list: string, at: number): number | undefined {
    const reach = Math.min(this.arrival ? Infinity : this.until, this.textLength) - at;
    const chunk = this.chunks.find(at, list, reach, DEEPEST_NESTING - this.meter.level());
    if (!chunk) return undefined;
    const { lastTangle } = this.meter;
    if (chunk.tangle >= 0 && !this.used.has(chunk)) {
      if (lastTangle >= at) return undefined;
      this.used.add(chunk);
      this.skipped.push({ from: at, to: at + chunk.tangle });
    }
    const before = this.before(list, at, this.forest);
    if (before && !before.chunk) this.join(this.folded(list, before.start, at, before.extent));
    const items = this.put(chunk, at, lastTangle);
    this.meter.add(items.extent);
    this.join(items);
    return items.to;
  }

  /** Notes the item that the machine has matched in `frame`. */
  add(frame: Frame, to: number): void {
    const own = this.meter.stop(frame);
    const { at, nodeCount, spanCount } = frame;
    if (to === at) return;
    const list = frame.step.name;
    const last = this.before(list, at, frame);
    const before = last?.chunk ? undefined : last;
    const start = before?.start ?? { at, nodeCount, spanCount, lastTangle: frame.extra };
    const extent = before ? widest(before.extent, own) : own;
    const item: Items = { kind: 'items', name: list, from: at, to, chunk: undefined, start, extent };
    this.forest.addSpan(item);
    if (to - start.at >= SHORTEST_CHUNK) this.join(this.folded(list, start, to, extent));
  }

  /** How much of the text since `start` is in chunks, and so would not be read again. */
  foldedSince(start: Heights): number {
    let length = 0;
    for (let index = start.spanCount; index < this.forest.spanCount; index++)
      length += (this.forest.spanAt(index) as Partial<Items>).chunk?.length ?? 0;
    return length;
  }

  /** The items of the same list that end at `at`. A list goes on for as long as it can, so they are of this match of it. */
  private before(list: string, at: number, { spanCount }: Heights): Items | undefined {
    const span = this.forest.spanAt(spanCount - 1) as Items | undefined;
    return span?.kind === 'items' && span.name === list && span.to === at ? span : undefined;
  }

  private join(last: Items): void {
    for (let items = last; ; ) {
      const { name: list, from, to } = items;
      const before = this.before(list, from, items.start);
      if (!before || from - before.from >= 2 * (to - from)) return;
      items = this.folded(list, before.start, to, widest(before.extent, items.extent));
    }
  }

  private folded(list: string, start: Start, to: number, { reach, furthest, nesting, tangle }: Extent): Items {
    const { at } = start;
    const trees = this.forest.since(start);
    const chunk = {
      list,
      length: to - at,
      trees,
      origin: at,
      reach: reach - at,
      furthest: furthest - at,
      nesting,
      tangle: tangle - at,
    };
    // What may have seen the end of the text depends on more than the text that it read.
    if (reach <= this.textLength && start.lastTangle < at) {
      this.chunks.add(at, chunk);
      if (tangle >= 0) this.used.add(chunk);
    }
    this.forest.cutBack(start);
    return this.put(chunk, at, start.lastTangle);
  }

  private put(chunk: Chunk, at: number, lastTangle: number): Items {
    const { forest } = this;
    const { list, length, reach, furthest, nesting, tangle, trees } = chunk;
    const start = { at, nodeCount: forest.nodeCount, spanCount: forest.spanCount, lastTangle };
    const extent = { reach: at + reach, furthest: at + furthest, nesting, tangle: at + tangle };
    const items: Items = { kind: 'items', name: list, from: at, to: at + length, chunk, start, extent };
    forest.add({
      nodes: trees.nodes.length > 0 ? [new ChunkNode(this.grammar.source, chunk, at)] : [],
      spans: [items],
    });
    return items;
  }
}

function widest(one: Extent, other: Extent): Extent {
  return {
    reach: Math.max(one.reach, other.reach),
    furthest: Math.max(one.furthest, other.furthest),
    nesting: Math.max(one.nesting, other.nesting),
    tangle: Math.max(one.tangle, other.tangle),
  };
}
