import * as Kind from '../../generated/core-sql-kinds.js';
import * as alter from '../model/alterations.js';
import {
  asPartial,
  type Catalog,
  declaredTable,
  dependentNamed,
  isInMain,
  isNameTaken,
  namesakeOf,
  objectKey,
  schemaPart,
  withTable,
} from '../model/catalog.js';
import { isString } from '../model/expressions.js';
import type { Names } from '../model/names.js';
import { MOST_COLUMNS, type Relation, siteOf, unknownRelation } from '../model/relation.js';
import type { Dependent } from '../model/schema.js';
import type { Semantics } from '../model/semantics.js';
import {
  type ByKind,
  descendants,
  finderOf,
  type Node,
  type Statement,
  type Syntax,
  wordsOf,
} from '../model/syntax.js';
import { resultTypesOf } from '../model/types.js';
import { bind } from './bind/bind.js';
import type { Binding } from './bind/binder.js';
import { newRelation, TableBuilder } from './bind/table-builder.js';
import { withColumnNames } from './bind/tables.js';
import { usesIn } from './uses.js';

/** How each kind of statement changes the schema for those after it. It gives nothing if it changes nothing. */
export type Effects = ByKind<[change: Change], Catalog | undefined>;

export function effectOf(
  statement: Statement,
  dialect: Binding & { effects: Effects; mayDeclare?(node: Node): boolean },
): ((catalog: Catalog) => Catalog) | undefined {
  const node = statement.tree.command;
  if (!node || dialect.mayDeclare?.(node) === false) return undefined;
  if (node.rule === Kind.CreateTable && !node.asSelect && !dialect.semantics.hasSchemas) {
    // The table is the same object in every schema, so statements that read it need not be checked again.
    const { semantics } = dialect;
    const empty = newRelation(node, { statement, semantics });
    const table = empty && new TableBuilder(statement, dialect, empty).add(node).table;
    return table && creation(table, semantics, !!node.newObject?.ifNotExists);
  }
  const effect = finderOf(dialect.effects)(node);
  const made: Made = {};
  return effect && ((catalog) => effect(node, new Change(statement, dialect, catalog, made)) ?? catalog);
}

/** It is made apart from the statement, so that it does not keep the tree in memory. */
export function creation(table: Relation, semantics: Semantics, mayExist: boolean) {
  return (catalog: Catalog): Catalog => {
    const existing = namesakeOf(catalog, table);
    if (existing && (mayExist || isNameTaken(catalog, semantics, existing))) return catalog;
    // The script is making the schema that it started from, which so has what only later statements make.
    return withTable(existing && !existing.partial ? asPartial(catalog) : catalog, table);
  };
}

type Part = Node | undefined;

/** The table that a statement made when it was last applied, and the tables that it was made from. */
interface Made {
  table?: Relation;
  sources?: readonly unknown[];
}

/** A statement and the schema before it, with the changes that several kinds of statement make. */
export class Change {
  readonly semantics: Semantics;
  readonly names: Names;

  constructor(
    readonly statement: Statement,
    readonly binding: Binding,
    readonly catalog: Catalog,
    private readonly made: Made,
  ) {
    this.semantics = binding.semantics;
    this.names = binding.semantics.names;
  }

  /** For a statement that makes several changes: the same one, in the schema that some of them have left. */
  after(catalog: Catalog | undefined): Change {
    return new Change(this.statement, this.binding, catalog ?? this.catalog, {});
  }

  /** Gives the same object while the `sources` are the same, so that what reads the table is not checked again. */
  madeFrom(sources: readonly unknown[], table: Relation): Relation {
    const { made } = this;
    const isSame = made.sources?.length === sources.length && made.sources.every((own, at) => own === sources[at]);
    if (!isSame) [made.sources, made.table] = [sources, table];
    return made.table as Relation;
  }

  /** A name, unless it is missing or only guessed at. */
  nameOf(node: Part): string | undefined {
    return node && !this.statement.isGuessed(node.from) ? this.names.of(node) : undefined;
  }

  tableOf(node: Part, schema?: Syntax.SchemaName): Relation | undefined {
    if (node?.rule === Kind.Table) return this.tableOf(node.name, node.schemaName);
    const name = this.nameOf(node);
    return name === undefined
      ? undefined
      : declaredTable(this.catalog, name, schema?.name && this.names.of(schema.name));
  }

  /** `sources` are the tables that `parts` depend on. */
  create(
    node: Parameters<typeof newRelation>[0],
    parts: Partial<Relation>,
    sources: unknown[] = [],
  ): Catalog | undefined {
    const empty = newRelation(node, this);
    const table = empty && this.madeFrom([empty.schema, ...sources], { ...empty, ...parts });
    return table && creation(table, this.semantics, !!node.newObject?.ifNotExists)(this.catalog);
  }

