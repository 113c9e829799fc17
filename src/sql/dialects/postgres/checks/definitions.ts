import * as Kind from '../../../../generated/postgres-kinds.js';
import { excerpt } from '../../../../toolkit.js';
import { atOnce, type Checks, type Found } from '../../../analysis/checks/check.js';
import { taken } from '../../../analysis/checks/objects.js';
import { barredIn, type IsBarred } from '../../../analysis/checks/stored-expressions.js';
import { outsideTransactions } from '../../../analysis/checks/transactions.js';
import { finding, fixOf, inserting } from '../../../analysis/say.js';
import { isCalculation } from '../../../model/expressions.js';
import type { Model } from '../../../model/model.js';
import type { Context } from '../../../model/scope.js';
import { cased, descendants, type Node, type Syntax } from '../../../model/syntax.js';
import { say } from '../say.js';
import { resolve } from '../types/overloads.js';
import { canCast, categoryOf, typeNamed } from '../types/type-system.js';
import { isBuiltIn, slipInSchema } from './calls.js';
import { knowsUsers } from './drops.js';
import { firstOf, typeAt } from './values.js';

/** Whether a value can differ for the same row. */
function varies(node: Node, model: Model): boolean {
  const call = model.calls.get(node);
  if (!call || !isBuiltIn(call, model)) return node.rule === Kind.CurrentValue;
  const matches = resolve(
    'functions',
    call.name,
    call.args.map((own) => typeAt(own, model)),
    model.catalog,
  );
  return !!matches[0] && matches.every(({ overload }) => overload.volatility !== 'immutable');
}

export const isBarred: IsBarred = (node, place, model) =>
  (place === 'create index' || place === 'generated always as') && varies(node, model);

/** `default now() at time zone 'utc'` */
function bareZone(value: Node | undefined): Found {
  const hasZone = (node: Node): boolean =>
    node.rule === Kind.Zoned || (isCalculation(node) && node.children.some(hasZone));
  if (!value || !hasZone(value)) return undefined;
  const fix = fixOf(say('fix.bracket'), inserting(value.from, '('), inserting(value.to, ')'));
  return atOnce(finding(value, say('message.syntax.missing.brackets', { text: excerpt(value.text) }), fix));
}

/** A default is worked out before there is a row. */
const isBarredInDefault: IsBarred = ({ rule }) => rule === Kind.Query || rule === Kind.Column;

/** A child's value is compared with its parent's, as it is or once it is turned into the parent's type. */
function wrongKeyType(node: Syntax.References, model: Model, { scope }: Context): Found {
  const { names, catalog } = model;
  const [holder] = model.ancestorsOf(node);
  const own: readonly Node[] =
    holder?.rule === Kind.ForeignKey ? holder.ownColumns : descendants(holder, Kind.NewColumnName);
  const [child, parent] = [scope.target?.relation, model.tableAt(node.parentTable)?.relation];
  const keys = node.parentColumns[0] ? node.parentColumns.map(names.of) : parent?.primaryKey;
  if (!child || !parent || keys?.length !== own.length || catalog.hasOwnOperators) return undefined;
  // An earlier change in the same statement may give a column another type.
  if (descendants(model.statement.tree, Kind.ColumnAlteration_setType)[0]) return undefined;
  return firstOf(own, (column, at) => {
    const [name, key = ''] = [names.of(column), keys[at]];
    const [type, wanted] = [names.columnOf(child, name), names.columnOf(parent, key)].map((field) =>
      typeNamed(field?.type, catalog),
    );
    if (
      !type ||
      !wanted ||
      categoryOf(type, catalog) === categoryOf(wanted, catalog) ||
      canCast(type, wanted, 'implicit', catalog)
    )
      return undefined;
    return finding(column, say('message.query.wrong_type.key', { name, type, wanted, key: `${parent.name}.${key}` }));
  });
}

function needsUsing({ ownColumn, columnAlteration: change }: Syntax.Alteration_alterColumn, model: Model): Found {
  const { catalog, statement } = model;
  const column = model.columnAt(ownColumn)?.column;
  if (!ownColumn || !column || change?.rule !== Kind.ColumnAlteration_setType || change.using || !change.type)
    return undefined;
  const [type, wanted] = [typeNamed(column.type, catalog), typeNamed(change.type.text, catalog)];
  if (!type || !wanted || catalog.hasOwnOperators || canCast(type, wanted, 'assignment', catalog)) return undefined;
  const text = `${cased(statement, 'using')} ${ownColumn.text}::${change.type.text}`;
  // A default would have to be dropped first.
  const canFix = canCast(type, wanted, 'explicit', catalog) && column.default === undefined;
  const fix = canFix && fixOf(say('fix.insert', { text }), inserting(change.to, ` ${text}`));
  return finding(change.type, say('message.query.wrong_type.altered', { name: column.name, type, wanted }), fix);
}

const ifConcurrent = (node: Node & { concurrently?: Node | undefined }, model: Model) =>
  node.concurrently && outsideTransactions(node, model, node.concurrently);

export const DEFINITION_CHECKS: Checks = {
  // A name that is no column has its own finding.
  [Kind.DefaultConstraint]: (node, model, { isDeferred }) =>
    bareZone(node.defaultValue) ??
    (!isDeferred &&
      model.columnsIn(node).every(({ meaning }) => meaning.is !== 'unknown') &&
      barredIn(node, 'default', model, isBarredInDefault)),
  [Kind.References]: wrongKeyType,
  [Kind.Alteration_alterColumn]: needsUsing,
  [Kind.ExecuteFunction]({ routineName }, model) {
    const schema = descendants(routineName, Kind.SchemaName)[0]?.name;
    return routineName?.name && schema && slipInSchema(routineName.name, model.names.of(schema), model);
  },
  [Kind.CreateIndex](node, model) {
    const table = model.tableAt(node.tableName)?.relation;
    const name = table && !node.newObject?.ifNotExists && knowsUsers(model) ? node.newObject?.name : undefined;
    return [ifConcurrent(node, model), taken('index', name, table?.schema, model)];
  },
  [Kind.DropIndex]: ifConcurrent,
  [Kind.RebuildIndexes]: ifConcurrent,
  [Kind.VacuumTables]: (node, model) => outsideTransactions(node, model),
};
