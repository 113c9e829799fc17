import * as Kind from '../../../generated/core-sql-kinds.js';
import { excerpt, type Wording } from '../../../toolkit.js';
import { objectsOn } from '../../model/alterations.js';
import { dependentNamed, knowsRulesOf } from '../../model/catalog.js';
import { isNull, literalOf, unwrapped, withoutCollation } from '../../model/expressions.js';
import type { ColumnReference, Model } from '../../model/model.js';
import { type Field, isStored, keysOf, type Relation } from '../../model/relation.js';
import type { Dependent } from '../../model/schema.js';
import type { Context } from '../../model/scope.js';
import type { Node, Syntax } from '../../model/syntax.js';
import { finding, listedCode, say } from '../say.js';
import type { Checks, Found } from './check.js';

/** What a dialect says about the values that a column takes. */
export interface ValueRules {
  refusesNull(table: Relation, column: Field): boolean;
  /** Whether a column that is left out gets a value, though it declares no default. */
  fillsIn?(column: Field, model: Model): boolean;
  /** Whether a value is the keyword that asks for the column's default. */
  isDefault?(value: Node): boolean;
  /** Whether the column's type rules out a literal that is not null. */
  refusesLiteral(table: Relation, column: Field, literal: Node): boolean;
  /** Whether the statement or the table says to skip or mend a row whose `column` breaks a rule. */
  forgives(node: Node, table: Relation, column: Field): boolean;
}

/** The columns and values of an `insert` or an `update`, held against the table. */
export function writeChecks(rules: ValueRules): Checks {
  return {
    [Kind.InsertCore](node, model) {
      const table = model.scopeOf(node)?.target?.relation;
      return table && isStored(table) && wrongRows(node, table, model, rules);
    },
    [Kind.Assignment]({ ownColumn, assignedColumns, expr }, model, { scope }) {
      const { source, column } = model.columnAt(ownColumn) ?? {};
      const problem = source && column && expr && problemWith(expr, column, source.relation, rules);
      if (problem && isRefused(scope.node, column, model, rules)) return refusedRow(expr, problem, false);
      const values = (assignedColumns && expr && 'exprs' in expr && expr.exprs) || [expr];
      return generatedIn((assignedColumns?.ownColumns ?? [ownColumn]).filter(isGiven([values], rules)), model);
    },
    [Kind.ConflictTarget]: unmatchedTarget,
  };
}

/** Tells whether any row has a value, and not just `default`, for the column at a place. */
const isGiven =
  (rows: readonly (readonly (Node | undefined)[])[] | undefined, { isDefault }: ValueRules) =>
  (_: unknown, at: number) =>
    !rows || !isDefault || rows.some((row) => !row[at] || !isDefault(row[at]));

function generatedIn(columns: readonly (Node | undefined)[], model: Model): Found {
  const node = columns.find((own) => model.columnAt(own)?.column.generated);
  return node && finding(node, say('message.query.read_only.column', { name: model.names.of(node) }));
}

const isLeftNull = (column: Field) => !column.generated && (column.default ?? 'null').toLowerCase() === 'null';

function wrongRows(node: Syntax.InsertCore, table: Relation, model: Model, rules: ValueRules): Found {
  const { insertColumns, givenRows, target } = node;
  const query = givenRows?.query;
  const parts = query?.rule === Kind.Select ? query.parts : [query];
  const rows = parts[0]?.rule === Kind.ValuesClause && !parts[1] ? parts[0].rows : undefined;
  const listed = insertColumns?.ownColumns;
  const columns =
    listed?.map((own) => model.columnAt(own)?.column) ?? (query ? model.semantics.insertedColumns(table) : []);
  if (listed && columns.some((own) => !own || own.generated))
    return generatedIn(
      listed.filter(
        isGiven(
          rows?.map(({ exprs }) => exprs),
          rules,
        ),
      ),
      model,
    );
  if (table.open || !target) return undefined;

  const missing =
    listed || !query
      ? table.columns.filter(
          (own) =>
            !columns.includes(own) && rules.refusesNull(table, own) && isLeftNull(own) && !rules.fillsIn?.(own, model),
        )
      : [];
  if (missing[0] && isRefused(node, missing[0], model, rules)) {
    const names = missing.map(({ name }) => name);
    const problem = say('message.query.wrong_value.missing', { table: table.name, names: listedCode(names, 'and') });
    return refusedRow(insertColumns ?? target, problem, !query || !!rows);
  }
  for (const { exprs } of rows ?? []) {
    for (let index = 0; exprs.length === columns.length && index < exprs.length; index++) {
      const [value, column] = [exprs[index] as Node, columns[index] as Field];
      const problem = problemWith(value, column, table, rules);
      if (problem && columns.indexOf(column) === columns.lastIndexOf(column))
        return isRefused(node, column, model, rules) && refusedRow(value, problem, true);
    }
  }
  return undefined;
}

