import * as Kind from '../../../generated/core-sql-kinds.js';
import { excerpt, type Finding } from '../../../toolkit.js';
import { comparisonOf, conjunctsOf } from '../../model/expressions.js';
import { filtersOf, requiredValues } from '../../model/filters.js';
import type { Model } from '../../model/model.js';
import { isStored, keysOf } from '../../model/relation.js';
import type { Scope, Source } from '../../model/scope.js';
import {
  asCore,
  cased,
  descendants,
  fromOf,
  type Node,
  onOf,
  type Syntax,
  usingOf,
  whereOf,
} from '../../model/syntax.js';
import { comparesNothing } from '../false-conditions.js';
import { joinConditions, namesakeConditions, qualified } from '../join-conditions.js';
import { changeTo, finding, fixOf, inserting, replacing, say } from '../say.js';
import type { Checks, Found } from './check.js';

export const JOIN_CHECKS: Checks = {
  [Kind.FromClause]: (_, model, { scope }) =>
    scope.sources.length > 1 && [
      unconnected(scope, model),
      scope.sources.map((source) => oneSided(source, scope, model) ?? bareColumn(source, scope, model)),
      cancelledOuterJoins(scope, model),
    ],
  [Kind.UpdateCore]: looseTarget,
  [Kind.DeleteCore]: looseTarget,
};

const NEEDING_CONDITION = new Set<string>([
  Kind.CommaJoin,
  Kind.InnerJoin,
  Kind.LeftJoin,
  Kind.RightJoin,
  Kind.FullJoin,
]);

function lacksCondition({ join, relation }: Source): boolean {
  return !!join && NEEDING_CONDITION.has(join.rule) && !onOf(join) && !usingOf(join) && isStored(relation);
}

function unconnected(scope: Scope, model: Model): Found {
  const { statement } = model;
  const { sources } = scope;
  if (!sources.some(lacksCondition)) return undefined;

  // Sources share a group once something ties them together.
  const groups = new Map(sources.map((source) => [source, new Set([source])]));
  const tie = (tied: Source[]) => {
    const group = new Set(tied.flatMap((source) => [...(groups.get(source) ?? [])]));
    for (const source of group) groups.set(source, group);
  };
  const oneRow = new Set<Source | undefined>();
  for (const filter of conjunctsOf(asCore(scope.node)?.having?.condition, filtersOf(scope))) {
    const meanings = model.columnsIn(filter).map(({ meaning }) => meaning);
    const owners = meanings.flatMap((meaning) => ('source' in meaning && meaning.source ? meaning.source : []));
    // A name that cannot be placed might tie any two.
    if (owners.length < meanings.length && meanings.length > 1) return undefined;
    tie(owners);
    oneRow.add(pinnedSource(filter, scope, model));
  }
  for (const [index, source] of sources.entries()) if (source.merged) tie(sources.slice(0, index + 1));

  return sources.map((source, index) => {
    const { join, node, name } = source;
    const before = sources.slice(0, index);
    const earlier = before.filter((other) => isStored(other.relation) && !oneRow.has(other));
    const isLoose =
      earlier.length > 0 && !oneRow.has(source) && !before.some((other) => groups.get(source)?.has(other));
    if (!join || !lacksCondition(source) || !isLoose) return undefined;
    const [condition] = joinConditions(source, earlier, model);
    const text = `${cased(statement, 'on')} ${condition}`;
    const hasComma = join.rule === Kind.CommaJoin;
    const edits = [
      ...(hasComma ? [replacing({ from: join.from, to: node.from }, cased(statement, ' join '))] : []),
      inserting(join.to, ` ${text}`),
    ];
    const fix = !!condition && fixOf(say('fix.insert', { text }), ...edits);
    return finding(hasComma ? node : join, say('message.likely.missing_join_condition', { table: name }), fix);
  });
}

