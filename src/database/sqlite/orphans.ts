import { excerpt, type Wording } from '../../toolkit.js';
import type { Value } from '../database.js';
import { rowCount, say } from '../messages.js';
import { orNothing } from '../or-nothing.js';
import type { Attempt } from './attempt.js';
import { type Connection, inSavepoint, NO_ROWS, query, withPragma } from './connection.js';
import { inQuotes, qualified, quoteName, type Schema, sameName, type Table, tableNamed } from './dialect.js';

/** The rows of one foreign key that have no parent. */
export interface Orphans {
  table: Table;
  /** The number of the foreign key within its table. */
  id: Value;
  count: number;
  /** The key of one such row, as SQL. */
  example: string | undefined;
  /** The two ends of the foreign key, as messages name them. */
  link: { child: string; parent: string };
}

/**
 * SQLite does not say which foreign key failed. So the statement is run again with its checks put off, the rows that
 * it leaves without a parent are looked up, and then it is undone.
 */
export function foreignKeyError(attempt: Attempt, schema: Schema): Wording {
  const { connection, statement } = attempt;
  const form = statement.parsed?.form;
  const isCommit = form === 'commit' || form === 'release';
  const after = isCommit ? orphansIn(connection, schema) : orphansAfter(attempt, schema);
  const before = isCommit ? [] : orphansIn(connection, schema, [...new Set(after.map(({ table }) => table))]);
  const hasLostParent = (table: Table) => !isCommit && (form === 'delete' || !sameName(statement.target, table.name));
  return newOrphan(after, before, hasLostParent) ?? say('message.database.foreign_key');
}

/**
 * Names the first foreign key that has more orphans than before. `hasLostParent` tells whether a table's rows became
 * orphans through a change to their parent, and not to themselves.
 */
export function newOrphan(
  after: readonly Orphans[],
  before: readonly Orphans[],
  hasLostParent = (_: Table) => false,
): Wording | undefined {
  for (const { table, id, count, example, link } of after) {
    const earlier = before.find((own) => own.table.name === table.name && own.id === id)?.count ?? 0;
    if (count <= earlier) continue;
    const rows = rowCount(count - earlier);
    if (hasLostParent(table)) return say('message.database.foreign_key.in_use', { ...link, table: table.name, rows });
    return earlier > 0 || example === undefined
      ? say('message.database.foreign_key.no_parent', link)
      : say('message.database.foreign_key.no_parent_for', { ...link, value: excerpt(example) });
  }
  return undefined;
}

/** It gives none if the statement has a second fault, which the first one hid. */
function orphansAfter({ connection, plan }: Attempt, schema: Schema): Orphans[] {
  const run = () => {
    for (const step of plan.steps) query(connection, step, NO_ROWS);
    return orphansIn(connection, schema);
  };
  const runUnchecked = () => withPragma(connection, 'defer_foreign_keys', 1, () => orNothing(run));
  return inSavepoint(connection, { keep: false }, runUnchecked) ?? [];
}

export function orphansIn(connection: Connection, schema: Schema, tables = schema.tables): Orphans[] {
  const rowsOf = (sql: string) => query(connection, sql).rows;
  return tables.flatMap((table) => {
    if (!table.foreignKeys?.length) return [];
    const [name, literal] = [quoteName(table.name), inQuotes(table.name, "'")];
    const check = `select fkid, parent, count(*), min(rowid) from pragma_foreign_key_check(${literal}) group by fkid`;
    // A table whose foreign key is badly declared cannot be checked, and would have failed with another error.
    return (orNothing(() => rowsOf(check)) ?? []).map(([id = null, parent, count, rowid]) => {
      const pairs = rowsOf(
        `select "from", "to" from pragma_foreign_key_list(${literal}) where id = ${id} order by seq`,
      );
      const columns = pairs.map(([column]) => String(column));
      const named = pairs.flatMap(([, column]) => (column === null ? [] : String(column)));
      const parentColumns = named.length > 0 ? named : (tableNamed(schema, String(parent))?.primaryKey ?? []);
      const values = columns.map((column) => `quote(${quoteName(column)})`).join(', ');
      const [row] = rowid === null ? [] : rowsOf(`select ${values} from ${name} where _rowid_ = ${rowid}`);
      const link = { child: qualified(table.name, columns), parent: qualified(String(parent), parentColumns) };
      return { table, id, count: Number(count), example: row?.join(', '), link };
    });
  });
}
