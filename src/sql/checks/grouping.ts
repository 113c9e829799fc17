import type { TreeNode } from '../../toolkit.js';
import { columnOf, type Field, includesName, isStored, keysOf } from '../catalog/relation.js';
import { sameName } from '../names.js';
import { changeTo, finding, inserting, say } from '../say.js';
import type { ColumnUse, Resolution } from '../scope/resolution.js';
import { type Context, meaningOf, type Scope, type Source } from '../scope/scope.js';
import {
  aliasOf,
  type Comparison,
  cased,
  child,
  children,
  comparisonOf,
  contains,
  itemsOf,
  literalOf,
  nameOf,
  textOf,
} from '../tree.js';
import { aggregatesOf, hasNoGroups } from './calls.js';
import { filtersOf } from './joins.js';
import type { Check, Report } from './report.js';

// The select list, held against the rest of its query.

export const checkGrouping: Check = (resolution, report) => {
  for (const context of resolution.scopes) {
    if (context.scope.node.rule !== 'SelectCore') continue;
    checkBareAliases(resolution, context, report);
    checkUngrouped(resolution, context, report);
    checkHaving(resolution, context, report);
  }
};

/** `select name city` shows one column under the name of another. */
function checkBareAliases(resolution: Resolution, context: Context, report: Report): void {
  const { statement } = resolution;
  for (const result of children(child(context.scope.node, 'Results'), 'Result_value')) {
    const [alias, [value]] = [aliasOf(result), result.children];
    const use = value && resolution.columns.get(value);
    if (alias?.rule !== 'BareAlias' || !use || use.meaning.is === 'unknown' || /^['"]/.test(textOf(statement, alias)))
      continue;
    const name = nameOf(statement, alias);
    const other = meaningOf({ ...context, scope: { ...context.scope, outer: undefined } }, name);
    // With a table's name in front, a bare alias is most likely meant, unless that table has both columns.
    const isColumn = other.is === 'column' && (!use.qualifier || resolution.columnAt(value)?.source === other.source);
    if (!isColumn || sameName(name, use.name)) continue;
    const fix = { title: say('fix.insert', { text: ',' }), edits: [inserting(use.node.to, ',')] };
    report(finding(alias, say('message.likely.missing_comma', { left: use.name, right: name }), fix));
  }
}

function checkHaving(resolution: Resolution, context: Context, report: Report): void {
  const { scope } = context;
  const keyword = child(scope.node, 'HavingClause')?.children[0];
  if (!keyword || !hasNoGroups(resolution, scope)) return;
  const canBeWhere = !child(scope.node, 'WhereClause') && aggregatesOf(resolution, scope).length === 0;
  const fix = canBeWhere && changeTo(keyword, cased(resolution.statement, 'where'));
  report(finding(keyword, say('message.query.having_without_groups'), fix), context);
}

function checkUngrouped(resolution: Resolution, context: Context, report: Report): void {
  const { statement } = resolution;
  const { scope } = context;
  const [results, groups] = [child(scope.node, 'Results'), child(scope.node, 'GroupByClause')];
  const aggregates = aggregatesOf(resolution, scope).filter(
    ({ context: { clause } }) => clause === 'result' || clause === 'having',
  );
  if (!results || (!groups && !aggregates.some((call) => call.context.clause === 'result'))) return;
  // Beside one `min` or `max`, a bare column comes from the row that holds it.
  if (aggregates.filter(({ name }) => /^(min|max)$/i.test(name)).length === 1) return;

  const keys = itemsOf(groups, 2).map((key) => groupedExpression(resolution, scope, key));
  const settled = new Settled(resolution, scope, keys);
  const unknownCalls = scope.calls.filter(({ definition }) => !definition);
  const star = child(results, 'Result_star');
  if (star && groups && !scope.sources.every((source) => settled.hasAll(source))) {
    report(finding(star, say('message.likely.ungrouped_column', { name: '*' })));
    return;
  }
  for (const use of [
    ...resolution.usesIn(results),
    ...resolution.usesIn(groups && child(scope.node, 'HavingClause')),
  ]) {
    if (use.context.scope !== scope || use.context.aggregate || settled.has(use, !!groups)) continue;
    if (unknownCalls.some(({ node }) => contains(node, use.node))) continue;
    const name = textOf(statement, use.node);
    const before = child(scope.node, 'WhereClause') ?? child(scope.node, 'From');
    const edit = groups
      ? inserting(groups.to, `, ${name}`)
      : before && inserting(before.to, ` ${cased(statement, 'group by')} ${name}`);
    const message = groups
      ? say('message.likely.ungrouped_column', { name })
      : say('message.likely.ungrouped_column.no_groups', { name });
    report(finding(use.node, message, edit && { title: say('fix.group_by', { name }), edits: [edit] }));
    // One cause, a missing key, usually leaves several columns ungrouped.
    return;
  }
}

/** A group key may give a result by its alias or its position. */
function groupedExpression(resolution: Resolution, scope: Scope, key: TreeNode): TreeNode {
  const position = literalOf(resolution.statement, key);
  const use = resolution.columns.get(key);
  const aliased =
    use &&
    !use.qualifier &&
    use.meaning.is !== 'column' &&
    scope.aliases.find(({ column }) => sameName(column.name, use.name));
  if (aliased) return aliased.expression;
  return (typeof position === 'number' && itemsOf(child(scope.node, 'Results'))[position - 1]?.children[0]) || key;
}

/** The columns that have one value in each group: its keys, and all that keys and equalities then fix. */
class Settled {
  private readonly columns = new Map<Source, Set<Field>>();

  constructor(
    private readonly resolution: Resolution,
    private readonly scope: Scope,
    keys: TreeNode[],
  ) {
    for (const key of keys) for (const { node } of resolution.usesIn(key)) this.add(node);
    const equalities = filtersOf(scope)
      .map((filter) => comparisonOf(resolution.statement, filter))
      .filter((comparison) => comparison?.operator === '=') as Comparison[];
    const isFixed = (side: TreeNode) => resolution.usesIn(side).every((use) => this.isFixed(use));
    for (let known = -1; known < this.count; ) {
      known = this.count;
      for (const { left, right } of equalities) {
        if (isFixed(left)) this.add(right);
        if (isFixed(right)) this.add(left);
      }
      this.spreadOverSharedColumns();
      for (const [source, fields] of this.columns)
        if (this.identifiesRow(source, fields)) for (const field of source.relation.columns) fields.add(field);
    }
  }

  /** With groups, only a table's keys can show that a column varies, so columns of anything else pass. */
  has(use: ColumnUse, hasGroups: boolean): boolean {
    const { meaning } = use;
    if (meaning.is === 'column') return this.isFixed(use) || (hasGroups && !isStored(meaning.source.relation));
    return (
      hasGroups ||
      meaning.is !== 'unsure' ||
      !!child(this.scope.node, 'WhereClause') ||
      this.scope.outer?.scope.outer !== undefined
    );
  }

  hasAll(source: Source): boolean {
    const { relation } = source;
    return (
      !!relation.open || !isStored(relation) || relation.columns.every((field) => this.columns.get(source)?.has(field))
    );
  }

  private isFixed({ meaning }: ColumnUse): boolean {
    return (
      meaning.is === 'column' &&
      (meaning.scope !== this.scope || !!this.columns.get(meaning.source)?.has(meaning.column))
    );
  }

  private get count(): number {
    let count = 0;
    for (const { size } of this.columns.values()) count += size;
    return count;
  }

  private add(node: TreeNode): void {
    const found = this.resolution.columnAt(node);
    if (found) this.addField(found.source, found.column);
  }

  private addField(source: Source, field: Field | undefined): void {
    if (field) this.columns.set(source, (this.columns.get(source) ?? new Set<Field>()).add(field));
  }

  private spreadOverSharedColumns(): void {
    const { sources } = this.scope;
    if (!sources.some(({ merged }) => merged)) return;
    for (const name of sources.flatMap(({ merged = [] }) => merged)) {
      const isFixed = [...this.columns.values()].some((fields) =>
        [...fields].some((field) => sameName(field.name, name)),
      );
      if (isFixed) for (const source of sources) this.addField(source, columnOf(source.relation, name));
    }
  }

  /** A table that declares no key is taken to be keyed by its `id`. */
  private identifiesRow({ relation }: Source, fields: Set<Field>): boolean {
    const names = [...fields].map(({ name }) => name);
    const keys = [...keysOf(relation), ['rowid'], ...(relation.primaryKey ? [] : [['id']])];
    return keys.some((key) => key.every((name) => includesName(names, name)));
  }
}
