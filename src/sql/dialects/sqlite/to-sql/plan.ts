import type { Wording } from '../../../../toolkit.js';
import { catalogue, type Refusal, say } from './refusal.js';

/** A rule that a statement adds, and that rows which are already there may break. */
export interface Rule {
  /** A query for the rows that break it. */
  breakers: string;
  complaint(rows: Wording): Wording;
  /** SQLite does not test it while the table is rebuilt, so the query must run first. */
  isUntested?: boolean;
}

/** A column on its own, in which its default must be able to stand. */
export interface DefaultTrial {
  columnSql: string;
  complaint: Wording;
}

/** A query for what a statement is about to store. */
export interface ValueTrial {
  query: string;
  /** Refuses a row of the query whose value cannot be stored as it is. */
  judge(row: readonly unknown[]): Refusal | undefined;
}

/** Steps that drop a table and make it again. Foreign keys must be off meanwhile, or the drop would cascade. */
export interface Rebuild {
  table: string;
  /** A free name for a temporary table. */
  spareName: string;
  /** The place of the drop among the steps, and of the first step that only clears up. */
  dropAt: number;
  clearUpAt: number;
  /** Conditions: that the table is the one that the steps were made for, and that nothing of it has been lost. */
  before: string[];
  after: string[];
}

/** What a statement comes to in SQL. */
export interface Plan {
  /** To be run in order, as one transaction. */
  steps: string[];
  rebuild?: Rebuild;
  rules?: Rule[];
  defaults?: DefaultTrial[];
  trials?: ValueTrial[];
  /** A clearer answer than the rows of the last step. */
  description?: { columns: string[]; rows: string[][] };
  /** For each column of the result, the places that its type has after the point. */
  scales?: (number | undefined)[];
}

/** A plan as a script that does the same in advanced mode, and in any other program. */
export function scriptOf({ steps, rebuild, rules = [] }: Plan): string {
  return rebuild ? rebuildScript(steps, rebuild, rules) : steps.map((step) => `${step};`).join('\n');
}

/**
 * Many shells go on after an error, and would commit an empty table. So two statements each leave a mark if all is well,
 * and one that cannot fail to compile rolls back unless it finds both.
 */
function rebuildScript(steps: readonly string[], rebuild: Rebuild, rules: readonly Rule[]): string {
  const { spareName, dropAt, clearUpAt, before, after } = rebuild;
  const marks = `temp.${spareName}`;
  const mark = (conditions: string[]) => `insert into ${marks} select true\n  where ${conditions.join('\n  and ')}`;
  const unbroken = rules.flatMap(({ isUntested, breakers }) => (isUntested ? `not exists (${breakers})` : []));
  const script = (...all: string[]) => all.map((step) => `${step};`).join('\n');
  const comment = (key: 'rebuild' | 'rebuild.check') => `-- ${catalogue.phrase(say(`phrase.${key}`))}`;
  return [
    comment('rebuild'),
    script(
      'pragma foreign_keys = off',
      `create table if not exists ${marks} (nothing_is_lost check (nothing_is_lost))`,
    ),
    script('begin immediate', ...steps.slice(0, dropAt), mark(['not (select * from pragma_foreign_keys)', ...before])),
    // Some errors end the transaction. The savepoint then starts another, so that the drop is never committed by itself.
    script('savepoint rebuild', ...steps.slice(dropAt, clearUpAt)),
    comment('rebuild.check'),
    script(mark([...after, ...unbroken]), `insert or rollback into ${marks} select count(*) = 2 from ${marks}`),
    script(...steps.slice(clearUpAt), 'commit', `drop table ${marks}`, 'pragma foreign_keys = on'),
  ].join('\n');
}
