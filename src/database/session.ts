import type { Schema } from '../sql/schema.js';
import { scriptOf } from '../sql/to-sql/plan.js';
import { catalogue, Refusal, say } from '../sql/to-sql/refusal.js';
import { numberingEdits } from '../sql/to-sql/rows.js';
import { planOf } from '../sql/to-sql/to-sql.js';
import { descendants, textOf } from '../sql/tree.js';
import type { Edit, Wording } from '../toolkit.js';
import { type Connection, query, type Rows, UnboundParameters } from './connection.js';
import { ContentsReader } from './contents.js';
import type { Outcome, RunOptions, Status, Success } from './database.js';
import { execute, rowCount } from './execute.js';
import { failureOf } from './failure.js';
import { Inquest } from './inquest.js';
import { Job } from './job.js';

/** Characters and bytes in one result. */
const LARGEST_RESULT = 16 * 1024 * 1024;
const STRUCTURE_FORM = /^(create|alter|drop|add|rename)_/;
/** These change no table's structure, unless they fail and roll a transaction back. */
const PLAIN_FORMS = new Set(['select', 'insert', 'update', 'delete', 'show_data']);
/** Scripts for the sqlite3 shell often start with these, which only say how to show things. */
const DISPLAY_SETTING = /^\.(headers?|mode|width|nullvalue|timer|echo|changes|bail)\b/;

/** Runs statements of either mode on a connection. It does no I/O of its own, so it works wherever SQLite does. */
export class Session {
  private readonly contents: ContentsReader;

  constructor(private readonly connection: Connection) {
    this.contents = new ContentsReader(connection);
    query(connection, 'pragma foreign_keys = on');
  }

  schema(): Schema {
    return this.contents.glance().schema;
  }

  status(): Status {
    return this.contents.status();
  }

  /** Runs one statement. */
  run(text: string, { mode = 'advanced', rows = 1000, form }: RunOptions = {}): Outcome {
    // SQLite takes a NUL for the end of the text, and would run a `delete` without the `where` after it.
    const nul = text.indexOf('\0');
    if (nul >= 0) return failureOf(say('message.database.nul_character'), { from: nul, to: nul + 1 }, mode);

    const job = new Job(text, mode, { rows, size: LARGEST_RESULT });
    const wasInTransaction = this.connection.inTransaction;
    const inquest = () => {
      const { connection, contents } = this;
      return new Inquest({ connection, contents, text, mode, statement: job.statement, wasInTransaction });
    };
    const written = () => this.connection.changes()[0] ?? 0;
    let before: number | undefined;
    try {
      before = written();
      const isKnown = mode === 'advanced' && PLAIN_FORMS.has(form ?? '');
      const outcome = isKnown ? this.runSql(job, form) : this.readAndRun(job, inquest());
      if (!PLAIN_FORMS.has((outcome.ok && outcome.form) || '')) this.contents.forget();
      return outcome;
    } catch (error) {
      this.contents.forget();
      // Simple mode undoes the whole of a statement that fails.
      const wrote = before !== undefined && !job.isSimple && written() > before;
      return { ...inquest().failure(error, job.steps), ...(wrote && { wrote }) };
    }
  }

  private readAndRun(job: Job, inquest: Inquest): Outcome {
    const { statement, isSound, isSimple } = job;
    // In advanced mode SQLite has the last word, even on syntax.
    if ((isSimple && !isSound) || !job.isOneStatement) throw new Refusal(say('message.database.one_statement'));
    if (!statement || !isSimple) return this.runSql(job, isSound ? statement?.form : undefined);

    const { connection, contents } = this;
    const planned = contents.read();
    const plan = planOf(statement, planned);
    job.steps = plan.steps;
    // SQLite would accept many a table that can never work.
    const mistake = STRUCTURE_FORM.test(statement.form ?? '') && inquest.mistake();
    if (mistake) return mistake;
    const success = this.observe(statement.form, () => {
      const result = execute(connection, plan, job.limit, () => contents.read() === planned);
      return plan.description ?? result;
    });
    return { ...success, sql: scriptOf(plan) };
  }

  private runSql(job: Job, form: string | undefined): Success {
    if (form === 'shell_command') {
      const command = job.statement ? textOf(job.statement, job.statement.tree) : '';
      if (!DISPLAY_SETTING.test(command)) throw new Refusal(say('message.database.shell_command', { command }));
      return this.observe(form, () => undefined, say('phrase.display_setting', { command }));
    }
    const attempt = (edits: readonly Edit[], remark?: Wording) => {
      const sql = job.edited(edits);
      job.steps = [sql];
      return this.observe(form, () => query(this.connection, sql, job.limit), remark);
    };
    const mayNumber = form === 'insert' && this.contents.mayHaveSerial();
    const numbering = mayNumber && job.statement ? numberingEdits(job.statement, this.contents.read().schema) : [];
    const shown = numbering.length > 0 && { sql: `${job.edited(numbering)};` };
    try {
      return { ...attempt(numbering), ...shown };
    } catch (error) {
      if (!(error instanceof UnboundParameters && job.isSound)) throw error;
      const parameters = descendants(job.statement?.tree, 'parameter');
      const nulls = parameters.map(({ from, to }) => ({ from, to, insert: ' null ' }));
      return { ...attempt([...numbering, ...nulls], say('phrase.unbound_parameters')), ...shown };
    }
  }

  /** Does the work of a statement, and says what came of it. */
  private observe(form: string | undefined, work: () => Rows | undefined, remark?: Wording): Success {
    const changesRows = form === 'insert' || form === 'update' || form === 'delete';
    const counts = () => (changesRows || form === 'drop_table' ? this.connection.changes() : []);
    const [before = 0] = counts();
    const rows = work();
    const [after = 0, last = 0] = counts();
    const own = after > before ? last : 0;
    const other = after - before - own;

    // `alter table` tests the rows with a query of its own, whose columns show through.
    const changesStructure = STRUCTURE_FORM.test(form ?? '');
    const result = rows?.columns.length && !changesStructure ? rows : undefined;
    const notes = [
      changesRows ? say(`phrase.${form}`, { rows: rowCount(own) }) : !result && !remark && say('phrase.done'),
      other === 1 && say('phrase.other_rows.one'),
      other > 1 && say('phrase.other_rows.many', { count: other.toLocaleString('en-US') }),
      remark,
    ];
    return {
      ok: true,
      form,
      ...(result && { result }),
      notes: notes.flatMap((note) => (note ? catalogue.phrase(note) : [])),
      changes: { own, other },
      wrote: after > before || changesStructure || form === undefined,
    };
  }
}
