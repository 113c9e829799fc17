import type { SymbolName } from '../index.js';
import { type ParsedStatement, pathTo, type Range, type Referent, type TreeNode, type Wording } from '../toolkit.js';
import { type Catalog, readableTable } from './catalog/catalog.js';
import { columnOf, type Field, type Relation, type Site, visibleColumns } from './catalog/relation.js';
import { describeColumn, describeFunction, describeRelation } from './describe.js';
import { fold } from './names.js';
import { say } from './say.js';
import type { ColumnUse, Resolution } from './scope/resolution.js';
import { resolve } from './scope/resolve.js';
import { type Source, sourceNamed } from './scope/scope.js';
import { lastToken, nameOf, textOf } from './tree.js';

interface Found {
  kind: string;
  name: string;
  owner?: string;
  detail: Wording;
  site?: Site | undefined;
}

const NAME_TOKENS = new Set(['name', 'identifier', 'bareName', 'aggregateName', 'extremeName']);
const MOST_COLUMNS_NAMED = 12;

export function symbolAt(statement: ParsedStatement, at: number, catalog: Catalog): Referent | undefined {
  // A cursor at the end of a name is on that name, unless another starts there.
  const path = [pathTo(statement.tree, at), pathTo(statement.tree, at - 1)]
    .map((nodes) => nodes.reverse())
    .find(([token]) => token && token.to >= at && NAME_TOKENS.has(token.rule));
  const [token, parent, grandparent] = path ?? [];
  if (!token || !parent) return undefined;
  const found = referent(resolve(statement, catalog), token, parent, grandparent);
  return (
    found && {
      from: token.from,
      to: token.to,
      kind: found.kind,
      name: found.name,
      owner: found.owner,
      detail: found.detail,
      definition: found.site?.(),
    }
  );
}

export function definitionOf({ kind, name, owner }: SymbolName, catalog: Catalog): Range | undefined {
  if (kind === 'table' || kind === 'view') return readableTable(catalog, name)?.site?.();
  const table = kind === 'column' && owner !== undefined && readableTable(catalog, owner);
  return table ? columnOf(table, name)?.site?.() : undefined;
}

function referent(
  resolution: Resolution,
  token: TreeNode,
  parent: TreeNode,
  grandparent: TreeNode | undefined,
): Found | undefined {
  const { statement, columns, tables, calls, scopes, stars } = resolution;
  const name = nameOf(statement, token);
  const use = columns.get(parent);
  if (use) return ofColumnUse(statement, use);

  if (parent.rule === 'Qualifier') {
    const context =
      (grandparent && columns.get(grandparent)?.context) ?? stars.find(({ node }) => node === parent)?.context;
    const source = context && sourceNamed(context, name);
    return source && ofSource(statement, source);
  }
  const call = calls.find(({ nameNode }) => lastToken(nameNode) === token);
  if (call?.definition)
    return {
      kind: 'function',
      name: call.definition.name,
      detail: describeFunction(call.definition),
    };
  const table = tables.find(({ node }) => node === parent)?.relation;
  if (table) return ofRelation(table);

  // What is left is a name where it is declared.
  const isHere = (site: Site | undefined) => site?.().from === statement.locate(token).from;
  for (const { scope, ctes } of scopes) {
    const source = scope.sources.find(({ alias }) => alias === parent);
    if (source) return ofSource(statement, source);
    const alias = scope.aliases.find(({ column }) => isHere(column.site));
    if (alias) return ofAlias(statement, alias.column, alias.expression);
    const relation = [scope.target?.relation, ctes.get(fold(name))?.relation].find((own) => isHere(own?.site));
    if (relation) return ofRelation(relation);
    const column = parent.rule === 'NewColumnName' && scope.target && columnOf(scope.target.relation, name);
    if (column && scope.target) return ofColumn(column, scope.target);
  }
  return undefined;
}

function ofColumnUse(statement: ParsedStatement, { meaning }: ColumnUse): Found | undefined {
  if (meaning.is === 'alias') return ofAlias(statement, meaning.alias.column, meaning.alias.expression);
  return meaning.is === 'column' ? ofColumn(meaning.column, meaning.source) : undefined;
}

function ofColumn(column: Field, { relation, name }: Source): Found {
  return {
    kind: 'column',
    name: column.name,
    owner: relation.name,
    detail: describeColumn(column, relation.name || name),
    site: column.site,
  };
}

function ofAlias(statement: ParsedStatement, { name, site }: Field, expression: TreeNode): Found {
  return {
    kind: 'alias',
    name,
    detail: say('detail.result_alias', { expression: textOf(statement, expression) }),
    site,
  };
}

function ofSource(statement: ParsedStatement, { name, relation, alias }: Source): Found {
  if (!alias) return ofRelation(relation);
  const detail = relation.name ? say('detail.source_alias', { table: relation.name }) : ofRelation(relation).detail;
  return { kind: 'alias', name, detail, site: () => statement.locate(lastToken(alias)) };
}

function ofRelation(relation: Relation): Found {
  const { name, kind = 'table', site } = relation;
  const names = visibleColumns(relation).map((column) => column.name);
  const columns = names.length > MOST_COLUMNS_NAMED ? [...names.slice(0, MOST_COLUMNS_NAMED), '…'] : names;
  const detail =
    names.length > 0
      ? say('detail.with_columns', { kind: describeRelation(relation), name, columns })
      : describeRelation(relation);
  return { kind: kind === 'view' || kind === 'cte' ? kind : 'table', name, detail, site };
}
