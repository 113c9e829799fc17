import type { Node } from './syntax.js';

/** Up to this many nodes, searching is quicker than hashing. */
const FEW_NODES = 24;

/** A map by node, in the order of its entries. A statement makes several, most of which stay very small. */
export class NodeMap<Value> {
  private readonly nodes: Node[] = [];
  private readonly items: Value[] = [];
  private indexes: Map<Node, number> | undefined = undefined;

  get size(): number {
    return this.items.length;
  }

  has(node: Node): boolean {
    return this.indexOf(node) >= 0;
  }

  get(node: Node): Value | undefined {
    const index = this.indexOf(node);
    return index < 0 ? undefined : this.items[index];
  }

  set(node: Node, value: Value): void {
    const index = this.indexOf(node);
    if (index >= 0) {
      this.items[index] = value;
      return;
    }
    this.indexes?.set(node, this.size);
    this.nodes.push(node);
    this.items.push(value);
    if (this.size > FEW_NODES) this.indexes ??= new Map(this.nodes.map((own, at) => [own, at]));
  }

  values(): readonly Value[] {
    return this.items;
  }

  private indexOf(node: Node): number {
    const { nodes, indexes } = this;
    if (indexes) return indexes.get(node) ?? -1;
    let index = nodes.length - 1;
    while (index >= 0 && nodes[index] !== node) index--;
    return index;
  }
}
