import type { TreeNode } from '../../../../toolkit.js';
import { columnOf, includesName, keysOf } from '../../../catalog/relation.js';
import { fold, quoteName, sameName } from '../../../names.js';
import type { ForeignKey, Schema, Table } from '../../../schema.js';
import { child, children, descendants, nameOf, wordsOf } from '../../../tree.js';
import type { Plan } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { say } from './refusal.js';
import { nameList, qualified, type Request } from './request.js';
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

function parentOf(request: Request) {
  const parent = request.table(request.part('ParentTable'));
  return { parent, key: request.column(parent, request.part('ParentColumn')) };
}

function linkOf(request: Request) {
  const { parent, key } = parentOf(request);
  const table = request.table(request.part('ChildTable'));
  const column = request.column(table, request.part('ChildColumn')).name;
  const existing = referrersOf(request.contents.schema, parent).filter(
    (own) => own.child === table && includesName(own.key.columns, column) && includesName(own.parentColumns, key.name),
  );
  const ends = { parent: qualified(parent.name, [key.name]), child: qualified(table.name, [column]) };
  return { table, column, existing, ends };
}

export function addRelationship(request: Request): Plan {
  const { parent, key } = parentOf(request);
  // This comes before the child's column is looked up, so that there is no offer to add one in vain.
  if (!keysOf(parent).some((names) => names.length === 1 && includesName(names, key.name)))
    throw request.refusal(
      say('message.database.parent_not_key', { parent: qualified(parent.name, [key.name]) }),
      request.part('ParentColumn'),
    );
  const { table, column, existing, ends } = linkOf(request);
  if (existing.length > 0) throw request.refusal(say('message.database.no_change.has_relationship', ends));
  const definition = definitionOf(request, table);
  const [parentName, keyName, tableName, columnName] = [parent.name, key.name, table.name, column].map(quoteName);

  const name = child(request.node, 'NewName');
  const constraint = [
    ...(name ? [`constraint ${quoteName(request.nameOf(name))}`] : []),
    `foreign key (${columnName}) references ${parentName} (${keyName})`,
    ...['OnDeleteClause', 'OnUpdateClause'].flatMap((rule) =>
      descendants(request.node, rule).map((clause) => wordsOf(request.statement, clause)),
    ),
  ].join(' ');
  // The `+` makes the values compare as a foreign key compares them: in the type of the parent's column.
  const parentRow = `select 1 from ${parentName} as parent where parent.${keyName} = +child.${columnName}`;
  return {
    ...rebuild(request, { table, definition, edits: [definition.addingConstraint(constraint)] }),
    rules: [
      {
        breakers: `select * from ${tableName} as child where ${columnName} is not null and not exists (${parentRow})`,
        complaint: (rows) => say('message.database.rows_in_the_way.foreign_key', { ...ends, rows }),
        isUntested: true,
      },
    ],
  };
}

export function dropRelationship(request: Request): Plan {
  const { table, key } = relationshipOf(request);
  const definition = definitionOf(request, table);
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
  return rebuild(request, { table, definition, edits: definition.removing(found) });
}

function relationshipOf(request: Request): { table: Table; key: ForeignKey } {
  const nameNode = request.find('RelationshipName');
  if (!nameNode) {
    const { table, existing, ends } = linkOf(request);
    if (!existing[0]) throw request.refusal(say('message.database.no_change.lacks_relationship', ends));
    return { table, key: existing[0].key };
  }
  const name = request.nameOf(nameNode);
  const [found, other] = request.contents.schema.tables.flatMap((table) =>
    (table.foreignKeys ?? []).filter((key) => sameName(key.name ?? '', name)).map((key) => ({ table, key })),
  );
  if (!found) throw request.refusal(say('message.database.unknown_name.relationship', { name }), nameNode);
  if (other) throw request.refusal(say('message.database.shared_name', { name }), nameNode);
  return found;
}

export function createJunction(request: Request): Plan {
  const taken: string[] = [];
  const sides = children(request.node, 'TableName').map((node) => {
    const parent = request.table(node);
    const { name: table, primaryKey = [] } = parent;
    if (primaryKey.length === 0) throw request.refusal(say('message.database.parent_not_key.table', { table }), node);
    const columns = primaryKey.map((key) => {
      let name = fold(key).startsWith(fold(table)) ? key : `${table}_${key}`;
      while (includesName(taken, name)) name = `other_${name}`;
      taken.push(name);
      return { name, type: typeToHold(columnOf(parent, key)) };
    });
    return { table, primaryKey, columns };
  });

  const given = child(request.node, 'NewTableName');
  const name = given ? request.nameOf(given) : sides.map(({ table }) => table).join('_');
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
