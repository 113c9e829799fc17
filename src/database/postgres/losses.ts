// What a person should be told before a statement runs. Nothing is tried and rolled back, since that would fire triggers
// and use up sequences. Rows are counted by queries that cannot write.

import * as Kind from '../../generated/postgres-kinds.js';
import { postgres } from '../../sql/dialects/postgres/index.js';
import { names } from '../../sql/dialects/postgres/names.js';
import { descendants, type Node, type Syntax, whereOf } from '../../sql/model/syntax.js';
import { listed, type Wording } from '../../toolkit.js';
import type { Failure } from '../database.js';
import { doubtsAbout } from '../doubts.js';
import { DatabaseError, effectsInWords, rowCount } from '../messages.js';
import { mistakeIn, query } from './inspect.js';
import { say, sayShared } from './messages.js';
import type { Session } from './session.js';
import { Statement } from './statement.js';

/** The time for counting the rows of one table. After it, the question is put without a number. */
const COUNT_MS = 2000;

/** The tables that a delete from the table `$1` would go on to change. */
const REACHED = `
with recursive reached (oid, action) as (
  select to_regclass($1)::oid, null::"char"
  union
  select conrelid, confdeltype
  from reached join pg_constraint on confrelid = reached.oid and conparentid = 0 and confdeltype in ('c', 'n', 'd')
  where coalesce(action, 'c') = 'c'
)
select distinct oid::regclass::text from reached where action is not null order by 1`;

/** The body of a `do` is text, so its words are all there is to go by. */
const REMOVES = /\b(delete\s+from|update\s[^;]{1,200}?\sset|truncate|drop\s+(table|schema|column|owned))\b/i;

const HAS_COLUMN = 'select from pg_attribute where attrelid = to_regclass($1) and attname = $2';

interface Asking {
  session: Session;
  statement: Statement;
  signal: AbortSignal | undefined;
}

/** The failure that asks a person to confirm a statement, if they should. It may also be a mistake that was met on the way. */
export async function question(
  session: Session,
  statement: Statement,
  signal: AbortSignal | undefined,
): Promise<Failure | undefined> {
  const { messages } = session;
  const losses = await lossesOf({ session, statement, signal });
  if (losses.length === 0) return undefined;
  const mistake = await mistakeIn(session, statement);
  if (mistake) return mistake;
  losses.push(say(session.status.inTransaction ? 'phrase.loss.until_commit' : 'phrase.loss.for_good'));
  const sentences = losses.map((loss) => messages.phrase(loss)).join(' ');
  const whole = { from: 0, to: statement.sql.length };
  return messages.failure(sayShared('message.database.unconfirmed', { losses: sentences }), whole);
}

async function lossesOf(asking: Asking): Promise<Wording[]> {
  const { statement } = asking;
  const { command } = statement;
  const runsChanges =
    statement.isAboutRows || command === 'copy' || (command === 'explain' && statement.has('analyze', 'analyse'));
  const drops = /^(drop|truncate|alter)$/.test(command) && statement.has('drop', 'truncate');
  if (command === 'do') return REMOVES.test(statement.sql) ? [say('phrase.loss.code')] : [];
  if (command === 'alter' && !drops) return statement.has('type') ? retypedBy(asking) : [];
  if (!drops && !(runsChanges && statement.has('update', 'delete'))) return [];
  const tree = statement.tree();
  if (!tree) return [say('phrase.loss.unread')];

  if (drops) return [...(await droppedBy(tree.command as Node, asking)), ...(await retypedBy(asking))];
  const losses: Wording[] = [];
  for (const core of [...descendants(tree, Kind.UpdateCore), ...descendants(tree, Kind.DeleteCore)])
    losses.push(...(await changedBy(core, asking)));
  for (const core of descendants(tree, Kind.MergeCore)) losses.push(...(await mergedBy(core, asking)));
  return losses;
}

async function changedBy(core: Syntax.UpdateCore | Syntax.DeleteCore, asking: Asking): Promise<Wording[]> {
  const { session } = asking;
  const where = whereOf(core);
  if (core.cursorRow) return [];
  const doubts = await doubtsIn(where?.condition, asking);
  if (where && doubts.length === 0) return [];

  const [table] = descendants(core.target, Kind.Table);
  const sources = core.fromClause?.sources;
  const test = sources ? `where exists (select from ${sources.text} ${where?.text ?? ''})` : (where?.text ?? '');
  const count = await countOf(`select count(*) from ${core.target?.text} ${test}`, asking);
  if (count === 0) return [];
  const [action, name] = [core.rule === Kind.UpdateCore ? 'update' : 'delete', table?.text ?? ''] as const;
  const effects = effectOn(name, action, count, !where);
  const reached = action === 'delete' ? await session.readOnly(() => session.client.rows(REACHED, [name])) : [];
  const tables = listed(
    reached.map(([own]) => say('phrase.name', { name: own ?? '' })),
    'and',
  );
  return [
    ...doubts,
    sayShared(`phrase.loss.${where ? 'doubted' : 'no_where'}`, { effects }),
    ...(reached.length > 0 ? [say('phrase.loss.reached', { tables })] : []),
  ];
}

