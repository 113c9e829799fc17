import { type TreeNode, touches } from '../driver/tree.js';
import type { Walk } from '../driver/walk.js';
import type { SyntaxNode } from './answers.js';

/** The innermost node at `cursor`, in a copy of the tree that has parents and the offsets of the document. */
export function nodeAt({ tree, draft }: Walk, start: number, cursor: number): SyntaxNode | undefined {
  const copies = new Map<TreeNode, SyntaxNode & { children: SyntaxNode[] }>();
  const copy = (node: TreeNode, parent: SyntaxNode | undefined): SyntaxNode[] => {
    const { from, to } = draft.toTyped(node);
    // What recovery put in has no place in the text.
    if (from === to) return [];
    const made = { rule: node.rule, from: start + from, to: start + to, parent, children: [] };
    copies.set(node, made);
    return [made];
  };

  let [found] = copy(tree, undefined);
  for (const [node, made] of copies) {
    made.children = node.children.flatMap((child) => copy(child, made));
    Object.freeze(Object.freeze(made).children);
  }

  if (!found || !touches(found, cursor)) return undefined;
  for (
    let inner: SyntaxNode | undefined = found;
    inner;
    inner = inner.children.findLast((child) => touches(child, cursor))
  )
    found = inner;
  return found;
}
