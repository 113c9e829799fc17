import * as Kind from '../../../generated/core-sql-kinds.js';
import type { Candidate } from '../../../toolkit.js';
import { type Field, keysOf, type Relation, visibleColumns } from '../../model/relation.js';
import { descendants } from '../../model/syntax.js';
import { describeColumn } from '../describe.js';
import type { Focus } from './focus.js';
import { Rank } from './rank.js';

// Places that take the bare name of one table's column.

/** The table's columns, less those already in the list. One that `points` gives nothing is left out. */
export function* columnsOf(
  focus: Focus,
  points: (field: Field, table: Relation) => number | undefined,
  table = focus.column?.within?.relation,
): Generator<Candidate> {
  if (!table) return;
  const { column, around, model } = focus;
  const list = around.find(
    ({ rule }) => rule !== Kind.AssignedColumns && rule !== Kind.Assignment && rule !== Kind.KeyColumn,
  );
  const taken = (column ? descendants(list, column.node.rule).filter((node) => node !== column.node) : []).map(
    model.names.of,
  );
  for (const field of visibleColumns(table)) {
    const { name } = field;
    const own = model.names.includes(taken, name) ? undefined : points(field, table);
    if (own !== undefined)
      yield {
        label: name,
        insert: focus.written(name),
        kind: 'column',
        rank: Rank.name + own,
        detail: describeColumn(field, table.name),
      };
  }
}

export function ownColumns(focus: Focus): Iterable<Candidate> {
  const isWritten = focus.around.some(({ rule }) => rule === Kind.InsertColumns || rule === Kind.SetClause);
  return columnsOf(focus, (field, table) => {
    if (!isWritten) return 0;
    return field.generated ? undefined : focus.model.semantics.isSelfNumbering(table, field) ? -2 : 0;
  });
}

export function parentColumns(focus: Focus): Iterable<Candidate> {
  const { includes } = focus.model.names;
  return columnsOf(focus, ({ name }, table) => {
    if (includes(table.primaryKey, name)) return 20;
    return keysOf(table).some((key) => includes(key, name)) ? 10 : 0;
  });
}

export function sharedColumns(focus: Focus): Iterable<Candidate> {
  const left = focus.context?.scope.sources.filter(({ node }) => node.to <= focus.gap.at) ?? [];
  const right = left.pop();
  const isOnLeft = ({ name }: Field) =>
    left.some(({ relation }) => relation.open || focus.model.names.columnOf(relation, name));
  return right ? columnsOf(focus, (field) => (isOnLeft(field) ? 0 : undefined), right.relation) : [];
}
