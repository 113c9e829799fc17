import type { Listing, Value } from '../../database.js';
import { orNothing } from '../../or-nothing.js';
import { type Connection, numbers, OWN_PREFIX, query, texts } from '../connection.js';
import { freeRowidName, inQuotes, quoteName } from '../dialect.js';
import { beforeSemicolon, qualifiedDdl, USERS_OWN } from '../schema-cache.js';

/** The names, or the statements with their semicolons, that the sqlite3 shell's `.tables`, `.schema` or `.dump` gives. */
export function* listingOf(connection: Connection, listing: Listing): Generator<string> {
  if (listing.part === 'names') return yield* namesOf(connection, listing);
  // One transaction, so that another program's write cannot come between two tables. In one that is open
  // already, the savepoint makes a full-text table write out what it holds in memory.
  query(connection, `savepoint ${OWN_PREFIX}listing`);
  try {
    const statements = { schema: schemaOf, rows: rowsOf, dump: dumpOf }[listing.part](connection, listing);
    for (const statement of statements) yield `${statement};`;
  } finally {
    if (connection.inTransaction) query(connection, `release ${OWN_PREFIX}listing`);
  }
}

/** A condition that holds if `column` fits any of the patterns, or if there are none. */
function matching(column: string, patterns: readonly string[] = []): string {
  return `(${patterns.map((pattern) => `${column} like ${inQuotes(pattern, "'")} escape '\\'`).join(' or ') || 1})`;
}

const IS_SHADOW = `name in (select name from pragma_table_list where type = 'shadow' and schema = 'main')`;

/** The databases to list, each with what goes before a name in it. */
function databasesOf(connection: Connection, { isEverywhere }: Listing): [name: string, qualifier: string][] {
  const others = isEverywhere ? texts(connection, "select name from pragma_database_list where name <> 'main'") : [];
  return [['main', ''], ...others.map((name): [string, string] => [quoteName(name), `${quoteName(name)}.`])];
}

function namesOf(connection: Connection, listing: Listing): string[] {
  const selects = databasesOf(connection, listing).map(([database, qualifier]) => {
    const shown = `${inQuotes(qualifier, "'")} || name`;
    const isWanted = `${matching('name', listing.patterns)} or ${matching(shown, listing.patterns)}`;
    return `select ${shown} from ${database}.sqlite_schema where type in ('table', 'view') and ${USERS_OWN} and (${isWanted})`;
  });
  return texts(connection, `${selects.join(' union all ')} order by 1`);
}

/** It leaves out what SQLite and virtual tables make by themselves, so that it can be run. */
function* schemaOf(connection: Connection, listing: Listing): Generator<string> {
  for (const [database, qualifier] of databasesOf(connection, listing)) {
    const names = ['tbl_name', `${inQuotes(qualifier || 'main.', "'")} || tbl_name`];
    const isWanted = listing.patterns?.some((pattern) => pattern.includes('.'))
      ? names.map((name) => matching(name, listing.patterns)).join(' or ')
      : matching('tbl_name', listing.patterns);
    const where = `sql is not null and ${USERS_OWN} and not ${IS_SHADOW} and (${isWanted})`;
    for (const sql of texts(connection, `select sql from ${database}.sqlite_schema where ${where} order by rowid`))
      yield beforeSemicolon(qualifiedDdl(sql, qualifier));
  }
}

/** The type, name and text of what is to be dumped. A virtual table brings the shadow tables that hold its rows. */
function objectsOf(connection: Connection, { patterns }: Listing): string[][] {
  const owners = `select 1 from main.sqlite_schema as owner where owner.sql like 'CREATE VIRTUAL%' and ${matching('owner.name', patterns)} and instr(object.name, owner.name || '_') = 1`;
  const where = `sql is not null and (${matching('name', patterns)} or ${IS_SHADOW} and exists (${owners}))`;
  const sql = `select type, name, sql from main.sqlite_schema as object where ${where} order by rowid`;
  return query(connection, sql).rows.map((row) => row.map(String));
}

const isUsersTable = ([type, name]: string[]) => type === 'table' && !name?.startsWith('sqlite_');
const isVirtual = (sql: string) => sql.startsWith('CREATE VIRTUAL');

function* rowsOf(connection: Connection, listing: Listing): Generator<string> {
  for (const [, name = '', sql = ''] of objectsOf(connection, listing).filter(isUsersTable))
    if (!isVirtual(sql)) yield* insertsOf(connection, name, listing.hasRowids ?? false);
}

