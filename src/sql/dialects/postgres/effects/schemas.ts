import * as Kind from '../../../../generated/postgres-kinds.js';
import { type Change, EFFECTS, type Effects } from '../../../analysis/effects.js';
import { type Catalog, listsTablesOf, namesakeOf, withTable } from '../../../model/catalog.js';
import type { Relation } from '../../../model/relation.js';
import { descendants, finderOf, type Node, type Syntax } from '../../../model/syntax.js';
import { extensionFunctions, extensionTables } from '../builtins.js';
import { names } from '../names.js';
import { textOf } from '../text.js';
import { withSchema } from './alterations.js';
import { OBJECT_EFFECTS } from './objects.js';
import { afterCascade, dropRelations, RELATION_EFFECTS } from './relations.js';

const ELEMENT_EFFECTS = { ...EFFECTS, ...RELATION_EFFECTS, ...OBJECT_EFFECTS };

/** Schemas, the search path, extensions, and psql's commands. */
export const SCHEMA_EFFECTS: Effects = {
  [Kind.CreateSchema]({ newSchema, schemaElements }, first) {
    const name = first.nameOf(newSchema?.rule === Kind.Authorization ? newSchema.role : newSchema?.newName);
    if (name === undefined) return undefined;
    const { searchPath, schemas } = first.catalog;
    let change = first.after({ ...first.catalog, schemas: schemas.with(name, name), searchPath: [name] });
    for (const element of schemaElements) change = change.after(finderOf(ELEMENT_EFFECTS)(element)?.(element, change));
    return { ...change.catalog, searchPath };
  },

  [Kind.AlterSchema](node, change) {
    const [old, schema] = [change.nameOf(node.name), change.nameOf(node.newObjectName?.newName)];
    if (old === undefined || schema === undefined) return undefined;
    const { catalog } = change;
    const schemas = catalog.schemas.with(old, undefined).with(schema, listsTablesOf(catalog, old) ? schema : undefined);
    return tablesIn(catalog, old).reduce(
      (moved, table) => withSchema(moved, namesakeOf(moved, table) ?? table, schema),
      { ...catalog, schemas },
    );
  },

  [Kind.DropSchema]: (node, change) =>
    node.names.map(names.of).reduce((catalog, name) => {
      const rest = dropRelations(catalog, tablesIn(catalog, name), true);
      return { ...rest, schemas: rest.schemas.with(name, undefined) };
    }, change.catalog),
  [Kind.DropOwned]: (_, { catalog }) => afterCascade(catalog),

  [Kind.SetSetting]({ setting }, change) {
    const searchPath = pathIn(setting);
    return searchPath && withPath(change, searchPath);
  },
  [Kind.Reset]: ({ text }, { catalog }) =>
    /\b(all|search_path)$/i.test(text) ? { ...catalog, searchPath: undefined } : undefined,
  [Kind.AlterDatabase]: laterPath,
  [Kind.AlterRole_setting]: laterPath,

  [Kind.CreateExtension](node, change) {
    const { catalog } = change;
    const name = change.nameOf(node.name);
    if (name === undefined || catalog.extensions.includes(name)) return undefined;
    const declaredFunctions = extensionFunctions(name).reduce(
      (all, own) => all.with(own.name, own),
      catalog.declaredFunctions,
    );
    const added = { ...catalog, extensions: [...catalog.extensions, name], declaredFunctions };
    return extensionTables(name).reduce(withTable, added);
  },

  // After these, tables may exist that the script says nothing about.
  [Kind.ImportSchema]: (_, { catalog }) => incomplete(catalog),
  [Kind.PsqlCommand]: ({ text }, { catalog }) => {
    if (/^\\(i|ir|include|include_relative)\s/.test(text)) return incomplete(catalog);
    return /^\\(c|connect|if)\b/.test(text) ? { ...catalog, isUnsure: true, isPartial: true } : undefined;
  },
};

const incomplete = (catalog: Catalog): Catalog => ({
  ...catalog,
  isComplete: false,
  isPartial: true,
  hasUnlisted: true,
});

const bySchema = ({ schema = 'public' }: Relation) => [schema];
const tablesIn = ({ tables }: Catalog, schema: string) => tables.search(bySchema, schema);

/** These hold no table of a script's, or are always searched. */
const IMPLIED = ['', '$user', 'pg_catalog', 'pg_temp'];

function pathIn(setting: Syntax.Setting | undefined): string[] | undefined {
  const isPath = setting?.rule === Kind.Setting_named && setting.settingName?.text.toLowerCase() === 'search_path';
  if (!isPath && !(setting?.rule === Kind.Setting_schema && setting.schema)) return undefined;
  if (isPath && setting.default) return ['public'];
  const values = isPath ? setting.settingValues : descendants(setting, Kind.Text);
  const nameIn = (node: Node) => (/['$]$/.test(node.text) ? textOf(node) : names.of(node));
  return values.map(nameIn).filter((name) => !IMPLIED.includes(name));
}

/** New tables go into the first schema that exists, so those that are known to come first. */
function withPath({ catalog }: Change, path: readonly string[]): Catalog {
  const place = (name: string) => (listsTablesOf(catalog, name) ? 0 : 1);
  const searchPath = path.toSorted((one, other) => place(one) - place(other));
  return { ...catalog, searchPath: searchPath[0] ? searchPath : undefined };
}

/** A path that is set for later sessions. The rest of the script may run in this one or in those. */
function laterPath(node: Node, change: Change): Catalog | undefined {
  const { searchPath = [change.semantics.mainDatabase] } = change.catalog;
  const later = pathIn(descendants(node, Kind.Setting_named)[0]);
  return later && withPath(change, [...new Set([...searchPath, ...later])]);
}
