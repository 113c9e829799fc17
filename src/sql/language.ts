import { strings } from '../generated/sql-strings.js';
import { defineLanguage } from '../toolkit.js';
import { type Catalog, catalogOf } from './catalog/catalog.js';
import { effectOf } from './catalog/effects.js';
import { check } from './checks/check.js';
import { candidates } from './complete/candidates.js';
import { rankKeywords } from './complete/keywords.js';
import { prose } from './complete/prose.js';
import { here } from './here/here.js';
import { modes } from './modes.js';
import { inQuotes } from './names.js';
import { repairs } from './repairs/sqlite.js';
import type { Schema } from './schema.js';
import { definitionOf, symbolAt } from './symbols.js';

export interface SqlOptions {
  /** What exists before the first statement. Without it, no table is ever reported as unknown. */
  schema?: Schema | undefined;
}

const RULES_BY_HIGHLIGHT = {
  string: ['string', 'blob'],
  number: ['number', 'wholeNumber'],
  parameter: ['parameter'],
  comment: ['shellCommand'],
  type: ['Type', 'Decimal'],
  function: ['FunctionName', 'aggregateName', 'extremeName'],
  table: ['TableName', 'NewTableName', 'ParentTable', 'ChildTable', 'CteName', 'ViewName', 'Qualifier'],
  column: ['Column', 'OwnColumn', 'NewColumnName', 'ParentColumn', 'ChildColumn', 'SharedColumn'],
};

export const sql = defineLanguage<SqlOptions, Catalog>({
  modes,
  strings,
  highlights: Object.fromEntries(
    Object.entries(RULES_BY_HIGHLIGHT).flatMap(([kind, rules]) => rules.map((rule) => [rule, kind])),
  ),
  repairs,
  quoteName: (name) => inQuotes(name),
  world: ({ schema }) => catalogOf(schema),
  effect: effectOf,
  check,
  candidates,
  rankKeywords,
  prose,
  symbolAt,
  definitionOf,
  here,
});