function problemWith(node: Node, column: Field, table: Relation, rules: ValueRules): Wording | undefined {
  if ((node.rule !== Kind.Literal && node.rule !== Kind.Unary) || column.generated) return undefined;
  const { name, values } = column;
  if (rules.refusesNull(table, column) && isNull(node)) return say('message.query.wrong_value.null', { name });
  if (rules.refusesLiteral(table, column, node))
    return say('message.query.wrong_value.type', { name, type: column.type ?? '', text: excerpt(node.text) });
  const value = values && literalOf(node);
  if (!values || value === undefined) return undefined;
  // A collation or the column's type may make two values equal.
  const plain = (own: string | number) => String(own).trim().toLowerCase();
  if (values.some((own) => own === value || +own === +value || plain(own) === plain(value))) return undefined;
  return say('message.query.wrong_value', {
    name,
    text: excerpt(node.text),
    values: listedCode(values.map(String), 'or'),
  });
}

/** Whether a wrong value in `column` surely stops the statement. */
function isRefused(node: Node, column: Field, model: Model, rules: ValueRules): boolean {
  const table = model.scopeOf(node)?.target?.relation;
  if (!table || !knowsRulesOf(model.catalog, table) || rules.forgives(node, table, column)) return false;
  return !triggersOf(table, node, model).some(({ skips }) => skips);
}

/** Unless the statement `hasRows` for sure, it fails only with some data. */
function refusedRow(at: Node, problem: Wording, hasRows: boolean): Found {
  return finding(at, hasRows ? problem : say('message.likely.fails_later.rows', { problem }));
}

export const eventOf = ({ rule }: Node) =>
  rule === Kind.InsertCore ? 'insert' : rule === Kind.UpdateCore ? 'update' : 'delete';

/** The triggers of `table` that an `insert`, `update` or `delete` may fire. */
export function triggersOf(table: Relation, node: Node, { catalog }: Model): Dependent[] {
  return objectsOn(catalog, 'trigger', table).flatMap((own) => {
    const trigger = dependentNamed(catalog, 'trigger', own) ?? {
      kind: 'trigger',
      name: own.name,
      uses: [],
      skips: true,
    };
    return (trigger.event?.includes(eventOf(node)) ?? true) ? trigger : [];
  });
}

function unmatchedTarget(node: Syntax.ConflictTarget, model: Model, { scope, isDeferred }: Context): Found {
  const { names, semantics, catalog } = model;
  const table = scope.target?.relation;
  const keys = node.sortKeys.map((key) => unwrapped(withoutCollation(key.expr ?? key)));
  const references: ColumnReference[] = [];
  for (const key of keys) model.columnsIn(key, references);
  // A trigger may be made before the index that it needs.
  if (!table || !isStored(table) || table.open || table.parents || isDeferred || !keys[0]) return undefined;
  if (references.some(({ meaning }) => meaning.is !== 'column')) return undefined;
  const given = references.map(({ name }) => name);
  const isPlain = keys.every(({ rule }) => rule === Kind.Column);
  const isKey = (key: readonly string[]) =>
    given.every((name) => names.includes(key, name)) && key.every((name) => names.includes(given, name));
  const isRowNumber = given.length === 1 && given.every((name) => semantics.builtInColumn(table, name));
  if ((isPlain && (isRowNumber || keysOf(table).some(isKey))) || !knowsRulesOf(catalog, table)) return undefined;

  const indexes = objectsOn(catalog, 'index', table).flatMap((index) => {
    const { unique = 'columns', uses = [] } = dependentNamed(catalog, 'index', index) ?? {};
    const covers = given.every((own) => uses.some(({ column = '' }) => names.same(column, own)));
    return unique !== 'columns' && covers ? { name: index.name, unique } : [];
  });
  const [partial] = indexes;
  if (indexes.some(({ unique }) => unique !== 'partial' || node.whereClause)) return undefined;
  const text = excerpt(keys.map((key) => key.text).join(', '));
  if (partial) return finding(node, say('message.query.conflict_target.partial', { name: partial.name }));
  return finding(node, say('message.query.conflict_target', { table: table.name, text }));
}
