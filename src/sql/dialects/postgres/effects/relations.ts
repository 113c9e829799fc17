import * as Kind from '../../../../generated/postgres-kinds.js';
import { newRelation, TableBuilder } from '../../../analysis/bind/table-builder.js';
import { type Change, commit, creation, type Effects } from '../../../analysis/effects.js';
import { dependentsOf, dropTable, tableIn, viewsAmong } from '../../../model/alterations.js';
import { type Catalog, namesakeOf, sequenceNamed, withoutTable } from '../../../model/catalog.js';
import type { Relation } from '../../../model/relation.js';
import { asCore, type Syntax } from '../../../model/syntax.js';

/** Making and dropping tables, views and sequences. */
export const RELATION_EFFECTS: Effects = {
  [Kind.CreateTable](node, change) {
    const created = createTable(node, change);
    // It is gone after its transaction.
    const onCommit = (node.tableTraits?.rule === Kind.StorageTraits ? node.tableTraits : node.storageTraits)?.onCommit;
    return created && onCommit?.drop ? { ...created, isUnsure: true } : created;
  },
  [Kind.Select](node, change) {
    const into = asCore(node.parts[0])?.selectInto;
    return into && change.createFrom(into, node);
  },

  [Kind.CreateView](node, change) {
    const empty = node.orReplace && newRelation(node, change);
    const old = empty && namesakeOf(change.catalog, empty);
    const own = old?.kind === 'view' ? change.after(withoutTable(change.catalog, old)) : change;
    return own.createFrom(node, node.select, { kind: 'view' }, node.columnNames);
  },
  [Kind.CreateMaterializedView]: (node, change) =>
    change.createFrom(node, node.select, { kind: 'view', materialized: true }, node.columnNames),

  [Kind.DropTable]: (node, change) => dropAll([change.tableOf(node.table)], node, change),
  [Kind.DropView]: (node, change) => dropAll([change.tableOf(node.name, node.schemaName)], node, change),

  [Kind.CreateSequence]: (node, change) => withSequence(change.catalog, change.nameOf(node.newObject?.name)),
  [Kind.AlterSequence]: (node, change) => withSequence(change.catalog, change.nameOf(node.newObjectName?.newName)),
  [Kind.DropSequence]: (node, change) => ({
    ...change.catalog,
    sequences: node.sequencePaths.reduce(
      (all, { name }) => all.with(change.nameOf(name) ?? '', undefined),
      change.catalog.sequences,
    ),
  }),

  [Kind.PreparedTransaction]: (node, change) => (node.prepare ? commit(change) : undefined),
};

function createTable(node: Syntax.CreateTable, change: Change): Catalog | undefined {
  if (node.asSelect) return change.createFrom(node, node.asSelect.select, {}, node.columnNames);
  if (node.asExecute) return change.create(node, { open: true });
  const { statement, binding, catalog, semantics } = change;
  const empty = newRelation(node, change);
  if (!empty) return undefined;
  const builder = new TableBuilder(statement, binding, empty, catalog).add(node);
  const table = change.madeFrom([empty.schema, ...builder.borrowed], builder.table);
  return creation(table, semantics, !!node.newObject?.ifNotExists)(catalog);
}

export function withSequence(catalog: Catalog, name: string | undefined): Catalog | undefined {
  return name === undefined ? undefined : { ...catalog, sequences: catalog.sequences.with(name, sequenceNamed(name)) };
}

const byParent = ({ parents = [] }: Relation) => parents;

/** Parents are listed by name alone, so one in the child's own schema is taken to be meant before any other. */
export function childrenOf(catalog: Catalog, table: Relation): Relation[] {
  return catalog.tables.search(byParent, table.name).filter((child) => {
    const near = tableIn(catalog, table.name, child.schema);
    return child.schema === table.schema ? child.name !== table.name : !near || near === child;
  });
}

/** A table, its children and partitions, and theirs. */
export function familyOf(catalog: Catalog, table: Relation): Set<Relation> {
  const family = new Set([table]);
  for (const own of family) for (const child of childrenOf(catalog, own)) family.add(child);
  return family;
}

function dropAll(first: (Relation | undefined)[], node: Syntax.DropTable | Syntax.DropView, change: Change) {
  const tables = [...first, ...(node.others ?? []).map((own) => change.tableOf(own))].filter((own) => !!own);
  return change.statement.sound ? dropRelations(change.catalog, tables, !!node.dropBehavior?.cascade) : undefined;
}

/** A table takes its partitions with it. With `cascades`, it also takes the views that read it. */
export function dropRelations(before: Catalog, tables: readonly Relation[], cascades: boolean): Catalog {
  const all = new Set(tables);
  for (const table of all) {
    for (const child of childrenOf(before, table)) all.add(child);
    for (const view of cascades ? viewsOn(before, table) : []) all.add(view);
  }
  const after = [...all].reduce(dropTable, before);
  return cascades && all.size > 0 ? afterCascade(after) : after;
}

export function viewsOn(catalog: Catalog, table: Relation, column?: string): Relation[] {
  return viewsAmong(dependentsOf(catalog, table, column), catalog);
}

/** More may have gone than the catalog can tell, such as foreign keys, or views that only use a table's type. */
export const afterCascade = (catalog: Catalog): Catalog => ({ ...catalog, isUnsure: true });
