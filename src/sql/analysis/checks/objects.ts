import * as Kind from '../../../generated/core-sql-kinds.js';
import { dependentsOf, OBJECTS, type ObjectKind } from '../../model/alterations.js';
import {
  declaredTable,
  dependentNamed,
  isInMain,
  isNameTaken,
  knowsRulesOf,
  readableTable,
} from '../../model/catalog.js';
import type { Model } from '../../model/model.js';
import { isStored, keysOf } from '../../model/relation.js';
import type { Dependent } from '../../model/schema.js';
import { asCore, cased, type Node, type Syntax } from '../../model/syntax.js';
import { newRelation } from '../bind/table-builder.js';
import { finding, fixOf, inserting, say } from '../say.js';
import type { Checks, Found } from './check.js';

/** Indexes, views and triggers: their names, and the changes that would break them. */
export const OBJECT_CHECKS: Checks = {
  [Kind.CreateTable]: takenByIndex,
  [Kind.CreateView]: takenByIndex,
  [Kind.CreateIndex]({ newObject, tableName }, model) {
    const table = model.tableAt(tableName)?.relation;
    const { name, schemaName, ifNotExists } = newObject ?? {};
    const kinds = ifNotExists ? (['table'] as const) : (['index', 'table'] as const);
    return (
      table && isInMain(schemaName, model.semantics) && kinds.map((kind) => taken(kind, name, table.schema, model))
    );
  },
  [Kind.DropIndex]: (node, model) => !node.ifExists && !node.schemaName && unknownObject('index', node.name, model),
  [Kind.AlterTable]({ table, alteration }, model) {
    const { relation } = model.tableAt(table?.name) ?? {};
    if (!relation || alteration?.rule !== Kind.Alteration_renameTable) return undefined;
    return (['table', 'index'] as const).map((kind) =>
      taken(kind, alteration.newTableName, relation.schema, model, true),
    );
  },
  [Kind.Alteration_dropColumn]: ({ ownColumn }, model) => ownColumn && columnInUse(ownColumn, model),
  [Kind.Statement](_, model) {
    for (const { node, relation, context } of model.tables) {
      const isRead = relation?.kind === 'view' && !context.isDeferred && asCore(context.scope.node);
      const found =
        isRead && model.catalog.droppedInUse && broken(node, dependentNamed(model.catalog, 'view', relation), model);
      if (found) return found;
    }
    return undefined;
  },
};

/** Reports at `node` that a view or a trigger, or a view that it reads, needs something that is gone. */
export function broken(node: Node, first: Dependent | undefined, { catalog, names, semantics }: Model): Found {
  const users = new Set(first && !catalog.isPartial ? [first] : []);
  for (const { kind, name: user, uses } of users) {
    for (const { table, column, written } of uses) {
      if (written) continue;
      const relation = readableTable(catalog, table);
      const isGone =
        !relation ||
        (column && !relation.open && !(names.columnOf(relation, column) ?? semantics.builtInColumn(relation, column)));
      const name = relation ? `${table}.${column}` : table;
      if (isGone) return finding(node, say('message.query.in_use.dropped', { kind, user, name }));
      const view = dependentNamed(catalog, 'view', { name: table });
      if (view) users.add(view);
    }
  }
  return undefined;
}

export function takenByIndex(node: Parameters<typeof newRelation>[0], model: Model): Found {
  return taken('index', node.newObject?.name, newRelation(node, model)?.schema, model);
}

/** With `isRename`, the statement cannot be one that makes the given schema again. */
export function taken(
  kind: ObjectKind | 'table',
  node: Node | undefined,
  database: string | undefined,
  { catalog, semantics, names }: Model,
  isRename = false,
): Found {
  if (!node) return undefined;
  const name = names.of(node);
  const dependent = kind === 'table' ? undefined : dependentNamed(catalog, kind, { name, schema: database });
  const existing = kind === 'table' ? declaredTable(catalog, name, database ?? semantics.mainDatabase) : dependent;
  const isElsewhere =
    dependent && !semantics.hasSchemas && database !== (dependent.temporary ? semantics.temporaryDatabase : undefined);
  if (!existing || isElsewhere || catalog.isPartial || !(isRename || isNameTaken(catalog, semantics, existing)))
    return undefined;
  return finding(node, say('message.name.taken.object', { kind: existing.kind === 'view' ? 'view' : kind, name }));
}

export function unknownObject(kind: ObjectKind, node: Node | undefined, model: Model, noun: string = kind): Found {
  const { catalog, names } = model;
  const name = node && names.of(node);
  if (!name || catalog[OBJECTS[kind]].get(names.fold(name)) || !catalog.isComplete || catalog.isPartial)
    return undefined;
  return finding(node, say('message.name.unknown_object', { kind: noun, name }));
}

function columnInUse(node: Syntax.OwnColumn, model: Model): Found {
  const { catalog, names, statement } = model;
  const { source, column } = model.columnAt(node) ?? {};
  if (!source || !column || !isStored(source.relation)) return undefined;
  const { name } = column;
  const inKey = finding(node, say('message.query.in_use.key', { name }));
  const table = source.relation;
  if (names.includes(table.primaryKey, name)) return inKey;
  if (!knowsRulesOf(catalog, table)) return undefined;
  const users = dependentsOf(catalog, table, name).filter(({ kind }) => kind === 'index' || !catalog.ignoresDependents);
  // The keys of unique indexes go with those.
  const keyCount = keysOf(table).filter((key) => names.includes(key, name)).length;
  if (keyCount > users.filter(({ unique }) => unique === 'columns').length) return inKey;
  const use = table.uses?.find((own) => names.same(own.column, name));
  if (use) return finding(node, say('message.query.in_use.definition', { name, user: use.by ?? table.name }));
  if (!table.open && table.columns.every((other) => other === column || other.generated))
    return finding(node, say('message.query.definition.no_columns', { table: table.name }));
  const reads = ({ uses }: Dependent) =>
    uses.some((own) => !own.written && names.same(own.table, table.name) && names.same(own.column ?? '', name));
  const user = users.find(reads);
  if (!user)
    return (
      users[0] && {
        context: { isDeferred: true },
        ...finding(node, say('message.query.in_use.written', { name, user: users[0].name })),
      }
    );
  // An index on nothing but this column has no use without it.
  const isSpare = users.every(
    ({ kind, uses }) => kind === 'index' && uses.every(({ column = '' }) => names.same(column, name)),
  );
  const command = users.map((own) => `${cased(statement, 'drop index')} ${names.quote(own.name)}`).join('; ');
  const dropFirst = fixOf(say('fix.run_first', { command }), inserting(statement.tree.from, `${command}; `));
  return finding(node, say('message.query.in_use', { name, kind: user.kind, user: user.name }), isSpare && dropFirst);
}
