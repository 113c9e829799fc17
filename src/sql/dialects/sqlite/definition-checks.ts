import * as Kind from '../../../generated/sql-kinds.js';
import { excerpt } from '../../../toolkit.js';
import { newRelation } from '../../analysis/bind/table-builder.js';
import { atOnce, type Checks, type Found, notAllowed, whenCompiled } from '../../analysis/checks/check.js';
import { broken, taken, takenByIndex, unknownObject } from '../../analysis/checks/objects.js';
import { barredIn, type IsBarred } from '../../analysis/checks/stored-expressions.js';
import { changeTo, finding, fixOf, insertAt, inserting, replacing } from '../../analysis/say.js';
import { dependentsOf } from '../../model/alterations.js';
import { declaredTable, isInMain } from '../../model/catalog.js';
import { literalToken } from '../../model/expressions.js';
import type { Model } from '../../model/model.js';
import type { Relation } from '../../model/relation.js';
import type { Context } from '../../model/scope.js';
import { cased, descendants, type Node, type Syntax, wordsOf } from '../../model/syntax.js';
import { misreadAddition } from './checks.js';
import { say } from './say.js';
import { isSelfNumbering } from './semantics.js';

/** What SQLite refuses in `create`, `alter` and `drop`. */
export const DEFINITION_CHECKS: Checks = {
  // A table that is not made, because it exists, is not looked at.
  [Kind.TableBody]: (node, model, context) => !context.isDeferred && wrongTable(node, model, context),
  [Kind.ColumnDefinition]: (node, model, context) => !context.isDeferred && wrongColumn(node, model, context),
  [Kind.OwnColumn]: (node, model, { clause, isDeferred }) =>
    clause === 'constraint' && !isDeferred && isRowid(node, model) && undeclaredRowid(node),
  [Kind.CreateTable]: wrongName,
  [Kind.CreateView]: wrongName,
  [Kind.CreateVirtualTable]: (node, model) => [
    wrongName(node, model),
    takenByIndex(node, model),
    !node.newObject?.ifNotExists && taken('table', node.newObject?.name, newRelation(node, model)?.schema, model),
  ],
  [Kind.CreateIndex]: (node, model) => [
    wrongName(node, model),
    wrongKind(node.tableName, ['table'], 'create index', model),
    node.sortKeys.map(({ nullsOrder }) => nullsOrder && notAllowed(nullsOrder, 'create index')),
  ],
  [Kind.CreateTrigger]: wrongTrigger,
  [Kind.AlterTable]: wrongAlteration,
  [Kind.Alteration_addColumn]: addedKey,
  [Kind.DropTable]: ({ table }, model) =>
    isSchemaTable(table?.name, model) && wrongKind(table?.name, [], 'drop', model),
  [Kind.DropTrigger]: (node, model) => !node.ifExists && !node.schemaName && unknownObject('trigger', node.name, model),
};

/** The functions whose value can change while their arguments do not. */
const VOLATILE =
  /^(random(blob)?|(total_)?changes|last_insert_rowid|load_extension|sqlite_(version|source_id|compileoption_\w+))$/i;

export const isBarred: IsBarred = (node, place, model) => {
  const isIndexed = place === 'create index' || place === 'generated always as';
  switch (node.rule) {
    case Kind.Parameter:
      return node.parameter?.rule === Kind.parameter;
    case Kind.MemberTable:
      return place !== 'create view' && place !== 'create trigger';
    case Kind.Literal:
      return isIndexed && literalToken(node)?.rule.startsWith('current_') === true;
    case Kind.Call:
      return isIndexed && VOLATILE.test(model.calls.get(node)?.name ?? '');
    case Kind.Column:
      if (place === 'default') return node.text.startsWith('"');
      return (
        isIndexed &&
        (node.qualifiers.length > 0 || isRowid(node, model)) &&
        !model.ancestorsOf(node).some(({ rule }) => rule === Kind.WhereClause)
      );
    default:
      return false;
  }
};

function isRowid(node: Node, model: Model): boolean {
  const { source, column } = model.columnAt(node) ?? {};
  return !!source && column?.name === 'rowid' && model.names.columnOf(source.relation, 'rowid') !== column;
}

const undeclaredRowid = (node: Node) => finding(node, say('message.query.definition.rowid', { name: node.text }));

