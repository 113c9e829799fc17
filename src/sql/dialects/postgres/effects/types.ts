import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Change, Effects } from '../../../analysis/effects.js';
import { dropColumn } from '../../../model/alterations.js';
import { type Catalog, namesakeOf, placed, withTable } from '../../../model/catalog.js';
import type { Field, Relation } from '../../../model/relation.js';
import type { UserType } from '../../../model/schema.js';
import { descendants, type Syntax } from '../../../model/syntax.js';
import { typeNameIn } from '../bind/definitions.js';
import { declaredIn } from '../bind/sources.js';
import { textOf } from '../text.js';
import { mayHaveDefault } from '../types/type-system.js';
import { afterCascade } from './relations.js';

/** Enums, domains and composite types. They are kept by name alone, so little is known of two that share one. */
export const TYPE_EFFECTS: Effects = {
  [Kind.CreateType]({ newObject, typeDefinition: node }, change) {
    if (node?.rule === Kind.EnumValues) return create(newObject, { values: node.textNodes.map(textOf) }, change);
    if (node?.rule === Kind.Attributes) return create(newObject, { columns: declaredIn(node, change) }, change);
    const created = create(newObject, {}, change);
    // A range type comes with a multirange type, and a function for each.
    return created && node?.rule === Kind.RangeDefinition ? { ...created, hasUnlisted: true } : created;
  },
  [Kind.CreateDomain](node, change) {
    const base = node.type?.text;
    const hasDefault = !!descendants(node, Kind.DefaultConstraint)[0] || mayHaveDefault(base ?? '', change.catalog);
    return create(node.newObject, base ? { base, ...(hasDefault && { hasDefault }) } : {}, change);
  },
  [Kind.AlterType]: alter,
  [Kind.AlterDomain]: alter,

  [Kind.DropType](node, change) {
    let { catalog } = change;
    for (const name of node.types.flatMap(({ text }) => typeNameIn(text) ?? [])) {
      for (const table of node.dropBehavior?.cascade ? tablesOf(catalog, name) : [])
        for (const column of table.columns.filter(({ type }) => elementNameIn(type) === name))
          catalog = dropColumn(catalog, namesakeOf(catalog, table) ?? table, column.name);
      catalog = withType(catalog, name, undefined);
    }
    return node.dropBehavior?.cascade ? afterCascade(catalog) : catalog;
  },
};

const withType = (catalog: Catalog, name: string, type: UserType | undefined): Catalog => ({
  ...catalog,
  types: catalog.types.with(name, type),
});

function create(node: Syntax.NewType | undefined, parts: Partial<UserType>, change: Change): Catalog | undefined {
  const { catalog, semantics, statement } = change;
  const name = change.nameOf(node?.name);
  if (name === undefined) return undefined;
  const given = change.nameOf(node?.schemaName?.name) ?? placed({ name, columns: [] }, catalog).schema;
  const schema = given === semantics.mainDatabase ? undefined : given;
  const twin = catalog.types.get(name);
  if (twin && twin.schema !== schema) return { ...withType(catalog, name, { name }), hasUnlisted: true };
  return withType(catalog, name, { name, ...(schema && { schema }), ...(statement.sound && parts) });
}

const elementNameIn = (type: string | undefined) => typeNameIn(type?.replace(/(\s*\[\d*\])+$/, ''));
const byType = ({ columns }: Relation) => [...new Set(columns.flatMap(({ type }) => elementNameIn(type) ?? []))];
const tablesOf = (catalog: Catalog, type: string) => catalog.tables.search(byType, type);

export function withColumnsOf(catalog: Catalog, type: string, changed: (column: Field) => Field): Catalog {
  const isOfType = (column: Field) => elementNameIn(column.type) === type;
  return tablesOf(catalog, type)
    .map((table) => ({ ...table, columns: table.columns.map((own) => (isOfType(own) ? changed(own) : own)) }))
    .reduce(withTable, catalog);
}

function alter(node: Syntax.AlterType | Syntax.AlterDomain, change: Change): Catalog | undefined {
  const { catalog, names } = change;
  const type = catalog.types.get(change.nameOf(node.typePath?.name) ?? '');
  if (!type) return undefined;
  const name = change.nameOf(node.newObjectName?.newName);
  if (name !== undefined) {
    const renamed = withType(withType(catalog, type.name, undefined), name, { ...type, name });
    const bounds = (column: Field) => /(\[\d*\])*$/.exec(column.type ?? '')?.[0];
    return withColumnsOf(renamed, type.name, (column) => ({ ...column, type: names.quote(name) + bounds(column) }));
  }
  const schema = change.nameOf(node.setSchema?.name);
  if (schema !== undefined) return withType(catalog, type.name, { ...type, schema });
  if (descendants(node, Kind.DomainChange_setDefault)[0])
    return withType(catalog, type.name, { ...type, hasDefault: true });
  if (node.rule === Kind.AlterDomain || node.newOwner) return undefined;

  const values = type.values && labelsAfter(node.typeChange, type.values);
  // After a change to its attributes, a composite type and the tables that are made of it are not followed.
  if (!values) return withType(catalog, type.name, { name: type.name });
  return withColumnsOf(withType(catalog, type.name, { ...type, values }), type.name, (column) =>
    column.values ? { ...column, values } : column,
  );
}

function labelsAfter(node: Syntax.TypeChange | undefined, labels: readonly string[]): readonly string[] {
  const label = node && 'label' in node && node.label ? textOf(node.label) : undefined;
  if (label === undefined) return labels;
  if (node?.rule === Kind.TypeChange_renameValue)
    return labels.map((own) => (own === label && node.newLabel ? textOf(node.newLabel) : own));
  if (node?.rule !== Kind.TypeChange_addValue || labels.includes(label)) return labels;
  const at = node.neighbour ? labels.indexOf(textOf(node.neighbour)) + (node.after ? 1 : 0) : labels.length;
  return labels.toSpliced(at, 0, label);
}
