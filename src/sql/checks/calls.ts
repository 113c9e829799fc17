import { type Finding, inCaseOf, nearMisses, type TreeNode } from '../../toolkit.js';
import { arityOf, signatureOf } from '../catalog/builtins.js';
import { readableTable } from '../catalog/catalog.js';
import { fold } from '../names.js';
import { changeTo, finding, inserting, replacing, say } from '../say.js';
import type { CallUse, Resolution } from '../scope/resolution.js';
import type { Context, Scope } from '../scope/scope.js';
import { cased, child, contains, textOf } from '../tree.js';
import type { Check } from './report.js';

/** Other dialects' names for functions that take the same arguments here. */
const FOREIGN_NAMES = new Map(
  Object.entries({
    len: 'length',
    char_length: 'length',
    character_length: 'length',
    nvl: 'ifnull',
    isnull: 'ifnull',
    ucase: 'upper',
    lcase: 'lower',
    mid: 'substr',
    rand: 'random',
    now: 'datetime',
    getdate: 'datetime',
    curdate: 'date',
    greatest: 'max',
    least: 'min',
    average: 'avg',
    mean: 'avg',
    listagg: 'group_concat',
  }),
);

export const checkCalls: Check = (resolution, report) => {
  for (const call of resolution.calls) {
    const problem =
      top(resolution, call) ?? unknownFunction(resolution, call) ?? wrongArguments(call) ?? misplaced(resolution, call);
    if (problem) report(problem, call.context);
  }
  if (resolution.calls.length === 0) return;
  for (const { node, name, meaning, context } of resolution.columns.values()) {
    if (meaning.is !== 'alias' || meaning.scope !== context.scope || !isBeforeGrouping(context)) continue;
    const isAggregate = aggregatesOf(resolution, meaning.scope).some((call) =>
      contains(meaning.alias.expression, call.node),
    );
    if (isAggregate)
      report(
        finding(node, say('message.query.misplaced_aggregate.alias', { name }), toHaving(resolution, context, node)),
        context,
      );
  }
};

/** `select top(3) title` parses, as a call with an alias. */
function top(
  { statement, queries }: Resolution,
  { node, name, args, context, definition }: CallUse,
): Finding | undefined {
  if (definition || fold(name) !== 'top') return undefined;
  const [count] = args;
  const first = child(context.scope.node, 'Results')?.children[0];
  const select = queries.find((query) => query.node.children.includes(context.scope.node))?.node;
  const next = first?.children[1];
  if (count?.rule !== 'number' || first?.children[0] !== node || !next || !select) return undefined;
  const limit = `${inCaseOf(name, 'limit')} ${textOf(statement, count)}`;
  const edits = [replacing({ from: node.from, to: next.from }, ''), inserting(select.to, ` ${limit}`)];
  return finding(node, say('message.syntax.foreign_dialect.top', { limit }), {
    title: say('fix.use', { text: limit }),
    edits,
  });
}

function unknownFunction({ catalog }: Resolution, { nameNode, name, definition, role }: CallUse): Finding | undefined {
  if (definition || (role === 'table' && (!catalog.isComplete || readableTable(catalog, name)))) return undefined;
  const near =
    FOREIGN_NAMES.get(fold(name)) ?? (name.length > 3 ? nearMisses(name, catalog.functions.keys())[0] : undefined);
  if (!near) return finding(nameNode, say('message.likely.unknown_function', { name }));
  return finding(
    nameNode,
    say('message.likely.unknown_function.near', { name, near }),
    changeTo(nameNode, inCaseOf(name, near)),
  );
}

function wrongArguments({ nameNode, name, definition, args, role }: CallUse): Finding | undefined {
  if (!definition || role === 'table') return undefined;
  const [fewest, most] = arityOf(definition);
  if (fewest <= args.length && args.length <= most) return undefined;
  return finding(
    nameNode,
    say('message.query.argument_count', { name, count: args.length, signature: signatureOf(definition) }),
  );
}

function isBeforeGrouping({ clause }: Context): boolean {
  return clause !== 'result' && clause !== 'having' && clause !== 'order';
}

