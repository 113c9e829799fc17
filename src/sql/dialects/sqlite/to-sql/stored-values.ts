import * as Kind from '../../../../generated/sql-kinds.js';
import { excerpt } from '../../../../toolkit.js';
import type { ColumnType } from './column-types.js';
import { timestampOf } from './dates.js';
import { DecimalChecks } from './decimal-checks.js';
import { functionOf } from './expression-types.js';
import type { Expressions } from './expressions.js';
import type { ValueCheck } from './plan.js';
import { say } from './refusal.js';
import { descendants, inQuotes, type Node, stringIn, unwrapped } from './syntax.js';

/** Functions that are called in order to give null. */
const NULL_FUNCTIONS = /^(i?if|nullif|json.*)$/;

function mayMeanNull(node: Node): boolean {
  if (node.rule === Kind.null || node.rule === Kind.Case) return true;
  return NULL_FUNCTIONS.test(functionOf(node)) || node.children.some(mayMeanNull);
}

/** Writes the values that a statement stores, so that each column gets just what was meant. */
export class StoredValues {
  /** The queries that must pass before the values are stored. */
  readonly valueChecks: ValueCheck[] = [];

  /** `from` is the table of an update, and `where` its condition. */
  constructor(
    private readonly expressions: Expressions,
    private readonly rows: { from?: string; where?: string | undefined } = {},
  ) {}

  sql(node: Node, column: ColumnType | undefined): string {
    const { expressions } = this;
    const inner = unwrapped(node);
    const isTime = column?.kind === 'datetime' && column.isChecked;
    const timestamp = isTime && timestampOf(stringIn(inner) ?? '');
    const sql = timestamp ? inQuotes(timestamp.standard, "'") : expressions.sql(node, column?.kind);
    if (inner.rule !== Kind.Literal) this.checkForNull(node, sql);
    if (column?.kind === 'decimal')
      this.valueChecks.push(...new DecimalChecks(expressions, node, column, (tests) => this.source(tests)).all());
    return sql;
  }

  /** Where other databases fail, as on a division by zero or a misspelt `'+1 month'`, SQLite gives null. */
  private checkForNull(node: Node, sql: string): void {
    if (!/[/%(]/.test(node.text) || mayMeanNull(node)) return;
    const known = descendants(node, 'Column').map((column) => `${column.text} is not null`);
    this.valueChecks.push({
      query: `select 1${this.source([`(${sql}) is null`, ...new Set(known)])} limit 1`,
      message: say('message.database.no_value', { value: excerpt(node.text) }),
      range: this.expressions.context.statement.locate(node),
    });
  }

  /** The end of a query for the rows that are changed, and pass `tests`. */
  private source(tests: readonly string[]): string {
    const { from, where } = this.rows;
    const all = [...(where ? [`(${where})`] : []), ...tests].join(' and ');
    return `${from ? ` from ${from}` : ''}${all ? ` where ${all}` : ''}`;
  }
}
