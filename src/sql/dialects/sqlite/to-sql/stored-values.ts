import * as Kind from '../../../../generated/sql-kinds.js';
import { excerpt } from '../../../../toolkit.js';
import { isNull } from '../../../model/expressions.js';
import { timestampOf } from './dates.js';
import type { Expressions } from './expressions.js';
import { fractionOf } from './fraction.js';
import { say } from './refusal.js';
import { descendants, inQuotes, type Node, numeralOf, stringIn, unwrapped } from './syntax.js';
import { exactSql, operandsOf, roundedSql, type Term, withOperands } from './terms.js';
import { type DecimalValue, refuseExtraDigits, type ValueCheck } from './value-checks.js';
import type { ColumnType } from './value-types.js';
import { arithmeticOperands, functionOf, resultsOf } from './value-types.js';

/** Functions that are called in order to give null. */
const NULL_FUNCTIONS = /^(i?if|nullif|json.*)$/;

function mayMeanNull(node: Node): boolean {
  if (node.rule === Kind.null || node.rule === Kind.Case) return true;
  return NULL_FUNCTIONS.test(functionOf(node)) || node.children.some(mayMeanNull);
}

const rangeOf = ({ from, to }: Node) => ({ from, to });

/** Writes the values that a statement stores, so that each column gets just what was meant. */
export class StoredValues {
  /** The queries that must pass before the values are stored. */
  readonly valueChecks: ValueCheck[] = [];

  /** `from` is the table of an update, and `where` its condition. `isDefault` is for a column's default. */
  constructor(
    private readonly expressions: Expressions,
    private readonly place: { from?: string; where?: string | undefined; isDefault?: boolean } = {},
  ) {}

  sql(node: Node, column: ColumnType | undefined): string {
    const inner = unwrapped(node);
    const timestamp = column?.checked === 'datetime' && timestampOf(stringIn(inner) ?? '');
    const sql = timestamp ? inQuotes(timestamp.standard, "'") : this.expressions.sql(node, column?.kind);
    if (inner.rule !== Kind.Literal) this.checkForNull(node, sql);
    if (column?.kind === 'decimal' && !isNull(inner)) this.checkDecimal(node, column);
    return sql;
  }

  /** Where other databases fail, as on a division by zero or a misspelt `'+1 month'`, SQLite gives null. */
  private checkForNull(node: Node, sql: string): void {
    if (!/[/%(]/.test(node.text) || mayMeanNull(node)) return;
    const known = descendants(node, Kind.Column).map((column) => `${column.text} is not null`);
    this.valueChecks.push({
      query: `select 1${this.source([`(${sql}) is null`, ...new Set(known)])} limit 1`,
      message: say('message.database.no_value', { value: excerpt(node.text) }),
      range: rangeOf(node),
    });
  }

  /** A number that is written out needs no query: if it does not fit, it is refused at once. */
  private checkDecimal(node: Node, column: ColumnType): void {
    const hasPoint = /[.e]/i.test(numeralOf(node) ?? '');
    const value = { column, text: node.text, range: rangeOf(node), hasPoint, isDefault: !!this.place.isDefault };
    const inner = unwrapped(node);
    const written = stringIn(inner) ?? numeralOf(inner);
    const number = written && fractionOf(written.trim().replaceAll('_', ''));
    if (number) refuseExtraDigits(value, number, column.digits);
    if (written === undefined) this.checkCalculation(value, inner, [], column.digits);
  }

  /** `part` is all of the value, which must fit in `digits`, or a calculation within it that counts where `tests` pass. */
  private checkCalculation(value: DecimalValue, part: Node, tests: readonly string[], digits?: ColumnType['digits']) {
    const { expressions } = this;
    const term = expressions.isExact(part) ? expressions.termOf(part) : { sql: expressions.sql(part, 'decimal') };
    this.valueChecks.push({ ...this.decimalCheck(value, term, exactSql, tests), digits });
    for (const { node, sql } of operandsOf(term)) if (node) this.checkWithin(value, { node, sql }, node, tests);
  }

  /** An operand such as a `case` may take its value from a calculation, which is checked where the two are equal. */
  private checkWithin(value: DecimalValue, operand: { node: Node; sql: string }, node: Node, tests: readonly string[]) {
    const { expressions } = this;
    const ifTaken = () =>
      node === operand.node ? tests : [...tests, `abs(${operand.sql}) = abs(${expressions.sql(node, 'decimal')})`];
    const places = expressions.placesOf(node);
    if (places !== undefined) {
      const [rounded = node] = node.rule === Kind.Cast ? [node.expr] : resultsOf(node);
      if (!expressions.isExact(rounded)) return;
      const check = this.decimalCheck(value, expressions.termOf(rounded), (own) => roundedSql(own, places), ifTaken());
      this.valueChecks.push({ ...check, rounding: { places, range: rangeOf(node) } });
    } else if (node !== operand.node && arithmeticOperands(node)) this.checkCalculation(value, node, ifTaken());
    else for (const result of resultsOf(node)) this.checkWithin(value, operand, unwrapped(result), tests);
  }

  private decimalCheck(value: DecimalValue, written: Term, sqlOf: (term: Term) => string, tests: readonly string[]) {
    let count = 0;
    const term = withOperands(written, ({ scale }) => ({ sql: `operand_${count++}`, scale }));
    const operands = operandsOf(written);
    const list = operands.map(({ sql }, index) => `${sql} as operand_${index}`);
    const isStored = operands.map((own) => own.node?.rule === Kind.Column);
    // The offset keeps SQLite from merging the two queries, which would call `random()` twice.
    const query = `select ${sqlOf(term)}, * from (select ${list.join(', ')}${this.source(tests)} limit -1 offset 0)`;
    return { query, term, isStored, value };
  }

  /** The end of a query for the rows that are changed, and pass `tests`. */
  private source(tests: readonly string[]): string {
    const { from, where } = this.place;
    const all = [...(where ? [`(${where})`] : []), ...tests].join(' and ');
    return `${from ? ` from ${from}` : ''}${all ? ` where ${all}` : ''}`;
  }
}
