import type { Candidate } from '../../toolkit.js';
import {
  columnOf,
  type Field,
  includesName,
  isSelfNumbering,
  keysOf,
  type Relation,
  visibleColumns,
} from '../catalog/relation.js';
import { describeColumn } from '../describe.js';
import { fold } from '../names.js';
import { descendants, nameOf } from '../tree.js';
import type { Focus } from './focus.js';
import { Rank } from './rank.js';

// Places that take the bare name of one table's column.

/** The table's columns, less those already in the list. One that `points` gives nothing is left out. */
function* columnsOf(
  focus: Focus,
  table: Relation | undefined,
  points: (field: Field, table: Relation) => number | undefined,
): Generator<Candidate> {
  const { use, around, gap } = focus;
  const list = around.find(({ rule }) => !/^(AssignedColumns|Assignment|KeyColumn)$/.test(rule));
  const others = use ? descendants(list, use.node.rule).filter((node) => node !== use.node) : [];
  const taken = others.map((node) => nameOf(gap.statement, node));
  for (const field of table ? visibleColumns(table) : []) {
    const own = table && !includesName(taken, field.name) ? points(field, table) : undefined;
    if (!table || own === undefined) continue;
    yield {
      label: field.name,
      insert: focus.written(field.name),
      kind: 'column',
      rank: Rank.name + own,
      detail: describeColumn(field, table.name),
    };
  }
}

export function ownColumns(focus: Focus): Iterable<Candidate> {
  const isWritten = focus.around.some(({ rule }) => rule === 'InsertColumns' || rule === 'SetClause');
  return columnsOf(focus, focus.use?.within?.relation, (field, table) => {
    if (!isWritten) return 0;
    return field.generated ? undefined : isSelfNumbering(table, field) ? -2 : 0;
  });
}

export function parentColumns(focus: Focus): Iterable<Candidate> {
  return columnsOf(focus, focus.use?.within?.relation, ({ name }, table) => {
    if (includesName(table.primaryKey, name)) return 20;
    return keysOf(table).some((key) => includesName(key, name)) ? 10 : 0;
  });
}

/** A child's column is usually named after its parent. */
export function childColumns(focus: Focus): Iterable<Candidate> {
  const parent = focus.resolution.tables.find(({ node }) => node.rule === 'ParentTable')?.name;
  return columnsOf(focus, focus.use?.within?.relation, ({ name }, table) => {
    if (parent !== undefined && fold(name).startsWith(fold(parent).replace(/s$/, ''))) return 20;
    return includesName(table.primaryKey, name) ? -10 : 0;
  });
}

export function sharedColumns(focus: Focus): Iterable<Candidate> {
  const sources = focus.context?.scope.sources.filter(({ node }) => node.to <= focus.gap.at) ?? [];
  const left = sources.slice(0, -1);
  return columnsOf(focus, sources.at(-1)?.relation, ({ name }) =>
    left.some(({ relation }) => relation.open || columnOf(relation, name)) ? 0 : undefined,
  );
}
