import * as Kind from '../../../generated/core-sql-kinds.js';
import { declaredIndex, declaredTable, isInMain } from '../../model/catalog.js';
import type { Relation } from '../../model/relation.js';
import { type Context, inClause, NO_CTES, type Scope, type Source } from '../../model/scope.js';
import { aliasOf, descendants, fromOf, type Node, type Syntax } from '../../model/syntax.js';
import type { Binder, ScopeRules } from './binder.js';
import { bindColumnOf } from './expressions.js';
import { bindResults } from './queries.js';
import { bindFrom } from './sources.js';
import { newRelation, TableBuilder } from './table-builder.js';
import { bindTable, type TableOptions, withCtes } from './tables.js';

export const STATEMENT_RULES: ScopeRules = {
  [Kind.Insert]: (node, context, binder) => bindChange(node, node.insertCore, context, binder),
  [Kind.Update]: (node, context, binder) => bindChange(node, node.updateCore, context, binder),
  [Kind.Delete]: (node, context, binder) => bindChange(node, node.deleteCore, context, binder),
  [Kind.InsertCore]: bindRows,
  [Kind.UpdateCore]: bindRows,
  [Kind.DeleteCore]: bindRows,

  // The rows to insert cannot read the table that they go into.
  [Kind.GivenRows](node, context, binder) {
    binder.bind(node.query, inClause(context.scope.outer as Context, 'value'));
    for (const upsert of node.upserts ?? []) bindUpsert(upsert, context, binder);
  },

  [Kind.CreateTable](node, around, binder) {
    const { model } = binder;
    const empty = newRelation(node, model) ?? { name: '', columns: [] };
    const isSkipped = node.newObject?.ifNotExists && declaredTable(model.catalog, empty.name);
    const context = isSkipped ? { ...around, isDeferred: true } : around;
    if (node.asSelect) return binder.bind(node.asSelect, context);
    const builder = new TableBuilder(model.statement, binder.binding, empty, model.catalog).add(node);
    builder.table.open = builder.borrowed.some((own) => !own || own.open);
    const name = empty.site && node.newObject?.name;
    if (name) model.declarations.push({ node: name, symbol: { is: 'relation', relation: builder.table } });
    bindDefinition(node, builder, context, binder);
  },

  [Kind.CreateView](node, context, binder) {
    binder.bind(node.select, { ...context, isDeferred: binder.model.semantics.readsQueriesLate });
  },

  [Kind.AlterTable]: (node, context, binder) => bindAbout(node, node.table, context, binder),
  [Kind.CreateIndex](node, around, binder) {
    const { model } = binder;
    const { name, ifNotExists, schemaName } = node.newObject ?? {};
    const schema = node.schemaName?.name;
    const isSkipped =
      ifNotExists && name && declaredIndex(model.catalog, model.names.of(name), schema && model.names.of(schema));
    const context = isSkipped ? { ...around, isDeferred: true } : around;
    bindAbout(node, node.tableName, context, binder, {
      isOptional: !isInMain(schemaName, model.semantics),
      schemaName: node.schemaName,
    });
  },
  [Kind.DropTable]: (node, context, binder) =>
    bindAbout(node, node.table, context, binder, { isOptional: !!node.ifExists }),
  [Kind.DropView]: (node, context, binder) =>
    bindAbout(node, node.name, context, binder, { isOptional: !!(node.ifExists ?? node.schemaName) }),

  [Kind.References]({ parentTable, parentColumns, schemaName }, around, binder) {
    const { model } = binder;
    if (!parentTable) return;
    const context = model.semantics.readsParentsLate ? { ...around, isDeferred: true } : around;
    const own = context.scope.target?.relation;
    const isOwnSchema =
      !schemaName?.name || model.names.of(schemaName.name) === (own?.schema ?? model.semantics.mainDatabase);
    const isSelf = own && isOwnSchema && model.names.same(own.name, model.names.of(parentTable));
    if (isSelf) model.tables.push({ node: parentTable, name: own.name, context, relation: own, mustExist: true });
    bindKey(
      parentTable,
      isSelf ? own : bindTable(parentTable, context, binder, { schemaName }),
      parentColumns,
      context,
      binder,
    );
  },
};

