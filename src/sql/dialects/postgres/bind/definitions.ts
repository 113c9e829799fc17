import * as Kind from '../../../../generated/postgres-kinds.js';
import { DEFINITIONS, type Definitions, keyOf, type TableBuilder } from '../../../analysis/bind/table-builder.js';
import { type Catalog, declaredTable, dependentNamed } from '../../../model/catalog.js';
import type { Field, Relation } from '../../../model/relation.js';
import type { Constraint, UserType } from '../../../model/schema.js';
import { descendants, finderOf, type Node, type Syntax } from '../../../model/syntax.js';
import { madeUpName, names } from '../names.js';
import { isSerial } from '../types/rules.js';

const SUFFIXES = {
  'primary key': 'pkey',
  unique: 'key',
  'foreign key': 'fkey',
  check: 'check',
  'not null': 'not_null',
};

/** Adds a constraint as the core does, and notes its name, which the server makes up if none is given. */
const named =
  (kind: Constraint['kind']) =>
  (node: Node, builder: TableBuilder, column: Field | undefined): void => {
    const { table, constraintName } = builder;
    const usesIndex = (node.rule === Kind.TableKey || node.rule === Kind.TableUnique) && node.indexName;
    if (usesIndex) {
      addIndexedKey(names.of(usesIndex), kind, builder);
      return;
    }
    finderOf(DEFINITIONS)(node)?.(node, builder, column);
    const columns =
      kind === 'check' ? [...new Set(descendants(node, Kind.Column).map(names.of))] : keyOf(node, builder, column);
    if (kind === 'foreign key') placeParent(builder);
    const isInName = kind !== 'primary key' && (kind !== 'check' || columns.length === 1);
    const name =
      constraintName ??
      madeUpName(
        table.name,
        isInName ? columns : [],
        SUFFIXES[kind],
        (own) => !!table.constraints?.some(({ name }) => name === own),
      );
    table.constraints = [...(table.constraints ?? []), { name, kind, columns }];
  };

/** The newest foreign key keeps to the parent that the search path leads to now. */
function placeParent({ table, catalog }: TableBuilder): void {
  const [keys = [], last] = [table.foreignKeys, table.foreignKeys?.at(-1)];
  if (!last || !catalog) return;
  const { parentSchema: given, ...key } = last;
  const found = declaredTable(catalog, key.parent, given) ?? (!given && key.parent === table.name ? table : undefined);
  const parentSchema = found ? found.schema : given === catalog.semantics.mainDatabase ? undefined : given;
  table.foreignKeys = keys.with(-1, parentSchema ? { ...key, parentSchema } : key);
}

/** The unique key of the index is there already. */
function addIndexedKey(
  index: string,
  kind: Constraint['kind'],
  { table, catalog, constraintName }: TableBuilder,
): void {
  const known = catalog && dependentNamed(catalog, 'index', { name: index, schema: table.schema });
  const columns = known?.uses.flatMap(({ column }) => column ?? []) ?? [];
  if (kind === 'primary key' && columns[0]) table.primaryKey = columns;
  table.constraints = [...(table.constraints ?? []), { name: constraintName ?? index, kind, columns }];
}

