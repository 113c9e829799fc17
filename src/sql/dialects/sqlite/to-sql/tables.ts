import * as Kind from '../../../../generated/sql-kinds.js';
import { keysOf } from '../../../model/relation.js';
import { fold, includesName, quoteName, sameName } from '../names.js';
import { type ColumnTypes, columnType, columnTypesOf } from './column-types.js';
import { constraintsOf, defaultChecksOf, type NewColumn, rulesFor } from './constraints.js';
import { freeName, nameList, type PlanContext, qualified } from './context.js';
import type { Plan } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { refuseIfSearched } from './search-tables.js';
import { commandsIn, descendants, type Node, nameOf, required, type Syntax } from './syntax.js';
import { columnSql, createTableSql, typeNamed } from './types.js';

type ColumnNode = Syntax.ColumnDefinition | Syntax.KeyDefinition;

function newColumns(context: PlanContext, nodes: readonly ColumnNode[], table: string, others?: ColumnTypes) {
  const columns = nodes.map((node) => {
    return { node, name: nameOf(node.newColumnName), type: node.type ? context.typeOf(node.type) : 'serial' };
  });
  const types = new Map(others);
  for (const { name, type } of columns) types.set(fold(name), columnType(table, { name }, type));
  return columns.map(({ node, name, type }): NewColumn => {
    return { name, type, constraints: constraintsOf(node.columnConstraints, name, types, context) };
  });
}

function rulesSql({ constraints }: NewColumn, isRequired: boolean): string[] {
  const saysSo = constraints.some(({ kind }) => kind === 'not null');
  return [...(isRequired && !saysSo ? ['not null'] : []), ...constraints.map(({ sql }) => sql)];
}

export function createTable(node: Syntax.CreateTable, context: PlanContext): Plan {
  const table = nameOf(node.newObject);
  const columns = newColumns(context, node.key?.columns ?? [], table);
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

export function dropTable(node: Syntax.DropTable, context: PlanContext): Plan {
  const table = context.table(node.table);
  const referrer = referrersOf(context.structure.schema, table).find(({ child }) => child !== table);
  if (referrer) {
    const columns = qualified(referrer.child.name, referrer.key.columns);
    throw context.refusal(say('message.database.still_needed.table', { table: table.name, columns }));
  }
  // SQLite would leave a view or a trigger broken, and then refuse to rename or drop a column of any table.
  const dependent = dependentOf(table.name, context.structure.ddl);
  if (dependent)
    throw context.refusal(say('message.database.still_needed.by_object', { table: table.name, ...dependent }));
  refuseIfSearched(context, table.name);
  return { steps: [`drop table ${quoteName(table.name)}`] };
}

/** A view, or a trigger on another table, that names this table. */
function dependentOf(table: string, ddl: string): { kind: string; name: string } | undefined {
  for (const node of commandsIn(ddl, Kind.CreateView, Kind.CreateTrigger)) {
    const mentions = (rule: Node['rule']) => includesName(descendants(node, rule).map(nameOf), table);
    if (!mentions(Kind.TableName) || mentions(Kind.CteName)) continue;
    if (node.rule === Kind.CreateView) return { kind: 'view', name: nameOf(node.newObject) };
    if (!sameName(nameOf(node.table), table)) return { kind: 'trigger', name: nameOf(node.newObject) };
  }
  return undefined;
}

export function addColumn(node: Syntax.AddColumn, context: PlanContext): Plan {
  const table = context.table(node.table);
  const definition = definitionOf(context, table);
  const others = columnTypesOf(table, context.structure);
  const [column] = newColumns(context, [required(node.columnDefinition)], table.name, others) as [NewColumn];
  const { name, type, constraints } = column;
  const isSerial = type === 'serial';
  const sql = columnSql(quoteName(name), type, rulesSql(column, isSerial), definition.has(Kind.strict));

  const fallback = constraints.find(({ kind }) => kind === 'default');
  const value = isSerial ? 'row_number() over ()' : (fallback?.value ?? 'null');
  const source = `(select *, ${value} as ${quoteName(name)} from ${quoteName(table.name)}) as ${quoteName(table.name)}`;
  const rules = rulesFor(constraints, table.name, name, source);
  rules.push({
    violations: `select * from ${source} where not (${typeNamed(type).check(quoteName(name))})`,
    message: say('message.database.rows_in_the_way.type', { column: qualified(table.name, [name]), type, rows: '' }),
  });

  const tests = { rules, defaultChecks: defaultChecksOf(table.name, column), valueChecks: fallback?.valueChecks ?? [] };

  // `alter table` adds neither a unique column nor one whose values must be worked out.
  const isComputed = fallback && /^(\(|current_)/i.test(value);
  if (!isSerial && !isComputed && !constraints.some(({ kind }) => kind === 'unique'))
    return { steps: [`alter table ${quoteName(table.name)} add column ${sql}`], ...tests };
  const edits = [definition.adding('column', sql)];
  return { ...rebuild(context, { table, definition, edits, added: column }), ...tests };
}

export function dropColumn(node: Syntax.DropColumn, context: PlanContext): Plan {
  const table = context.table(node.table);
  const { name } = context.column(table, node.ownColumn);
  const refusal = (use: 'key' | 'relationship') =>
    context.refusal(
      say(`message.database.still_needed.${use}`, { column: qualified(table.name, [name]) }),
      node.ownColumn,
    );
  const isLinked =
    table.foreignKeys?.some(({ columns }) => includesName(columns, name)) ||
    referrersOf(context.structure.schema, table).some(({ parentColumns }) => includesName(parentColumns, name));
  if (isLinked) throw refusal('relationship');
  if (keysOf(table).some((key) => includesName(key, name))) throw refusal('key');
  refuseIfSearched(context, table.name, name);
  return { steps: [`alter table ${quoteName(table.name)} drop column ${quoteName(name)}`] };
}

export function renameColumn(node: Syntax.RenameColumn, context: PlanContext): Plan {
  const table = context.table(node.table);
  const { name } = context.column(table, node.ownColumn);
  refuseIfSearched(context, table.name, name);
  const names = [table.name, name, nameOf(node.newColumnName)];
  const [own, old, renamed] = names.map(quoteName);
  return { steps: [`alter table ${own} rename column ${old} to ${renamed}`] };
}

export function addIndex(node: Syntax.AddIndex, context: PlanContext): Plan {
  const index = required(node.index);
  const table = context.table(index.table);
  const columns = index.ownColumns.map((own) => context.column(table, own).name);
  const name = index.newName
    ? nameOf(index.newName)
    : freeName(context.structure.schema, [table.name, ...columns].join('_'));
  return { steps: [`create index ${quoteName(name)} on ${quoteName(table.name)} (${nameList(columns)})`] };
}
