import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Names } from '../../../generated/sql-nodes.js';
import { type Gap, pathTo } from '../../../toolkit.js';
import type { Catalog } from '../../model/catalog.js';
import { isComparing, isTested, listedIn } from '../../model/expressions.js';
import type { ColumnReference, Model } from '../../model/model.js';
import type { Field, Relation } from '../../model/relation.js';
import type { CallReference, Context } from '../../model/scope.js';
import { coresOf, expressionOf, type Node } from '../../model/syntax.js';
import { bind } from '../bind/bind.js';
import type { Binding } from '../bind/binder.js';

export type SqlGap = Gap<Catalog, Names>;

/** The name that the engine puts in a gap to make the statement whole, and what the statement says about that name. */
export class Focus {
  readonly model: Model;
  /** Set if the name is read as a column. */
  readonly column: ColumnReference | undefined;
  /** The name is the table in `table.column`. */
  readonly isQualifier: boolean;
  /** The nodes around the name, innermost first. */
  readonly around: Node[];
  readonly context: Context | undefined;

  /** A gap lasts while its word is typed, and so does what is known about it. */
  static of(gap: SqlGap, binding: Binding): Focus {
    return gap.remember(() => new Focus(gap, binding));
  }

  private constructor(
    readonly gap: SqlGap,
    binding: Binding,
  ) {
    const { statement, at } = gap;
    const model = bind(statement, binding, gap.world);
    const path = pathTo<Node>(statement.tree, at).reverse();
    const own = path.findIndex((node) => model.columns.has(node) || node.rule === Kind.Literal);
    this.model = model;
    this.column = path[own] && model.columns.get(path[own]);
    this.isQualifier = path[1]?.rule === Kind.Qualifier;
    this.around = path.slice(Math.max(own, 0) + 1);
    const call = path.map((node) => model.calls.get(node)).find((own) => own?.nameNode.from === at);
    this.context = this.column?.context ?? call?.context ?? path.map((node) => model.scopes.get(node)).find(Boolean);
  }

  get parent(): Node | undefined {
    return this.around[0];
  }

  /** The engine filters by what is typed too. Doing it early saves ranking a whole large schema. */
  matches(name: string): boolean {
    return this.gap.matches(name);
  }

  /** A name as it is inserted: in the quotes that the user has opened, or in those that it needs. */
  written(name: string): string {
    const { names } = this.model;
    return this.gap.quote ? names.enclose(name, this.gap.quote) : names.quote(name);
  }

  /** The expression on the other side of the test that the name is in. */
  get partner(): Node | undefined {
    const { parent, around } = this;
    if (isTested(parent)) {
      const [test] = parent.tests;
      const members = test?.rule === Kind.In ? test.members : undefined;
      if (members?.rule === Kind.Query) return expressionOf(coresOf(members.select)[0]?.results?.items[0]);
      return listedIn(test)[0] ?? test?.children.at(-1);
    }
    const query = parent?.rule === Kind.ResultColumn ? around.findIndex(({ rule }) => rule === Kind.Query) : -1;
    const isMember = parent?.rule === Kind.ValueList || (query >= 0 && around[query + 1]?.rule === Kind.In);
    const isOperand = isComparing(parent) || parent?.rule === Kind.Between || parent?.rule === Kind.Like;
    return isMember || isOperand ? around.find(isTested)?.subject : undefined;
  }

  /** The column that the name gives a value to, in a row of an insert or in `set`. `null` if the row is full. */
  get assigned(): Field | null | undefined {
    const { model, column, parent } = this;
    const { names, semantics } = model;
    if (parent?.rule === Kind.Assignment) {
      const ownColumn = parent.ownColumn === column?.node ? undefined : parent.ownColumn;
      return ownColumn && (model.columnAt(ownColumn)?.column ?? { name: names.of(ownColumn) });
    }
    const insert = this.around.find(({ rule }) => !BETWEEN_INSERT_AND_VALUE.has(rule));
    if (parent?.rule !== Kind.Row || insert?.rule !== Kind.InsertCore) return undefined;
    const table = model.scopeOf(insert)?.target?.relation;
    if (!table || !column) return undefined;
    const index = (parent.exprs as readonly Node[]).indexOf(column.node);
    if (!insert.insertColumns) return table.open ? undefined : (semantics.insertedColumns(table)[index] ?? null);
    const named = insert.insertColumns.ownColumns[index];
    return named ? (names.columnOf(table, names.of(named)) ?? { name: names.of(named) }) : null;
  }

  /** In the `order by` of a set operation, what each part gives: nothing else can be sorted by. */
  get compoundParts(): Relation[] | undefined {
    const [key, , select] = this.around;
    if (
      key?.rule !== Kind.SortKey ||
      this.column?.qualifier ||
      select?.rule !== Kind.Select ||
      select.setOperators.length === 0
    )
      return undefined;
    return select.parts.flatMap((part) => this.model.results.get(part) ?? []);
  }

  /** The call that the name is an argument of, and which argument it is. */
  get argument(): { call: CallReference; index: number } | undefined {
    const [, holder] = this.around;
    const call = holder && this.model.calls.get(holder);
    const index = call && this.column ? call.args.indexOf(this.column.node) : -1;
    return call && index >= 0 ? { call, index } : undefined;
  }
}

const BETWEEN_INSERT_AND_VALUE = new Set<string>([Kind.Row, Kind.ValuesClause, Kind.Select, Kind.GivenRows]);