export function isSchemaTable(node: Node | undefined, model: Model): boolean {
  const { name = '', relation } = model.tableAt(node) ?? {};
  return relation?.kind === 'virtual' && /^sqlite_(temp_)?(master|schema)$/i.test(name) && !model.catalog.isPartial;
}

/** Reports a table that `words` are used on, unless it is of one of the `kinds`. */
export function wrongKind(node: Node | undefined, kinds: Relation['kind'][], words: string, model: Model): Found {
  const { name = '', relation } = model.tableAt(node) ?? {};
  const own = relation?.kind ?? 'table';
  if (!node || !relation || kinds.includes(own)) return undefined;
  const kind = own !== 'virtual' ? own : /^sqlite_/i.test(name) ? 'built-in table' : 'virtual table';
  return finding(node, say('message.query.wrong_kind.use', { name, kind, words }));
}

function reservedName(node: Node | undefined, { names, catalog }: Model): Found {
  // The shell's `.schema` lists SQLite's own tables of counters and statistics, so files that keep a schema have them.
  const isReserved = node && /^sqlite_(?!sequence$|stat\d$)/i.test(names.of(node)) && !catalog.isPartial;
  return isReserved && finding(node, say('message.name.taken.reserved', { prefix: 'sqlite_' }));
}

function wrongName(node: Node & { newObject: Syntax.NewObject | Syntax.NewTable | undefined }, model: Model): Found {
  const { name, schemaName } = node.newObject ?? {};
  const database = 'temporary' in node && node.temporary && schemaName?.name;
  const isElsewhere =
    database && (node.rule === Kind.CreateTrigger || !model.names.same(model.names.of(database), 'temp'));
  return isElsewhere ? notAllowed(schemaName, 'temporary') : reservedName(name, model);
}

function wrongTable(node: Syntax.TableBody, model: Model, { scope }: Context): Found {
  const table = scope.target?.relation;
  if (!table) return undefined;
  const { name, columns, primaryKey, withoutRowid } = table;
  const option = withoutRowid && node.tableOptions?.find(({ rule }) => rule === Kind.WithoutRowid);
  const [counter] = primaryKey ? descendants(node, Kind.Autoincrement) : [];
  const [key] = counter ? model.ancestorsOf(counter) : [];
  const isNumbered = () => columns.some((column) => isSelfNumbering(table, column));
  const isCounterWrong = key?.rule === Kind.ColumnKey ? key.desc : key && !isNumbered();
  return [
    option && !primaryKey && finding(option, say('message.query.definition.keyless', { table: name })),
    counter &&
      (option
        ? notAllowed(counter, 'without rowid')
        : isCounterWrong && finding(counter, say('message.query.autoincrement'))),
    columns.every(({ generated }) => generated) &&
      finding(node, say('message.query.definition.no_columns', { table: name })),
  ];
}

/** For the types that a strict table lacks, the one of its own that stores the same values. */
const STRICT_TYPES: [RegExp, string][] = [
  [/^(\w+ )?(tiny|small|medium|big)?int(eger|\d)?\b|^bool/i, 'int'],
  [/char|clob|text/i, 'text'],
  [/real|floa|doub/i, 'real'],
];

function wrongColumn(node: Syntax.ColumnDefinition, model: Model, { scope }: Context): Found {
  const { names, statement } = model;
  const { newColumnName: nameNode, type, columnConstraints: constraints } = node;
  const table = scope.target?.relation;
  if (!table || !nameNode) return undefined;
  if (table.strict && !/^(int|integer|real|text|blob|any)$/i.test(names.read(type?.text ?? ''))) {
    const local = cased(statement, STRICT_TYPES.find(([pattern]) => pattern.test(type?.text ?? ''))?.[1] ?? 'any');
    const fix = type ? !/any/i.test(local) && changeTo(type, local) : insertAt(nameNode.to, local, ` ${local}`);
    const message = say('message.query.definition.strict', { name: names.of(nameNode) });
    // Words that were never meant as a type have a fix of their own.
    return finding(type ?? nameNode, message, !misreadAddition(node, model) && fix);
  }
  const generated = constraints.find(({ rule }) => rule === Kind.Generated);
  if (!generated) return undefined;
  const other = constraints.find(
    (own) => own !== generated && (own.rule === Kind.Generated || own.rule === Kind.DefaultConstraint),
  );
  const words = names.includes(table.primaryKey, names.of(nameNode)) ? 'primary key' : other && excerpt(other.text);
  if (words) return notAllowed(generated, words);
  const loop = model.columnsIn(generated).find(({ name }) => names.same(name, names.of(nameNode)));
  return loop && whenCompiled(finding(loop.node, say('message.query.definition.loop', { name: loop.name })), model);
}

