import * as Kind from '../../../generated/core-sql-kinds.js';
import { type Finding, inCaseOf, nearMisses } from '../../../toolkit.js';
import { readableTable } from '../../model/catalog.js';
import { isNumber } from '../../model/expressions.js';
import { arityOf, signatureOf } from '../../model/functions.js';
import type { ColumnReference, Model } from '../../model/model.js';
import type { CallReference, Context, Scope } from '../../model/scope.js';
import { asCore, cased, contains, fromOf, type Node } from '../../model/syntax.js';
import { changeTo, finding, fixOf, insertAt, inserting, replacing, say } from '../say.js';
import type { Checks, Found } from './check.js';

export function callChecks(synonyms: ReadonlyMap<string, string>): Checks {
  const checkCall = (node: Node, model: Model) => {
    const call = model.calls.get(node);
    return (
      call &&
      (top(call, model) ?? unknownFunction(call, model, synonyms) ?? wrongArguments(call) ?? misplaced(call, model))
    );
  };
  return { [Kind.Call]: checkCall, [Kind.TableFunction]: checkCall, [Kind.Statement]: aliasesOfAggregates };
}

function aliasesOfAggregates(_: Node, model: Model): Found {
  return model.calls.size > 0 && model.columns.values().map((reference) => aliasOfAggregate(reference, model));
}

function aliasOfAggregate({ node, name, meaning, context }: ColumnReference, model: Model): Found {
  if (
    node.rule !== Kind.Column ||
    meaning.is !== 'alias' ||
    meaning.scope !== context.scope ||
    !isBeforeGrouping(context)
  )
    return undefined;
  if (!aggregatesOf(meaning.scope, model).some((call) => contains(meaning.alias.expression, call.node)))
    return undefined;
  const message = say('message.query.misplaced_aggregate.alias', { name });
  return { context, ...finding(node, message, toHaving(node, context, model)) };
}

/** `select top(3) title` parses, as a call with an alias. */
function top({ node, name, args: [count], context, definition }: CallReference, model: Model): Finding | undefined {
  if (definition || name.toLowerCase() !== 'top') return undefined;
  const first = asCore(context.scope.node)?.results?.items[0];
  const [select] = model.ancestorsOf(context.scope.node);
  if (!count || !isNumber(count) || first?.rule !== Kind.ResultColumn || first.expr !== node || !first.alias || !select)
    return undefined;
  const limit = `${inCaseOf(name, 'limit')} ${count.text}`;
  const edits = [replacing({ from: node.from, to: first.alias.from }, ''), inserting(select.to, ` ${limit}`)];
  const message = say('message.syntax.foreign_dialect.top', { limit });
  return finding(node, message, fixOf(say('fix.use', { text: limit }), ...edits));
}

function unknownFunction(
  { nameNode, name, definition, role }: CallReference,
  { catalog }: Model,
  synonyms: ReadonlyMap<string, string>,
): Finding | undefined {
  if (definition || (role === 'table' && (!catalog.isComplete || readableTable(catalog, name)))) return undefined;
  const near =
    synonyms.get(name.toLowerCase()) ?? (name.length > 3 ? nearMisses(name, catalog.functions.keys())[0] : undefined);
  if (!near) return finding(nameNode, say('message.likely.unknown_function', { name }));
  const message = say('message.likely.unknown_function.near', { name, near });
  return finding(nameNode, message, changeTo(nameNode, inCaseOf(name, near)));
}

function wrongArguments({ nameNode, name, definition, args, role }: CallReference): Finding | undefined {
  if (!definition || role === 'table') return undefined;
  const [fewest, most] = arityOf(definition);
  if (fewest <= args.length && args.length <= most) return undefined;
  const message = say('message.query.argument_count', { name, count: args.length, signature: signatureOf(definition) });
  return finding(nameNode, message);
}

function isBeforeGrouping({ clause }: Context): boolean {
  return clause !== 'result' && clause !== 'having' && clause !== 'order';
}

