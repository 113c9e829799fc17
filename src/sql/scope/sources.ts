import type { TreeNode } from '../../toolkit.js';
import { readableTable } from '../catalog/catalog.js';
import { columnOf, type Relation, siteOf } from '../catalog/relation.js';
import { databaseOf } from '../catalog/table-definition.js';
import { fold } from '../names.js';
import { aliasOf, child, children, itemsOf, nameOf, textOf } from '../tree.js';
import { ExpressionResolver } from './expressions.js';
import { type Context, type Cte, meaningIn } from './scope.js';

/** CTEs that use each other are resolved one inside the other. A longer chain is cut, to keep the stack safe. */
const LONGEST_CTE_CHAIN = 100;

export const unknownRelation = (name: string): Relation => ({ name, columns: [], open: true });

/** Resolves what a statement reads from: tables, CTEs, subqueries and the joins between them. */
export abstract class SourceResolver extends ExpressionResolver {
  private readonly declaredCtes: Cte[] = [];
  private openCtes = 0;

  protected withCtes(statement: TreeNode, around: Context): Context {
    const declared = child(statement, 'PlainWith', 'RecursiveWith');
    if (!declared) return around;
    const ctes = new Map(around.ctes);
    const context = { ...around, ctes };
    for (const node of children(declared, 'Cte')) {
      const cte = { name: nameOf(this.statement, node.children[0] ?? node), node, context };
      ctes.set(fold(cte.name), cte);
      this.declaredCtes.push(cte);
    }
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
        site: siteOf(statement, own),
      }));
      const site = siteOf(statement, node.children[0] ?? node);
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
    const cte = database === undefined ? context.ctes.get(fold(name)) : undefined;
    const relation = cte
      ? this.cte(cte, user)
      : (readableTable(resolution.catalog, name, database) ??
        (context.isDeferred ? readableTable(this.finalCatalog(), name, database) : undefined));
    resolution.tables.push({
      node: nameNode,
      name,
      database,
      context,
      relation,
      mustExist: database === undefined || fold(database) === 'main',
    });
    return relation ?? unknownRelation(name);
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
    const add = (relation: Relation, qualifiedOnly = false) =>
      sources.push({
        name: alias ? nameOf(this.statement, alias) : relation.name,
        relation,
        node,
        alias,
        join,
        merged: undefined,
        qualifiedOnly,
      });
    if (node.rule === 'Source_group') {
      const inner = sources.slice(first).map(({ relation }) => relation);
      const columns = inner.flatMap(({ columns }) => columns);
      if (alias) add({ name: '', kind: 'query', columns, open: inner.some(({ open }) => open) }, true);
      return;
    }
    // A source cannot read its neighbours, only the query around theirs.
    const { scope, clause, aggregate } = outer ?? context;
    const beside = { scope, clause, ctes: context.ctes, isDeferred: context.isDeferred, aggregate };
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
}
