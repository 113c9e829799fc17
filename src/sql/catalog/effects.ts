import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import { fold, sameName } from '../names.js';
import { resolve } from '../scope/resolve.js';
import { child, children, descendants, itemsOf, nameOf, textOf, wordsOf } from '../tree.js';
import { dropColumn, dropConstraint, dropTable, renameColumn, renameTable, withChangedColumns } from './alterations.js';
import { type Catalog, declaredTable, isNameTaken, withTable } from './catalog.js';
import { columnOf, includesName, type Relation, siteOf } from './relation.js';
import {
  databaseOf,
  defineTable,
  foreignKeyOf,
  newRelation,
  saysIfNotExists,
  TableBuilder,
} from './table-definition.js';

type Effect = (catalog: Catalog, statement: ParsedStatement, node: TreeNode) => Catalog | undefined;

/** How a statement changes the schema for those after it. */
export function effectOf(statement: ParsedStatement): ((catalog: Catalog) => Catalog) | undefined {
  const [node] = statement.tree.children;
  if (node?.rule === 'CreateTable' && !child(node, 'AsSelect')) return plainCreation(statement, node);
  const effect = node && EFFECTS.get(node.rule);
  return effect && ((catalog) => effect(catalog, statement, node) ?? catalog);
}

function named(statement: ParsedStatement, node: TreeNode | undefined, rule: string): string | undefined {
  const [name] = descendants(node, rule);
  return name && !statement.isGuessed(name.from) ? nameOf(statement, name) : undefined;
}

function targetOf(
  catalog: Catalog,
  statement: ParsedStatement,
  node: TreeNode,
  rule = 'TableName',
): Relation | undefined {
  const name = named(statement, node, rule);
  return name === undefined
    ? undefined
    : declaredTable(catalog, name, databaseOf(statement, child(node, 'Table') ?? node));
}

/** The effect of a `create`. It is made apart from the statement, so that it does not keep the tree. */
function creation(empty: Relation, mode: string, mayExist: boolean, define: (catalog: Catalog) => Relation) {
  return (catalog: Catalog): Catalog => {
    const existing = declaredTable(catalog, empty.name, empty.database ?? 'main');
    return existing && (mayExist || isNameTaken(catalog, { mode }, existing))
      ? catalog
      : withTable(catalog, define(catalog));
  };
}

/** Makes the effect of a `create`, from the way that it fills in its new table. */
const creating =
  (define: (empty: Relation, ...context: Parameters<Effect>) => Relation): Effect =>
  (catalog, statement, node) => {
    const empty = newRelation(statement, node);
    return (
      empty &&
      creation(empty, statement.mode, saysIfNotExists(node), () => define(empty, catalog, statement, node))(catalog)
    );
  };

const constant = (table: Relation) => () => table;

/** The table is the same object in every schema, so statements that read it need not be checked again. */
function plainCreation(statement: ParsedStatement, node: TreeNode): ((catalog: Catalog) => Catalog) | undefined {
  const empty = newRelation(statement, node);
  return empty && creation(empty, statement.mode, saysIfNotExists(node), constant(defineTable(statement, node, empty)));
}

function fromQuery(empty: Relation, catalog: Catalog, statement: ParsedStatement, node: TreeNode): Relation {
  const select = child(child(node, 'AsSelect') ?? node, 'Select');
  const result = select && resolve(statement, catalog).results.get(select);
  const given = itemsOf(child(node, 'ColumnNames'));
  const columns = (
    given.length > 0
      ? given.map((name) => ({ name: nameOf(statement, name), site: siteOf(statement, name) }))
      : (result?.columns ?? [])
  ).map(({ name, site }, index) => {
    const type = result?.columns[index]?.type;
    return { name, ...(type && { type }), site };
  });
  return { ...empty, columns, ...((!statement.sound || (given.length === 0 && result?.open)) && { open: true }) };
}

