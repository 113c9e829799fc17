import type { Candidate } from '../../toolkit.js';
import { columnsByName, isStored, linksBetween, type Relation } from '../catalog/relation.js';
import { describeFunction, describeRelation } from '../describe.js';
import { fold } from '../names.js';
import { say } from '../say.js';
import type { Source } from '../scope/scope.js';
import type { Focus } from './focus.js';
import { Rank } from './rank.js';

/** The tables that can be named at the gap. Those that the rest of the statement points to come first. */
export function* tables(focus: Focus): Generator<Candidate> {
  const { gap, resolution, around } = focus;
  const use = resolution.tables.find(({ node }) => node.from === gap.at);
  const isRead = around.some(({ rule }, depth) => depth < 3 && /^(Source_|MemberTable)/.test(rule));
  const takesViews = isRead || /^(show_|create_trigger|insert|update|delete|drop_view)/.test(gap.form ?? '');
  const isLegal = (table: Relation) => (table.kind === 'view' ? takesViews : !gap.hintModes.includes('view'));

  const { sources = [] } =
    resolution.scopes.find(
      ({ scope }) => scope.sources.some(({ node }) => around.includes(node)) && around.includes(scope.node),
    )?.scope ?? {};
  const own = sources.find(({ node }) => around.indexOf(node) >= 0 && around.indexOf(node) < 5);
  const others = isRead
    ? sources.filter((source) => source !== own).map(({ relation }) => relation)
    : resolution.tables.map(({ relation }) => relation).filter((relation) => relation !== undefined);
  const wanted = wantedColumns(focus, own);

  const ctes = isRead ? [...(use?.context.ctes.values() ?? [])].flatMap(({ relation }) => relation ?? []) : [];
  // A table can be its own parent before it exists.
  const created =
    gap.form === 'create_table' && !isRead
      ? resolution.scopes.flatMap(({ scope }) => scope.target?.relation ?? [])
      : [];
  const declared = gap.world.tables.values();
  const matches = new Map<Relation, number>();
  for (const tables of wanted.length > 0 ? [ctes, declared, created] : []) {
    const index = columnsByName(tables);
    for (const name of wanted)
      for (const table of index.get(name)?.owners ?? []) matches.set(table, (matches.get(table) ?? 0) + 1);
  }
  for (const table of [...ctes, ...declared, ...created]) {
    if (!focus.matches(table.name) || !isLegal(table)) continue;
    const partner = others.find((other) => linksBetween(table, other).length + linksBetween(other, table).length > 0);
    const found = matches.get(table) ?? 0;
    const rank =
      Rank.name +
      (found > 0 ? (40 * found) / wanted.length : 0) +
      (partner ? 12 : 0) +
      (table.kind === 'cte' ? 8 : 0) -
      (others.includes(table) ? 6 : 0) -
      (isRead || isStored(table) ? 0 : 10);
    const detail = partner ? say('detail.linked', { table: partner.name }) : describeRelation(table);
    yield {
      label: table.name,
      insert: focus.written(table.name),
      kind: table.kind === 'view' ? 'view' : 'table',
      rank,
      detail,
    };
  }

  for (const definition of isRead && !gap.quote ? gap.world.functions.values() : []) {
    if (definition.kind !== 'table') continue;
    const rank = gap.next?.text === '(' ? Rank.certain : Rank.function;
    yield {
      label: definition.name,
      kind: 'function',
      rank,
      detail: describeFunction(definition),
    };
  }
}

/** The names in the statement that only the missing table can account for. */
function wantedColumns({ resolution }: Focus, own: Source | undefined): string[] {
  const uses = [...resolution.columns.values()].filter(({ meaning, qualifier, within }) => {
    const isUnplaced =
      meaning.is === 'unsure' && (!meaning.source || !own || meaning.source === own || within !== undefined);
    return isUnplaced || (meaning.is === 'unknown' && qualifier && !meaning.source && !own?.alias);
  });
  return [...new Set(uses.map(({ name }) => fold(name)))].slice(0, 8);
}
