import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import { type Catalog, declaredTable } from '../catalog/catalog.js';
import type { Relation } from '../catalog/relation.js';
import { defineTable, newRelation, saysIfNotExists, TableBuilder } from '../catalog/table-definition.js';
import { sameName } from '../names.js';
import { aliasOf, child, children, descendants, nameOf } from '../tree.js';
import { QueryResolver } from './queries.js';
import { Resolution } from './resolution.js';
import { type Context, NO_CTES, newScope, type Source } from './scope.js';

export function resolve(statement: ParsedStatement, catalog: Catalog, finalCatalog = () => catalog): Resolution {
  const resolution = new Resolution(statement, catalog);
  new StatementResolver(resolution, finalCatalog).run();
  return resolution;
}

/** Sets up the scopes of each kind of statement, in both modes. */
class StatementResolver extends QueryResolver {
  run(): void {
    const { tree } = this.statement;
    const scope = newScope(tree);
    for (const node of tree.children)
      this.command(node, { scope, clause: 'value', ctes: NO_CTES, isDeferred: false, aggregate: undefined });
    this.resolveUnusedCtes();
  }

  private command(node: TreeNode, context: Context): void {
    switch (node.rule) {
      case 'Explain':
        for (const inner of node.children) this.command(inner, context);
        break;
      case 'Select':
        this.select(node, context);
        break;
      case 'Insert':
      case 'Update':
      case 'Delete':
      case 'InsertCore':
      case 'UpdateCore':
      case 'DeleteCore':
      case 'ShowData':
        this.rows(node, this.withCtes(node, context));
        break;
      case 'CreateTable':
        this.createTable(node, context);
        break;
      case 'CreateView':
        this.visit(node, { ...context, isDeferred: true });
        break;
      case 'CreateTrigger':
        this.trigger(node, context);
        break;
      case 'AddRelationship':
      case 'DropRelationship':
        this.link(node, 'Parent', context);
        this.link(node, 'Child', context);
        break;
      default:
        this.aboutTables(node, context);
    }
  }

  /** Enters a scope whose target is `relation`. */
  private targeting(node: TreeNode, relation: Relation, around: Context, alias?: TreeNode): Context {
    const context = this.enter(node, around);
    const target = { name: alias ? nameOf(this.statement, alias) : relation.name, relation, node, alias };
    context.scope.sources.push(target);
    context.scope.target = target;
    return context;
  }

  private rows(statement: TreeNode, around: Context): void {
    const node = child(statement, 'InsertCore', 'UpdateCore') ?? child(statement, 'DeleteCore') ?? statement;
    const named = child(node, 'Target');
    const table = child(named ?? node, 'Table', 'TableName');
    if (!table) return;
    // A CTE can be read, but never changed.
    const context = this.targeting(node, this.table(table, { ...around, ctes: NO_CTES }), around, aliasOf(named));
    const { scope } = context;
    const target = scope.target as Source;
    const later = this.addSources(child(child(node, 'From'), 'Sources'), context);
    later();

    const inserted = child(node, 'InsertedRows_query');
    for (const part of [...node.children, ...(inserted?.children ?? []), ...children(statement, 'OrderByClause')]) {
      if (part.rule === 'Select' || part.rule === 'ValuesClause') this.visit(part, { ...around, clause: 'value' });
      else if (part.rule === 'InsertColumns' || part.rule === 'SetClause')
        this.visit(part, { ...context, clause: 'value' });
      else if (part.rule === 'WhereClause' || part.rule === 'OrderByClause')
        this.visit(part, { ...context, clause: 'where' });
      else if (part.rule === 'UpsertClause') {
        const excluded = { name: 'excluded', relation: target.relation, node, qualifiedOnly: true };
        this.visit(part, { ...context, clause: 'value', scope: { ...scope, sources: [target, excluded] } });
      }
    }
    this.limit(statement, context);

    const returning = child(statement, 'ReturningClause');
    if (returning) this.results(child(returning, 'Results'), this.targeting(returning, target.relation, around));
  }

  private createTable(node: TreeNode, around: Context): void {
    const query = child(node, 'AsSelect');
    const empty = newRelation(this.statement, node) ?? { name: '', columns: [] };
    const isSkipped = saysIfNotExists(node) && declaredTable(this.resolution.catalog, empty.name);
    const context = isSkipped ? { ...around, isDeferred: true } : around;
    if (query) this.visit(query, context);
    else this.definition(node, Object.assign(defineTable(this.statement, node, empty), { open: false }), context);
  }

  /** The parts of a statement that defines or changes `table`. */
  private definition(node: TreeNode, table: Relation, around: Context): void {
    const context = this.targeting(node, table, around);
    for (const part of node.children) {
      if (part.rule !== 'Table') this.visit(part, { ...context, clause: 'constraint' });
    }
    for (const reference of descendants(node, 'References')) this.link(reference, 'Parent', context, table);
  }

  /** One side of a foreign key. `own` is the table being defined, if the parent need not exist yet. */
  private link(node: TreeNode, side: 'Parent' | 'Child', context: Context, own?: Relation): void {
    const [table] = descendants(node, `${side}Table`);
    if (!table) return;
    const place = own ? { ...context, isDeferred: true } : context;
    const isSelf = own && sameName(own.name, nameOf(this.statement, table));
    if (isSelf)
      this.resolution.tables.push({
        node: table,
        name: own.name,
        database: undefined,
        context: place,
        relation: own,
        mustExist: true,
      });
    const relation = isSelf ? own : this.table(table, place);
    const within = { name: relation.name, relation, node: table };
    for (const column of descendants(node, `${side}Column`)) this.columnWithin(column, within, place);
  }

  private trigger(node: TreeNode, around: Context): void {
    const table = child(node, 'Table');
    if (!table) return;
    const context = this.targeting(node, this.table(table, around), { ...around, isDeferred: true });
    const event = child(node, 'TriggerEvent');
    if (event) this.visit(event, context);
    const rows = child(event, 'insert') ? ['new'] : child(event, 'delete') ? ['old'] : ['new', 'old'];
    context.scope.sources = rows.map((name) => ({ ...(context.scope.target as Source), name, qualifiedOnly: true }));

    const body = node.children.slice(node.children.indexOf(table) + 1);
    const condition = child(node, 'when') && body[body.findIndex(({ rule }) => rule === 'when') + 1];
    if (condition) this.visit(condition, { ...context, clause: 'where' });
    for (const step of body) if (step.rule === 'Select' || step.rule.endsWith('Core')) this.command(step, context);
  }

  /** Any other statement that names tables, and perhaps columns of the first. */
  private aboutTables(node: TreeNode, context: Context): void {
    const holder = child(node, 'Index') ?? node;
    const names = holder.children.filter(({ rule }) => rule === 'Table' || rule === 'TableName' || rule === 'ViewName');
    const [table] = names.map((name) => this.table(name, context));
    if (child(node, 'IfExistsClause') || child(node, 'SchemaName') || child(child(node, 'NewObject'), 'SchemaName')) {
      for (const use of this.resolution.tables) use.mustExist = false;
    }
    if (!table) return;
    const [added] = descendants(node, 'ColumnDefinition');
    const builder = added && new TableBuilder(this.statement, table);
    if (added) builder?.addColumn(added);
    this.definition(holder, builder?.table ?? table, context);
  }
}