/** An aggregate over the columns of an outer query belongs to that query. */
function isOwn(resolution: Resolution, { node, context }: CallUse): boolean {
  const isNested = context.scope.outer?.scope.sources.length || context.scope.outer?.scope.outer;
  const uses = isNested ? resolution.usesIn(node) : [];
  const isLocal = ({ meaning }: (typeof uses)[number]) => 'scope' in meaning && meaning.scope === context.scope;
  return uses.length === 0 || uses.some(isLocal);
}

export function aggregatesOf(resolution: Resolution, scope: Scope): CallUse[] {
  return scope.calls.filter((call) => call.role === 'aggregate' && isOwn(resolution, call));
}

/** Whether a query surely neither groups its rows nor selects an aggregate. */
export function hasNoGroups({ calls }: Resolution, { node }: Scope): boolean {
  const results = child(node, 'Results');
  const mayAggregate = (call: CallUse) => call.role === 'aggregate' || !call.definition;
  return (
    !!results &&
    !child(node, 'GroupByClause') &&
    !calls.some((call) => mayAggregate(call) && contains(results, call.node))
  );
}

function misplaced(resolution: Resolution, call: CallUse): Finding | undefined {
  const { node, nameNode, name, context, role, definition } = call;
  // These are run as the select list of a query.
  const block = context.scope.node;
  const isResult = context.clause === 'value' && (block.rule === 'ValuesClause' || !!child(block, 'From'));
  if (role === 'window') {
    const isAllowed = (isResult || context.clause === 'result' || context.clause === 'order') && !context.aggregate;
    return isAllowed ? undefined : finding(node, say('message.query.misplaced_window', { name }));
  }
  if (role === 'scalar' && definition?.kind === 'window') {
    const add = {
      title: say('fix.insert', { text: 'over ()' }),
      edits: [inserting(node.to, cased(resolution.statement, ' over ()'))],
    };
    return finding(nameNode, say('message.query.misplaced_window.bare', { name }), add);
  }
  if (role !== 'aggregate' || !isOwn(resolution, call)) return undefined;
  if (context.aggregate) return finding(node, say('message.query.misplaced_aggregate.nested', { name }));
  if (context.clause === 'where') {
    return finding(
      node,
      say('message.query.misplaced_aggregate.where', { name }),
      toHaving(resolution, context, node) ?? asSubquery(resolution, call),
    );
  }
  if (context.clause === 'order' && child(block, 'From') && hasNoGroups(resolution, context.scope)) {
    return finding(node, say('message.query.misplaced_aggregate.order', { name }));
  }
  const isFine = isResult || !isBeforeGrouping(context);
  return isFine ? undefined : finding(node, say('message.query.misplaced_aggregate', { name }));
}

/** Moves the part of `where` that holds `node` into `having`, if the query has groups. */
function toHaving(resolution: Resolution, { scope }: Context, node: TreeNode) {
  const { statement } = resolution;
  const [where, groups, having] = ['WhereClause', 'GroupByClause', 'HavingClause'].map((rule) =>
    child(scope.node, rule),
  );
  const condition = where?.children[1];
  if (!where || !groups || having || !condition || !contains(where, node)) return undefined;
  const parts = condition.rule === 'Conjunction' ? condition.children : [condition];
  const index = parts.findIndex((part) => contains(part, node));
  const [before, part = condition, after] = [parts[index - 2], parts[index], parts[index + 2]];
  // A condition on each row's own column makes no sense for a group.
  if (resolution.usesIn(part).some(({ meaning, context }) => meaning.is === 'column' && !context.aggregate))
    return undefined;
  const removed = before
    ? { from: before.to, to: part.to }
    : { from: after ? part.from : where.from, to: (after ?? groups).from };
  const edits = [
    replacing(removed, ''),
    inserting(groups.to, ` ${cased(statement, 'having')} ${textOf(statement, part)}`),
  ];
  return { title: say('fix.move_to_having'), edits };
}

function asSubquery({ statement }: Resolution, { node, context: { scope } }: CallUse) {
  const [source, other] = scope.sources;
  const from = child(scope.node, 'From') ?? (scope.target && child(scope.node, 'Target'));
  if (!source || other || !from || source.relation.kind === 'query') return undefined;
  const table = textOf(statement, from.rule === 'From' ? source.node : from);
  return changeTo(
    node,
    `(${cased(statement, 'select')} ${textOf(statement, node)} ${cased(statement, 'from')} ${table})`,
  );
}
