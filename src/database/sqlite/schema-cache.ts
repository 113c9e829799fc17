import type { Status } from '../database.js';
import { orNothing } from '../or-nothing.js';
import { buildOf } from './build.js';
import { type Connection, numbers, OWN_PREFIX, query, texts, withPragma } from './connection.js';
import type { Build, Schema, Structure, Table } from './dialect.js';
import { fold, inQuotes, quoteName, schemaFromDdl, tableNamed } from './dialect.js';

/** Quick tests for what a `create` statement may hold. They give false positives, but no false negatives. */
const TRAITS = {
  serial: /serial/i,
  trigger: /trigger/i,
  action: /\b(cascade|set)\b/i,
  /** An insert may store more or fewer rows than it lists. */
  irregular: /\b(conflict|virtual)\b/i,
};

type Trait = keyof typeof TRAITS;

export const USERS_OWN = `name not glob 'sqlite_*' and name not glob '${OWN_PREFIX}*'`;
const MOST_PARTIAL_READINGS = 200;
const NOTHING = { whole: '', ddl: '', schema: { tables: [] } };

/** `whole` is `ddl` with that of the attached databases after it. */
type Reading = Structure & { whole: string };

interface Known {
  traits?: Trait[] | undefined;
  version?: number | undefined;
  /** The keys of the readings that are up to date. */
  fresh?: Set<string>;
  attached?: string[];
  temporary?: string[];
}

/** Keeps what is known of a connection's structure, so that a run of inserts or queries need not ask again. */
export class SchemaCache {
  private last: Reading = NOTHING;
  /** Readings of only what mentions some names, by those names. */
  private readonly partial = new Map<string, Reading>();
  private known: Known = {};
  private build: Build | undefined;

  constructor(private readonly connection: Connection) {}

  /** Call this when the connection itself may have changed the structure, or rolled a change back. */
  forget(): void {
    this.known = {};
  }

  /** A cheaper `forget`, for when the connection has run only these `create` statements. */
  noteCreated(statements: readonly string[]): void {
    const { traits } = this.known;
    this.known = { traits: traits && [...new Set([...traits, ...traitsIn(statements)])] };
  }

  /**
   * Gives the same object until the text of the schema changes. With `names` it may leave out whatever mentions none
   * of them, so that a script that makes many tables does not read them all again for each.
   */
  read(names: readonly string[] = []): Structure {
    // The version tells of changes by other programs, but only to the main database.
    const [version] = numbers(this.connection, 'pragma schema_version');
    if (version !== this.known.version || this.attached().length > 0)
      Object.assign(this.known, { version, fresh: new Set() });
    const key = names.join('\0');
    const kept = names.length > 0 ? this.partial.get(key) : this.last;
    const reading = kept && this.known.fresh?.has(key) ? kept : this.readAgain(names, kept);
    this.known.fresh?.add(key);
    if (names.length === 0) this.last = reading;
    else {
      if (this.partial.size > MOST_PARTIAL_READINGS) this.partial.clear();
      this.partial.set(key, reading);
    }
    // A view's columns come from tables that the statement does not name.
    return names.some((name) => tableNamed(reading.schema, name)?.kind === 'view') ? this.read() : reading;
  }

  mayHave(trait: Trait): boolean {
    const statementsIn = (database: string) =>
      texts(this.connection, `select sql from ${quoteName(database)}.sqlite_schema where ${USERS_OWN}`);
    this.known.traits ??= traitsIn(['main', 'temp', ...this.attached()].flatMap(statementsIn));
    return this.known.traits.includes(trait);
  }

  status(): Status {
    const sql = `select name from temp.sqlite_schema where type <> 'index' and ${USERS_OWN}`;
    this.known.temporary ??= texts(this.connection, sql);
    return { inTransaction: this.connection.inTransaction, temporary: this.known.temporary, attached: this.attached() };
  }

  /** For help and messages, which must not wait: while the file is locked, it gives the last reading. */
  readWithoutWaiting(): Structure {
    return orNothing(() => withPragma(this.connection, 'busy_timeout', 0, () => this.read())) ?? this.last;
  }

  /** The tables that `analyze` has left statistics for. */
  analyzedTables(): string[] {
    const [exists] = numbers(this.connection, `select 1 from main.sqlite_schema where name = 'sqlite_stat1'`);
    return exists ? texts(this.connection, 'select distinct tbl from main.sqlite_stat1') : [];
  }

  private readAgain(names: readonly string[], previous: Reading | undefined): Reading {
    // A quote in a name may be doubled in the text, so only the part before it is looked for.
    const mentions = names.map((name) => `instr(lower(sql), ${inQuotes(fold(name).replace(/["'`].*/s, ''), "'")})`);
    const wanted = mentions.join(' or ') || '1';
    const ddl = this.ddlOf('main', wanted, '') + this.ddlOf('temp', wanted, 'TEMP ');
    const attached = this.attached().map((name) => this.ddlOf(name, wanted, '', `${quoteName(name)}.`));
    const whole = ddl + attached.join('');
    if (whole === previous?.whole && previous !== NOTHING) return previous;
    this.build ??= buildOf(this.connection);
    return { whole, ddl, schema: { ...schemaOf(whole), build: this.build } };
  }

  private attached(): string[] {
    const names = () => query(this.connection, 'pragma database_list').rows.map(([, name]) => String(name));
    this.known.attached ??= names().filter((name) => !['main', 'temp'].includes(fold(name)));
    return this.known.attached;
  }

  /** Puts back the `temp` or the name of the database, which SQLite takes out of each statement that it stores. */
  private ddlOf(database: string, wanted: string, keyword: string, qualifier = ''): string {
    const sql = `select sql from ${quoteName(database)}.sqlite_schema where sql is not null and (${wanted}) and ${USERS_OWN} order by rowid`;
    const restored = (kept: string) =>
      qualifiedDdl(kept.replace(/^CREATE (?=TABLE|VIEW|TRIGGER)/, `CREATE ${keyword}`), qualifier);
    return texts(this.connection, sql).reduce((ddl, kept) => `${ddl}${beforeSemicolon(restored(kept))};\n`, '');
  }
}

/** A stored `create` statement, with `qualifier` before the name of what it makes. */
export function qualifiedDdl(sql: string, qualifier: string): string {
  return sql.replace(/^CREATE (?:UNIQUE |VIRTUAL )?\w+ /, (start) => start + qualifier);
}

/** The stored text of an index or a view may end in a comment, which would swallow a `;` on the same line. */
export function beforeSemicolon(sql: string): string {
  return /--.*$/.test(sql) ? `${sql}\n` : sql;
}

function traitsIn(statements: readonly string[]): Trait[] {
  return (Object.keys(TRAITS) as Trait[]).filter((trait) => statements.some((sql) => TRAITS[trait].test(sql)));
}

/** A bare name means a temporary table, or else one of the main database, or else the first attached one. */
function schemaOf(whole: string): Schema {
  const { tables, indexes, triggers } = schemaFromDdl(whole);
  const rank = ({ schema }: Table) => (schema === 'temp' ? 0 : schema ? 2 : 1);
  const ranked = tables.toSorted((one, other) => rank(one) - rank(other));
  const visible = new Map(ranked.toReversed().map((table) => [fold(table.name), table]));
  return { tables: tables.filter((table) => visible.get(fold(table.name)) === table), indexes, triggers };
}
