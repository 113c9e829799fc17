import type { DefaultTrial, Plan, Rule, ValueTrial } from '../sql/dialects/sqlite/to-sql/plan.js';
import { Refusal, say } from '../sql/dialects/sqlite/to-sql/refusal.js';
import type { Wording } from '../toolkit.js';
import { type Connection, inSavepoint, numbers, query, type Rows } from './connection.js';

const NAMED_ROWS = { rows: 10, size: 100_000 };
const BROKEN_RULE = /constraint failed|NOT NULL column|type mismatch|non-deterministic/;

/** Existing rows break the rule that a statement would add. */
export class RowsInTheWay extends Refusal {
  constructor(
    wording: Wording,
    readonly rows: Rows,
  ) {
    super(wording);
  }
}

export function rowCount(count: number): Wording {
  return count === 1 ? say('phrase.rows.one') : say('phrase.rows.many', { count: count.toLocaleString('en-US') });
}

/**
 * Carries out all of a plan or none of it, and gives the rows that its last step changed. `isCurrent` tells whether the
 * schema is still the one that it was made for.
 */
export function execute(connection: Connection, plan: Plan, isCurrent: () => boolean): number | undefined {
  const { steps, rebuild, rules = [], defaults = [], trials = [] } = plan;
  const atomically = () =>
    inSavepoint(connection, { keep: true }, () => {
      // A column that another program has just added would be lost.
      if (rebuild && !isCurrent()) throw new Refusal(say('message.database.locked.changed'));
      for (const rule of rules) if (rule.isUntested) refuseBreakers(connection, rule);
      for (const trial of trials) tryValues(connection, trial);
      for (const step of steps) query(connection, step);
      // A full-text table writes when the transaction ends, and so changes the count.
      const [, changed] = connection.changes();
      for (const trial of defaults) tryDefault(connection, trial);
      return changed;
    });
  try {
    return rebuild ? withoutForeignKeys(connection, rebuild.table, atomically) : atomically();
  } catch (error) {
    if (BROKEN_RULE.test(String(error))) for (const rule of rules) refuseBreakers(connection, rule);
    throw error;
  }
}

function withoutForeignKeys<T>(connection: Connection, table: string, work: () => T): T {
  // Inside a transaction the pragma does nothing, and dropping the table would cascade.
  if (connection.inTransaction) throw new Refusal(say('message.database.rebuild_in_transaction', { table }));
  const [setting] = numbers(connection, 'pragma foreign_keys');
  query(connection, 'pragma foreign_keys = off');
  try {
    return work();
  } finally {
    query(connection, `pragma foreign_keys = ${setting}`);
  }
}

function tryValues(connection: Connection, trial: ValueTrial): void {
  for (const row of connection.run(trial.query).rows) {
    const refusal = trial.judge(row);
    if (refusal) throw refusal;
  }
}

/** Only a real column converts a value as the table's own will. */
function tryDefault(connection: Connection, { columnSql, complaint }: DefaultTrial): void {
  inSavepoint(connection, { keep: false }, () => {
    query(connection, `create table temp.clausewise_trial (${columnSql})`);
    try {
      query(connection, 'insert into temp.clausewise_trial default values');
    } catch (error) {
      throw BROKEN_RULE.test(String(error)) ? new Refusal(complaint) : error;
    }
  });
}

function refuseBreakers(connection: Connection, { breakers, complaint }: Rule): void {
  const [count = 0] = numbers(connection, `select count(*) from (${breakers})`);
  if (count > 0) throw new RowsInTheWay(complaint(rowCount(count)), query(connection, breakers, NAMED_ROWS));
}