function addedKey({ columnDefinition: node }: Syntax.Alteration_addColumn, model: Model, { scope }: Context): Found {
  const { names, statement, catalog } = model;
  const { columnConstraints: constraints = [], newColumnName: column } = node ?? {};
  const [key, second] = constraints.filter(
    (own) => own.rule === Kind.ColumnKey || (own.rule === Kind.ColumnRule && own.constraint?.rule === Kind.Unique),
  );
  const table = scope.target?.relation;
  if (!key || !node || !column || !table) return undefined;
  const words = key.rule === Kind.ColumnKey ? 'primary key' : 'unique';
  const name = `${table.name}_${names.of(column)}_key`;
  const before = node.children[node.children.indexOf(key) - 1];
  const isFree = !table.schema && !catalog.indexes.get(names.fold(name)) && !declaredTable(catalog, name);
  const on = `${cased(statement, 'on')} ${names.quote(table.name)} (${column.text})`;
  const index = `${cased(statement, 'create unique index')} ${names.quote(name)} ${on}`;
  const asIndex =
    wordsOf(key) === 'unique' &&
    !second &&
    before &&
    before.rule !== Kind.ConstraintNameClause &&
    isFree &&
    fixOf(
      say('fix.use', { text: index }),
      replacing({ from: before.to, to: key.to }, ''),
      inserting(node.to, `; ${index}`),
    );
  return finding(key, say('message.query.added_key', { words }), asIndex);
}

function wrongAlteration(node: Syntax.AlterTable, model: Model): Found {
  const { catalog, statement } = model;
  const { table, alteration } = node;
  const isRename = alteration?.rule === Kind.Alteration_renameTable;
  const kinds: Relation['kind'][] = isRename && !isSchemaTable(table?.name, model) ? ['table', 'virtual'] : ['table'];
  const refused =
    wrongKind(table?.name, kinds, 'alter table', model) ?? (isRename && reservedName(alteration.newTableName, model));
  if (refused) return refused;
  // These rewrite the whole schema, and so need all of it to make sense.
  const rewrites =
    isRename || alteration?.rule === Kind.Alteration_renameColumn || alteration?.rule === Kind.Alteration_dropColumn;
  if (
    !rewrites ||
    catalog.ignoresDependents ||
    node !== statement.tree.command ||
    model.scopeOf(node)?.target?.relation.schema
  )
    return undefined;
  for (const dropped of catalog.droppedInUse ?? []) {
    for (const user of dependentsOf(catalog, { name: dropped })) {
      const found = broken(alteration, user, model);
      if (found) return found;
    }
  }
  return undefined;
}

function wrongTrigger(node: Syntax.CreateTrigger, model: Model): Found {
  const { newObject, table, triggerTime: time, temporary } = node;
  const { relation } = model.tableAt(table?.name) ?? {};
  const database = temporary ? model.semantics.temporaryDatabase : relation?.schema;
  const isPlaced = relation && isInMain(newObject?.schemaName, model.semantics);
  // One that is not made, because it exists, is not looked at.
  if (
    newObject?.ifNotExists &&
    newObject.name &&
    model.catalog.triggers.get(model.names.fold(model.names.of(newObject.name)))
  )
    return undefined;
  const steps = node.triggerSteps.flatMap((step) => (step.rule === Kind.Select ? [] : step));
  const barred = steps.flatMap((step) => [
    isPlaced && !database && step.target?.table?.schemaName,
    step.rule !== Kind.InsertCore && step.indexChoice,
  ]);
  const kind = time?.rule === Kind.TriggerTime_instead ? 'view' : 'table';
  return [
    wrongName(node, model),
    isPlaced && !newObject?.ifNotExists && taken('trigger', newObject?.name, database, model),
    wrongKind(table?.name, [kind], time ? wordsOf(time) : 'create trigger', model),
    barredIn(node, 'create trigger', model, isBarred),
    barred.map((part) => part && atOnce(notAllowed(part, 'create trigger'))),
  ];
}