const createVirtualTable = creating((empty, _, statement, node) => {
  const columns = children(child(node, 'ModuleArguments'), 'ModuleArgument')
    .filter((argument) => !textOf(statement, argument).includes('='))
    .flatMap(({ children: [name] }) => (name ? { name: nameOf(statement, name), site: siteOf(statement, name) } : []));
  return { ...empty, kind: 'virtual', columns, open: true };
});

const createJunction: Effect = (catalog, statement, node) => {
  const parents = children(node, 'TableName').map((name) => nameOf(statement, name));
  if (parents.length < 2) return undefined;
  // Its columns are named when the statement runs.
  return withTable(catalog, { name: parents.join('_'), columns: [], ...newRelation(statement, node), open: true });
};

/** Both modes change a table with the same parts, so one reading serves `alter table` and the simple statements. */
const alterTable: Effect = (catalog, statement, node) => {
  const table = targetOf(catalog, statement, node);
  if (!table) return undefined;
  const change = node.rule === 'AlterTable' ? node.children.at(-1) : node;
  const own = named(statement, change, 'OwnColumn');
  const newName = child(change, 'NewColumnName', 'NewTableName');
  if (newName) {
    const [name, site] = [nameOf(statement, newName), siteOf(statement, newName)];
    return own === undefined ? renameTable(catalog, table, name, site) : renameColumn(catalog, table, own, name, site);
  }

  const builder = new TableBuilder(statement, table);
  const definition = child(change, 'ColumnDefinition');
  if (definition) {
    const name = named(statement, definition, 'NewColumnName');
    if (name === undefined || columnOf(table, name)) return undefined;
    builder.addColumn(definition);
    return withChangedColumns(catalog, builder.table);
  }
  if (own !== undefined && child(change, 'drop')) {
    const kind = child(change, 'ConstraintKind', 'NotNullConstraint');
    if (kind) return withTable(catalog, dropConstraint(table, own, wordsOf(statement, kind)));
    return statement.sound ? dropColumn(catalog, table, own) : undefined;
  }
  const column = own === undefined ? undefined : columnOf(builder.table, own);
  if (own !== undefined && !column) return undefined;
  for (const constraint of change?.children ?? []) builder.constrain(constraint, column);
  return withTable(catalog, builder.table);
};

const addRelationship: Effect = (catalog, statement, node) => {
  const table = targetOf(catalog, statement, node, 'ChildTable');
  const column = named(statement, node, 'ChildColumn');
  const key = column !== undefined && foreignKeyOf(statement, node, [column]);
  if (!table || !key) return undefined;
  const name = named(statement, node, 'NewName');
  return withTable(catalog, {
    ...table,
    foreignKeys: [...(table.foreignKeys ?? []), name === undefined ? key : { name, ...key }],
  });
};

const dropRelationship: Effect = (catalog, statement, node) => {
  const [name, parent, column] = ['RelationshipName', 'ParentTable', 'ChildColumn'].map((rule) =>
    named(statement, node, rule),
  );
  const tables = name === undefined ? [targetOf(catalog, statement, node, 'ChildTable')] : catalog.tables.values();
  for (const table of tables) {
    const foreignKeys = table?.foreignKeys?.filter((key) =>
      name === undefined
        ? !(sameName(key.parent, parent ?? '') && includesName(key.columns, column ?? ''))
        : !sameName(key.name ?? '', name),
    );
    if (table && foreignKeys && foreignKeys.length !== table.foreignKeys?.length)
      return withTable(catalog, { ...table, foreignKeys });
  }
  return undefined;
};

const createObject =
  (kind: 'indexes' | 'triggers'): Effect =>
  (catalog, statement, node) => {
    const [name, table] = [named(statement, node, 'NewName'), named(statement, node, 'TableName')];
    if (name === undefined || table === undefined) return undefined;
    const dependents = catalog.dependents.with(fold(table), [...(catalog.dependents.get(fold(table)) ?? []), name]);
    return { ...catalog, dependents, [kind]: catalog[kind].with(fold(name), { name, table }) };
  };

