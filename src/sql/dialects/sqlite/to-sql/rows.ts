import type { Edit, ParsedStatement, TreeNode } from '../../../../toolkit.js';
import { includesName, insertedColumns, type Relation } from '../../../catalog/relation.js';
import { fold, quoteName, sameName } from '../../../names.js';
import type { Column, Schema, Table } from '../../../schema.js';
import { child, children, descendants, itemsOf, nameOf, textOf } from '../../../tree.js';
import { type ColumnTypes, columnTypesOf } from './column-types.js';
import { nameList, type PlanContext, tableNamed } from './context.js';
import { Expressions } from './expressions.js';
import type { Plan } from './plan.js';
import { StoredValues } from './stored-values.js';

export function insert(context: PlanContext): Plan {
  const { node } = context;
  const name = context.nameOf(context.part('TableName'));
  const table = tableNamed(context.structure.schema, name);
  const list = child(node, 'InsertColumns');
  const implied = table && !table.open ? insertedColumns(table, 'simple').map((column) => column.name) : [];
  const columns = list ? itemsOf(list).map((own) => context.nameOf(own)) : implied;
  const numbered = serialsLeftOut(table, columns).map((column) => column.name);

  const stored = new StoredValues(new Expressions(context));
  const types = table && columnTypesOf(table, context.structure);
  const targets = columns.map((own) => types?.get(fold(own)));
  const rows = children(child(node, 'ValuesClause'), 'Row').map((row, index) => {
    const numbers = numbered.map((own) => numberAfterLast(quoteName(name), own, index + 1));
    return `(${[...itemsOf(row).map((value, at) => stored.sql(value, targets[at])), ...numbers].join(', ')})`;
  });
  const all = [...columns, ...numbered];
  return {
    steps: [`insert into ${quoteName(name)}${all.length > 0 ? ` (${nameList(all)})` : ''} values ${rows.join(', ')}`],
    valueChecks: stored.valueChecks,
  };
}

/**
 * The edits that make an advanced-mode insert number the `serial` columns that it leaves out. Only columns that SQLite
 * would refuse to leave null are numbered, so an insert that works as it stands keeps its meaning.
 */
export function numberingEdits(statement: ParsedStatement, schema: Schema): Edit[] {
  const [target] = descendants(statement.tree, 'Target');
  const [name] = descendants(target, 'TableName');
  const table: Relation | undefined = name && tableNamed(schema, nameOf(statement, name));
  if (!target || !name || !table) return [];
  const database = descendants(target, 'SchemaName')[0]?.children[0];
  if (database && !sameName(nameOf(statement, database), table.database ?? 'main')) return [];

  const [list] = descendants(statement.tree, 'InsertColumns');
  const [defaults] = descendants(statement.tree, 'InsertedRows_defaults');
  const listed = itemsOf(list).map((own) => nameOf(statement, own));
  const numbered = serialsLeftOut(table, listed)
    .filter((column) => column.notNull && column.default === undefined)
    .map((column) => column.name);
  if (numbered.length === 0) return [];
  const source = textOf(statement, { from: target.from, to: name.to });
  const numbers = (count: string) => numbered.map((own) => numberAfterLast(source, own, count)).join(', ');
  if (defaults && !list)
    return [{ from: defaults.from, to: defaults.to, insert: `(${nameList(numbered)}) values (${numbers('1')})` }];

  const rows = list && descendants(statement.tree, 'Select').find(({ from }) => from >= list.to);
  if (!list || !rows) return [];
  const at = (offset: number, insert: string) => ({ from: offset, to: offset, insert });
  return [
    at(list.to - 1, `, ${nameList(numbered)}`),
    at(rows.from, `select *, ${numbers('row_number() over ()')} from (`),
    // Without a `where`, an upsert's `on` would be read as a join's.
    at(rows.to, descendants(statement.tree, 'UpsertClause').length > 0 ? ') where true ' : ')'),
  ];
}

/** SQLite numbers only a lone `integer` key by itself. */
function serialsLeftOut(table: Pick<Table, 'columns'> | undefined, listed: readonly string[]): Column[] {
  return (table?.columns ?? []).filter(
    ({ name, type = '' }) => sameName(type, 'serial') && !includesName(listed, name),
  );
}

function numberAfterLast(table: string, column: string, count: number | string): string {
  return `(select coalesce(max(${quoteName(column)}), 0) from ${table}) + ${count}`;
}

function typesIn(context: PlanContext): ColumnTypes | undefined {
  const name = context.find('TableName');
  const table = name && tableNamed(context.structure.schema, context.nameOf(name));
  return table && columnTypesOf(table, context.structure);
}

export function asWritten(context: PlanContext): Plan {
  return { steps: [new Expressions(context, typesIn(context)).sql(context.node)] };
}

export function update(context: PlanContext): Plan {
  const expressions = new Expressions(context, typesIn(context));
  const condition = child(context.node, 'WhereClause')?.children[1];
  const from = context.textOf(context.part('TableName'));
  const stored = new StoredValues(expressions, { from, where: condition && expressions.sql(condition) });
  const sqlOf = (node: TreeNode): string => {
    if (node.rule === 'SetClause') return expressions.around(node, sqlOf);
    if (node.rule !== 'Assignment') return expressions.sql(node);
    const column = expressions.columnAt(context.part('OwnColumn', node));
    return expressions.around(node, (part) =>
      part === node.children[2] ? stored.sql(part, column) : context.textOf(part),
    );
  };
  return { steps: [expressions.around(context.node, sqlOf)], valueChecks: stored.valueChecks };
}

export function showData(context: PlanContext): Plan {
  const [, , ...parts] = context.node.children;
  const types = typesIn(context);
  const expressions = new Expressions(context, types);
  const scales = [...(types?.values() ?? [])].map(({ digits }) => digits?.scale);
  return {
    steps: [`select * from ${parts.map((part) => expressions.sql(part)).join(' ')}`],
    ...(scales.some((scale) => scale !== undefined) && { scales }),
  };
}
