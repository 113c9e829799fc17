import * as Kind from '../../generated/sql-kinds.js';
import { sameName } from '../../sql/dialects/sqlite/names.js';
import type { Wording } from '../../toolkit.js';
import { say } from '../messages.js';
import {
  commandsIn,
  nameOf,
  qualified,
  Refusal,
  type Schema,
  TableDefinition,
  type TypeName,
  tableNamed,
  unquote,
  valuesOf,
} from './dialect.js';
import { type FailedRun, foreignKeyError } from './orphans.js';

type Reader = (found: string[], failed: FailedRun) => Wording | undefined;

const LOCKED = /^database (table )?is locked/;
const READ_ONLY = /^attempt to write a readonly database/;

/** Errors are told apart by SQLite's messages, which every build gives. Not every build gives the extended codes. */
const READERS: [RegExp, Reader][] = [
  [
    /^UNIQUE constraint failed: index '(.*)'$/s,
    ([index = ''], failed) => uniqueIndex(index.replaceAll("''", "'"), failed),
  ],
  [/^UNIQUE constraint failed: (.*)$/s, ([list = ''], { schema }) => unique(list, schema)],
  [/^NOT NULL constraint failed: (.*)$/s, ([column = '']) => say('message.database.not_null', { column })],
  [/^CHECK constraint failed: (.*)$/s, ([label = ''], failed) => check(label, failed)],
  [/^FOREIGN KEY constraint failed$/, (_, failed) => foreignKeyError(failed)],
  [
    /^foreign key mismatch - "(.*)" referencing "(.*)"$/s,
    ([child = '', parent = '']) => say('message.database.parent_not_key.declared', { child, parent }),
  ],
  [/^datatype mismatch$/, (_, { schema, target }) => keyTypeError(schema, target)],
  [
    /^cannot store (\w+) value in (\w+) column (.*)$/s,
    ([given = '', type = '', column = '']) => say('message.database.type.strict', { given, type, column }),
  ],
  [/^interrupted$/, () => say('message.database.stopped')],
  [/^non-deterministic use of date\(\) in a CHECK/, () => say('message.database.type.now')],
  [
    /^error in (index|view|trigger) (.*) after drop column/s,
    ([kind = '', name = '']) => say('message.database.still_needed.object', { kind, name }),
  ],
  [
    /^error in table (.*) after drop column/s,
    ([table = '']) => say('message.database.still_needed.by_table', { table }),
  ],
  [LOCKED, (_, { target: table }) => (table ? say('message.database.locked.table', { table }) : undefined)],
  [READ_ONLY, (_, { target: table }) => (table ? say('message.database.read_only.table', { table }) : undefined)],
];

/** An error that only running a statement can find, in the user's own names. */
export function runTimeError(message: string, failed: FailedRun): Wording | undefined {
  for (const [pattern, read] of READERS) {
    const found = pattern.exec(message);
    if (found) return read(found.slice(1), failed);
  }
  return undefined;
}

/** What to say of an error without looking at any statement. */
export function errorWording(error: unknown): Wording {
  if (error instanceof Refusal) return error.wording;
  const { message: reason } = error as Error;
  if (LOCKED.test(reason)) return say('message.database.locked');
  if (READ_ONLY.test(reason)) return say('message.database.read_only');
  return say('message.database.refused', { reason });
}

/** SQLite does not quote the names in the list, which can hold dots and commas, so it is matched against the tables. */
function unique(list: string, { tables }: Schema): Wording {
  const table = tables.findLast(({ name }) => list.startsWith(`${name}.`))?.name;
  const columns = table === undefined ? [] : `, ${list}`.split(`, ${table}.`).slice(1);
  return table !== undefined && columns.length > 1
    ? say('message.database.unique.together', { columns: qualified(table, columns) })
    : say('message.database.unique', { column: list });
}

function uniqueIndex(index: string, { ddl, schema }: FailedRun): Wording | undefined {
  const node = commandsIn(ddl, Kind.CreateIndex).find(({ newObject }) => nameOf(newObject) === index);
  const table = tableNamed(schema, nameOf(node?.tableName))?.name;
  return node && table
    ? say('message.database.unique.index', { table, index, keys: node.sortKeys.map(({ text }) => text) })
    : undefined;
}

/** SQLite labels a failed check with its name, or else its condition. If that starts with a quoted name, only that is given. */
function check(label: string, { ddl, target }: FailedRun): Wording {
  const isTarget = ({ name }: TableDefinition) => Number(sameName(name, target));
  for (const definition of TableDefinition.allIn(ddl).sort((one, other) => isTarget(other) - isTarget(one))) {
    const { name: table } = definition;
    const matches = definition.constraints().flatMap(({ node, name, columns, type }) => {
      if (node.rule !== Kind.CheckConstraint) return [];
      const condition = node.text.replace(/^[^(]*\(|\)$/g, '').trim();
      const quoted = /^("([^"]|"")*"|`[^`]*`|\[[^\]]*\]|'[^']*')/.exec(condition)?.[0];
      const isMatch = name === label || (quoted ? unquote(quoted) : condition) === label;
      return isMatch ? { condition, columns, type } : [];
    });
    const [first, second] = matches;
    if (!first) continue;
    if (first.type && !second) return typeError(qualified(table, first.columns), first.type);
    return say('message.database.check', { table, check: matches.map(({ condition }) => condition).join(' and ') });
  }
  return say('message.database.check', { table: target, check: label });
}

function keyTypeError(schema: Schema, target: string): Wording | undefined {
  const table = tableNamed(schema, target);
  return table?.primaryKey?.length === 1 ? typeError(qualified(table.name, table.primaryKey), 'int') : undefined;
}

function typeError(column: string, type: TypeName): Wording {
  return say('message.database.type', { column, values: valuesOf(type) });
}
