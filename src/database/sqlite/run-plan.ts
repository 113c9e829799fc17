import type { Wording } from '../../toolkit.js';
import type { Rows } from '../database.js';
import { rowCount, say } from '../messages.js';
import { type Connection, inSavepoint, numbers, query, withPragma } from './connection.js';
import type { Context } from './context.js';
import { type DefaultCheck, Refusal, type RowRule, refusalFor } from './dialect.js';
import type { StatementPlan } from './plan.js';
import type { Statement } from './statement.js';

const SHOWN_VIOLATIONS = { rows: 10, size: 100_000 };
const BROKEN_RULE = /constraint failed|NOT NULL column|type mismatch|non-deterministic/;

export interface PlanResult {
  rows?: Rows;
  /** The rows that the last step of an atomic plan changed. */
  changed?: number | undefined;
  note?: Wording | undefined;
}

/** Existing rows break the rule that a statement would add. */
export class RowsInTheWay extends Refusal {
  constructor(
    wording: Wording,
    readonly rows: Rows,
  ) {
    super(wording);
  }
}

/** Runs a plan. It can be run again, if what it did has been rolled back. */
export function runPlan(context: Context, statement: Statement, plan: StatementPlan): PlanResult {
  const { steps, description, scales, note } = plan;
  if (plan.atomic) return { changed: runAtomically(context, statement, plan) };
  if (description)
    return {
      rows: { columns: description.headings.map((own) => context.messages.phrase(own)), rows: description.rows },
    };
  if (steps[0] === undefined) return { note };
  const rows = query(context.connection, steps[0], statement.limit);
  return { rows: scales ? { ...rows, scales } : rows };
}

function runAtomically({ connection, schemas }: Context, statement: Statement, plan: StatementPlan) {
  const { steps, rebuild, rules = [], defaultChecks = [], valueChecks = [] } = plan;
  const run = () =>
    inSavepoint(connection, { keep: true }, () => {
      // A column that another program has just added would be lost.
      if (rebuild && schemas.read(statement.tables).ddl !== plan.atomic?.ddl)
        throw new Refusal(say('message.database.locked.changed'));
      for (const rule of rules) if (rule.isUntested) refuseViolations(connection, rule);
      for (const check of valueChecks)
        for (const row of connection.run(check.query).rows) {
          const refusal = refusalFor(check, row);
          if (refusal) throw refusal;
        }
      for (const step of steps) query(connection, step);
      // The count is read now, since a full-text table changes it by writing when the transaction ends.
      const [, changed] = connection.changes();
      for (const check of defaultChecks) checkDefault(connection, check);
      return changed;
    });
  // Inside a transaction foreign keys cannot be turned off, and dropping the table would cascade.
  if (rebuild && connection.inTransaction)
    throw new Refusal(say('message.database.rebuild_in_transaction', { table: rebuild.table }));
  try {
    return rebuild ? withPragma(connection, 'foreign_keys', 0, run) : run();
  } catch (error) {
    if (BROKEN_RULE.test(String(error))) for (const rule of rules) refuseViolations(connection, rule);
    throw error;
  }
}

/** The default is tried in a scratch table, since only a real column converts a value as the table's own will. */
function checkDefault(connection: Connection, { columnSql, message }: DefaultCheck): void {
  inSavepoint(connection, { keep: false }, () => {
    query(connection, `create table temp.clausewise_trial (${columnSql})`);
    try {
      query(connection, 'insert into temp.clausewise_trial default values');
    } catch (error) {
      throw BROKEN_RULE.test(String(error)) ? new Refusal(message) : error;
    }
  });
}

function refuseViolations(connection: Connection, { violations, message: { key, values } }: RowRule): void {
  const [count = 0] = numbers(connection, `select count(*) from (${violations})`);
  if (count === 0) return;
  const wording = { key, values: { ...values, rows: rowCount(count) } };
  throw new RowsInTheWay(wording, query(connection, violations, SHOWN_VIOLATIONS));
}
