import * as Kind from '../../../../generated/sql-kinds.js';
import { keysOf } from '../../../model/relation.js';
import type { ForeignKey, Schema, Table } from '../../../model/schema.js';
import { wordsOf } from '../../../model/syntax.js';
import { columnOf, fold, includesName, quoteName, sameName } from '../names.js';
import { nameList, type PlanContext, qualified } from './context.js';
import type { Plan } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { descendants, type Node, nameOf, required, type Syntax } from './syntax.js';
import { columnSql, createTableSql, typeToHold } from './types.js';

interface Referrer {
  child: Table;
  key: ForeignKey;
  parentColumns: readonly string[];
}

/** The foreign keys that refer to a table. */
export function referrersOf({ tables }: Schema, parent: Table): Referrer[] {
  return tables.flatMap((child) =>
    (child.foreignKeys ?? [])
      .filter((key) => sameName(key.parent, parent.name))
      .map((key) => ({ child, key, parentColumns: key.parentColumns ?? parent.primaryKey ?? [] })),
  );
}

/** The child's end of `from parent.key to child.column`, and the foreign keys that already link the two. */
function linkOf(link: Syntax.Link, context: PlanContext) {
  const parent = context.table(link.parentTable);
  const key = context.column(parent, link.parentColumn);
  const table = context.table(link.childTable);
  const column = context.column(table, link.childColumn).name;
  const existing = referrersOf(context.structure.schema, parent).filter(
    (own) => own.child === table && includesName(own.key.columns, column) && includesName(own.parentColumns, key.name),
  );
  const ends = { parent: qualified(parent.name, [key.name]), child: qualified(table.name, [column]) };
  return { table, column, existing, ends };
}

export function addRelationship(node: Syntax.AddRelationship, context: PlanContext): Plan {
  const { newName, onDelete, onUpdate } = node;
  const link = required(node.link);
  const parent = context.table(link.parentTable);
  const key = context.column(parent, link.parentColumn);
  // This comes before the child's column is looked up, so that there is no offer to add one in vain.
  if (!keysOf(parent).some((names) => names.length === 1 && includesName(names, key.name)))
    throw context.refusal(
      say('message.database.parent_not_key', { parent: qualified(parent.name, [key.name]) }),
      link.parentColumn,
    );
  const { table, column, existing, ends } = linkOf(link, context);
  if (existing.length > 0) throw context.refusal(say('message.database.no_change.has_relationship', ends));
  const definition = definitionOf(context, table);
  const [parentName, keyName, tableName, columnName] = [parent.name, key.name, table.name, column].map(quoteName);

  const constraint = [
    ...(newName ? [`constraint ${quoteName(nameOf(newName))}`] : []),
    `foreign key (${columnName}) references ${parentName} (${keyName})`,
    ...[onDelete, onUpdate].flatMap((clause) => (clause ? wordsOf(clause) : [])),
  ].join(' ');
  // The `+` makes the values compare as a foreign key compares them: in the type of the parent's column.
  const parentRow = `select 1 from ${parentName} as parent where parent.${keyName} = +child.${columnName}`;
  return {
    ...rebuild(context, { table, definition, edits: [definition.adding('constraint', constraint)] }),
    rules: [
      {
        violations: `select * from ${tableName} as child where ${columnName} is not null and not exists (${parentRow})`,
        message: say('message.database.rows_in_the_way.foreign_key', { ...ends, rows: '' }),
        isUntested: true,
      },
    ],
  };
}

export function dropRelationship(node: Syntax.DropRelationship, context: PlanContext): Plan {
  const { table, key } = relationshipOf(node, context);
  const definition = definitionOf(context, table);
  const isSame = (one: readonly string[], other: readonly string[]) => fold(one.join('\0')) === fold(other.join('\0'));
  const parentIn = (own: Node) => [...descendants(own, Kind.ParentTable), ...descendants(own, Kind.ParentColumn)];
  const found = definition
    .constraints()
    .filter(({ kind, name, columns }) => kind === 'foreign key' && name === key.name && isSame(columns, key.columns))
    .filter((own) => isSame(parentIn(own.node).map(nameOf), [key.parent, ...(key.parentColumns ?? [])]));
  return rebuild(context, { table, definition, edits: definition.removing(found) });
}

function relationshipOf({ link, relationshipName }: Syntax.DropRelationship, context: PlanContext) {
  if (link) {
    const { table, existing, ends } = linkOf(link, context);
    if (!existing[0]) throw context.refusal(say('message.database.no_change.lacks_relationship', ends));
    return { table, key: existing[0].key };
  }
  const name = nameOf(relationshipName);
  const [found, other] = context.structure.schema.tables.flatMap((table) =>
    (table.foreignKeys ?? []).filter((key) => sameName(key.name ?? '', name)).map((key) => ({ table, key })),
  );
  if (!found) throw context.refusal(say('message.database.unknown_name.relationship', { name }), relationshipName);
  if (other) throw context.refusal(say('message.database.shared_name', { name }), relationshipName);
  return found;
}

export function createJunction(node: Syntax.CreateJunction, context: PlanContext): Plan {
  const taken: string[] = [];
  const sides = node.tables.map((side) => {
    const parent = context.table(side);
    const { name: table, primaryKey = [] } = parent;
    if (primaryKey.length === 0) throw context.refusal(say('message.database.parent_not_key.table', { table }), side);
    const columns = primaryKey.map((key) => {
      let name = fold(key).startsWith(fold(table)) ? key : `${table}_${key}`;
      while (includesName(taken, name)) name = `other_${name}`;
      taken.push(name);
      return { name, type: typeToHold(columnOf(parent, key)) };
    });
    return { table, primaryKey, columns };
  });

  const name = node.newObject ? nameOf(node.newObject) : sides.map(({ table }) => table).join('_');
  const parts = [
    ...sides.flatMap(({ columns }) => columns.map((own) => columnSql(quoteName(own.name), own.type, ['not null']))),
    `primary key (${nameList(taken)})`,
    ...sides.map(({ table, primaryKey, columns }) => {
      const own = nameList(columns.map((column) => column.name));
      return `foreign key (${own}) references ${quoteName(table)} (${nameList(primaryKey)}) on delete cascade`;
    }),
  ];
  return { steps: [createTableSql(quoteName(name), parts)] };
}
