import * as Kind from '../../../../generated/postgres-kinds.js';
import type { Finding } from '../../../../toolkit.js';
import { aggregatesOf } from '../../../analysis/checks/calls.js';
import {
  type GroupCheck,
  groupedExpression,
  groupingBy,
  havingWithoutGroups,
} from '../../../analysis/checks/grouping.js';
import { isListWithAnd } from '../../../analysis/false-conditions.js';
import { finding } from '../../../analysis/say.js';
import { knowsRulesOf } from '../../../model/catalog.js';
import { isNumber, isString, unwrapped } from '../../../model/expressions.js';
import type { ColumnReference, Model } from '../../../model/model.js';
import { type Field, isStored, visibleColumns } from '../../../model/relation.js';
import { type Scope, type Source, sourcesFor, sourcesInView } from '../../../model/scope.js';
import { expressionOf, type Node, type Syntax } from '../../../model/syntax.js';
import { say } from '../say.js';
import { isGroupingSet } from '../types/rules.js';
import { Expressions, termsOf } from './same-value.js';
import { firstOf } from './values.js';

/** The keys of a query's groups, and the columns that they settle. */
class Groups {
  private readonly columns = new Map<Source, Set<string>>();
  /** Those that every grouping set may have, which are all that can make up a primary key. */
  private readonly constant = new Map<Source, Set<string>>();
  private readonly expressions = new Expressions();
  private readonly covered = new Map<Node, Set<Node>>();
  /** A key cannot be made out, and may be anything. */
  isOpen = false;

  constructor(
    private readonly core: Syntax.SelectCore,
    private readonly scope: Scope,
    private readonly model: Model,
  ) {
    for (const key of core.groupBy?.keys ?? []) this.add(key, true);
  }

  private add(written: Node, isConstant: boolean): void {
    const { model, scope, core } = this;
    const key = unwrapped(written);
    if (isGroupingSet(key) || key.rule === Kind.Parenthesised) {
      const inner = key.rule === Kind.Parenthesised ? key.exprs : key.rule === Kind.GroupingSets_empty ? [] : key.keys;
      for (const own of inner) this.add(own, isConstant && key.rule !== Kind.GroupingSets_implied);
      return;
    }
    const value = unwrapped(groupedExpression(key, scope, model));
    // A position counts the columns that a star stands for.
    const isMisplaced = isNumber(key) && (value === key || !core.results?.items.every(expressionOf));
    const references = model.columnsIn(value);
    const isUnread = isString(key) || isListWithAnd(key, model) || key.rule === Kind.TableStar;
    this.isOpen ||= isMisplaced || isUnread || references.some(({ meaning }) => meaning.is !== 'column');
    if (value.rule !== Kind.Column) this.expressions.add(termsOf(value, model));
    // A cast to the type that a column has is no cast.
    const found =
      model.columnAt(value) ??
      (references.length === 1 && termsOf(value, model).length === 1 && model.columnAt(references[0]?.node));
    if (!found) return;
    const add = (all: Map<Source, Set<string>>, source: Source) =>
      all.set(source, (all.get(source) ?? new Set<string>()).add(found.column.name));
    const isShared = scope.sources.some(({ merged }) => merged?.includes(found.column.name));
    for (const source of isShared ? scope.sources : [found.source]) {
      if (value.rule === Kind.Column) add(this.columns, source);
      if (isConstant) add(this.constant, source);
    }
  }

  settles(source: Source, { name }: Field): boolean {
    const { relation } = source;
    const grouped = this.constant.get(source);
    if (this.columns.get(source)?.has(name)) return true;
    if (!grouped || !isStored(relation)) return false;
    return (
      relation.primaryKey?.every((own) => grouped.has(own)) ??
      (!!relation.open || !!relation.parents || !knowsRulesOf(this.model.catalog, relation))
    );
  }

  /** Whether a column, where it stands in `value`, may be part of an expression that is a key. */
  covers(column: Node, value: Node): boolean {
    if (!this.covered.has(value)) this.covered.set(value, this.expressions.coveredIn(termsOf(value, this.model)));
    return !!this.covered.get(value)?.has(column);
  }
}