function bindUpsert(node: Syntax.UpsertClause, context: Context, binder: Binder): void {
  const { scope } = context;
  const target = scope.target as Source;
  const { relation } = target;
  const excluded = { name: 'excluded', relation, node: scope.node, qualifiedOnly: true };
  // With no key to conflict on, the update is never compiled.
  const isIdle =
    scope.semantics.readsQueriesLate && !node.conflictTarget && !relation.uniqueKeys && !relation.primaryKey;
  const isDeferred = context.isDeferred || isIdle;
  binder.bind(node, { ...context, isDeferred, scope: { ...scope, sources: [target, excluded] } });
}

/** A whole `insert`, `update` or `delete`, of which `core` is the part that a trigger can hold too. */
export function bindChange(
  node: Syntax.Insert | Syntax.Update | Syntax.Delete | Syntax.Merge,
  core: Node | undefined,
  outer: Context,
  binder: Binder,
  /** The sources that `returning` sees, if that is more than the table. */
  returned?: (scope: Scope) => Source[],
): void {
  const around = withCtes(node.with, outer, binder);
  binder.bind(core, around);
  const context = core && binder.model.scopes.get(core);
  const target = context?.scope.target;
  if (!target) return;
  if (node.rule === Kind.Update || node.rule === Kind.Delete)
    for (const part of [node.orderBy, node.limit]) if (part) binder.bind(part, inClause(context, 'where'));
  const { returning } = node;
  if (!returning) return;
  const inner = binder.enterTarget(returning, target.relation, around);
  if (returned) Object.assign(inner.scope, { target, sources: returned(context.scope) });
  binder.model.results.set(node, bindResults(returning.results, inner, binder));
}

/** A statement that works on the rows of its `target`. */
export function bindRows(node: Node & { target: Syntax.InsertCore['target'] }, around: Context, binder: Binder): void {
  const { target } = node;
  if (!target?.table) return;
  // A CTE can be read, but never changed.
  const relation = bindTable(target.table, { ...around, ctes: NO_CTES }, binder);
  const context = binder.enterTarget(node, relation, around, aliasOf(target));
  const from = fromOf(node);
  if (from) bindFrom(from, context, binder)();
  for (const part of node.children) {
    if (part === target || part === from || part.children.length === 0) continue;
    const picksRows = part.rule === Kind.WhereClause || part.rule === Kind.OrderByClause || part.rule === Kind.On;
    if (part.rule === Kind.UpsertClause) bindUpsert(part, inClause(context, 'value'), binder);
    else binder.bind(part, inClause(context, picksRows ? 'where' : 'value'));
  }
}

/** A statement that names a table, and may name or add columns of it. */
export function bindAbout(
  node: Node,
  table: Node | undefined,
  context: Context,
  binder: Binder,
  options?: TableOptions,
): void {
  if (!table) return;
  const relation = bindTable(table, context, binder, options);
  const [added] = descendants(node, Kind.ColumnDefinition);
  const own = added && new TableBuilder(binder.model.statement, binder.binding, relation).add(added);
  bindDefinition(node, own ?? { table: relation, declared: [] }, context, binder, table);
}

export function bindDefinition(
  node: Node,
  { table, declared }: { table: Relation; declared: TableBuilder['declared'] },
  around: Context,
  binder: Binder,
  except?: Node,
): void {
  const context = binder.enterTarget(node, table, around);
  const source = context.scope.target as Source;
  for (const [name, column] of declared)
    binder.model.declarations.push({ node: name, symbol: { is: 'column', source, column } });
  binder.bindChildren(node, inClause(context, 'constraint'), except);
}

/** The columns on one side of a foreign key. */
export function bindKey(
  node: Node,
  relation: Relation,
  columns: readonly Node[],
  context: Context,
  { model }: Binder,
): void {
  const within = { name: relation.name, relation, node };
  for (const column of columns) bindColumnOf(within, column, context, model);
}
