import * as Kind from '../../../../generated/sql-kinds.js';
import { keysOf } from '../../../model/relation.js';
import { wordsOf } from '../../../model/syntax.js';
import { columnOf, fold, includesName, quoteName, sameName } from '../names.js';
import type { Plan } from './plan.js';
import { definitionOf, rebuild } from './rebuild.js';
import { Refusal, say } from './refusal.js';
import { columnAt, nameList, referrersOf, type Structure, tableAt } from './structure.js';
import { descendants, type Node, nameOf, required, type Syntax } from './syntax.js';
import { columnSql, createTableSql, typeToHold } from './types.js';

/** The child's end of `from parent.key to child.column`, and the foreign key that already links the two, if any. */
function linkOf(link: Syntax.Link, structure: Structure) {
  const parent = columnAt(link.parentTable, link.parentColumn, structure);
  const { table, name, label } = columnAt(link.childTable, link.childColumn, structure);
  const existing = referrersOf(structure.schema, parent.table).find(
    (own) => own.child === table && includesName(own.key.columns, name) && includesName(own.parentColumns, parent.name),
  );
  return { table, name, key: existing?.key, ends: { parent: parent.label, child: label } };
}

export function addRelationship(node: Syntax.AddRelationship, structure: Structure): Plan {
  const { newName, onDelete, onUpdate } = node;
  const link = required(node.link);
  const parent = columnAt(link.parentTable, link.parentColumn, structure);
  // This comes before the child's column is looked up, so that there is no offer to add one in vain.
  if (!keysOf(parent.table).some((names) => names.length === 1 && includesName(names, parent.name)))
    throw new Refusal(say('message.database.parent_not_key', { parent: parent.label }), link.parentColumn);
  const { table, name, key, ends } = linkOf(link, structure);
  if (key) throw new Refusal(say('message.database.no_change.has_relationship', ends));
  const definition = definitionOf(table, structure);
  const [parentName, keyName, child, column] = [parent.table.name, parent.name, table.name, name].map(quoteName);

  const constraint = [
    ...(newName ? [`constraint ${quoteName(nameOf(newName))}`] : []),
    `foreign key (${column}) references ${parentName} (${keyName})`,
    ...[onDelete, onUpdate].flatMap((clause) => (clause ? wordsOf(clause) : [])),
  ].join(' ');
  // The `+` makes the values compare as a foreign key compares them: in the type of the parent's column.
  const parentRow = `select 1 from ${parentName} as parent where parent.${keyName} = +child.${column}`;
  const rule = {
    violations: `select * from ${child} as child where ${column} is not null and not exists (${parentRow})`,
    message: say('message.database.rows_in_the_way.foreign_key', { ...ends, rows: '' }),
  };
  return rebuild(structure, { table, definition, edits: [definition.adding('constraint', constraint)], rule });
}

export function dropRelationship(node: Syntax.DropRelationship, structure: Structure): Plan {
  const { table, key } = relationshipOf(node, structure);
  const definition = definitionOf(table, structure);
  const isSame = (one: readonly string[], other: readonly string[]) => fold(one.join('\0')) === fold(other.join('\0'));
  const parentIn = (own: Node) => [...descendants(own, Kind.ParentTable), ...descendants(own, Kind.ParentColumn)];
  const found = definition
    .constraints()
    .filter(({ kind, name, columns }) => kind === 'foreign key' && name === key.name && isSame(columns, key.columns))
    .filter((own) => isSame(parentIn(own.node).map(nameOf), [key.parent, ...(key.parentColumns ?? [])]));
  return rebuild(structure, { table, definition, edits: definition.removing(found) });
}

function relationshipOf({ link, relationshipName }: Syntax.DropRelationship, structure: Structure) {
  if (link) {
    const { table, key, ends } = linkOf(link, structure);
    if (!key) throw new Refusal(say('message.database.no_change.lacks_relationship', ends));
    return { table, key };
  }
  const name = nameOf(relationshipName);
  const [found, other] = structure.schema.tables.flatMap((table) =>
    (table.foreignKeys ?? []).filter((key) => sameName(key.name ?? '', name)).map((key) => ({ table, key })),
  );
  if (!found) throw new Refusal(say('message.database.unknown_name.relationship', { name }), relationshipName);
  if (other) throw new Refusal(say('message.database.shared_name', { name }), relationshipName);
  return found;
}

export function createJunction(node: Syntax.CreateJunction, structure: Structure): Plan {
  const taken: string[] = [];
  const sides = node.tables.map((side) => {
    const parent = tableAt(side, structure);
    const { name: table, primaryKey = [] } = parent;
    if (primaryKey.length === 0) throw new Refusal(say('message.database.parent_not_key.table', { table }), side);
    const columns = primaryKey.map((key) => {
      let name = fold(key).startsWith(fold(table)) ? key : `${table}_${key}`;
      while (includesName(taken, name)) name = `other_${name}`;
      taken.push(name);
      return columnSql(quoteName(name), typeToHold(columnOf(parent, key)), ['not null']);
    });
    const own = nameList(taken.slice(-columns.length));
    const link = `foreign key (${own}) references ${quoteName(table)} (${nameList(primaryKey)}) on delete cascade`;
    return { table, columns, link };
  });
  const name = node.newObject ? nameOf(node.newObject) : sides.map(({ table }) => table).join('_');
  const [columns, links] = [sides.flatMap((side) => side.columns), sides.map((side) => side.link)];
  return { steps: [createTableSql(quoteName(name), [...columns, `primary key (${nameList(taken)})`, ...links])] };
}