const createIndex: Effect = (catalog, statement, node) => {
  const indexed = createObject('indexes')(catalog, statement, node);
  const table = targetOf(catalog, statement, node);
  const keys = children(node, 'SortKey').map(({ children: [key] }) => key);
  const isKey = child(node, 'unique') && !child(node, 'WhereClause') && keys.every((key) => key?.rule === 'Column');
  if (!indexed || !table || !isKey) return indexed;
  const names = keys.flatMap((key) => (key ? nameOf(statement, key) : []));
  return withTable(indexed, { ...table, uniqueKeys: [...(table.uniqueKeys ?? []), names] });
};

const dropObject =
  (kind: 'indexes' | 'triggers', rule: string): Effect =>
  (catalog, statement, node) => {
    const name = named(statement, node, rule);
    return name === undefined ? undefined : { ...catalog, [kind]: catalog[kind].with(fold(name), undefined) };
  };

const drop: Effect = (catalog, statement, node) => {
  const table =
    statement.sound && targetOf(catalog, statement, node, node.rule === 'DropView' ? 'ViewName' : 'TableName');
  return table ? dropTable(catalog, table) : undefined;
};

/** The undo point that a `commit`, `release` or `rollback` ends at: the named savepoint, or else the outermost. */
function undoPoint({ undo }: Catalog, statement: ParsedStatement, node: TreeNode): Catalog['undo'] {
  const name = named(statement, node, 'SavepointName');
  let point = undo;
  while (point && (name === undefined ? point.catalog.undo : !sameName(point.savepoint ?? '', name)))
    point = point.catalog.undo;
  return point;
}

const begin: Effect = (catalog, statement, node) => ({
  ...catalog,
  undo: { savepoint: named(statement, node, 'NewName'), catalog },
});

const commit: Effect = (catalog, statement, node) => {
  const point = undoPoint(catalog, statement, node);
  return point && { ...catalog, undo: point.catalog.undo };
};

/** A statement that failed may have ended the transaction sooner, so what was undone is a good guess and no more. */
const rollback: Effect = (catalog, statement, node) => {
  const point = undoPoint(catalog, statement, node);
  if (!point) return undefined;
  const isUnsure = catalog.isUnsure || catalog.tables !== point.catalog.tables;
  const undo = child(node, 'SavepointName') ? point : point.catalog.undo;
  return { ...point.catalog, undo, isUnsure, isComplete: catalog.isComplete && !isUnsure };
};

/** After these, tables may exist that the script says nothing about. */
const bringsTables: Effect = (catalog, statement, node) =>
  /^(attach|\.(read|import|open|restore|load)\b)/i.test(textOf(statement, node))
    ? { ...catalog, isComplete: false }
    : undefined;

const EFFECTS = new Map<string, Effect>([
  ['CreateTable', creating(fromQuery)],
  ['CreateView', creating((...context) => ({ ...fromQuery(...context), kind: 'view' }))],
  ['CreateVirtualTable', createVirtualTable],
  ['CreateJunction', createJunction],
  ['CreateIndex', createIndex],
  ['AddIndex', createObject('indexes')],
  ['CreateTrigger', createObject('triggers')],
  ['AlterTable', alterTable],
  ['AddColumn', alterTable],
  ['DropColumn', alterTable],
  ['RenameColumn', alterTable],
  ['AddConstraint', alterTable],
  ['DropConstraint', alterTable],
  ['AddRelationship', addRelationship],
  ['DropRelationship', dropRelationship],
  ['DropTable', drop],
  ['DropView', drop],
  ['DropIndex', dropObject('indexes', 'IndexName')],
  ['DropTrigger', dropObject('triggers', 'TriggerName')],
  ['Begin', begin],
  ['Savepoint', begin],
  ['Commit', commit],
  ['Release', commit],
  ['Rollback', rollback],
  ['Attach', bringsTables],
  ['shellCommand', bringsTables],
]);
