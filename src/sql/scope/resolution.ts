import type { ParsedStatement, TreeNode } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Relation } from '../catalog/relation.js';
import type { SqlFunction } from '../schema.js';
import type { Context, Meaning, Scope, Source } from './scope.js';

export interface ColumnUse {
  node: TreeNode;
  name: string;
  qualifier?: { node: TreeNode; name: string } | undefined;
  context: Context;
  meaning: Meaning;
  /** The one source that the name must belong to, as in an insert's column list. */
  within?: Source | undefined;
}

export interface TableUse {
  node: TreeNode;
  name: string;
  database: string | undefined;
  context: Context;
  relation: Relation | undefined;
  /** The statement fails unless it is one of the known tables. */
  mustExist: boolean;
}

export interface CallUse {
  node: TreeNode;
  nameNode: TreeNode;
  name: string;
  context: Context;
  /** `*` counts as none. */
  args: TreeNode[];
  definition: SqlFunction | undefined;
  role: 'scalar' | 'aggregate' | 'window' | 'table';
}

export interface Placed {
  node: TreeNode;
  context: Context;
}

/** What every name in one statement refers to. Checks, completion and symbols all read this. */
export class Resolution {
  readonly columns = new Map<TreeNode, ColumnUse>();
  readonly tables: TableUse[] = [];
  readonly calls: CallUse[] = [];
  /** Each `Predicate`, `Conjunction`, `Expr` and `Case`. */
  readonly conditions: Placed[] = [];
  /** Each `Select`. */
  readonly queries: Placed[] = [];
  /** Each `table.*`. */
  readonly stars: Placed[] = [];
  /** One context for each scope. */
  readonly scopes: Context[] = [];
  /** The columns that each `Select`, and each of its parts, gives. */
  readonly results = new Map<TreeNode, Relation>();

  constructor(
    readonly statement: ParsedStatement,
    readonly catalog: Catalog,
  ) {}

  scopeOf(node: TreeNode | undefined): Scope | undefined {
    return this.scopes.find(({ scope }) => scope.node === node)?.scope;
  }

  /** The column that an expression is, if it is just a column that is known. */
  columnAt(node: TreeNode | undefined): Extract<Meaning, { is: 'column' }> | undefined {
    const meaning = node && this.columns.get(node)?.meaning;
    return meaning?.is === 'column' ? meaning : undefined;
  }

  /** The column names anywhere inside `node`. */
  usesIn(node: TreeNode | undefined, found: ColumnUse[] = []): ColumnUse[] {
    const use = node && this.columns.get(node);
    if (use) found.push(use);
    else for (const inner of node?.children ?? []) this.usesIn(inner, found);
    return found;
  }
}
