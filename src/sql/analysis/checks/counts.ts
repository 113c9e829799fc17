import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Finding } from '../../../toolkit.js';
import { comparisonIn, isCalculation, isComparing, isNumber, isTested, unwrapped } from '../../model/expressions.js';
import type { Model } from '../../model/model.js';
import type { Context } from '../../model/scope.js';
import { coresOf, type Node, type Syntax } from '../../model/syntax.js';
import { finding, say } from '../say.js';
import type { Checks, Found } from './check.js';

/** Places where two lists must be equally long. */
export const COUNT_CHECKS: Checks = {
  [Kind.InsertCore]: valueCount,
  [Kind.Select]: (node, model, context) => [
    unequalParts(node, model, context),
    node.orderBy?.sortKeys.map(({ expr }) => wrongPosition(expr, node, model)),
    unselectedSortKeys(node, model),
    wrongWidth(node, model),
  ],
  [Kind.SelectCore]: (node, model) => node.groupBy?.keys.map((key) => wrongPosition(key, node, model)),
};

export function counted(noun: 'value' | 'column', count: number) {
  return count === 1 ? say(`phrase.one_${noun}`) : say(`phrase.${noun}s`, { count });
}

function widthOf(query: Node | undefined, { results }: Model): number | undefined {
  const result = query && results.get(query);
  return result && !result.open ? result.columns.length : undefined;
}

function valueCount(node: Syntax.InsertCore, model: Model): Finding | undefined {
  const query = node.givenRows?.query;
  const listed = node.insertColumns;
  const table = model.scopeOf(node)?.target?.relation;
  if (!query || !table || (!listed && table.open)) return undefined;
  const columns = listed?.ownColumns ?? model.semantics.insertedColumns(table);

  const parts = query.rule === Kind.Select ? query.parts : [query];
  const part = parts.find(({ rule }) => rule === Kind.SelectCore) ?? parts[0];
  const wrong =
    part?.rule === Kind.ValuesClause ? part.rows.find((row) => row.exprs.length !== columns.length) : part?.results;
  const values = wrong?.rule === Kind.Row ? wrong.exprs.length : widthOf(query, model);
  if (!wrong || values === undefined || values === columns.length) return undefined;
  const counts = { values: counted('value', values), columns: counted('column', columns.length) };
  if (listed) return finding(wrong, say('message.query.value_count', counts));
  const all = model.semantics.insertedColumns(table).map(({ name }) => name);
  const names = all.length > 8 ? [...all.slice(0, 7), '…'] : all;
  return finding(wrong, say('message.query.value_count.unlisted', { ...counts, table: table.name, names }));
}

function unequalParts(select: Syntax.Select, model: Model, context: Context): Finding | undefined {
  const { tree } = model.statement;
  const first = widthOf(select, model);
  const { parts } = select;
  // The rows of an insert are held against its columns instead.
  const isInserted = context.scope.node === tree && tree.command?.rule === Kind.Insert && parts.length === 1;
  if (first === undefined || isInserted) return undefined;
  for (const part of parts) {
    const wrong: Node | undefined =
      part.rule === Kind.ValuesClause ? part.rows.find((row) => row.exprs.length !== first) : part.results;
    const width: number = wrong?.rule === Kind.Row ? wrong.exprs.length : (widthOf(part, model) ?? first);
    if (wrong && width !== first)
      return finding(
        wrong,
        say('message.query.compound_columns', { columns: counted('column', width), first: counted('column', first) }),
      );
  }
  return undefined;
}

/** A whole number in `order by` or `group by` is the position of a result column. */
function wrongPosition(key: Node | undefined, query: Node, model: Model): Finding | undefined {
  if (!key || !isNumber(key) || !/^\d{1,9}$/.test(key.text)) return undefined;
  const position = Number(key.text);
  const width = widthOf(query, model);
  if (width === undefined || (position >= 1 && position <= width)) return undefined;
  return finding(key, say('message.query.column_position', { position, columns: counted('column', width) }));
}

/** After a set operation there are only the result's columns to sort by. */
function unselectedSortKeys(select: Syntax.Select, model: Model): Found {
  const { names } = model;
  const cores = select.orderBy && select.setOperators.length > 0 ? coresOf(select) : [];
  if (cores.length === 0) return undefined;
  const selects = (core: Syntax.SelectCore, name: string) =>
    widthOf(core, model) === undefined ||
    [...(model.results.get(core)?.columns ?? []), ...model.columnsIn(core.results)].some((own) =>
      names.same(own.name, name),
    );
  return select.orderBy?.sortKeys.map(({ expr }) => {
    const { name = '', meaning } = (expr && model.columns.get(expr)) ?? {};
    const isUnselected = meaning?.is === 'column' && !cores.some((core) => selects(core, name));
    return isUnselected && expr && finding(expr, say('message.name.unknown_column.result', { name }));
  });
}

/** A subquery must give as many columns as the place where it stands takes. */
function wrongWidth(select: Syntax.Select, model: Model): Finding | undefined {
  const width = select === model.statement.tree.command ? undefined : widthOf(select, model);
  const [query, ...around] = width === undefined ? [] : model.ancestorsOf(select);
  if (width === undefined || query?.rule !== Kind.Query) return undefined;
  const depth = around.findIndex((node) => unwrapped(node) !== query);
  const wanted = wantedWidth(around[depth - 1] ?? query, around.slice(depth), model);
  if (wanted === undefined || wanted === width) return undefined;
  const counts = { columns: counted('column', width), wanted: counted('column', wanted) };
  return finding(coresOf(select)[0]?.results ?? select, say('message.query.subquery_columns', counts));
}

const TAKING_ONE_VALUE = new Set<string>([
  Kind.ResultColumn,
  Kind.Row,
  Kind.Collated,
  Kind.Continuation,
  Kind.Arguments,
  Kind.WhereClause,
  Kind.SortKey,
]);

function wantedWidth(value: Node, [parent, holder]: Node[], model: Model): number | undefined {
  const width = (node: Node | undefined) => {
    const plain = node && unwrapped(node);
    if (plain?.rule === Kind.Query) return widthOf(plain.select, model);
    return plain?.rule === Kind.Parenthesised ? plain.exprs.length : 1;
  };
  if (parent?.rule === Kind.Cte) return parent.columnNames?.newColumnNames.length;
  if (parent?.rule === Kind.Assignment) return parent.assignedColumns?.ownColumns.length ?? 1;
  if (parent?.rule === Kind.In || isComparing(parent))
    return isTested(holder) && holder.tests[0] === parent ? width(holder.subject) : undefined;
  // Against another query, the second is the one reported.
  const comparison = isTested(parent) ? comparisonIn(value, parent.tests[0]) : undefined;
  if (comparison) return width(comparison.right) === 1 ? 1 : undefined;
  return isCalculation(parent) || TAKING_ONE_VALUE.has(parent?.rule ?? '') ? 1 : undefined;
}
