import type { Value } from '../../database.js';
import { type Connection, numbers, orNothing, query, texts } from '../connection.js';
import { freeRowidName, inQuotes, quoteName } from '../dialect.js';
import { beforeSemicolon } from '../schema-cache.js';

/** The statements that make the main database again, in the form of the sqlite3 shell's `.dump`. */
export function* dumpOf(connection: Connection): Generator<string> {
  const rows = (sql: string) => query(connection, sql).rows.map((row) => row.map(String));
  // One transaction, so that another program's write cannot come between two tables.
  query(connection, 'begin');
  try {
    yield* ['PRAGMA foreign_keys=OFF', 'BEGIN TRANSACTION'];
    for (const name of ['user_version', 'application_id']) {
      const [value] = numbers(connection, `pragma ${name}`);
      if (value) yield `PRAGMA ${name}=${value}`;
    }
    const objects = rows(`select type, name, sql from main.sqlite_schema where sql is not null order by rowid`);
    const tables = objects.filter(([type, name]) => type === 'table' && !name?.startsWith('sqlite_'));
    for (const [, name = '', sql = ''] of tables) {
      if (/^CREATE VIRTUAL/.test(sql)) {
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
  } finally {
    query(connection, 'commit');
  }
}

function* insertsOf(connection: Connection, table: string): Generator<string> {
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
  const rowid = isHidden ? freeRowidName(names) : [];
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
