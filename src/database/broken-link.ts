import { say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { qualified, tableNamed } from '../sql/dialects/sqlite/to-sql/request.js';
import { inQuotes, quoteName, sameName } from '../sql/names.js';
import type { Schema, Table } from '../sql/schema.js';
import { excerpt, type Wording } from '../toolkit.js';
import { type Connection, inSavepoint, numbers, query, type Value } from './connection.js';
import { rowCount } from './execute.js';

export interface Attempt {
  connection: Connection;
  schema: Schema;
  form: string | undefined;
  /** The table that the statement changes. */
  target: string | undefined;
  steps: readonly string[];
}

/** The rows of one foreign key that have no parent. */
export interface Orphans {
  table: Table;
  id: Value;
  count: number;
  /** One of them, as SQL. */
  example: string | undefined;
  columns: string[];
  parent: string;
  parentColumns: readonly string[];
}

/**
 * SQLite does not say which foreign key failed. So the statement is run again with its checks put off, the rows that
 * it leaves without a parent are looked up, and then it is undone.
 */
export function brokenLink(attempt: Attempt): Wording {
  const { connection, schema, form, target } = attempt;
  const ends = form === 'commit' || form === 'release';
  const after = ends ? orphansIn(connection, schema, schema.tables) : orphansAfter(attempt);
  const before = ends ? [] : orphansIn(connection, schema, [...new Set(after.map(({ table }) => table))]);
  const hasLostParent = (table: Table) => !ends && (form === 'delete' || !sameName(target ?? '', table.name));
  return newOrphan(after, before, hasLostParent) ?? say('message.database.foreign_key');
}

/** `hasLostParent` tells whether a table's rows are orphans through a change to their parent, and not to themselves. */
export function newOrphan(
  after: readonly Orphans[],
  before: readonly Orphans[],
  hasLostParent = (_: Table) => false,
): Wording | undefined {
  for (const { table, id, count, example, columns, parent, parentColumns } of after) {
    const earlier = before.find((own) => own.table.name === table.name && own.id === id)?.count ?? 0;
    if (count <= earlier) continue;
    const link = { child: qualified(table.name, columns), parent: qualified(parent, parentColumns) };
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

function orphansAfter({ connection, schema, steps }: Attempt): Orphans[] {
  const [setting] = numbers(connection, 'pragma defer_foreign_keys');
  return inSavepoint(connection, { keep: false }, () => {
    query(connection, 'pragma defer_foreign_keys = on');
    try {
      for (const step of steps) query(connection, step, { rows: 0, size: 0 });
      return orphansIn(connection, schema, schema.tables);
    } catch {
      // It had a second fault, which the first one hid.
      return [];
    } finally {
      query(connection, `pragma defer_foreign_keys = ${setting}`);
    }
  });
}

export function orphansIn(connection: Connection, schema: Schema, tables: readonly Table[]): Orphans[] {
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
      return {
        table,
        id,
        count: Number(count),
        example: row?.join(', '),
        columns,
        parent: String(parent),
        parentColumns,
      };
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