export const definitions: Definitions = {
  ...DEFINITIONS,

  [Kind.CreateTable](node, builder) {
    const { table, catalog } = builder;
    const { inherits, partitionOf, typedTable } = node;
    DEFINITIONS[Kind.CreateTable]?.(node, builder, undefined);
    const parents = inherits?.tables ?? (partitionOf?.table ? [partitionOf.table] : []);
    if (parents[0]) table.parents = parents.map(names.of);
    const type = typedTable?.type?.name && catalog?.types.get(names.of(typedTable.type.name));
    const models = typedTable ? [type] : parents.map((own) => tableNamed(own, catalog));
    for (const model of models.toReversed()) inherit(model, builder);
    if (partitionOf && models[0]) copyKeys(models[0], table);
    // The other server decides what a foreign table takes.
    if (node.foreign) table.partial = true;
    const changes = (partitionOf ?? typedTable)?.columnChanges;
    if (changes) builder.add(changes);
    if (builder.borrowed.some((own) => !own || own.open)) table.open = true;
  },

  [Kind.LikeTable](node, builder) {
    const { catalog, table } = builder;
    const model = tableNamed(node.table, catalog) ?? (node.table && catalog?.types.get(names.of(node.table)));
    const copies = (part: string) => new RegExp(`including\\s+(all|${part})`, 'i').test(node.text);
    builder.borrowed.push(model);
    for (const { default: value, identity, generated, values, ...column } of model?.columns ?? []) {
      const isEnum = !!enumOf(column.type, catalog);
      table.columns.push({
        ...column,
        ...(value && copies('defaults') && { default: value }),
        ...(identity && copies('identity') && { identity }),
        ...(generated && copies('generated') && { generated }),
        ...(values && (isEnum || copies('constraints')) && { values }),
      });
    }
    if (model && copies('indexes')) copyKeys(model, table);
  },

  [Kind.ColumnDefinition](node, builder) {
    const type = enumOf(node.type?.text, builder.catalog);
    if (type) builder.borrowed.push(type);
    const isNumbered = isSerial({ name: '', type: node.type?.text ?? '' });
    builder.addColumn(node, type?.values ? { values: type.values } : isNumbered ? { notNull: true } : undefined);
  },
  [Kind.ColumnOptions]({ ownColumn, columnConstraints }, builder) {
    const column = ownColumn && builder.columnNamed(names.of(ownColumn));
    if (column) for (const constraint of columnConstraints) builder.add(constraint, column);
  },
  [Kind.Identity]({ generation }, _, column) {
    if (column) Object.assign(column, { identity: generation?.always ? 'always' : 'by default', notNull: true });
  },

  [Kind.ColumnKey]: named('primary key'),
  [Kind.TableKey]: named('primary key'),
  [Kind.Unique]: named('unique'),
  [Kind.TableUnique]: named('unique'),
  [Kind.References]: named('foreign key'),
  [Kind.ForeignKey]: named('foreign key'),
  [Kind.CheckConstraint]: named('check'),
  [Kind.TableNotNull](node, builder) {
    const column = node.ownColumn && builder.columnNamed(names.of(node.ownColumn));
    if (column) column.notNull = true;
    named('not null')(node, builder, column);
  },
  [Kind.Exclusion]: () => {},
};

function tableNamed(node: Syntax.Table | undefined, catalog: Catalog | undefined): Relation | undefined {
  const schema = node?.schemaName?.name;
  return node?.name && catalog && declaredTable(catalog, names.of(node.name), schema && names.of(schema));
}

/** The name in the text of a type that is just a name, with or without its schema. */
export function typeNameIn(type: string | undefined): string | undefined {
  const last = /(?:^|\.)\s*("(?:[^"]|"")+"|[^\s."()[\]]+)$/.exec(type ?? '')?.[1];
  return last && names.read(last);
}

export function enumOf(type: string | undefined, catalog: Catalog | undefined): UserType | undefined {
  const name = typeNameIn(type);
  const found = name === undefined ? undefined : catalog?.types.get(name);
  return found?.values && found;
}

/** Inherited columns come first, and merge with those of the same name. */
function inherit(parent: Relation | UserType | undefined, { table, borrowed }: TableBuilder): void {
  borrowed.push(parent);
  const inherited = (parent?.columns ?? []).map((column) => {
    const at = table.columns.findIndex(({ name }) => name === column.name);
    const [own] = at < 0 ? [] : table.columns.splice(at, 1);
    if (!own) return { ...column };
    // The child's own type would hide that the parent's is a `serial`, whose default it keeps.
    return Object.assign(own, { ...column, ...(isSerial(column) && { default: 'nextval()' }), ...own });
  });
  table.columns.unshift(...inherited);
}

/** The copy also gets the indexes on expressions or on some rows, which are not followed. */
function copyKeys({ primaryKey, uniqueKeys }: Partial<Relation>, table: Relation): void {
  table.partial = true;
  if (primaryKey) table.primaryKey ??= primaryKey;
  if (uniqueKeys) table.uniqueKeys = [...uniqueKeys, ...(table.uniqueKeys ?? [])];
}
