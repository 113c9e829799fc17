import type { TreeNode } from '../../toolkit.js';
import { insertedColumns } from '../catalog/relation.js';
import { sameName } from '../names.js';
import { finding, say } from '../say.js';
import type { Resolution } from '../scope/resolution.js';
import type { Context } from '../scope/scope.js';
import { child, children, itemsOf, literalOf, nameOf, pathBelow, unwrapped } from '../tree.js';
import type { Check, Report } from './report.js';

// Places where two lists must be equally long.

export const checkCounts: Check = (resolution, report) => {
  for (const context of resolution.scopes) checkInsert(resolution, context, report);
  for (const { node, context } of resolution.queries) {
    checkParts(resolution, node, context, report);
    checkPositions(resolution, node, context, report);
    checkCompoundOrder(resolution, node, context, report);
    checkUse(resolution, node, context, report);
  }
};

function widthOf({ results }: Resolution, query: TreeNode | undefined): number | undefined {
  const result = query && results.get(query);
  return result && !result.open ? result.columns.length : undefined;
}

function checkInsert(resolution: Resolution, context: Context, report: Report): void {
  const { node, target } = context.scope;
  if (!target || !child(node, 'InsertedRows_query', 'ValuesClause')) return;
  const { relation } = target;
  const select = child(child(node, 'InsertedRows_query'), 'Select');
  const listed = child(node, 'InsertColumns');
  if (!listed && relation.open) return;
  const columns = listed
    ? itemsOf(listed).map((column) => nameOf(resolution.statement, column))
    : insertedColumns(relation, resolution.statement.mode).map(({ name }) => name);

  const rows = children(child(select ?? node, 'ValuesClause'), 'Row');
  const isValues = rows.length > 0 && !child(select, 'SelectCore');
  const wrong = isValues
    ? rows.find((row) => itemsOf(row).length !== columns.length)
    : child(child(select, 'SelectCore'), 'Results');
  const values = isValues ? itemsOf(wrong).length : widthOf(resolution, select);
  if (!wrong || values === undefined || values === columns.length) return;
  const counts = { values: counted('value', values), columns: counted('column', columns.length) };
  const message = listed
    ? say('message.query.value_count', counts)
    : say('message.query.value_count.unlisted', {
        ...counts,
        table: relation.name,
        names: columns.length > 8 ? [...columns.slice(0, 7), '…'] : columns,
      });
  report(finding(wrong, message), context);
}

export function counted(noun: 'value' | 'column', count: number) {
  return count === 1 ? say(`phrase.one_${noun}`) : say(`phrase.${noun}s`, { count });
}

function checkParts(resolution: Resolution, select: TreeNode, context: Context, report: Report): void {
  const first = widthOf(resolution, select);
  const isInserted =
    context.scope.node === resolution.statement.tree &&
    resolution.statement.form === 'insert' &&
    !child(select, 'SetOperator');
  if (first === undefined || isInserted) return;
  for (const part of select.children) {
    const lists = part.rule === 'ValuesClause' ? children(part, 'Row') : children(part, 'Results');
    const widthOfList = (list: TreeNode) =>
      list.rule === 'Row' ? itemsOf(list).length : (widthOf(resolution, part) ?? first);
    const wrong = lists.find((list) => widthOfList(list) !== first);
    if (!wrong) continue;
    const counts = { columns: counted('column', widthOfList(wrong)), first: counted('column', first) };
    report(finding(wrong, say('message.query.compound_columns', counts)), context);
    return;
  }
}

/** A whole number in `order by` or `group by` is the position of a result column. */
function checkPositions(resolution: Resolution, select: TreeNode, context: Context, report: Report): void {
  const check = (keys: (TreeNode | undefined)[], width: number | undefined) => {
    for (const key of keys) {
      const position = key?.rule === 'number' && literalOf(resolution.statement, key);
      const isWhole = key && /^\d{1,9}$/.test(resolution.statement.text.slice(key.from, key.to));
      if (!isWhole || typeof position !== 'number' || width === undefined || (position >= 1 && position <= width))
        continue;
      report(
        finding(key, say('message.query.column_position', { position, columns: counted('column', width) })),
        context,
      );
    }
  };
  check(
    children(child(select, 'OrderByClause'), 'SortKey').map((key) => key.children[0]),
    widthOf(resolution, select),
  );
  for (const core of children(select, 'SelectCore'))
    check(itemsOf(child(core, 'GroupByClause'), 2), widthOf(resolution, core));
}

/** After a set operation there are only the result's columns to sort by. */
function checkCompoundOrder(resolution: Resolution, select: TreeNode, context: Context, report: Report): void {
  const parts = child(select, 'SetOperator') ? children(select, 'SelectCore') : [];
  const isSelected = (name: string) => (part: TreeNode) =>
    widthOf(resolution, part) === undefined ||
    resolution.results.get(part)?.columns.some((column) => sameName(column.name, name)) ||
    resolution.usesIn(child(part, 'Results')).some((use) => sameName(use.name, name));
  for (const key of parts.length > 0 ? children(child(select, 'OrderByClause'), 'SortKey') : []) {
    const use = key.children[0] && resolution.columns.get(key.children[0]);
    if (use?.meaning.is !== 'column' || parts.some(isSelected(use.name))) continue;
    report(finding(use.node, say('message.name.unknown_column.result', { name: use.name })), context);
  }
}

/** A subquery must give as many columns as the place where it stands takes. */
function checkUse(resolution: Resolution, select: TreeNode, context: Context, report: Report): void {
  const width = widthOf(resolution, select);
  const path = width === undefined ? [] : pathBelow(resolution.statement.tree, select);
  if (width === undefined || path.at(-1)?.rule !== 'Query') return;
  const query = path.pop() ?? select;
  let subject = query;
  while (path.length > 0 && unwrapped(path.at(-1) ?? query) === query) subject = path.pop() ?? subject;
  const wanted = wantedWidth(resolution, path, subject);
  if (wanted === undefined || wanted === width) return;
  const counts = { columns: counted('column', width), wanted: counted('column', wanted) };
  report(
    finding(child(child(select, 'SelectCore'), 'Results') ?? select, say('message.query.subquery_columns', counts)),
    context,
  );
}

function wantedWidth(resolution: Resolution, path: TreeNode[], subject: TreeNode): number | undefined {
  const [holder, parent] = path.slice(-2);
  const width = (node: TreeNode | undefined) => {
    const plain = node && unwrapped(node);
    return plain?.rule === 'Query'
      ? widthOf(resolution, child(plain, 'Select'))
      : plain?.rule === 'Parenthesised'
        ? itemsOf(plain).length
        : 1;
  };
  switch (parent?.rule) {
    case 'Cte':
      return itemsOf(child(parent, 'ColumnNames')).length || undefined;
    case 'Assignment':
      return itemsOf(parent.children[0]).length;
    case 'In':
    case 'Comparison':
      return holder?.children[1] === parent ? width(holder.children[0]) : undefined;
    case 'Predicate':
      // Against another query, the second is the one reported.
      return parent.children[1]?.rule === 'Comparison' &&
        width(parent.children[1].children[1]) === 1 &&
        subject === parent.children[0]
        ? 1
        : undefined;
    case 'Result_value':
    case 'Row':
    case 'Arithmetic':
    case 'Calculation':
    case 'ArgumentList':
    case 'WhereClause':
    case 'SortKey':
      return 1;
    default:
      return undefined;
  }
}
