import * as Kind from '../../../../generated/postgres-kinds.js';
import { SCOPE_RULES } from '../../../analysis/bind/bind.js';
import type { Binder, ScopeRules } from '../../../analysis/bind/binder.js';
import { bindColumnOf } from '../../../analysis/bind/expressions.js';
import { bindFrom } from '../../../analysis/bind/sources.js';
import { bindAbout, bindDefinition } from '../../../analysis/bind/statements.js';
import { TableBuilder } from '../../../analysis/bind/table-builder.js';
import { bindTable, withColumnNames } from '../../../analysis/bind/tables.js';
import type { Catalog } from '../../../model/catalog.js';
import { type Field, type Relation, unknownRelation } from '../../../model/relation.js';
import type { SchemaObject } from '../../../model/schema.js';
import { type Context, inClause, type Source } from '../../../model/scope.js';
import { descendants, type Node, type Syntax } from '../../../model/syntax.js';
import { names } from '../names.js';

/** For a part whose names are not looked up, or not until it is used. */
const nothing = () => {};

const inTable = (node: Node & { table: Syntax.Table | undefined }, context: Context, binder: Binder) =>
  bindAbout(node, node.table, context, binder);

/** What names mean in the statements that define PostgreSQL's objects. */
export const OBJECT_RULES: ScopeRules = {
  [Kind.Type]: nothing,
  [Kind.NamedType]: nothing,
  [Kind.Published]: nothing,

  [Kind.CreateTable](node, context, binder) {
    if (node.asExecute) binder.bind(node.asExecute, context);
    else SCOPE_RULES[Kind.CreateTable]?.(node, context, binder);
  },

  [Kind.LikeTable]({ table }, context, binder) {
    const isOptional = !!table && !!binder.model.catalog.types.get(names.of(table));
    bindTable(table, context, binder, { isOptional });
  },

  [Kind.AlterTable](node, context, binder) {
    const { model } = binder;
    const { table } = node;
    if (!table?.name) return;
    const isOptional = !!node.ifExists || mayBeIndex(names.of(table.name), binder);
    const relation = bindTable(table, context, binder, { isOptional });
    if (node.ifExists && !model.tables.at(-1)?.relation) return;
    const alterations = alterationsOf(node);
    // Columns are dropped before any is added, so one name can be both.
    const additions = alterations.flatMap((own) => (own.rule === Kind.Alteration_addColumn ? own : []));
    const dropped = alterations.flatMap((own) => (own.rule === Kind.Alteration_dropColumn && own.ownColumn) || []);
    const nameIn = ({ columnDefinition }: Syntax.Alteration_addColumn) =>
      columnDefinition?.newColumnName ? names.of(columnDefinition.newColumnName) : '';
    const isReplaced = ({ name }: Field) =>
      additions.some((own) => nameIn(own) === name && (own.ifNotExists || dropped.map(names.of).includes(name)));
    const rest = additions[0]
      ? { ...relation, columns: relation.columns.filter((own) => !isReplaced(own)) }
      : undefined;
    const builder = rest && new TableBuilder(model.statement, binder.binding, rest, model.catalog);
    for (const { columnDefinition } of additions) if (columnDefinition) builder?.add(columnDefinition);
    bindDefinition(node, builder ?? { table: relation, declared: [] }, context, binder, table);
  },
  [Kind.Alteration_dropColumn]({ ifExists, ownColumn }, context, binder) {
    const table = context.scope.target?.relation;
    if (ownColumn && (!ifExists || (table && names.columnOf(table, names.of(ownColumn)))))
      binder.bind(ownColumn, context);
  },
  [Kind.AlterIndex]: nothing,
  [Kind.AlterSequence]: nothing,

  [Kind.DropTable](node, context, binder) {
    for (const table of [node.table, ...(node.others ?? [])])
      bindTable(table, context, binder, { isOptional: !!node.ifExists });
  },
  [Kind.DropView](node, context, binder) {
    const isOptional = !!node.ifExists;
    bindTable(node.name, context, binder, { isOptional, schemaName: node.schemaName });
    for (const other of node.others ?? []) bindTable(other, context, binder, { isOptional });
  },
  [Kind.DropFromTable]: (node, context, binder) =>
    bindTable(node.table, context, binder, { isOptional: !!node.ifExists }),

  // A recursive view reads itself, as a CTE does.
  [Kind.CreateView](node, context, binder) {
    const name = node.recursive && node.newObject?.name;
    if (!name) return binder.bind(node.select, context);
    const own = withColumnNames({ name: names.of(name), kind: 'cte', columns: [] }, node.columnNames, binder.model);
    // With its relation already there, nothing looks for the CTE's query in its node.
    const cte = { name: own.name, node: node as unknown as Syntax.Cte, context, relation: own };
    binder.bind(node.select, { ...context, ctes: new Map([[own.name, cte]]) });
  },
  // Its statements name tables that only those before them make.
  [Kind.CreateSchema]: nothing,

  [Kind.Copy_table]: inTable,
  [Kind.TableColumns]: inTable,
  [Kind.CreatePolicy]: bindPolicy,
  [Kind.AlterPolicy]: bindPolicy,
  [Kind.NewTrigger_plain]: bindTrigger,
  [Kind.NewTrigger_constraint]: bindTrigger,
  [Kind.CreateRule](node, around, binder) {
    const context = enterRows(node, around, binder);
    // The condition can read the table by its own name too.
    const [row] = context.scope.sources;
    const unnamed = { ...(row as Source), relation: unknownRelation(''), name: '', qualifiedOnly: false };
    const inCondition = { ...context.scope, sources: [...context.scope.sources, unnamed] };
    binder.bind(node.whereClause, { ...context, clause: 'where', scope: inCondition });
    binder.bind(node.ruleAction ?? node.ruleActions, context);
  },

  [Kind.CreateObject_statistics](node, around, binder) {
    const context = binder.enter(node, around);
    bindFrom(node.fromClause, context, binder)();
    for (const value of node.exprs) binder.bind(value, inClause(context, 'constraint'));
  },

  [Kind.CreateDomain]: bindDomain,
  [Kind.AlterDomain]: bindDomain,

  [Kind.CreateRoutine](node, around, binder) {
    const { newRoutine, routineBody } = node;
    const name = newRoutine?.routineName?.name;
    if (!name || !routineBody) return;
    const columns = newRoutine.routineParameters.flatMap(({ declaredArgument: own }) =>
      own && 'name' in own && own.name ? { name: names.of(own.name) } : [],
    );
    binder.bind(routineBody, enterValues(node, { name: names.of(name), columns }, around, binder));
  },

  [Kind.Object_column]({ column }, context, binder) {
    const [table, schema] = column?.qualifiers.toReversed() ?? [];
    if (!column || !table?.name) return;
    const isOptional =
      !!binder.model.catalog.types.get(names.of(table.name)) || mayBeIndex(names.of(table.name), binder);
    const schemaName = schema?.rule === Kind.Qualifier ? schema : undefined;
    const relation = bindTable(table.name, context, binder, { isOptional, schemaName });
    const name = column.children.at(-1) ?? column;
    bindColumnOf({ name: relation.name, relation, node: table }, name, context, binder.model);
  },
};

