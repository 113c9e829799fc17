import { quoteName, sameName } from '../../sql/dialects/sqlite/names.js';
import { excerpt, type Wording } from '../../toolkit.js';
import type { Value } from '../database.js';
import { rowCount, say } from '../messages.js';
import { type Connection, inSavepoint, NO_ROWS, query, withPragma } from './connection.js';
import { inQuotes, qualified, type Schema, type Structure, type Table, tableNamed } from './dialect.js';

/** A statement that SQLite has refused, and the database that it was run on. */
export interface FailedRun extends Structure {
  connection: Connection;
  form: string | undefined;
  /** The table that the statement changes. */
  target: string;
  steps: readonly string[];
}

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
export function foreignKeyError(failed: FailedRun): Wording {
  const { connection, schema, form, target } = failed;
  const isCommit = form === 'commit' || form === 'release';
  const after = isCommit ? orphansIn(connection, schema) : orphansAfter(failed);
  const before = isCommit ? [] : orphansIn(connection, schema, [...new Set(after.map(({ table }) => table))]);
  const hasLostParent = (table: Table) => !isCommit && (form === 'delete' || !sameName(target, table.name));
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
    if (hasLostParent(table))
      return say('message.database.foreign_key.in_use', {
        ...link,
        table: table.name,
        rows: rowCount(count - earlier),
      });
    return earlier > 0 || example === undefined
      ? say('message.database.foreign_key.no_parent', link)
      : say('message.database.foreign_key.no_parent_for', { ...link, value: excerpt(example) });
  }
  return undefined;
}

function orphansAfter({ connection, schema, steps }: FailedRun): Orphans[] {
  const run = () => {
    try {
      for (const step of steps) query(connection, step, NO_ROWS);
      return orphansIn(connection, schema);
    } catch {
      // The statement had a second fault, which the first one hid.
      return [];
    }
  };
  return inSavepoint(connection, { keep: false }, () => withPragma(connection, 'defer_foreign_keys', 1, run));
}

export function orphansIn(connection: Connection, schema: Schema, tables = schema.tables): Orphans[] {
  return tables.flatMap((table) => {
    if (!table.foreignKeys?.length) return [];
    const name = inQuotes(table.name, "'");
    return violationsOf(connection, name).map(([id = null, parent, count, rowid]) => {
      const pairs = query(
        connection,
        `select "from", "to" from pragma_foreign_key_list(${name}) where id = ${id} order by seq`,
      ).rows;
      const columns = pairs.map(([column]) => String(column));
      const named = pairs.flatMap(([, column]) => (column === null ? [] : String(column)));
      const parentColumns = named.length > 0 ? named : (tableNamed(schema, String(parent))?.primaryKey ?? []);
      const values = columns.map((column) => `quote(${quoteName(column)})`).join(', ');
      const [row] =
        rowid === null
          ? []
          : query(connection, `select ${values} from ${quoteName(table.name)} where _rowid_ = ${rowid}`).rows;
      const link = { child: qualified(table.name, columns), parent: qualified(String(parent), parentColumns) };
      return { table, id, count: Number(count), example: row?.join(', '), link };
    });
  });
}

function violationsOf(connection: Connection, table: string): Value[][] {
  try {
    return query(
      connection,
      `select fkid, parent, count(*), min(rowid) from pragma_foreign_key_check(${table}) group by fkid`,
    ).rows;
  } catch {
    // A table whose foreign key is badly declared cannot be checked, and would have failed with another error.
    return [];
  }
}
