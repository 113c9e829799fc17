import * as Kind from '../../../../generated/sql-kinds.js';
import { isNull } from '../../../model/expressions.js';
import type { ColumnType } from './column-types.js';
import { arithmeticOperands, numeralOf, resultsOf } from './expression-types.js';
import type { Expressions } from './expressions.js';
import { fractionOf } from './fraction.js';
import type { DecimalCheck, DecimalValue } from './plan.js';
import { type Node, stringIn, unwrapped } from './syntax.js';
import { exactSql, type Operand, operandsOf, roundedSql, type Term, withOperands } from './terms.js';
import { digitsRefusal } from './value-checks.js';

/** Plans the checks that what SQLite works out for a decimal column is the exact result. */
export class DecimalChecks {
  private readonly value: DecimalValue;

  /** `source` gives the end of a query for the rows that are changed, and that pass some tests. */
  constructor(
    private readonly expressions: Expressions,
    private readonly node: Node,
    column: ColumnType,
    private readonly source: (tests: readonly string[]) => string,
  ) {
    const { statement } = expressions.context;
    const hasPoint = /[.e]/i.test(numeralOf(node) ?? '');
    const isDefault = statement.form !== 'insert' && statement.form !== 'update';
    this.value = { column, text: node.text, range: statement.locate(node), hasPoint, isDefault };
  }

  /** A number that is written out needs no check: if it does not fit, it is refused at once. */
  all(): DecimalCheck[] {
    const { value } = this;
    const inner = unwrapped(this.node);
    const written = stringIn(inner) ?? numeralOf(inner);
    if (written === undefined) return isNull(inner) ? [] : this.checksOf(inner, []);
    const number = fractionOf(written.trim().replaceAll('_', ''));
    const refusal = number && digitsRefusal(value, number, value.column.digits);
    if (refusal) throw refusal;
    return [];
  }

  /** `part` is all of the value, or a calculation within it that counts where `tests` pass. */
  private checksOf(part: Node, tests: readonly string[]): DecimalCheck[] {
    const { expressions } = this;
    const digits = part === unwrapped(this.node) ? this.value.column.digits : undefined;
    const term = expressions.isExact(part)
      ? expressions.termOf(part)
      : { sql: expressions.sql(part, 'decimal'), scale: undefined };
    const within = operandsOf(term).flatMap((own) => (own.node ? this.checksWithin(own, own.node, tests) : []));
    return [{ ...this.check(term, exactSql, tests), digits }, ...within];
  }

  /** An operand such as a `case` may take its value from a calculation, which is checked where the two are equal. */
  private checksWithin(operand: Operand, node: Node, tests: readonly string[]): DecimalCheck[] {
    const { expressions } = this;
    const ifTaken = () =>
      node === operand.node ? tests : [...tests, `abs(${operand.sql}) = abs(${expressions.sql(node, 'decimal')})`];
    const places = expressions.placesOf(node);
    if (places === undefined) {
      if (node !== operand.node && arithmeticOperands(node)) return this.checksOf(node, ifTaken());
      return resultsOf(node).flatMap((result) => this.checksWithin(operand, unwrapped(result), tests));
    }
    const [value = node] = node.rule === Kind.Cast ? [node.expr] : resultsOf(node);
    if (!expressions.isExact(value)) return [];
    const check = this.check(expressions.termOf(value), (term) => roundedSql(term, places), ifTaken());
    return [{ ...check, rounding: { places, range: expressions.context.statement.locate(node) } }];
  }

  private check(written: Term, sqlOf: (term: Term) => string, tests: readonly string[]): DecimalCheck {
    let count = 0;
    const term = withOperands(written, ({ scale }) => ({ sql: `operand_${count++}`, scale }));
    const operands = operandsOf(written);
    const list = operands.map(({ sql }, index) => `${sql} as operand_${index}`);
    const isStored = operands.map((own) => own.node?.rule === Kind.Column);
    // The offset keeps SQLite from merging the two queries, which would call `random()` twice.
    const query = `select ${sqlOf(term)}, * from (select ${list.join(', ')}${this.source(tests)} limit -1 offset 0)`;
    return { query, term, isStored, value: this.value };
  }
}