/** A `merge` reaches all the rows that its source lacks, or all of them if its `on` does not say what was meant. */
async function mergedBy({ target, fromClause, on, mergeWhens }: Syntax.MergeCore, asking: Asking): Promise<Wording[]> {
  const name = descendants(target, Kind.Table)[0]?.text ?? '';
  const matches = `exists (select from ${fromClause?.sources?.text} where ${on?.condition?.text})`;
  const doubts = await doubtsIn(on?.condition, asking);
  const losses: Wording[] = [];
  for (const branch of mergeWhens) {
    if (branch.rule !== Kind.MergeWhen_existing || branch.doNothing || branch.condition) continue;
    if (branch.matched && doubts.length === 0) continue;
    const test = `${branch.matched ? '' : 'not '}${matches}`;
    const count = await countOf(`select count(*) from ${target?.text} where ${test}`, asking);
    const effects = effectOn(name, branch.delete ? 'delete' : 'update', count, false);
    if (count !== 0) losses.push(sayShared('phrase.loss.doubted', { effects }));
  }
  return losses[0] ? [...doubts, ...losses] : [];
}

async function doubtsIn(condition: Node | undefined, { session, statement }: Asking): Promise<Wording[]> {
  const options = { schema: await session.schema(), strings: session.messages.strings };
  return doubtsAbout(postgres.open(statement.sql, options), condition, names);
}

function effectOn(table: string, action: 'update' | 'delete', count: number | undefined, isAll: boolean) {
  if (count !== undefined) return effectsInWords([{ table, action, count }], 'would');
  return say(`phrase.uncounted.${action}`, { table, rows: say(isAll ? 'phrase.rows.all' : 'phrase.rows.unknown') });
}

async function droppedBy(command: Node, asking: Asking): Promise<Wording[]> {
  const { statement, session } = asking;
  const { form } = statement;
  if (form === 'drop_database') return [say('phrase.loss.database')];
  if (command.rule === Kind.DropOwned) return [say('phrase.loss.owned')];

  const losses: Wording[] = [];
  const tables = ['drop_table', 'truncate', 'alter_table'].includes(form ?? '') ? descendants(command, Kind.Table) : [];
  const existing: string[] = [];
  for (const { text } of form === 'alter_table' ? tables.slice(0, 1) : tables) {
    if (await finds('select where to_regclass($1) is not null', [text], session)) existing.push(text);
  }
  if (tables.length > 0 && existing.length === 0) return [];
  for (const table of existing) {
    const dropped = descendants(command, Kind.Alteration_dropColumn).flatMap((own) => descendants(own, Kind.OwnColumn));
    for (const column of form === 'alter_table' ? dropped.map(({ text }) => text) : ['*']) {
      if (column !== '*' && !(await finds(HAS_COLUMN, [table, names.read(column)], session))) continue;
      const count = await countOf(`select count(${column}) from ${table}`, asking);
      const rows = count === undefined ? say('phrase.rows.unknown') : rowCount(count);
      if (count === 0) continue;
      if (column !== '*') losses.push(sayShared('phrase.loss.column', { column: `${table}.${column}`, rows }));
      else losses.push(say(form === 'truncate' ? 'phrase.loss.truncate' : 'phrase.loss.dropped', { table, rows }));
    }
  }
  if (statement.has('cascade'))
    losses.push(say(form === 'truncate' ? 'phrase.loss.cascade.truncate' : 'phrase.loss.cascade'));
  return losses;
}

/** With no `using`, a column's new type rounds or cuts its values without a word. */
async function retypedBy(asking: Asking): Promise<Wording[]> {
  const tree = asking.statement.tree();
  const table = descendants(tree, Kind.Table)[0]?.text;
  const losses: Wording[] = [];
  for (const { ownColumn, columnAlteration: change } of descendants(tree, Kind.Alteration_alterColumn)) {
    if (!ownColumn || change?.rule !== Kind.ColumnAlteration_setType || !change.type || change.using) continue;
    const [column, type] = [ownColumn.text, change.type.text];
    const count = await countOf(`select count(*) from ${table} where ${column} <> cast(${column} as ${type})`, asking);
    if (count) losses.push(say('phrase.loss.retyped', { column: `${table}.${column}`, type, rows: rowCount(count) }));
  }
  return losses;
}

async function finds(sql: string, values: readonly string[], session: Session): Promise<boolean> {
  return (await session.readOnly(() => session.client.rows(sql, values))).length > 0;
}

/** Gives nothing if the rows cannot be counted in time, or if a policy would hide some of them. */
async function countOf(sql: string, { session, signal }: Asking): Promise<number | undefined> {
  const answer = await query(session, new Statement(sql), { milliseconds: COUNT_MS, signal }, ['row_security = off']);
  if (!answer.ok && signal?.aborted) throw new DatabaseError(answer);
  return answer.ok ? Number(answer.result.rows[0]?.[0]) : undefined;
}
