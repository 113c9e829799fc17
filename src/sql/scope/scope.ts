import type { TreeNode } from '../../toolkit.js';
import { columnOf, type Field, includesName, type Relation } from '../catalog/relation.js';
import { sameName } from '../names.js';
import type { CallUse } from './resolution.js';

/** A relation as one statement reads it. */
export interface Source {
  /** The name that it goes by: its alias, or else its own. A subquery may have none. */
  name: string;
  relation: Relation;
  node: TreeNode;
  alias?: TreeNode | undefined;
  /** The join that brings it in. */
  join?: TreeNode | undefined;
  /** Columns that `using` or `natural` has merged into those of an earlier source. */
  merged?: string[] | undefined;
  /** Like `new`, `old` and `excluded`, its columns must be written with its name. */
  qualifiedOnly?: boolean;
}

export interface ResultAlias {
  column: Field;
  expression: TreeNode;
}

/** The sources of one `select`, or of one statement that changes or defines a table. */
export interface Scope {
  node: TreeNode;
  sources: Source[];
  aliases: ResultAlias[];
  calls: CallUse[];
  /** The table that the statement changes or defines. */
  target: Source | undefined;
  outer: Context | undefined;
}

export function newScope(node: TreeNode, outer?: Context): Scope {
  return { node, sources: [], aliases: [], calls: [], target: undefined, outer };
}

export const NO_CTES: Context['ctes'] = new Map();

export type Clause = 'result' | 'on' | 'where' | 'group' | 'having' | 'order' | 'value' | 'constraint';

export interface Cte {
  name: string;
  node: TreeNode;
  /** Where it is declared, with itself and its siblings in view. */
  context: Context;
  relation?: Relation;
}

/** A place in a statement. */
export interface Context {
  scope: Scope;
  clause: Clause;
  /** By folded name. */
  ctes: ReadonlyMap<string, Cte>;
  /** The database looks at these names only later, or never: in a view, a trigger or an unused CTE. */
  isDeferred: boolean;
  /** The aggregate whose arguments these are. */
  aggregate: TreeNode | undefined;
}

export type Meaning =
  | { is: 'column'; source: Source; column: Field; scope: Scope }
  | { is: 'alias'; alias: ResultAlias; scope: Scope }
  | { is: 'ambiguous'; sources: Source[] }
  /** It may belong to a source whose columns are not known. */
  | { is: 'unsure'; source?: Source }
  | { is: 'unknown'; source?: Source };

const ROWID_NAMES = ['rowid', 'oid', '_rowid_'];
const ROWID: Field = { name: 'rowid', type: 'integer' };

export function seesAliases({ clause }: Context): boolean {
  return clause !== 'result';
}

/** A context and those around it, innermost first. */
export function* outwards(context: Context | undefined): Generator<Context> {
  for (let around = context; around; around = around.scope.outer) yield around;
}

export function sourcesInView(context: Context): Source[] {
  const { sources, outer } = context.scope;
  return outer ? [...sources, ...sourcesInView(outer)] : sources;
}

export function sourceNamed(context: Context, name: string): Source | undefined {
  const { sources, outer } = context.scope;
  return sources.find((source) => sameName(source.name, name)) ?? (outer && sourceNamed(outer, name));
}

export function aliasNamed({ aliases }: Scope, name: string): ResultAlias | undefined {
  return aliases.find(({ column }) => sameName(column.name, name));
}

/** What a column name means at a place, by the database's own rules. */
export function meaningOf(context: Context, name: string, qualifier?: string): Meaning {
  let named: Source | undefined;
  for (let around: Context | undefined = context; around; around = around.scope.outer) {
    const { scope } = around;
    const sources = scope.sources.filter((source) =>
      qualifier === undefined ? !source.qualifiedOnly : sameName(source.name, qualifier),
    );
    const meaning = meaningIn(scope, sources, name, qualifier !== undefined);
    if (meaning.is !== 'unknown') return meaning;
    const alias = qualifier === undefined && seesAliases(around) && aliasNamed(scope, name);
    if (alias) return { is: 'alias', alias, scope };
    if (qualifier !== undefined) named ??= sources[0];
  }
  return named ? { is: 'unknown', source: named } : { is: 'unknown' };
}

export function meaningIn(scope: Scope, sources: readonly Source[], name: string, isQualified: boolean): Meaning {
  const columnIn = (source: Source) =>
    isQualified || !includesName(source.merged, name) ? columnOf(source.relation, name) : undefined;
  let found: Meaning | undefined;
  for (const source of sources) {
    const column = columnIn(source);
    if (!column) continue;
    // `using` lets one name be qualified by two sources that have the same name.
    if (found)
      return includesName(source.merged, name) ? found : { is: 'ambiguous', sources: sources.filter(columnIn) };
    found = { is: 'column', source, column, scope };
  }
  if (found) return found;

  const open = sources.filter(({ relation }) => relation.open);
  if (open.length > 0) return open.length === 1 && open[0] ? { is: 'unsure', source: open[0] } : { is: 'unsure' };
  const withRowid = includesName(ROWID_NAMES, name) && sources.find(({ relation }) => !relation.withoutRowid);
  return withRowid ? { is: 'column', source: withRowid, column: ROWID, scope } : { is: 'unknown' };
}