/** An aggregate over the columns of an outer query belongs to that query. */
function isOwn({ node, context: { scope } }: CallReference, model: Model): boolean {
  const isNested = scope.outer?.scope.sources.length || scope.outer?.scope.outer;
  const columns = isNested ? model.columnsIn(node) : [];
  return columns.length === 0 || columns.some(({ meaning }) => 'scope' in meaning && meaning.scope === scope);
}

export function aggregatesOf(scope: Scope, model: Model): CallReference[] {
  return scope.calls.filter((call) => call.role === 'aggregate' && isOwn(call, model));
}

/** Whether a query surely neither groups its rows nor selects an aggregate. */
export function hasNoGroups(node: Node, { calls }: Model): boolean {
  const { results, groupBy } = asCore(node) ?? {};
  const mayAggregate = (call: CallReference) => call.role === 'aggregate' || !call.definition;
  return !!results && !groupBy && !calls.values().some((call) => mayAggregate(call) && contains(results, call.node));
}

function misplaced(call: CallReference, model: Model): Finding | undefined {
  const { node, nameNode, name, context, role, definition } = call;
  const block = context.scope.node;
  // The rows of `values`, and the new values of an `update … from`, are run as the select list of a query.
  const isResult = context.clause === 'value' && (block.rule === Kind.ValuesClause || !!fromOf(block));
  if (role === 'window') {
    const isAllowed = (isResult || context.clause === 'result' || context.clause === 'order') && !context.aggregate;
    return isAllowed ? undefined : finding(node, say('message.query.misplaced_window', { name }));
  }
  if (role === 'scalar' && definition?.kind === 'window') {
    const add = insertAt(node.to, 'over ()', cased(model.statement, ' over ()'));
    return finding(nameNode, say('message.query.misplaced_window.bare', { name }), add);
  }
  if (role !== 'aggregate' || !isOwn(call, model)) return undefined;
  if (context.aggregate) return finding(node, say('message.query.misplaced_aggregate.nested', { name }));
  if (context.clause === 'where')
    return finding(
      node,
      say('message.query.misplaced_aggregate.where', { name }),
      toHaving(node, context, model) ?? asSubquery(call, model),
    );
  if (context.clause === 'order' && fromOf(block) && hasNoGroups(block, model))
    return finding(node, say('message.query.misplaced_aggregate.order', { name }));
  return isResult || !isBeforeGrouping(context)
    ? undefined
    : finding(node, say('message.query.misplaced_aggregate', { name }));
}

/** Moves the part of `where` that holds `node` into `having`, if the query has groups. */
function toHaving(node: Node, { scope }: Context, model: Model) {
  const { where, groupBy, having } = asCore(scope.node) ?? {};
  const condition = where?.condition;
  if (!where || !groupBy || having || !condition || !contains(where, node)) return undefined;
  const parts = condition.rule === Kind.And ? condition.operands : [condition];
  const index = parts.findIndex((part) => contains(part, node));
  const before = parts[index - 1];
  const part = parts[index] ?? condition;
  const after = parts[index + 1];
  // A condition on each row's own column makes no sense for a group.
  if (model.columnsIn(part).some(({ meaning, context }) => meaning.is === 'column' && !context.aggregate))
    return undefined;
  const removed = before
    ? { from: before.to, to: part.to }
    : { from: after ? part.from : where.from, to: (after ?? groupBy).from };
  const edits = [replacing(removed, ''), inserting(groupBy.to, ` ${cased(model.statement, 'having')} ${part.text}`)];
  return fixOf(say('fix.move_to_having'), ...edits);
}

function asSubquery({ node, context: { scope } }: CallReference, { statement }: Model) {
  const [source, other] = scope.sources;
  const table = fromOf(scope.node) ? source?.node : 'target' in scope.node && scope.node.target;
  if (!source || other || !table || source.relation.kind === 'query') return undefined;
  return changeTo(node, `(${cased(statement, 'select')} ${node.text} ${cased(statement, 'from')} ${table.text})`);
}
