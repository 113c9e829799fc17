import * as Kind from '../../../generated/sql-kinds.js';
import { SCOPE_RULES } from '../../analysis/bind/bind.js';
import type { ScopeRules } from '../../analysis/bind/binder.js';
import { bindJoin } from '../../analysis/bind/sources.js';
import { DEFINITIONS, type Definitions } from '../../analysis/bind/table-builder.js';
import { bindTable } from '../../analysis/bind/tables.js';
import { EFFECTS, type Effects } from '../../analysis/effects.js';
import { siteOf } from '../../model/relation.js';
import type { Source } from '../../model/scope.js';

// What SQLite's own statements refer to, and what they change.

/** A bare word in these statements is the name of a file or a database, and no column. */
const nothing = () => {};

export const scopeRules: ScopeRules = {
  ...SCOPE_RULES,
  [Kind.Attach]: nothing,
  [Kind.Detach]: nothing,
  [Kind.Vacuum]: nothing,
  [Kind.ShuffledJoin]: (node, context, binder) =>
    bindJoin(node, context, binder, /natural/i.test(node.shuffledJoinWords?.text ?? '')),
  [Kind.CreateTrigger](node, around, binder) {
    const { table, triggerEvent: event } = node;
    if (!table) return;
    const context = binder.enterTarget(node, bindTable(table, around, binder), { ...around, isDeferred: true });
    binder.bind(event, context);
    const rows = event?.insert ? ['new'] : event?.delete ? ['old'] : ['new', 'old'];
    context.scope.sources = rows.map((name) => ({ ...(context.scope.target as Source), name, qualifiedOnly: true }));
    binder.bind(node.condition, { ...context, clause: 'where' });
    for (const step of node.triggerSteps) binder.bind(step, context);
  },
};

export const definitions: Definitions = {
  ...DEFINITIONS,
  [Kind.WithoutRowid](_, { table }) {
    table.withoutRowid = true;
  },
};

export const effects: Effects = {
  ...EFFECTS,
  [Kind.CreateVirtualTable](node, change) {
    const columns = (node.moduleArguments?.items ?? [])
      .filter(({ text }) => !text.includes('='))
      .flatMap(({ tokens: [name] }) =>
        name ? { name: change.names.of(name), site: siteOf(change.statement, name) } : [],
      );
    return change.create(node, { kind: 'virtual', columns, open: true });
  },
  [Kind.CreateTrigger]: (node, change) => change.addObject('triggers', node.newObject?.name, node.table?.name),
  [Kind.DropTrigger]: (node, change) => change.dropObject('triggers', node.name),
  // After these, tables may exist that the script says nothing about.
  [Kind.Attach]: (_, { catalog }) => ({ ...catalog, isComplete: false }),
  [Kind.shellCommand]: ({ text }, { catalog }) =>
    /^\.(read|import|open|restore|load)\b/i.test(text) ? { ...catalog, isComplete: false } : undefined,
};
