import type { Relation } from '../sql/catalog/relation.js';
import { fold, quoteName } from '../sql/names.js';
import type { Schema, Table } from '../sql/schema.js';
import { schemaFromDdl } from '../sql/schema-from-ddl.js';
import type { Contents } from '../sql/to-sql/request.js';
import { type Connection, numbers, query } from './connection.js';
import type { Status } from './database.js';

/** Keeps the schema of a connection, and reads it again only when its text has changed. */
export class ContentsReader {
  private last: Contents & { whole: string } = { whole: '', ddl: '', schema: { tables: [] } };

  constructor(private readonly connection: Connection) {}

  read(): Contents {
    const ddl = this.ddlOf('main', '') + this.ddlOf('temp', 'TEMP ');
    const attached = attachments(this.connection).map((name) => this.ddlOf(name, '', `${quoteName(name)}.`));
    const whole = ddl + attached.join('');
    if (whole !== this.last.whole) this.last = { whole, ddl, schema: schemaOf(whole) };
    return this.last;
  }

  /** For help and messages, which need not wait: while the file is locked, it gives the last answer. */
  glance(): Contents {
    const [patience] = numbers(this.connection, 'pragma busy_timeout');
    query(this.connection, 'pragma busy_timeout = 0');
    try {
      return this.read();
    } catch {
      return this.last;
    } finally {
      query(this.connection, `pragma busy_timeout = ${patience}`);
    }
  }

  /** SQLite keeps each statement without `temp` or the name of its database, and with its first words in capitals. */
  private ddlOf(database: string, keyword: string, qualifier = ''): string {
    const sql = `select sql from ${quoteName(database)}.sqlite_schema where sql is not null and name not glob 'sqlite_*' order by rowid`;
    return query(this.connection, sql)
      .rows.map(([kept]) => {
        const text = String(kept)
          .replace(/^CREATE (?=TABLE|VIEW|TRIGGER)/, `CREATE ${keyword}`)
          .replace(/^CREATE (?:UNIQUE |VIRTUAL )?\w+ /, (start) => start + qualifier);
        // The text of an index or a view may end in a comment.
        return /--.*$/.test(text) ? `${text}\n;\n` : `${text};\n`;
      })
      .join('');
  }
}

/** A bare name means a temporary table, or else one of the main database, or else the first attached one. */
function schemaOf(whole: string): Schema {
  const { tables, indexes, triggers } = schemaFromDdl(whole);
  const rank = ({ database }: Table & Pick<Relation, 'database'>) => (database === 'temp' ? 0 : database ? 2 : 1);
  const visible = new Map(
    tables
      .toSorted((one, other) => rank(one) - rank(other))
      .toReversed()
      .map((table) => [fold(table.name), table]),
  );
  return { tables: tables.filter((table) => visible.get(fold(table.name)) === table), indexes, triggers };
}

function attachments(connection: Connection): string[] {
  const names = query(connection, 'pragma database_list').rows.map(([, name]) => String(name));
  return names.filter((name) => !['main', 'temp'].includes(fold(name)));
}

export function statusOf(connection: Connection): Status {
  const temporary = query(
    connection,
    `select name from temp.sqlite_schema where type <> 'index' and name not glob 'sqlite_*'`,
  );
  return {
    inTransaction: connection.inTransaction,
    temporary: temporary.rows.flat().map(String),
    attached: attachments(connection),
  };
}
