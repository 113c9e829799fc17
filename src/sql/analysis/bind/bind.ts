import type { Catalog } from '../../model/catalog.js';
import { Model } from '../../model/model.js';
import { NO_CTES, newScope } from '../../model/scope.js';
import type { Statement } from '../../model/syntax.js';
import { Binder, type Binding, type ScopeRules, type Visit } from './binder.js';
import { EXPRESSION_RULES } from './expressions.js';
import { QUERY_RULES } from './queries.js';
import { SOURCE_RULES } from './sources.js';
import { STATEMENT_RULES } from './statements.js';
import { bindUnusedCtes, TABLE_RULES } from './tables.js';

export const SCOPE_RULES: ScopeRules = {
  ...STATEMENT_RULES,
  ...QUERY_RULES,
  ...SOURCE_RULES,
  ...TABLE_RULES,
  ...EXPRESSION_RULES,
};

export function bind(
  statement: Statement,
  binding: Binding,
  catalog: Catalog,
  finalCatalog = () => catalog,
  visit?: Visit,
): Model {
  const model = new Model(statement, binding.semantics, catalog, finalCatalog);
  const binder = new Binder(model, binding, visit);
  const scope = newScope(statement.tree, binding.semantics);
  binder.bind(statement.tree, { scope, clause: 'value', ctes: NO_CTES, isDeferred: false, aggregate: undefined });
  bindUnusedCtes(binder);
  return model;
}

const models = new WeakMap<Statement['tree'], Model>();

/** The model for questions at a cursor, which is kept while the statement and the schema before it stay the same. */
export function modelOf(statement: Statement, binding: Binding, catalog: Catalog): Model {
  const known = models.get(statement.tree);
  const model = known?.catalog === catalog ? known : bind(statement, binding, catalog);
  models.set(statement.tree, model);
  return model;
}
