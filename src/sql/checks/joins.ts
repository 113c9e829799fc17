import type { TreeNode } from '../../toolkit.js';
import { isStored, keysOf } from '../catalog/relation.js';
import { sameName } from '../names.js';
import { changeTo, finding, inserting, replacing, say } from '../say.js';
import { joinConditions } from '../scope/links.js';
import type { Resolution } from '../scope/resolution.js';
import type { Scope, Source } from '../scope/scope.js';
import { cased, child, comparisonOf, conjunctsOf, textOf } from '../tree.js';
import type { Check, Report } from './report.js';

export const checkJoins: Check = (resolution, report) => {
  for (const { scope } of resolution.scopes) {
    if (scope.sources.length < 2 || scope.node.rule === 'CreateTrigger') continue;
    checkConnected(resolution, scope, report);
    checkOneSided(resolution, scope, report);
    checkOuterJoins(resolution, scope, report);
  }
};

const whereOf = ({ node }: Scope) => child(node, 'WhereClause')?.children[1];
const onOf = ({ join }: Source) => child(join, 'On')?.children[1];

/** The conditions that `and` joins in a scope's `where` and in each `on`. */
export function filtersOf(scope: Scope): TreeNode[] {
  const filters = conjunctsOf(whereOf(scope));
  for (const source of scope.sources) conjunctsOf(onOf(source), filters);
  return filters;
}

function checkConnected(resolution: Resolution, scope: Scope, report: Report): void {
  const { statement } = resolution;
  const { sources } = scope;
  const isSuspect = ({ join, relation }: Source) =>
    !!join &&
    /^(Comma|Inner|Left|Right|Full)Join$/.test(join.rule) &&
    !child(join, 'On', 'Using') &&
    isStored(relation);
  if (!sources.some(isSuspect)) return;

  // Sources share a group once something ties them together.
  const groups = new Map(sources.map((source) => [source, new Set([source])]));
  const tie = (tied: Source[]) => {
    const group = new Set(tied.flatMap((source) => [...(groups.get(source) ?? [])]));
    for (const source of group) groups.set(source, group);
  };
  const oneRow = new Set<Source>();
  for (const filter of [...filtersOf(scope), ...conjunctsOf(child(scope.node, 'HavingClause')?.children[1])]) {
    const meanings = resolution.usesIn(filter).map(({ meaning }) => meaning);
    const owners = meanings.flatMap((meaning) => ('source' in meaning && meaning.source ? meaning.source : []));
    // A name that cannot be placed might tie any two.
    if (owners.length < meanings.length && meanings.length > 1) return;
    tie(owners);
    const pinned = pinnedSource(resolution, scope, filter);
    if (pinned) oneRow.add(pinned);
  }
  for (const [index, source] of sources.entries()) if (source.merged) tie(sources.slice(0, index + 1));

  for (const [index, source] of sources.entries()) {
    const { join } = source;
    const earlier = sources.slice(0, index).filter((other) => isStored(other.relation) && !oneRow.has(other));
    const isLoose =
      earlier.length > 0 &&
      !oneRow.has(source) &&
      !sources.slice(0, index).some((other) => groups.get(source)?.has(other));
    if (!join || !isSuspect(source) || !isLoose) continue;
    const [condition] = joinConditions(source, earlier, cased(statement, 'and'));
    const text = `${cased(statement, 'on')} ${condition}`;
    const comma = child(join, ',');
    const edits = [
      ...(comma ? [replacing({ from: comma.from, to: source.node.from }, ` ${cased(statement, 'join')} `)] : []),
      inserting(join.to, ` ${text}`),
    ];
    const range = comma ? source.node : join;
    report(
      finding(
        range,
        say('message.likely.missing_join_condition', { table: source.name }),
        !!condition && { title: say('fix.insert', { text }), edits },
      ),
    );
  }
}

/** `on a.id = a.id`, or any other lone test between two columns of the same source. */
function checkOneSided(resolution: Resolution, scope: Scope, report: Report): void {
  for (const source of scope.sources) {
    const on = onOf(source);
    const comparison = on && comparisonOf(resolution.statement, on);
    const [left, right] = [resolution.columnAt(comparison?.left), resolution.columnAt(comparison?.right)];
    if (!on || !left || left.source !== right?.source) continue;
    const earlier = scope.sources.slice(0, scope.sources.indexOf(source));
    const [condition] = joinConditions(source, earlier, cased(resolution.statement, 'and'));
    report(
      finding(
        on,
        say('message.likely.missing_join_condition.one_sided', { table: left.source.name }),
        !!condition && changeTo(on, condition),
      ),
    );
  }
}

/** The source that `filter` picks a row of: by its key, or by a column of an outer query. */
function pinnedSource(resolution: Resolution, scope: Scope, filter: TreeNode): Source | undefined {
  const comparison = comparisonOf(resolution.statement, filter);
  if (comparison?.operator !== '=') return undefined;
  const [left, right] = [resolution.columnAt(comparison.left), resolution.columnAt(comparison.right)];
  if (left && right) return left.scope === right.scope ? undefined : (left.scope === scope ? left : right).source;
  const isKey =
    left && keysOf(left.source.relation).some(([name = '', more]) => !more && sameName(name, left.column.name));
  return isKey && resolution.usesIn(comparison.right).length === 0 ? left.source : undefined;
}

const FAILS_ON_NULL = new Set(['Comparison', 'Like', 'Match', 'In', 'Between']);

function checkOuterJoins(resolution: Resolution, scope: Scope, report: Report): void {
  const { statement } = resolution;
  const where = child(scope.node, 'WhereClause');
  const reported = new Set<Source>();
  const lastRight = scope.sources.findLastIndex(({ join }) => join?.rule === 'RightJoin');
  const padded = scope.sources.filter(({ join }, index) => join?.rule === 'LeftJoin' || index < lastRight);
  const filters = padded.length > 0 ? conjunctsOf(whereOf(scope)) : [];
  for (const filter of filters) {
    const [subject, test, more] = filter.rule === 'Predicate' ? filter.children : [];
    if (!subject || !test || more || !FAILS_ON_NULL.has(test.rule)) continue;
    for (const side of [subject, ...(test.rule === 'Comparison' ? test.children : [])]) {
      const meaning = resolution.columns.get(side)?.meaning;
      const source = meaning && 'source' in meaning && meaning.is !== 'unknown' ? meaning.source : undefined;
      if (!source || !padded.includes(source) || reported.has(source) || child(test, 'null')) continue;
      reported.add(source);
      const on = onOf(source);
      const [keyword, condition] = where?.children ?? [];
      const canMove = on && on.rule !== 'Expr' && source === scope.sources.at(-1) && keyword && condition === filter;
      const fix = canMove && { title: say('fix.move_to_on'), edits: [replacing(keyword, cased(statement, 'and'))] };
      report(
        finding(
          filter,
          say('message.likely.left_join_cancelled', { column: textOf(statement, side), table: source.name }),
          fix,
        ),
      );
    }
  }
}