/** The columns in a value that no aggregate takes in. A function that is not known may be one. */
function looseColumns(node: Node, model: Model, found: ColumnReference[] = []): ColumnReference[] {
  const reference = model.columns.get(node);
  const call = model.calls.get(node);
  if (reference) found.push(reference);
  else if (!call || (call.role !== 'aggregate' && (call.definition || call.role === 'window')))
    for (const inner of node.children) if (inner.children[0]) looseColumns(inner, model, found);
  return found;
}

function selectOf(core: Node, model: Model): Syntax.Select | undefined {
  const [select] = model.ancestorsOf(core);
  return select?.rule === Kind.Select && select.parts.length === 1 ? select : undefined;
}

/** One cause, a missing key, usually leaves several columns ungrouped, so only the first is reported. */
export const ungrouped: GroupCheck = (core, scope, model) => {
  const { groupBy, having, results, distinctOn, windows } = core;
  const aggregates = aggregatesOf(scope, model).filter(({ context }) => /^(result|having|order)$/.test(context.clause));
  if (!(groupBy || having || aggregates[0]) || !model.statement.sound) return undefined;
  const groups = new Groups(core, scope, model);
  if (groups.isOpen) return undefined;

  // With no schema, a name in a query that is inside nothing can only be a column of its tables.
  const isOwnName = () =>
    !groupBy &&
    !!scope.outer &&
    !sourcesInView(scope.outer)[0] &&
    !!selectOf(core, model) &&
    selectOf(core, model) === model.statement.tree.command;
  const isLoose = ({ node, meaning, context }: ColumnReference, value: Node) =>
    meaning.is === 'column'
      ? meaning.scope === scope && !groups.settles(meaning.source, meaning.column) && !groups.covers(node, value)
      : meaning.is === 'unsure' && context.scope === scope && context.clause !== 'order' && isOwnName();
  const sortKeys = [
    ...(selectOf(core, model)?.orderBy?.sortKeys.map(({ expr }) => expr) ?? []),
    ...(distinctOn?.keys ?? []),
  ];
  const values = [
    ...(results?.items ?? []),
    having,
    windows,
    ...sortKeys.filter((key) => key && !namesResult(key, core, model)),
  ];

  return firstOf(values, (value) => {
    if (value?.rule === Kind.Star || value?.rule === Kind.TableStar) return looseStar(value, scope, groups, model);
    const loose = value && looseColumns(value, model).find((own) => isLoose(own, value));
    if (!loose) return undefined;
    const name = loose.node.text;
    if (!groupBy && !aggregates[0]) return havingWithoutGroups(core, scope, model);
    const key = groupBy ? 'message.query.ungrouped_column' : 'message.query.ungrouped_column.no_groups';
    return finding(loose.node, say(key, { name }), loose.context.scope === scope && groupingBy(name, core, model));
  });
};

function looseStar(
  star: Syntax.Star | Syntax.TableStar,
  scope: Scope,
  groups: Groups,
  { names }: Model,
): Finding | undefined {
  const qualifier = star.rule === Kind.TableStar ? star.qualifier?.name : undefined;
  return firstOf(sourcesFor(scope, qualifier && names.of(qualifier)), (source) => {
    const isShared = (name: string) => !qualifier && source.merged?.includes(name);
    const column = visibleColumns(source.relation).find((own) => !isShared(own.name) && !groups.settles(source, own));
    return column && finding(star, say('message.query.ungrouped_column.star', { text: star.text, name: column.name }));
  });
}

/** A bare name that a result goes by means that result, when rows are sorted. */
export function namesResult(key: Node, core: Syntax.SelectCore, model: Model): boolean {
  const reference = model.columns.get(unwrapped(key));
  const result = model.results.get(core);
  return (
    !!reference && !reference.qualifier && (!result || !!result.open || !!model.names.columnOf(result, reference.name))
  );
}
