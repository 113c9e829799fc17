import type { TreeNode } from '../../../../toolkit.js';
import { includesName, keysOf } from '../../../catalog/relation.js';
import { fold, quoteName, sameName } from '../../../names.js';
import { child, children, descendants, nameOf } from '../../../tree.js';
import { type ColumnTypes, columnType, columnTypesOf } from './column-types.js';
import { constraintsIn, defaultChecksOf, type NewColumn, rulesFor } from './constraints.js';
import { freeName, nameList, type PlanContext, qualified } from './context.js';
import type { Plan } from './plan.js';
import { readStatements } from './read.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { refuseIfSearched } from './search-tables.js';
import { nameIn } from './table-definition.js';
import { columnSql, createTableSql, typeNamed } from './types.js';

function newColumns(
  context: PlanContext,
  nodes: TreeNode[],
  table: string,
  others: ColumnTypes = new Map(),
): NewColumn[] {
  const columns = nodes.map((node) => {
    const type = child(child(node, 'ColumnType'), 'Type');
    const name = context.nameOf(context.part('NewColumnName', node));
    return { node, name, type: type ? context.typeOf(type) : 'serial' };
  });
  const types = new Map(others);
  for (const { name, type } of columns) types.set(fold(name), columnType(table, { name }, type));
  return columns.map(({ node, name, type }) => ({
    name,
    type,
    constraints: constraintsIn(context, node, name, types),
  }));
}

function rulesSql({ constraints }: NewColumn, isRequired: boolean): string[] {
  const saysSo = constraints.some(({ kind }) => kind === 'not null');
  return [...(isRequired && !saysSo ? ['not null'] : []), ...constraints.map(({ sql }) => sql)];
}

export function createTable(context: PlanContext): Plan {
  const key = child(context.node, 'Key');
  const table = context.nameOf(context.part('NewTableName'));
  const columns = newColumns(context, [...children(key, 'KeyColumn'), ...children(key, 'ColumnDefinition')], table);
  const [only = { name: 'id', type: 'serial', constraints: [] }, second] = columns;
  const parts = second
    ? [
        ...columns.map((column) => columnSql(quoteName(column.name), column.type, rulesSql(column, true))),
        `primary key (${nameList(columns.map(({ name }) => name))})`,
      ]
    : only.type === 'serial'
      ? [[quoteName(only.name), 'integer primary key', ...rulesSql(only, false)].join(' ')]
      : [columnSql(quoteName(only.name), only.type, ['primary key', ...rulesSql(only, true)])];
  return {
    steps: [createTableSql(quoteName(table), parts)],
    defaultChecks: columns.flatMap((column) => defaultChecksOf(table, column)),
    valueChecks: columns.flatMap(({ constraints }) => constraints.flatMap(({ valueChecks }) => valueChecks)),
  };
}

export function dropTable(context: PlanContext): Plan {
  const table = context.table();
  const referrer = referrersOf(context.structure.schema, table).find(({ child }) => child !== table);
  if (referrer) {
    const columns = qualified(referrer.child.name, referrer.key.columns);
    throw context.refusal(say('message.database.still_needed.table', { table: table.name, columns }));
  }
  // SQLite would leave it broken, and then refuse to rename or drop a column of any table.
  const user = dependentOf(table.name, context.structure.ddl);
  if (user) throw context.refusal(say('message.database.still_needed.by_object', { table: table.name, ...user }));
  refuseIfSearched(context, table.name);
  return { steps: [`drop table ${quoteName(table.name)}`] };
}

/** A view, or a trigger on another table, that names this table. */
function dependentOf(table: string, ddl: string): { kind: string; name: string } | undefined {
  for (const statement of readStatements(ddl).statements) {
    const { form, tree } = statement;
    const names = (rule: string) => descendants(tree, rule).map((node) => nameOf(statement, node));
    const kind = form === 'create_view' ? 'view' : form === 'create_trigger' && 'trigger';
    if (!kind || !includesName(names('TableName'), table) || includesName(names('CteName'), table)) continue;
    if (kind === 'view' || !sameName(nameIn(statement, 'TableName'), table))
      return { kind, name: nameIn(statement, 'NewName') };
  }
  return undefined;
}

export function addColumn(context: PlanContext): Plan {
  const table = context.table();
  const definition = definitionOf(context, table);
  const others = columnTypesOf(table, context.structure);
  const [column] = newColumns(context, [context.part('ColumnDefinition')], table.name, others) as [NewColumn];
  const { name, type, constraints } = column;
  const isSerial = type === 'serial';
  const sql = columnSql(quoteName(name), type, rulesSql(column, isSerial), definition.has('strict'));

  const fallback = constraints.find(({ kind }) => kind === 'default');
  const value = isSerial ? 'row_number() over ()' : (fallback?.value ?? 'null');
  const source = `(select *, ${value} as ${quoteName(name)} from ${quoteName(table.name)}) as ${quoteName(table.name)}`;
  const rules = rulesFor(constraints, { table, column: name, source });
  rules.push({
    violations: `select * from ${source} where not (${typeNamed(type).check(quoteName(name))})`,
    message: say('message.database.rows_in_the_way.type', { column: qualified(table.name, [name]), type, rows: '' }),
  });

  const tests = { rules, defaultChecks: defaultChecksOf(table.name, column), valueChecks: fallback?.valueChecks ?? [] };

  // `alter table` adds neither a unique column nor one whose values must be worked out.
  const isComputed = fallback && /^(\(|current_)/i.test(value);
  if (!isSerial && !isComputed && !constraints.some(({ kind }) => kind === 'unique'))
    return { steps: [`alter table ${quoteName(table.name)} add column ${sql}`], ...tests };
  const edits = [definition.addingColumn(sql)];
  return { ...rebuild(context, { table, definition, edits, added: column }), ...tests };
}

export function dropColumn(context: PlanContext): Plan {
  const table = context.table();
  const { name } = context.column(table);
  const refusal = (use: 'key' | 'relationship') =>
    context.refusal(
      say(`message.database.still_needed.${use}`, { column: qualified(table.name, [name]) }),
      context.part('OwnColumn'),
    );
  const isLinked =
    table.foreignKeys?.some(({ columns }) => includesName(columns, name)) ||
    referrersOf(context.structure.schema, table).some(({ parentColumns }) => includesName(parentColumns, name));
  if (isLinked) throw refusal('relationship');
  if (keysOf(table).some((key) => includesName(key, name))) throw refusal('key');
  refuseIfSearched(context, table.name, name);
  return { steps: [`alter table ${quoteName(table.name)} drop column ${quoteName(name)}`] };
}

export function renameColumn(context: PlanContext): Plan {
  const table = context.table();
  const { name } = context.column(table);
  refuseIfSearched(context, table.name, name);
  const names = [table.name, name, context.nameOf(context.part('NewColumnName'))];
  const [own, old, renamed] = names.map(quoteName);
  return { steps: [`alter table ${own} rename column ${old} to ${renamed}`] };
}

export function addIndex(context: PlanContext): Plan {
  const table = context.table();
  const columns = descendants(context.node, 'OwnColumn').map((node) => context.column(table, node).name);
  const given = context.find('NewName');
  const name = given ? context.nameOf(given) : freeName(context.structure.schema, [table.name, ...columns].join('_'));
  return { steps: [`create index ${quoteName(name)} on ${quoteName(table.name)} (${nameList(columns)})`] };
}
