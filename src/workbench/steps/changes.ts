// The steps of `update` and `delete`. They are queries, so nothing changes and no trigger fires.

import * as Kind from '../../generated/core-sql-kinds.js';
import { unwrapped } from '../../sql/model/expressions.js';
import type { Scope, Source } from '../../sql/model/scope.js';
import { contains, descendants, fromOf, type Node, type Syntax, wordsOf } from '../../sql/model/syntax.js';
import type { Wording } from '../../toolkit.js';
import { numeral } from '../numeral.js';
import { type Place, type StepBuilder, standalone } from './builder.js';
import { positionOf } from './core.js';
import { addFilter, fails } from './filters.js';
import { addCtes, subqueriesAt } from './queries.js';
import { addSource, sourceColumns } from './sources.js';
import type { ColumnChoice } from './step.js';
import { code, say, some } from './words.js';

type Core = Syntax.UpdateCore | Syntax.DeleteCore;

export function addChange(builder: StepBuilder, node: Syntax.Update | Syntax.Delete, around: Place): void {
  const place = addCtes(builder, node.with, around);
  const addSubqueries = subqueriesAt(builder, place);
  const core = (node.rule === Kind.Update ? node.updateCore : node.deleteCore) as Core;
  const scope = builder.model.scopeOf(core) as Scope;
  const [target, source] = [core.target as Syntax.Target, scope.target as Source];
  const { where } = core;
  const sources = fromOf(core)?.sources;
  const others = sources && (sources.joins.length > 0 ? `(${builder.text(sources)})` : builder.text(sources));
  const from = `from ${builder.text(target)}${others ? `, ${others}` : ''}`;
  const name = code(source.relation.name);

  const table = addSource(builder, target, source, place);
  table.obstacle = isHiddenByCte(builder, node, source) ? say('cli.steps.obstacle.hidden', { name }) : undefined;
  addSubqueries(sources);
  if (where) {
    addSubqueries(where);
    const { list, shown } = sourceColumns(builder, scope, core.to);
    const before = (extra?: string) => `select ${extra ?? list} ${from}`;
    const notes = others
      ? [say('cli.steps.update.from', { name, clause: core.rule === Kind.UpdateCore ? 'from' : 'using' })]
      : [];
    const step = addFilter(builder, where, { input: table, before, picks: true, notes, ...shown }, place);
    step.obstacle ??= table.obstacle;
  }

  const set = core.rule === Kind.UpdateCore ? core.set : undefined;
  addSubqueries(set);
  const values = set ? newValues(builder, set) : new Map<string, Node | undefined>();
  const own = target.alias?.name?.text ?? target.table?.name?.text;
  const list = [
    `${own}.*`,
    ...[...values].map(([column, value]) => (value ? storedIn(builder, source, column, value) : 'null')),
  ];
  const rest = [where, node.orderBy, node.limit].flatMap((part) => (part ? builder.text(part) : []));
  const sql = standalone(`select ${list.join(', ')} ${from} ${rest.join(' ')}`, place);
  const matched = standalone(
    `select 1 from ${builder.text(target)} where exists (select 1 from ${others} ${where ? builder.text(where) : ''})`,
    place,
  );
  const test = where?.condition ? builder.text(where.condition) : '1 = 1';
  const spared = node.limit ? undefined : () => standalone(`select ${own}.* ${from} where ${fails(test)}`, place);
  const setsPart = set?.assignments.some((own) => own.selectors?.length || own.assignedColumns?.selectors?.length);
  const kind = set ? 'update' : 'delete';
  builder.add(set ?? { from: core.from, to: target.from }, place, {
    kind,
    label: set ? 'set' : 'delete',
    sql,
    inputs: [],
    columns: set && besideOldValues(builder, [...values.keys()]),
    contrast: set ? undefined : { all: table.sql, part: sql, rest: spared, inPart: 'removed' },
    obstacle: table.obstacle ?? (setsPart ? say('cli.steps.obstacle.part') : obstacleTo(builder, node, source, values)),
    notes: [...cautions(builder, node, source), say('cli.steps.change.unchanged')],
    async describe({ count }, probe) {
      const all = some(await probe.count(table.sql));
      if (!others) return [say(`cli.steps.${kind}`, { count: numeral(count), all, name })];
      if (node.limit) return [];
      const changed = await probe.count(matched);
      const said = say(`cli.steps.${kind}`, { count: numeral(changed), all, name });
      return changed === count ? [said] : [said, say(`cli.steps.${kind}.several`)];
    },
  });
}

