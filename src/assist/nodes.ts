import { Node, type NodeSource } from '../driver/node.js';
import { type TreeNode, touches } from '../driver/tree.js';
import type { DocumentTree, SyntaxNode } from './answers.js';
import { highlightsOf } from './highlights.js';
import type { Placed, Statement } from './statement.js';

// The trees that a document gives out: frozen copies, with parents and in the offsets of the document.

/** Each part is made when it is first read, from the text as it was when the tree was asked for. */
export function documentTree(text: string, placed: readonly Placed[]): DocumentTree {
  let statements: readonly SyntaxNode[] | undefined;
  let comments: DocumentTree['comments'] | undefined;
  return Object.freeze({
    rule: '#document',
    from: 0,
    to: text.length,
    text,
    alternative: undefined,
    get children() {
      statements ??= Object.freeze(placed.flatMap(([statement, start]) => copyOf(statement, start) ?? []));
      return statements;
    },
    get comments() {
      comments ??= placed.flatMap(([statement, start]) =>
        highlightsOf(statement, { from: 0, to: statement.text.length })
          .filter(({ kind }) => kind === 'comment')
          .map(({ from, to }) => ({ from: start + from, to: start + to, text: statement.text.slice(from, to) })),
      );
      return comments;
    },
  });
}

export function nodeAt(statement: Statement, start: number, cursor: number): SyntaxNode | undefined {
  let found: SyntaxNode | undefined;
  for (let inner = copyOf(statement, start); inner && touches(inner, cursor); ) {
    found = inner;
    inner = inner.children.findLast((child) => touches(child, cursor));
  }
  return found;
}

function copyOf({ text, result: { tree, draft } }: Statement, start: number): SyntaxNode | undefined {
  const copies = new Map<TreeNode, SyntaxNode & { children: SyntaxNode[] }>();
  const originals = new Map<TreeNode, TreeNode>();
  const shapes: NodeSource['shapes'] = {
    childrenNamed(node, _, name) {
      const found: TreeNode | TreeNode[] | undefined = Reflect.get(originals.get(node) as TreeNode, name);
      return Array.isArray(found) ? found.flatMap((own) => copies.get(own) ?? []) : found && copies.get(found);
    },
    alternativeOf: (token) => originals.get(token)?.alternative,
  };
  const source = { text, start, shapes };
  const copy = (node: TreeNode, parent: SyntaxNode | undefined): SyntaxNode[] => {
    const { from, to } = draft.toTyped(node);
    // What recovery put in has no place in the text.
    if (from === to) return [];
    const made = Object.assign(new Node(source, node.rule, Node.kindIdOf(node), start + from, start + to, []), {
      parent,
      children: [],
    });
    copies.set(node, made);
    originals.set(made, node);
    return [made];
  };

  const [root] = copy(tree, undefined);
  for (const [node, made] of copies) {
    made.children = node.children.flatMap((child) => copy(child, made));
    Object.freeze(Object.freeze(made).children);
  }
  return root;
}
