import * as Kind from '../../generated/core-sql-kinds.js';
import type { Names, Syntax } from '../../generated/sql-nodes.js';
import { byKind, inCaseOf, type ParsedStatement, type Range } from '../../toolkit.js';

// Ways to read the tree of a SQL statement. Any child may be missing, since the text may be unfinished.

export type { Syntax };
export type Node = Syntax.$Any;
export type Statement = ParsedStatement<Names>;
export type NodeOf<Rule extends Node['rule']> = Extract<Node, { rule: Rule }>;

/** Functions by kind of node, each of which gets a node of its own kind. */
export type ByKind<Rest extends unknown[], Result = void> = {
  readonly [Own in Node as Own['rule']]?: (node: Own, ...rest: Rest) => Result;
};

const finders = new WeakMap<object, (node: Node) => unknown>();

/** Gives the function that finds the entry for a node in a table. */
export function finderOf<Rest extends unknown[], Result>(table: ByKind<Rest, Result>) {
  if (!finders.has(table)) finders.set(table, byKind<unknown>(table));
  return finders.get(table) as (node: Node) => ((node: Node, ...rest: Rest) => Result) | undefined;
}

/** The nodes of one kind under `node`, in order, without those inside another of them. */
export function descendants<Rule extends Node['rule']>(
  node: Node | undefined,
  rule: Rule,
  found: NodeOf<Rule>[] = [],
): NodeOf<Rule>[] {
  for (const inner of node?.children ?? []) {
    if (inner.rule === rule) found.push(inner as NodeOf<Rule>);
    else if (inner.children.length > 0) descendants(inner, rule, found);
  }
  return found;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

export function lastToken(node: Node): Node {
  let last = node;
  while (last.children.length > 0) last = last.children[last.children.length - 1] as Node;
  return last;
}

/** A node's keywords, in lower case with single spaces. */
export function wordsOf(node: Node): string {
  return node.children.length === 0 ? node.text.toLowerCase() : node.children.map(wordsOf).join(' ');
}

/** A keyword in the case that the statement starts with. */
export function cased({ tree }: Pick<Statement, 'tree'>, keyword: string): string {
  return inCaseOf(tree.text.slice(0, 2), keyword);
}

/** The alias of a result, a source or a target, once it has its name. */
export function aliasOf(node: Node | undefined): Syntax.AsAlias | Syntax.BareAlias | undefined {
  const alias = node && 'alias' in node ? node.alias : undefined;
  return alias?.name && alias;
}

/** The node as the `select … from … where …` of a query, if it is one. */
export function asCore(node: Node | undefined): Syntax.SelectCore | undefined {
  return node?.rule === Kind.SelectCore ? node : undefined;
}

export function coresOf(select: Syntax.Select | undefined): Syntax.SelectCore[] {
  return select?.parts.filter((part) => part.rule === Kind.SelectCore) ?? [];
}

/** The expression of an item in a select list, unless the item is a star. */
export function expressionOf(result: Syntax.Result | undefined): Syntax.Expr | undefined {
  return result?.rule === Kind.ResultColumn ? result.expr : undefined;
}

export const whereOf = (node: Node) =>
  'where' in node && node.where?.rule === Kind.WhereClause ? node.where : undefined;
export const fromOf = (node: Node) => ('fromClause' in node ? node.fromClause : undefined);
export const onOf = (join: Syntax.Join | undefined) => (join && 'on' in join ? join.on : undefined);
export const usingOf = (join: Syntax.Join | undefined) => (join && 'using' in join ? join.using : undefined);
