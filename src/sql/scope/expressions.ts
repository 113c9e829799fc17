import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Relation } from '../catalog/relation.js';
import { fold } from '../names.js';
import { child, itemsOf, nameOf } from '../tree.js';
import type { CallUse, ColumnUse, Resolution } from './resolution.js';
import { type Context, meaningIn, meaningOf, type Source } from './scope.js';

/** Resolves the names in expressions. */
export abstract class ExpressionResolver {
  protected readonly statement: ParsedStatement;

  constructor(
    protected readonly resolution: Resolution,
    /** The schema at the end of the script, for names that the database looks up only later. */
    protected readonly finalCatalog: () => Catalog,
  ) {
    this.statement = resolution.statement;
  }

  /** `first` is told the columns as soon as they are known, which a recursive CTE needs. */
  protected abstract select(node: TreeNode, around: Context, first?: (result: Relation) => void): Relation;
  protected abstract table(node: TreeNode, context: Context): Relation;

  protected visit(node: TreeNode, context: Context): void {
    switch (node.rule) {
      case 'Column':
        this.column(node, context);
        return;
      case 'OwnColumn':
        this.columnWithin(node, context.scope.target, context);
        return;
      case 'Select':
        this.select(node, context);
        return;
      case 'Table':
        this.table(node, context);
        return;
      case 'Call':
      case 'PlainCall':
      case 'Aggregate_general':
      case 'Aggregate_extreme':
        this.call(node, context);
        return;
      case 'Predicate':
      case 'Conjunction':
      case 'Expr':
      case 'Case':
        this.resolution.conditions.push({ node, context });
    }
    for (const inner of node.children) if (inner.children.length > 0) this.visit(inner, context);
  }

  protected partsOfColumn(node: TreeNode): [name?: string, qualifier?: ColumnUse['qualifier']] {
    const last = node.children.at(-1);
    if (!last || last.rule === 'Qualifier') return [];
    const qualifier = node.children.at(-2)?.children[0];
    return [nameOf(this.statement, last), qualifier && { node: qualifier, name: nameOf(this.statement, qualifier) }];
  }

  private column(node: TreeNode, context: Context): void {
    const [name, qualifier] = this.partsOfColumn(node);
    if (name === undefined) return;
    this.resolution.columns.set(node, {
      node,
      name,
      qualifier,
      context,
      meaning: meaningOf(context, name, qualifier?.name),
      within: undefined,
    });
  }

  protected columnWithin(node: TreeNode, within: Source | undefined, context: Context): void {
    const name = nameOf(this.statement, node);
    const meaning = within ? meaningIn(context.scope, [within], name, true) : ({ is: 'unsure' } as const);
    this.resolution.columns.set(node, { node, name, qualifier: undefined, context, meaning, within });
  }

  private call(node: TreeNode, context: Context): void {
    const [nameNode, list] = (node.rule === 'Call' ? node.children[0] : node)?.children ?? [];
    if (!nameNode) return;
    const name = nameOf(this.statement, nameNode);
    const args = itemsOf(child(list, 'ArgumentList') ?? list).filter(({ rule }) => rule !== '*');
    const definition = this.resolution.catalog.functions.get(fold(name));
    const window = child(node, 'Over');
    const isScalarExtreme = args.length > 1 && /^(min|max)$/i.test(name);
    const role: CallUse['role'] = window
      ? 'window'
      : definition?.kind === 'aggregate' && !isScalarExtreme
        ? 'aggregate'
        : 'scalar';
    const call = { node, nameNode, name, context, args, definition, role };
    this.resolution.calls.push(call);
    context.scope.calls.push(call);

    const inside = role === 'aggregate' ? { ...context, aggregate: node } : context;
    for (const part of [list, child(node, 'FilterClause'), window]) if (part) this.visit(part, inside);
  }

  protected noteTableFunction(node: TreeNode, nameNode: TreeNode, context: Context): void {
    const name = nameOf(this.statement, nameNode);
    const args = itemsOf(child(node, 'TableArguments'));
    const definition = this.resolution.catalog.functions.get(fold(name));
    this.resolution.calls.push({ node, nameNode, name, context, args, definition, role: 'table' });
  }
}
