import type { Wording } from '../../toolkit.js';
import { catalogue, say } from './refusal.js';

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

/** What a statement comes to in SQL. */
export interface Plan {
  /** To be run in order, as one transaction. */
  steps: string[];
  /** The table that the steps drop and make again. Foreign keys must be off meanwhile, or the drop would cascade. */
  rebuilds?: string;
  rules?: Rule[];
  defaults?: DefaultTrial[];
  /** A clearer answer than the rows of the last step. */
  description?: { columns: string[]; rows: string[][] };
}

/** A plan as a script that does the same in advanced mode. */
export function scriptOf({ steps, rebuilds }: Plan): string {
  const script = (all: string[]) => all.map((step) => `${step};`).join('\n');
  if (rebuilds === undefined) return script(steps);
  const whole = script(['pragma foreign_keys = off', 'begin', ...steps, 'commit', 'pragma foreign_keys = on']);
  return `-- ${catalogue.phrase(say('phrase.rebuild'))}\n${whole}`;
}
