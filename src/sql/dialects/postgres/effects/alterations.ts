import * as Kind from '../../../../generated/postgres-kinds.js';
import { TableBuilder } from '../../../analysis/bind/table-builder.js';
import type { Change, Effects } from '../../../analysis/effects.js';
import { dependentsOf, dropObject, moveTable, withChangedColumns, withoutObject } from '../../../model/alterations.js';
import { type Catalog, namesakeOf, withTable } from '../../../model/catalog.js';
import type { Field, Relation } from '../../../model/relation.js';
import type { Constraint } from '../../../model/schema.js';
import { type ByKind, descendants, finderOf, type Node, type Syntax } from '../../../model/syntax.js';
import { enumOf } from '../bind/definitions.js';
import { alterationsOf } from '../bind/objects.js';
import { renameIndex } from './objects.js';
import { afterCascade, childrenOf, dropRelations, familyOf, viewsOn, withSequence } from './relations.js';

export const ALTERATION_EFFECTS: Effects = {
  [Kind.AlterTable](node, first) {
    const table = first.tableOf(node.table);
    if (!table) return renameOther(node, first);
    // The server drops before it adds, whatever the order in the text.
    const isDrop = ({ rule }: Node) => rule === Kind.Alteration_dropColumn || rule === Kind.Alteration_dropConstraint;
    const alterations = alterationsOf(node).sort((one, other) => Number(isDrop(other)) - Number(isDrop(one)));
    let change = first;
    for (const alteration of alterations) {
      const alter = finderOf(TO_COLUMNS)(alteration);
      for (const member of alter && !node.only ? familyOf(first.catalog, table) : [table]) {
        const current = namesakeOf(change.catalog, member);
        change = change.after(current && (alter ?? finderOf(TO_TABLE)(alteration))?.(alteration, current, change));
      }
    }
    return change.catalog;
  },
};

/** `alter table` can rename an index or a sequence too. */
function renameOther({ table, alteration }: Syntax.AlterTable, change: Change): Catalog | undefined {
  if (alteration?.rule !== Kind.Alteration_renameTable) return undefined;
  const { newTableName } = alteration;
  return renameIndex(table, newTableName, change) ?? withSequence(change.catalog, change.nameOf(newTableName));
}

/** Moves a table to another schema. */
export function withSchema(catalog: Catalog, table: Relation, schema: string): Catalog {
  const { schema: _, ...bare } = table;
  return moveTable(catalog, table, schema === catalog.semantics.mainDatabase ? bare : { ...bare, schema });
}

type Alterations = ByKind<[table: Relation, change: Change], Catalog | undefined>;

/** These reach the table's partitions and children too. */
const TO_COLUMNS: Alterations = {
  [Kind.Alteration_addColumn]: (node, table, change) => change.addColumn(table, node.columnDefinition),
  [Kind.Alteration_dropColumn]: dropColumn,
  [Kind.Alteration_renameColumn](node, table, change) {
    const [old, name] = [change.nameOf(node.ownColumn), change.nameOf(node.newColumnName) ?? ''];
    const constraints = table.constraints?.map((own) => ({
      ...own,
      columns: own.columns.map((column) => (column === old ? name : column)),
    }));
    return change.renameColumn(constraints ? { ...table, constraints } : table, node.ownColumn, node.newColumnName);
  },
  [Kind.Alteration_setNotNull]: (node, table, change) => change.addConstraints(table, [node.notNull], node.ownColumn),
  [Kind.Alteration_dropNotNull]: (node, table, change) => change.dropConstraint(table, node.ownColumn, node.notNull),
  [Kind.Alteration_alterColumn]({ ownColumn, columnAlteration: node }, table, change) {
    const builder = new TableBuilder(change.statement, change.binding, table, change.catalog);
    const column = builder.columnNamed(change.nameOf(ownColumn) ?? '');
    if (!column || !node) return undefined;
    alterColumn(node, column, builder);
    return withChangedColumns(change.catalog, builder.table);
  },
  [Kind.Alteration_addConstraint](node, table, { statement, binding, catalog, names }) {
    const added = withTable(catalog, new TableBuilder(statement, binding, table, catalog).add(node).table);
    // With `using index`, the index becomes the constraint's, under that name.
    const [index] = descendants(node, Kind.IndexName);
    return index ? withoutObject(added, 'index', { name: names.of(index), schema: table.schema }) : added;
  },
  [Kind.Alteration_dropConstraint]: dropConstraint,
};

const TO_TABLE: Alterations = {
  [Kind.Alteration_renameTable](node, table, change) {
    const name = change.nameOf(node.newTableName) ?? '';
    const children = childrenOf(change.catalog, table).map((child) => ({
      ...child,
      parents: (child.parents ?? []).map((own) => (own === table.name ? name : own)),
    }));
    return change.after(children.reduce(withTable, change.catalog)).renameTable(table, node.newTableName);
  },
  [Kind.RenameConstraint](node, table, change) {
    const [old, name] = [change.nameOf(node.ownConstraint), change.nameOf(node.newName) ?? ''];
    const constraints = table.constraints?.map((own) => (own.name === old ? { ...own, name } : own));
    return constraints && withTable(change.catalog, { ...table, constraints });
  },
  [Kind.SetSchema](node, table, change) {
    const schema = change.nameOf(node.name);
    return schema === undefined ? undefined : withSchema(change.catalog, table, schema);
  },
  [Kind.PartitionChange_attach]: (node, parent, change) => withParent(change.tableOf(node.table), parent, true, change),
  [Kind.PartitionChange_detach]: (node, parent, change) =>
    withParent(change.tableOf(node.table), parent, false, change),
  [Kind.Alteration_inherit]: (node, child, change) => withParent(child, change.tableOf(node.table), !node.no, change),
};

