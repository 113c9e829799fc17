import type { Schema } from '../sql/schema.js';
import { type Plan, scriptOf } from '../sql/to-sql/plan.js';
import { readStatements } from '../sql/to-sql/read.js';
import { catalogue, Refusal, say } from '../sql/to-sql/refusal.js';
import { planOf } from '../sql/to-sql/to-sql.js';
import { descendants, textOf } from '../sql/tree.js';
import { applyEdits, type ParsedStatement, type Wording } from '../toolkit.js';
import { type Connection, type Limit, query, type Rows, UnboundParameters } from './connection.js';
import { ContentsReader, statusOf } from './contents.js';
import type { Outcome, RunOptions, Status, Success } from './database.js';
import { execute, rowCount } from './execute.js';
import { Inquest } from './inquest.js';

/** Characters and bytes in one result. */
const LARGEST_RESULT = 16 * 1024 * 1024;
const STRUCTURE_FORM = /^(create|alter|drop|add|rename)_/;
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
    return statusOf(this.connection);
  }

  /** Runs one statement. */
  run(text: string, { mode = 'advanced', rows = 1000 }: RunOptions = {}): Outcome {
    const { connection, contents } = this;
    const limit = { rows, size: LARGEST_RESULT };
    const { statements, diagnostics } = readStatements(text, mode);
    const [statement] = statements;
    const isSound = diagnostics.length === 0;
    const inquest = new Inquest({ connection, contents, text, mode, statement });

    const isSimple = (statement?.mode ?? mode) === 'simple';
    const guessedEnds = diagnostics.filter(({ code }) => code === 'syntax.missing_terminator').length;
    // In advanced mode SQLite has the last word, even on syntax.
    if ((isSimple && !isSound) || (isSound && !statement) || statements.length - guessedEnds > 1)
      return inquest.failure(new Refusal(say('message.database.one_statement')));

    let plan: Plan = { steps: [text.slice(mode === 'simple' ? statement?.locate(statement.tree).from : 0)] };
    try {
      if (!statement || !isSimple) return this.runSql(isSound ? statement : undefined, plan.steps.join(), limit);
      const planned = contents.read();
      plan = planOf(statement, planned);
      // SQLite would accept many a table that can never work.
      const mistake = STRUCTURE_FORM.test(statement.form ?? '') && inquest.mistake();
      if (mistake) return mistake;
      const success = this.observe(statement.form, () => {
        const result = execute(connection, plan, limit, () => contents.read() === planned);
        return plan.description ?? result;
      });
      return { ...success, sql: scriptOf(plan) };
    } catch (error) {
      return inquest.failure(error, plan.steps);
    }
  }

  private runSql(statement: ParsedStatement | undefined, sql: string, limit: Limit): Success {
    const form = statement?.form;
    if (statement && form === 'shell_command') {
      const command = textOf(statement, statement.tree);
      if (!DISPLAY_SETTING.test(command)) throw new Refusal(say('message.database.shell_command', { command }));
      return this.observe(form, () => undefined, say('phrase.display_setting', { command }));
    }
    try {
      return this.observe(form, () => query(this.connection, sql, limit));
    } catch (error) {
      if (!(error instanceof UnboundParameters && statement)) throw error;
      const nulls = descendants(statement.tree, 'parameter').map(({ from, to }) => ({ from, to, insert: ' null ' }));
      const filled = applyEdits(statement.text, nulls);
      return this.observe(form, () => query(this.connection, filled, limit), say('phrase.unbound_parameters'));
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
