import type { TreeNode } from '../../toolkit.js';
import { columnOf, type Field, includesName, type Relation, siteOf, visibleColumns } from '../catalog/relation.js';
import { sameName } from '../names.js';
import { aliasOf, child, children, itemsOf, nameOf, textOf, unwrapped } from '../tree.js';
import { aliasNamed, type Context, meaningOf, newScope, type Scope } from './scope.js';
import { SourceResolver, unknownRelation } from './sources.js';

/** Resolves `select`, with its clauses and results. */
export class QueryResolver extends SourceResolver {
  protected select(node: TreeNode, around: Context, first?: (result: Relation) => void): Relation {
    const context = this.withCtes(node, around);
    this.resolution.queries.push({ node, context });
    const parts: Context[] = [];
    let result: Relation | undefined;
    for (const part of node.children) {
      if (part.rule !== 'SelectCore' && part.rule !== 'ValuesClause') continue;
      const inner = this.enter(part, context);
      const own = part.rule === 'SelectCore' ? this.core(part, inner) : this.values(part, inner);
      this.resolution.results.set(part, own);
      parts.push(inner);
      if (!result) first?.(own);
      result ??= own;
    }
    for (const key of children(child(node, 'OrderByClause'), 'SortKey')) this.sortKey(key, parts);
    this.limit(node, context);
    result ??= unknownRelation('');
    this.resolution.results.set(node, result);
    return result;
  }

  /** A limit sees no column, not even one of an outer query. */
  protected limit(statement: TreeNode, context: Context): void {
    const limit = child(statement, 'LimitClause');
    if (limit)
      this.visit(limit, {
        ...context,
        clause: 'value',
        scope: newScope(limit),
      });
  }

  protected enter(node: TreeNode, outer: Context): Context {
    const scope = newScope(node, outer);
    const context: Context = {
      scope,
      clause: 'result',
      ctes: outer.ctes,
      isDeferred: outer.isDeferred,
      aggregate: undefined,
    };
    this.resolution.scopes.push(context);
    return context;
  }

  private values(node: TreeNode, context: Context): Relation {
    this.visit(node, { ...context, clause: 'value' });
    const columns = itemsOf(child(node, 'Row')).map((_, index) => ({ name: `column${index + 1}` }));
    return { name: '', kind: 'query', columns };
  }

  private core(node: TreeNode, context: Context): Relation {
    const later = this.addSources(child(child(node, 'From'), 'Sources'), context);
    const result = this.results(child(node, 'Results'), context);
    later();
    for (const clause of node.children) {
      if (clause.rule === 'WhereClause') this.visit(clause, { ...context, clause: 'where' });
      else if (clause.rule === 'GroupByClause') this.visit(clause, { ...context, clause: 'group' });
      else if (clause.rule === 'HavingClause') this.visit(clause, { ...context, clause: 'having' });
      else if (clause.rule === 'WindowClause') this.visit(clause, { ...context, clause: 'order', isDeferred: true });
    }
    return result;
  }

  protected results(list: TreeNode | undefined, context: Context): Relation {
    const { scope } = context;
    const columns: Field[] = [];
    let open = !list;
    for (const node of list?.children ?? []) {
      const [first] = node.children;
      if (!first) continue;
      if (node.rule === 'Result_value') {
        this.visit(first, context);
        columns.push(this.resultColumn(first, aliasOf(node), scope));
        continue;
      }
      const qualifier = first.children[0] && nameOf(this.statement, first.children[0]);
      const sources = scope.sources.filter((source) =>
        qualifier === undefined ? !source.qualifiedOnly : sameName(source.name, qualifier),
      );
      if (qualifier !== undefined) this.resolution.stars.push({ node: first, context });
      open ||= sources.length === 0 || sources.some(({ relation }) => relation.open);
      for (const { relation, merged } of sources) {
        for (const column of visibleColumns(relation))
          if (qualifier !== undefined || !includesName(merged, column.name)) columns.push(column);
      }
    }
    return { name: '', kind: 'query', columns, open };
  }

  private resultColumn(expression: TreeNode, alias: TreeNode | undefined, scope: Scope): Field {
    let plain = unwrapped(expression);
    if (plain.rule === 'Calculation' && plain.children[1]?.rule === 'CollateClause') plain = plain.children[0] ?? plain;
    const known = this.resolution.columnAt(plain)?.column;
    if (!alias) {
      const name = plain.rule === 'Column' ? nameOf(this.statement, plain) : textOf(this.statement, expression);
      return known && sameName(known.name, name) && !known.hidden ? known : { name };
    }
    const own = {
      name: nameOf(this.statement, alias),
      hidden: false,
      site: siteOf(this.statement, alias.children.at(-1) ?? alias),
    };
    const column = known ? { ...known, ...own } : own;
    scope.aliases.push({ column, expression });
    return column;
  }

  /** A bare name in `order by` means a result before it means a source's column, and may be from any part of the query. */
  private sortKey(key: TreeNode, parts: Context[]): void {
    const [last] = parts.slice(-1);
    if (!last) return;
    const [value] = key.children;
    const sorted =
      value?.rule === 'Calculation' && value.children[1]?.rule === 'CollateClause' ? value.children[0] : value;
    const node = sorted && unwrapped(sorted);
    const places = parts.map((part): Context => ({ ...part, clause: 'order' }));
    const [name, qualifier] = node?.rule === 'Column' ? this.partsOfColumn(node) : [];
    const fits = (place: Context) => name !== undefined && meaningOf(place, name, qualifier?.name).is !== 'unknown';
    const context = places.find(fits) ?? places[0] ?? last;
    this.visit(key, context);
    // An expression is matched against each part in turn, so no one part can call its names wrong.
    if (parts.length > 1 && name === undefined)
      for (const inner of this.resolution.usesIn(key)) inner.meaning = { is: 'unsure' };

    const use = node && qualifier === undefined && this.resolution.columns.get(node);
    if (!use) return;
    const { scope } = context;
    const alias = aliasNamed(scope, use.name);
    const results = child(scope.node, 'Results')?.children ?? [];
    const isListed =
      parts.length > 1 || results.some(({ rule }) => rule === 'Result_star' || rule === 'Result_tableStar');
    if (alias) use.meaning = { is: 'alias', alias, scope };
    else if (use.meaning.is !== 'column' && isListed && parts.some((part) => this.gives(part.scope.node, use.name)))
      use.meaning = { is: 'unsure' };
  }

  private gives(part: TreeNode, name: string): boolean {
    const result = this.resolution.results.get(part);
    return !!result && (!!result.open || !!columnOf(result, name));
  }
}