function storedIn(builder: StepBuilder, { relation }: Source, column: string, value: Node): string {
  const [sql, type] = [builder.text(value), builder.model.names.columnOf(relation, column)?.type];
  return (type && builder.dialect.stored?.(sql, type)) || sql;
}

/** A CTE cannot be changed, so the statement means the table of that name, but a query would read the CTE. */
function isHiddenByCte({ model }: StepBuilder, node: Syntax.Update | Syntax.Delete, { relation }: Source): boolean {
  return !!node.with?.ctes.some(({ cteName }) => cteName && model.names.same(model.names.of(cteName), relation.name));
}

/** By the name of each column that is set. There is no value for one that a subquery sets together with others. */
function newValues({ model }: StepBuilder, set: Syntax.SetClause): Map<string, Node | undefined> {
  const values = new Map<string, Node | undefined>();
  for (const { ownColumn, assignedColumns, expr } of set.assignments) {
    const columns = ownColumn ? [ownColumn] : (assignedColumns?.ownColumns ?? []);
    const row = expr && unwrapped(expr);
    const given = columns.length === 1 ? [expr] : row && 'exprs' in row ? row.exprs : [];
    for (const [index, column] of columns.entries())
      values.set(model.columnAt(column)?.column.name ?? model.names.of(column), given[index]);
  }
  return values;
}

function besideOldValues({ model }: StepBuilder, changed: readonly string[]): ColumnChoice {
  return (names) => {
    const old = names.slice(0, -changed.length).map((name, index) => ({ index, name }));
    const placed = changed.map((name, at) => {
      const after = old.findIndex((own) => model.names.same(own.name, name));
      return { index: old.length + at, name: `→ ${name}`, after: after < 0 ? old.length - 1 : after };
    });
    return old.flatMap((own) => [own, ...placed.filter(({ after }) => after === own.index)]);
  };
}

function obstacleTo(
  builder: StepBuilder,
  { orderBy }: Syntax.Update | Syntax.Delete,
  { relation }: Source,
  values: ReadonlyMap<string, Node | undefined>,
): Wording | undefined {
  const name = code(relation.name);
  if (relation.kind === 'view') return say('cli.steps.obstacle.view', { name });
  if (orderBy?.sortKeys.some(({ expr }) => expr && positionOf(expr) !== undefined))
    return say('cli.steps.obstacle.position');
  const mayReadTarget = (select: Node) =>
    builder.model.tables.some(
      ({ node, relation: read }) =>
        contains(select, node) && (read === relation || (read?.kind ?? 'table') !== 'table'),
    );
  for (const value of values.values()) {
    if (!value) return say('cli.steps.obstacle.row_subquery');
    if (wordsOf(value) === 'default') return say('cli.steps.obstacle.default');
    // Such a subquery is run again for each row, when the rows before have been changed already.
    const selects = builder.dialect.readsOwnChanges ? descendants(value, Kind.Select) : [];
    if (selects.some((select) => builder.outerName(select) && mayReadTarget(select)))
      return say('cli.steps.obstacle.reads_changes', { name });
  }
  return undefined;
}

/** What could make the real statement do more, or less, than is shown. */
function cautions(
  { model, schema }: StepBuilder,
  node: Syntax.Update | Syntax.Delete,
  { relation }: Source,
): Wording[] {
  const { names } = model;
  const { tables, triggers = [] } = schema;
  const children = tables.filter(({ foreignKeys }) =>
    foreignKeys?.some(({ parent }) => names.same(parent, relation.name)),
  );
  return [
    !!node.limit && say('cli.steps.change.limit'),
    node.rule === Kind.Update && say('cli.steps.change.constraints'),
    node.rule === Kind.Delete &&
      children.length > 0 &&
      say('cli.steps.change.children', {
        tables: children.map(({ name }) => say('cli.steps.key', { key: code(name) })),
      }),
    triggers.some(({ table }) => names.same(table, relation.name)) && say('cli.steps.change.triggers'),
  ].filter((caution) => caution !== false);
}
