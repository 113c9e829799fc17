import { scriptOf } from '../sql/dialects/sqlite/to-sql/plan.js';
import { Refusal, say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import { numberingEdits } from '../sql/dialects/sqlite/to-sql/rows.js';
import { planOf } from '../sql/dialects/sqlite/to-sql/to-sql.js';
import { sql } from '../sql/index.js';
import { descendants, textOf } from '../sql/tree.js';
import type { Edit, Wording } from '../toolkit.js';
import { type Connection, query, type Rows, UnboundParameters } from './connection.js';
import type { ContentsReader } from './contents.js';
import { execute } from './execute.js';
import type { Job } from './job.js';
import { onlyReads } from './script.js';

/** Scripts for the sqlite3 shell often start with these, which only say how to show things. */
const DISPLAY_SETTING = /^\.(headers?|mode|width|nullvalue|timer|echo|changes|bail)\b/;

/** Carries a statement out. It can be called again, if what it did has been rolled back. */
export type Task = () => {
  rows?: Rows | undefined;
  sql?: string | undefined;
  changed?: number | undefined;
  remark?: Wording;
};

/** Works out what to run for a statement, or throws a `Refusal`. */
export function taskFor(job: Job, connection: Connection, contents: ContentsReader): Task {
  // In advanced mode SQLite has the last word, even on syntax.
  if (!job.isKnown && ((job.isSimple && !job.isSound) || !job.isOneStatement))
    throw new Refusal(say('message.database.one_statement'));
  if (job.form !== 'shell_command') return (job.isSimple ? simpleTask : sqlTask)(job, connection, contents);
  const command = job.statement ? textOf(job.statement, job.statement.tree) : '';
  if (!DISPLAY_SETTING.test(command)) throw new Refusal(say('message.database.shell_command', { command }));
  return () => ({ remark: say('phrase.display_setting', { command }) });
}

function simpleTask(job: Job, connection: Connection, contents: ContentsReader): Task {
  const { statement, text, mode, form } = job;
  if (!statement) throw new Refusal(say('message.database.one_statement'));
  const planned = contents.read(job.tables);
  const plan = planOf(statement, planned);
  job.steps = plan.steps;
  // SQLite would accept many a table that can never work. The diagnosis of the failure then finds the same error.
  const diagnostics = job.changesStructure ? sql.open(text, { mode, schema: planned.schema }).diagnostics() : [];
  const mistake = diagnostics.find(({ severity }) => severity === 'error');
  if (mistake) throw new Refusal(say('message.database.refused', { reason: mistake.message }));

  const {
    steps: [step = ''],
    description,
    scales,
  } = plan;
  if (onlyReads(form))
    return () => ({
      rows: description ?? { ...query(connection, step, job.limit), ...(scales && { scales }) },
      sql: scriptOf(plan),
    });
  const isCurrent = () => contents.read(job.tables).ddl === planned.ddl;
  return () => ({ changed: execute(connection, plan, isCurrent), sql: scriptOf(plan) });
}

function sqlTask(job: Job, connection: Connection, contents: ContentsReader): Task {
  const mayNumber = job.form === 'insert' && contents.mayHave('serial');
  const numbering = mayNumber && job.statement ? numberingEdits(job.statement, contents.read(job.tables).schema) : [];
  job.steps = [job.edited(numbering)];
  const shown = numbering.length > 0 ? `${job.steps[0]};` : undefined;
  const attempt = () => query(connection, job.steps[0] ?? '', job.limit);
  return () => {
    try {
      return { rows: attempt(), sql: shown };
    } catch (error) {
      if (!(error instanceof UnboundParameters && job.isSound)) throw error;
      const parameters = descendants(job.statement?.tree, 'parameter');
      const nulls = parameters.map(({ from, to }): Edit => ({ from, to, insert: ' null ' }));
      job.steps = [job.edited([...numbering, ...nulls])];
      return { rows: attempt(), sql: shown, remark: say('phrase.unbound_parameters') };
    }
  };
}
