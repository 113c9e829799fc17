import * as Kind from '../../../../generated/sql-kinds.js';
import type { Column, Table } from '../../../model/schema.js';
import { fold, includesName, sameName } from '../names.js';
import { isSelfNumbering } from '../semantics.js';
import { isUniqueIndexOn } from './constraints.js';
import type { Plan } from './plan.js';
import { say } from './refusal.js';
import { type Structure, tableAt } from './structure.js';
import { inQuotes, type Syntax } from './syntax.js';
import { TableDefinition } from './table-definition.js';

export const SHOW_TABLES = `select name, type from sqlite_schema where type in ('table', 'view') and name not glob 'sqlite_*' order by name`;

export const SHOW_RELATIONSHIPS = `select k."table" as parent, k."to" as parent_column, t.name as child, k."from" as child_column, k.on_delete, k.on_update
from sqlite_schema t, pragma_foreign_key_list(t.name) k`;

export function showTable(node: Syntax.ShowTable, structure: Structure): Plan {
  const table = tableAt(node.table, structure);
  const definition = TableDefinition.of(table.name, structure.ddl);
  // A strict table cannot declare most simple-mode types, and has only their checks.
  const strict = definition?.has(Kind.strict) ? definition.types() : undefined;
  const rows = table.columns.map((column) => [
    column.name,
    isSelfNumbering(table, column) ? 'serial' : (strict?.get(fold(column.name)) ?? column.type ?? ''),
    constraintsOf(column, table, definition).join(', '),
  ]);
  const shared = definition
    ?.constraints()
    .filter(({ columns }) => !columns[0] || columns.some((own) => !sameName(own, columns[0] ?? '')));
  for (const { text } of shared ?? []) rows.push(['', '', oneLine(text)]);
  for (const { name, node: own } of definition?.dependents ?? [])
    rows.push(['', '', `${own.rule === Kind.CreateIndex ? 'index' : 'trigger'} ${name}`]);

  const headings = (['column', 'type', 'constraints'] as const).map((name) => say(`heading.${name}`));
  const step = `select sql from sqlite_schema where tbl_name = ${inQuotes(table.name, "'")}`;
  return { steps: [step], description: { headings, rows } };
}

function constraintsOf({ name }: Column, table: Table, definition: TableDefinition | undefined): string[] {
  if (!definition) return includesName(table.primaryKey, name) ? ['primary key'] : [];
  const written = definition.constraintsOn(name).filter(({ kind }) => kind !== 'type');
  const isIndexed = definition.dependents.some((index) => isUniqueIndexOn(index, name));
  return [
    ...written.map(({ text, name: label }) => oneLine(label === undefined ? text : `constraint ${label} ${text}`)),
    ...(isIndexed ? ['unique'] : []),
  ];
}

function oneLine(sql: string): string {
  return sql.replace(/\s*\n\s*/g, ' ');
}
