import type { Catalogue, Range, Wording } from '../../../../toolkit.js';
import { say } from './refusal.js';
import type { Term } from './terms.js';
import type { Digits } from './types.js';

/** A rule that a statement adds, and that rows which are already there may break. */
export interface RowRule {
  /** A query for the rows that break it. */
  violations: string;
  /** Its `rows` is filled in once they have been counted. */
  message: Wording;
  /** SQLite does not test the rule while the table is rebuilt, so the query must run first. */
  isUntested?: boolean;
}

/** The definition of one column, whose default must pass the column's own check. */
export interface DefaultCheck {
  columnSql: string;
  message: Wording;
}

/** A query that is run first, to see that what a statement is about to store is what was meant. */
export type ValueCheck = NullCheck | DecimalCheck;

/** Any row of its query is a null that SQLite has made up. */
export interface NullCheck {
  query: string;
  message: Wording;
  range: Range;
}

/** Each row of its query is SQLite's result for `term`, and then the operands, from which the exact one is worked out. */
export interface DecimalCheck {
  query: string;
  term: Term;
  /** For each operand, whether it is read from a column. */
  isStored: boolean[];
  value: DecimalValue;
  /** The digits that the result must fit in, if `term` is the whole value. */
  digits?: Digits | undefined;
  /** The places that the result is rounded to, and where the statement says so. */
  rounding?: { places: number; range: Range };
}

/** An expression that a statement stores in a decimal column. */
export interface DecimalValue {
  column: { name: string; digits: Digits | undefined };
  text: string;
  range: Range;
  /** It is a number with a point or an exponent, which SQLite never reads as an integer. */
  hasPoint: boolean;
  isDefault: boolean;
}

/** Steps that drop a table and make it again. Foreign keys must be off meanwhile, or the drop would cascade. */
export interface Rebuild {
  table: string;
  /** A free name for a temporary table. */
  spareName: string;
  /** The index of the drop among the steps, and of the first step that only clears up. */
  dropAt: number;
  clearUpAt: number;
  /** SQL conditions: `before`, that the table is the one that was planned for, and `after`, that nothing is lost. */
  before: string[];
  after: string[];
}

/** What a statement comes to in SQL, as plain data. */
export interface Plan {
  /** To be run in order, as one transaction. */
  steps: string[];
  rebuild?: Rebuild;
  rules?: RowRule[];
  defaultChecks?: DefaultCheck[];
  valueChecks?: ValueCheck[];
  /** A clearer answer than the rows of the last step. */
  description?: { headings: Wording[]; rows: string[][] };
  /** For each column of the result, the places that its type has after the point. */
  scales?: (number | undefined)[];
}

/** A plan as a script that does the same in advanced mode, and in any other program. */
export function scriptOf(plan: Plan, catalogue: Catalogue): string {
  return plan.rebuild ? rebuildScript(plan, plan.rebuild, catalogue) : script(...plan.steps);
}

function script(...steps: string[]): string {
  return steps.map((step) => `${step};`).join('\n');
}

/**
 * Many shells go on after an error, and would commit an empty table. So two statements each leave a mark if all is well,
 * and one that cannot fail to compile rolls back unless it finds both.
 */
function rebuildScript({ steps, rules = [] }: Plan, rebuild: Rebuild, catalogue: Catalogue): string {
  const { spareName, dropAt, clearUpAt, before, after } = rebuild;
  const marks = `temp.${spareName}`;
  const mark = (conditions: string[]) => `insert into ${marks} select true\n  where ${conditions.join('\n  and ')}`;
  const unbroken = rules.flatMap(({ isUntested, violations }) => (isUntested ? `not exists (${violations})` : []));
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
