import type { Relation } from '../sql/catalog/relation.js';
import { fold, inQuotes, quoteName } from '../sql/names.js';
import type { Schema, Table } from '../sql/schema.js';
import { schemaFromDdl } from '../sql/schema-from-ddl.js';
import type { Contents } from '../sql/to-sql/request.js';
import { type Connection, numbers, query } from './connection.js';
import type { Status } from './database.js';

/** Keeps what is known of a connection's structure, so that a run of inserts or queries need not ask again. */
export class ContentsReader {
  private last: Contents & { whole: string } = { whole: '', ddl: '', schema: { tables: [] } };
  private known: { version?: number | undefined; hasSerial?: boolean; attached?: string[]; temporary?: string[] } = {};

  constructor(private readonly connection: Connection) {}

  /** For when the connection itself may have changed the structure, or rolled a change back. */
  forget(): void {
    this.known = {};
  }

  /** The same object, until the text of the schema changes. */
  read(): Contents {
    // The version tells of changes by other programs, but only to the main database.
    const [version] = numbers(this.connection, 'pragma schema_version');
    if (version === this.known.version && this.attached().length === 0) return this.last;
    const ddl = this.ddlOf('main', '') + this.ddlOf('temp', 'TEMP ');
    const attached = this.attached().map((name) => this.ddlOf(name, '', `${quoteName(name)}.`));
    const whole = ddl + attached.join('');
    if (whole !== this.last.whole)
      this.last = { whole, ddl, schema: schemaOf(whole), isAnalyzed: (table) => this.isAnalyzed(table) };
    this.known.version = version;
    return this.last;
  }

  /** A quick test that needs no parsing. */
  mayHaveSerial(): boolean {
    this.known.hasSerial ??= ['main', 'temp', ...this.attached()].some((name) =>
      this.finds(`${quoteName(name)}.sqlite_schema where type = 'table' and sql like '%serial%not%null%'`),
    );
    return this.known.hasSerial;
  }

  status(): Status {
    const sql = `select name from temp.sqlite_schema where type <> 'index' and name not glob 'sqlite_*'`;
    this.known.temporary ??= query(this.connection, sql).rows.flat().map(String);
    return { inTransaction: this.connection.inTransaction, temporary: this.known.temporary, attached: this.attached() };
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

  private attached(): string[] {
    this.known.attached ??= query(this.connection, 'pragma database_list')
      .rows.map(([, name]) => String(name))
      .filter((name) => !['main', 'temp'].includes(fold(name)));
    return this.known.attached;
  }

  private isAnalyzed(table: string): boolean {
    return (
      this.finds(`main.sqlite_schema where name = 'sqlite_stat1'`) &&
      this.finds(`main.sqlite_stat1 where tbl = ${inQuotes(table, "'")}`)
    );
  }

  private finds(rows: string): boolean {
    return query(this.connection, `select 1 from ${rows} limit 1`).rows.length > 0;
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
