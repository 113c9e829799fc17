import { type Gap, pathTo, startsWith, type TreeNode } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';
import { columnOf, type Field, insertedColumns, type Relation } from '../catalog/relation.js';
import { inQuotes, quoteName } from '../names.js';
import type { CallUse, ColumnUse, Resolution } from '../scope/resolution.js';
import { resolve } from '../scope/resolve.js';
import type { Context } from '../scope/scope.js';
import { child, itemsOf, nameOf } from '../tree.js';

const NAME_RULES = new Set(['Column', 'OwnColumn', 'SharedColumn', 'ParentColumn', 'ChildColumn']);
const known = new WeakMap<Gap<Catalog>, Focus>();

/** The name that stands in at a gap, and what its statement says about it. */
export class Focus {
  readonly resolution: Resolution;
  /** The stand-in, if it is read as a column. */
  readonly use: ColumnUse | undefined;
  /** The stand-in is the table in `table.column`. */
  readonly isQualifier: boolean;
  /** The nodes around the stand-in, innermost first. */
  readonly around: TreeNode[];
  readonly context: Context | undefined;
  private typed = '';

  /** A gap lasts while its word is typed, and so does what is known about it. */
  static of(gap: Gap<Catalog>): Focus {
    const focus = known.get(gap) ?? new Focus(gap);
    known.set(gap, focus);
    focus.typed = gap.typed.toLowerCase();
    return focus;
  }

  private constructor(readonly gap: Gap<Catalog>) {
    const { statement, at } = gap;
    const resolution = resolve(statement, gap.world);
    const path = pathTo(statement.tree, at).reverse();
    const own = path.findIndex(({ rule }) => NAME_RULES.has(rule));
    this.resolution = resolution;
    this.use = path[own] && resolution.columns.get(path[own]);
    this.isQualifier = path[1]?.rule === 'Qualifier';
    this.around = path.slice(Math.max(own, 0) + 1);
    this.context =
      this.use?.context ??
      resolution.calls.find(({ nameNode }) => nameNode.from === at)?.context ??
      path.map((node) => resolution.scopes.find(({ scope }) => scope.node === node)).find(Boolean);
  }

  /** The engine filters by what is typed too. Doing it early saves ranking a whole large schema. */
  matches(name: string): boolean {
    return startsWith(name, this.typed);
  }

  /** A name as it is inserted: in the quotes that the user has opened, or in those that it needs. */
  written(name: string): string {
    return this.gap.quote ? inQuotes(name, this.gap.quote) : quoteName(name);
  }

  /** The expression on the other side of the test that the stand-in is in. */
  get partner(): TreeNode | undefined {
    const [parent, grandparent] = this.around;
    if (parent?.rule === 'Predicate') {
      const test = parent.children[1];
      const query = child(child(child(child(test, 'Query'), 'Select'), 'SelectCore'), 'Results');
      return query?.children[0]?.children[0] ?? itemsOf(child(test, 'ValueList'))[0] ?? test?.children.at(-1);
    }
    const isSelected = parent?.rule === 'Result_value' && this.around[5]?.rule === 'In';
    const isOperand = /^(Comparison|Between|Like)$/.test(parent?.rule ?? '');
    const predicate = isSelected
      ? this.around[6]
      : isOperand
        ? grandparent
        : parent?.rule === 'ValueList'
          ? this.around[2]
          : undefined;
    return predicate?.children[0];
  }

  /** The column that the stand-in gives a value to, in a row of an insert or in `set`. `null` if the row is full. */
  get assigned(): Field | null | undefined {
    const { resolution, use, around } = this;
    const [parent] = around;
    if (parent?.rule === 'Assignment')
      return resolution.columnAt(parent.children[0]?.children[0])?.column ?? this.bare(parent.children[0]);
    const insert =
      parent?.rule === 'Row'
        ? around.slice(1, 5).find(({ rule }) => rule === 'InsertCore' || rule === 'Insert')
        : undefined;
    const table = resolution.scopeOf(insert)?.target?.relation;
    if (!table || !use) return undefined;
    const index = itemsOf(parent).indexOf(use.node);
    const listed = child(insert, 'InsertColumns');
    if (!listed) return table.open ? undefined : (insertedColumns(table, this.gap.mode)[index] ?? null);
    const named = this.bare(itemsOf(listed)[index]);
    return named ? (columnOf(table, named.name) ?? named) : null;
  }

  /** In the `order by` of a set operation, what each part gives: nothing else can be sorted by. */
  get compoundParts(): Relation[] | undefined {
    const [key, , select] = this.around;
    if (key?.rule !== 'SortKey' || this.use?.qualifier || !child(select, 'SetOperator')) return undefined;
    return select?.children.flatMap((part) => this.resolution.results.get(part) ?? []);
  }

  /** The call that the stand-in is an argument of, and which argument it is. */
  get argument(): { call: CallUse; index: number } | undefined {
    for (const call of this.resolution.calls) {
      const index = this.use ? call.args.indexOf(this.use.node) : -1;
      if (index >= 0) return { call, index };
    }
    return undefined;
  }

  private bare(node: TreeNode | undefined): Field | undefined {
    return node && !child(node, '(') ? { name: nameOf(this.gap.statement, node) } : undefined;
  }
}
