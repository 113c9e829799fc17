import { closerOf } from '../../driver/lexer.js';
import { pathTo, type Range, type TreeNode, tokensBefore } from '../../driver/tree.js';
import type { OutlineItem } from '../answers.js';
import { shifted } from '../statement.js';
import type { NameModel, Occurrence } from './resolve.js';

/** A text's declarations, each inside the one whose text holds it. */
export function outlineOf({ occurrences }: NameModel): OutlineItem[] {
  const declarations = occurrences.filter(
    ({ isDefinition, symbol, from }) => isDefinition && symbol?.declaration?.from === from,
  );
  const paths = declarations.map(pathAround);
  const byNode = new Map<TreeNode | undefined, Occurrence[]>();
  for (const [index, own] of declarations.entries()) {
    const node = paths[index]?.at(-1);
    byNode.get(node)?.push(own) ?? byNode.set(node, [own]);
  }

  const top: OutlineItem[] = [];
  const around: OutlineItem[] = [];
  for (const [index, own] of declarations.entries()) {
    const path = paths[index] as TreeNode[];
    // In a list of names, such as parameters, no one of them owns the node. A function's name before them does.
    const [first, second] = byNode.get(path.at(-1)) as Occurrence[];
    const ownsNode = path.length > 0 && first === own && second?.kinds !== own.kinds && !isFirstInBrackets(own, path);
    const nameRange = { from: own.from, to: own.to };
    const { from, to } = ownsNode ? extentOf(own, path) : nameRange;
    const item = { name: own.name, kind: own.kinds[0]?.name ?? '', from, to, nameRange, children: [] };
    while ((around.at(-1)?.to ?? Infinity) < to) around.pop();
    (around.at(-1)?.children ?? top).push(item);
    around.push(item);
  }
  return top;
}

/** The nodes that hold a name and more than a sigil beside it, outermost first. */
function pathAround({ from, to, placed: [{ result }, start] }: Occurrence): TreeNode[] {
  const at = result.draft.fromTyped(from - start, 'after');
  return pathTo(result.tree, at).filter((node) => node.to - node.from > to - from + 1);
}

/** The innermost node of `path`, or the larger one that it is the heading of, as in `Function = Signature Block`. */
function extentOf(declaration: Occurrence, path: readonly TreeNode[]): Range {
  const [{ mode, result }, start] = declaration.placed;
  const isHeading = (node: TreeNode, parent: TreeNode | undefined) =>
    parent?.from === node.from &&
    parent.children.every(({ rule }) => rule !== parent.rule) &&
    Object.keys(mode.syntax.grammar.shapes[parent.rule]?.lists ?? {}).length === 0;
  const node = path.findLast((own, index) => !isHeading(own, path[index - 1])) as TreeNode;
  const { from, to } = shifted(result.draft.toTyped(node), start);
  return { from: Math.min(from, declaration.from), to: Math.max(to, declaration.to) };
}

function isFirstInBrackets({ from, placed: [{ result }, start] }: Occurrence, path: readonly TreeNode[]): boolean {
  const [before] = tokensBefore(path.at(-1) as TreeNode, result.draft.fromTyped(from - start, 'after'));
  return before !== undefined && closerOf(before.text) !== undefined;
}
