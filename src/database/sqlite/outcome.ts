import * as Kind from '../../generated/sql-kinds.js';
import type { Wording } from '../../toolkit.js';
import type { Success } from '../database.js';
import { type Action, isAction } from '../forms.js';
import { type Effect, effectsInWords, rowCount, say } from '../messages.js';
import type { Attempt } from './attempt.js';
import { numbers } from './connection.js';
import { descendants, sameName, tableNamed } from './dialect.js';
import { runPlan } from './run-plan.js';
import type { Statement } from './statement.js';

export interface Counted {
  success: Success;
  /** The effects on the statement's own table, and then the rest. It is a function because it may take a parse. */
  effects(): Effect[];
}

/** Runs a statement's plan, counts the rows that it changed, and says what came of it. */
export function runCounted(attempt: Attempt): Counted {
  const { connection, counter, messages, statement, plan } = attempt;
  const { form, changesStructure } = statement;
  const counts = () => (isAction(form) || form === 'drop_table' ? connection.changes() : []);
  const [before = 0] = counts();
  counter.take();
  const size = sizeIfReplacing(attempt);
  const { rows, changed, note } = runPlan(attempt);
  const [after = 0, last = 0] = counts();
  const own = after > before ? (changed ?? last) : 0;
  const other = after - before - own;
  const counted = counter.take();
  const inserted = form === 'insert' ? own : 0;
  const replaced = size === undefined ? 0 : size + inserted - (sizeIfReplacing(attempt) ?? 0);
  if (replaced > 0) counted.unshift({ table: statement.target, action: 'delete', count: replaced });
  const split = () =>
    isAction(form) ? splitEffects(counted, statement, form, own) : { direct: [], indirect: counted };
  const { direct, indirect } = counted.length > 0 ? split() : { direct: [], indirect: [] };

  // `alter table` tests the rows with a query of its own, whose columns are no result of the user's.
  const result = rows?.columns.length && !changesStructure ? rows : undefined;
  const verbOf = (action: Action) => (action === 'insert' && statement.onConflict('replace') ? 'replace' : action);
  const ownNotes = isAction(form)
    ? (direct.length > 0 ? direct : [{ action: form, count: own }]).map(({ action, count }) =>
        say(`phrase.${verbOf(action)}`, { rows: rowCount(count) }),
      )
    : [!result && !note && say('phrase.done')];
  const notes = [...ownNotes, other + replaced > 0 && otherRows(attempt, other, indirect), note];
  const success: Success = {
    ok: true,
    form,
    notes: notes.flatMap((own) => (own ? messages.phrase(own) : [])),
    changes: { own, other },
    wrote: after > before || changesStructure || form === undefined,
  };
  if (result) success.result = result;
  if (plan.shownSql) success.sql = plan.shownSql;
  return { success, effects: () => Object.values(split()).flat() };
}

/** SQLite does not count the rows that `replace` removes. Counting the table takes a scan, which a script is spared. */
function sizeIfReplacing({ connection, statement }: Attempt): number | undefined {
  if (!statement.asks || !statement.onConflict('replace')) return undefined;
  const [table] = descendants(statement.core, Kind.Table);
  return table && numbers(connection, `select count(*) from ${table.text}`)[0];
}

/** Divides what was counted into what the statement did itself, which was `own` rows of its target, and the rest. */
function splitEffects(counted: readonly Effect[], { target, isUpsert }: Statement, action: Action, own: number) {
  const countOf = (wanted: Action) =>
    counted.find((effect) => effect.action === wanted && sameName(effect.table, target))?.count ?? 0;
  const updated = isUpsert ? Math.min(own - Math.min(own, countOf('insert')), countOf('update')) : 0;
  const direct: Effect[] = [
    { table: target, action, count: own - updated },
    { table: target, action: 'update', count: updated },
  ];
  const indirect = counted.map((effect) => {
    const same = sameName(effect.table, target) && direct.find((other) => other.action === effect.action);
    return same ? { ...effect, count: effect.count - same.count } : effect;
  });
  const hasRows = ({ count }: Effect) => count > 0;
  return { direct: direct.filter(hasRows), indirect: indirect.filter(hasRows) };
}

function otherRows({ schemas, statement }: Attempt, count: number, effects: Effect[]): Wording | undefined {
  if (effects.length > 0) return say('phrase.also', { effects: effectsInWords(effects, 'did') });
  if (statement.changesStructure) return undefined;
  // A virtual table stores each row as several, which the user need not hear of.
  if (tableNamed(schemas.read(statement.tables).schema, statement.target)?.kind === 'virtual') return undefined;
  if (count === 1) return say('phrase.other_rows.one');
  return say('phrase.other_rows.many', { count: count.toLocaleString('en-US') });
}
