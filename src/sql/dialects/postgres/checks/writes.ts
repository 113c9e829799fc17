import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Finding } from '../../../../toolkit.js';
import type { Checks, Found } from '../../../analysis/checks/check.js';
import { isSpread } from '../../../analysis/checks/counts.js';
import type { ValueRules } from '../../../analysis/checks/writes.js';
import { changeTo, finding, listedCode } from '../../../analysis/say.js';
import type { Model } from '../../../model/model.js';
import { type Field, isStored, type Relation } from '../../../model/relation.js';
import type { Context } from '../../../model/scope.js';
import { asCore, cased, expressionOf, type Node, type Syntax } from '../../../model/syntax.js';
import { say } from '../say.js';
import { isSerial, types } from '../types/rules.js';
import { mayHaveDefault } from '../types/type-system.js';
import { firstOf, wrongFor } from './values.js';

export const valueRules: ValueRules = {
  refusesNull: (table, column) => !!column.notNull || types.isNeverNull(table, column),
  fillsIn: (column, { catalog }) => !!column.identity || isSerial(column) || mayHaveDefault(column.type ?? '', catalog),
  isDefault: ({ rule }) => rule === Kind.UseDefault,
  refusesLiteral: () => false,
  forgives: () => false,
};

export const WRITE_CHECKS: Checks = {
  [Kind.InsertCore]: (node, model) =>
    wrongTarget(node, model) ?? repeated(node.insertColumns, model) ?? wrongRows(node, model),
  [Kind.MergeInsert]: (node, model, { scope }) =>
    node.row && wrongValues([node.row.exprs], node, scope.target?.relation, model),
  [Kind.DoUpdate]: ambiguousInUpsert,
  [Kind.UpdateCore]: wrongTarget,
  [Kind.DeleteCore]: wrongTarget,
  [Kind.SetClause]: ({ assignments }, model) =>
    assignments[1] &&
    repeatedColumn(
      assignments.flatMap(({ ownColumn, selectors }) => (ownColumn && !selectors?.[0] ? ownColumn : [])),
      model,
    ),
  [Kind.Assignment]({ ownColumn, selectors, expr }, model) {
    const column = selectors?.[0] ? undefined : model.columnAt(ownColumn);
    return column && wrongValue(column.column, expr, isStored(column.source.relation), model);
  },
  [Kind.UpsertClause]: ({ conflictTarget, doUpdate }) =>
    !conflictTarget &&
    doUpdate?.update &&
    finding({ from: doUpdate.from, to: doUpdate.update.to }, say('message.query.conflict_target.missing')),
  [Kind.ColumnDefinition]: ({ newColumnName, type, columnConstraints }, model, { isDeferred }) => {
    // Its size is left out, since a default that is too long fails only once it is used.
    const value = !isDeferred && columnConstraints.find((own) => own.rule === Kind.DefaultConstraint)?.children[1];
    return (
      value &&
      newColumnName &&
      type &&
      wrongFor({ name: model.names.of(newColumnName), type: type.text.replace(/\(.*\)/, '') }, value, model)
    );
  },
};

function wrongTarget(
  node: Syntax.InsertCore | Syntax.UpdateCore | Syntax.DeleteCore,
  model: Model,
): Finding | undefined {
  const { name = '', materialized } = model.scopeOf(node)?.target?.relation ?? {};
  const table = node.target?.table;
  return materialized && table ? finding(table, say('message.query.read_only.materialized', { name })) : undefined;
}

/** In `do update`, both the stored row and the new one have every column. */
function ambiguousInUpsert(update: Syntax.DoUpdate, model: Model, { scope: { target } }: Context): Found {
  return model.columnsIn(update).map(({ node, name, qualifier, meaning }) => {
    if (
      node.rule !== Kind.Column ||
      qualifier ||
      meaning.is !== 'column' ||
      meaning.source !== target ||
      meaning.column.hidden
    )
      return undefined;
    const owners = [target.name, 'excluded'];
    const fixes = owners.map((owner) => changeTo(node, `${model.names.quote(owner)}.${node.text}`));
    return finding(node, say('message.name.ambiguous_column', { name, tables: listedCode(owners, 'and') }), ...fixes);
  });
}

const repeated = (list: Syntax.InsertColumns | undefined, model: Model) =>
  list && !list.selectors?.[0] ? repeatedColumn(list.ownColumns, model) : undefined;

function repeatedColumn(columns: readonly Node[], { names }: Model): Finding | undefined {
  const seen = new Set<string>();
  const again = columns.find((own) => seen.size === seen.add(names.of(own)).size);
  return again && finding(again, say('message.query.not_allowed.repeated', { name: names.of(again) }));
}

function wrongRows(node: Syntax.InsertCore, model: Model): Found {
  const query = node.givenRows?.query;
  const [part, more] = query?.rule === Kind.Select ? query.parts : [];
  if (!part || more) return undefined;
  const rows =
    part.rule === Kind.ValuesClause
      ? part.rows.map(({ exprs }) => exprs)
      : [asCore(part)?.results?.items.map(expressionOf) ?? []];
  return wrongValues(rows, node, model.scopeOf(node)?.target?.relation, model);
}

function wrongValues(
  rows: readonly (readonly (Node | undefined)[])[],
  { insertColumns: listed, overriding }: Syntax.InsertCore | Syntax.MergeInsert,
  table: Relation | undefined,
  model: Model,
): Found {
  if (!table || listed?.selectors?.[0] || (!listed && table.open)) return undefined;
  const columns =
    listed?.ownColumns.map((own) => model.columnAt(own)?.column) ?? model.semantics.insertedColumns(table);
  const keepsIdentity = !overriding && isStored(table);
  return firstOf(rows, (values) => {
    // A star gives several values, and a wrong count has a check of its own.
    const hasStar = values.some((own) => !own || isSpread(own));
    if (hasStar || values.length > columns.length || (listed && values.length < columns.length)) return undefined;
    return firstOf(values, (value, at) => {
      const column = columns[at];
      if (!listed && column?.generated && value && value.rule !== Kind.UseDefault)
        return finding(value, say('message.query.read_only.column', { name: column.name }));
      return column && wrongValue(column, value, keepsIdentity, model);
    });
  });
}

function wrongValue(column: Field, value: Node | undefined, keepsIdentity: boolean, model: Model): Finding | undefined {
  if (!value || value.rule === Kind.UseDefault) return undefined;
  if (column.identity !== 'always' || !keepsIdentity) return wrongFor(column, value, model);
  // Other databases number a row when they are given null.
  const fix = value.text.toLowerCase() === 'null' && changeTo(value, cased(model.statement, 'default'));
  return finding(value, say('message.query.read_only.identity', { name: column.name }), fix);
}
