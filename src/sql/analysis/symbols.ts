import type { SymbolName } from '../../index.js';
import { type Range, type Referent, touches } from '../../toolkit.js';
import { type Catalog, readableTable } from '../model/catalog.js';
import type { Model, SqlSymbol } from '../model/model.js';
import { type Site, visibleColumns } from '../model/relation.js';
import { lastToken, type Node } from '../model/syntax.js';
import { describeColumn, describeFunction, describeRelation } from './describe.js';
import { say } from './say.js';

type Description = Pick<Referent, 'kind' | 'name' | 'owner' | 'detail'> & { site?: Site | undefined };

const MOST_COLUMNS_NAMED = 12;

export function symbolAt(model: Model, at: number): Referent | undefined {
  // A cursor at the end of a name is on that name, unless another starts there.
  let found: [Node, SqlSymbol] | undefined;
  for (const entry of model.symbols())
    if (touches(entry[0], at) && (!found || entry[0].from > found[0].from)) found = entry;
  if (!found) return undefined;
  const [{ from, to }, symbol] = found;
  const { site, ...description } = describe(symbol, model);
  return { from, to, ...description, definition: site?.() };
}

export function definitionOf({ kind, name, owner }: SymbolName, catalog: Catalog): Range | undefined {
  if (kind === 'table' || kind === 'view') return readableTable(catalog, name)?.site?.();
  const table = kind === 'column' && owner !== undefined && readableTable(catalog, owner);
  return table ? catalog.semantics.names.columnOf(table, name)?.site?.() : undefined;
}

function describe(symbol: SqlSymbol, model: Model): Description {
  switch (symbol.is) {
    case 'function':
      return { kind: 'function', name: symbol.definition.name, detail: describeFunction(symbol.definition) };
    case 'column': {
      const { column, source } = symbol;
      const detail = describeColumn(column, source.relation.name || source.name);
      return { kind: 'column', name: column.name, owner: source.relation.name, detail, site: column.site };
    }
    case 'alias': {
      const { column, expression } = symbol.alias;
      return {
        kind: 'alias',
        name: column.name,
        detail: say('detail.result_alias', { expression: expression.text }),
        site: column.site,
      };
    }
    case 'source': {
      const { name, relation, alias } = symbol.source;
      const own = describe({ is: 'relation', relation }, model);
      if (!alias) return own;
      const detail = relation.name ? say('detail.source_alias', { table: relation.name }) : own.detail;
      return { kind: 'alias', name, detail, site: () => model.statement.locate(lastToken(alias)) };
    }
    case 'relation': {
      const { relation } = symbol;
      const { name, kind = 'table', site } = relation;
      const all = visibleColumns(relation).map((column) => column.name);
      const columns = all.length > MOST_COLUMNS_NAMED ? [...all.slice(0, MOST_COLUMNS_NAMED), '…'] : all;
      const what = describeRelation(relation);
      const detail = all.length > 0 ? say('detail.with_columns', { kind: what, name, columns }) : what;
      return { kind: kind === 'view' || kind === 'cte' ? kind : 'table', name, detail, site };
    }
  }
}