function withParent(child: Relation | undefined, parent: Relation | undefined, isOne: boolean, { catalog }: Change) {
  if (!child || !parent) return undefined;
  // It takes on the parent's keys and triggers, or keeps some of them.
  const others = (child.parents ?? []).filter((name) => name !== parent.name);
  return withTable(catalog, { ...child, partial: true, parents: isOne ? [...others, parent.name] : others });
}

function alterColumn(node: Syntax.ColumnAlteration, column: Field, builder: TableBuilder): void {
  if (node.rule === Kind.ColumnAlteration_setDefault) column.default = node.expr?.text ?? '';
  else if (node.rule === Kind.ColumnAlteration_dropDefault) delete column.default;
  else if (node.rule === Kind.ColumnAlteration_dropExpression) delete column.generated;
  else if (node.rule === Kind.ColumnAlteration_dropIdentity) delete column.identity;
  else if (node.rule === Kind.ColumnAlteration_addIdentity) builder.add(node, column);
  else if (node.rule === Kind.ColumnAlteration_changeIdentity) {
    const generation = node.identityChanges.findLast((own) => own.rule === Kind.IdentityChange_generation)?.generation;
    if (generation) column.identity = generation.always ? 'always' : 'by default';
  } else if (node.rule === Kind.ColumnAlteration_setType && node.type) {
    // A `serial` is only an integer with a default, which it keeps.
    if (/serial/i.test(column.type ?? '')) column.default ??= 'nextval()';
    column.type = node.type.text;
    const values = enumOf(column.type, builder.catalog)?.values;
    if (values) column.values = values;
    else delete column.values;
  }
}

/** The indexes and constraints that name a column go with it. */
function dropColumn(node: Syntax.Alteration_dropColumn, table: Relation, change: Change): Catalog | undefined {
  const name = change.nameOf(node.ownColumn);
  if (name === undefined || !change.names.columnOf(table, name)) return undefined;
  const cascades = !!node.dropBehavior?.cascade;
  const indexes = dependentsOf(change.catalog, table, name).filter(({ kind }) => kind === 'index');
  let catalog = indexes.reduce((rest, index) => dropObject(rest, 'index', index), change.catalog);
  if (cascades) catalog = afterCascade(dropRelations(catalog, viewsOn(catalog, table, name), true));
  const current = namesakeOf(catalog, table) ?? table;
  const constraints = current.constraints?.filter(({ columns }) => columns.includes(name)) ?? [];
  const { primaryKey, uses, ...rest } = constraints.reduce(without, current);
  const kept = {
    ...rest,
    // A child keeps a column that it has declared too.
    ...(rest.parents?.[0] && { open: true }),
    ...(primaryKey && !primaryKey.includes(name) && { primaryKey }),
    ...(uses && { uses: uses.filter(({ column }) => column !== name) }),
  };
  return change.after(catalog).dropColumn(kept, node.ownColumn);
}

function dropConstraint(node: Syntax.Alteration_dropConstraint, table: Relation, change: Change): Catalog | undefined {
  const { catalog } = change;
  const name = change.nameOf(node.ownConstraint);
  const known = table.constraints?.find((own) => own.name === name);
  // One that is not known could be any check, or the one that makes a column `not null`.
  const columns = table.columns.map((column) => column.name);
  const required = columns.filter((column) => name?.includes(column) && name.endsWith('_not_null'));
  const guesses: Constraint[] = [
    { name: '', kind: 'check', columns },
    { name: '', kind: 'not null', columns: required },
  ];
  const rest = (known ? [known] : guesses).reduce(without, table);
  const enumsKept = rest.columns.map((column) => {
    const values = enumOf(column.type, catalog)?.values;
    return values ? { ...column, values } : column;
  });
  // With `cascade`, or if it is not known, a foreign key that is listed may have gone.
  const isSure = known && !node.dropBehavior?.cascade;
  return withTable(isSure ? catalog : afterCascade(catalog), {
    ...rest,
    columns: enumsKept,
    ...(!known && { partial: true }),
  });
}

function without(table: Relation, constraint: Constraint): Relation {
  const { kind, columns } = constraint;
  const rest = { ...table, constraints: table.constraints?.filter((own) => own !== constraint) ?? [] };
  const exceptOne = <Key>(keys: readonly Key[] = [], columnsOf: (key: Key) => readonly string[]) => {
    const at = keys.findIndex((key) => columnsOf(key).join('\0') === columns.join('\0'));
    return keys.filter((_, index) => index !== at);
  };
  if (kind === 'unique') return { ...rest, uniqueKeys: exceptOne(table.uniqueKeys, (key) => key) };
  if (kind === 'foreign key') return { ...rest, foreignKeys: exceptOne(table.foreignKeys, (key) => key.columns) };
  if (kind === 'primary key') {
    const { primaryKey: _, ...keyless } = rest;
    return keyless;
  }
  const trait = kind === 'check' ? 'values' : 'notNull';
  const freed = ({ [trait]: _, ...column }: Field) => column as Field;
  return { ...rest, columns: table.columns.map((column) => (columns.includes(column.name) ? freed(column) : column)) };
}
