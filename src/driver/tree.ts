/** UTF-16 offsets: `from` is the first unit, and `to` is just past the last. */
export interface Range {
  from: number;
  to: number;
}

export interface Edit extends Range {
  insert: string;
}

/** A match of a rule. A token has no children; its `rule` is its lexical rule, or else its own text. */
export interface TreeNode extends Readonly<Range> {
  readonly rule: string;
  readonly text: string;
  readonly children: readonly TreeNode[];
  /** For a token, the innermost alternative of its rule that matched: the name of a rule, or a text. */
  readonly alternative: string | undefined;
}

/** The stretch of text that a marker covers. Those of `items` never leave the driver. */
export interface Span extends Range {
  kind: 'form' | 'concept' | 'scope' | 'declares' | 'refers' | 'items';
  name: string;
}

/** A node whose children, at any depth, are of one type. */
type NodeOf<Node> = TreeNode & { readonly children: readonly Node[] };

export function replacing({ from, to }: Range, insert: string): Edit {
  return { from, to, insert };
}

export function inserting(at: number, insert: string): Edit {
  return { from: at, to: at, insert };
}

export function touches(range: Readonly<Range>, offset: number): boolean {
  return range.from <= offset && offset <= range.to;
}

export const overlap = (one: Range, other: Range) => one.from < other.to && other.from < one.to;

/** How much longer an edit makes a text. */
export const growthOf = ({ from, to, insert }: Edit) => insert.length - (to - from);

/** The tokens under `root` that start before `offset`, nearest first. */
export function* tokensBefore<Node extends NodeOf<Node>>(root: Node, offset: number): Generator<Node> {
  const waiting: { nodes: readonly Node[]; count: number }[] = [{ nodes: root.children, count: root.children.length }];
  for (let top = waiting.at(-1); top; top = waiting.at(-1)) {
    const node = top.count > 0 && top.nodes[--top.count];
    if (!node) waiting.pop();
    else if (node.from >= offset) continue;
    else if (node.children.length === 0) yield node;
    else waiting.push({ nodes: node.children, count: node.children.length });
  }
}

/** The nodes that touch `offset`, from `root` inwards. Of two neighbours that both do, the later is taken. */
export function pathTo<Node extends NodeOf<Node>>(root: Node, offset: number): Node[] {
  const path = [];
  for (let node: Node | undefined = root; node; node = childAt<Node>(node.children, offset)) path.push(node);
  return path;
}

function childAt<Node extends Range>(children: readonly Node[], offset: number): Node | undefined {
  let [low, high] = [0, children.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((children[middle] as Node).from <= offset) low = middle;
    else high = middle - 1;
  }
  const child = children[low];
  return child && touches(child, offset) ? child : undefined;
}

/** The index of the first item that passes a test which all the later ones pass too, or else the length. */
export function firstIndex<Item>(items: readonly Item[], passes: (item: Item, index: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item, middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
