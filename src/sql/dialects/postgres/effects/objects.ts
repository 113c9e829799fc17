import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Change, Effects } from '../../../analysis/effects.js';
import { dropObject, moveObject } from '../../../model/alterations.js';
import { type Catalog, declaredIndex, declaredTable, objectKey, withPartialTable } from '../../../model/catalog.js';
import type { Relation } from '../../../model/relation.js';
import type { SchemaObject } from '../../../model/schema.js';
import type { Node, Syntax } from '../../../model/syntax.js';
import { ownName } from '../bind/result-names.js';
import { madeUpName } from '../names.js';
import { familyOf } from './relations.js';

/** What is made on a table: indexes, triggers and rules. */
export const OBJECT_EFFECTS: Effects = {
  [Kind.CreateIndex](node, change) {
    const table = change.tableOf(node.tableName, node.schemaName);
    return table && change.addIndex(node, table, node.newObject ? undefined : indexName(node, table, change.catalog));
  },
  [Kind.DropIndex]: (node, change) =>
    [node, ...(node.others ?? [])].reduce((catalog, path) => {
      const index = indexAt(path, change);
      return index ? dropObject(catalog, 'index', index) : catalog;
    }, change.catalog),
  [Kind.AlterIndex]: (node, change) => renameIndex(node.target, node.newObjectName?.newName, change),

  [Kind.NewTrigger_plain]: addTrigger,
  [Kind.DropFromTable]({ keyword, name, table }, change) {
    const trigger = keyword?.rule === Kind.trigger ? triggerAt(name, table, change) : undefined;
    return trigger && dropObject(change.catalog, 'trigger', trigger);
  },
  [Kind.AlterObject_trigger](node, change) {
    const [trigger, name] = [triggerAt(node.name, node.table, change), change.nameOf(node.newObjectName?.newName)];
    return trigger && name ? moveObject(change.catalog, 'trigger', trigger, { ...trigger, name }) : undefined;
  },

  // A rule may write somewhere else instead.
  [Kind.CreateRule](node, change) {
    const table = change.tableOf(node.table);
    return table && withPartialTable(change.catalog, table);
  },
};

type Path = { name?: Node | undefined; schemaName?: Syntax.SchemaName | undefined } | undefined;

function indexAt(path: Path, change: Change): SchemaObject | undefined {
  const name = change.nameOf(path?.name);
  return name === undefined ? undefined : declaredIndex(change.catalog, name, change.nameOf(path?.schemaName?.name));
}

export function renameIndex(path: Path, renamed: Node | undefined, change: Change): Catalog | undefined {
  const [index, name] = [indexAt(path, change), change.nameOf(renamed)];
  return index && name !== undefined ? moveObject(change.catalog, 'index', index, { ...index, name }) : undefined;
}

/** The server names an index after its columns, and the functions that it calls on them. */
function indexName(node: Syntax.CreateIndex, { name, schema }: Relation, catalog: Catalog): string {
  const counts = new Map<string, number>();
  const columns = [...node.sortKeys, ...(node.includedKeys ?? [])].map((key) => {
    const word = ownName(key.expr) ?? 'expr';
    const count = counts.get(word) ?? 0;
    counts.set(word, count + 1);
    return word + (count || '');
  });
  const home = schema ?? catalog.semantics.mainDatabase;
  return madeUpName(
    name,
    columns,
    'idx',
    (own) => !!(declaredIndex(catalog, own, home) ?? declaredTable(catalog, own, home)),
  );
}

function triggerAt(nameNode: Node | undefined, tableNode: Node | undefined, change: Change): SchemaObject | undefined {
  const { catalog, semantics } = change;
  const [name, table] = [change.nameOf(nameNode), change.tableOf(tableNode)];
  if (name === undefined || !table) return undefined;
  return catalog.triggers.get(objectKey(semantics, 'trigger', { name, table: table.name, schema: table.schema }));
}

function addTrigger(node: Syntax.NewTrigger_plain, first: Change): Catalog | undefined {
  const old = node.orReplace && triggerAt(node.newName, node.table, first);
  const change = old ? first.after(dropObject(first.catalog, 'trigger', old)) : first;
  const event = node.firingEvents.map(({ children: [word] }) => word?.text.toLowerCase()).join(' or ');
  // Only one that runs before each row can fill in a value, or skip the row.
  const skips = !node.after && !!node.row;
  const added = change.addObject('trigger', { name: node.newName }, node.table, {
    uses: [],
    event,
    ...(skips && { skips }),
  });
  // A table's partitions have its triggers too.
  const table = change.tableOf(node.table);
  return added && table && skips ? [...familyOf(added, table)].slice(1).reduce(withPartialTable, added) : added;
}