/** The statements that make the main database again. */
function* dumpOf(connection: Connection, listing: Listing): Generator<string> {
  yield* ['PRAGMA foreign_keys=OFF', 'BEGIN TRANSACTION'];
  for (const name of listing.patterns?.length ? [] : ['user_version', 'application_id']) {
    const [value] = numbers(connection, `pragma ${name}`);
    if (value) yield `PRAGMA ${name}=${value}`;
  }
  const objects = objectsOf(connection, listing);
  const tables = objects.filter(isUsersTable);
  for (const [, name = '', sql = ''] of tables) {
    if (isVirtual(sql)) {
      // A `create virtual table` would also make its shadow tables, which the dump makes and fills by itself.
      const row = ['table', name, name, sql].map((text) => inQuotes(text, "'"));
      yield 'PRAGMA writable_schema=ON';
      yield `INSERT INTO sqlite_master(rootpage,type,name,tbl_name,sql) VALUES(0,${row})`;
      yield 'PRAGMA writable_schema=RESET';
    } else {
      yield sql;
      yield* insertsOf(connection, name);
    }
  }
  const has = (wanted: string) => objects.some(([, name]) => name === wanted);
  if (has('sqlite_sequence') && tables.some(([, , sql = '']) => /autoincrement/i.test(sql)))
    yield* ['DELETE FROM sqlite_sequence', ...insertsOf(connection, 'sqlite_sequence')];
  for (const [type, , sql = ''] of objects) if (type !== 'table') yield beforeSemicolon(sql);
  if (has('sqlite_stat1')) yield 'ANALYZE';
  yield 'COMMIT';
}

function* insertsOf(connection: Connection, table: string, hasRowids = true): Generator<string> {
  const [name, literal] = [quoteName(table), inQuotes(table, "'")];
  const columns = query(connection, `select name, hidden, pk from pragma_table_xinfo(${literal}, 'main')`).rows;
  const stored = columns.flatMap(([own, hidden]) => (hidden ? [] : String(own)));
  // A full-text table may refer to rows by a rowid that is no column. A key with no index of its own is the rowid.
  const [hasIndexedKey, hasNoRowid] = numbers(
    connection,
    `select exists (select 1 from pragma_index_list(${literal}, 'main') where origin = 'pk'), wr from pragma_table_list(${literal}) where schema = 'main'`,
  );
  const isHidden = !hasNoRowid && (hasIndexedKey || !columns.some(([, , key]) => key));
  const names = columns.map(([own]) => String(own));
  const rowid = isHidden && hasRowids ? freeRowidName(names) : [];
  const list = [...rowid, ...stored].map(quoteName);
  // Text is read as its bytes, since a driver would replace any bytes that are not valid text.
  const values = list.map((own) => `iif(typeof(${own}) = 'text', hex(${own}), ${own})`);
  const decoder = new TextDecoder(texts(connection, 'pragma encoding')[0], { fatal: true, ignoreBOM: true });
  const written = (value: Value) => (typeof value === 'string' ? textLiteral(value, decoder) : literalOf(value));
  for (const row of connection.run(`select ${values} from main.${name}`).rows)
    yield `INSERT INTO ${name}(${list}) VALUES(${row.map(written)})`;
}

function literalOf(value: Exclude<Value, string>): string {
  if (value === null) return 'NULL';
  if (value instanceof Uint8Array) return `X'${Buffer.from(value).toString('hex')}'`;
  if (typeof value === 'bigint') return String(value);
  if (!Number.isFinite(value)) return `${Math.sign(value)}e999`;
  return /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
}

function textLiteral(hex: string, decoder: InstanceType<typeof TextDecoder>): string {
  const value = orNothing(() => decoder.decode(Buffer.from(hex, 'hex')));
  if (value === undefined) return `CAST(X'${hex}' AS TEXT)`;
  // A shell drops a carriage return at the end of a line, and stops at a NUL.
  let unused = 0;
  while (value.includes(`<cr${unused}>`)) unused++;
  const [text, standIn] = [inQuotes(value, "'"), `<cr${unused}>`];
  const lines = value.includes('\r') ? `replace(${text.replaceAll('\r', standIn)},'${standIn}',char(13))` : text;
  return lines.replaceAll('\0', "'||char(0)||'");
}
