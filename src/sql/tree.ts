import { inCaseOf, type ParsedStatement, pathTo, type Range, type TreeNode } from '../toolkit.js';
import { unquote } from './names.js';

// Ways to read the tree of a SQL statement. Any part may be absent, since the text may be unfinished.

type Text = Pick<ParsedStatement, 'text'>;

export function child(node: TreeNode | undefined, rule: string, otherRule?: string): TreeNode | undefined {
  if (node) for (const inner of node.children) if (inner.rule === rule || inner.rule === otherRule) return inner;
  return undefined;
}

export function children(node: TreeNode | undefined, rule: string): TreeNode[] {
  return node?.children.filter((inner) => inner.rule === rule) ?? [];
}

/** The nodes under `node` with this rule, in order, without those inside another of them. */
export function descendants(node: TreeNode | undefined, rule: string, found: TreeNode[] = []): TreeNode[] {
  for (const inner of node?.children ?? []) {
    if (inner.rule === rule) found.push(inner);
    else if (inner.children.length > 0) descendants(inner, rule, found);
  }
  return found;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

export function textOf({ text }: Text, { from, to }: Range): string {
  return text.slice(from, to);
}

/** The name that a node such as `TableName`, `Column` or an alias ends in, without its quotes. */
export function nameOf(statement: Text, node: TreeNode): string {
  return unquote(textOf(statement, lastToken(node)));
}

export function lastToken(node: TreeNode): TreeNode {
  const last = node.children.at(-1);
  return last ? lastToken(last) : node;
}

/** A node's keywords, in lower case with single spaces. */
export function wordsOf(statement: Text, node: TreeNode): string {
  if (node.children.length === 0) return textOf(statement, node).toLowerCase();
  return node.children.map((inner) => wordsOf(statement, inner)).join(' ');
}

/** A keyword in the case that the statement starts with. */
export function cased({ text, tree }: Pick<ParsedStatement, 'text' | 'tree'>, keyword: string): string {
  return inCaseOf(text.slice(tree.from, tree.from + 2), keyword);
}

const NOT_ITEMS = new Set(['(', ')', ',', 'Quantifier', 'OrderByClause']);

/** The items of a list, without its brackets and commas. */
export function itemsOf(list: TreeNode | undefined, keywords = 0): TreeNode[] {
  return list?.children.filter(({ rule }, index) => index >= keywords && !NOT_ITEMS.has(rule)) ?? [];
}

/** The alias of a result, a source or a target. */
export function aliasOf(node: TreeNode | undefined): TreeNode | undefined {
  const alias = child(child(node, 'ResultAlias') ?? node, 'AsAlias', 'BareAlias');
  return alias && lastToken(alias).rule !== 'as' ? alias : undefined;
}

/** An expression without the brackets around it. */
export function unwrapped(node: TreeNode): TreeNode {
  const [inner, other] = node.rule === 'Parenthesised' ? itemsOf(node) : [];
  return inner && !other ? unwrapped(inner) : node;
}

/** The conditions that `and` joins at the top of a condition. */
export function conjunctsOf(condition: TreeNode | undefined, found: TreeNode[] = []): TreeNode[] {
  const node = condition && unwrapped(condition);
  if (node?.rule === 'Conjunction') {
    for (const part of node.children) if (part.rule !== 'and') conjunctsOf(part, found);
  } else if (node) found.push(node);
  return found;
}

/** The value of a number or a string. */
export function literalOf(statement: Text, node: TreeNode | undefined): string | number | undefined {
  if (node?.rule === 'string') return nameOf(statement, node);
  const isSigned = node?.rule === 'Operand' && node.children.length === 2 && node.children[0]?.rule === 'sign';
  if (!node || (isSigned ? lastToken(node) : node).rule !== 'number') return undefined;
  const text = textOf(statement, node);
  const value = Number(text) || Number(text.replace(/[_\s]/g, ''));
  return Number.isNaN(value) ? undefined : value;
}

/** A predicate that is one comparison, such as `price < 10`. `==` is given as `=`, and `!=` as `<>`. */
export interface Comparison {
  left: TreeNode;
  operator: string;
  operatorNode: TreeNode;
  right: TreeNode;
}

export function comparisonOf(statement: Text, node: TreeNode): Comparison | undefined {
  const [left, test, more] = node.rule === 'Predicate' ? node.children : [];
  return left && test && !more ? comparisonIn(statement, left, test) : undefined;
}

export function comparisonIn(statement: Text, left: TreeNode, test: TreeNode): Comparison | undefined {
  const [operatorNode, right] = test.rule === 'Comparison' ? test.children : [];
  if (!operatorNode || !right) return undefined;
  const written = textOf(statement, operatorNode);
  return { left, operator: written === '==' ? '=' : written === '!=' ? '<>' : written, operatorNode, right };
}

/** The nodes from `root` down to the parent of `node`. */
export function pathBelow(root: TreeNode, node: TreeNode): TreeNode[] {
  const path = pathTo(root, node.from);
  return path.slice(0, Math.max(path.indexOf(node), 0));
}
