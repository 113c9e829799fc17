import { Definition, nameIn, typeCheckIn } from '../sql/dialects/sqlite/to-sql/definition.js';
import { say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { qualified, tableNamed } from '../sql/dialects/sqlite/to-sql/request.js';
import { type TypeName, valuesOf } from '../sql/dialects/sqlite/to-sql/types.js';
import { sameName, unquote } from '../sql/names.js';
import type { Schema } from '../sql/schema.js';
import { children, textOf } from '../sql/tree.js';
import type { Wording } from '../toolkit.js';
import { type Attempt, brokenLink } from './broken-link.js';

type Reader = (found: string[], attempt: Attempt & { ddl: string }) => Wording | undefined;

const LOCKED = /^database (table )?is locked/;
const READ_ONLY = /^attempt to write a readonly database/;

/** Errors are told apart by SQLite's messages, which every build gives. Not every one gives the extended codes. */
const READERS: [RegExp, Reader][] = [
  [
    /^UNIQUE constraint failed: index '(.*)'$/s,
    ([index = ''], { ddl }) => uniqueIndex(index.replaceAll("''", "'"), ddl),
  ],
  [/^UNIQUE constraint failed: (.*)$/s, ([list = ''], { schema }) => unique(list, schema)],
  [/^NOT NULL constraint failed: (.*)$/s, ([column = '']) => say('message.database.not_null', { column })],
  [/^CHECK constraint failed: (.*)$/s, ([label = ''], attempt) => check(label, attempt)],
  [/^FOREIGN KEY constraint failed$/, (_, attempt) => brokenLink(attempt)],
  [
    /^foreign key mismatch - "(.*)" referencing "(.*)"$/s,
    ([child = '', parent = '']) => say('message.database.parent_not_key.declared', { child, parent }),
  ],
  [/^datatype mismatch$/, (_, { schema, target }) => keyMisfit(schema, target)],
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
export function runTimeError(message: string, attempt: Attempt & { ddl: string }): Wording | undefined {
  for (const [pattern, read] of READERS) {
    const found = pattern.exec(message);
    if (found) return read(found.slice(1), attempt);
  }
  return undefined;
}

/** An error that is about the file, and no statement. */
export function fileError(reason: string): Wording {
  if (LOCKED.test(reason)) return say('message.database.locked');
  if (READ_ONLY.test(reason)) return say('message.database.read_only');
  return say('message.database.refused', { reason });
}

/** The list is not quoted, and names can hold dots and commas, so it is read by the tables that there are. */
function unique(list: string, { tables }: Schema): Wording {
  const table = tables.findLast(({ name }) => list.startsWith(`${name}.`))?.name;
  const columns = table === undefined ? [] : `, ${list}`.split(`, ${table}.`).slice(1);
  return table !== undefined && columns.length > 1
    ? say('message.database.unique.together', { columns: qualified(table, columns) })
    : say('message.database.unique', { column: list });
}

function uniqueIndex(index: string, ddl: string): Wording | undefined {
  for (const { name: table, dependents } of Definition.allIn(ddl)) {
    const statement = dependents.find((own) => own.form === 'create_index' && nameIn(own, 'NewName') === index);
    const keys = statement && children(statement.tree.children[0], 'SortKey').map((key) => textOf(statement, key));
    if (keys) return say('message.database.unique.index', { table, index, keys });
  }
  return undefined;
}

/** SQLite labels a check with its name, or else its condition, cut short after a quoted name that it starts with. */
function check(label: string, { ddl, target = '' }: Attempt & { ddl: string }): Wording {
  const isTarget = ({ name }: Definition) => Number(sameName(name, target));
  for (const definition of Definition.allIn(ddl).sort((one, other) => isTarget(other) - isTarget(one))) {
    const { statement, name: table } = definition;
    const matches = definition.constraints().flatMap(({ node, name, columns }) => {
      if (node.rule !== 'CheckConstraint') return [];
      const condition = textOf(statement, node)
        .replace(/^[^(]*\(|\)$/g, '')
        .trim();
      const quoted = /^("([^"]|"")*"|`[^`]*`|\[[^\]]*\]|'[^']*')/.exec(condition)?.[0];
      const isMatch = name === label || (quoted ? unquote(quoted) : condition) === label;
      return isMatch ? { condition, columns, type: typeCheckIn(statement, node) } : [];
    });
    const [first, second] = matches;
    if (!first) continue;
    if (first.type && !second) return misfit(qualified(table, first.columns), first.type);
    return say('message.database.check', { table, check: matches.map(({ condition }) => condition).join(' and ') });
  }
  return say('message.database.check', { table: target, check: label });
}

function keyMisfit(schema: Schema, target = ''): Wording | undefined {
  const table = tableNamed(schema, target);
  return table?.primaryKey?.length === 1 ? misfit(qualified(table.name, table.primaryKey), 'int') : undefined;
}

function misfit(column: string, type: TypeName): Wording {
  return say('message.database.type', { column, values: valuesOf(type) });
}
