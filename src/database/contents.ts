import type { Relation } from '../sql/catalog/relation.js';
import { type Contents, tableNamed } from '../sql/dialects/sqlite/to-sql/request.js';
import { fold, inQuotes, quoteName } from '../sql/names.js';
import type { Schema, Table } from '../sql/schema.js';
import { schemaFromDdl } from '../sql/schema-from-ddl.js';
import { type Connection, numbers, OWN_PREFIX, query } from './connection.js';
import type { Status } from './database.js';

/** Tests of a `create` statement, which need no parsing. One that passes may be mistaken, but not one that fails. */
const TRAITS = {
  serial: /serial/i,
  trigger: /trigger/i,
  action: /\b(cascade|set)\b/i,
};

type Trait = keyof typeof TRAITS;

const USERS_OWN = `name not glob 'sqlite_*' and name not glob '${OWN_PREFIX}*'`;
const MOST_EXCERPTS = 200;
const NOTHING = { whole: '', ddl: '', schema: { tables: [] } };

type Reading = Contents & { whole: string };

interface Known {
  traits?: Trait[] | undefined;
  version?: number | undefined;
  /** The keys of the readings that are up to date. */
  fresh?: Set<string>;
  attached?: string[];
  temporary?: string[];
}

/** Keeps what is known of a connection's structure, so that a run of inserts or queries need not ask again. */
export class ContentsReader {
  private last: Reading = NOTHING;
  private readonly excerpts = new Map<string, Reading>();
  private known: Known = {};

  constructor(private readonly connection: Connection) {}

  /** For when the connection itself may have changed the structure, or rolled a change back. */
  forget(): void {
    this.known = {};
  }

  /** For when all that it has done is to run these `create` statements. */
  noteCreated(statements: readonly string[]): void {
    const { traits } = this.known;
    this.known = { traits: traits && traitsIn(statements, traits) };
  }

  /**
   * The same object, until the text of the schema changes. With `names` it may leave out whatever mentions none of them,
   * so that a script that makes many tables does not read them all again for each.
   */
  read(names: readonly string[] = []): Contents {
    // The version tells of changes by other programs, but only to the main database.
    const version = this.version();
    if (version !== this.known.version || this.attached().length > 0)
      Object.assign(this.known, { version, fresh: new Set() });
    const key = names.join('\0');
    const kept = names.length > 0 ? this.excerpts.get(key) : this.last;
    const reading = kept && this.known.fresh?.has(key) ? kept : this.readAgain(names, kept);
    this.known.fresh?.add(key);
    if (names.length === 0) this.last = reading;
    else {
      if (this.excerpts.size > MOST_EXCERPTS) this.excerpts.clear();
      this.excerpts.set(key, reading);
    }
    // A view's columns come from tables that the statement does not name.
    return names.some((name) => tableNamed(reading.schema, name)?.kind === 'view') ? this.read() : reading;
  }

  version(): number | undefined {
    return numbers(this.connection, 'pragma schema_version')[0];
  }

  mayHave(trait: Trait): boolean {
    const statementsIn = (database: string) =>
      query(this.connection, `select sql from ${quoteName(database)}.sqlite_schema where ${USERS_OWN}`).rows.map(
        String,
      );
    this.known.traits ??= traitsIn(['main', 'temp', ...this.attached()].flatMap(statementsIn));
    return this.known.traits.includes(trait);
  }

  status(): Status {
    const sql = `select name from temp.sqlite_schema where type <> 'index' and ${USERS_OWN}`;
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

  private readAgain(names: readonly string[], previous: Reading | undefined): Reading {
    // A quote in a name may be doubled in the text, so only the part before it is looked for.
    const mentions = names.map((name) => `instr(lower(sql), ${inQuotes(fold(name).replace(/["'`].*/s, ''), "'")})`);
    const wanted = mentions.join(' or ') || '1';
    const ddl = this.ddlOf('main', wanted, '') + this.ddlOf('temp', wanted, 'TEMP ');
    const attached = this.attached().map((name) => this.ddlOf(name, wanted, '', `${quoteName(name)}.`));
    const whole = ddl + attached.join('');
    if (whole === previous?.whole) return previous;
    return { whole, ddl, schema: schemaOf(whole), isAnalyzed: (table) => this.isAnalyzed(table) };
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
  private ddlOf(database: string, wanted: string, keyword: string, qualifier = ''): string {
    const sql = `select sql from ${quoteName(database)}.sqlite_schema where sql is not null and (${wanted}) and ${USERS_OWN} order by rowid`;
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

function traitsIn(statements: readonly string[], known: readonly Trait[] = []): Trait[] {
  const all = Object.keys(TRAITS) as Trait[];
  return all.filter((trait) => known.includes(trait) || statements.some((statement) => TRAITS[trait].test(statement)));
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
