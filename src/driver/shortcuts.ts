import { pathTo, type TreeNode } from './tree.js';

/**
 * Lets a trial of an edited statement jump over the parts that an earlier walk matched before the edit.
 * It assumes that a part does not depend on more than the token after it, so it serves to rank edits, never to parse.
 */
export class Shortcuts {
  private readonly byStart = new Map<number, { node: TreeNode; dependsUntil: number }>();
  private editAt = 0;

  /** `tree` is that of the text up to the place of the edits. */
  constructor(tree: TreeNode) {
    for (let open: TreeNode | undefined = tree; open; open = open.children.at(-1)) {
      for (const [index, node] of open.children.entries()) {
        const next = node.children.length > 0 && open.children[index + 1];
        if (next) this.byStart.set(node.from, { node, dependsUntil: (pathTo(next, next.from).at(-1) ?? next).to });
      }
    }
  }

  forEditAt(offset: number): this {
    this.editAt = offset;
    return this;
  }

  find(rule: string, at: number): TreeNode | undefined {
    const known = this.byStart.get(at);
    return known?.node.rule === rule && known.dependsUntil <= this.editAt ? known.node : undefined;
  }
}
