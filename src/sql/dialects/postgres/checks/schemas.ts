import * as Kind from '../../../../generated/postgres-kinds.js';
import { type Finding, nearMisses } from '../../../../toolkit.js';
import type { Checks } from '../../../analysis/checks/check.js';
import { changeTo, finding } from '../../../analysis/say.js';
import { declaredTable, listsTablesOf, tablesNamed } from '../../../model/catalog.js';
import type { Model, TableReference } from '../../../model/model.js';
import { meaningOf } from '../../../model/scope.js';
import { names } from '../names.js';
import { say } from '../say.js';

export const SCHEMA_CHECKS: Checks = {
  // `from user` runs, and gives the name of the current role.
  [Kind.CurrentValue](node, model, context) {
    const word = node.text.toLowerCase();
    const isSource = model.ancestorsOf(node)[0]?.rule === Kind.CalledTable;
    const spellings = [word, node.text, word.charAt(0).toUpperCase() + word.slice(1)];
    const meant = spellings.find((name) =>
      isSource ? declaredTable(model.catalog, name) : meaningOf(context, name).is === 'column',
    );
    const written = meant && names.quote(meant);
    return (
      written &&
      finding(node, say('message.likely.keyword_value', { typed: node.text, written }), changeTo(node, written))
    );
  },

  // A schema that is not known may be an extension's or a platform's, unless it is a slip for one that has this table.
  [Kind.Statement]: (_, model) =>
    model.tables.map((table) => {
      const { catalog, semantics } = model;
      const node = !table.relation && catalog.isComplete && schemaOf(table, model);
      if (!node || listsTablesOf(catalog, names.of(node))) return undefined;
      const name = names.of(node);
      const owners = tablesNamed(catalog, table.name).map(({ schema = semantics.mainDatabase }) => schema);
      const [near] = nearMisses(name, owners);
      return (
        near && finding(node, say('message.name.unknown_schema', { name, near }), changeTo(node, names.quote(near)))
      );
    }),
};

function schemaOf({ node }: TableReference, model: Model) {
  const [parent] = model.ancestorsOf(node);
  return parent && 'schemaName' in parent ? parent.schemaName?.name : undefined;
}

/** For a table that is not found because it is named without its schema, or with the wrong one. */
export function offPath(table: TableReference, model: Model): Finding | undefined {
  const { node, name } = table;
  const { catalog, semantics } = model;
  const given = schemaOf(table, model);
  if (!given && declaredTable(catalog, name)) return undefined;
  const schemas = tablesNamed(catalog, name).map(({ schema = semantics.mainDatabase }) => schema);
  const range = { from: (given ?? node).from, to: node.to };
  const fixes = schemas.map((schema) => changeTo(range, `${names.quote(schema)}.${node.text}`));
  const [schema] = schemas;
  if (schema === undefined) return undefined;
  const message = given
    ? say('message.name.unknown_table.elsewhere', { name, database: names.of(given), other: schema })
    : say('message.name.unknown_table.off_path', { name, schema });
  return finding(node, message, ...fixes);
}