/** `delete from loan using member where member.name = 'Ann'` deletes every loan. */
function looseTarget(node: Syntax.UpdateCore | Syntax.DeleteCore, model: Model): Found {
  const [from, condition] = [fromOf(node), whereOf(node)?.condition];
  const scope = from && condition && model.statement.sound ? model.scopeOf(node) : undefined;
  const target = scope?.target;
  if (!from || !condition || !scope || !target) return undefined;
  const others = scope.sources.filter((own) => own !== target);
  const filters = filtersOf(scope);
  const ownersIn = (part: Node | undefined) => model.columnsIn(part).map((own) => model.columnAt(own.node)?.source);
  const ties = (owners: (Source | undefined)[]) =>
    owners.includes(undefined) || (owners.includes(target) && owners.some((own) => own !== target));
  const tested = filters.map(ownersIn);
  if (!others.every(({ relation }) => isStored(relation)) || tested.some(ties)) return undefined;
  if (tested.flat().every((own) => own === target)) return undefined;
  // An update may take its values from one row of another table, such as a setting.
  const read = ownersIn(descendants(node, Kind.SetClause)[0]);
  const pinned = filters.map((filter) => pinnedSource(filter, scope, model));
  if (others.every((own) => read.includes(own) && (pinned.includes(own) || pinned.includes(target)))) return undefined;
  const [link, rival] = joinConditions(target, others, model);
  const text = `${link} ${cased(model.statement, 'and')}`;
  const canInsert = !!link && !rival && condition.rule !== Kind.Or;
  const fix = canInsert && fixOf(say('fix.insert', { text }), inserting(condition.from, `${text} `));
  return finding(from, say('message.likely.missing_join_condition.target', { table: target.name }), fix);
}

/** `on a.id = a.id`, or any other lone test between two columns of the same source. */
function oneSided(source: Source, { sources }: Scope, model: Model): Finding | undefined {
  const on = onOf(source.join)?.condition;
  const comparison = comparisonOf(on);
  const left = model.columnAt(comparison?.left);
  const right = model.columnAt(comparison?.right);
  if (!on || !left || left.source !== right?.source) return undefined;
  const [condition] = joinConditions(source, sources.slice(0, sources.indexOf(source)), model);
  const message = say('message.likely.missing_join_condition.one_sided', { table: left.source.name });
  return finding(on, message, !!condition && changeTo(on, condition));
}

/** `on s.plot_id`, which holds for every pair of rows unless the value is 0 or null. */
function bareColumn(source: Source, { sources }: Scope, model: Model): Finding | undefined {
  const on = onOf(source.join)?.condition;
  if (!on || !comparesNothing(on, model)) return undefined;
  const earlier = sources.slice(0, sources.indexOf(source));
  const byKey = joinConditions(source, earlier, model);
  const conditions = byKey[0] ? byKey : namesakeConditions(source, earlier, model).map(({ condition }) => condition);
  const named = conjunctsOf(on).map((own) => model.columnAt(own));
  const fixes = conditions
    .filter((text) =>
      named.every((own) => own && ` ${text} `.includes(` ${qualified(own.source, own.column.name, model)} `)),
    )
    .map((text) => changeTo(on, text));
  return finding(on, say('message.likely.missing_join_condition.bare', { text: excerpt(on.text) }), ...fixes);
}

/** The source that `filter` picks a row of: by its key, or by a column of an outer query. */
function pinnedSource(filter: Node, scope: Scope, model: Model): Source | undefined {
  const comparison = comparisonOf(filter);
  if (comparison?.operator !== '=') return undefined;
  const left = model.columnAt(comparison.left);
  const right = model.columnAt(comparison.right);
  if (left && right) return left.scope === right.scope ? undefined : (left.scope === scope ? left : right).source;
  const isKey =
    left && keysOf(left.source.relation).some(([name = '', more]) => !more && model.names.same(name, left.column.name));
  return isKey && model.columnsIn(comparison.right).length === 0 ? left.source : undefined;
}

function cancelledOuterJoins({ node, sources }: Scope, model: Model): Finding[] {
  const lastRight = sources.findLastIndex(({ join }) => join?.rule === Kind.RightJoin);
  const padded = new Set(sources.filter(({ join }, index) => join?.rule === Kind.LeftJoin || index < lastRight));
  const { where: keyword, condition } = (padded.size > 0 && whereOf(node)) || {};
  const found: Finding[] = [];
  for (const filter of conjunctsOf(condition)) {
    for (const side of requiredValues(filter)) {
      const meaning = side && model.columns.get(side)?.meaning;
      const source = meaning && 'source' in meaning && meaning.is !== 'unknown' ? meaning.source : undefined;
      if (!side || !source || !padded.delete(source)) continue;
      const on = onOf(source.join)?.condition;
      const canMove = on && on.rule !== Kind.Or && source === sources.at(-1) && keyword && condition === filter;
      const fix = canMove && fixOf(say('fix.move_to_on'), replacing(keyword, cased(model.statement, 'and')));
      found.push(
        finding(filter, say('message.likely.left_join_cancelled', { column: side.text, table: source.name }), fix),
      );
    }
  }
  return found;
}