  /** Creates a table or view that is made from a query. */
  createFrom(
    node: Parameters<typeof newRelation>[0],
    select: Syntax.Select | undefined,
    parts: Partial<Relation> = {},
    given?: Syntax.ColumnNames,
  ): Catalog | undefined {
    const { statement } = this;
    const model = bind(statement, this.binding, this.catalog);
    const result = withColumnNames((select && model.results.get(select)) ?? unknownRelation(''), given, model);
    const types = resultTypesOf(select, model);
    const columns = result.columns.map(({ name, site, type }, index) => {
      const inferred = types[index];
      return { name, ...(type && { type }), ...(inferred && { inferred }), site };
    });
    const open = !statement.sound || result.open;
    const sources = model.tables.map(({ relation }) => relation?.kind === 'cte' || relation);
    const created = this.create(node, { columns, ...(open && { open }), ...parts }, sources);
    const { name, kind } = this.made.table ?? {};
    if (!created || created === this.catalog || kind !== 'view' || name === undefined) return created;
    const star = model.stars.length + descendants(select, Kind.Star).length > 0;
    return alter.withDependent(created, {
      kind,
      name,
      ...schemaPart(this.made.table, this.semantics),
      uses: usesIn(model),
      ...(star && { star }),
    });
  }

  addColumn(table: Relation | undefined, definition: Syntax.ColumnDefinition | undefined): Catalog | undefined {
    const name = this.nameOf(definition?.newColumnName);
    if (!table || !definition || name === undefined || this.names.columnOf(table, name)) return undefined;
    // Each version of a table lists all its columns, so past any database's limit the rest are only allowed for.
    if (table.columns.length >= MOST_COLUMNS)
      return table.open ? undefined : alter.withAddedColumn(this.catalog, { ...table, open: true });
    const builder = new TableBuilder(this.statement, this.binding, table, this.catalog).add(definition);
    return alter.withAddedColumn(this.catalog, this.madeFrom([table, ...builder.borrowed], builder.table));
  }

  renameTable(table: Relation | undefined, newName: Part): Catalog | undefined {
    if (!table || !newName) return undefined;
    const renamed = { ...table, name: this.names.of(newName), site: siteOf(this.statement, newName) };
    return alter.moveTable(this.catalog, table, renamed);
  }

  renameColumn(table: Relation | undefined, column: Part, newName: Part): Catalog | undefined {
    const old = this.nameOf(column);
    if (!table || old === undefined || !newName) return undefined;
    return alter.renameColumn(this.catalog, table, old, this.names.of(newName), siteOf(this.statement, newName));
  }

  dropColumn(table: Relation | undefined, column: Part): Catalog | undefined {
    return table && column && this.statement.sound
      ? alter.dropColumn(this.catalog, table, this.names.of(column))
      : undefined;
  }

  /** With no `column`, they are constraints of the table. */
  addConstraints(table: Relation | undefined, constraints: readonly Part[], column?: Part): Catalog | undefined {
    if (!table) return undefined;
    const builder = new TableBuilder(this.statement, this.binding, table);
    const name = this.nameOf(column);
    const own = name === undefined ? undefined : builder.columnNamed(name);
    if (name !== undefined && !own) return undefined;
    for (const constraint of constraints) if (constraint) builder.add(constraint, own);
    return withTable(this.catalog, this.madeFrom([table], builder.table));
  }

  dropConstraint(table: Relation | undefined, column: Part, kind: Part): Catalog | undefined {
    const name = this.nameOf(column);
    return table && kind && name !== undefined
      ? alter.dropConstraint(this.catalog, table, name, wordsOf(kind))
      : undefined;
  }

  /**
   * Adds an index or a trigger, unless there is one of that name. By default it uses all that the statement reads.
   * `details` has the name if the statement gives none.
   */
  addObject(
    kind: alter.ObjectKind,
    created: Partial<Pick<Syntax.NewObject, 'name' | 'ifNotExists' | 'schemaName'>> | undefined,
    tableNode: Part,
    details: Partial<Dependent> = {},
    table = this.tableOf(tableNode),
  ): Catalog | undefined {
    const { catalog, semantics, statement } = this;
    const name = details.name ?? this.nameOf(created?.name);
    const tableName = this.nameOf(tableNode?.rule === Kind.Table ? tableNode.name : tableNode);
    if (!tableNode || name === undefined || tableName === undefined) return asPartial(catalog);
    const { hasSchemas } = semantics;
    const schema = table
      ? table.schema
      : tableNode.rule === Kind.Table
        ? this.nameOf(tableNode.schemaName?.name)
        : undefined;
    const object = { name, table: tableName, ...(hasSchemas && schema && { schema }) };
    const exists = catalog[alter.OBJECTS[kind]].get(objectKey(semantics, kind, object));
    // Without schemas, names are kept as if there were one database, so two of one name cannot be told apart.
    const temporary = !hasSchemas && (details.temporary ?? !!table?.schema);
    const isPlaced = isInMain(created?.schemaName, semantics);
    const known = dependentNamed(catalog, kind, object);
    if (exists && isPlaced && temporary === !!known?.temporary && (created?.ifNotExists || known?.site))
      return undefined;
    const isSure = statement.sound && !exists && isPlaced;
    const added = alter.withObject(isSure ? catalog : asPartial(catalog), kind, object);
    if (!table) return added;
    return alter.withDependent(added, {
      kind,
      ...(hasSchemas ? object : { name }),
      uses: details.uses ?? usesIn(bind(statement, this.binding, catalog)),
      site: siteOf(statement, created?.name ?? tableNode),
      ...details,
      ...(temporary && { temporary }),
    });
  }

