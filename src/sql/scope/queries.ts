import type { TreeNode } from '../../toolkit.js';
import { readableTable } from '../catalog/catalog.js';
import { columnOf, type Field, includesName, type Relation, visibleColumns } from '../catalog/relation.js';
import { databaseOf } from '../catalog/table-definition.js';
import { fold, sameName } from '../names.js';
import { aliasOf, child, children, itemsOf, nameOf, textOf, unwrapped } from '../tree.js';
import { ExpressionResolver } from './expressions.js';
import { aliasNamed, type Context, type Cte, meaningIn, meaningOf, type Scope, type Source } from './scope.js';

/** CTEs that use each other are resolved one inside the other. A longer chain is cut, to keep the stack safe. */
const LONGEST_CTE_CHAIN = 100;

const unknownRelation = (name: string): Relation => ({ name, columns: [], open: true });

/** Resolves `select`, with its CTEs, sources and results. */
export class QueryResolver extends ExpressionResolver {
  private readonly declaredCtes: Cte[] = [];
  private openCtes = 0;

  /** `first` is told the columns as soon as they are known, which a recursive CTE needs. */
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
        scope: { node: limit, sources: [], aliases: [], outer: undefined },
      });
  }

  protected enter(node: TreeNode, outer: Context): Context {
    const scope: Scope = { node, sources: [], aliases: [], outer };
    const context: Context = { scope, clause: 'result', ctes: outer.ctes, isDeferred: outer.isDeferred };
    this.resolution.scopes.push(context);
    return context;
  }

  protected withCtes(statement: TreeNode, around: Context): Context {
    const declared = child(statement, 'PlainWith', 'RecursiveWith');
    if (!declared) return around;
    const ctes: Cte[] = [];
    const context = { ...around, ctes };
    for (const node of children(declared, 'Cte')) {
      const cte = { name: nameOf(this.statement, node.children[0] ?? node), node, context };
      ctes.push(cte);
      this.declaredCtes.push(cte);
    }
    for (const outer of around.ctes) ctes.push(outer);
    return context;
  }

  /** The database reads a CTE only where it is used. The rest are resolved last, for the help that they still need. */
  protected resolveUnusedCtes(): void {
    for (const cte of this.declaredCtes) if (!cte.relation) this.cte(cte, { ...cte.context, isDeferred: true });
  }

  /** A CTE sees the outer columns of the place where it is used. */
  private cte(cte: Cte, user: Context): Relation {
    const { statement } = this;
    const { name, node } = cte;
    if (cte.relation || this.openCtes >= LONGEST_CTE_CHAIN) return cte.relation ?? unknownRelation(name);
    const given = itemsOf(child(node, 'ColumnNames'));
    const declare = ({ columns, open }: Relation) => {
      const named = given.map((own, index) => ({
        ...columns[index],
        name: nameOf(statement, own),
        site: this.siteOf(own),
      }));
      const site = this.siteOf(node.children[0] ?? node);
      cte.relation = {
        name,
        kind: 'cte',
        site,
        columns: given.length > 0 ? named : columns,
        open: given.length === 0 && !!open,
      };
      return cte.relation;
    };
    let relation = declare(unknownRelation(name));
    const select = child(child(node, 'Query'), 'Select');
    this.openCtes++;
    if (select) relation = declare(this.select(select, { ...user, ctes: cte.context.ctes }, declare));
    this.openCtes--;
    return relation;
  }

  /** Resolves a `Table`, or a bare name of one. `user` is the place whose columns a CTE may read. */
  protected table(node: TreeNode, context: Context, user = context): Relation {
    const { statement, resolution } = this;
    const nameNode = node.rule === 'Table' ? child(node, 'TableName') : node;
    if (!nameNode || statement.isGuessed(nameNode.from)) return unknownRelation('');
    const name = nameOf(statement, nameNode);
    const database = databaseOf(statement, node);
    const cte = database === undefined ? context.ctes.find((candidate) => sameName(candidate.name, name)) : undefined;
    const relation = cte
      ? this.cte(cte, user)
      : (readableTable(resolution.catalog, name, database) ??
        (context.isDeferred ? readableTable(this.finalCatalog(), name, database) : undefined));
    resolution.tables.push({
      node: nameNode,
      name,
      context,
      relation,
      mustExist: database === undefined || fold(database) === 'main',
    });
    return relation ?? unknownRelation(name);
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

  /** Gives the function that resolves their conditions, which can see all the sources and the result aliases. */
  protected addSources(list: TreeNode | undefined, context: Context): () => void {
    const conditions: TreeNode[] = [];
    const add = (sources: TreeNode | undefined, outerJoin?: TreeNode) => {
      for (const entry of sources?.children ?? []) {
        const isJoin = !entry.rule.startsWith('Source_');
        const node = isJoin ? entry.children.find(({ rule }) => rule.startsWith('Source_')) : entry;
        if (!node) continue;
        const first = context.scope.sources.length;
        const join = isJoin ? entry : outerJoin;
        if (node.rule === 'Source_group') add(child(node, 'Sources'), join);
        this.addSource(node, join, context, first);
        if (isJoin) this.merge(entry, context, first);
        for (const part of [child(node, 'TableArguments'), isJoin && child(entry, 'On')])
          if (part) conditions.push(part);
      }
    };
    add(list);
    return () => {
      for (const condition of conditions) this.visit(condition, { ...context, clause: 'on' });
    };
  }

  private addSource(node: TreeNode, join: TreeNode | undefined, context: Context, first: number): void {
    const { sources, outer } = context.scope;
    const alias = aliasOf(node);
    const add = (relation: Relation, extra?: Partial<Source>) =>
      sources.push({
        name: alias ? nameOf(this.statement, alias) : relation.name,
        relation,
        node,
        alias,
        join,
        ...extra,
      });
    if (node.rule === 'Source_group') {
      const inner = sources.slice(first).map(({ relation }) => relation);
      const columns = inner.flatMap(({ columns }) => columns);
      if (alias)
        add({ name: '', kind: 'query', columns, open: inner.some(({ open }) => open) }, { qualifiedOnly: true });
      return;
    }
    // A source cannot read its neighbours, only the query around theirs.
    const beside = { ...(outer ?? context), ctes: context.ctes, isDeferred: context.isDeferred };
    const table = child(node, 'Table');
    const select = child(child(node, 'Query'), 'Select');
    if (table && node.rule === 'Source_function') this.noteTableFunction(node, table, context);
    add(table ? this.table(table, context, beside) : select ? this.select(select, beside) : unknownRelation(''));
    const use = this.resolution.tables.at(-1);
    if (use && table && node.rule === 'Source_function') use.mustExist = false;
  }

  private merge(join: TreeNode, context: Context, first: number): void {
    const { scope } = context;
    const [left, right] = [scope.sources.slice(0, first), scope.sources.slice(first)];
    const shared = children(child(join, 'Using'), 'SharedColumn');
    const words = child(join, 'natural', 'shuffledJoinWords');
    const isNatural = words && /natural/i.test(textOf(this.statement, words));
    for (const node of shared) {
      const name = nameOf(this.statement, node);
      const sides = [right, left].map((sources) => ({ sources, meaning: meaningIn(scope, sources, name, false) }));
      const side =
        sides.find(({ meaning }) => meaning.is === 'unknown') ??
        sides.find(({ meaning }) => meaning.is !== 'ambiguous');
      this.resolution.columns.set(node, {
        node,
        name,
        context,
        meaning: side?.meaning ?? { is: 'unsure' },
        within: side?.sources.at(-1),
      });
    }
    for (const source of isNatural || shared.length > 0 ? right : []) {
      const common = source.relation.columns.filter(({ name }) =>
        left.some(({ relation }) => relation.open || columnOf(relation, name)),
      );
      const names = isNatural ? common.map(({ name }) => name) : shared.map((node) => nameOf(this.statement, node));
      source.merged = [...(source.merged ?? []), ...names];
    }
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
    const column = {
      ...known,
      hidden: false,
      name: nameOf(this.statement, alias),
      site: this.siteOf(alias.children.at(-1) ?? alias),
    };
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
