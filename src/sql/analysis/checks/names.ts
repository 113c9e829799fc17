import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Finding } from '../../../toolkit.js';
import { declaredTable } from '../../model/catalog.js';
import type { ColumnReference, Model, TableReference } from '../../model/model.js';
import { NO_CTES, type Scope, type Source, sourceNamed, withoutOuter } from '../../model/scope.js';
import { changeTo, finding, listedCode, say } from '../say.js';
import type { Checks, Found } from './check.js';
import { missingFrom } from './missing-from.js';
import { checkQualifiers, type UnknownQualifier } from './qualifiers.js';
import { tableSuggester } from './suggestion.js';
import { type ColumnExplanation, unknownColumn } from './unknown-column.js';

const nearestTable = tableSuggester();

/** A dialect's own account of an unknown table, if it has one. `near` is the likeliest other name. */
export type TableExplanation = (table: TableReference, near: string | undefined, model: Model) => Finding | undefined;

/** One mistake often spoils several names, so all of a statement's are checked together. */
export function nameChecks(explain: ColumnExplanation, explainTable?: TableExplanation): Checks {
  return { [Kind.Statement]: (_, model) => checkNames(model, explain, explainTable) };
}

function checkNames(model: Model, explain: ColumnExplanation, explainTable?: TableExplanation): Found {
  const found: Found[] = [];
  // Where a foreign key's parent need not exist yet, it has a check of its own.
  const { readsParentsLate } = model.semantics;
  for (const table of model.tables) {
    const isParent = readsParentsLate && table.node.rule === Kind.ParentTable;
    if (!table.relation && table.mustExist && !isParent && model.catalog.isComplete)
      found.push({ context: table.context, ...unknownTable(table, model, explainTable) });
  }

  // By scope, once it is known: whether its unknown columns have been put down to a missing `from`.
  let lacksFrom: Map<Scope, boolean> | undefined;
  const qualifiers: UnknownQualifier[] = [];
  for (const column of model.columns.values()) {
    const { meaning, node, context, qualifier } = column;
    if (meaning.is === 'ambiguous') found.push({ context, ...ambiguousColumn(column, meaning.sources, model) });
    if (
      meaning.is !== 'unknown' ||
      (readsParentsLate && node.rule === Kind.ParentColumn) ||
      lacksFrom?.get(context.scope)
    )
      continue;
    const isFirst = !qualifier && !lacksFrom?.has(context.scope);
    const noFrom = isFirst ? missingFrom(column, model) : undefined;
    if (isFirst) lacksFrom = (lacksFrom ?? new Map()).set(context.scope, noFrom !== undefined);
    if (qualifier && !meaning.source) qualifiers.push({ column: column.name, context, ...qualifier });
    else found.push({ context, ...(noFrom ?? unknownColumn(column, meaning.source, model, explain)) });
  }
  for (const { node, name, context } of model.stars)
    if (!sourceNamed(withoutOuter(context), name)) qualifiers.push({ node, name, context: withoutOuter(context) });
  found.push(checkQualifiers(qualifiers, model));
  return found;
}

function unknownTable(table: TableReference, model: Model, explain?: TableExplanation): Finding {
  const { node, name, context } = table;
  const { catalog, names } = model;
  const [parent] = model.ancestorsOf(node);
  const schema = parent && 'schemaName' in parent ? parent.schemaName?.name : undefined;
  const database = schema && names.of(schema);
  const other = database && declaredTable(catalog, name)?.schema;
  const ctes = database ? NO_CTES : context.ctes;
  const near = nearestTable(name, catalog, ctes.values());
  const isInReach = near !== undefined && (ctes.has(names.fold(near)) || declaredTable(catalog, near, database));
  const special = explain?.(table, isInReach ? near : undefined, model);
  if (special) return special;
  if (other) return finding(node, say('message.name.unknown_table.elsewhere', { name, database, other }));
  if (!isInReach) return finding(node, say('message.name.unknown_table', { name }));
  return finding(node, say('message.name.unknown_table.near', { name, near }), changeTo(node, names.quote(near)));
}

function ambiguousColumn({ node, name, qualifier }: ColumnReference, sources: Source[], { names }: Model): Finding {
  const hasOwnName = (source: Source) =>
    source.name && sources.every((other) => other === source || !names.same(other.name, source.name));
  if (qualifier || !sources.every(hasOwnName))
    return finding(node, say('message.name.ambiguous_column.unnamed', { name }));
  const owners = sources.map((source) => source.name);
  const tables = listedCode(owners, 'and');
  const fixes = sources.map((source) => changeTo(node, `${names.quote(source.name)}.${node.text}`));
  return finding(
    node,
    say('message.name.ambiguous_column', { name, tables }),
    ...(node.rule === Kind.Column ? fixes : []),
  );
}