  /** `name` is for an index to which the statement gives none. */
  addIndex(node: Syntax.CreateIndex, table: Relation | undefined, name?: string): Catalog | undefined {
    const { names } = this;
    const keys = node.sortKeys.map((key) => key.expr ?? key);
    const isOnColumns = keys.every((key) => key.rule === Kind.Column || isString(key));
    const unique = node.unique && (node.whereClause ? 'partial' : isOnColumns ? 'columns' : 'expressions');
    const columns = [...descendants(node, Kind.Column), ...keys.filter(isString)];
    const place = schemaPart(table, this.semantics);
    const uses = columns.map((column) => ({ table: table?.name ?? '', ...place, column: names.of(column) }));
    const details: Partial<Dependent> = { uses, ...(unique && { unique }), ...(name && { name }) };
    const indexed = this.addObject('index', node.newObject, node.tableName, details, table);
    if (!indexed || !table || unique !== 'columns') return indexed;
    const uniqueKeys = [...(table.uniqueKeys ?? []), keys.map(names.of)];
    return withTable(indexed, this.madeFrom([table], { ...table, uniqueKeys }));
  }

  dropObject(kind: alter.ObjectKind, node: Syntax.DropIndex | Syntax.DropTrigger): Catalog | undefined {
    const name = this.nameOf(node.name);
    if (name === undefined) return undefined;
    const catalog = isInMain(node.schemaName, this.semantics) ? this.catalog : asPartial(this.catalog);
    return alter.dropObject(catalog, kind, { name });
  }

  drop(table: Relation | undefined): Catalog | undefined {
    return table && this.statement.sound ? alter.dropTable(this.catalog, table) : undefined;
  }
}

function begin({ catalog }: Change, savepoint?: string): Catalog {
  return { ...catalog, undo: { savepoint, catalog } };
}

/** The point that a `commit`, `release` or `rollback` goes back to: the named savepoint, or else the outermost. */
function undoPoint(change: Change, savepoint: Part): Catalog['undo'] {
  const name = change.nameOf(savepoint);
  let point = change.catalog.undo;
  while (point && (name === undefined ? point.catalog.undo : !change.names.same(point.savepoint ?? '', name)))
    point = point.catalog.undo;
  return point;
}

export function commit(change: Change, savepoint?: Part): Catalog | undefined {
  const point = undoPoint(change, savepoint);
  return point && { ...change.catalog, undo: point.catalog.undo };
}

export const EFFECTS: Effects = {
  [Kind.CreateTable]: (node, change) => change.createFrom(node, node.asSelect?.select),
  [Kind.CreateView]: (node, change) => change.createFrom(node, node.select, { kind: 'view' }, node.columnNames),

  [Kind.CreateIndex]: (node, change) => change.addIndex(node, change.tableOf(node.tableName, node.schemaName)),

  [Kind.AlterTable]({ table: name, alteration: node }, change) {
    const table = change.tableOf(name);
    switch (node?.rule) {
      case Kind.Alteration_addCheck:
        return change.addConstraints(table, [node.tableCheck]);
      case Kind.Alteration_addColumn:
        return change.addColumn(table, node.columnDefinition);
      case Kind.Alteration_renameTable:
        return change.renameTable(table, node.newTableName);
      case Kind.Alteration_renameColumn:
        return change.renameColumn(table, node.ownColumn, node.newColumnName);
      case Kind.Alteration_dropColumn:
        return change.dropColumn(table, node.ownColumn);
      case Kind.Alteration_setNotNull:
        return change.addConstraints(table, [node.notNull], node.ownColumn);
      case Kind.Alteration_dropNotNull:
        return change.dropConstraint(table, node.ownColumn, node.notNull);
      case Kind.Alteration_dropConstraint:
        return asPartial(change.catalog);
      default:
        return undefined;
    }
  },

  [Kind.DropTable]: (node, change) => change.drop(change.tableOf(node.table)),
  [Kind.DropView]: (node, change) => change.drop(change.tableOf(node.name, node.schemaName)),
  [Kind.DropIndex]: (node, change) => change.dropObject('index', node),

  [Kind.Begin]: (_, change) => begin(change),
  [Kind.Savepoint]: (node, change) => begin(change, change.nameOf(node.newName)),
  [Kind.Commit]: (_, change) => commit(change),
  [Kind.Release]: (node, change) => commit(change, node.savepointName),
  [Kind.Rollback]({ savepointName }, change) {
    const point = undoPoint(change, savepointName);
    if (!point) return undefined;
    // A setting, and an attached database, outlast a transaction.
    const { isComplete, isPartial, ignoresDependents } = change.catalog;
    const undo = savepointName ? point : point.catalog.undo;
    return { ...point.catalog, undo, isComplete, isPartial, ignoresDependents };
  },
};
