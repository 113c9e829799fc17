import type { TreeNode } from './tree.js';

/** What the nodes of one match have in common. */
export interface NodeSource {
  text: string;
  /** The offset at which `text` starts. */
  start: number;
  shapes: {
    childrenNamed(node: Node, nameId: number, name: string): TreeNode | readonly TreeNode[] | undefined;
    alternativeOf(token: TreeNode, text: string): string | undefined;
  };
}

export const NO_CHILDREN: readonly never[] = [];

// Kinds of node and names of children have numbers, which are the same in all grammars, so that they can index arrays.
const kindIds = new Map<string, number>();
const accessors = new Set<string>();

export function kindIdOf(rule: string): number {
  return kindIds.get(rule) ?? kindIds.set(rule, kindIds.size).size - 1;
}

/** All grammars share this class, since code that meets objects of several classes runs slower. */
export class Node implements TreeNode {
  declare readonly rule: string;
  declare readonly from: number;
  declare readonly to: number;
  declare readonly children: readonly TreeNode[];
  readonly #kindId: number;
  readonly #source: NodeSource;

  constructor(
    source: NodeSource,
    rule: string,
    kindId: number,
    from: number,
    to: number,
    children: readonly TreeNode[],
  ) {
    this.rule = rule;
    this.from = from;
    this.to = to;
    this.children = children;
    this.#kindId = kindId;
    this.#source = source;
  }

  static kindIdOf(node: TreeNode): number {
    return (node as Node).#kindId;
  }

  /** Gives all nodes a property for their children of this name. */
  static addAccessor(name: string): void {
    if (accessors.has(name)) return;
    const nameId = accessors.add(name).size;
    Object.defineProperty(getters, name, {
      get(this: Node) {
        return this.#source.shapes.childrenNamed(this, nameId, name);
      },
    });
  }

  get text(): string {
    const { text, start } = this.#source;
    return text.slice(this.from - start, this.to - start);
  }

  /** Leaves out the `parent` that some nodes have, with which JSON would have no end. */
  toJSON(): object {
    return { rule: this.rule, from: this.from, to: this.to, children: this.children };
  }

  get alternative(): string | undefined {
    return this.children.length === 0 ? this.#source.shapes.alternativeOf(this, this.#source.text) : undefined;
  }
}

// V8 adds properties to this far faster than to a class's own prototype. The chain must not change once nodes exist, or
// each new one is made by the slow path.
const getters = {};
Object.setPrototypeOf(Node.prototype, getters);

/** Makes the function that finds a node's entry in a table by kind of node. It is quicker than a look-up by `rule`. */
export function byKind<Entry>(
  table: Readonly<Record<string, Entry | undefined>>,
): (node: TreeNode) => Entry | undefined {
  const entries: (Entry | undefined)[] = [];
  for (const [rule, entry] of Object.entries(table)) entries[kindIdOf(rule)] = entry;
  return (node) => entries[Node.kindIdOf(node)];
}
