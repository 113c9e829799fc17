import * as Kind from '../../../../generated/sql-kinds.js';
import type { Edit } from '../../../../toolkit.js';
import type { Table } from '../../../model/schema.js';
import { columnOf, includesName, quoteName, sameName } from '../names.js';
import { freeName, nameList, type PlanContext } from './context.js';
import type { Plan } from './plan.js';
import { say } from './refusal.js';
import { inQuotes } from './syntax.js';
import { type Dependent, TableDefinition } from './table-definition.js';

export function definitionOf(context: PlanContext, table: Table): TableDefinition {
  const definition = TableDefinition.of(table.name, context.structure.ddl);
  if (!definition) throw context.refusal(say('message.database.not_a_plain_table', { table: table.name }));
  return definition;
}

interface Rebuilding {
  table: Table;
  definition: TableDefinition;
  edits: readonly Edit[];
  /** A new column. The rows are numbered in it if it is a `serial`. */
  added?: { name: string; type: string };
  /** Indexes that are not made again. */
  dropped?: readonly Dependent[];
}

/**
 * The rows are kept in a temporary table while their own is made again under the same name. Nothing is renamed, so SQLite
 * rewrites no view, trigger or foreign key that mentions the table.
 */
export function rebuild({ structure }: PlanContext, rebuilding: Rebuilding): Plan {
  const { table, definition, edits, added, dropped = [] } = rebuilding;
  const { schema } = structure;
  const name = quoteName(table.name);
  const copy = `temp.${quoteName(freeName(schema, `${table.name}_rows`))}`;
  const counter = `temp.${quoteName(freeName(schema, `${table.name}_counter`))}`;
  const stored = table.columns.filter(({ generated }) => !generated).map((column) => column.name);
  const rowid = rowidOf(rebuilding);
  const columns = nameList([...rowid, ...stored]);
  const kept = [...rowid.map((own) => `${own} as ${own}`), nameList(stored)].join(', ');
  const [extra, numbers] =
    added?.type === 'serial' ? [`, ${quoteName(added.name)}`, ', row_number() over ()'] : ['', ''];
  // The counter of an `autoincrement` key goes with the table, and may be ahead of the rows.
  const counts = definition.has(Kind.Autoincrement);
  const literal = inQuotes(table.name, "'");
  const dependents = definition.dependents.filter((own) => !dropped.includes(own));
  const keep = [
    `create table ${copy} as select ${kept} from ${name}`,
    ...(counts ? [`create table ${counter} as select * from main.sqlite_sequence where name = ${literal}`] : []),
  ];
  const remake = [
    `drop table ${name}`,
    definition.edited(edits),
    counts && `insert into main.sqlite_sequence select * from ${counter}`,
    // A table's own `on conflict` clause could otherwise drop rows in silence.
    `insert or rollback into ${name} (${columns}${extra}) select *${numbers} from ${copy}`,
    ...dependents.map(({ sql }) => sql),
    // Statistics go with the table too. They are not copied, since the indexes of its constraints may be numbered anew.
    structure.analyzed?.includes(table.name) && `analyze main.${name}`,
  ].flatMap((step) => step || []);
  const clearUp = [copy, ...(counts ? [counter] : [])].map((own) => `drop table ${own}`);

  const hasAllRows = `(select count(*) from ${name}) = (select count(*) from ${copy})`;
  const hasObjects = ({ length }: readonly Dependent[]) =>
    `(select count(sql) from sqlite_master where tbl_name = ${literal} collate nocase) = ${length + 1}`;
  const inMain = (all: readonly Dependent[]) =>
    all.filter(({ node }) => node.rule === Kind.CreateIndex || !node.temporary);
  return {
    steps: [...keep, ...remake, ...clearUp],
    rebuild: {
      table: table.name,
      spareName: quoteName(freeName(schema, `${table.name}_checks`)),
      dropAt: keep.length,
      clearUpAt: keep.length + remake.length,
      before: [
        hasAllRows,
        `(select count(*) from pragma_table_xinfo(${literal})) = ${table.columns.length}`,
        hasObjects(inMain(definition.dependents)),
      ],
      after: [hasAllRows, hasObjects(inMain(dependents))],
    },
  };
}

/** A name for the rowid, unless the table has none, or its key is the rowid and is copied anyway. */
function rowidOf({ table, definition, added }: Rebuilding): string[] {
  const [key, second] = table.primaryKey ?? [];
  const isInteger = key !== undefined && second === undefined && sameName(columnOf(table, key)?.type ?? '', 'integer');
  // To SQLite, `integer primary key desc` is an ordinary key.
  const isKey = isInteger && !definition.constraints().some(({ node }) => node.rule === Kind.ColumnKey && node.desc);
  const names = [...table.columns.map(({ name }) => name), added?.name ?? ''];
  return table.withoutRowid || isKey ? [] : freeRowidName(names);
}

/** A list of the first of the rowid's names that no column hides, or an empty one. */
export function freeRowidName(columns: readonly string[]): string[] {
  return ['rowid', '_rowid_', 'oid'].filter((name) => !includesName(columns, name)).slice(0, 1);
}
