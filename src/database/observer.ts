import { catalogue, say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { tableNamed } from '../sql/dialects/sqlite/to-sql/request.js';
import { descendants, textOf } from '../sql/tree.js';
import type { Wording } from '../toolkit.js';
import { type Connection, numbers } from './connection.js';
import type { ContentsReader } from './contents.js';
import type { Success } from './database.js';
import { type Effect, EffectCounter, effectsInWords, splitEffects } from './effects.js';
import { rowCount } from './execute.js';
import { isAction, type Job } from './job.js';
import type { Task } from './task.js';

export interface Observation {
  success: Success;
  /** Those on the statement's own table come first. Finding them may take a parse. */
  effects(): Effect[];
}

/** Runs tasks, and says what came of each. */
export class Observer {
  readonly counter: EffectCounter;

  constructor(
    private readonly connection: Connection,
    private readonly contents: ContentsReader,
  ) {
    this.counter = new EffectCounter(connection, contents);
  }

  /** Gets ready to count the statement's effects. A plain insert has none but its own, and is not even parsed. */
  prepare(job: Job): void {
    const { contents, counter } = this;
    const { form } = job;
    if (!isAction(form)) counter.stop();
    if (!isAction(form) && form !== 'drop_table') return;
    const mayCascade = (form !== 'insert' || job.resolves('replace')) && contents.mayHave('action');
    if (mayCascade || contents.mayHave('trigger') || job.isUpsert) counter.watch(job.target, job.isUpsert);
  }

  observe(job: Job, task: Task): Observation {
    const { form, changesStructure } = job;
    const counts = () => (isAction(form) || form === 'drop_table' ? this.connection.changes() : []);
    const [before = 0] = counts();
    this.counter.take();
    const size = this.sizeIfReplacing(job);
    const { rows, sql, changed, remark } = task();
    const [after = 0, last = 0] = counts();
    const own = after > before ? (changed ?? last) : 0;
    const other = after - before - own;
    const counted = this.counter.take();
    const replaced = size === undefined ? 0 : size + (form === 'insert' ? own : 0) - (this.sizeIfReplacing(job) ?? 0);
    if (replaced > 0) counted.unshift({ table: job.target, action: 'delete', count: replaced });
    const split = () =>
      isAction(form) ? splitEffects(counted, job.target, form, own, job.isUpsert) : { direct: [], indirect: counted };
    const { direct, indirect } = counted.length > 0 ? split() : { direct: [], indirect: [] };

    // `alter table` tests the rows with a query of its own, whose columns show through.
    const result = rows?.columns.length && !changesStructure ? rows : undefined;
    const ownNotes = isAction(form)
      ? (direct.length > 0 ? direct : [{ action: form, count: own }]).map(({ action, count }) =>
          say(`phrase.${action === 'insert' && job.resolves('replace') ? 'replace' : action}`, {
            rows: rowCount(count),
          }),
        )
      : [!result && !remark && say('phrase.done')];
    const notes = [...ownNotes, other + replaced > 0 && this.otherRows(job, other, indirect), remark];
    const success: Success = {
      ok: true,
      form,
      notes: notes.flatMap((note) => (note ? catalogue.phrase(note) : [])),
      changes: { own, other },
      wrote: after > before || changesStructure || form === undefined,
    };
    if (result) success.result = result;
    if (sql) success.sql = sql;
    return { success, effects: () => Object.values(split()).flat() };
  }

  /** SQLite does not count the rows that `replace` removes. Counting the table takes a scan, which a script is spared. */
  private sizeIfReplacing(job: Job): number | undefined {
    const [table] =
      job.asks && job.resolves('replace') ? descendants(descendants(job.statement?.tree, 'Target')[0], 'Table') : [];
    return (
      table && job.statement && numbers(this.connection, `select count(*) from ${textOf(job.statement, table)}`)[0]
    );
  }

  private otherRows(job: Job, count: number, effects: Effect[]): Wording | undefined {
    if (effects.length > 0) return say('phrase.also', { effects: effectsInWords(effects, 'did') });
    // A virtual table stores each row as several, which are its own business.
    if (job.changesStructure || tableNamed(this.contents.read(job.tables).schema, job.target)?.kind === 'virtual')
      return undefined;
    return count === 1
      ? say('phrase.other_rows.one')
      : say('phrase.other_rows.many', { count: count.toLocaleString('en-US') });
  }
}