export function alterationsOf({ alteration, others = [] }: Syntax.AlterTable): Node[] {
  return alteration ? [alteration, ...others] : [];
}

const byName = ({ name }: SchemaObject) => [name];
const indexesNamed = ({ indexes }: Catalog, name: string) => indexes.search(byName, name);

/** `alter table` also takes an index, and those that constraints make are not listed. */
function mayBeIndex(name: string, { model }: Binder): boolean {
  return indexesNamed(model.catalog, name).length > 0 || /_(pkey|key|idx|excl)\d*$/.test(name);
}

function bindPolicy(node: Syntax.CreatePolicy | Syntax.AlterPolicy, around: Context, binder: Binder): void {
  const isOptional = node.rule === Kind.AlterPolicy && !!node.ifExists;
  const context = binder.enterTarget(node, bindTable(node.table, around, binder, { isOptional }), around);
  binder.bindChildren(node, inClause(context, 'where'), node.table);
}

/** The scope of a trigger or a rule, which reads a row as `old` and as `new`. */
function enterRows(node: Node & { table: Syntax.Table | undefined }, around: Context, binder: Binder): Context {
  const context = binder.enterTarget(node, bindTable(node.table, around, binder), around);
  const { scope } = context;
  scope.sources = ['new', 'old'].map((name) => ({ ...(scope.target as Source), name, qualifiedOnly: true }));
  return context;
}

function bindTrigger(node: Syntax.NewTrigger, around: Context, binder: Binder): void {
  binder.bindChildren(node, inClause(enterRows(node, around, binder), 'where'), node.table);
}

/** A scope whose names are values, and no columns of a table. */
function enterValues(node: Node, values: Relation, around: Context, binder: Binder): Context {
  const context = binder.enter(node, around);
  binder.addSource(node, { ...values, kind: 'function' }, context, undefined);
  return inClause(context, 'value');
}

function bindDomain(node: Node, around: Context, binder: Binder): void {
  const context = enterValues(node, { name: '', columns: [{ name: 'value' }] }, around, binder);
  for (const { condition } of descendants(node, Kind.CheckConstraint)) binder.bind(condition, context);
  for (const { defaultValue } of descendants(node, Kind.DefaultConstraint)) binder.bind(defaultValue, around);
}
