import type { TreeNode } from '../../../../toolkit.js';
import { columnOf, includesName, keysOf } from '../../../catalog/relation.js';
import { fold, quoteName, sameName } from '../../../names.js';
import type { ForeignKey, Schema, Table } from '../../../schema.js';
import { child, children, descendants, nameOf, wordsOf } from '../../../tree.js';
import { nameList, type PlanContext, qualified } from './context.js';
import type { Plan } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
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

function parentOf(context: PlanContext) {
  const parent = context.table(context.part('ParentTable'));
  return { parent, key: context.column(parent, context.part('ParentColumn')) };
}

function linkOf(context: PlanContext) {
  const { parent, key } = parentOf(context);
  const table = context.table(context.part('ChildTable'));
  const column = context.column(table, context.part('ChildColumn')).name;
  const existing = referrersOf(context.structure.schema, parent).filter(
    (own) => own.child === table && includesName(own.key.columns, column) && includesName(own.parentColumns, key.name),
  );
  const ends = { parent: qualified(parent.name, [key.name]), child: qualified(table.name, [column]) };
  return { table, column, existing, ends };
}

export function addRelationship(context: PlanContext): Plan {
  const { parent, key } = parentOf(context);
  // This comes before the child's column is looked up, so that there is no offer to add one in vain.
  if (!keysOf(parent).some((names) => names.length === 1 && includesName(names, key.name)))
    throw context.refusal(
      say('message.database.parent_not_key', { parent: qualified(parent.name, [key.name]) }),
      context.part('ParentColumn'),
    );
  const { table, column, existing, ends } = linkOf(context);
  if (existing.length > 0) throw context.refusal(say('message.database.no_change.has_relationship', ends));
  const definition = definitionOf(context, table);
  const [parentName, keyName, tableName, columnName] = [parent.name, key.name, table.name, column].map(quoteName);

  const name = child(context.node, 'NewName');
  const constraint = [
    ...(name ? [`constraint ${quoteName(context.nameOf(name))}`] : []),
    `foreign key (${columnName}) references ${parentName} (${keyName})`,
    ...['OnDeleteClause', 'OnUpdateClause'].flatMap((rule) =>
      descendants(context.node, rule).map((clause) => wordsOf(context.statement, clause)),
    ),
  ].join(' ');
  // The `+` makes the values compare as a foreign key compares them: in the type of the parent's column.
  const parentRow = `select 1 from ${parentName} as parent where parent.${keyName} = +child.${columnName}`;
  return {
    ...rebuild(context, { table, definition, edits: [definition.addingConstraint(constraint)] }),
    rules: [
      {
        violations: `select * from ${tableName} as child where ${columnName} is not null and not exists (${parentRow})`,
        message: say('message.database.rows_in_the_way.foreign_key', { ...ends, rows: '' }),
        isUntested: true,
      },
    ],
  };
}

export function dropRelationship(context: PlanContext): Plan {
  const { table, key } = relationshipOf(context);
  const definition = definitionOf(context, table);
  const isSame = (one: readonly string[], other: readonly string[]) => fold(one.join('\0')) === fold(other.join('\0'));
  const names = (constraint: TreeNode, rule: string) =>
    descendants(constraint, rule).map((name) => nameOf(definition.statement, name));
  const found = definition
    .constraints()
    .filter(({ kind, columns }) => kind === 'foreign key' && isSame(columns, key.columns))
    .filter(({ node }) =>
      isSame(
        [...names(node, 'ParentTable'), ...names(node, 'ParentColumn')],
        [key.parent, ...(key.parentColumns ?? [])],
      ),
    )
    .filter(({ name }) => name === key.name);
  return rebuild(context, { table, definition, edits: definition.removing(found) });
}

function relationshipOf(context: PlanContext): { table: Table; key: ForeignKey } {
  const nameNode = context.find('RelationshipName');
  if (!nameNode) {
    const { table, existing, ends } = linkOf(context);
    if (!existing[0]) throw context.refusal(say('message.database.no_change.lacks_relationship', ends));
    return { table, key: existing[0].key };
  }
  const name = context.nameOf(nameNode);
  const [found, other] = context.structure.schema.tables.flatMap((table) =>
    (table.foreignKeys ?? []).filter((key) => sameName(key.name ?? '', name)).map((key) => ({ table, key })),
  );
  if (!found) throw context.refusal(say('message.database.unknown_name.relationship', { name }), nameNode);
  if (other) throw context.refusal(say('message.database.shared_name', { name }), nameNode);
  return found;
}

export function createJunction(context: PlanContext): Plan {
  const taken: string[] = [];
  const sides = children(context.node, 'TableName').map((node) => {
    const parent = context.table(node);
    const { name: table, primaryKey = [] } = parent;
    if (primaryKey.length === 0) throw context.refusal(say('message.database.parent_not_key.table', { table }), node);
    const columns = primaryKey.map((key) => {
      let name = fold(key).startsWith(fold(table)) ? key : `${table}_${key}`;
      while (includesName(taken, name)) name = `other_${name}`;
      taken.push(name);
      return { name, type: typeToHold(columnOf(parent, key)) };
    });
    return { table, primaryKey, columns };
  });

  const given = child(context.node, 'NewTableName');
  const name = given ? context.nameOf(given) : sides.map(({ table }) => table).join('_');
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
