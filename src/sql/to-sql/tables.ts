import type { TreeNode } from '../../toolkit.js';
import { includesName, keysOf } from '../catalog/relation.js';
import { quoteName } from '../names.js';
import { child, children, descendants } from '../tree.js';
import { constraintsIn, rulesFor } from './constraints.js';
import type { Plan } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { referrersOf } from './relationships.js';
import { freeName, nameList, qualified, type Request } from './request.js';
import { columnSql, createTableSql, type TypeName, typeNamed } from './types.js';

interface NewColumn {
  name: string;
  type: TypeName;
  constraints: TreeNode[];
}

function newColumn(request: Request, node: TreeNode): NewColumn {
  const type = child(child(node, 'ColumnType'), 'Type');
  const name = request.nameOf(request.part('NewColumnName', node));
  return { name, type: type ? request.typeOf(type) : 'serial', constraints: constraintsIn(node) };
}

function rulesSql(request: Request, { constraints }: NewColumn, isRequired: boolean): string[] {
  const saysSo = constraints.some(({ rule }) => rule === 'NotNullConstraint');
  return [...(isRequired && !saysSo ? ['not null'] : []), ...constraints.map((node) => request.sql(node))];
}

export function createTable(request: Request): Plan {
  const key = child(request.node, 'Key');
  const columns = [...children(key, 'KeyColumn'), ...children(key, 'ColumnDefinition')].map((node) =>
    newColumn(request, node),
  );
  const [only = { name: 'id', type: 'serial', constraints: [] }, second] = columns;
  const parts = second
    ? [
        ...columns.map((column) => columnSql(quoteName(column.name), column.type, rulesSql(request, column, true))),
        `primary key (${nameList(columns.map(({ name }) => name))})`,
      ]
    : only.type === 'serial'
      ? [[quoteName(only.name), 'integer primary key', ...rulesSql(request, only, false)].join(' ')]
      : [columnSql(quoteName(only.name), only.type, ['primary key', ...rulesSql(request, only, true)])];
  return { steps: [createTableSql(quoteName(request.nameOf(request.part('NewTableName'))), parts)] };
}

export function dropTable(request: Request): Plan {
  const table = request.table();
  const referrer = referrersOf(request.contents.schema, table).find(({ child }) => child !== table);
  if (referrer) {
    const columns = qualified(referrer.child.name, referrer.key.columns);
    throw request.refusal(say('message.database.still_needed.table', { table: table.name, columns }));
  }
  return { steps: [`drop table ${quoteName(table.name)}`] };
}

export function addColumn(request: Request): Plan {
  const table = request.table();
  const definition = definitionOf(request, table);
  const column = newColumn(request, request.part('ColumnDefinition'));
  const { name, type, constraints } = column;
  const isSerial = type === 'serial';
  const sql = columnSql(quoteName(name), type, rulesSql(request, column, isSerial), definition.has('strict'));

  const fallback = constraints.find(({ rule }) => rule === 'DefaultConstraint')?.children[1];
  const value = isSerial ? 'row_number() over ()' : fallback ? request.sql(fallback) : 'null';
  const source = `(select *, ${value} as ${quoteName(name)} from ${quoteName(table.name)}) as ${quoteName(table.name)}`;
  const rules = rulesFor(request, constraints, { table, column: name, source });
  rules.push({
    breakers: `select * from ${source} where not (${typeNamed(type).check(quoteName(name))})`,
    complaint: (rows) =>
      say('message.database.rows_in_the_way.type', { column: qualified(table.name, [name]), type, rows }),
  });

  // `alter table` adds neither a unique column nor one whose values must be worked out.
  const isComputed = fallback && /^(\(|current_)/i.test(value);
  if (!isSerial && !isComputed && !constraints.some(({ rule }) => rule === 'Unique'))
    return { steps: [`alter table ${quoteName(table.name)} add column ${sql}`], rules };
  const edits = [definition.addingColumn(sql)];
  return { ...rebuild(request, { table, definition, edits, numbered: isSerial ? name : undefined }), rules };
}

export function dropColumn(request: Request): Plan {
  const table = request.table();
  const { name } = request.column(table);
  const refusal = (use: 'key' | 'relationship') =>
    request.refusal(
      say(`message.database.still_needed.${use}`, { column: qualified(table.name, [name]) }),
      request.part('OwnColumn'),
    );
  const isLinked =
    table.foreignKeys?.some(({ columns }) => includesName(columns, name)) ||
    referrersOf(request.contents.schema, table).some(({ parentColumns }) => includesName(parentColumns, name));
  if (isLinked) throw refusal('relationship');
  if (keysOf(table).some((key) => includesName(key, name))) throw refusal('key');
  return { steps: [`alter table ${quoteName(table.name)} drop column ${quoteName(name)}`] };
}

export function renameColumn(request: Request): Plan {
  const table = request.table();
  const names = [table.name, request.column(table).name, request.nameOf(request.part('NewColumnName'))];
  const [own, old, renamed] = names.map(quoteName);
  return { steps: [`alter table ${own} rename column ${old} to ${renamed}`] };
}

export function addIndex(request: Request): Plan {
  const table = request.table();
  const columns = descendants(request.node, 'OwnColumn').map((node) => request.column(table, node).name);
  const given = request.find('NewName');
  const name = given ? request.nameOf(given) : freeName(request.contents.schema, [table.name, ...columns].join('_'));
  return { steps: [`create index ${quoteName(name)} on ${quoteName(table.name)} (${nameList(columns)})`] };
}
