import { excerpt, type TreeNode } from '../../../../toolkit.js';
import { inQuotes } from '../../../names.js';
import { descendants, unwrapped } from '../../../tree.js';
import type { ColumnType } from './column-types.js';
import { momentOf } from './dates.js';
import { ExactDecimal } from './exact-decimal.js';
import type { Expressions } from './expressions.js';
import type { ValueTrial } from './plan.js';
import { say } from './refusal.js';

/** Functions that are called in order to give null. */
const NULL_GIVERS = /^(i?if|nullif|json.*)$/;

/** Writes the values that a statement stores, so that each column gets just what was meant. */
export class StoredValues {
  /** What must be tried on the database, to know that each value is what it seems. */
  readonly trials: ValueTrial[] = [];

  /** `from` is the table of an update, and `where` its condition. */
  constructor(
    private readonly expressions: Expressions,
    private readonly rows: { from?: string; where?: string | undefined } = {},
  ) {}

  sql(node: TreeNode, column: ColumnType | undefined): string {
    const { expressions } = this;
    const inner = unwrapped(node);
    const isTime = column?.kind === 'datetime' && column.isChecked && inner.rule === 'string';
    const moment = isTime && momentOf(expressions.request.nameOf(inner));
    const sql = moment ? inQuotes(moment.standard, "'") : expressions.sql(node, column?.kind);
    if (inner.children.length > 0) this.tryForNull(node, sql);
    if (column?.kind === 'decimal')
      this.trials.push(...new ExactDecimal(expressions, node, column, (tests) => this.source(tests)).trials());
    return sql;
  }

  /** Where other databases fail, as on a division by zero or a misspelt `'+1 month'`, SQLite gives null. */
  private tryForNull(node: TreeNode, sql: string): void {
    const { expressions } = this;
    const { request } = expressions;
    const mayMeanNull = (part: TreeNode): boolean =>
      part.rule === 'null' ||
      part.rule === 'Case' ||
      NULL_GIVERS.test(expressions.functionOf(part)) ||
      part.children.some(mayMeanNull);
    const written = request.textOf(node);
    if (!/[/%(]/.test(written) || mayMeanNull(node)) return;
    const known = descendants(node, 'Column').map((column) => `${request.textOf(column)} is not null`);
    this.trials.push({
      query: `select 1${this.source([`(${sql}) is null`, ...new Set(known)])} limit 1`,
      judge: () => request.refusal(say('message.database.no_value', { value: excerpt(written) }), node),
    });
  }

  /** The end of a query for the rows that are changed, and pass `tests`. */
  private source(tests: readonly string[]): string {
    const { from, where } = this.rows;
    const all = [...(where ? [`(${where})`] : []), ...tests].join(' and ');
    return `${from ? ` from ${from}` : ''}${all ? ` where ${all}` : ''}`;
  }
}
